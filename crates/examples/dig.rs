//! Dig for gems through the rooms of an LDtk world: `cargo run --example dig`.
//!
//! The arrows walk and climb, and Space jumps. X digs and C builds: ahead, or above or below with Up or Down held.

use lutin::map::Shape;
use lutin::prelude::*;

const STAGE: Stage = Stage::new(480, 272, 60);
/// The side of a cell, in pixels.
const CELL: f32 = 16.0;
/// In pixels. He fits a tunnel one cell high.
const MINER_SIZE: Vec2 = vec2(10.0, 14.0);

/// The IntGrid layer, and the values that its cells hold.
pub(crate) const GROUND: &str = "Ground";
pub(crate) const AIR: u32 = 0;
pub(crate) const EARTH: u32 = 1;
pub(crate) const BRICK: u32 = 2;

/// The fields of the entity `Gem`.
#[derive(serde::Deserialize)]
struct Gem {
    worth: u32,
}

/// An entity of a loaded room, with what its fields say.
struct Thing {
    room: usize,
    object: Object,
    kind: Kind,
}

enum Kind {
    Gem(Gem),
    Sign(String),
}

pub(crate) struct Mine {
    pub(crate) world: World,
    pub(crate) body: Body,
    pub(crate) wealth: u32,
    things: Vec<Thing>,
    legs: PlatformerController,
    miner: Sprite,
    camera: Camera,
    /// The box around all rooms.
    bounds: Rect,
    /// The point that the pick is on its way to.
    swing: Option<Vec2>,
}

impl Mine {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let mut world = setup.assets.world("mine.ldtk")?;
        let camp = world.room("Camp").ok_or("no camp")?.id;
        world.enter(camp)?;
        let start =
            world.objects(camp).into_iter().find(|object| object.class == "Start").ok_or("no start")?;
        let body = Body::new(Rect::standing(start.position, MINER_SIZE));

        let mut camera = Camera::new(STAGE.size);
        let bounds = world.bounds();
        camera.set_bounds(bounds);
        camera.cut_to(&body);

        let mut legs = PlatformerController::default();
        legs.run_speed = 1.5;
        legs.climb_speed = 1.0;
        legs.gravity = 0.25;
        legs.jump_speed = 4.4;
        legs.coyote_ticks = 5;

        let miner = Sprite::new(&setup.assets.sheet("miner.json")?).with_pivot(Pivot::Feet);
        let things = Vec::new();
        let mut mine = Self { world, body, wealth: 0, things, legs, miner, camera, bounds, swing: None };
        mine.load_near_rooms()?;
        Ok(mine)
    }

    fn load_near_rooms(&mut self) -> Result<(), Error> {
        let near = self.camera.view().grown(Vec2::splat(2.0 * CELL));
        for room in self.world.load_near(near)? {
            self.things.extend(things_in(&self.world, room)?);
        }
        self.things.retain(|thing| self.world.map(thing.room).is_some());
        Ok(())
    }

    /// A point in the next cell: above or below the miner if he looks there, or else ahead.
    fn aim(&self, direction: Vec2) -> Vec2 {
        let ahead = if self.miner.flip.x { Vec2::NEG_X } else { Vec2::X };
        let way = if direction.y == 0.0 { ahead } else { Vec2::Y * direction.y.signum() };
        self.body.bounds().center() + way * CELL
    }

    fn dig(&mut self, point: Vec2) {
        if matches!(self.world.value(GROUND, point), EARTH | BRICK) {
            self.world.set_value(GROUND, point, AIR);
        }
        // He steps over the middle of a hole under him, so as to drop into it.
        if point.y > self.body.bounds().max().y && self.world.value(GROUND, point) == AIR {
            let feet = vec2(cell_around(point).center().x, self.body.bounds().max().y);
            self.body = Body::new(Rect::standing(feet, MINER_SIZE));
        }
    }

    fn build(&mut self, point: Vec2) {
        if self.world.value(GROUND, point) == AIR && !cell_around(point).overlaps(self.body.bounds()) {
            self.world.set_value(GROUND, point, BRICK);
        }
    }

    fn take_gems(&mut self) {
        let reach = self.body.bounds();
        let is_taken =
            |thing: &mut Thing| matches!(thing.kind, Kind::Gem(_)) && thing.object.bounds().overlaps(reach);
        for thing in self.things.extract_if(.., is_taken) {
            if let (Kind::Gem(gem), Some(map)) = (thing.kind, self.world.map_mut(thing.room)) {
                self.wealth += gem.worth;
                // The room keeps this edit, so the gem is still gone when he comes back.
                map.remove_object(thing.object.id);
            }
        }
    }

    fn words_in_reach(&self) -> Option<&str> {
        self.things.iter().find_map(|thing| match &thing.kind {
            Kind::Sign(words) if thing.object.bounds().overlaps(self.body.bounds()) => Some(words.as_str()),
            _ => None,
        })
    }
}

fn things_in(world: &World, room: usize) -> Result<Vec<Thing>, Error> {
    let mut things = Vec::new();
    for object in world.objects(room) {
        let kind = match object.class.as_str() {
            "Gem" => Kind::Gem(object.read()?),
            "Sign" => {
                Kind::Sign(object.properties.get("Words").and_then(|words| words.text()).unwrap_or("").into())
            }
            _ => continue,
        };
        things.push(Thing { room, object, kind });
    }
    Ok(things)
}

fn cell_around(point: Vec2) -> Rect {
    Rect { min: (point / CELL).floor() * CELL, size: Vec2::splat(CELL) }
}

impl Game for Mine {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let direction = tick.input.direction(Key::ARROWS);
        let intent = Intent::new(direction, tick.input.pressed(Key::Space), tick.input.held(Key::Space));
        let step = self.legs.update(&mut self.body, intent, &self.world, tick);
        self.body.clamp(self.bounds);
        self.camera.follow(&self.body, tick);
        if let Err(error) = self.load_near_rooms() {
            tick.fail(error);
        }
        self.take_gems();

        if direction.x != 0.0 {
            self.miner.flip.x = direction.x < 0.0;
        }
        if tick.input.pressed(Key::C) {
            self.build(self.aim(direction));
        }
        if tick.input.held(Key::X) && self.swing.is_none() {
            self.swing = Some(self.aim(direction));
            self.miner.play("dig");
            self.miner.animator.restart();
        }
        self.miner.play(match step.stance {
            _ if self.swing.is_some() => "dig",
            Stance::Running => "walk",
            Stance::Rising => "jump",
            Stance::Falling => "fall",
            Stance::Climbing => "climb",
            _ => "idle",
        });

        // The artist wrote `strike` on the cel in which the pick hits.
        let strikes = self.miner.advance(tick).events().any(|event| event == "strike");
        if let Some(point) = self.swing.filter(|_| strikes) {
            self.dig(point);
        }
        if self.miner.animator.is_finished() {
            self.swing = None;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut view = canvas.through(&self.camera);
        view.world(&self.world);
        for thing in &self.things {
            if let (Shape::Tile(tile), Some(map)) = (&thing.object.shape, self.world.map(thing.room)) {
                view.map_tile(map, *tile, thing.object.bounds().min);
            }
        }
        view.sprite(&self.miner, self.body.feet());

        let style = TextStyle::new().shadow(Color::BLACK);
        let room = self.world.room_at(self.body.bounds().center()).map_or("The sky", |room| &room.name);
        canvas.text(&format!("{}   Gems: {}", room.replace('_', " "), self.wealth), vec2(6.0, 6.0), &style);
        let help = "Arrows move, Space jumps, X digs, C builds";
        let news = self.words_in_reach().unwrap_or(help);
        canvas.text(news, vec2(6.0, 256.0), &style);
    }
}

pub(crate) fn app() -> App<Mine> {
    App::new(Mine::new).title("Dig").assets(lutin::embed!("$CARGO_MANIFEST_DIR/../../assets/dig"))
}

fn main() -> Result<(), Error> {
    lutin::run(app().dev_tools())
}
