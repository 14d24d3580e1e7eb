//! The sounds, each with its bus and its limits.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

/// The bus of all that happens in the forest. It pauses and slows down with the fight.
pub const WORLD: &str = "world";
/// The bus of fanfares and roars, for which the music makes way.
pub const NEWS: &str = "news";

#[derive(Serialize, Deserialize)]
pub struct Sounds {
    pub title_tune: Sound,
    pub fight_tune: Sound,
    pub boss_tune: Sound,

    pub thorn: Sound,
    pub leaf: Sound,
    pub throw: Sound,
    pub blast: Sound,
    pub zap: Sound,
    pub beam: Sound,
    pub hit: Sound,
    pub pop: Sound,
    pub spit: Sound,
    pub charge: Sound,
    pub slam: Sound,
    pub dash: Sound,
    pub hurt: Sound,
    pub down: Sound,
    pub heartbeat: Sound,
    pub dew: Sound,
    pub berry: Sound,
    pub magnet: Sound,
    pub amber: Sound,
    pub shrine_hum: Sound,

    pub revive: Sound,
    pub level: Sound,
    pub roar: Sound,
    pub win: Sound,
    pub lose: Sound,

    pub talk: Sound,
    pub step: Sound,
    pub choose: Sound,
    pub refuse: Sound,
    pub join: Sound,
}

impl Sounds {
    pub fn load(assets: &Assets) -> Result<Self, Error> {
        let plain = |name: &str| assets.sound(&format!("sound/{name}.ogg"));
        let tune = |name| plain(name).map(|sound| sound.music().looped().with_volume(0.6));
        let world = |name| plain(name).map(|sound| sound.on_bus(WORLD));
        // These come hundreds of times a second.
        let frequent = |name| world(name).map(|sound| sound.at_most(3).with_gap(55).with_varied_pitch(0.12));
        let news = |name| plain(name).map(|sound| sound.on_bus(NEWS).at_most(1));
        Ok(Self {
            title_tune: tune("title")?,
            fight_tune: tune("fight")?,
            boss_tune: tune("boss")?,

            thorn: frequent("thorn")?.with_volume(0.5),
            leaf: frequent("leaf")?.with_volume(0.5),
            throw: frequent("throw")?.with_volume(0.6),
            blast: frequent("blast")?.with_volume(0.7),
            zap: frequent("zap")?.with_volume(0.4),
            beam: frequent("beam")?.with_volume(0.6),
            hit: frequent("hit")?.with_volume(0.5),
            pop: frequent("pop")?.with_volume(0.6),
            spit: frequent("spit")?,
            charge: frequent("charge")?,
            slam: world("slam")?.with_reach(800.0),
            dash: frequent("dash")?,
            hurt: frequent("hurt")?,
            down: world("down")?,
            heartbeat: world("heartbeat")?,
            dew: world("dew")?.at_most(4).with_gap(45).with_volume(0.5),
            berry: world("berry")?,
            magnet: world("magnet")?,
            amber: frequent("amber")?,
            shrine_hum: world("shrine_hum")?.looped().with_volume(0.5).with_reach(160.0),

            revive: news("revive")?,
            level: news("level")?,
            roar: news("roar")?,
            win: news("win")?,
            lose: news("lose")?,

            talk: plain("talk")?.with_gap(70).with_pitch(0.7).with_varied_pitch(0.15),
            step: plain("move")?,
            choose: plain("choose")?,
            refuse: plain("refuse")?,
            join: plain("join")?,
        })
    }
}
