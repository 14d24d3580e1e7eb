//! Thousands of agents that chase goals and keep apart, and the hit tests of the weapons that stop them.
//!
//! | task | type |
//! |---|---|
//! | find the way to the nearest of some goals, from anywhere | [`FlowField`] |
//! | move bodies without letting them pile up | [`Crowd`] |
//! | know at once whether one cell can be reached from another | [`Regions`] |
//! | test one shape against another | [`Circle`], [`Segment`] and [`Rect::hits`](crate::Rect::hits) |
//! | test one shape against many boxes | [`Overlaps`](crate::Overlaps) |
//!
//! A whole tick of a chase:
//!
//! ```
//! # use lutin_core::{*, crowd::*};
//! # let input = Input::default();
//! # let tick = &Tick::new(1, 60, &input);
//! # let map = Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16));
//! # let (mut field, mut crowd, hero) = (FlowField::new(), Crowd::new(), vec2(100.0, 40.0));
//! # struct Enemy { body: Body, speed: f32 }
//! # let mut enemies = vec![Enemy { body: Body::new(Rect::new(36.0, 36.0, 8.0, 8.0)), speed: 2.0 }];
//! field.update(&map, [hero]);
//! for enemy in &mut enemies {
//!     enemy.body.velocity = field.direction(enemy.body.bounds().center()) * enemy.speed;
//! }
//! crowd.slide_through(enemies.iter_mut().map(|enemy| &mut enemy.body), &map, tick);
//! # assert_eq!(enemies[0].body.position.get(), vec2(38.0, 36.0));
//! ```

mod field;
mod ground;
mod neighbours;
mod pushing;
mod regions;

pub use self::field::FlowField;
pub use self::pushing::{Crowd, Member};
pub use self::regions::Regions;
pub use crate::collision::{Circle, Hitbox, Segment};

use glam::Vec4;

/// The processor's own square root is exact, and one instruction for all four.
#[inline(always)]
fn square_roots(values: Vec4) -> Vec4 {
    Vec4::new(values.x.sqrt(), values.y.sqrt(), values.z.sqrt(), values.w.sqrt())
}
