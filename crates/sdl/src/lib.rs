//! lutin on SDL2 (2.0.18 or later): a window, its events, pads and a renderer.
//!
//! [`run`] plays a game in a window. Each frame it hands SDL's events to the runner, which ticks the game and draws it
//! with an [`SdlRenderer`], or where there is no GPU on the window's own surface. To keep a loop of your own, use a [`Guest`](interop::Guest).

mod display;
mod events;
mod ffi;
mod guest;
mod mesh;
mod pads;
mod renderer;
#[cfg(feature = "shaders")]
mod shaders;
mod surface;
mod textures;
mod typing;
mod window;

use std::time::Instant;

use lutin_core::input::Event;
use lutin_core::render::RenderError;
use lutin_runner::backend::{AnyGame, Runner, WindowEvent, launch};
use lutin_runner::{App, Error, Game};

use crate::display::Display;
use crate::pads::Pads;
use crate::renderer::SdlRenderer;
use crate::typing::Typing;
use crate::window::WindowChanger;

/// For programs that use the `sdl2` crate themselves.
pub mod interop {
    pub use sdl2;

    pub use crate::guest::Guest;
    pub use crate::renderer::SdlRenderer;
    #[doc(hidden)]
    pub use crate::surface::SurfaceRenderer;
}

/// Runs a game until it ends or its window is closed.
pub fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    run_any_game(app.of_any_game())
}

#[inline(never)]
fn run_any_game(app: App<AnyGame>) -> Result<(), Error> {
    launch(app.pads(pads::Windowless::open), run_in_window)
}

fn run_in_window<G: Game>(runner: Runner<G>) -> Result<(), Error> {
    let sdl = sdl2::init().map_err(Error::NoDisplay)?;
    let mut canvas = window::open(&sdl, runner.window())?;
    let pump = sdl.event_pump().map_err(RenderError::new)?;
    if textures::capabilities(&canvas).is_emulated && !runner.insists_on_gpu() {
        let window = canvas.into_window();
        if surface::is_usable(&window, &pump) {
            return play(runner, Display::Surface(window, Box::default()), &sdl, pump);
        }
        canvas = window::canvas_of(window, runner.window())?;
    }
    let creator = canvas.texture_creator();
    play(runner, Display::Canvas(Box::new(SdlRenderer::new(canvas, &creator))), &sdl, pump)
}

fn play<G: Game>(
    mut runner: Runner<G>,
    mut display: Display,
    sdl: &sdl2::Sdl,
    mut pump: sdl2::EventPump,
) -> Result<(), Error> {
    window::show(display.window(), runner.window())?;
    let mut pads = Pads::new(sdl);
    let mut typing = Typing::new(display.window().subsystem().clone());
    let mut changer = WindowChanger::default();
    let start = Instant::now();
    loop {
        let size = display.size(&pump)?;
        let density = window::pixel_density(display.window(), size);
        runner.set_density(density.x);
        let is_captured = sdl.mouse().relative_mouse_mode();
        for event in pump.poll_iter() {
            // A click carries a position too, which must arrive before the press.
            if let Some(mouse_move) = events::mouse_move(&event, density, is_captured) {
                runner.event(mouse_move);
            }
            if let Some(event) = events::translate(&event, size) {
                if event == WindowEvent::TexturesLost {
                    display.forget_textures();
                }
                runner.event(event);
            }
            typing.pass_on(&event, &mut runner);
            if let Some(event) = pads.translate(&event) {
                runner.event(WindowEvent::Input(event));
            }
        }
        let requests = display.frame(&mut runner, start.elapsed(), &pump)?;
        for &rumble in &requests.rumbles {
            pads.rumble(rumble);
        }
        if requests.quit {
            return Ok(());
        }
        for command in &requests.window {
            changer.apply(&mut display, command);
        }
        runner.event(WindowEvent::Input(Event::Fullscreen(window::is_fullscreen(display.window()))));
        typing.follow(runner.text_area(), density);
        std::thread::sleep(requests.next_frame.saturating_sub(start.elapsed()));
    }
}
