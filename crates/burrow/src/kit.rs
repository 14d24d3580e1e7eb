//! What every screen shares: the files, the settings and the saves.

use std::collections::BTreeMap;
use std::rc::Rc;

use lutin::input::Device;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::settings::Settings;
use crate::slots::Slots;
use crate::words::{LANGUAGES, Words};

const SOUNDS: [&str; 20] = [
    "home", "caves", "deep", "nest", "swipe", "dig", "clink", "hit", "squash", "hurt", "faint", "gem",
    "berry", "key", "heart", "door", "lamp", "ember", "talk", "select",
];
const CROSS_FADE_MILLIS: u32 = 1200;

#[derive(Clone, Serialize, Deserialize)]
pub struct Kit {
    /// Shared, so that a clone of the game is small.
    pub art: Rc<Art>,
    pub settings: Settings,
    pub saves: Saves,
    pub slots: Slots,
    pub device: Device,
    /// The line that names the controls. Its icons are new images, so it is made only when it changes.
    pub controls_line: Option<Rc<Markup>>,
    /// The name of the music that plays.
    tune: String,
}

#[derive(Serialize, Deserialize)]
pub struct Art {
    /// As it is before any digging.
    pub world: World,
    pub mole: Sheet,
    pub beetle: Sheet,
    pub bat: Sheet,
    pub queen: Sheet,
    pub friends: Sheet,
    pub portraits: Sheet,
    pub things: Sheet,
    pub icons: Sheet,
    pub crumbs: Sheet,
    pub sparks: Sheet,
    pub panel: Panel,
    pub liquid: Shader,
    pub title: Image,
    pub ending: Image,
    pub languages: Vec<Words>,
    sounds: BTreeMap<String, Sound>,
}

impl Art {
    fn load(assets: &Assets) -> Result<Self, Error> {
        let mut sounds = BTreeMap::new();
        for name in SOUNDS {
            sounds.insert(name.to_owned(), assets.sound(&format!("sound/{name}.ogg"))?);
        }
        Ok(Self {
            world: assets.world("caves.ldtk")?,
            mole: assets.sheet("mole.json")?,
            beetle: assets.sheet("beetle.json")?,
            bat: assets.sheet("bat.json")?,
            queen: assets.sheet("queen.json")?,
            friends: assets.sheet("friends.json")?,
            portraits: assets.sheet("portraits.json")?,
            things: assets.sheet("things.json")?,
            icons: assets.grid("icons.png", Grid::new(11, 11))?,
            crumbs: assets.grid("crumbs.png", Grid::new(5, 5))?,
            sparks: assets.grid("sparks.png", Grid::new(7, 7))?,
            panel: Panel::new(&assets.image("panel.png")?, IRect::new(8, 8, 8, 8)),
            liquid: assets.shader("liquid.wgsl")?,
            title: assets.image("title.png")?,
            ending: assets.image("ending.png")?,
            languages: vec![assets.json("words/en.json")?, assets.json("words/fr.json")?],
            sounds,
        })
    }
}

impl Kit {
    pub fn load(setup: &Setup) -> Result<Self, Error> {
        let mut kit = Self {
            art: Rc::new(Art::load(&setup.assets)?),
            settings: Settings::load(&setup.saves),
            saves: setup.saves.clone(),
            slots: Slots::new(&setup.saves),
            device: Device::Keyboard,
            controls_line: None,
            tune: String::new(),
        };
        kit.name_controls();
        Ok(kit)
    }

    pub fn words(&self) -> &Words {
        &self.art.languages[self.settings.language % LANGUAGES.len()]
    }

    pub fn play(&self, sound: &str, tick: &mut Tick) {
        tick.play(&self.art.sounds[sound]);
    }

    /// Cross-fades to a tune, unless it is playing.
    pub fn play_music(&mut self, tune: &str, tick: &mut Tick) {
        if self.tune != tune {
            self.tune = tune.to_owned();
            tick.stop(Mix::Music, CROSS_FADE_MILLIS);
            tick.play(&self.art.sounds[tune].music().looped().with_fade_in(CROSS_FADE_MILLIS));
        }
    }
}
