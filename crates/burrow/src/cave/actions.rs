//! What the hero does to the caves, and what they do to the hero.

use lutin::prelude::*;

use super::Cave;
use super::ground::{self, DOOR, EARTH, FLOOR, ICE, LAVA, OPEN, WALLS};
use super::thing::{Kind, Thing};
use crate::Kit;
use crate::settings::Action;

const HIT_STOP_TICKS: u32 = 5;

impl Cave {
    /// One tick in which the player steers.
    pub(super) fn play(&mut self, kit: &Kit, tick: &mut Tick) -> Result<(), Error> {
        if kit.settings.actions.pressed(tick.input, Action::Dig)
            && let Some(talk) = self.talk_in_reach()
        {
            return self.conversation.begin(&talk, &self.progress, kit);
        }
        if self.hero.steer(&self.world, kit, tick) {
            self.strike_enemies(kit, tick);
            self.strike_wall(kit, tick)?;
        }
        self.try_key(kit, tick);
        self.take_treasure(kit, tick);
        self.rest_by_lamp(kit, tick);
        self.light_hearth(kit, tick)?;
        self.face_dangers(kit, tick);
        Ok(())
    }

    pub(super) fn friend_in_reach(&self) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.kind == Kind::Friend && thing.reach().contains(self.hero.aim()))
    }

    /// Each friend has a talk of their own name, and another for a hero with the ember. Once the hearth is lit, Gran
    /// leads to the ending again.
    fn talk_in_reach(&self) -> Option<String> {
        let name = self.friend_in_reach()?.sprite.clip()?;
        Some(match name {
            "gran" if self.progress.is_hearth_lit => "warm".into(),
            _ if self.progress.bag.has_ember => format!("{name}-ember"),
            _ => name.into(),
        })
    }

    fn strike_wall(&mut self, kit: &Kit, tick: &mut Tick) -> Result<(), Error> {
        let aim = self.hero.aim();
        let bag = self.progress.bag;
        match self.world.value(WALLS, aim) {
            OPEN => {}
            ICE if !bag.has_ember => self.conversation.begin("ice", &self.progress, kit)?,
            DOOR if bag.keys == 0 => self.conversation.begin("locked", &self.progress, kit)?,
            EARTH | ICE => {
                self.world.set_value(WALLS, aim, OPEN);
                self.crumbs.emit(ground::middle_of(ground::cell_at(aim)), 14);
                self.camera.shake(1.0, 5, tick);
                kit.play("dig", tick);
            }
            _ => {
                self.sparks.emit(aim, 2);
                kit.play("clink", tick);
            }
        }
        Ok(())
    }

    fn strike_enemies(&mut self, kit: &Kit, tick: &mut Tick) {
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.reach().overlaps(self.hero.claw())) {
            enemy.hit(self.hero.center());
            self.sparks.emit(enemy.reach().center(), if enemy.health == 0 { 14 } else { 4 });
            self.hit_stop = Timer::after(HIT_STOP_TICKS);
            kit.play(if enemy.health == 0 { "squash" } else { "hit" }, tick);
        }
        let beaten: Vec<_> = self.enemies.extract_if(.., |enemy| enemy.health == 0).collect();
        if let Some(queen) = beaten.iter().find(|enemy| enemy.is_queen()) {
            self.remove_for_good(queen.room, queen.id);
            self.progress.bag.keys += 1;
            self.camera.shake(4.0, 30, tick);
            self.celebrate("key", queen.reach().center(), kit, tick);
        }
    }

    fn try_key(&mut self, kit: &Kit, tick: &mut Tick) {
        let aim = self.hero.aim();
        if self.progress.bag.keys > 0 && self.world.value(WALLS, aim) == DOOR {
            ground::open_door(&mut self.world, aim);
            self.progress.bag.keys -= 1;
            self.progress.bag.doors_opened += 1;
            self.camera.shake(2.0, 20, tick);
            self.celebrate("door", aim, kit, tick);
        }
    }

    fn take_treasure(&mut self, kit: &Kit, tick: &mut Tick) {
        let is_hurt = self.hero.health < self.progress.bag.hearts;
        let can_take = |thing: &Thing| {
            let is_wanted = thing.is_treasure() && (is_hurt || thing.kind != Kind::Berry);
            is_wanted && thing.reach().overlaps(self.hero.body.bounds()) && !thing.is_buried(&self.world)
        };
        let Some(place) = self.things.iter().position(can_take) else { return };
        let treasure = self.things.remove(place);
        let bag = &mut self.progress.bag;
        let sound = match treasure.kind {
            Kind::Key => {
                bag.keys += 1;
                "key"
            }
            Kind::Gem => {
                bag.gems += 1;
                "gem"
            }
            Kind::Heart => {
                bag.hearts += 1;
                self.hero.health = bag.hearts;
                "heart"
            }
            _ => {
                self.hero.health += 1;
                "berry"
            }
        };
        self.remove_for_good(treasure.room, treasure.id);
        self.celebrate(sound, treasure.reach().center(), kit, tick);
    }

    fn touched(&mut self, kind: Kind) -> Option<&mut Thing> {
        let hero = self.hero.body.bounds();
        self.things.iter_mut().find(|thing| thing.kind == kind && thing.reach().overlaps(hero))
    }

    /// A lamp heals whether it was lit or not.
    fn rest_by_lamp(&mut self, kit: &Kit, tick: &mut Tick) {
        let is_hurt = self.hero.health < self.progress.bag.hearts;
        let Some(lamp) = self.touched(Kind::Lamp) else { return };
        let is_news = is_hurt || !lamp.is_lit();
        let flame = lamp.reach().center();
        lamp.kindle();
        self.progress.lamp = Some(self.hero.body.bounds().feet());
        if is_news {
            self.hero.health = self.progress.bag.hearts;
            self.celebrate("lamp", flame, kit, tick);
            self.save(kit);
        }
    }

    fn light_hearth(&mut self, kit: &Kit, tick: &mut Tick) -> Result<(), Error> {
        let has_ember = self.progress.bag.has_ember;
        let Some(fire) = self.touched(Kind::Fireplace).filter(|fire| has_ember && !fire.is_lit()) else {
            return Ok(());
        };
        fire.kindle();
        let flame = fire.reach().center();
        self.celebrate("ember", flame, kit, tick);
        self.conversation.begin("warm", &self.progress, kit)
    }

    fn face_dangers(&mut self, kit: &Kit, tick: &mut Tick) {
        let hero = self.hero.center();
        let mut danger = (self.world.value(FLOOR, hero) == LAVA).then(|| self.hero.aim());
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.room == self.room) {
            enemy.chase(hero, &self.world, tick);
            if enemy.hurts(self.hero.body.bounds()) {
                danger = Some(enemy.reach().center());
            }
        }
        if danger.is_some_and(|from| self.hero.hurt(from)) {
            self.camera.shake(3.0, 12, tick);
            self.hit_stop = Timer::after(HIT_STOP_TICKS);
            kit.play(if self.hero.health == 0 { "faint" } else { "hurt" }, tick);
        }
    }

    /// The room keeps this edit, so the entity stays gone when the hero comes back, and in a save.
    fn remove_for_good(&mut self, room: usize, id: u32) {
        if let Some(map) = self.world.map_mut(room) {
            map.remove_object(id);
        }
    }

    pub(super) fn celebrate(&mut self, sound: &str, at: Vec2, kit: &Kit, tick: &mut Tick) {
        self.sparks.emit(at, 16);
        kit.play(sound, tick);
    }
}

#[cfg(test)]
mod tests {
    use lutin_testing::Harness;

    use super::*;
    use crate::Progress;

    #[test]
    fn a_lamp_that_is_already_lit_heals() {
        let kit = Harness::new(crate::app()).game().kit.clone();
        let mut world = kit.art.world.clone();
        let room = world.room("Root_cellar").unwrap().id;
        world.enter(room).unwrap();
        let lamp = world.objects(room).into_iter().find(|entity| entity.class == "Lamp").unwrap();
        let mut cave =
            Cave::new(Progress { place: Some(lamp.position), ..Progress::new("Pip") }, &kit).unwrap();
        for _ in 0..2 {
            cave.hero.health = 1;
            cave.play(&kit, &mut Tick::new(1, 60, &Input::default())).unwrap();
            assert!(cave.hero.health == 4 && cave.touched(Kind::Lamp).unwrap().is_lit());
        }
    }
}
