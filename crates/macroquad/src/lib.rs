//! lutin on macroquad: a window, its events and a renderer. It needs no system package to build.
//!
//! The feature `pads` adds game pads, and on Linux needs udev.

mod events;
mod gl;
#[cfg(feature = "pads")]
mod pads;
mod pipelines;
mod renderer;
mod window;

use std::time::Instant;

use lutin_core::UVec2;
use lutin_runner::backend::{Runner, WindowEvent, launch};
use lutin_runner::{App, Error, Game};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad;

use crate::events::Listener;
use crate::renderer::MacroquadRenderer;

/// For programs that use macroquad themselves.
pub mod interop {
    pub use macroquad;

    pub use crate::renderer::MacroquadRenderer;
}

/// Runs a game until it ends or its window is closed. macroquad allows one window in the life of a process.
pub fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    launch(app, |runner| window::open(&runner.window().clone(), run_in_window(runner)))
}

async fn run_in_window<G: Game>(mut runner: Runner<G>) -> Result<(), Error> {
    macroquad::input::prevent_quit();
    // Polling would lose a key that goes down and up within a frame.
    let subscriber = register_input_subscriber();
    let mut renderer = MacroquadRenderer::new()?;
    #[cfg(feature = "pads")]
    let mut pads = pads::Pads::new(|event| runner.event(WindowEvent::Input(event)));
    let start = Instant::now();
    loop {
        repeat_all_miniquad_input(&mut Listener(&mut runner), subscriber);
        #[cfg(feature = "pads")]
        if let Some(pads) = &mut pads {
            pads.poll(|event| runner.event(WindowEvent::Input(event)));
        }
        if macroquad::input::is_quit_requested() {
            runner.event(WindowEvent::Close);
        }
        let requests = runner.frame(start.elapsed(), window_size(), &mut renderer)?;
        if requests.quit {
            return Ok(());
        }
        window::obey(&requests);
        macroquad::window::next_frame().await;
        std::thread::sleep(requests.next_frame.saturating_sub(start.elapsed()));
    }
}

/// In physical pixels, which macroquad's own `screen_width` is not.
fn window_size() -> UVec2 {
    let (width, height) = miniquad::window::screen_size();
    UVec2::new(width as u32, height as u32)
}
