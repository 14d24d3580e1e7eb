//! Where the on-screen controls lie, and how they look.
//!
//! Positions are in pixels of the canvas, and reach beyond it into the window's bars. Lengths are in thumbs, which
//! follow the window, so that the controls are as large on a phone whatever the game's canvas.

use lutin_core::effects::Paint;
use lutin_core::input::{Button, TouchStick};
use lutin_core::internal::{TouchButton, TouchControls};
use lutin_core::{Align, Canvas, Color, Rect, TextStyle, Vec2, vec2};

use super::stick::{Grip, Stick, StickKind};

/// A thumb, which is a button's radius, as a part of the window's shorter side: about 7 mm on a phone.
const THUMB: f32 = 0.11;

// In thumbs.
const STICK_RADIUS: f32 = 1.4;
/// From each of the two edges at its corner.
const STICK_INSET: f32 = 1.9;
/// From the bottom right corner. Buttons stand in pairs, and each pair is a step above the last.
const PAIR_AT: [Vec2; 2] = [vec2(-1.4, -2.3), vec2(-3.6, -1.4)];
const PAIR_STEP: Vec2 = vec2(0.0, -2.2);
/// Where a stick has that corner, they stand round it in threes.
const AROUND_STICK_AT: [Vec2; 3] = [vec2(-1.3, -4.7), vec2(-4.7, -1.3), vec2(-3.9, -3.9)];
const AROUND_STICK_STEP: Vec2 = vec2(-2.0, -2.0);
const BUTTON_REACH: f32 = 1.2;
/// From the top right corner.
const MENU_BUTTON_AT: Vec2 = vec2(-0.8, 0.8);
const MENU_BUTTON_STEP: Vec2 = vec2(-1.45, 0.0);
const MENU_BUTTON_RADIUS: f32 = 0.62;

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
    /// A stick where it rests, if the game offers it.
    pub fn stick(&self, kind: StickKind) -> Option<Stick> {
        let place = self.place_of(kind)?;
        let inset = STICK_INSET * self.thumb();
        let corner_x = if place.is_right { self.room.max().x - inset } else { self.room.min.x + inset };
        let half_size = self.room.size * vec2(0.5, 1.0);
        let half_x = if place.is_right { self.room.center().x } else { self.room.min.x };
        let half = Rect { min: vec2(half_x, self.room.min.y), size: half_size };
        Some(Stick {
            center: place.center.unwrap_or(vec2(corner_x, self.room.max().y - inset)),
            radius: place.radius.unwrap_or(STICK_RADIUS * self.thumb()),
            floats_in: place.is_floating.then_some(place.area.unwrap_or(half)),
        })
    }

    /// What the nearest button presses, if one is in reach.
    pub fn button_at(&self, point: Vec2) -> Option<Button> {
        let distance = |placed: &Placed| point.distance(placed.center) / placed.radius;
        let nearest = self.buttons().min_by(|first, second| distance(first).total_cmp(&distance(second)))?;
        (distance(&nearest) <= BUTTON_REACH).then_some(nearest.button.presses)
    }

    /// Draws on a canvas that is the whole room.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        grip_on: impl Fn(StickKind) -> Option<Grip>,
        is_held: impl Fn(Button) -> bool,
    ) {
        for kind in StickKind::ALL {
            let Some(stick) = self.stick(kind) else { continue };
            let grip = grip_on(kind);
            let stick = grip.map_or(stick, |grip| stick.held_by(grip));
            let knob = grip.map_or(stick.center, |grip| stick.knob(grip.thumb));
            self.draw_disc(canvas, stick.center, stick.radius, false);
            self.draw_disc(canvas, knob, stick.knob_radius(), grip.is_some());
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

    fn place_of(&self, kind: StickKind) -> Option<TouchStick> {
        match kind {
            StickKind::Move => self.controls.move_stick.map(|stick| stick.place),
            StickKind::Aim => self.controls.aim_stick,
        }
    }

    /// Where a round button stands, in thumbs from the bottom right corner.
    fn usual_offset(&self, index: usize) -> Vec2 {
        let mut sticks = StickKind::ALL.into_iter().filter_map(|kind| self.place_of(kind));
        if sticks.any(|stick| stick.is_right) {
            AROUND_STICK_AT[index % 3] + AROUND_STICK_STEP * (index / 3) as f32
        } else {
            PAIR_AT[index % 2] + PAIR_STEP * (index / 2) as f32
        }
    }

    fn buttons(&self) -> impl Iterator<Item = Placed<'_>> {
        let thumb = self.thumb();
        let top_right = vec2(self.room.max().x, self.room.min.y);
        let large = self.controls.buttons.iter().enumerate().map(move |(index, button)| Placed {
            button,
            center: self.room.max() + self.usual_offset(index) * thumb,
            radius: thumb,
        });
        let placed = self.controls.placed_buttons.iter();
        let placed = placed.map(move |(button, center)| Placed { button, center: *center, radius: thumb });
        let small = self.controls.menu_buttons.iter().enumerate().map(move |(index, button)| {
            let offset = MENU_BUTTON_AT + MENU_BUTTON_STEP * index as f32;
            Placed { button, center: top_right + offset * thumb, radius: MENU_BUTTON_RADIUS * thumb }
        });
        large.chain(placed).chain(small)
    }
}
