//! Choosing a scene.

use lutin::Trace;
use lutin::prelude::*;

use crate::{SCENES, gallery, hud, trace};

/// In pixels, as are the places below.
const CARD_SIZE: UVec2 = uvec2(176, 132);
/// From one card's left edge to the next's.
const CARD_STEP: f32 = 192.0;
const UPPER_ROW_START: Vec2 = vec2(24.0, 176.0);
const LOWER_ROW_START: Vec2 = vec2(120.0, 376.0);
/// The height of the two lines under a card.
const NAME_HEIGHT: f32 = 48.0;
const UPPER_ROW_CARDS: usize = 4;

#[derive(Clone)]
pub struct Menu {
    backdrop: Image,
    /// One for each scene.
    pictures: Vec<Image>,
    /// The index of the scene whose card is lit.
    selected: usize,
    /// The index of the scene to start, once the player has chosen.
    pub chosen: Option<usize>,
}

impl Menu {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut pictures = Vec::new();
        for scene in &SCENES {
            pictures.push(gallery::thumbnail(scene, setup, CARD_SIZE)?);
        }
        Ok(Self { backdrop: setup.assets.image("menu/backdrop.png")?, pictures, selected: 0, chosen: None })
    }

    fn select_with_arrows(&mut self, input: &Input) {
        // The cards form a ring, so going back by some is going on by all the others.
        let count = SCENES.len();
        if input.pressed(Key::Left) {
            self.selected += count - 1;
        }
        if input.pressed(Key::Right) {
            self.selected += 1;
        }
        if input.pressed(Key::Up) {
            self.selected += count - UPPER_ROW_CARDS;
        }
        if input.pressed(Key::Down) {
            self.selected += UPPER_ROW_CARDS;
        }
        self.selected %= count;
    }

    fn draw_card(&self, index: usize, canvas: &mut Canvas) {
        let card = card_bounds(index);
        let is_selected = index == self.selected;
        let border_width = if is_selected { 4.0 } else { 2.0 };
        let border_color = if is_selected { hud::GOLD } else { hud::INK };
        canvas.rect(card.grown(Vec2::splat(border_width)), border_color);
        canvas.image(&self.pictures[index], card.min);

        let scene = &SCENES[index];
        let below_card = vec2(card.center().x, card.max().y + 4.0);
        let name_color = if is_selected { hud::GOLD } else { hud::PAPER };
        let style = hud::style().align(Align::Center).color(name_color);
        canvas.text(&format!("{} {}", index + 1, scene.name), below_card, &style);
        canvas.text(scene.teaches, below_card + vec2(0.0, 28.0), &style.scale(1).color(hud::MIST));
    }
}

/// Four cards above and three below.
fn card_bounds(index: usize) -> Rect {
    let row_start = if index < UPPER_ROW_CARDS { UPPER_ROW_START } else { LOWER_ROW_START };
    let column = index % UPPER_ROW_CARDS;
    Rect { min: row_start + vec2(CARD_STEP * column as f32, 0.0), size: CARD_SIZE.as_vec2() }
}

fn with_name(card: Rect) -> Rect {
    Rect { size: card.size + vec2(0.0, NAME_HEIGHT), ..card }
}

impl Game for Menu {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input;
        self.select_with_arrows(input);
        let pointed_at =
            (0..SCENES.len()).find(|&index| with_name(card_bounds(index)).contains(input.mouse()));
        if input.mouse_moved() {
            self.selected = pointed_at.unwrap_or(self.selected);
        }
        if input.pressed(Key::Enter) || input.pressed(Key::Space) {
            self.chosen = Some(self.selected);
        } else if input.pressed(MouseButton::Left) {
            self.chosen = pointed_at;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.backdrop, Vec2::ZERO);
        for index in 0..SCENES.len() {
            self.draw_card(index, canvas);
        }
    }

    fn trace(&self, trace: &mut Trace) {
        trace::write(trace, Vec2::ZERO, []);
    }
}
