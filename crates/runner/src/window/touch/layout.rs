//! Where the on-screen controls lie, and how they look.
//!
//! Positions are in pixels of the canvas, and reach beyond it into the window's bars. Lengths are in thumbs, which
//! follow the window, so that the controls are as large on a phone whatever the game's canvas.

use lutin_core::effects::Paint;
use lutin_core::input::Button;
use lutin_core::internal::{TouchButton, TouchControls};
use lutin_core::{Align, Canvas, Color, Rect, TextStyle, Vec2, vec2};

/// A thumb, which is a button's radius, as a part of the window's shorter side: about 7 mm on a phone.
const THUMB: f32 = 0.11;

// In thumbs.
const STICK_RADIUS: f32 = 1.4;
const KNOB_RADIUS: f32 = 0.65;
/// From the bottom left corner.
const STICK_AT: Vec2 = vec2(1.9, -1.9);
/// A thumb that lands this near the stick's middle has taken it.
const STICK_REACH: f32 = 2.2;
const STICK_DEAD_ZONE: f32 = 0.3;
/// From the bottom right corner. Buttons stand in pairs, and each pair is a step above the last.
const PAIR_AT: [Vec2; 2] = [vec2(-1.4, -2.3), vec2(-3.6, -1.4)];
const PAIR_STEP: Vec2 = vec2(0.0, -2.2);
const BUTTON_REACH: f32 = 1.2;
/// From the top right corner.
const MENU_BUTTON_AT: Vec2 = vec2(-0.8, 0.8);
const MENU_BUTTON_STEP: Vec2 = vec2(-1.45, 0.0);
const MENU_BUTTON_RADIUS: f32 = 0.62;

/// The stick presses a direction when it leans at least this much that way: within 60° of it.
const LEAST_LEAN: f32 = 0.5;
/// In the order of the stick's buttons.
const DIRECTIONS: [Vec2; 4] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y];

pub(super) struct Layout<'a> {
    pub controls: &'a TouchControls,
    /// All of the window that can be drawn on.
    pub room: Rect,
}

struct Placed<'a> {
    button: &'a TouchButton,
    center: Vec2,
    radius: f32,
}

impl Layout<'_> {
    pub fn is_on_stick(&self, point: Vec2) -> bool {
        self.controls.stick.is_some() && point.distance(self.stick_center()) <= STICK_REACH * self.thumb()
    }

    /// What the stick presses with a thumb at this point.
    pub fn stick_presses(&self, point: Vec2) -> Vec<Button> {
        let offset = point - self.stick_center();
        if offset.length() < STICK_DEAD_ZONE * self.thumb() {
            return Vec::new();
        }
        let lean = offset.normalize_or_zero();
        let buttons = self.controls.stick.into_iter().flatten().zip(DIRECTIONS);
        buttons
            .filter(|(_, direction)| lean.dot(*direction) >= LEAST_LEAN)
            .filter_map(|(button, _)| button)
            .collect()
    }

    /// What the nearest button presses, if one is in reach.
    pub fn button_at(&self, point: Vec2) -> Option<Button> {
        let distance = |placed: &Placed| point.distance(placed.center) / placed.radius;
        let nearest = self.buttons().min_by(|first, second| distance(first).total_cmp(&distance(second)))?;
        (distance(&nearest) <= BUTTON_REACH).then_some(nearest.button.presses)
    }

    /// Draws on a canvas that is the whole room. `thumb_on_stick` is where the finger that holds the stick is.
    pub fn draw(&self, canvas: &mut Canvas, thumb_on_stick: Option<Vec2>, is_held: impl Fn(Button) -> bool) {
        if self.controls.stick.is_some() {
            let center = self.stick_center();
            let offset = thumb_on_stick.map_or(Vec2::ZERO, |thumb| thumb - center);
            let knob = center + offset.clamp_length_max((STICK_RADIUS - KNOB_RADIUS) * self.thumb());
            self.draw_disc(canvas, center, STICK_RADIUS * self.thumb(), false);
            self.draw_disc(canvas, knob, KNOB_RADIUS * self.thumb(), thumb_on_stick.is_some());
        }
        for Placed { button, center, radius } in self.buttons() {
            self.draw_disc(canvas, center, radius, is_held(button.presses));
            let plain_size = TextStyle::new().measure(&button.label).max(Vec2::ONE);
            let scale = (vec2(1.75, 0.9) * radius / plain_size).min_element().max(1.0).floor();
            let style = TextStyle::new().scale(scale as _).align(Align::Center).shadow(Color::BLACK);
            canvas.text(
                &button.label,
                center - self.room.min - vec2(0.0, plain_size.y * scale / 2.0),
                &style,
            );
        }
    }

    /// Dark with a light rim, so that it shows on any picture.
    fn draw_disc(&self, canvas: &mut Canvas, center: Vec2, radius: f32, is_held: bool) {
        let center = center - self.room.min;
        let fill = if is_held { Color::WHITE.faded(0.45) } else { Color::hex(0x303040).faded(0.45) };
        canvas.circle(center, radius, fill);
        canvas.circle(center, radius, Paint::outline(Color::WHITE.faded(0.6), (self.thumb() / 20.0).round()));
    }

    fn thumb(&self) -> f32 {
        THUMB * self.room.size.min_element()
    }

    fn stick_center(&self) -> Vec2 {
        vec2(self.room.min.x, self.room.max().y) + STICK_AT * self.thumb()
    }

    fn buttons(&self) -> impl Iterator<Item = Placed<'_>> {
        let thumb = self.thumb();
        let top_right = vec2(self.room.max().x, self.room.min.y);
        let large = self.controls.buttons.iter().enumerate().map(move |(index, button)| {
            let offset = PAIR_AT[index % 2] + PAIR_STEP * (index / 2) as f32;
            Placed { button, center: self.room.max() + offset * thumb, radius: thumb }
        });
        let small = self.controls.menu_buttons.iter().enumerate().map(move |(index, button)| {
            let offset = MENU_BUTTON_AT + MENU_BUTTON_STEP * index as f32;
            Placed { button, center: top_right + offset * thumb, radius: MENU_BUTTON_RADIUS * thumb }
        });
        large.chain(small)
    }
}
