//! What a game draws on.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec4, Vec4Swizzles};

use super::list::{DrawList, Moment, State, Tag};
use crate::geometry::snap;
use crate::render::{Pixel, Quad};
use crate::{Blend, Camera, Color, Flip, Frame, IRect, Image, Position, Rect, Sprite, UVec2, Vec2};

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
    pub(super) list: &'a mut DrawList,
    pub(super) pen: Pen,
}

/// The settings that a scope inherits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pen {
    pub moment: Moment,
    pub zoom: f32,
    /// The zoomed world pixel at the top left of the canvas.
    pub origin: Vec2,
    pub tint: Color,
    /// The tint as a quad with none of its own takes it.
    plain: Pixel,
    pub z: i16,
    pub clip: Rect,
    state: u32,
    is_in_world: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(list: &'a mut DrawList, moment: Moment) -> Self {
        let clip = IRect::from_size(list.size());
        let state = list.state_slot(State { blend: Blend::Alpha, clip });
        let pen = Pen {
            moment,
            zoom: 1.0,
            origin: Vec2::ZERO,
            tint: Color::WHITE,
            plain: [255; 4],
            z: 0,
            clip: clip.as_rect(),
            state,
            is_in_world: false,
        };
        Self { list, pen }
    }

    /// Its size in logical pixels.
    pub fn size(&self) -> UVec2 {
        self.list.size()
    }

    /// Sets the colour behind everything. A game's is black until then.
    pub fn set_background(&mut self, color: Color) {
        self.list.background = color;
    }

    /// The same canvas, on which settings last only until the returned value is dropped.
    pub fn scope(&mut self) -> Canvas<'_> {
        Canvas { list: self.list, pen: self.pen }
    }

    /// A [`scope`](Self::scope) in which positions are in the world, as this camera sees it. A z in the world orders
    /// only the world: whatever is next drawn without a camera, such as a score, covers it all.
    pub fn through(&mut self, camera: &Camera) -> Canvas<'_> {
        if !self.pen.is_in_world && self.list.world.is_none_or(|world| world.z != self.pen.z) {
            self.list.close_world();
            self.list.world = Some(self.list.open_group(self.pen.z));
        }
        let (zoom, origin) = (camera.zoom(), camera.origin(&self.pen.moment));
        Canvas { list: self.list, pen: Pen { zoom, origin, is_in_world: true, ..self.pen } }
    }

    #[inline(always)]
    fn leave_world(&mut self) {
        if !self.pen.is_in_world && self.list.world.is_some() {
            self.list.close_world();
        }
    }

    /// Sets the z of what follows; a sprite's or a layer's own is added to it. Higher is in front.
    pub fn set_z(&mut self, z: i16) {
        self.pen.z = z;
    }

    /// Sets a colour that multiplies what follows.
    pub fn set_tint(&mut self, tint: Color) {
        (self.pen.tint, self.pen.plain) = (tint, tint.premultiplied());
    }

    /// Sets how what follows is laid over what is there.
    pub fn set_blend(&mut self, blend: Blend) {
        self.pen.state = self.list.state_slot(State { blend, ..self.list.states[self.pen.state as usize] });
    }

    /// Sets the game time, in milliseconds, at which animated tiles are shown. It is the time since tick 0 until then.
    pub fn set_time(&mut self, millis: u64) {
        self.pen.moment.millis = millis;
    }

    /// Confines what follows to an area, within any earlier one.
    pub fn clip_to(&mut self, area: Rect) {
        let state = self.list.states[self.pen.state as usize];
        let clip = self.edges(area).round_out().intersection(state.clip);
        self.pen.state = self.list.state_slot(State { clip, ..state });
        // Nothing overlaps a rectangle that starts at infinity.
        self.pen.clip =
            if clip.is_empty() { Rect { min: Vec2::INFINITY, size: Vec2::ZERO } } else { clip.as_rect() };
    }

    /// Draws what `draw` draws from the top of the screen down, by bottom edges (or pivots), so that whatever is
    /// lower stands in front. Tiles sort with sprites, each by the bottom of its cell; give the upper tiles of a tree
    /// the number property `y_sort_offset`, the pixels from there down to its root.
    pub fn y_sorted(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let start = self.list.quads.len();
        // All of it is one world, even if each sprite has a `through` of its own.
        let is_in_world = self.list.world.is_some();
        draw(&mut Canvas { list: self.list, pen: Pen { is_in_world, ..self.pen } });
        self.list.sort(start, |tag| tag.foot as i16);
    }

    /// Draws what `draw` draws as one thing: its z values order its parts, but do not lift them over what comes later.
    pub fn flattened(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.leave_world();
        let group = self.list.open_group(self.pen.z);
        draw(&mut self.scope());
        self.leave_world();
        self.list.close_group(group);
    }

    /// Draws a whole image with its top left at a point, a [`Position`] or a [`Body`](crate::Body).
    pub fn image(&mut self, image: &Image, at: impl Into<Position>) {
        let dest = self.sized(self.point(at.into()), image.bounds().as_rect());
        self.push(image, Quad::new(image.bounds(), dest), Color::WHITE, dest.max().y, 0);
    }

    /// Draws a frame with its top left at a point, a [`Position`] or a [`Body`](crate::Body).
    #[inline(always)]
    pub fn frame(&mut self, frame: &Frame, at: impl Into<Position>) {
        let at = self.point(at.into());
        let dest =
            if self.pen.zoom == 1.0 { frame.content().moved(at) } else { self.sized(at, frame.content()) };
        let quad = Quad::new(frame.source, dest);
        self.push(&frame.image, quad, Color::WHITE, at.y + frame.size().y as f32 * self.pen.zoom, 0);
    }

    /// Draws a sprite with its pivot at a point, a [`Position`] or a [`Body`](crate::Body).
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite, at: impl Into<Position>) {
        let Some(frame) = sprite.frame() else { return };
        let at = self.point(at.into());
        let crate::sprite::Placement { area: part, axle } = sprite.place(frame, frame.content());
        let mut quad = Quad { flip: sprite.total_flip(), ..Quad::new(frame.source, self.sized(at, part)) };
        if sprite.rotation != 0.0 {
            turn(&mut quad, at + axle * self.pen.zoom, sprite.rotation);
        }
        // With no pivot the axle is half way down, and with one it is at the position.
        self.push(&frame.image, quad, sprite.tint, at.y + axle.y * 2.0 * self.pen.zoom, sprite.z);
    }

    /// The canvas pixel of a position.
    #[inline]
    pub(crate) fn point(&self, at: Position) -> Vec2 {
        snap(at.shown(&self.pen.moment) * self.pen.zoom) - self.pen.origin
    }

    /// A rectangle given from the canvas pixel `at`. Its size on screen does not depend on where it is.
    #[inline]
    pub(crate) fn sized(&self, at: Vec2, part: Rect) -> Rect {
        let edges = (Vec4::from((part.min, part.max())) * self.pen.zoom + 0.5).floor();
        Rect { min: at + edges.xy(), size: edges.zw() - edges.xy() }
    }

    /// A rectangle of the world with each edge snapped, so that neighbours meet with no seam.
    #[inline]
    pub(super) fn edges(&self, area: Rect) -> Rect {
        self.sized(-self.pen.origin, area)
    }

    /// Draws a frame's pixels on a rectangle of the canvas.
    #[inline]
    pub(crate) fn stretch(&mut self, frame: &Frame, dest: Rect, flip: Flip, tint: Color, foot: f32) {
        self.push(&frame.image, Quad { flip, ..Quad::new(frame.source, dest) }, tint, foot, 0);
    }

    /// Adds a quad, unless nothing of it can be seen.
    #[inline(always)]
    pub(super) fn push(&mut self, image: &Image, mut quad: Quad, tint: Color, foot: f32, z: i16) {
        self.leave_world();
        let reach = if quad.rotation == 0.0 { quad.dest } else { Rect::around(quad.corners()) };
        // Left and top, then right and bottom negated, so that one comparison tests all four.
        let edges = |near: Vec2, far: Vec2| Vec4::from((near, -far));
        let is_seen =
            edges(reach.min, reach.max()).cmplt(edges(self.pen.clip.max(), self.pen.clip.min)).all();
        if !(is_seen & quad.dest.size.cmpgt(Vec2::ZERO).all() & (quad.source[2].min(quad.source[3]) > 0)) {
            return;
        }
        quad.tint =
            if tint == Color::WHITE { self.pen.plain } else { tint.tinted(self.pen.tint).premultiplied() };
        let z = self.pen.z.saturating_add(z);
        if z != 0 {
            self.list.is_layered = true;
        }
        let (image, shift) = self.list.images.slot(image);
        self.list.quads.push(quad.shifted(shift));
        self.list.tags.push(Tag { image, state: self.pen.state, foot, z });
    }
}

/// Turns an upright quad clockwise about a point of the canvas.
pub(super) fn turn(quad: &mut Quad, axle: Vec2, radians: f32) {
    // Quarter turns become flips: turned edges could fall on pixel centres, where rounding would tear the picture.
    let quarters = (radians / FRAC_PI_2).round();
    if (radians - quarters * FRAC_PI_2).abs() < 1e-5 {
        let mut corners = [quad.dest.min, quad.dest.max()].map(|corner| corner - axle);
        for _ in 0..quarters.rem_euclid(4.0) as u8 {
            corners = corners.map(Vec2::perp);
            quad.flip = Flip { x: !quad.flip.y, y: quad.flip.x, diagonal: !quad.flip.diagonal };
        }
        quad.dest = Rect::between(snap(axle + corners[0]), snap(axle + corners[1]));
        return;
    }
    let center = axle + Vec2::from_angle(radians).rotate(quad.dest.center() - axle);
    (quad.dest.min, quad.rotation) = (center - quad.dest.size * 0.5, radians);
}
