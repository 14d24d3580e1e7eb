//! Everything that the game loads.

use lutin::Panel;
use lutin::prelude::*;

use super::STAGE;

pub struct Kit {
    /// Each map, and where the player starts in it.
    pub levels: Vec<(Map, Vec2)>,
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
        let image = |name| assets.image(&format!("platformer/{name}.png"));
        let sound = |name| assets.sound(&format!("platformer/sound/{name}.wav"));
        let sprite = |name, pivot| {
            let mut sprite =
                Sprite::new(&assets.sheet(&format!("platformer/{name}.json"))?.in_ticks(STAGE.tick_rate));
            sprite.pivot = pivot;
            Ok::<_, Error>(sprite)
        };
        let level = |name| {
            let map = assets.map(&format!("platformer/{name}.tmx"))?;
            let start = map
                .object("player")
                .ok_or_else(|| Error::game(format!("{name}.tmx has no object named player")))?;
            Ok::<_, Error>((map, start.position))
        };
        Ok(Self {
            levels: vec![level("meadow")?, level("night")?],
            player: sprite("player", Pivot::Feet)?,
            beetle: sprite("beetle", Pivot::Feet)?,
            bat: sprite("bat", Pivot::Feet)?,
            coin: sprite("coin", Pivot::Center)?,
            checkpoint: sprite("checkpoint", Pivot::Feet)?,
            goal: sprite("goal", Pivot::Feet)?,
            spark: assets.sheet("platformer/spark.json")?,
            platform: image("platform")?,
            heart: image("heart")?,
            ending: image("ending")?,
            panel: Panel::new(&image("panel")?, IRect::new(16, 16, 16, 16)),
            sounds: Sounds {
                theme: assets.sound("platformer/sound/theme.ogg")?.music().looped().with_volume(0.6),
                jump: sound("jump")?,
                land: sound("land")?,
                coin: sound("coin")?,
                stomp: sound("stomp")?,
                hurt: sound("hurt")?,
                checkpoint: sound("checkpoint")?,
                goal: sound("goal")?,
                select: sound("select")?,
            },
        })
    }
}
