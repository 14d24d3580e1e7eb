//! Walk round a village with the arrows, and catch its hens: `cargo run --example top_down`.

use lutin::map::{Content, Layer, Tiles, Value};
use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 480, 60);

struct Village {
    map: Map,
    camera: Camera,
    hero: Sprite,
    body: Body,
    legs: TopDownController,
}

impl Village {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let mut map = setup.assets.map("village.tmx")?;
        // This map marks nothing as solid, so the game adds a layer that does. A cell's top tile decides, which lets
        // bridges cross the water.
        let is_wall = |cell| map.tile_property(cell, "cost") == Some(&Value::Int(0));
        let walls = Tiles::from_fn(map.cells().size, |cell| is_wall(cell).then_some(Tile::new(0)));
        map.layers.push(Layer::new("solid", Content::Tiles(walls)));
        map.layer_mut("overhead").ok_or("no layer for the tree tops")?.z = 1;

        let mut sheet = setup.assets.grid("traveller.png", Grid::new(32, 32))?;
        for (row, name) in ["up", "right", "down", "left"].into_iter().enumerate() {
            sheet = sheet.with_clip(name, Clip::new(4 * row..4 * row + 4, Hold::Millis(120)));
        }
        // Only the feet collide, so the head can pass in front of a wall.
        let body =
            Body::new(Rect::standing(map.object("start").ok_or("no start")?.position, vec2(14.0, 8.0)));
        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        camera.cut_to(&body);
        let hero = Sprite::new(&sheet).with_pivot(Pivot::Feet);
        Ok(Self { map, camera, hero, body, legs: TopDownController::new(2.0) })
    }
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
