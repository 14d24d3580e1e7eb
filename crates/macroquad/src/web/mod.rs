//! The loop in a browser, which sets the pace of frames and the size of the canvas itself.

mod events;
mod mirror;
mod page;

use std::cell::RefCell;
use std::rc::Rc;

use lutin_runner::backend::{
    Runner, WindowEvent, is_software_driver, launch_in_page, redirect_console, report_crash,
};
use lutin_runner::{App, Error, Game};
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, EventHandler};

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
    // macroquad's own loop would put its font, its text and its widgets in every download, and lutin uses none of them.
    miniquad::start(Conf { high_dpi: true, ..Conf::default() }, || {
        // miniquad has just set a hook of its own, which leaves out the message.
        report_panics();
        Box::new(Frames(open(runner).inspect_err(report).ok()))
    });
    Ok(())
}

/// It has no game once the renderer has failed.
struct Frames<G>(Option<Rc<RefCell<Tab<G>>>>);

impl<G: Game> EventHandler for Frames<G> {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.0.take_if(|tab| tab.borrow_mut().frame().inspect_err(report).is_err());
    }
}

fn open<G: Game + 'static>(mut runner: Runner<G>) -> Result<Rc<RefCell<Tab<G>>>, Error> {
    runner.confine_by_capture();
    runner.set_clock(page::now);
    tell(News::Running, "");
    if runner.window().fullscreen {
        tell(News::Fullscreen, "true");
    }
    let renderer = new_renderer()?;
    let tab = Tab {
        runner,
        renderer,
        wheel: Wheel::default(),
        mirror: Mirror::default(),
        is_over: false,
        has_lost_textures: false,
        wants_export: false,
    };
    let tab = Rc::new(RefCell::new(tab));
    let shared = tab.clone();
    // After a panic the game is still borrowed, and has nothing fit to be saved.
    let last_chance = move || drop(shared.try_borrow_mut().map(|mut tab| tab.attempt(Tab::last_chance)));
    LAST_CHANCE.set(Some(Box::new(last_chance)));
    Ok(tab)
}

thread_local! {
    /// The page's way to the game between frames.
    static LAST_CHANCE: RefCell<Option<Box<dyn Fn()>>> = const { RefCell::new(None) };
}

fn may_be_ended() {
    LAST_CHANCE.with_borrow(|last_chance| last_chance.as_ref().map(|last_chance| last_chance()));
}

struct Tab<G> {
    runner: Runner<G>,
    renderer: MacroquadRenderer,
    wheel: Wheel,
    mirror: Mirror,
    is_over: bool,
    /// Whether the renderer has to be made anew, which only a frame can do.
    has_lost_textures: bool,
    wants_export: bool,
}

impl<G: Game> Tab<G> {
    fn frame(&mut self) -> Result<(), Error> {
        self.pass_on_events();
        if std::mem::take(&mut self.has_lost_textures) {
            self.renderer = new_renderer()?;
        }
        if std::mem::take(&mut self.wants_export) {
            let (name, text) = self.runner.export_saves()?;
            tell(News::Export, format!("{name}\n{text}"));
        }
        self.attempt(Self::play_frame);
        // A canvas is cleared when it is resized, so the last picture is shown again and again.
        if self.is_over {
            self.runner.linger(crate::window_size(), &mut self.renderer)?;
        }
        Ok(())
    }

    fn pass_on_events(&mut self) {
        let now = page::now();
        for line in page::events().lines() {
            self.wants_export |= line == "export";
            let Some(event) = events::parse(line, &mut self.wheel, now) else { continue };
            self.has_lost_textures |= event == WindowEvent::TexturesLost;
            self.runner.event(event);
        }
    }

    /// Does something that may end the game, unless it has ended.
    fn attempt(&mut self, work: fn(&mut Self) -> Result<(), Error>) {
        if !self.is_over
            && let Err(error) = work(self)
        {
            report(&error);
            self.is_over = true;
        }
    }

    fn play_frame(&mut self) -> Result<(), Error> {
        if let Some(file) = page::chosen_saves() {
            self.runner.import_saves(&file)?;
        }
        let requests = self.runner.frame(page::now(), crate::window_size(), &mut self.renderer)?;
        mirror::rumble(&requests.rumbles);
        if requests.quit {
            tell(News::Ended, self.runner.tick().to_string());
            self.is_over = true;
        } else {
            self.mirror.follow(&self.runner, requests.window);
        }
        Ok(())
    }

    fn last_chance(&mut self) -> Result<(), Error> {
        self.pass_on_events();
        self.runner.may_be_ended()
    }
}

fn new_renderer() -> Result<MacroquadRenderer, Error> {
    crate::gl::make_own_context();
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
