//! The loop in a browser, which sets the pace of frames and the size of the canvas itself.

mod events;
mod mirror;
mod page;

use lutin_runner::backend::{Runner, WindowEvent};
use lutin_runner::internal::{is_software_driver, launch_in_page, redirect_console, report_crash};
use lutin_runner::{App, Error, Game};
use macroquad::miniquad::conf::Conf;
use macroquad::window::next_frame;

use self::mirror::Mirror;
use self::page::{News, tell};
use crate::renderer::MacroquadRenderer;
use crate::wheel::Wheel;

pub(crate) fn run<G: Game + 'static>(app: App<G>) -> Result<(), Error> {
    report_panics();
    redirect_console(|line| tell(News::Warning, line));
    let runner = launch_in_page(app, page::visit(), |scene| tell(News::Link, scene)).inspect_err(report)?;
    tell(News::Title, &runner.window().title);
    if let Some(icon) = &runner.window().icon {
        mirror::show_icon(icon);
    }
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
    let mut renderer = new_renderer()?;
    let mut wheel = Wheel::default();
    let mut mirror = Mirror::default();
    let mut is_over = false;
    tell(News::Running, "");
    if runner.window().fullscreen {
        tell(News::Fullscreen, "true");
    }
    loop {
        let now = page::now();
        for event in page::events().lines().filter_map(|line| events::parse(line, &mut wheel, now)) {
            if event == WindowEvent::TexturesLost {
                renderer = new_renderer()?;
            }
            runner.event(event);
        }
        if !is_over {
            match runner.frame(now, crate::window_size(), &mut renderer) {
                Ok(requests) if requests.quit => {
                    tell(News::Ended, runner.session().tick().to_string());
                    is_over = true;
                }
                Ok(requests) => mirror.follow(&mut runner, &requests),
                Err(error) => {
                    report(&error);
                    is_over = true;
                }
            }
        }
        // macroquad clears the canvas every frame, so the last picture has to be shown again and again.
        if is_over {
            runner.linger(crate::window_size(), &mut renderer)?;
        }
        next_frame().await;
    }
}

fn new_renderer() -> Result<MacroquadRenderer, Error> {
    let mut renderer = MacroquadRenderer::new()?;
    renderer.capabilities.is_emulated = is_software_driver(&page::driver());
    Ok(renderer)
}

fn report(error: &Error) {
    tell(News::Failed, error.to_string());
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        tell(News::Failed, &message);
        if let Some(crash) = report_crash(&message) {
            tell(News::Crash, crash.replay);
        }
    }));
}
