//! Walk round a village with the arrows, and catch its hens: `cargo run --example top_down`.

use lutin::map::{Content, Layer, Tiles, Value};
use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 480, 60);
/// Pixels a tick.
const WALKING_SPEED: f32 = 2.0;
/// In pixels. Only the feet collide, so the head can pass in front of a wall.
const FEET_SIZE: Vec2 = vec2(14.0, 8.0);

struct Village {
    map: Map,
    camera: Camera,
    hero: Sprite,
    body: Body,
    legs: TopDownController,
}

impl Village {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = load_map(&setup.assets)?;
        let hero = load_hero(&setup.assets)?;
        let start = map.object("start").ok_or("no start")?;
        let body = Body::new(Rect::standing(start.position, FEET_SIZE));

        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        camera.cut_to(&body);
        Ok(Self { map, camera, hero, body, legs: TopDownController::new(WALKING_SPEED) })
    }
}

fn load_map(assets: &Assets) -> Result<Map, Error> {
    let mut map = assets.map("village.tmx")?;
    // This map marks nothing as solid, so the game adds a layer that does. A cell's top tile decides, which lets
    // bridges cross the water.
    let walls = Tiles::from_fn(map.cells().size, |cell| {
        let is_wall = map.tile_property(cell, "cost") == Some(&Value::Int(0));
        if is_wall { Some(Tile::new(0)) } else { None }
    });
    map.layers.push(Layer::new("solid", Content::Tiles(walls)));

    // The hero is at z 0, and so walks under these.
    let tree_tops = map.layer_mut("overhead").ok_or("no layer for the tree tops")?;
    tree_tops.z = 1;
    Ok(map)
}

/// The picture has a row for each way to face.
fn load_hero(assets: &Assets) -> Result<Sprite, Error> {
    const FRAMES_PER_ROW: usize = 4;

    let mut sheet = assets.grid("traveller.png", Grid::new(32, 32))?;
    for (row, name) in ["up", "right", "down", "left"].into_iter().enumerate() {
        let first = row * FRAMES_PER_ROW;
        sheet = sheet.with_clip(name, Clip::new(first..first + FRAMES_PER_ROW, Hold::Millis(120)));
    }
    Ok(Sprite::new(&sheet).with_pivot(Pivot::Feet))
}

impl Game for Village {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.legs.update(&mut self.body, tick.input.direction(Key::ARROWS), &self.map, tick);
        self.body.clamp(self.map.bounds());
        self.camera.follow(&self.body, tick);
        self.hero.play(self.legs.facing.name());
        if self.body.velocity == Vec2::ZERO {
            self.hero.animator.restart();
        }
        self.hero.advance(tick);

        for object in self.map.objects() {
            if object.name == "hen" && object.bounds().overlaps(self.body.bounds()) {
                self.map.remove_object(object.id);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        for name in ["ground", "paths", "things", "overhead"] {
            world.map_layer(&self.map, name);
        }
        world.y_sorted(|world| {
            world.map_layer(&self.map, "objects");
            world.sprite(&self.hero, self.body.feet());
        });
        let news = if self.map.object("hen").is_some() { "Catch the hens" } else { "All caught!" };
        canvas.text(news, vec2(8.0, 8.0), &TextStyle::new().scale(2).shadow(Color::BLACK));
    }
}

fn main() -> Result<(), Error> {
    let assets = lutin::embed!("$CARGO_MANIFEST_DIR/../../assets/world");
    lutin::run(App::new(Village::new).title("Village").assets(assets).dev_tools())
}
