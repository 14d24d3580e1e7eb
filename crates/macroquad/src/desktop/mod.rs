//! The loop in a window.

mod window;

use std::time::Instant;

use lutin_runner::backend::{Runner, WindowEvent, launch};
use lutin_runner::{App, Error, Game};
use macroquad::input::utils::register_input_subscriber;

use crate::events;
use crate::renderer::MacroquadRenderer;
use crate::typing::Typing;

pub(crate) fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    launch(app, |runner| {
        let config = runner.window().clone();
        window::open(&config, play(runner))
    })
}

async fn play<G: Game>(mut runner: Runner<G>) -> Result<(), Error> {
    macroquad::input::prevent_quit();
    // Polling would lose a key that goes down and up within a frame.
    let subscriber = register_input_subscriber();
    let mut typing = Typing::new();
    let mut renderer = MacroquadRenderer::new()?;
    #[cfg(feature = "pads")]
    let mut pads = crate::pads::Pads::new(|event| runner.event(WindowEvent::Input(event)));
    let start = Instant::now();
    loop {
        events::pass_on(subscriber, &mut typing, &mut runner);
        #[cfg(feature = "pads")]
        if let Some(pads) = &mut pads {
            pads.poll(|event| runner.event(WindowEvent::Input(event)));
        }
        if macroquad::input::is_quit_requested() {
            runner.event(WindowEvent::Close);
        }
        let requests = runner.frame(start.elapsed(), crate::window_size(), &mut renderer)?;
        if requests.quit {
            return Ok(());
        }
        window::apply_requests(&requests);
        typing.follow(runner.text_area());
        macroquad::window::next_frame().await;
        std::thread::sleep(requests.next_frame.saturating_sub(start.elapsed()));
    }
}
