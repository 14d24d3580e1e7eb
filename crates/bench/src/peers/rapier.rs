//! rapier2d's character controller, with queries alone: its world is stepped once, to build the tree.

use lutin::{IVec2, Map, Rect, Vec2};
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};

use crate::Result;
use crate::level::{BLOCK, JUMPINESS, SLOPE, WALKER_SIZE, Walker, Walkers};
use crate::link::Link;

/// Pixels to one of rapier's units, which its tolerances take for metres.
const UNIT: f32 = 16.0;

fn vector(pixels: Vec2) -> Vector {
    Vector::new(pixels.x / UNIT, pixels.y / UNIT)
}

/// One box for each run of blocks in a row.
fn world_of(level: &Map) -> PhysicsWorld {
    let mut world = PhysicsWorld::new();
    let mut boxes: Vec<Rect> = level.objects().iter().map(|object| object.bounds()).collect();
    for cell in level.cells().points() {
        let bounds = level.cell_bounds(cell);
        match (level.tile("solid", cell), boxes.last_mut()) {
            (Some(BLOCK), Some(run)) if level.tile("solid", cell - IVec2::X) == Some(BLOCK) => {
                run.size.x += bounds.size.x
            }
            (Some(BLOCK), _) => boxes.push(bounds),
            (Some(tile), _) if tile.index() == SLOPE.index() => {
                let [top_left, top_right, bottom_right, bottom_left] = bounds.corners().map(vector);
                let peak = if tile.flip().x { top_left } else { top_right };
                world.insert_collider(ColliderBuilder::triangle(peak, bottom_right, bottom_left), None);
            }
            _ => {}
        }
    }
    for area in boxes {
        let half = vector(area.size / 2.0);
        world.insert_collider(
            ColliderBuilder::cuboid(half.x, half.y).translation(vector(area.center())),
            None,
        );
    }
    world.step();
    world
}

/// The walkers start as lutin's do, and jump on the same ticks.
pub fn walk(mut link: Link, level: &Map, count: usize) -> Result {
    let world = world_of(level);
    let queries = world.query_pipeline();
    let shape = Cuboid::new(vector(WALKER_SIZE / 2.0));
    let controller = KinematicCharacterController {
        up: -Vector::Y,
        offset: CharacterLength::Absolute(0.01),
        max_slope_climb_angle: 50_f32.to_radians(),
        min_slope_slide_angle: 50_f32.to_radians(),
        snap_to_ground: Some(CharacterLength::Absolute(5.0 / UNIT)),
        ..Default::default()
    };
    let Walkers { mut walkers, mut rng, mut tally } = Walkers::new(count, level.into());
    let mut grounded = vec![true; count];
    for walker in &mut walkers {
        // The controller wants its offset clear at the start.
        walker.body.position.teleport(walker.body.position.get() - Vec2::Y * 0.02 * UNIT);
    }
    while link.next_frame()? {
        for (Walker { body, legs, heading }, is_grounded) in walkers.iter_mut().zip(&mut grounded) {
            body.fall(legs.gravity, legs.top_fall_speed);
            if rng.chance(JUMPINESS) && *is_grounded {
                body.velocity.y = -legs.jump_speed;
            }
            let wish = vector(body.velocity.with_x(*heading * legs.run_speed));
            let pose = Pose::from_translation(vector(body.bounds().center()));
            let movement = controller.move_shape(1.0 / 60.0, &queries, &shape, &pose, wish, |collision| {
                let normal = collision.hit.normal1;
                if normal.x.abs() > 0.9 {
                    *heading = normal.x.signum();
                } else if normal.y > 0.9 {
                    body.velocity.y = 0.0;
                }
            });
            let moved = Vec2::new(movement.translation.x, movement.translation.y) * UNIT;
            body.position.teleport(body.position.get() + moved);
            *is_grounded = movement.grounded && body.velocity.y >= 0.0;
            if *is_grounded {
                body.velocity.y = 0.0;
            }
            tally.run += moved.x.abs();
            tally.ticks_on_ground += f32::from(*is_grounded);
        }
        link.offer(|| Ok(tally.bytes()))?;
    }
    Ok(())
}
