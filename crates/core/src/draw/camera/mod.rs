//! Which part of the world is on screen.

mod chase;
mod fine;
mod framing;
mod lock;
mod shake;
mod slide;
mod zoom;

pub use chase::Chase;
pub(crate) use fine::Followed;
pub use framing::Framing;

use serde::Deserialize;

use self::lock::{Before, Lock};
use self::shake::{Shake, Shakes};
use self::slide::Slide;
use self::zoom::{EarlierZoom, read_zoom};
use crate::base::stored::serialize_fields;
use crate::base::{Body, IRect, Moment, Position, Rect, Tick, UVec2, Vec2, finite_or_zero, snap, vec2};

/// Ticks in which the look-ahead swings from one side to the other.
const SWING_TICKS: f32 = 30.0;

/// Which part of the world is on screen.
///
/// Move it in `update`: [`follow`](Self::follow) a body, [`scroll`](Self::scroll), [`zoom_to`](Self::zoom_to), or cut
/// with [`teleport`](Self::teleport). Then draw through it with [`Canvas::through`](crate::Canvas::through). Its fields
/// tune how it follows, and may change at any time.
///
/// The view's position is always finite. If it is sent to NaN, or to an infinity that no bounds stop, it stays where it
/// is on that axis.
///
/// ```
/// # use lutin_core::*;
/// # let input = Input::default();
/// # let tick = &Tick::new(1, 60, &input);
/// let mut camera = Camera::new(uvec2(320, 180));
/// camera.set_bounds(Rect::new(0.0, 0.0, 2000.0, 180.0));
/// camera.follow(&Body::new(Rect::new(990.0, 20.0, 20.0, 20.0)), tick);
/// assert_eq!(camera.view().min, vec2(840.0, 0.0));
/// assert_eq!(camera.to_world(vec2(160.0, 30.0)), vec2(1000.0, 30.0));
/// ```
#[derive(Clone, Debug, Deserialize)]
pub struct Camera {
    /// The camera stands still while the target's centre is in this part of the view, edges included. It is in canvas
    /// pixels. With `None` the camera keeps the target in the middle.
    pub dead_zone: Option<Rect>,
    /// How it follows sideways.
    pub chase_x: Chase,
    /// How it follows up and down.
    pub chase_y: Chase,
    /// The target never comes closer than this to the view's edges, however slow the chase. It is in canvas pixels: x
    /// from the sides, and y from the top and bottom.
    pub leash: Vec2,
    /// How far ahead of a moving target it looks, in pixels of the world on each axis; up to a quarter of the view feels
    /// right. It swings over in about half a second, and stays when the target stops.
    pub look_ahead: Vec2,
    /// How far ahead it is looking, in pixels of the world.
    lead: Vec2,
    /// These are not in a save. They name ticks of this run, and would shake again when another run came to those ticks.
    #[serde(default)]
    shakes: Shakes,
    /// The world point at the view's top left.
    position: Position,
    /// For x and for y.
    locks: [Option<Lock>; 2],
    followed: Option<Followed>,
    /// The view's size in pixels of the canvas.
    size: Vec2,
    viewport: Option<IRect>,
    #[serde(deserialize_with = "read_zoom")]
    zoom: f32,
    #[serde(default)]
    earlier_zoom: Option<EarlierZoom>,
    bounds: Option<Rect>,
    /// The way into the bounds, while the view may still be outside them.
    slide: Option<Slide>,
}

serialize_fields!(Camera {
    dead_zone, chase_x, chase_y, leash, look_ahead, lead, position, locks, followed, size, viewport, zoom, bounds, slide
} of_the_moment { shakes, earlier_zoom });

/// Where the view's top left may be, in pixels of the world.
struct Range {
    low: Vec2,
    high: Vec2,
}

impl Camera {
    /// A camera at (0, 0) for a canvas of this size.
    pub fn new(canvas: UVec2) -> Self {
        Self {
            dead_zone: None,
            chase_x: Chase::Instant,
            chase_y: Chase::Instant,
            leash: Vec2::ZERO,
            look_ahead: Vec2::ZERO,
            lead: Vec2::ZERO,
            shakes: Shakes::default(),
            position: Position::default(),
            locks: [None; 2],
            followed: None,
            size: canvas.as_vec2(),
            viewport: None,
            zoom: 1.0,
            earlier_zoom: None,
            bounds: None,
            slide: None,
        }
    }

    /// A camera at (0, 0) for a part of the canvas: see [`set_viewport`](Self::set_viewport).
    pub fn in_viewport(area: IRect) -> Self {
        Self { viewport: Some(area), ..Self::new(area.size) }
    }

    /// Shows its view in this part of the canvas alone, for a split screen or a minimap. The middle of the view stays
    /// where it is. Its bounds, dead zone and parallax then go by that part, and
    /// [`to_world`](Self::to_world) and [`to_canvas`](Self::to_canvas) allow for where the part is.
    pub fn set_viewport(&mut self, area: IRect) {
        self.viewport = Some(area);
        if area.size.as_vec2() != self.size {
            let center = self.view().center();
            self.size = area.size.as_vec2();
            self.center_on(center);
        }
    }

    /// The part of the canvas that it draws in, or `None` if it uses the whole canvas.
    pub fn viewport(&self) -> Option<IRect> {
        self.viewport
    }

    /// The part of the world that is in view.
    pub fn view(&self) -> Rect {
        Rect { min: self.position.get(), size: self.size / self.zoom }
    }

    /// Keeps the view inside an area from now on, or `None` to set it free. An area smaller than the view is centred.
    /// Its size may be infinite. An axis on which it starts at an infinity, or holds NaN, is left free.
    pub fn set_bounds(&mut self, bounds: impl Into<Option<Rect>>) {
        self.bounds = bounds.into();
        self.slide = None;
        let inside = self.nearest_allowed(self.position.get());
        if inside != self.position.get() {
            self.teleport(inside);
        }
    }

    /// Cuts, with no glide, to have this world point at the top left.
    pub fn teleport(&mut self, top_left: Vec2) {
        self.locks = [None; 2];
        self.slide = None;
        self.earlier_zoom = None;
        self.position.teleport(self.nearest_allowed(top_left));
    }

    /// Cuts, with no glide, to have this world point in the middle.
    pub fn center_on(&mut self, point: Vec2) {
        self.teleport(point - self.view().size * 0.5);
    }

    /// Cuts, with no glide, to have a target in the middle of the dead zone: at the start, or after a respawn.
    pub fn cut_to(&mut self, target: &Body) {
        self.lead = Vec2::ZERO;
        self.teleport(target.bounds().center() - self.zone().center());
    }

    /// Scrolls by some pixels of the world.
    pub fn scroll(&mut self, by: Vec2, tick: &Tick) {
        self.locks = [None; 2];
        self.slide = None;
        self.position.move_to(self.nearest_allowed(self.position.get() + by), tick);
    }

    /// How far the target's centre is outside the dead zone, in pixels of the world; right and down are positive.
    pub fn outside(&self, target: &Body) -> Vec2 {
        let center = target.bounds().center() + self.lead - self.position.get();
        let zone = self.zone();
        let nearest_inside = center.min(zone.max()).max(zone.min);
        center - nearest_inside
    }

    /// Follows a target for one tick. The camera chases it, keeps it within the [`leash`](Self::leash), and then stays
    /// inside the bounds. Call this after the target has moved. A new camera keeps its target exactly in the middle.
    pub fn follow(&mut self, target: &Body, tick: &Tick) {
        let before =
            Before { position: self.position.get(), origin: self.origin(&Moment::STILL), lead: self.lead };

        self.followed =
            Some(Followed { position: target.position, size: target.size, on_canvas: Vec2::ZERO });
        self.swing_lead(target, tick);
        let chased = self.chased(target);
        let leashed = self.leashed(chased, target);
        let goal = self.nearest_allowed(leashed);
        if let Some(on_the_way) = self.slide_towards(goal) {
            return self.position.move_to(on_the_way, tick);
        }
        self.position.move_to(goal, tick);

        for axis in 0..2 {
            let is_leashed = leashed[axis] != chased[axis];
            self.locks[axis] = self.choose_lock(axis, is_leashed, &before, target, tick);
        }
    }

    /// Shakes the picture by up to this many canvas pixels, and dies away over some ticks. Usual values are 3 to 10
    /// pixels over 10 to 30 ticks. It never shows what is outside the bounds, and changes nothing but the picture. NaN
    /// or infinite pixels do nothing.
    ///
    /// When shakes overlap, the one that is stronger on each tick moves the picture. A shake keeps the game's own
    /// rate, so it goes on during hit-stop.
    pub fn shake(&mut self, pixels: f32, ticks: u32, tick: &Tick) {
        if pixels.is_finite() {
            self.shakes.add(Shake { start: tick.real_number(), ticks, strength: pixels });
        }
    }

    /// Ends every shake at once.
    pub fn stop_shaking(&mut self) {
        self.shakes = Shakes::default();
    }

    /// The world point under a point of the canvas, such as the mouse.
    pub fn to_world(&self, on_canvas: Vec2) -> Vec2 {
        (on_canvas - self.corner() + self.origin(&Moment::STILL)) / self.zoom
    }

    /// Where a world point is on the canvas.
    pub fn to_canvas(&self, in_world: Vec2) -> Vec2 {
        in_world * self.zoom - (self.origin(&Moment::STILL) - self.corner())
    }

    /// The pixel of the canvas at the view's top left.
    fn corner(&self) -> Vec2 {
        self.viewport.map_or(Vec2::ZERO, |area| area.min.as_vec2())
    }

    /// The view's top left in whole zoomed pixels. Drawing subtracts it from every snapped position.
    pub(crate) fn origin(&self, moment: &Moment) -> Vec2 {
        let zoom = self.shown_zoom(moment);
        let mut origin = snap(self.position.shown(moment) * zoom);
        for axis in 0..2 {
            let Some(lock) = self.shown_lock(axis, moment) else { continue };
            let locked = lock.origin(axis, zoom, moment);
            // A target at NaN or infinity has no pixel to give.
            if locked.is_finite() {
                origin[axis] = locked;
            }
        }
        if let Some(offset) = self.shakes.offset(moment.real_tick) {
            origin += offset;
        }
        if self.slide.is_some() {
            return origin;
        }
        let range = self.range(zoom);
        origin.min(snap(range.high * zoom)).max(snap(range.low * zoom))
    }

    /// Swings the look-ahead towards where the target is heading.
    fn swing_lead(&mut self, target: &Body, tick: &Tick) {
        let moved = target.position.get() - target.position.before(tick.number());
        let is_moving = moved.abs().cmpgt(Vec2::ZERO);
        let heading = Vec2::select(is_moving, moved.signum(), Vec2::ZERO);
        let look_ahead = finite_or_zero(self.look_ahead);
        // From one side to the other is twice the look-ahead.
        let swing = look_ahead / SWING_TICKS * heading * 2.0;
        let reach = look_ahead.abs();
        self.lead = (self.lead + swing).min(reach).max(-reach);
    }

    /// Where one tick of the chase takes the view's top left.
    fn chased(&self, target: &Body) -> Vec2 {
        let outside = finite_or_zero(self.outside(target));
        self.position.get() + vec2(self.chase_x.travel(outside.x), self.chase_y.travel(outside.y))
    }

    /// The nearest top left from which the target keeps the leash's distance from the view's edges.
    fn leashed(&self, top_left: Vec2, target: &Body) -> Vec2 {
        let margin = self.leash / self.zoom;
        let low = target.bounds().max() + margin - self.view().size;
        let high = target.bounds().min - margin;
        // A target too large for the leash is left to the chase.
        let fits = low.cmple(high);
        Vec2::select(fits, top_left.max(low).min(high), top_left)
    }

    /// The dead zone in pixels of the world, from the view's top left.
    fn zone(&self) -> Rect {
        let middle = Rect { min: self.size * 0.5, size: Vec2::ZERO };
        let zone = self.dead_zone.unwrap_or(middle);
        Rect { min: zone.min / self.zoom, size: zone.size / self.zoom }
    }

    /// What the bounds allow at a zoom. A free axis runs from `f32::MIN` to `f32::MAX`.
    fn range(&self, zoom: f32) -> Range {
        let Some(bounds) = self.bounds else {
            return Range { low: Vec2::MIN, high: Vec2::MAX };
        };
        let spare = bounds.size - self.size / zoom;
        // With no room to spare, both ends are where the bounds are centred in the view.
        let low = bounds.min + spare.min(Vec2::ZERO) * 0.5;
        let high = low + spare.max(Vec2::ZERO);
        let is_bounded = low.is_finite_mask() & !spare.is_nan_mask();
        Range {
            low: Vec2::select(is_bounded, low, Vec2::MIN),
            high: Vec2::select(is_bounded, high, Vec2::MAX),
        }
    }

    /// The top left inside the bounds that is nearest to this one. Every move of the view goes through here.
    fn nearest_allowed(&self, top_left: Vec2) -> Vec2 {
        let range = self.range(self.zoom);
        let clamp = |point: Vec2| point.min(range.high).max(range.low);
        let clamped = clamp(top_left);
        // An infinity on a free axis clamps to the end of `f32`, from where no chase would come back.
        let is_a_place = !top_left.is_nan_mask() & clamped.abs().cmplt(Vec2::MAX);
        Vec2::select(is_a_place, clamped, clamp(self.position.get()))
    }
}
