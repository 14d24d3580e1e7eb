//! State as `serde` values. Their form is stored in players' saves and in recordings, so it may never change.

use std::fmt::Debug;

use lutin_core::map::{Content, Edits, Layer, Object, Shape, Tiles, Tileset};
use lutin_core::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("saved-state.json");
const EDITS_SAMPLE: &str = include_str!("saved-edits.json");

#[derive(Serialize, Deserialize)]
struct Everything {
    body: Body,
    animator: Animator,
    camera: Camera,
    timer: Timer,
    tween: Tween<Color>,
    rng: Rng,
    platformer: PlatformerController,
    top_down: TopDownController,
    intent: Intent,
    stance: Stance,
    facing: Facing,
    platform: Platform,
    trigger: Trigger,
    tile: Tile,
    area: IRect,
    edits: Edits,
}

fn floor(tiles_in_first_set: usize) -> Map {
    let tileset =
        |name, count| Tileset::new(name, vec![Frame::from(Image::filled(16, 16, Color::WHITE)); count]);
    let mut map = Map::new(IRect::new(0, 0, 40, 4), uvec2(16, 16));
    map.add_tileset(tileset("ground", tiles_in_first_set));
    map.add_tileset(tileset("walls", 2));
    let tiles = Tiles::from_fn(uvec2(40, 4), |cell| (cell.y == 3).then(|| Tile::new(0)));
    let mut coin = Object::new(Shape::Point, Rect::default());
    coin.id = 7;
    map.layers = vec![
        Layer::new("solid", Content::Tiles(tiles)),
        Layer::new("things", Content::Objects(vec![coin].into())),
    ]
    .into();
    map
}

fn edited(original: &Map) -> Map {
    let mut map = original.clone();
    map.set_tile("solid", ivec2(30, 3), None);
    map.set_tile("solid", ivec2(31, 0), map.find_tile("walls", 1).map(|tile| tile.with_flip(Flip::X)));
    map.remove_object(7);
    map
}

impl Everything {
    fn new() -> Self {
        let clip = Clip::timed([(4, Hold::Millis(70)), (5, Hold::Ticks(3)), (6, Hold::Ticks(2))]);
        let mut animator = Animator::new(&clip.direction(Direction::PingPong).with_events([(5, "step")]));
        animator.set_speed(0.75);
        let mut camera = Camera::new(uvec2(64, 48));
        camera.chase_y = Chase::Ease(0.25);
        camera.set_bounds(Rect::new(0.0, -100.0, 640.0, 200.0));
        let route = Route::new([vec2(0.0, 0.0), vec2(30.0, 40.0)], 2.5);
        Self {
            body: Body::new(Rect::new(40.0, 0.0, 8.0, 12.0)),
            animator,
            camera,
            timer: Timer::every(7),
            tween: Tween::new(Color::BLACK, Color::WHITE, 50, Ease::InOut),
            rng: Rng::new(1),
            platformer: PlatformerController::default(),
            top_down: TopDownController::new(2.0),
            intent: Intent::new(Vec2::X, false, true),
            stance: Stance::Idle,
            facing: Facing::Left,
            platform: Platform::new(Body::new(Rect::new(0.0, 0.0, 32.0, 4.0))).one_way().along(route),
            trigger: Trigger::new(Rect::new(70.0, 0.0, 30.0, 60.0)),
            tile: Tile::new(3).with_flip(Flip::X),
            area: IRect::new(-1, 2, 3, 4),
            edits: edited(&floor(1)).edits_since(&floor(1)),
        }
    }

    fn play(mut self, ticks: std::ops::RangeInclusive<u64>) -> Self {
        let (input, map) = (Input::default(), floor(1));
        for number in ticks {
            let tick = &Tick::new(number, 60, &input);
            self.stance = self.platformer.update(&mut self.body, self.intent, &map, tick).stance;
            self.camera.follow(&self.body, tick);
            self.animator.advance(tick);
            self.platform.advance(tick);
            self.trigger.check(&self.body, tick);
            self.timer.advance();
            self.tween.advance();
            self.rng.chance(0.5);
        }
        self
    }

    fn json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap() + "\n"
    }
}

#[test]
fn state_is_written_as_it_always_was() {
    // Edits have a later form, with a sample of its own.
    let before_edits = |json: &str| json.replace('\r', "").split_once("\"edits\":").unwrap().0.to_owned();
    let written = Everything::new().play(1..=10);
    assert_eq!(before_edits(&written.json()), before_edits(SAMPLE));
    assert_eq!(serde_json::to_string_pretty(&written.edits).unwrap() + "\n", EDITS_SAMPLE.replace('\r', ""));
}

#[test]
fn loaded_state_goes_on_as_the_original_does() {
    let mut loaded: Everything = serde_json::from_str(SAMPLE).unwrap();
    let mut map = floor(1);
    assert!(map.apply_edits(&loaded.edits));
    loaded.edits = map.edits_since(&floor(1));
    assert_eq!(loaded.play(11..=40).json(), Everything::new().play(1..=40).json());
}

#[track_caller]
fn changed<T: DeserializeOwned + Debug>(member: &str, pointer: &str, value: Value) -> Result<T, String> {
    let mut json = serde_json::from_str::<Value>(SAMPLE).unwrap()[member].take();
    *json.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value(json).map_err(|error| error.to_string())
}

#[test]
fn a_save_that_was_tampered_with_is_refused_or_harmless() {
    for (pointer, value, cause) in [
        ("/step", 4, "past the end"),
        ("/speed/denominator", 0, "denominator"),
        ("/elapsed", u64::MAX, "longer"),
    ] {
        assert!(changed::<Animator>("animator", pointer, json!(value)).unwrap_err().contains(cause));
    }
    assert_eq!(changed::<Camera>("camera", "/zoom", json!(0)).unwrap().zoom(), 1.0 / 256.0);
    assert_eq!(
        changed::<Route>(
            "platform",
            "",
            json!({"points": [], "speed": 1, "travelled": -9, "repeats": false})
        )
        .unwrap()
        .advance(),
        Vec2::ZERO
    );
}

#[test]
fn edits_fit_a_map_whose_tileset_has_grown_and_say_when_they_do_not_fit() {
    let first_form = serde_json::from_str::<Everything>(SAMPLE).unwrap().edits;
    for edits in [first_form, serde_json::from_str(EDITS_SAMPLE).unwrap()] {
        let mut map = floor(5);
        assert!(map.apply_edits(&edits));
        assert_eq!(map.tile("solid", ivec2(31, 0)), Some(Tile::new(6).with_flip(Flip::X)));
        assert_eq!(map.edits_since(&edited(&floor(5))), Edits::default());

        let mut renamed = floor(1);
        renamed.layers[0].name = "rock".into();
        assert!(!renamed.apply_edits(&edits) && renamed.objects().is_empty());
    }
}

#[test]
fn a_clone_of_a_map_shares_its_cells_until_one_is_edited() {
    let kit = Sheet::new([Image::filled(1, 1, Color::WHITE)]);
    let map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(1000, 1000), |_| Some(Tile::new(0))));
    assert!(allocation_counter::measure(|| drop(map.clone())).bytes_total < 1000);
    let mut clone = map.clone();
    clone.set_tile("tiles", IVec2::ONE, None);
    assert_eq!([&map, &clone].map(|map| map.tile("tiles", IVec2::ONE)), [Some(Tile::new(0)), None]);
}

#[test]
fn a_sprite_knows_the_clip_of_an_animator_that_was_loaded() {
    let sheet =
        Sheet::new([Image::filled(1, 1, Color::WHITE)]).with_clip("rest", Clip::new([0], Hold::Ticks(9)));
    let mut sprite = Sprite::new(&sheet);
    sprite.animator = serde_json::from_str(&serde_json::to_string(&sprite.animator).unwrap()).unwrap();
    assert_eq!(sprite.clip(), Some("rest"));
}

#[test]
fn a_stored_camera_and_timer_load_and_are_saved_alike() {
    let stored = json!([
        {
            "dead_zone": null, "chase_x": "instant", "chase_y": { "ease": 0.25 }, "leash": [0.0, 0.0],
            "look_ahead": [0.0, 0.0], "lead": [0.0, 0.0],
            "position": { "now": [8.0, 4.0], "before": [6.0, 4.0], "moved_at": 3 },
            "locks": [null, null], "followed": null, "size": [64.0, 48.0], "viewport": null, "zoom": 2.0,
            "bounds": null, "slide": null,
        },
        { "left": 0, "period": 0 },
    ]);
    let (camera, mut run_out): (Camera, Timer) = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(camera.view(), Rect::new(8.0, 4.0, 32.0, 24.0));
    assert_eq!(json!([camera, run_out]), stored);
    assert!(!run_out.advance());
}
