//! The mouse while it is confined or captured.

use lutin_core::input::Event;
use lutin_core::render::Moment;
use lutin_core::window::{Cursor, CursorMode};
use lutin_core::{Canvas, Color, Input, Rect, Vec2, vec2};

use super::Runner;
use crate::app::Letterbox;
use crate::game::Game;

/// The rows of the arrow that stands in for the system's, as the width of each in pixels.
const ARROW_ROWS: [f32; 8] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 3.0, 1.0];
/// From the middle of the crosshair to the end of an arm, in pixels.
const CROSSHAIR_ARM: f32 = 3.0;

/// Where the mouse is on the canvas, and how it is held.
#[derive(Debug, Default)]
pub struct Pointer {
    /// What the game last asked for.
    pub wanted: CursorMode,
    pub(super) shape: Option<Cursor>,
    /// What the backend was last told.
    given: CursorMode,
    confines_by_capture: bool,
    /// On the canvas, with fractions of a pixel so that slow motions add up. `None` until the mouse is seen.
    position: Option<Vec2>,
    /// Whether the mouse last told of a motion, so that the system's cursor must be hidden.
    is_held: bool,
}

impl Pointer {
    /// The mode that the window should now take, if it is a new one.
    pub fn new_mode(&mut self, is_played: bool) -> Option<CursorMode> {
        let mode = match self.wanted {
            _ if !is_played => CursorMode::Free,
            CursorMode::Confined if self.confines_by_capture => CursorMode::Captured,
            wanted => wanted,
        };
        self.is_held &= mode == CursorMode::Captured;
        (std::mem::replace(&mut self.given, mode) != mode).then_some(mode)
    }

    /// The event of a mouse that is over this point of the window.
    pub fn move_to(&mut self, in_window: Vec2, letterbox: Letterbox) -> Event {
        self.position = Some(letterbox.canvas_point(in_window));
        self.is_held = false;
        Event::MouseMove(letterbox.canvas_pixel(in_window))
    }

    /// The events of a captured mouse that moved by these pixels of the window, if it moved.
    pub fn push(&mut self, in_window: Vec2, letterbox: Letterbox) -> Option<[Event; 2]> {
        if !in_window.is_finite() {
            return None;
        }
        let motion = letterbox.on_canvas(in_window);
        let canvas = letterbox.canvas.as_vec2();
        let before = self.position.unwrap_or(canvas / 2.0);
        // The limit is the middle of the last pixel.
        let position = (before + motion).clamp(Vec2::ZERO, canvas - 0.5);
        self.position = Some(position);
        self.is_held = true;
        let steps = (motion * Input::MOTION_STEPS).round().as_ivec2();
        (motion != Vec2::ZERO).then_some([Event::MouseMotion(steps), Event::MouseMove(position.as_ivec2())])
    }
}

impl<G: Game> Runner<G> {
    /// Says that the platform can capture the mouse but not confine it, as a browser can. The runner then asks for
    /// [`CursorMode::Captured`] in place of [`CursorMode::Confined`], and draws the cursor itself.
    pub fn confine_by_capture(&mut self) {
        self.pointer.confines_by_capture = true;
    }

    pub(super) fn move_mouse(&mut self, in_window: Vec2) {
        let event = self.pointer.move_to(in_window, self.letterbox());
        self.input(event);
    }

    pub(super) fn push_mouse(&mut self, in_window: Vec2) {
        for event in self.pointer.push(in_window, self.letterbox()).into_iter().flatten() {
            self.input(event);
        }
    }

    /// Adds a cursor to the picture that was just recorded, if a capture hides one that should only be confined.
    pub(super) fn draw_pointer(&mut self) {
        let Pointer { wanted: CursorMode::Confined, is_held: true, position: Some(at), shape, .. } =
            self.pointer
        else {
            return;
        };
        let at = at.floor();
        let strokes = match shape {
            Some(Cursor::Hidden) => return,
            Some(Cursor::Crosshair) => [vec2(CROSSHAIR_ARM, 0.0), vec2(0.0, CROSSHAIR_ARM)]
                .map(|arm| Rect { min: at - arm, size: 2.0 * arm + 1.0 })
                .to_vec(),
            _ => (0_u8..)
                .zip(ARROW_ROWS)
                .map(|(row, width)| Rect::new(at.x, at.y + f32::from(row), width, 1.0))
                .collect(),
        };
        self.list.record(Moment::STILL, |canvas| draw_outlined(canvas, &strokes));
    }
}

fn draw_outlined(canvas: &mut Canvas, strokes: &[Rect]) {
    for stroke in strokes {
        canvas.rect(stroke.grown(Vec2::ONE), Color::BLACK);
    }
    for &stroke in strokes {
        canvas.rect(stroke, Color::WHITE);
    }
}
