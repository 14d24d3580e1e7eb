//! What a game draws on.

use glam::{Vec4, Vec4Swizzles};

use super::culling::shows_in;
use super::list::{DrawList, State, Tag};
use crate::base::{Color, IRect, Image, Moment, Pixel, Position, Rect, UVec2, Vec2, floor, snap};
use crate::draw::{Camera, Followed};
use crate::renderer::{Blend, Quad};

/// What a game draws on, in logical pixels from the top left. Later calls cover earlier ones of the same z.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_soft::bake;
/// # let hero = Sprite::new(&Sheet::new([Image::filled(16, 16, Color::WHITE)]));
/// let body = Body::new(Rect::new(500.0, 500.0, 16.0, 16.0));
/// let mut camera = Camera::new(uvec2(320, 180));
/// camera.cut_to(&body);
/// let picture = bake(uvec2(320, 180), |canvas| {
///     let mut world = canvas.through(&camera);
///     world.sprite(&hero, &body);
///     canvas.text("3 lives", vec2(8.0, 8.0), &TextStyle::new());
/// })?;
/// assert_eq!(picture.pixel(ivec2(160, 90)), Some(Color::WHITE));
/// # Ok::<(), render::RenderError>(())
/// ```
#[derive(Debug)]
pub struct Canvas<'a> {
    pub(crate) list: &'a mut DrawList,
    pub(crate) pen: Pen,
}

/// The settings that a scope inherits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub moment: Moment,
    pub zoom: f32,
    /// The zoomed world pixel at the top left of the canvas.
    pub origin: Vec2,
    /// The middle of the canvas or of the viewport, about which parallax works.
    pub middle: Vec2,
    /// In a finer output, the body that the camera follows.
    pub followed: Option<Followed>,
    pub tint: Color,
    /// The tint as a quad with none of its own takes it.
    premultiplied_tint: Pixel,
    pub z: i16,
    /// The canvas pixels that may be drawn on.
    pub clip: Rect,
    /// The slot of its blend and clip in the list's states.
    pub state: u32,
    has_camera: bool,
    /// Whether it draws in an off-screen layer of the game's own.
    pub(super) is_in_layer: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(list: &'a mut DrawList, moment: Moment) -> Self {
        let clip = IRect::from_size(list.size()).as_rect();
        let state = list.state_slot(State::plain(clip));
        let pen = Pen {
            moment,
            zoom: 1.0,
            origin: Vec2::ZERO,
            middle: clip.center(),
            followed: None,
            tint: Color::WHITE,
            premultiplied_tint: [255; 4],
            z: 0,
            clip,
            state,
            has_camera: false,
            is_in_layer: false,
        };
        Self { list, pen }
    }

    /// Its size in logical pixels.
    pub fn size(&self) -> UVec2 {
        self.list.size()
    }

    /// Sets the colour behind everything, or behind the layer or the transition's picture that is being drawn. A game's
    /// is black until then.
    pub fn set_background(&mut self, color: Color) {
        self.list.background = color;
    }

    /// The same canvas, on which settings last only until the returned value is dropped.
    #[inline]
    pub fn scope(&mut self) -> Canvas<'_> {
        Canvas { list: self.list, pen: self.pen }
    }

    /// A [`scope`](Self::scope) in which positions are in the world, as this camera sees it. A z in the world orders
    /// only the world: whatever is next drawn without a camera, such as a score, covers it all.
    ///
    /// A camera with a [viewport](Camera::set_viewport) draws only there, and its world covers the one before it.
    pub fn through(&mut self, camera: &Camera) -> Canvas<'_> {
        let viewport = camera.viewport();
        if !self.pen.has_camera || viewport.is_some() {
            self.list.enter_world(self.pen.z, viewport);
        }
        let moment = self.pen.moment;
        let render_scale = self.list.render_scale() as f32;
        let mut world = self.scope();
        world.pen.has_camera = true;
        world.pen.zoom = camera.shown_zoom(&moment);
        if render_scale == 1.0 {
            world.pen.origin = camera.origin(&moment);
        } else {
            world.pen.origin = camera.fine_origin(&moment, render_scale);
            world.pen.followed = camera.followed(&moment, render_scale);
        }
        if let Some(area) = viewport.map(IRect::as_rect) {
            world.pen.origin -= area.min;
            world.pen.middle = area.center();
            world.clip_to_pixels(area);
        }
        world.renew_shading();
        world.note_camera_for_outlines();
        world
    }

    /// A scope in which positions are pixels of the canvas, whatever its camera.
    pub(crate) fn on_screen(&mut self) -> Canvas<'_> {
        Canvas { list: self.list, pen: Pen { zoom: 1.0, origin: Vec2::ZERO, followed: None, ..self.pen } }
    }

    /// Sets the z of what follows; a sprite's or a layer's own is added to it. Higher is in front.
    pub fn set_z(&mut self, z: i16) {
        self.pen.z = z;
    }

    /// Sets a colour that multiplies what follows.
    pub fn set_tint(&mut self, tint: Color) {
        self.pen.tint = tint;
        self.pen.premultiplied_tint = tint.premultiplied();
    }

    /// Sets how what follows is laid over what is there.
    pub fn set_blend(&mut self, blend: Blend) {
        self.set_state(State { blend, ..self.state() });
    }

    /// Sets the game time, in milliseconds, of animated tiles and shaders. It is the time since tick 0 until then.
    pub fn set_time(&mut self, millis: u64) {
        self.pen.moment = Moment { millis, tick_millis: 0.0, ..self.pen.moment };
        self.renew_shading();
    }

    /// Confines what follows to an area, within any earlier one.
    pub fn clip_to(&mut self, area: Rect) {
        self.clip_to_pixels(self.edges(area));
    }

    /// The same for an area of the canvas, whose edges are on pixels of the output.
    pub(crate) fn clip_to_pixels(&mut self, area: Rect) {
        let state = self.state();
        let clip = if area.max().is_nan() { Rect::default() } else { area.intersection(state.clip) };
        self.set_state(State { clip, ..state });
        // Nothing overlaps a rectangle that starts at infinity.
        let is_empty = clip.size.min_element() <= 0.0;
        self.pen.clip = if is_empty { Rect { min: Vec2::INFINITY, size: Vec2::ZERO } } else { clip };
    }

    /// Draws what `draw` draws from the top of the screen down, by bottom edges (or pivots), so that whatever is
    /// lower stands in front. Tiles sort with sprites, each by the bottom of its cell; give the upper tiles of a tree
    /// the number property `y_sort_offset`, the pixels from there down to its root.
    ///
    /// If anything in it is drawn [`through`](Self::through) a camera, all of it is a part of the world before it.
    pub fn y_sorted(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.list.open_y_sorted(self.pen.has_camera);
        draw(&mut self.scope());
        self.list.close_y_sorted();
    }

    /// Draws what `draw` draws as one thing, at this canvas's z: its own z values order its parts, but do not lift them
    /// over what comes later. Inside [`y_sorted`](Self::y_sorted) it stands where its lowest part stands.
    pub fn flattened(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.cover_the_world();
        self.list.open_flat(self.pen.z);
        draw(&mut self.scope());
        self.list.close_flat();
    }

    /// What is drawn with no camera goes over all of the world before it.
    #[inline(always)]
    pub(super) fn cover_the_world(&mut self) {
        if !self.pen.has_camera {
            self.list.leave_world();
        }
    }

    pub(crate) fn state(&self) -> State {
        self.list.states[self.pen.state as usize]
    }

    pub(crate) fn set_state(&mut self, state: State) {
        self.pen.state = self.list.state_slot(state);
    }

    /// Notes a mistake in drawing, which the game's loop prints once.
    pub(crate) fn warn(&mut self, warning: &str) {
        self.list.warnings.add(warning);
    }

    /// Whether a length is a real one. If not, it warns of the argument by this name.
    pub(crate) fn accepts_length(&mut self, length: f32, name: &str) -> bool {
        let is_real = length.is_finite() && length >= 0.0;
        if !is_real {
            self.warn(&format!("{name} must not be negative, NaN or infinite"));
        }
        is_real
    }

    /// Notes a thing that stands on this row, even if none of its quads can be seen.
    #[inline(always)]
    pub(crate) fn leave_unseen(&mut self, foot: f32) {
        self.cover_the_world();
        self.list.groups.note_unseen(foot);
    }

    /// The part of the world that can be seen.
    pub(crate) fn view(&self) -> Rect {
        Rect {
            min: (self.pen.clip.min + self.pen.origin) / self.pen.zoom,
            size: self.pen.clip.size / self.pen.zoom,
        }
    }

    /// The canvas pixel of a position.
    #[inline(always)]
    pub(crate) fn point(&self, at: Position) -> Vec2 {
        if let Some(followed) = self.pen.followed
            && let Some(point) = followed.riding_point(at, self.pen.zoom)
        {
            return point;
        }
        let shown = at.shown(&self.pen.moment);
        if self.is_unzoomed() {
            snap(shown) - self.pen.origin
        } else {
            snap(shown * self.pen.zoom) - self.pen.origin
        }
    }

    /// Bits are quicker to compare than floats, which might be NaN.
    #[inline(always)]
    pub(crate) fn is_unzoomed(&self) -> bool {
        self.pen.zoom.to_bits() == 1_f32.to_bits()
    }

    /// A rectangle given from the canvas pixel `at`. Its size on screen does not depend on where it is.
    #[inline(always)]
    pub(crate) fn sized(&self, at: Vec2, part: Rect) -> Rect {
        let edges = floor(Vec4::from((part.min, part.max())) * self.pen.zoom + 0.5);
        Rect { min: at + edges.xy(), size: edges.zw() - edges.xy() }
    }

    /// A rectangle of the world with each edge snapped, so that neighbours meet with no seam.
    #[inline]
    pub(crate) fn edges(&self, area: Rect) -> Rect {
        self.sized(-self.pen.origin, area)
    }

    /// What a quad takes as its tint to be drawn in a colour.
    #[inline(always)]
    pub(crate) fn tint_for(&self, color: Color) -> Pixel {
        if color.is_white() {
            self.pen.premultiplied_tint
        } else if self.pen.tint.is_white() {
            color.premultiplied()
        } else {
            color.tinted(self.pen.tint).premultiplied()
        }
    }

    /// Adds a quad, unless nothing of it can be seen. `foot` is the row of the canvas that it stands on.
    #[inline(always)]
    pub(crate) fn push(&mut self, image: &Image, quad: Quad, tint: Color, foot: f32, z: i16) {
        if !has_texels(&quad) {
            return self.leave_unseen(foot);
        }
        self.push_tinted(image, Quad { tint: self.tint_for(tint), ..quad }, foot, z);
    }

    /// The same for a quad that has its tint from [`tint_for`](Self::tint_for) already. Its source must not be
    /// empty unless its `dest` is, which holds for any frame that keeps its shape.
    #[inline(always)]
    pub(crate) fn push_tinted(&mut self, image: &Image, quad: Quad, foot: f32, z: i16) {
        if shows_in(quad.dest, quad.rotation, self.pen.clip) {
            self.push_seen(image, quad, foot, z);
        } else {
            self.leave_unseen(foot);
        }
    }

    /// The same for a quad that is known to be seen.
    #[inline(always)]
    pub(super) fn push_seen(&mut self, image: &Image, quad: Quad, foot: f32, z: i16) {
        self.cover_the_world();
        let z = self.pen.z.saturating_add(z);
        let state = self.pen.state;
        let list = &mut *self.list;
        if z != 0 {
            list.groups.note_z();
        }
        let placed = list.images.place(image);
        append(&mut list.quads, quad.shifted(placed.shift));
        append(&mut list.tags, Tag { image: placed.slot, state, foot, z });
        if quad.rotation != 0.0 && self.list.render_scale() > 1 {
            self.scope().keep_last_on_grid();
        }
    }

    /// Whether a quad has an area, and overlaps the clip. One with a NaN in it does not.
    #[inline(always)]
    pub(crate) fn can_see(&self, quad: &Quad) -> bool {
        has_texels(quad) && shows_in(quad.dest, quad.rotation, self.pen.clip)
    }
}

#[inline(always)]
fn has_texels(quad: &Quad) -> bool {
    let [_, _, source_width, source_height] = quad.source;
    source_width != 0 && source_height != 0
}

/// `Vec::push`, but growing is marked as rare, so that a loop of sprites can keep its numbers in registers.
#[inline(always)]
fn append<T>(list: &mut Vec<T>, item: T) {
    if list.len() < list.capacity() {
        list.push(item);
    } else {
        std::hint::cold_path();
        list.push(item);
    }
}
