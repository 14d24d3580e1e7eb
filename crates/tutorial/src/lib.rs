use lutin::prelude::*;
use serde::{Deserialize, Serialize};

/// The canvas's width and height in pixels, and ticks a second.
const STAGE: Stage = Stage::new(640, 352, 60);
/// The box that collides, in pixels.
const HERO_SIZE: Vec2 = vec2(24.0, 44.0);

pub fn app() -> App<Meadow> {
    let assets = lutin::embed!("$CARGO_MANIFEST_DIR/assets");
    App::new(Meadow::new).title("Meadow").assets(assets).dev_tools().hot_reload().live_editing()
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Meadow {
    pub body: Body,
    pub coins: Vec<Vec2>,
    level: Map,
    camera: Camera,
    legs: PlatformerController,
    hero: Sprite,
    coin: Sprite,
    chime: Sound,
}

impl Meadow {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let level = setup.assets.map("level.tmx")?;
        let start = level.object("start").ok_or("level.tmx has no object named start")?;
        let body = Body::new(Rect::standing(start.position, HERO_SIZE));

        let mut coins = Vec::new();
        for object in level.objects() {
            if object.class == "coin" {
                coins.push(object.position);
            }
        }

        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(level.bounds());
        camera.cut_to(&body);

        Ok(Self {
            body,
            coins,
            level,
            camera,
            legs: PlatformerController::default(),
            hero: Sprite::new(&setup.assets.sheet("player.json")?).with_pivot(Pivot::Feet),
            coin: Sprite::new(&setup.assets.sheet("coin.json")?).with_pivot(Pivot::Center),
            chime: setup.assets.sound("coin.wav")?,
        })
    }
}

impl Game for Meadow {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let direction = tick.input.direction(Key::ARROWS);
        let starts_jump = tick.input.pressed(Key::Space);
        let holds_jump = tick.input.held(Key::Space);
        let intent = Intent::new(direction, starts_jump, holds_jump);
        let step = self.legs.update(&mut self.body, intent, &self.level, tick);
        self.body.clamp(self.level.bounds());
        self.camera.follow(&self.body, tick);

        if direction.x != 0.0 {
            self.hero.flip.x = direction.x < 0.0;
        }
        self.hero.play(match step.stance {
            Stance::Running => "walk",
            Stance::Rising => "jump",
            Stance::Falling => "fall",
            _ => "idle",
        });
        self.hero.advance(tick);
        self.coin.advance(tick);

        // The coins that the hero touches are taken.
        let coins_before = self.coins.len();
        self.coins.retain(|&position| !self.coin.bounds(position).overlaps(self.body.bounds()));
        if self.coins.len() < coins_before {
            tick.play(&self.chime);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.level);
        for &position in &self.coins {
            world.sprite(&self.coin, position);
        }
        world.sprite(&self.hero, self.body.feet());

        let news = match self.coins.len() {
            0 => "You found them all!".to_owned(),
            left => format!("Coins left: {left}"),
        };
        canvas.text(&news, vec2(8.0, 8.0), &TextStyle::new().scale(2).shadow(Color::BLACK));
    }
}
