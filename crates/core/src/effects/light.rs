//! Light. A layer starts as the ambient colour, each light is added to it, and it then multiplies the scene.
//!
//! A light is a picture of a disc. One with shadows is the same picture, drawn only in the rectangles that it reaches.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::discs::{Discs, MOST_TEXELS};
use super::shadows::Shadows;
use crate::base::{Color, IRect, Position, Rect, Vec2};
use crate::collision::Solids;
use crate::draw::{Cache, Canvas, Region, State, Tag};
use crate::renderer::{Blend, Quad};

/// In pixels of the world.
const MOST_RADIUS: f32 = 16384.0;
const MOST_FALLOFF: f32 = 16.0;

/// A lamp, for [`Canvas::light`]. Make it as you draw: it is only a few numbers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Light<'a> {
    radius: f32,
    color: Color,
    falloff: f32,
    cone: Option<Cone>,
    /// They are borrowed for one picture, so they are not saved.
    #[serde(skip)]
    solids: Option<Solids<'a>>,
}

/// In radians.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Cone {
    direction: f32,
    spread: f32,
}

impl<'a> Light<'a> {
    /// A white light that reaches this many pixels, up to 16,384, on every side.
    pub const fn point(radius: f32) -> Self {
        Self { radius, color: Color::WHITE, falloff: 2.0, cone: None, solids: None }
    }

    /// A white beam. Its direction is in radians clockwise from the right, and its spread in radians from edge to edge.
    pub const fn cone(radius: f32, direction: f32, spread: f32) -> Self {
        Self { cone: Some(Cone { direction, spread }), ..Self::point(radius) }
    }

    /// Sets its colour. The alpha is its strength.
    #[must_use]
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets how quickly it dims with distance, from 0 to 16 in steps of an eighth. At 0 it is an even disc, and 2 is
    /// the default.
    #[must_use]
    pub const fn falloff(self, falloff: f32) -> Self {
        Self { falloff, ..self }
    }

    /// Casts hard shadows behind these solids, which are themselves lit. Solids that touch or overlap count as one, and
    /// one-way solids cast none. A light inside a solid, such as a torch on a wall, shines out as far as the next
    /// solid.
    #[must_use]
    pub fn shadows(self, solids: impl Into<Solids<'a>>) -> Self {
        Self { solids: Some(solids.into()), ..self }
    }
}

/// The lights of the scenes that are being drawn.
#[derive(Debug, Default)]
struct Lighting {
    /// An inner scene's come after those of the scene around it.
    quads: Vec<Quad>,
    tags: Vec<Tag>,
    open_scenes: u32,
    /// A corner of an art pixel, as the last light saw it.
    grid: Vec2,
    shadows: Shadows,
}

impl Cache for Lighting {
    fn begin_picture(&mut self) {
        self.quads.clear();
        self.tags.clear();
        self.open_scenes = 0;
    }
}

impl Canvas<'_> {
    /// Draws a scene, and then darkens it, and all beneath it, to the `ambient` colour wherever none of its
    /// [`light`](Self::light)s reach. White is full daylight, and nothing gets brighter than that. It is ordered as a
    /// [`flattened`](Self::flattened) group is.
    ///
    /// ```
    /// # use lutin_core::{*, effects::*};
    /// let picture = lutin_soft::bake(uvec2(64, 64), |canvas| {
    ///     canvas.lit(Color::hex(0x202040), |scene| {
    ///         scene.cover(Color::WHITE);
    ///         scene.light(Light::point(24.0), vec2(32.0, 32.0));
    ///     });
    /// })?;
    /// assert_eq!(picture.pixel(ivec2(32, 32)), Some(Color::WHITE));
    /// assert_eq!(picture.pixel(ivec2(0, 0)), Some(Color::hex(0x202040)));
    /// # Ok::<(), render::RenderError>(())
    /// ```
    pub fn lit(&mut self, ambient: Color, draw: impl FnOnce(&mut Canvas)) {
        self.flattened(|canvas| {
            let scene_start = canvas.list.quads.len();
            let lighting = canvas.list.caches.get::<Lighting>();
            let first_light = lighting.quads.len();
            lighting.open_scenes += 1;
            lighting.grid = -canvas.pen.origin;
            canvas.flattened(draw);
            canvas.list.caches.get::<Lighting>().open_scenes -= 1;
            canvas.multiply_by_light(Color { a: 255, ..ambient }, scene_start, first_light);
        });
    }

    /// Adds a light to the [`lit`](Self::lit) scene that is being drawn, at a point or a [`Position`].
    pub fn light(&mut self, light: Light, at: impl Into<Position>) {
        if !self.accepts_light(&light) {
            return;
        }
        let center = self.point(at.into());
        let texel_size = (light.radius / MOST_TEXELS).ceil();
        let radius_in_texels = (light.radius / texel_size).round() as u16;
        let whole = IRect::new(0, 0, 2 * u32::from(radius_in_texels), 2 * u32::from(radius_in_texels));
        // From texels of the disc to pixels of the world, counted from its centre.
        let from_center = |texels: IRect| Rect {
            min: (texels.min.as_vec2() - f32::from(radius_in_texels)) * texel_size,
            size: texels.size.as_vec2() * texel_size,
        };
        if whole.is_empty() || !self.sized(center, from_center(whole)).overlaps(self.pen.clip) {
            return;
        }

        // It is taken out of the list meanwhile, since the canvas is needed too.
        let mut lighting: Lighting = std::mem::take(self.list.caches.get());
        let shadows = &mut lighting.shadows;
        shadows.reset(radius_in_texels.into());
        if let Some(Cone { direction, spread }) = light.cone.filter(|cone| cone.spread < TAU) {
            for wedge in Region::sector(direction + spread * 0.5, TAU - spread) {
                shadows.darken(&wedge);
            }
        }
        if let Some(solids) = light.solids {
            let in_world = (center + self.pen.origin) / self.pen.zoom;
            // Only what lies between the light and the view can shade the view.
            let between = self.view().union(Rect { min: in_world, size: Vec2::ZERO });
            let area = from_center(whole).moved(in_world).intersection(between).grown(Vec2::ONE);
            shadows.cast(&solids, area, in_world, texel_size);
        }

        let falloff_eighths = (light.falloff.min(MOST_FALLOFF) * 8.0).round() as u8;
        let disc = self.list.caches.get::<Discs>().get(radius_in_texels, falloff_eighths);
        let placed = self.list.images.place(&disc);
        let state = self.list.state_slot(State { blend: Blend::Add, ..State::plain(self.state().clip) });
        let tag = Tag { image: placed.slot, state, foot: 0.0, z: 0 };
        let tint = light.color.premultiplied();
        shadows.visit_lit(|texels| {
            let quad = Quad { tint, ..Quad::new(texels, self.sized(center, from_center(texels))) };
            if self.can_see(&quad) {
                lighting.quads.push(quad.shifted(placed.shift));
                lighting.tags.push(tag);
            }
        });
        lighting.grid = -self.pen.origin;
        *self.list.caches.get() = lighting;
    }

    fn accepts_light(&mut self, light: &Light) -> bool {
        if self.list.caches.get::<Lighting>().open_scenes == 0 {
            self.warn("a light does nothing outside Canvas::lit");
            return false;
        }
        if !(0.0..=MOST_RADIUS).contains(&light.radius) {
            self.warn("a light's radius must be from 0 to 16384");
            return false;
        }
        let Cone { direction, spread } = light.cone.unwrap_or(Cone { direction: 0.0, spread: TAU });
        if !direction.is_finite() {
            self.warn("a light's direction must not be NaN or infinite");
            return false;
        }
        self.accepts_length(light.falloff, "a light's falloff")
            && self.accepts_length(spread, "a light's spread")
            && spread > 0.0
    }

    /// Makes the layer of light and multiplies the scene by it. The scene and its lights start at these indices.
    fn multiply_by_light(&mut self, ambient: Color, scene_start: usize, first_light: usize) {
        let layer_start = self.list.quads.len();
        self.set_tint(Color::WHITE);
        self.clear_shader();
        let mut background = ambient;
        if self.push_glow(scene_start..layer_start) {
            background = Color::BLACK;
            let mut whole_layer = self.scope();
            // In a finer output the layer's outer texels reach a little past the clip.
            whole_layer.pen.clip = whole_layer.pen.clip.grown(Vec2::ONE);
            let state = State { blend: Blend::Add, ..whole_layer.state() };
            whole_layer.set_state(state);
            whole_layer.cover(ambient);
        }
        let list = &mut *self.list;
        let mut contents = list.take_from(layer_start, background);
        let lighting = list.caches.get::<Lighting>();
        list.layers.quads.extend(lighting.quads.drain(first_light..));
        list.layers.tags.extend(lighting.tags.drain(first_light..));
        contents.quads.end = list.layers.quads.len();

        let grid = lighting.grid;
        if let Some(layer) = list.add_coarse_layer(contents, self.pen.clip, grid) {
            self.set_blend(Blend::Multiply);
            self.push_layer(layer, self.list.layers.all[layer].quad(), Color::WHITE, f32::MIN);
        }
    }
}
