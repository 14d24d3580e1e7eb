//! A 320×180 game whose output is four times as fine, so that a slow pan moves on every tick. Space shows it coarse.

use lutin::prelude::*;

use super::walker::Walker;

const STAGE: Stage = Stage::new(320, 180, 60);
const DETAIL: u32 = 4;
/// Pixels of the art a tick.
const STROLLING_SPEED: f32 = 0.4;

pub struct Pan {
    map: Map,
    camera: Camera,
    hero: Walker,
    is_fine: bool,
}

impl Pan {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("world/village.tmx")?;
        let road = [vec2(330.0, 240.0), vec2(432.0, 240.0), vec2(432.0, 176.0), vec2(784.0, 176.0)];
        let hero = Walker::new(&setup.assets, Route::new(road, STROLLING_SPEED))?;
        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        camera.cut_to(&hero.body);
        Ok(Self { map, camera, hero, is_fine: true })
    }
}

impl Game for Pan {
    fn stage(&self) -> Stage {
        STAGE.with_detail(if self.is_fine { DETAIL } else { 1 })
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Space) {
            self.is_fine = !self.is_fine;
        }
        self.hero.update(tick);
        self.camera.follow(&self.hero.body, tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        self.hero.draw(&mut world);

        let caption =
            if self.is_fine { "Smooth. Space: whole pixels" } else { "Whole pixels. Space: smooth" };
        let style = TextStyle::new();
        let label = Rect { min: vec2(8.0, 164.0), size: style.measure(caption) };
        canvas.rect(label.grown(vec2(4.0, 1.0)), Color::hex(0x1a1426));
        canvas.text(caption, label.min, &style);
    }
}
