//! Choosing a scene.

use lutin::Trace;
use lutin::prelude::*;

use crate::{SCENES, gallery, hud, trace};

const CARD: UVec2 = uvec2(176, 132);

pub struct Menu {
    backdrop: Image,
    cards: Vec<Image>,
    selected: usize,

    pub chosen: Option<usize>,
}

impl Menu {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let cards =
            SCENES.iter().map(|scene| gallery::thumbnail(scene, setup, CARD)).collect::<Result<_, _>>()?;
        Ok(Self { backdrop: setup.assets.image("menu/backdrop.png")?, cards, selected: 0, chosen: None })
    }
}

/// Four cards above and three below.
fn card(index: usize) -> Rect {
    let min = if index < 4 {
        vec2(24.0 + 192.0 * index as f32, 176.0)
    } else {
        vec2(192.0 * index as f32 - 648.0, 376.0)
    };
    Rect { min, size: CARD.as_vec2() }
}

impl Game for Menu {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input;
        for (key, step) in [(Key::Left, 6), (Key::Right, 1), (Key::Up, 3), (Key::Down, 4)] {
            if input.pressed(key) {
                self.selected = (self.selected + step) % SCENES.len();
            }
        }
        let pointed = (0..SCENES.len()).find(|&index| card(index).contains(input.mouse()));
        if input.mouse_moved() {
            self.selected = pointed.unwrap_or(self.selected);
        }
        if input.pressed(Key::Enter) || input.pressed(Key::Space) {
            self.chosen = Some(self.selected);
        } else if input.pressed(MouseButton::Left) {
            self.chosen = pointed;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.backdrop, Vec2::ZERO);
        for (index, (scene, picture)) in SCENES.iter().zip(&self.cards).enumerate() {
            let (card, is_selected) = (card(index), index == self.selected);
            let (border, below) =
                (if is_selected { 4.0 } else { 2.0 }, vec2(card.center().x, card.max().y + 4.0));
            canvas.rect(card.grown(Vec2::splat(border)), if is_selected { hud::GOLD } else { hud::INK });
            canvas.image(picture, card.min);
            let style =
                hud::style().align(Align::Center).color(if is_selected { hud::GOLD } else { hud::PAPER });
            canvas.text(&format!("{} {}", index + 1, scene.name), below, &style);
            canvas.text(scene.teaches, below + vec2(0.0, 28.0), &style.scale(1).color(hud::MIST));
        }
    }

    fn trace(&self, trace: &mut Trace) {
        trace::write(trace, Vec2::ZERO, []);
    }
}
