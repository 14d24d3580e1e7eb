//! The game's picture, and the mouse over it.

use eframe::egui::{
    self, Color32, CursorGrab, CursorIcon, Pos2, Rect, Sense, TextureHandle, TextureOptions, Ui,
    ViewportCommand,
};
use lutin::input::{Button, Event};
use lutin::internal::{Letterbox, Pointer};
use lutin::window::{Cursor, CursorMode};
use lutin::{MouseButton, Scaling, UVec2, Vec2, vec2};

use crate::dev::command::{Command, Mailbox};
use crate::dev::game::Picture;
use crate::dev::view::View;

const GHOST_OPACITY: f32 = 0.4;
/// Points that a touchpad scrolls for one notch of a wheel.
const NOTCH: f32 = 40.0;

#[derive(Default)]
pub struct Screen {
    picture: Option<TextureHandle>,
    ghost: Option<TextureHandle>,
    pointer: Pointer,
    grab: CursorMode,
    /// The part of a notch that the game has not been given.
    wheel: f32,
}

impl Screen {
    /// Returns the size at which the picture is shown, in pixels.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View, mailbox: &Mailbox) -> UVec2 {
        if let Some(pictures) = view.pictures.take() {
            upload(ui, &mut self.picture, Some(&pictures.0));
            upload(ui, &mut self.ghost, pictures.1.as_ref());
        }
        let panel = ui.max_rect();
        let density = ui.pixels_per_point();
        let pixels = (vec2(panel.width(), panel.height()) * density).as_uvec2().max(UVec2::ONE);
        let scaling = if view.has_whole_scale { Scaling::Whole } else { Scaling::Fit };
        let letterbox = Letterbox::new(scaling, view.canvas.max(UVec2::ONE), pixels);
        let area = letterbox.area.as_rect();
        let in_points = |pixels: Vec2| egui::vec2(pixels.x, pixels.y) / density;
        let shown = Rect::from_min_size(panel.min + in_points(area.min), in_points(area.size));

        let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
        for (texture, opacity) in [(&self.picture, 1.0), (&self.ghost, GHOST_OPACITY)] {
            if let Some(texture) = texture {
                ui.painter().image(texture.id(), shown, whole, Color32::WHITE.gamma_multiply(opacity));
            }
        }
        let is_over = ui.interact(panel, ui.scope_id().with("picture"), Sense::CLICK | Sense::DRAG);
        self.follow_cursor(ui, view, is_over.hovered());
        let has_mouse = is_over.hovered() || is_over.dragged() || self.grab != CursorMode::Free;
        for event in ui.input(|input| input.events.clone()) {
            let in_panel = |point: Pos2| vec2(point.x - panel.min.x, point.y - panel.min.y) * density;
            for event in self.translate(&event, has_mouse, letterbox, in_panel) {
                mailbox.send(Command::Input(event));
            }
        }
        letterbox.area.size
    }

    fn follow_cursor(&mut self, ui: &Ui, view: &View, is_over: bool) {
        let grab = if ui.input(|input| input.focused) { view.cursor_mode } else { CursorMode::Free };
        if std::mem::replace(&mut self.grab, grab) != grab {
            // X11 and Windows can only confine a cursor, and macOS can only lock one.
            let held = if cfg!(target_os = "macos") { CursorGrab::Locked } else { CursorGrab::Confined };
            let is_held = grab == CursorMode::Captured
                || (grab == CursorMode::Confined && held == CursorGrab::Confined);
            ui.ctx().send_viewport_cmd(ViewportCommand::CursorGrab(if is_held {
                held
            } else {
                CursorGrab::None
            }));
        }
        match view.cursor {
            _ if grab == CursorMode::Captured => ui.ctx().set_cursor_icon(CursorIcon::None),
            _ if !is_over => {}
            Cursor::Hand => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
            Cursor::Crosshair => ui.ctx().set_cursor_icon(CursorIcon::Crosshair),
            Cursor::Text => ui.ctx().set_cursor_icon(CursorIcon::Text),
            Cursor::Hidden => ui.ctx().set_cursor_icon(CursorIcon::None),
            _ => {}
        }
    }

    fn translate(
        &mut self,
        event: &egui::Event,
        has_mouse: bool,
        letterbox: Letterbox,
        in_panel: impl Fn(Pos2) -> Vec2,
    ) -> Vec<Event> {
        let is_captured = self.grab == CursorMode::Captured;
        match *event {
            egui::Event::PointerButton { button, pressed: false, .. } => {
                button_of(button).map(Event::Release).into_iter().collect()
            }
            _ if !has_mouse => Vec::new(),
            egui::Event::PointerButton { button, .. } => {
                button_of(button).map(Event::Press).into_iter().collect()
            }
            egui::Event::PointerMoved(to) if !is_captured => {
                vec![self.pointer.move_to(in_panel(to), letterbox)]
            }
            egui::Event::MouseMoved(by) if is_captured => {
                self.pointer.push(vec2(by.x, by.y), letterbox).into_iter().flatten().collect()
            }
            egui::Event::MouseWheel { unit, delta, .. } => {
                self.wheel += if unit == egui::MouseWheelUnit::Point { delta.y / NOTCH } else { delta.y };
                let notches = self.wheel as i32;
                self.wheel = self.wheel.fract();
                if notches == 0 { Vec::new() } else { vec![Event::Wheel(notches)] }
            }
            _ => Vec::new(),
        }
    }
}

fn upload(ui: &Ui, texture: &mut Option<TextureHandle>, picture: Option<&Picture>) {
    let most = ui.input(|input| input.max_texture_side) as u32;
    let Some(Picture { size, pixels }) = picture.filter(|picture| picture.size.max_element() <= most) else {
        *texture = None;
        return;
    };
    let image = egui::ColorImage::from_rgba_premultiplied([size.x as usize, size.y as usize], pixels);
    match texture {
        Some(texture) => texture.set(image, TextureOptions::NEAREST),
        None => *texture = Some(ui.ctx().load_texture("picture", image, TextureOptions::NEAREST)),
    }
}

fn button_of(button: egui::PointerButton) -> Option<Button> {
    match button {
        egui::PointerButton::Primary => Some(MouseButton::Left.into()),
        egui::PointerButton::Secondary => Some(MouseButton::Right.into()),
        egui::PointerButton::Middle => Some(MouseButton::Middle.into()),
        _ => None,
    }
}
