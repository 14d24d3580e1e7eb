//! Random bodies in random maps, judged by separating axes, which the library does not use.

use lutin_core::map::*;
use lutin_core::*;

use crate::rig::*;

const SIDE: i32 = 14;
const SEEDS: u64 = 1000;
const TICKS: u64 = 40;

/// A convex solid, from the map's corner.
struct Solid {
    surface: Surface,
    points: Vec<Vec2>,
    is_one_way: bool,
    is_slanted: bool,
}

impl Solid {
    /// How far a box is from it along the axis that parts them most; negative if they overlap.
    fn gap(&self, area: Rect) -> f32 {
        let ends = self.points.iter().cycle().skip(1);
        let normals = self.points.iter().zip(ends).map(|(a, b)| (b - a).perp().normalize());
        let least =
            |points: &[Vec2], axis: Vec2| points.iter().map(|at| at.dot(axis)).fold(f32::MAX, f32::min);
        let gap = |axis: Vec2| least(&self.points, axis) + least(&area.corners(), -axis);
        normals.chain(Vec2::AXES).map(|axis| gap(axis).max(gap(-axis))).fold(f32::MIN, f32::max)
    }
}

/// A walled room with tiles strewn in it.
struct Room {
    map: Map,
    solids: Vec<Solid>,
    corner: Vec2,
    size: Vec2,
    /// What counts as touching: a few roundings of an `f32` at the room's place.
    slack: f32,
}

impl Room {
    fn new(rng: &mut Rng, kinds: usize) -> Self {
        let cell = uvec2(rng.range(5..=33), rng.range(5..=33));
        let first = *rng.pick(&[IVec2::ZERO, ivec2(-7, -9), ivec2(300, -200), ivec2(-2000, 3000)]).unwrap();
        let (mut tiles, mut solids, density) = (Tiles::infinite(), Vec::new(), rng.range(0.03..=0.3));
        for at in IRect::new(0, 0, SIDE as u32, SIDE as u32).points() {
            let is_wall = at.min_element() == 0 || at.max_element() == SIDE - 1;
            if !is_wall && !rng.chance(density) {
                continue;
            }
            let index = if is_wall { 0 } else { rng.range(0..kinds as u32) as usize };
            let flip = Flip::all()[rng.range(0..if cell.x == cell.y { 8_u32 } else { 4 }) as usize];
            let tile = Tile::new(index as u32).with_flip(flip);
            tiles.set(first + at, Some(tile));
            let shape =
                if index < 2 { &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] } else { KINDS[index].2 };
            let place = |&[x, y]: &[f32; 2]| {
                let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
                let part = vec2(if flip.x { 1.0 - x } else { x }, if flip.y { 1.0 - y } else { y });
                (at.as_vec2() + part) * cell.as_vec2()
            };
            let (surface, points) = (Surface::Tile(first + at, tile), shape.iter().map(place).collect());
            solids.push(Solid { surface, points, is_one_way: index == 1, is_slanted: index > 2 });
        }
        let (corner, size) = (first.as_vec2() * cell.as_vec2(), cell.as_vec2() * SIDE as f32);
        let slack = 0.006 + corner.abs().max_element() * 3e-6;
        Self { map: map_of(cell, tiles), solids, corner, size, slack }
    }

    fn local(&self, body: &Body) -> Rect {
        body.bounds().moved(-self.corner)
    }

    fn is_in_solid(&self, area: Rect) -> bool {
        self.solids.iter().any(|solid| !solid.is_one_way && solid.gap(area) < -self.slack)
    }

    fn point(&self, rng: &mut Rng) -> Vec2 {
        self.corner + self.size * vec2(rng.range(0.1..=0.85), rng.range(0.1..=0.85))
    }

    /// A body in a free place.
    fn body(&self, rng: &mut Rng) -> Body {
        loop {
            let size = vec2(rng.range(1.0..=30.0), rng.range(1.0..=30.0));
            let mut area = Rect { min: self.point(rng), size };
            // Whole pixels, and boxes that just fit a gap, meet corners exactly.
            match rng.range(0..4) {
                0 => area = Rect { min: area.min.round(), size: size.round() },
                1 => area = self.map.cell_bounds(self.map.cell_at(area.min)),
                _ => {}
            }
            let local = area.moved(-self.corner);
            if self.solids.iter().all(|solid| solid.is_one_way || solid.gap(local) >= 0.0) {
                return Body::new(area);
            }
        }
    }
}

fn velocity(rng: &mut Rng) -> Vec2 {
    let top = *rng.pick(&[0.5, 4.0, 20.0, 400.0]).unwrap();
    let any = vec2(rng.range(-1.0..=1.0), rng.range(-1.0..=1.0)) * top;
    *rng.pick(&[any, any, any.round(), any.with_x(0.0), any.with_y(0.0), any.with_y(0.6)]).unwrap()
}

/// Runs `check` for every seed, and reports the first few faults.
fn for_all_seeds(check: impl Fn(&mut Rng) -> Result<(), String>) {
    let fault = |seed| check(&mut Rng::new(seed)).err().map(|fault| format!("seed {seed}: {fault}"));
    let faults: Vec<_> = (0..SEEDS).filter_map(fault).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(6)].join("\n"));
}

fn travel(body: &mut Body, solids: Solids, is_side_view: bool, tick: &Tick) -> Contacts {
    if is_side_view { body.move_through(solids, tick) } else { body.slide_through(solids, tick) }
}

fn check_moves(rng: &mut Rng, kinds: usize, is_side_view: bool) -> Result<(), String> {
    let room = Room::new(rng, kinds);
    let mut body = room.body(rng);
    for number in 1..=TICKS {
        let (from, by) = (room.local(&body), velocity(rng));
        body.velocity = by;
        let contacts = at(number, |tick| travel(&mut body, Solids::new(&room.map), is_side_view, tick));
        let to = room.local(&body);
        let require = |is_true: bool, fault: &str| match is_true {
            true => Ok(()),
            false => Err(format!(
                "{fault} on tick {number}: {from:?} by {by} to {}, cell {}, corner {}, {contacts:?}",
                to.min,
                room.map.cell_size(),
                room.corner
            )),
        };
        require(!room.is_in_solid(to), "inside a solid")?;
        require(!contacts.is_crushed, "crushed")?;
        let is_in_one_way = room.solids.iter().any(|solid| solid.is_one_way && solid.gap(to) < room.slack);
        require(is_in_one_way || !Solids::new(&room.map).overlaps(body.bounds()), "said to overlap a solid")?;
        require(Rect { min: Vec2::ZERO, size: room.size }.contains(to.center()), "out of the room")?;
        let sides = [[contacts.left, contacts.right], [contacts.top, contacts.bottom]];
        for contact in sides.iter().flatten().flatten() {
            let solid = room.solids.iter().find(|solid| solid.surface == contact.surface);
            require(solid.is_some_and(|solid| solid.gap(to).abs() <= room.slack), "not flush")?;
        }
        // A slant turns a body aside, which may then leave it within the tick; so near one, only a stop needs a contact.
        let reach = from.union(from.moved(by)).union(to).grown(Vec2::splat(1.0 + by.length() * 1.2));
        let may_turn = room.solids.iter().any(|solid| solid.is_slanted && solid.gap(reach) < 0.0);
        for axis in 0..2 {
            let short = from.min[axis] + by[axis] - to.min[axis];
            if body.velocity[axis] != by[axis] {
                let side = sides[axis][usize::from(by[axis] > 0.0)];
                require(body.velocity[axis] == 0.0 && side.is_some(), "stopped by nothing")?;
            } else if !may_turn {
                require(short.abs() <= room.slack, "neither there nor stopped")?;
            }
        }
        if !may_turn && by.x * by.y == 0.0 {
            require(!room.is_in_solid(from.union(to)), "passed through a solid")?;
        }
    }
    Ok(())
}

#[test]
fn among_boxes_a_side_view_body_arrives_or_is_flush() {
    for_all_seeds(|rng| check_moves(rng, 3, true));
}

#[test]
fn among_boxes_a_top_down_body_arrives_or_is_flush() {
    for_all_seeds(|rng| check_moves(rng, 3, false));
}

#[test]
fn among_slopes_a_side_view_body_is_stopped_only_flush() {
    for_all_seeds(|rng| check_moves(rng, 7, true));
}

#[test]
fn among_slopes_a_top_down_body_is_stopped_only_flush() {
    for_all_seeds(|rng| check_moves(rng, 7, false));
}

#[test]
fn among_platforms_a_body_is_inside_a_solid_only_when_crushed() {
    let crushes = std::cell::Cell::new(0);
    for_all_seeds(|rng| {
        let (room, is_side_view) = (Room::new(rng, 7), rng.chance(0.7));
        let mut body = room.body(rng);
        let mut platforms = [(); 3].map(|()| {
            let size = vec2(rng.range(4.0..=60.0), rng.range(4.0..=30.0));
            let route = Route::new([room.point(rng), room.point(rng)], rng.range(0.2..=5.0_f32).powi(2));
            let mut platform = Platform::new(Body::new(Rect { min: Vec2::ZERO, size })).along(route);
            platform.is_one_way = rng.chance(0.3);
            platform
        });
        for number in 1..=TICKS {
            body.velocity = if rng.chance(0.5) { velocity(rng) } else { vec2(0.0, 3.0) };
            let contacts = at(number, |tick| {
                platforms.iter_mut().for_each(|platform| platform.advance(tick));
                travel(&mut body, Solids::new(&room.map).with_platforms(&platforms), is_side_view, tick)
            });
            let area = room.local(&body);
            let is_in = |area: Rect| {
                let squeezes = |platform: &Platform| {
                    room.local(&platform.body).overlaps(area.grown(Vec2::splat(-room.slack)))
                };
                room.is_in_solid(area)
                    || platforms.iter().any(|platform| !platform.is_one_way && squeezes(platform))
            };
            if is_in(if contacts.is_crushed { area.grown(Vec2::splat(room.slack)) } else { area })
                != contacts.is_crushed
            {
                return Err(format!("on tick {number} at {area:?}: {contacts:?}"));
            }
            crushes.set(crushes.get() + u64::from(contacts.is_crushed));
        }
        Ok(())
    });
    assert!((SEEDS / 10..SEEDS * TICKS / 4).contains(&crushes.get()), "{crushes:?}");
}

#[test]
fn a_body_overlaps_a_wall_just_when_it_is_crushed_in_it() {
    let map = map("#.");
    let verdicts = (0..40).map(|step| {
        let mut body = Body::new(Rect::new(16.0 - step as f32 * 0.00025, 4.0, 8.0, 8.0));
        (body.sense(&map).is_crushed, Solids::new(&map).overlaps(body.bounds()))
    });
    let mut verdicts: Vec<_> = verdicts.collect();
    verdicts.dedup();
    assert_eq!(verdicts, [(false, false), (true, true)]);
}

#[test]
fn a_body_that_grazes_a_corner_is_not_said_to_overlap_it() {
    let mut map = map(".. .#");
    let mut rng = Rng::new(1);
    let mut grazes = 0;
    for _ in 0..20_000 {
        map.layers[0].offset = Vec2::splat(rng.range(-5000..5000) as f32);
        let wall = Rect::new(16.0, 16.0, 16.0, 16.0).moved(map.layers[0].offset);
        let size = Vec2::splat(rng.range(4.0..=12.0));
        // It ends a few thousandths of a pixel past the wall's face, and then goes down beside it.
        let velocity = vec2(1.0 + rng.range(0.0..=0.003), 5.0);
        let mut body = moving(Rect { min: wall.min - size - 1.0, size }, velocity);
        assert!(!at(1, |tick| body.slide_through(&map, tick)).is_crushed);
        assert!(!Solids::new(&map).overlaps(body.bounds()), "{:?}", body.bounds());
        grazes += u32::from(body.bounds().overlaps(wall));
    }
    assert!(grazes > 1000, "{grazes}");
}
