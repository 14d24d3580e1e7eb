//! Frames of turned sprites, labels, lines and shapes. `love/scenes` has the same in Lua, with the same numbers.

use std::f32::consts::TAU;

use lutin::prelude::*;

use crate::ours::RATE;
use crate::work::{Crowd, Form, KEY, Look as Opacity, Order, SIDE};

pub const VIEW: UVec2 = uvec2(1280, 720);
/// Radians a tick.
const TURN_SPEED: f32 = 0.05;

/// What each actor is drawn as.
#[derive(Clone, Copy)]
pub enum Kind {
    Turned,
    Labels,
    Lines,
    Circles,
    Rings,
    Polygons,
}

/// What sets an actor apart from the others.
#[derive(Clone, Copy)]
pub struct Traits {
    /// From 0 for the smallest to 1 for the largest.
    pub size: f32,
    /// Its angle at tick 0, in radians.
    pub phase: f32,
    pub color: Color,
}

impl Traits {
    /// Those of each actor in turn.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut rng = Rng::new(3);
        std::iter::repeat_with(move || Self {
            size: rng.range(0.0..1.0),
            phase: rng.range(0.0..TAU),
            color: Color::rgb(rng.range(64..=255), rng.range(64..=255), rng.range(64..=255)),
        })
    }
}

/// The actors of all these frames.
pub fn crowd(count: usize) -> Crowd {
    Crowd::new(count, Opacity::Keyed, Order::Mixed, Form { view: VIEW, ..Form::PLAIN })
}

pub struct Everyday {
    kind: Kind,
    actors: Vec<Actor>,
    sheets: Vec<Sheet>,
    style: TextStyle,
    ticks: usize,
}

struct Actor {
    body: Body,
    image: u8,
    traits: Traits,
    /// From one end of its line to the other, in pixels.
    reach: Vec2,
}

impl Everyday {
    pub fn new(kind: Kind, count: usize) -> Result<Self, Error> {
        let crowd = crowd(count);
        let actors = crowd.actors.iter().zip(Traits::all()).map(|(actor, traits)| {
            let mut body = Body::new(Rect { min: actor.at, size: Vec2::splat(SIDE as f32) });
            body.velocity = actor.velocity;
            let reach = (Vec2::from_angle(traits.phase) * (20.0 + 100.0 * traits.size)).round();
            Actor { body, image: actor.image, traits, reach }
        });
        let cut = |image: Image| Sheet::from_grid(&image.keyed(KEY), Grid::new(SIDE, SIDE));
        let sheets = crowd.images().into_iter().map(cut).collect::<Result<_, _>>()?;
        Ok(Self { kind, actors: actors.collect(), sheets, style: TextStyle::new(), ticks: 0 })
    }

    /// In radians.
    fn angle(&self, traits: &Traits) -> f32 {
        traits.phase + self.ticks as f32 * TURN_SPEED
    }

    fn draw_turned(&self, canvas: &mut Canvas) {
        for Actor { body, image, traits, .. } in &self.actors {
            let look =
                Look::CENTERED.turned(self.angle(traits)).scaled(0.5 + traits.size).tinted(traits.color);
            canvas.frame_with(&self.sheets[usize::from(*image)].frames()[0], body, look);
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas) {
        for (number, actor) in (1..).zip(&self.actors) {
            canvas.text(&format!("Score {}", (number * 37 + self.ticks) % 10_000), &actor.body, &self.style);
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        for Actor { body, traits, reach, .. } in &self.actors {
            canvas.line(body, body.position.offset(*reach), 2.0, traits.color);
        }
    }

    fn draw_circles(&self, canvas: &mut Canvas) {
        for Actor { body, traits, .. } in &self.actors {
            canvas.circle(body, 10.0 + 20.0 * traits.size + 6.0 * self.angle(traits).sin(), traits.color);
        }
    }

    fn draw_rings(&self, canvas: &mut Canvas) {
        for Actor { body, traits, .. } in &self.actors {
            let radius = 80.0 + 120.0 * traits.size + 20.0 * self.angle(traits).sin();
            canvas.circle(body, radius, Paint::outline(traits.color, 3.0));
        }
    }

    fn draw_polygons(&self, canvas: &mut Canvas) {
        let hexagon: [Vec2; 6] = std::array::from_fn(|corner| Vec2::from_angle(corner as f32 * TAU / 6.0));
        for Actor { body, traits, .. } in &self.actors {
            let arm = Vec2::from_angle(self.angle(traits)) * (15.0 + 25.0 * traits.size);
            canvas.polygon(&hexagon.map(|corner| arm.rotate(corner)), body, traits.color);
        }
    }
}

impl Game for Everyday {
    fn update(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        let walls = IRect::from_size(VIEW).as_rect();
        for Actor { body, .. } in &mut self.actors {
            body.advance(tick);
            body.bounce(walls);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.kind {
            Kind::Turned => self.draw_turned(canvas),
            Kind::Labels => self.draw_labels(canvas),
            Kind::Lines => self.draw_lines(canvas),
            Kind::Circles => self.draw_circles(canvas),
            Kind::Rings => self.draw_rings(canvas),
            Kind::Polygons => self.draw_polygons(canvas),
        }
    }

    fn stage(&self) -> Stage {
        Stage::new(VIEW.x, VIEW.y, RATE)
    }
}
