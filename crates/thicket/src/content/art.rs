//! The pictures and the colours.

use std::collections::BTreeMap;

use lutin::Frame;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::names::{Boon, Kind, Weapon, spelling};

/// The hero of each seat.
pub const HEROES: [&str; 4] = ["Fox", "Owl", "Toad", "Hare"];
pub const SEAT_COLORS: [Color; 4] =
    [Color::hex(0xff9a3c), Color::hex(0x8cc8ff), Color::hex(0x8be05a), Color::hex(0xffdc50)];

pub const INK: Color = Color::hex(0x0d0b1a);
pub const PAPER: Color = Color::hex(0xf4f0dc);
pub const GREY: Color = Color::hex(0x93a0a8);
pub const GOLD: Color = Color::hex(0xffcf4a);
pub const DEW: Color = Color::hex(0x4fe3f0);
pub const BLOOD: Color = Color::hex(0xf0403c);
pub const BLIGHT: Color = Color::hex(0xff3f9a);
pub const LEAF: Color = Color::hex(0x7ad04a);

/// How long each frame of a shot or a pickup shows.
const FLIP_TICKS: u32 = 5;

#[derive(Serialize, Deserialize)]
pub struct Art {
    pub heroes: Vec<Sheet>,
    pub portraits: Vec<Frame>,
    pub stag_portrait: Frame,
    pub foes: BTreeMap<Kind, FoeArt>,
    pub weapon_icons: BTreeMap<Weapon, Frame>,
    pub boon_icons: BTreeMap<Boon, Frame>,
    pub berry_icon: Frame,
    pub amber_icon: Frame,
    pub lock_icon: Frame,
    pub skull_icon: Frame,
    pub stopwatch_icon: Frame,

    pub thorn: Flipbook,
    pub leaf: Flipbook,
    pub acorn: Flipbook,
    pub firefly: Flipbook,
    pub spore: Flipbook,
    pub seed: Flipbook,
    pub dew: Flipbook,
    pub big_dew: Flipbook,
    pub berry: Flipbook,
    pub dandelion: Flipbook,
    pub amber: Flipbook,

    pub sparks: Sheet,
    pub puffs: Sheet,
    pub litter: Sheet,
    pub dots: Sheet,
    pub blasts: Sheet,
    pub glow: Frame,
    pub shadow: Frame,
    pub reticle: Frame,

    pub tiles: Sheet,
    pub trees: Sheet,
    pub shrine: Frame,

    pub title: Image,
    pub logo: Image,
    pub panel: Panel,
    pub card: Panel,
    pub lit_card: Panel,
}

#[derive(Serialize, Deserialize)]
pub struct FoeArt {
    pub sheet: Sheet,
    pub walk: Clip,
}

/// Frames that go round at one rate, for things that have an age and only one clip.
#[derive(Serialize, Deserialize)]
pub struct Flipbook(Sheet);

impl Flipbook {
    pub fn at(&self, age: u32) -> &Frame {
        let frames = self.0.frames();
        &frames[(age / FLIP_TICKS) as usize % frames.len()]
    }
}

impl Art {
    pub fn load(assets: &Assets) -> Result<Self, Error> {
        let tagged =
            |file: &str, tag: &str| assets.sheet(file)?.of_clip(tag).ok_or_else(|| no_tag(file, tag));
        let still = |file: &str, tag: &str| tagged(file, tag).map(|sheet| sheet.frames()[0].clone());
        let icon = |tag: &str| still("icons.json", tag);
        let shot = |tag| tagged("shots.json", tag).map(Flipbook);
        let pickup = |tag| tagged("pickups.json", tag).map(Flipbook);
        let panel = |file| assets.image(file).map(|image| Panel::new(&image, IRect::new(8, 8, 8, 8)));

        let (mut heroes, mut portraits) = (Vec::new(), Vec::new());
        for name in HEROES.map(str::to_lowercase) {
            heroes.push(assets.sheet(&format!("{name}.json"))?);
            portraits.push(still("portraits.json", &name)?);
        }
        let mut foes = BTreeMap::new();
        for kind in Kind::ALL {
            let file = format!("{}.json", spelling(kind));
            let sheet = assets.sheet(&file)?;
            let walk = sheet.clip("walk").ok_or_else(|| no_tag(&file, "walk"))?.clone();
            foes.insert(kind, FoeArt { sheet, walk });
        }
        let (mut weapon_icons, mut boon_icons) = (BTreeMap::new(), BTreeMap::new());
        for weapon in Weapon::ALL {
            weapon_icons.insert(weapon, icon(&spelling(weapon))?);
        }
        for boon in Boon::ALL {
            boon_icons.insert(boon, icon(&spelling(boon))?);
        }

        Ok(Self {
            heroes,
            portraits,
            stag_portrait: still("portraits.json", "stag")?,
            foes,
            weapon_icons,
            boon_icons,
            berry_icon: icon("berry")?,
            amber_icon: icon("amber")?,
            lock_icon: icon("lock")?,
            skull_icon: icon("skull")?,
            stopwatch_icon: icon("stopwatch")?,

            thorn: shot("thorn")?,
            leaf: shot("leaf")?,
            acorn: shot("acorn")?,
            firefly: shot("firefly")?,
            spore: shot("spore")?,
            seed: shot("seed")?,
            dew: pickup("dew")?,
            big_dew: pickup("big_dew")?,
            berry: pickup("berry")?,
            dandelion: pickup("dandelion")?,
            amber: pickup("amber")?,

            sparks: tagged("particles.json", "spark")?,
            puffs: tagged("particles.json", "puff")?,
            litter: tagged("particles.json", "leaf")?,
            dots: tagged("particles.json", "dot")?,
            blasts: assets.grid("blast.png", Grid::new(48, 48))?,
            glow: assets.image("glow.png")?.into(),
            shadow: assets.image("shadow.png")?.into(),
            reticle: assets.image("reticle.png")?.into(),

            tiles: assets.grid("tiles.png", Grid::new(16, 16))?,
            trees: assets.grid("trees.png", Grid::new(32, 48))?,
            shrine: assets.image("shrine.png")?.into(),

            title: assets.image("title.png")?,
            logo: assets.image("logo.png")?,
            panel: panel("panel.png")?,
            card: panel("card.png")?,
            lit_card: panel("card_lit.png")?,
        })
    }
}

/// Text that can be read over anything.
pub fn lettering(color: Color) -> TextStyle {
    TextStyle::new().color(color).outline(INK)
}

pub fn centered(color: Color) -> TextStyle {
    lettering(color).align(Align::Center)
}

fn no_tag(file: &str, tag: &str) -> Error {
    Error::game(format!("{file} has no tag named \"{tag}\""))
}
