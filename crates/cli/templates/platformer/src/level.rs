//! The rules: gather gems on the way home.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::STAGE;
use crate::controls::Controls;
use crate::hero::Hero;

pub const HELP: &str = "Arrows or WASD to run, Space to jump";
pub const VICTORY: &str = "Home at last!";

/// Pixels a tick, which is enough to rise seven tiles.
const SPRING_SPEED: f32 = 7.6;
const SPARKS_PER_BURST: usize = 12;
const SHAKE_PIXELS: f32 = 3.0;
const SHAKE_TICKS: u32 = 15;

#[derive(Clone, Serialize, Deserialize)]
pub struct Level {
    pub collected: usize,
    pub is_won: bool,
    gem_count: usize,
    /// Where the hero's feet come back after a mishap.
    checkpoint: Vec2,
    map: Map,
    hero: Hero,
    camera: Camera,
    sparks: Emitter,
    collect_sound: Sound,
    spring_sound: Sound,
    hurt_sound: Sound,
    win_sound: Sound,
}

impl Level {
    pub fn load(assets: &Assets) -> Result<Self, Error> {
        let map = assets.map("level.tmx")?;
        let start = map.object("start").ok_or("level.tmx has no object named start")?;
        let hero = Hero::load(assets, start.position)?;

        let mut camera = Camera::new(STAGE.size);
        camera.chase_y = Chase::Ease(0.08);
        camera.set_bounds(map.bounds());
        camera.cut_to(&hero.body);

        let seed = 1;
        Ok(Self {
            collected: 0,
            is_won: false,
            gem_count: map.objects().iter().filter(|object| object.class == "gem").count(),
            checkpoint: start.position,
            map,
            hero,
            camera,
            sparks: Emitter::new(&assets.grid("spark.png", Grid::new(5, 5))?, seed),
            collect_sound: assets.sound("sounds/collect.ogg")?,
            spring_sound: assets.sound("sounds/spring.ogg")?,
            hurt_sound: assets.sound("sounds/hurt.ogg")?,
            win_sound: assets.sound("sounds/win.ogg")?,
        })
    }

    /// One tick of play.
    pub fn play(&mut self, controls: &Controls, tick: &mut Tick) {
        self.hero.steer(controls, &self.map, tick);
        self.camera.follow(&self.hero.body, tick);

        let hero_box = self.hero.body.bounds();
        for object in self.map.objects() {
            if object.bounds().overlaps(hero_box) {
                self.touch(&object, tick);
            }
        }
        if Solids::new(&self.map).touches(hero_box, "hurts") {
            self.return_to_checkpoint(tick);
        }
    }

    /// To add a kind of thing, give it a class in Tiled and an arm here.
    fn touch(&mut self, object: &Object, tick: &mut Tick) {
        match object.class.as_str() {
            "gem" => {
                self.map.remove_object(object.id);
                self.collected += 1;
                self.sparks.emit(object.bounds().center(), SPARKS_PER_BURST);
                tick.play(&self.collect_sound);
            }
            "spring" if self.hero.body.velocity.y >= 0.0 => {
                self.hero.legs.launch(&mut self.hero.body, SPRING_SPEED);
                tick.play(&self.spring_sound);
            }
            "checkpoint" => self.checkpoint = object.bounds().feet(),
            "goal" if self.hero.body.is_on_ground() => {
                self.is_won = true;
                self.hero.sprite.play("idle");
                self.sparks.emit(object.bounds().center(), 5 * SPARKS_PER_BURST);
                tick.play(&self.win_sound);
            }
            _ => {}
        }
    }

    fn return_to_checkpoint(&mut self, tick: &mut Tick) {
        self.hero.put_at(self.checkpoint);
        self.camera.cut_to(&self.hero.body);
        self.camera.shake(SHAKE_PIXELS, SHAKE_TICKS, tick);
        self.sparks.emit(self.hero.body.bounds().center(), SPARKS_PER_BURST);
        tick.play(&self.hurt_sound);
    }

    /// One tick of what also moves behind the title and the ending.
    pub fn animate(&mut self, tick: &mut Tick) {
        self.hero.sprite.advance(tick);
        self.sparks.advance(tick);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        world.sprite(&self.hero.sprite, self.hero.body.feet());
        world.particles(&self.sparks);
    }

    pub fn status(&self) -> String {
        format!("Gems {}/{}", self.collected, self.gem_count)
    }

    pub fn result(&self) -> String {
        format!("You found {} of {} gems", self.collected, self.gem_count)
    }
}
