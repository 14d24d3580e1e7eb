//! The window, on egui: the [`picture`] with its [`banners`], the [`timeline`] under it and the [`inspector`] beside it.

mod banners;
mod inspector;
mod keyboard;
mod picture;
mod plot;
mod timeline;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{self, CentralPanel, Color32, Panel, Ui, ViewportCommand};
use lutin::Error;
use winit::event_loop::EventLoop;

use self::keyboard::{Keyboard, WindowKeys};
use self::picture::Screen;
use self::timeline::TimelineBar;
use super::command::{Command, Mailbox};
use super::view::{SharedView, Wishes};

/// In points. It fits a small laptop, and shows a canvas of 320×180 three times as large.
const SIZE: [f32; 2] = [1280.0, 640.0];
const INSPECTOR_WIDTH: f32 = 320.0;
const TIMELINE_HEIGHT: f32 = 100.0;

const RED: Color32 = Color32::from_rgb(255, 130, 120);
const YELLOW: Color32 = Color32::from_rgb(240, 200, 90);

/// A connection to the display, which is made before anything is built.
pub struct Display(EventLoop<eframe::UserEvent>);

struct Window {
    name: String,
    title: String,
    view: SharedView,
    mailbox: Mailbox,
    keys: Rc<RefCell<WindowKeys>>,
    screen: Screen,
    timeline: TimelineBar,
    shows_collision: bool,
}

impl Display {
    pub fn open() -> Result<Self, Error> {
        let opened = EventLoop::with_user_event().build();
        opened
            .map(Self)
            .map_err(|_| "`lutin dev` needs a display to open its window on, and there is none".into())
    }

    /// Returns when the window is closed, or after Ctrl-C.
    pub fn show(self, name: &str, view: SharedView, mailbox: Mailbox) -> Result<(), Error> {
        let keys = Rc::new(RefCell::new(WindowKeys::default()));
        let window = Window {
            name: name.to_owned(),
            title: String::new(),
            view,
            mailbox: mailbox.clone(),
            keys: keys.clone(),
            screen: Screen::default(),
            timeline: TimelineBar::default(),
            shows_collision: false,
        };
        let options = eframe::NativeOptions {
            viewport: egui::ViewportBuilder::default()
                .with_inner_size(SIZE)
                .with_title(format!("{name} - lutin dev")),
            // It would speckle the game's colours.
            dithering: false,
            ..Default::default()
        };
        let create = Box::new(|creation: &eframe::CreationContext| {
            window.connect(&creation.egui_ctx)?;
            Ok(Box::new(window) as Box<dyn eframe::App>)
        });
        let egui = eframe::create_native("lutin dev", options, create, &self.0);
        self.0.run_app(&mut Keyboard::new(egui, mailbox, keys.clone())).map_err(Error::game)?;
        match keys.borrow().has_been_shown {
            true => Ok(()),
            false => Err("the window could not be opened; `lutin dev` needs OpenGL 2.1 or later".into()),
        }
    }
}

impl Window {
    fn connect(&self, context: &egui::Context) -> Result<(), ctrlc::Error> {
        context.set_theme(egui::Theme::Dark);
        // Ctrl with plus or minus may be the game's.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let to_wake = context.clone();
        // With no delay at all, egui would paint twice.
        self.view.wake_with(move || to_wake.request_repaint_after(std::time::Duration::from_nanos(1)));
        let to_close = context.clone();
        ctrlc::set_handler(move || to_close.send_viewport_cmd(ViewportCommand::Close))
    }

    fn follow_keys(&self, ui: &Ui) -> bool {
        let mut keys = self.keys.borrow_mut();
        keys.has_been_shown = true;
        keys.is_typing = ui.ctx().text_edit_focused();
        if std::mem::take(&mut keys.toggles_fullscreen) {
            let is_fullscreen = ui.input(|input| input.viewport().fullscreen) == Some(true);
            ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_fullscreen));
        }
        !keys.hides_inspector
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let mut view = self.view.take();
        let shows_inspector = self.follow_keys(ui);
        if view.title != self.title {
            self.title.clone_from(&view.title);
            let name = if view.title == "lutin" { &self.name } else { &view.title };
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(format!(
                "{} - lutin dev",
                name.replace(char::is_control, " ")
            )));
        }

        if shows_inspector {
            Panel::right("inspector").default_size(INSPECTOR_WIDTH).min_size(INSPECTOR_WIDTH / 2.0).show(
                ui,
                |ui| {
                    inspector::show(ui, &view, &mut self.shows_collision, &self.mailbox);
                },
            );
        }
        Panel::bottom("timeline")
            .exact_size(TIMELINE_HEIGHT)
            .show(ui, |ui| self.timeline.show(ui, &view, &self.mailbox));
        let shown = CentralPanel::no_frame().show(ui, |ui| {
            let display = self.screen.show(ui, &mut view, &self.mailbox);
            banners::show(ui, &view, &self.mailbox);
            display
        });

        let wishes = Wishes {
            shows_collision: self.shows_collision,
            shows_state: shows_inspector,
            display: shown.inner,
        };
        if std::mem::replace(&mut *self.view.wishes(), wishes) != wishes {
            self.mailbox.send(Command::Redraw);
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [0.0, 0.0, 0.0, 1.0]
    }
}
