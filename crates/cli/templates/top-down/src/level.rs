//! The rules: catch every firefly, and bring them to the bonfire.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::STAGE;
use crate::controls::Controls;
use crate::hero::Hero;

pub const HELP: &str = "Arrows or WASD to walk, Space to run";
pub const VICTORY: &str = "The fire is lit!";

/// What colours are multiplied by where no light reaches.
const DUSK: Color = Color::hex(0x7074c4);
/// Each has a radius in pixels.
const HERO_LIGHT: Light = Light::point(72.0).color(Color::hex(0xa89060));
const LAMP_LIGHT: Light = Light::point(60.0).color(Color::hex(0xe0a048));
const FIREFLY_LIGHT: Light = Light::point(34.0).color(Color::hex(0xb0c850));
const FIRE_LIGHT: Light = Light::point(170.0).color(Color::hex(0xffb050));
const SPARKS_PER_BURST: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Level {
    pub collected: usize,
    pub is_won: bool,
    firefly_count: usize,
    map: Map,
    hero: Hero,
    camera: Camera,
    bonfire: Sprite,
    bonfire_foot: Vec2,
    sparks: Emitter,
    collect_sound: Sound,
    win_sound: Sound,
}

impl Level {
    pub fn load(assets: &Assets) -> Result<Self, Error> {
        let map = assets.map("level.tmx")?;
        let start = map.object("start").ok_or("level.tmx has no object named start")?;
        let bonfire = map.object("bonfire").ok_or("level.tmx has no object named bonfire")?;
        let hero = Hero::load(assets, start.position)?;

        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        camera.cut_to(&hero.body);

        let seed = 1;
        Ok(Self {
            collected: 0,
            is_won: false,
            firefly_count: map.objects().iter().filter(|object| object.class == "firefly").count(),
            map,
            hero,
            camera,
            bonfire: Sprite::new(&assets.sheet("bonfire.json")?).with_pivot(Pivot::Feet),
            bonfire_foot: bonfire.position,
            sparks: Emitter::new(&assets.grid("spark.png", Grid::new(5, 5))?, seed),
            collect_sound: assets.sound("sounds/collect.ogg")?,
            win_sound: assets.sound("sounds/win.ogg")?,
        })
    }

    /// One tick of play.
    pub fn play(&mut self, controls: &Controls, tick: &mut Tick) {
        self.hero.steer(controls, &self.map, tick);
        self.camera.follow(&self.hero.body, tick);

        for object in self.map.objects() {
            if object.class == "firefly" && object.bounds().overlaps(self.hero.reach()) {
                self.map.remove_object(object.id);
                self.collected += 1;
                self.sparks.emit(object.bounds().center(), SPARKS_PER_BURST);
                tick.play(&self.collect_sound);
            }
        }
        let fireplace = self.bonfire.bounds(self.bonfire_foot);
        if self.has_all_fireflies() && fireplace.overlaps(self.hero.body.bounds()) {
            self.is_won = true;
            self.hero.sprite.play("idle-down");
            self.bonfire.play("burning");
            self.sparks.emit(fireplace.center(), 5 * SPARKS_PER_BURST);
            tick.play(&self.win_sound);
        }
    }

    fn has_all_fireflies(&self) -> bool {
        self.collected == self.firefly_count
    }

    /// One tick of what also moves behind the title and the ending.
    pub fn animate(&mut self, tick: &mut Tick) {
        self.hero.sprite.advance(tick);
        self.bonfire.advance(tick);
        self.sparks.advance(tick);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.through(&self.camera).lit(DUSK, |world| {
            world.map_layer(&self.map, "ground");
            // What stands lower on the screen is in front.
            world.y_sorted(|world| {
                world.map_layer(&self.map, "standing");
                world.sprite(&self.bonfire, self.bonfire_foot);
                world.sprite(&self.hero.sprite, self.hero.body.feet());
            });
            world.glowing().map_layer(&self.map, "fireflies");
            world.glowing().particles(&self.sparks);
            self.draw_lights(world);
        });
    }

    fn draw_lights(&self, world: &mut Canvas) {
        world.light(HERO_LIGHT, self.hero.body.feet());
        for object in self.map.objects() {
            match object.class.as_str() {
                "lamp" => world.light(LAMP_LIGHT, object.bounds().center()),
                "firefly" => world.light(FIREFLY_LIGHT, object.bounds().center()),
                _ => {}
            }
        }
        if self.is_won {
            world.light(FIRE_LIGHT, self.bonfire_foot);
        }
    }

    pub fn status(&self) -> String {
        if self.has_all_fireflies() {
            "Take them to the bonfire by your house!".to_owned()
        } else {
            format!("Fireflies {}/{}", self.collected, self.firefly_count)
        }
    }

    pub fn result(&self) -> String {
        format!("You brought all {} fireflies home", self.firefly_count)
    }
}
