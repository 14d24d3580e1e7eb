//! The loop in a browser, which sets the pace of frames and the size of the canvas itself.

mod page;

use lutin_core::IRect;
use lutin_runner::backend::Runner;
use lutin_runner::internal::{is_software_driver, launch_in_page, redirect_console};
use lutin_runner::{App, Error, Game};
use macroquad::input::utils::register_input_subscriber;
use macroquad::miniquad::conf::Conf;
use macroquad::window::next_frame;

use self::page::{News, tell};
use crate::events;
use crate::renderer::MacroquadRenderer;
use crate::typing::Typing;

pub(crate) fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    report_panics();
    redirect_console(|line| tell(News::Warning, line));
    let runner = launch_in_page(app, page::visit(), |scene| tell(News::Scene, scene)).inspect_err(report)?;
    tell(News::Title, &runner.window().title);
    macroquad::Window::from_config(Conf { high_dpi: true, ..Conf::default() }, async {
        // miniquad has just set a hook of its own, which leaves out the message.
        report_panics();
        if let Err(error) = play(runner).await {
            report(&error);
        }
    });
    Ok(())
}

async fn play<G: Game>(mut runner: Runner<G>) -> Result<(), Error> {
    let subscriber = register_input_subscriber();
    let mut typing = Typing::new();
    let mut renderer = MacroquadRenderer::new()?;
    renderer.capabilities.is_emulated = is_software_driver(&page::driver());
    tell(News::Running, "");
    loop {
        events::pass_on(subscriber, &mut typing, &mut runner);
        match runner.frame(page::now(), crate::window_size(), &mut renderer) {
            Ok(requests) if requests.quit => {
                tell(News::Ended, &runner.session().tick().to_string());
                break;
            }
            Ok(_) => {
                typing.follow(runner.text_area());
                next_frame().await;
            }
            Err(error) => {
                report(&error);
                break;
            }
        }
    }
    typing.follow(None);
    // macroquad clears the canvas every frame, so the last picture has to be shown again and again.
    loop {
        runner.linger(crate::window_size(), &mut renderer)?;
        next_frame().await;
    }
}

/// Has the page put its hidden text field on this area of the canvas, in physical pixels, or put it away.
pub(crate) fn place_input_method(area: Option<IRect>) {
    let numbers = area.map(|IRect { min, size }| format!("{} {} {} {}", min.x, min.y, size.x, size.y));
    tell(News::TextArea, &numbers.unwrap_or_default());
}

fn report(error: &Error) {
    tell(News::Failed, &error.to_string());
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| tell(News::Failed, &panic.to_string())));
}
