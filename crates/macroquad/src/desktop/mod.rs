//! The loop in a window.

mod events;
mod mouse;
#[cfg(feature = "pads")]
mod pads;
mod platform;
#[cfg(feature = "pads")]
mod rumble;
mod typing;
mod window;

use std::time::Instant;

use lutin_core::input::Event;
use lutin_runner::backend::{Runner, WindowEvent, launch};
use lutin_runner::{App, Error, Game};

use self::events::Events;
use self::platform::{Native, Platform};
use crate::renderer::MacroquadRenderer;

pub(crate) fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    Native::prepare_process();
    #[cfg(feature = "pads")]
    let app = app.pads(pads::Pads::open);
    let outcome = launch(app, |runner| {
        let config = runner.window().clone();
        window::open(&config, play(runner))
    });
    outcome.inspect_err(Native::show_error)
}

async fn play<G: Game>(mut runner: Runner<G>) -> Result<(), Error> {
    macroquad::input::prevent_quit();
    let mut events = Events::new();
    let mut native = Native::new(runner.window());
    let mut renderer = MacroquadRenderer::new()?;
    #[cfg(feature = "pads")]
    let mut pads = pads::Pads::open();
    if !mouse::CAN_CONFINE {
        runner.confine_by_capture();
    }
    let mut last_size = crate::window_size();
    let start = Instant::now();
    loop {
        if let Some(motion) = events.mouse.measured_motion(&mut native) {
            runner.event(motion);
        }
        events.pass_on(start.elapsed(), &mut runner);
        native.capture_mouse(events.is_mouse_held());
        #[cfg(feature = "pads")]
        if let Some(pads) = &mut pads {
            pads.poll(&mut |event| runner.event(WindowEvent::Input(event)));
        }
        if macroquad::input::is_quit_requested() {
            runner.event(WindowEvent::Close);
        }
        let size = crate::window_size();
        // The window manager has its own ways to full screen, and only the new size tells of them.
        if std::mem::replace(&mut last_size, size) != size
            && let Some(is_on) = native.is_fullscreen()
        {
            runner.event(WindowEvent::Input(Event::Fullscreen(is_on)));
        }
        runner.set_density(native.density());

        let requests = runner.frame(start.elapsed(), size, &mut renderer)?;
        #[cfg(feature = "pads")]
        if let Some(pads) = &mut pads {
            pads.rumble(&requests.rumbles);
        }
        if requests.quit {
            return Ok(());
        }
        window::apply(&mut native, &mut events.mouse, &requests.window);
        events.mouse.keep_confined();
        events.typing.follow(runner.text_area());
        macroquad::window::next_frame().await;
        std::thread::sleep(requests.next_frame.saturating_sub(start.elapsed()));
    }
}
