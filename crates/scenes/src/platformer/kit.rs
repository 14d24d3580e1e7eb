//! Everything that the game loads.

use lutin::prelude::*;

use super::STAGE;

const MUSIC_VOLUME: f32 = 0.6;
/// The part of the panel's picture that stretches.
const PANEL_MIDDLE: IRect = IRect::new(16, 16, 16, 16);

pub struct Kit {
    pub levels: Vec<LevelPlan>,
    pub player: Sprite,
    pub beetle: Sprite,
    pub bat: Sprite,
    pub coin: Sprite,
    pub checkpoint: Sprite,
    pub goal: Sprite,
    pub spark: Sheet,
    pub platform: Image,
    pub heart: Image,
    pub ending: Image,
    pub panel: Panel,
    pub sounds: Sounds,
}

/// What never changes in a level.
pub struct LevelPlan {
    pub map: Map,
    /// Where the player's feet start.
    pub start: Vec2,
}

pub struct Sounds {
    pub theme: Sound,
    pub jump: Sound,
    pub land: Sound,
    pub coin: Sound,
    pub stomp: Sound,
    pub hurt: Sound,
    pub checkpoint: Sound,
    pub goal: Sound,
    pub select: Sound,
}

impl Kit {
    pub fn load(assets: &Assets) -> Result<Self, Error> {
        Ok(Self {
            levels: vec![LevelPlan::load(assets, "meadow")?, LevelPlan::load(assets, "night")?],
            player: load_sprite(assets, "player", Pivot::Feet)?,
            beetle: load_sprite(assets, "beetle", Pivot::Feet)?,
            bat: load_sprite(assets, "bat", Pivot::Feet)?,
            coin: load_sprite(assets, "coin", Pivot::Center)?,
            checkpoint: load_sprite(assets, "checkpoint", Pivot::Feet)?,
            goal: load_sprite(assets, "goal", Pivot::Feet)?,
            spark: assets.sheet("platformer/spark.json")?,
            platform: assets.image("platformer/platform.png")?,
            heart: assets.image("platformer/heart.png")?,
            ending: assets.image("platformer/ending.png")?,
            panel: Panel::new(&assets.image("platformer/panel.png")?, PANEL_MIDDLE),
            sounds: Sounds::load(assets)?,
        })
    }
}

fn load_sprite(assets: &Assets, name: &str, pivot: Pivot) -> Result<Sprite, Error> {
    let sheet = assets.sheet(&format!("platformer/{name}.json"))?.in_ticks(STAGE.tick_rate);
    Ok(Sprite::new(&sheet).with_pivot(pivot))
}

impl LevelPlan {
    fn load(assets: &Assets, name: &str) -> Result<Self, Error> {
        let map = assets.map(&format!("platformer/{name}.tmx"))?;
        let Some(player) = map.object("player") else {
            return Err(Error::game(format!("{name}.tmx has no object named player")));
        };
        Ok(Self { map, start: player.position })
    }
}

impl Sounds {
    fn load(assets: &Assets) -> Result<Self, Error> {
        let effect = |name| assets.sound(&format!("platformer/sound/{name}.wav"));
        Ok(Self {
            theme: assets.sound("platformer/sound/theme.ogg")?.music().looped().with_volume(MUSIC_VOLUME),
            jump: effect("jump")?,
            land: effect("land")?,
            coin: effect("coin")?,
            stomp: effect("stomp")?,
            hurt: effect("hurt")?,
            checkpoint: effect("checkpoint")?,
            goal: effect("goal")?,
            select: effect("select")?,
        })
    }
}
