//! The stag's entrance and the two endings, as scripts. The fight waits while one plays.

use lutin::prelude::*;
use lutin::script::Cue;
use serde::{Deserialize, Serialize};

use super::hero::Hero;
use super::{Arena, Outcome};
use crate::STAGE;
use crate::content::art::{Art, BLIGHT, GOLD, PAPER};
use crate::content::names::Kind;

const STAG_NAME: &str = "The Hollow Stag";
/// How far from the heroes the stag appears, and where he stops, in pixels.
const STAG_FAR: f32 = 250.0;
const STAG_NEAR: f32 = 105.0;

/// The parts of a run, in their order.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Waves,
    Entrance,
    Duel,
    Ending,
    Over,
}

/// All that the story's scripts can do.
#[derive(Clone, Serialize, Deserialize)]
enum Beat {
    /// Brings the black bars in, to 1, or takes them away, to 0.
    Bars(f32),
    /// All lesser foes fall, and their dew flies to the heroes.
    Hush,
    StagAppears,
    StagWalksIn,
    StagPlays(String),
    Footfall,
    Roar,
    Say(String),
    Dare,
    Enrage,
    Crack,
    Fanfare(Outcome),
    Begin(Act),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Story {
    pub act: Act,
    pub dialogue: Dialogue,
    /// How far the black bars have come in, from 0 to 1.
    pub bars: Tween<f32>,
    pub is_stag_enraged: bool,
    /// Whether he waits for an answer, which cannot be skipped.
    pub is_asking: bool,
    script: Script<Beat>,
    /// Where the stag stops.
    mark: Vec2,
}

fn entrance() -> Script<Beat> {
    let footfalls = Script::new().forever(Script::new().effect(Beat::Footfall).wait(24));
    let bow = Script::of(Beat::Say("Then keep it, if you can.".into()));
    let taunt = Script::of(Beat::Enrage).then(Beat::Say("For that, I will not hold back.".into()));
    Script::of(Beat::Bars(1.0))
        .then(Beat::Hush)
        .wait(70)
        .then(Beat::StagAppears)
        .race([Script::of(Beat::StagWalksIn), footfalls])
        .then(Beat::StagPlays("roar".into()))
        .wait(20)
        .effect(Beat::Roar)
        .wait(60)
        .then(Beat::StagPlays("idle".into()))
        .then(Beat::Say("Little lights. You have kept my thorns from their supper.".into()))
        .branch(Beat::Dare, [bow, taunt])
        .then(Beat::Bars(0.0))
        .wait(20)
        .then(Beat::Begin(Act::Duel))
}

fn victory() -> Script<Beat> {
    let cracks = Script::new().repeat(6, Script::new().effect(Beat::Crack).wait(9));
    Script::of(Beat::Bars(1.0))
        .then(Beat::Hush)
        .together([Script::of(Beat::StagPlays("fall".into())), cracks])
        .wait(30)
        .then(Beat::Fanfare(Outcome::Won))
        .wait(170)
        .then(Beat::Begin(Act::Over))
}

fn defeat() -> Script<Beat> {
    Script::of(Beat::Bars(1.0))
        .wait(25)
        .then(Beat::Fanfare(Outcome::Lost))
        .wait(70)
        .then(Beat::Begin(Act::Over))
}

impl Story {
    pub fn new(art: &Art) -> Self {
        let area = Rect::new(70.0, 196.0, 340.0, 70.0);
        Self {
            act: Act::Waves,
            dialogue: Dialogue::new(area, TextStyle::new().color(PAPER)).panel(&art.panel).accent(GOLD),
            bars: Tween::new(0.0, 0.0, 1, Ease::Linear),
            is_stag_enraged: false,
            is_asking: false,
            script: Script::new(),
            mark: Vec2::ZERO,
        }
    }

    pub fn is_playing(&self) -> bool {
        !matches!(self.act, Act::Waves | Act::Duel)
    }

    pub fn skip(&mut self) {
        self.script.skip();
    }

    fn play(&mut self, act: Act, script: Script<Beat>) {
        (self.act, self.script) = (act, script);
    }
}

impl Arena {
    pub fn look_for_next_act(&mut self, tick: &mut Tick) {
        let balance = &self.content.balance;
        if self.horde.stag().is_some_and(|stag| !stag.is_alive()) {
            let factor = if self.story.is_stag_enraged { balance.boss.enraged_amber } else { 1 };
            self.tally.amber += balance.prizes.boss_amber * factor;
            self.tally.outcome = Some(Outcome::Won);
            self.story.play(Act::Ending, victory());
            tick.hit_stop(20);
            tick.slow_motion(0.3, 110);
        } else if !self.heroes.iter().any(Hero::is_up) {
            self.tally.outcome = Some(Outcome::Lost);
            self.story.play(Act::Ending, defeat());
        } else if self.story.act == Act::Waves && self.tally.ticks / STAGE.tick_rate >= balance.boss.second {
            self.story.play(Act::Entrance, entrance());
            tick.slow_motion(0.4, 60);
        }
    }

    /// Ends the run with no ceremony. A win that has been earned stays one.
    pub fn give_up(&mut self) {
        self.tally.outcome.get_or_insert(Outcome::Lost);
        self.story.dialogue.close();
        self.story.play(Act::Over, Script::new());
    }

    pub fn tell_story(&mut self, tick: &mut Tick) {
        self.shots.clear();
        let mut script = std::mem::take(&mut self.story.script);
        script.advance(tick, |beat, cue, tick| self.act_out(beat, cue, tick));
        self.story.script = script;
        self.story.bars.glide(tick);
        if self.story.dialogue.is_typing() {
            tick.play(&self.content.sounds.talk);
        }
        if !self.story.is_playing() {
            // A skip leaves no time for the bars to slide away.
            self.story.bars = Tween::new(0.0, 0.0, 1, Ease::Linear);
        }
    }

    fn act_out(&mut self, beat: &Beat, cue: &mut Cue, tick: &mut Tick) -> Task {
        let content = self.content.clone();
        let speech = |words: &str| {
            Speech::new(Markup::plain(words)).speaker(STAG_NAME).portrait(content.art.stag_portrait.clone())
        };
        match *beat {
            Beat::Say(ref words) => return cue.say(&mut self.story.dialogue, tick, || speech(words)),
            Beat::Dare => {
                let answers =
                    ["This forest is ours.", "Nice twigs. (Harder, for more amber)"].map(Markup::plain);
                let task =
                    cue.say(&mut self.story.dialogue, tick, || speech("Will you not run?").choices(answers));
                self.story.is_asking = task == Task::Busy;
                return task;
            }
            Beat::StagWalksIn => {
                let Some(stag) = self.horde.stag_mut() else { return Task::Done };
                stag.face(self.story.mark - stag.center());
                let task = cue.walk(&mut stag.body, self.story.mark, 1.1, tick);
                self.let_stag_trample(tick);
                return task;
            }
            Beat::Bars(to) => self.story.bars = Tween::new(self.story.bars.value(), to, 20, Ease::Out),
            Beat::Hush => self.hush(tick),
            Beat::StagAppears => self.place_stag(),
            Beat::StagPlays(ref clip) => {
                if let Some(stag) = self.horde.stag_mut() {
                    stag.play(clip, &content, tick);
                }
            }
            Beat::Footfall => {
                self.view.shake(2.5, 10, tick);
                tick.play_at(&content.sounds.slam.with_volume(0.4), self.story.mark);
            }
            Beat::Roar => self.roar(tick),
            Beat::Enrage => {
                self.story.is_stag_enraged = true;
                if let Some(stag) = self.horde.stag_mut() {
                    stag.most_health *= content.balance.boss.enraged_health;
                    stag.health = stag.most_health;
                }
            }
            Beat::Crack => self.crack_stag(tick),
            Beat::Fanfare(Outcome::Won) => _ = tick.play(&content.sounds.win),
            Beat::Fanfare(Outcome::Lost) => _ = tick.play(&content.sounds.lose),
            Beat::Begin(act) => self.story.act = act,
        }
        Task::Done
    }

    fn hush(&mut self, tick: &mut Tick) {
        self.spores.clear();
        for foe in &mut self.horde.foes {
            foe.warning = None;
            if foe.kind != Kind::Stag {
                foe.health = 0.0;
            }
        }
        self.clear_fallen_foes(tick);
        self.draw_in_pickups();
    }

    /// He comes from the side on which there is more forest.
    fn place_stag(&mut self) {
        let bounds = self.forest.inner_bounds().grown(Vec2::splat(-32.0));
        let party = Rect::around(self.heroes.iter().map(Hero::center)).center();
        let side = if party.x < bounds.center().x { Vec2::X } else { Vec2::NEG_X };
        let inside = |distance: f32| (party + side * distance).clamp(bounds.min, bounds.max());
        self.story.mark = inside(STAG_NEAR);
        self.add_foe(Kind::Stag, inside(STAG_FAR));
    }

    fn crack_stag(&mut self, tick: &mut Tick) {
        let Some(target) = self.horde.stag().map(|stag| stag.target()) else { return };
        let point = target.center() + self.rng.direction() * 18.0;
        self.sparks.blast(point, 30.0, BLIGHT);
        self.sparks.scatter(point, 16, GOLD);
        self.view.shake(6.0, 14, tick);
        self.view.shock(point, 120.0, GOLD);
        tick.play_at(&self.content.sounds.blast, point);
        for hero in &self.heroes {
            hero.rumble(0.8, 0.8, 150, tick);
        }
    }
}
