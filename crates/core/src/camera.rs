//! Which part of the world is on screen. Move the camera in `update`, then draw through it with
//! [`Canvas::through`](crate::Canvas::through).

use crate::geometry::snap;
use crate::render::Moment;
use crate::{Body, Position, Rect, Rng, Tick, UVec2, Vec2, vec2};

/// Ticks in which the look-ahead swings from one side to the other.
const SWING_TICKS: f32 = 30.0;

/// How a camera closes on a target that has left its dead zone, on one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Chase {
    /// At once.
    #[default]
    Instant,
    /// By exactly this many pixels a tick; a faster target outruns it.
    Step(f32),
    /// By at most this many pixels a tick, never further than the target is outside.
    UpTo(f32),
    /// By this part of the way each tick: 0.05 drifts and 0.3 is brisk.
    Ease(f32),
}

impl Chase {
    fn travel(self, outside: f32) -> f32 {
        match self {
            Self::Instant => outside,
            // The last twentieth of a pixel goes at once, so that it comes to rest.
            Self::Ease(part) => {
                (outside.abs() * part.min(1.0)).max(outside.abs().min(0.05)).copysign(outside)
            }
            Self::Step(_) if outside == 0.0 => 0.0,
            Self::Step(pixels) => pixels.copysign(outside),
            Self::UpTo(pixels) => outside.abs().min(pixels).copysign(outside),
        }
    }
}

/// How the view moves with a target on one axis. Snapping the two to pixels apart would jitter.
#[derive(Clone, Copy, Debug)]
enum Lock {
    /// The target, and the camera's offset from it.
    Offset(Position, Position),
    /// The view ends the tick at `origin`, and moves only when the target does, by `ratio` pixels for each of its own.
    Paced { target: Position, origin: f32, ratio: f32 },
}

/// A view of the world.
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
#[derive(Clone, Debug)]
pub struct Camera {
    /// The part of the view, in canvas pixels, in which the target's centre moves freely; its edge is inside. `None`
    /// is the middle of the view.
    pub dead_zone: Option<Rect>,
    /// How it follows sideways.
    pub chase_x: Chase,
    /// How it follows up and down.
    pub chase_y: Chase,
    /// Canvas pixels that the target always keeps from the sides, and from the top and bottom, however slow the chase.
    pub leash: Vec2,
    /// How far ahead of a moving target it looks, in pixels of the world on each axis; up to a quarter of the view feels
    /// right. It swings over in about half a second, and stays when the target stops.
    pub look_ahead: Vec2,
    /// How far ahead it looks now.
    lead: Vec2,
    /// The tick of the last shake, its length in ticks and its strength in pixels.
    shake: (u64, u32, f32),
    /// The world point at the view's top left.
    position: Position,
    locks: [Option<Lock>; 2],
    size: Vec2,
    zoom: f32,
    bounds: Option<Rect>,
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
            shake: (0, 0, 0.0),
            position: Position::default(),
            locks: [None; 2],
            size: canvas.as_vec2(),
            zoom: 1.0,
            bounds: None,
        }
    }

    /// The part of the world that is in view.
    pub fn view(&self) -> Rect {
        Rect { min: self.position.get(), size: self.size / self.zoom }
    }

    /// Keeps the view inside an area from now on, or `None` to set it free. An area smaller than the view is centred.
    pub fn set_bounds(&mut self, bounds: impl Into<Option<Rect>>) {
        self.bounds = bounds.into();
        let inside = self.clamped(self.position.get());
        if inside != self.position.get() {
            self.teleport(inside);
        }
    }

    /// Canvas pixels for each pixel of the world.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Zooms about the middle of the view, from 1/256 to 256. Whole numbers look the same on every renderer.
    pub fn set_zoom(&mut self, zoom: f32) {
        let zoom = if zoom.is_nan() { 1.0 } else { zoom.clamp(1.0 / 256.0, 256.0) };
        if zoom != self.zoom {
            let center = self.view().center();
            self.zoom = zoom;
            self.center_on(center);
        }
    }

    /// Cuts, with no glide, to have this world point at the top left.
    pub fn teleport(&mut self, top_left: Vec2) {
        self.locks = [None; 2];
        self.position.teleport(self.clamped(top_left));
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
        self.position.move_to(self.clamped(self.position.get() + by), tick);
    }

    /// How far the target's centre is outside the dead zone, in pixels of the world; right and down are positive.
    pub fn outside(&self, target: &Body) -> Vec2 {
        let (center, zone) = (target.bounds().center() + self.lead - self.position.get(), self.zone());
        center - center.min(zone.max()).max(zone.min)
    }

    /// Follows a target for one tick: the chase, then the leash, then the bounds. Call it after the target has moved.
    /// A new camera is locked on its target.
    pub fn follow(&mut self, target: &Body, tick: &Tick) {
        let (old_lead, moved) = (self.lead, target.position.get() - target.position.before(tick.number()));
        let swing =
            self.look_ahead / SWING_TICKS * Vec2::select(moved.cmpeq(Vec2::ZERO), Vec2::ZERO, moved.signum());
        self.lead = (self.lead + swing * 2.0).min(self.look_ahead.abs()).max(-self.look_ahead.abs());
        let old_origin = self.origin(&Moment::STILL);
        let (outside, bounds) = (self.outside(target), target.bounds());
        let (from, leash) = (self.position.get(), self.leash / self.zoom);
        let chased = from + vec2(self.chase_x.travel(outside.x), self.chase_y.travel(outside.y));
        let (low, high) = (bounds.max() + leash - self.view().size, bounds.min - leash);
        // A target too large for the leash is left to the chase.
        let leashed = Vec2::select(low.cmple(high), chased.max(low).min(high), chased);
        self.position.move_to(self.clamped(leashed), tick);

        let (centered, gap) =
            (target.size * 0.5 - self.zone().min, self.position.get() - target.position.get());
        let offset = |before: Vec2, now: Vec2| {
            let mut offset = Position::new(before);
            offset.move_to(now, tick);
            Lock::Offset(target.position, offset)
        };
        let pixel = |point: Vec2| snap(point * self.zoom);
        let stride = pixel(target.position.get()) - pixel(target.position.before(tick.number()));
        // Within a pixel of its true place, the view goes no further than the target did, and not backwards.
        // Round speeds leave it on half pixels, which the nudge rounds the same way every time.
        let ideal = snap(self.position.get() * self.zoom - moved.signum() / 64.0);
        let abreast = old_origin + stride;
        let paced =
            ideal.min(old_origin.max(abreast)).max(old_origin.min(abreast)).min(ideal + 1.0).max(ideal - 1.0);
        self.locks = [(0, self.chase_x), (1, self.chase_y)].map(|(axis, chase)| {
            let is_locked = chase == Chase::Instant && self.zone().size[axis] == 0.0;
            let keeps_pace = (self.position.get() - from - moved)[axis].abs() < moved[axis].abs() * 0.1;
            let pace = (self.position.get() - from)[axis] / moved[axis];
            match is_locked && leashed[axis] == chased[axis] {
                true => Some(offset(centered + old_lead, centered + self.lead)),
                false if matches!(chase, Chase::Ease(_)) && pace > 0.0 && pace < 1.1 => Some(Lock::Paced {
                    target: target.position,
                    origin: paced[axis],
                    ratio: if stride[axis] == 0.0 { 0.0 } else { (paced - old_origin)[axis] / stride[axis] },
                }),
                false => keeps_pace.then(|| offset(from - target.position.before(tick.number()), gap)),
            }
        });
    }

    /// Shakes the picture by up to this many canvas pixels, dying away over some ticks; 3 to 10 over 10 to 30 is usual.
    /// It never shows what is outside the bounds, and changes nothing but the picture.
    pub fn shake(&mut self, pixels: f32, ticks: u32, tick: &Tick) {
        self.shake = (tick.number(), ticks, pixels);
    }

    /// The world point under a point of the canvas, such as the mouse.
    pub fn to_world(&self, on_canvas: Vec2) -> Vec2 {
        (on_canvas + self.origin(&Moment::STILL)) / self.zoom
    }

    /// Where a world point is on the canvas.
    pub fn to_canvas(&self, in_world: Vec2) -> Vec2 {
        in_world * self.zoom - self.origin(&Moment::STILL)
    }

    /// The view's top left in whole zoomed pixels: what is taken from every snapped position.
    pub(crate) fn origin(&self, moment: &Moment) -> Vec2 {
        let mut origin = snap(self.position.shown(moment) * self.zoom);
        for (axis, lock) in self.locks.iter().enumerate() {
            let pixel = |point: Vec2| snap(point * self.zoom)[axis];
            origin[axis] = match *lock {
                Some(Lock::Offset(target, offset)) => {
                    pixel(target.shown(moment)) + pixel(offset.shown(moment))
                }
                Some(Lock::Paced { target, origin, ratio }) => {
                    origin - ((pixel(target.get()) - pixel(target.shown(moment))) * ratio).round()
                }
                None => origin[axis],
            };
        }
        let ((start, ticks, pixels), (low, high)) = (self.shake, self.range());
        if let Some(gone) = moment.tick.checked_sub(start).filter(|&gone| gone < ticks.into()) {
            origin += snap(Rng::new(moment.tick).direction() * pixels * (1.0 - gone as f32 / ticks as f32));
        }
        origin.min(snap(high * self.zoom)).max(snap(low * self.zoom))
    }

    /// The dead zone in pixels of the world, from the view's top left.
    fn zone(&self) -> Rect {
        let zone = self.dead_zone.unwrap_or(Rect { min: self.size * 0.5, size: Vec2::ZERO });
        Rect { min: zone.min / self.zoom, size: zone.size / self.zoom }
    }

    /// The lowest and highest positions that the bounds allow.
    fn range(&self) -> (Vec2, Vec2) {
        self.bounds.map_or((Vec2::MIN, Vec2::MAX), |bounds| {
            let spare = bounds.size - self.view().size;
            let low = bounds.min + spare.min(Vec2::ZERO) * 0.5;
            (low, low + spare.max(Vec2::ZERO))
        })
    }

    fn clamped(&self, position: Vec2) -> Vec2 {
        let (low, high) = self.range();
        position.min(high).max(low)
    }
}
