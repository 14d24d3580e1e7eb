//! lutin on SDL2 (2.0.18 or later): a window, its events, pads and a renderer.
//!
//! [`run`] plays a game in a window. Each frame it hands SDL's events to the runner, which ticks the game and draws it
//! with an [`SdlRenderer`]. To keep a loop of your own, use a [`Guest`](interop::Guest).

mod events;
mod ffi;
mod guest;
mod mesh;
mod pads;
mod renderer;
mod textures;
mod typing;
mod window;

use std::time::Instant;

use lutin_core::input::Event;
use lutin_core::render::RenderError;
use lutin_runner::backend::{Runner, WindowEvent, launch};
use lutin_runner::{App, Error, Game};

use crate::pads::Pads;
use crate::renderer::SdlRenderer;
use crate::typing::Typing;
use crate::window::Dresser;

/// For programs that use the `sdl2` crate themselves.
pub mod interop {
    pub use sdl2;

    pub use crate::guest::Guest;
    pub use crate::renderer::SdlRenderer;
}

/// Runs a game until it ends or its window is closed.
pub fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    launch(app, run_in_window)
}

fn run_in_window<G: Game>(mut runner: Runner<G>) -> Result<(), Error> {
    let sdl = sdl2::init().map_err(Error::NoDisplay)?;
    let canvas = window::open(&sdl, runner.window())?;
    let mut pump = sdl.event_pump().map_err(RenderError::new)?;
    let mut pads = Pads::new(&sdl);
    let mut typing = Typing::new(canvas.window().subsystem().clone());
    let creator = canvas.texture_creator();
    let mut renderer = SdlRenderer::new(canvas, &creator);
    let mut dresser = Dresser::default();
    let start = Instant::now();
    loop {
        let size = window::size_in_pixels(renderer.canvas_mut())?;
        let density = window::pixel_density(renderer.canvas_mut().window(), size);
        runner.set_density(density.x);
        for event in pump.poll_iter() {
            // A click carries a position too, which must arrive before the press.
            if let Some(position) = events::mouse_position(&event, density) {
                runner.event(WindowEvent::MouseMove(position));
            }
            if let Some(event) = events::translate(&event, size) {
                if event == WindowEvent::TexturesLost {
                    renderer.forget_textures();
                }
                runner.event(event);
            }
            typing.pass_on(&event, &mut runner);
            if let Some(event) = pads.translate(&event) {
                runner.event(WindowEvent::Input(event));
            }
        }
        let requests = runner.frame(start.elapsed(), size, &mut renderer)?;
        if requests.quit {
            return Ok(());
        }
        let canvas = renderer.canvas_mut();
        window::apply_requests(canvas.window_mut(), &requests);
        runner.event(WindowEvent::Input(Event::Fullscreen(window::is_fullscreen(canvas.window()))));
        for command in runner.take_window_commands() {
            dresser.apply(canvas, &command);
        }
        typing.follow(runner.text_area(), density);
        std::thread::sleep(requests.next_frame.saturating_sub(start.elapsed()));
    }
}
