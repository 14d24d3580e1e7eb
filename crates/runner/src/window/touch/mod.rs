//! Fingers on a window. One that lands on an on-screen control presses buttons, and any other is the game's to see.

mod layout;

use lutin_core::input::{Button, Event};
use lutin_core::internal::TouchControls;
use lutin_core::render::Moment;
use lutin_core::{IRect, UVec2, Vec2};

use self::layout::Layout;
use super::Runner;
use crate::game::Game;

/// The longest side of a picture with its margins, in pixels of the output. Every phone has textures this large.
const LONGEST_SIDE: u32 = 4096;

#[derive(Debug, Default)]
pub(super) struct TouchScreen {
    fingers: Vec<Finger>,
    /// Whether a finger, rather than a key or a pad, was used last.
    pub is_in_use: bool,
    /// What the controls hold down.
    held: Vec<Button>,
}

#[derive(Debug)]
struct Finger {
    /// The platform's number for this finger.
    id: u64,
    /// In pixels of the canvas.
    position: Vec2,
    role: Role,
}

/// What a finger landed on. It keeps that until it is lifted, wherever it slides.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// The game sees it, by this number.
    Touch(u8),
    Stick,
    Button(Button),
}

impl TouchScreen {
    fn has_role(&self, role: Role) -> bool {
        self.fingers.iter().any(|finger| finger.role == role)
    }

    pub fn forget_fingers(&mut self) {
        self.fingers.clear();
        self.held.clear();
    }
}

impl<G: Game> Runner<G> {
    pub(super) fn touch(&mut self, id: u64, in_window: Vec2) {
        let pixel = self.letterbox().canvas_pixel(in_window);
        let position = pixel.as_vec2();
        let known = self.touch_screen.fingers.iter().find(|finger| finger.id == id);
        let Some(role) = known.map(|finger| finger.role).or_else(|| self.role_at(position)) else { return };
        self.touch_screen.fingers.retain(|finger| finger.id != id);
        self.touch_screen.fingers.push(Finger { id, position, role });
        self.touch_screen.is_in_use = true;
        if let Role::Touch(number) = role {
            self.play.queue.push(Event::Touch(number, pixel));
        }
        self.work_touch_controls();
    }

    pub(super) fn lift(&mut self, id: u64) {
        for finger in self.touch_screen.fingers.extract_if(.., |finger| finger.id == id) {
            if let Role::Touch(number) = finger.role {
                self.play.queue.push(Event::Lift(number));
            }
        }
        self.work_touch_controls();
    }

    /// Presses what the fingers on the controls hold, and releases what they no longer do.
    pub(super) fn work_touch_controls(&mut self) {
        let layout = self.layout();
        let mut wanted = Vec::new();
        for finger in &self.touch_screen.fingers {
            match finger.role {
                Role::Stick => wanted.extend(layout.stick_presses(finger.position)),
                Role::Button(button) => wanted.push(button),
                Role::Touch(_) => {}
            }
        }
        let held = &self.touch_screen.held;
        for &button in held.iter().filter(|button| !wanted.contains(button)) {
            self.play.queue.push(Event::Release(button));
        }
        for &button in wanted.iter().filter(|button| !held.contains(button)) {
            self.play.queue.push(Event::Press(button));
        }
        self.touch_screen.held = wanted;
    }

    /// Adds the controls to the picture that was just recorded, if they show, and returns where in the window it goes.
    pub(super) fn draw_touch_controls(&mut self) -> IRect {
        if !self.shows_touch_controls() {
            return self.letterbox().area;
        }
        let margin = self.margin();
        let layout = Layout { room: self.layout().room, controls: self.play.session().touch_controls() };
        let TouchScreen { fingers, held, .. } = &self.touch_screen;
        let on_stick = fingers.iter().find(|finger| finger.role == Role::Stick).map(|finger| finger.position);
        self.list.surround(margin);
        self.list
            .record(Moment::STILL, |canvas| layout.draw(canvas, on_stick, |button| held.contains(&button)));
        self.letterbox().area_with_margin(margin)
    }

    fn shows_touch_controls(&self) -> bool {
        self.touch_screen.is_in_use && *self.session().touch_controls() != TouchControls::default()
    }

    /// What a finger that lands here is for.
    fn role_at(&self, position: Vec2) -> Option<Role> {
        if self.shows_touch_controls() {
            let layout = self.layout();
            if let Some(button) = layout.button_at(position) {
                return Some(Role::Button(button));
            }
            if layout.is_on_stick(position) && !self.touch_screen.has_role(Role::Stick) {
                return Some(Role::Stick);
            }
        }
        (0..=u8::MAX).map(Role::Touch).find(|&role| !self.touch_screen.has_role(role))
    }

    fn layout(&self) -> Layout<'_> {
        let canvas = IRect::from_size(self.session().stage().size).as_rect();
        Layout { controls: self.session().touch_controls(), room: canvas.grown(self.margin().as_vec2()) }
    }

    /// How far the controls may reach beyond each side of the canvas, in its pixels.
    fn margin(&self) -> UVec2 {
        let stage = self.session().stage();
        let most = UVec2::splat(LONGEST_SIDE / stage.detail).saturating_sub(stage.size) / 2;
        self.letterbox().margin().min(most)
    }
}
