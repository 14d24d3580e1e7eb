//! The saved forms of what an action game holds. The samples stand for players' saves, and may not change.

use lutin_core::crowd::{Circle, Crowd, FlowField, Hitbox, Regions, Segment};
use lutin_core::effects::BirthArea;
use lutin_core::input::TouchStick;
use lutin_core::map::Tiles;
use lutin_core::script::{Script, Task};
use lutin_core::window::{Cursor, CursorMode};
use lutin_core::*;
use serde::{Deserialize, Serialize};

use crate::rig::at;

const SAVED: &str = include_str!("saved-action.json");
const SAVED_CHASE: &str = include_str!("saved-chase.json");

#[derive(Clone, Serialize, Deserialize)]
struct Held {
    pace: Pace,
    script: Script<char>,
    sparks: Emitter,
    look: Look,
    framing: Framing,
    stick: TouchStick,
    cursor: (Cursor, CursorMode),
}

impl Held {
    fn in_the_middle_of_play() -> Self {
        let volley = Script::new().repeat(3, Script::of('a').wait(2));
        let choice = Script::new().branch('b', [Script::new().effect('c').wait(9)]);
        let race = Script::new().race([volley, Script::new().together([choice])]);
        let mut held = Self {
            pace: Pace::new(),
            script: Script::new().forever(race),
            sparks: Emitter::new(&Sheet::new([Image::filled(1, 1, Color::WHITE)]), 7),
            look: Look::STANDING.turned(0.5).scaled(2.0).mirrored(true).flashed(Color::WHITE),
            framing: Framing::margin(20.0).zoom(0.25, 2.0),
            stick: TouchStick::RIGHT.with_radius(24.0).floating_in(Rect::new(160.0, 0.0, 160.0, 180.0)),
            cursor: (Cursor::Crosshair, CursorMode::Confined),
        };
        held.sparks.area = BirthArea::Ring(3.0);
        held.sparks.emit(vec2(10.0, 20.0), 1);
        held.pace.slow_motion(0.75, 30);
        (1..=5).for_each(|number| held.update(number));
        held.pace.hit_stop(2);
        held
    }

    fn update(&mut self, number: u64) {
        at(number, |tick| {
            self.pace.run(tick, |tick| {
                self.script.advance(tick, |_, _, _| Task::Chose(0));
                self.sparks.advance(tick);
            });
        });
    }

    /// Without the emitter's sheet, which the sample's form does not have.
    fn saved(&self) -> String {
        let sheet = format!(r#""sheet":{},"#, serde_json::to_string(&self.sparks.sheet).unwrap());
        serde_json::to_string(self).unwrap().replace(&sheet, "")
    }
}

#[test]
fn the_stored_forms_stay() {
    assert_eq!(Held::in_the_middle_of_play().saved(), SAVED.trim());
}

#[test]
fn what_was_stored_goes_on_as_a_clone_does() {
    let mut loaded: Held = serde_json::from_str(SAVED).unwrap();
    let mut clone = Held::in_the_middle_of_play().clone();
    for number in 6..=60 {
        loaded.update(number);
        clone.update(number);
        assert_eq!(loaded.saved(), clone.saved(), "tick {number}");
    }
}

#[derive(Serialize, Deserialize)]
struct Pursuit {
    field: FlowField,
    regions: Regions,
    crowd: Crowd,
    boxes: Overlaps,
    shapes: [Hitbox; 3],
}

#[test]
fn the_stored_forms_of_a_chase_stay_and_still_lead_round_the_wall() {
    let kit = Sheet::new([Image::filled(16, 16, Color::WHITE)]);
    let wall = Tiles::from_fn(uvec2(3, 2), |cell| (cell == ivec2(1, 0)).then(|| Tile::new(0)));
    let mut map = Map::from_tiles(&kit, wall);
    map.layers[0].name = "solid".into();
    let area = Rect::new(1.0, 2.0, 3.0, 4.0);
    let blade = Segment::new(Vec2::ZERO, Vec2::X).with_width(2.0);
    let mut chase = Pursuit {
        field: FlowField::for_size(vec2(8.0, 8.0)),
        regions: Regions::of(&map),
        crowd: Crowd::new(),
        boxes: Overlaps::new(),
        shapes: [Circle::new(Vec2::Y, 5.0).into(), area.into(), blade.into()],
    };
    chase.field.update(&map, [vec2(40.0, 8.0)]);
    chase.boxes.fill([area]);
    assert_eq!(serde_json::to_string(&chase).unwrap(), SAVED_CHASE.trim());

    let loaded: Pursuit = serde_json::from_str(SAVED_CHASE).unwrap();
    assert!(loaded.field.direction(vec2(8.0, 8.0)).y > 0.5);
    assert!(loaded.regions.connects(ivec2(0, 0), ivec2(2, 0)) && !loaded.regions.is_open(ivec2(1, 0)));
    assert_eq!(loaded.boxes.nearest(Vec2::ZERO, 9.0, |_| true), Some(0));
}
