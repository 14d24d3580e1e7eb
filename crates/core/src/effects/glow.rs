//! Things that stay bright in the dark. Each is drawn into the layer of light in white, and what stands in front of it
//! is drawn over that in black.

use std::ops::Range;

use crate::base::{Flip, Rect, Vec2, vec2};
use crate::draw::{Canvas, Form, State, Tag};
use crate::renderer::{Blend, Quad};
use crate::sprite::Silhouettes;

impl Canvas<'_> {
    /// A [`scope`](Self::scope) whose things keep their full brightness in a [`lit`](Self::lit) scene, as lava, eyes and
    /// screens do. They light nothing else: give them a [`light`](Self::light) for that.
    pub fn glowing(&mut self) -> Canvas<'_> {
        let mut canvas = self.scope();
        canvas.set_state(State { glows: true, ..canvas.state() });
        canvas
    }

    /// Adds the white and black shapes for a scene that is in order. Returns whether anything in it glows.
    pub(super) fn push_glow(&mut self, scene: Range<usize>) -> bool {
        if !self.list.states.iter().any(|state| state.glows) {
            return false;
        }
        let mut glow_bounds = None;
        for index in scene {
            self.push_shape_of(self.list.quads[index], self.list.tags[index], &mut glow_bounds);
        }
        glow_bounds.is_some()
    }

    /// `glow_bounds` is the box around all that has glowed so far.
    fn push_shape_of(&mut self, quad: Quad, tag: Tag, glow_bounds: &mut Option<Rect>) {
        let state = self.list.states[tag.state as usize];
        if matches!(state.form, Form::PostProcess(_)) {
            return;
        }
        let [.., alpha] = quad.tint;
        let may_hide_glow = glow_bounds.is_some_and(|bounds| bounds.overlaps(quad.reach()));
        if may_hide_glow && state.blend == Blend::Alpha && (!state.glows || tag.layer().is_some()) {
            self.push_plainly(Quad { tint: [0, 0, 0, alpha], ..quad }, tag, state);
        }
        if let Some(layer) = tag.layer() {
            self.push_glow_in_layer(layer, &quad, glow_bounds);
        } else if state.glows {
            let recorded = &self.list.images.all()[tag.image as usize];
            let unshifted = quad.shifted(-recorded.shift);
            let silhouette = self.list.caches.get::<Silhouettes>().silhouette(&recorded.image);
            let placed = self.list.images.place(&silhouette);
            let white = Quad { tint: [alpha; 4], ..unshifted.shifted(placed.shift) };
            self.push_plainly(white, Tag { image: placed.slot, ..tag }, state);
            *glow_bounds = Some(glow_bounds.map_or(quad.reach(), |bounds| bounds.union(quad.reach())));
        }
    }

    /// A layer has no image to take a silhouette of, so its parts that glow stand in for it.
    fn push_glow_in_layer(&mut self, layer: usize, laid: &Quad, glow_bounds: &mut Option<Rect>) {
        let layer = &self.list.layers.all[layer];
        let as_drawn = layer.quad().dest;
        for index in layer.contents.quads.clone() {
            let mut part = self.list.layers.quads[index];
            let tag = self.list.layers.tags[index];
            let is_light = self.list.states[tag.state as usize].blend == Blend::Multiply;
            if !is_light && (self.list.states[tag.state as usize].glows || tag.layer().is_some()) {
                part = carried_along(part, as_drawn, laid);
                part.tint[3] = (u16::from(part.tint[3]) * u16::from(laid.tint[3]) / 255) as u8;
                self.push_shape_of(part, tag, glow_bounds);
            }
        }
    }

    fn push_plainly(&mut self, quad: Quad, tag: Tag, state: State) {
        let state = self.list.state_slot(State { blend: Blend::Alpha, glows: false, shading: None, ..state });
        self.list.quads.push(quad);
        self.list.tags.push(Tag { state, ..tag });
    }
}

/// Where a part of a layer ends up, if the layer covered `as_drawn` and is laid down as `laid`.
fn carried_along(part: Quad, as_drawn: Rect, laid: &Quad) -> Quad {
    if laid.dest.size == as_drawn.size && laid.rotation == 0.0 && laid.flip == Flip::NONE {
        return Quad { dest: part.dest.moved(laid.dest.min - as_drawn.min), ..part };
    }
    let Flip { x, y, diagonal } = laid.flip;
    let swapped = |sides: Vec2| if diagonal { vec2(sides.y, sides.x) } else { sides };
    let scale = laid.dest.size / swapped(as_drawn.size);
    let mirror = Vec2::select([x, y].into(), Vec2::NEG_ONE, Vec2::ONE);
    let arm = swapped(part.dest.center() - as_drawn.center()) * scale * mirror;
    let center = laid.dest.center() + Vec2::from_angle(laid.rotation).rotate(arm);
    let size = swapped(part.dest.size) * scale;

    let [own_x, own_y] = if diagonal { [part.flip.y, part.flip.x] } else { [part.flip.x, part.flip.y] };
    let flip = Flip { x: own_x ^ x, y: own_y ^ y, diagonal: part.flip.diagonal ^ diagonal };
    // In a mirror, clockwise is anticlockwise.
    let own_rotation = if x ^ y ^ diagonal { -part.rotation } else { part.rotation };
    Quad {
        dest: Rect { min: center - size * 0.5, size },
        flip,
        rotation: laid.rotation + own_rotation,
        ..part
    }
}
