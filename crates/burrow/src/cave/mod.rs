//! The adventure: its state, and the order of a tick.

mod actions;
mod draw;
mod enemy;
mod ground;
mod hero;
mod liquid;
mod talk;
mod thing;

use lutin::prelude::*;
use lutin::world::Room;
use serde::{Deserialize, Serialize};

use self::enemy::Enemy;
use self::hero::Hero;
use self::liquid::Liquid;
use self::talk::Conversation;
use self::thing::Thing;
use crate::settings::{Action, DIRECTIONS};
use crate::{Kit, Next, Progress, STAGE, Screen, menus};

/// In ticks.
const SLIDE_TICKS: u32 = 40;
const BANNER_TICKS: u32 = 170;
const IRIS_TICKS: u32 = 90;
/// Between saves, for a game that is killed with no last chance to save.
const AUTOSAVE_TICKS: u64 = 600;

/// The fields of a level in LDtk.
#[derive(Deserialize)]
struct RoomFields {
    ambient: Color,
}

/// The caves, and the mole in them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cave {
    /// The rooms, as they have been dug.
    pub world: World,
    /// The mole.
    pub hero: Hero,
    /// What it has found. Its place, wounds and edits are those that it began with.
    pub progress: Progress,
    room: usize,
    things: Vec<Thing>,
    enemies: Vec<Enemy>,
    camera: Camera,
    conversation: Conversation,
    darkness: Tween<Color>,
    /// Runs while the room's name shows.
    banner: Timer,
    /// Runs while all stands still after a hit, which gives it weight.
    hit_stop: Timer,
    crumbs: Emitter,
    sparks: Emitter,
    glint: Sprite,
    water: Liquid,
    lava: Liquid,
}

impl Cave {
    pub(crate) fn new(progress: Progress, kit: &Kit) -> Result<Self, Error> {
        let mut world = kit.art.world.clone();
        world.apply_edits(&progress.edits)?;
        let home = world.room("Hearth").ok_or("there is no room named Hearth")?.id;
        world.enter(home)?;
        let start = world.objects(home).into_iter().find(|entity| entity.class == "Start");
        let health = progress.bag.hearts.saturating_sub(progress.wounds).max(1);
        let hero_at = |feet| Hero::new(feet, health, kit);
        let mut saved_heroes = progress.place.into_iter().chain(progress.lamp).map(hero_at);
        let at_home = hero_at(start.ok_or("Hearth has no Start")?.position);
        let hero =
            saved_heroes.find(|hero| ground::has_room_for(&world, hero.body.bounds())).unwrap_or(at_home);

        let room = world.room_at(hero.center()).ok_or("the hero is in no room")?;
        let ambient = room.properties.read::<RoomFields>()?.ambient;
        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(room.bounds);
        camera.cut_to(&hero.body);

        let mut crumbs = Emitter::new(&kit.art.crumbs, 1);
        crumbs.tints = (Color::hex(0xe0a068), Color::hex(0x905838));
        crumbs.speed = 0.4..=1.6;
        crumbs.gravity = vec2(0.0, 0.05);
        let mut sparks = Emitter::new(&kit.art.sparks, 2);
        sparks.tints = (Color::WHITE, Color::hex(0xffb040));
        sparks.drag = 0.08;

        let mut cave = Self {
            room: room.id,
            world,
            hero,
            progress,
            things: Vec::new(),
            enemies: Vec::new(),
            camera,
            conversation: Conversation::new(kit),
            darkness: Tween::new(ambient, ambient, 0, Ease::Linear),
            banner: Timer::after(BANNER_TICKS),
            hit_stop: Timer::default(),
            crumbs,
            sparks,
            glint: Sprite::new(&kit.art.things).with_pivot(Pivot::Center).playing("Glint"),
            water: Liquid::water(&kit.art.liquid),
            lava: Liquid::lava(&kit.art.liquid),
        };
        cave.load_near_rooms(kit)?;
        if cave.progress.lamp.or(cave.progress.place).is_none() {
            cave.conversation.begin("cold", &cave.progress, kit)?;
        }
        Ok(cave)
    }

    pub(crate) fn room(&self) -> &Room {
        &self.world.rooms()[self.room]
    }

    pub(crate) fn hero_on_canvas(&self) -> Vec2 {
        self.camera.to_canvas(self.hero.center())
    }

    pub(crate) fn is_hero_in_wall(&self) -> bool {
        ground::is_in_wall(&self.world, self.hero.body.bounds())
    }

    /// Whether the hero can walk, and has yet to leave home.
    pub(crate) fn is_setting_out(&self) -> bool {
        self.room().name == "Hearth" && self.progress.lamp.is_none() && !self.conversation.dialogue.is_open()
    }

    /// `None` unless she is in the hero's room.
    pub(crate) fn queens_health(&self) -> Option<u32> {
        let queen = self.enemies.iter().find(|enemy| enemy.is_queen() && enemy.room == self.room);
        queen.map(|queen| queen.health)
    }

    /// How far a conversation has come.
    pub fn lines_heard(&self) -> Option<(&str, u32)> {
        self.conversation.dialogue.is_open().then_some((&self.conversation.talk, self.conversation.presses))
    }

    pub(crate) fn update(&mut self, kit: &mut Kit, tick: &mut Tick) -> Next {
        self.animate(kit, tick);
        if self.conversation.dialogue.is_open() {
            return self.listen(kit, tick);
        }
        if self.hero.health == 0 {
            return self.faint(kit, tick);
        }
        let actions = &kit.settings.actions;
        tick.touch_stick(actions, DIRECTIONS);
        tick.touch_button(actions, Action::Dig, kit.words().label("dig"));
        tick.touch_menu_button(actions, Action::Pause, "II");
        if actions.pressed(tick.input, Action::Pause) || tick.input.lost_focus() {
            self.save(kit);
            return Ok(Go::Push(menus::pause(kit)));
        }
        if !self.hit_stop.is_running() {
            self.play(kit, tick)?;
        }
        self.follow_hero(kit, tick)?;
        if tick.number().is_multiple_of(AUTOSAVE_TICKS) {
            self.save(kit);
        }
        Ok(Go::Stay)
    }

    /// What goes on even while the hero talks.
    fn animate(&mut self, kit: &mut Kit, tick: &mut Tick) {
        let tune = match self.room().name.as_str() {
            _ if self.queens_health().is_some() => "nest",
            "Hearth" => "home",
            "Root_cellar" | "Mushroom_wood" | "Old_mine" => "caves",
            _ => "deep",
        };
        kit.play_music(tune, tick);
        for thing in &mut self.things {
            thing.sprite.advance(tick);
        }
        self.glint.advance(tick);
        self.crumbs.advance(tick);
        self.sparks.advance(tick);
        self.darkness.advance();
        self.banner.advance();
        self.hit_stop.advance();
    }

    fn listen(&mut self, kit: &Kit, tick: &mut Tick) -> Next {
        self.hero.stand_still(tick);
        let has_ended = self.conversation.update(&self.progress, kit, tick)?;
        match self.conversation.talk.as_str() {
            "ember" if has_ended => {
                self.progress.bag.has_ember = true;
                self.celebrate("ember", self.hero.center(), kit, tick);
                self.save(kit);
            }
            "warm" if has_ended => {
                self.progress.is_hearth_lit = true;
                self.save(kit);
                let ending = Screen::Ending(self.progress.clone(), Timer::after(3 * IRIS_TICKS));
                return Ok(Go::Transition(ending, Transition::fade(Color::hex(0xffd8a0)), IRIS_TICKS));
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    /// The hero falls over, and then wakes by the last lamp with all that it had found.
    fn faint(&mut self, kit: &Kit, tick: &mut Tick) -> Next {
        self.hero.sprite.play("faint");
        if !self.hero.sprite.advance(tick).ended() {
            return Ok(Go::Stay);
        }
        self.save(kit);
        let woken = Self::new(self.as_saved(), kit)?;
        let iris = Transition::iris(self.hero_on_canvas(), woken.hero_on_canvas());
        Ok(Go::Transition(Screen::Cave(woken.into()), iris, IRIS_TICKS))
    }

    fn follow_hero(&mut self, kit: &Kit, tick: &Tick) -> Result<(), Error> {
        if let Some(room) = self.world.room_at(self.hero.center()).filter(|room| room.id != self.room) {
            let ambient = room.properties.read::<RoomFields>()?.ambient;
            self.darkness = Tween::new(self.darkness.value(), ambient, SLIDE_TICKS, Ease::InOut);
            self.camera.slide_to(room.bounds, SLIDE_TICKS);
            self.banner = Timer::after(BANNER_TICKS);
            self.room = room.id;
            self.save(kit);
        }
        self.camera.follow(&self.hero.body, tick);
        self.load_near_rooms(kit)
    }

    fn load_near_rooms(&mut self, kit: &Kit) -> Result<(), Error> {
        for room in self.world.load_near(self.camera.view().grown(Vec2::splat(ground::CELL)))? {
            for entity in self.world.objects(room) {
                self.things.extend(Thing::new(room, &entity, &self.progress, kit)?);
                self.enemies.extend(Enemy::new(room, &entity, kit));
            }
        }
        self.things.retain(|thing| self.world.map(thing.room).is_some());
        self.enemies.retain(|enemy| self.world.map(enemy.room).is_some());
        Ok(())
    }

    pub(crate) fn save(&self, kit: &Kit) {
        kit.slots.save(&self.as_saved());
    }

    fn as_saved(&self) -> Progress {
        let is_hearing_gran_out = self.conversation.dialogue.is_open() && self.conversation.talk == "cold";
        let goes_on_from_here = self.hero.health > 0 && !is_hearing_gran_out;
        Progress {
            place: goes_on_from_here.then(|| self.hero.body.bounds().feet()),
            wounds: if goes_on_from_here {
                self.progress.bag.hearts.saturating_sub(self.hero.health)
            } else {
                0
            },
            edits: self.world.edits(),
            ..self.progress.clone()
        }
    }
}
