//! The shader of the display, which runs on the finished picture at the size at which the window shows it.

use crate::base::{Color, Rect, UVec2, snap};
use crate::draw::{DrawList, State, Tag};
use crate::renderer::Quad;

impl DrawList {
    /// If the game has set a shader for the display, makes this a picture of `size` pixels, in which the game's own is
    /// shaded. What was recorded over that, such as the overlay, is only stretched.
    #[doc(hidden)]
    pub fn fit_to_display(&mut self, size: UVec2) {
        let Some(chain) = self.display_shader.take() else { return };
        let whole = self.bounds();
        let stretch = size.max(UVec2::ONE).as_vec2() / whole.size;
        let stretched = |area: Rect| Rect::between(snap(area.min * stretch), snap(area.max() * stretch));

        let over = self.take_from(self.first_record_end.unwrap_or(0), Color::TRANSPARENT);
        let over_quads = self.layers.quads[over.quads.clone()].iter();
        let over_bounds = over_quads.map(Quad::reach).reduce(Rect::union).unwrap_or_default();
        let over = self.add_fine_layer(over, None, over_bounds.intersection(whole));
        let game = self.take_from(0, self.background);
        let game_bounds = whole.grown(-self.margin.as_vec2());
        let game = self.add_fine_layer(game, None, game_bounds);

        self.resize_output(size);
        self.background = Color::BLACK;
        let plain = State::plain(self.bounds());
        if let Some(game) = game.filter(|_| chain.may_discard()) {
            self.lay_stretched(game, stretched(game_bounds));
        }
        if let Some(last) = game.and_then(|game| self.run_chain(chain, game, stretched(game_bounds))) {
            let state = self.state_slot(State { shading: last.shading, ..plain });
            self.quads.push(last.quad);
            self.tags.push(last.tag(state));
        }
        if let Some(over) = over {
            self.lay_stretched(over, stretched(self.layers.all[over].quad().dest));
        }
    }

    fn lay_stretched(&mut self, layer: usize, dest: Rect) {
        let state = self.state_slot(State::plain(self.bounds()));
        self.quads.push(Quad { dest, ..self.layers.all[layer].quad() });
        self.tags.push(Tag { image: Tag::LAYER | layer as u32, state, foot: 0.0, z: 0 });
    }
}
