//! The picture of the adventure.

use lutin::prelude::*;

use super::ground::{FLOOR, WALLS};
use super::{Cave, Thing};
use crate::{Kit, Progress};

/// Each has a radius in pixels.
const LANTERN: Light = Light::point(124.0).color(Color::hex(0xffe0b0));
const EMBER: Light = Light::point(150.0).color(Color::hex(0xffb878));

/// The frames of `icons.png`.
enum Icon {
    Heart,
    LostHeart,
    Key,
    Gem,
    Ember,
}

impl Cave {
    pub(crate) fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        canvas.through(&self.camera).lit(self.darkness.value(), |scene| {
            self.water.draw_in(&self.world, FLOOR, self.camera.view(), scene);
            for layer in ["Decor", WALLS] {
                scene.world_layer(&self.world, layer);
            }
            self.lava.draw_in(&self.world, "Glow", self.camera.view(), &mut scene.glowing());
            scene.y_sorted(|scene| self.draw_figures(scene));
            scene.particles(&self.crumbs);
            scene.glowing().particles(&self.sparks);
            self.draw_lights(scene);
        });
        self.draw_bag(kit, canvas);
        self.draw_captions(kit, canvas);
        canvas.dialogue(&self.conversation.dialogue);
    }

    fn draw_figures(&self, scene: &mut Canvas) {
        for thing in &self.things {
            if thing.is_buried(&self.world) {
                scene.glowing().sprite(&self.glint, thing.feet - vec2(0.0, 8.0));
            } else if thing.is_treasure() {
                scene.glowing().sprite(&thing.sprite, thing.feet);
            } else {
                scene.sprite(&thing.sprite, thing.feet);
            }
        }
        for enemy in &self.enemies {
            scene.sprite(&enemy.sprite, enemy.body.feet());
        }
        scene.sprite(&self.hero.sprite, self.hero.body.feet());
    }

    fn draw_lights(&self, scene: &mut Canvas) {
        let lantern = if self.progress.bag.has_ember { EMBER } else { LANTERN };
        scene.light(lantern.shadows(&self.world), self.hero.body.feet().offset(vec2(0.0, -4.0)));
        let shines = |thing: &&Thing| thing.light_radius > 0.0 && !thing.is_buried(&self.world);
        for thing in self.things.iter().filter(shines) {
            scene.light(Light::point(thing.light_radius).color(thing.light_color), thing.reach().center());
        }
    }

    fn draw_bag(&self, kit: &Kit, canvas: &mut Canvas) {
        let bag = self.progress.bag;
        let mut draw_icon = |icon: Icon, column: u32, row: u32| {
            let corner = uvec2(4 + 12 * column, 4 + 13 * row);
            canvas.frame(&kit.art.icons.frames()[icon as usize], corner.as_vec2());
        };
        for heart in 0..bag.hearts {
            draw_icon(if heart < self.hero.health { Icon::Heart } else { Icon::LostHeart }, heart, 0);
        }
        for key in 0..bag.keys {
            draw_icon(Icon::Key, key, 1);
        }
        if bag.has_ember {
            draw_icon(Icon::Ember, bag.keys, 1);
        }
        draw_icon(Icon::Gem, 25, 0);
        let gems = format!("{}/{}", bag.gems, Progress::GEMS_IN_ALL);
        canvas.text(&gems, vec2(301.0, 3.0), &TextStyle::new().outline(Color::BLACK).align(Align::Right));
    }

    fn draw_captions(&self, kit: &Kit, canvas: &mut Canvas) {
        let style = TextStyle::new().outline(Color::BLACK).align(Align::Center);
        if let Some(friend) = self.friend_in_reach().filter(|_| !self.conversation.dialogue.is_open()) {
            let above = vec2(friend.feet.x, friend.reach().min.y);
            canvas.through(&self.camera).text(kit.words().label("talk"), above, &style);
        }
        let mut banner = canvas.scope();
        banner.set_tint(Color::hex(0xffe0a0).faded(self.banner.left() as f32 / 30.0));
        banner.text(kit.words().label(&self.room().name), vec2(160.0, 22.0), &style);
    }
}
