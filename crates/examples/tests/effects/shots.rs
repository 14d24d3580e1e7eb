//! For tests: the moment of each scene that is kept as its golden picture. The manual shows the same files.

use lutin::prelude::*;

pub struct Example {
    pub name: &'static str,
    pub shots: &'static [Shot],
    /// What the names of its golden pictures begin with.
    prefix: &'static str,
    /// The part of the pixels that a GPU may get wrong, because a sample, a threshold or a triangle's edge falls on a
    /// boundary there.
    strays: f64,
}

pub struct Shot {
    pub scene: &'static str,
    pub tick: u64,
    /// The most tints, translucent layers and shader passes on one pixel. On a GPU each may differ by 2 a channel.
    layers: u8,
    /// For a scene with a shader for the display: the part of the [`DISPLAY`] that is kept, since all of it would take
    /// megabytes.
    part: Option<IRect>,
}

/// The size of a screenshot through a shader for the display.
pub const DISPLAY: UVec2 = uvec2(1280, 720);

pub const EFFECTS: Example = Example {
    name: "effects",
    prefix: "",
    strays: 0.0,
    shots: &[
        Shot { scene: "lights", tick: 255, layers: 3, part: None },
        Shot { scene: "colours", tick: 42, layers: 2, part: None },
        Shot { scene: "wipes", tick: 620, layers: 1, part: None },
        Shot { scene: "pan", tick: 317, layers: 1, part: None },
        Shot { scene: "split", tick: 150, layers: 1, part: None },
        Shot { scene: "text", tick: 260, layers: 2, part: None },
        Shot { scene: "menus", tick: 285, layers: 2, part: None },
    ],
};

pub const SHADERS: Example = Example {
    name: "shaders",
    prefix: "shader-",
    strays: 1.0 / 200.0,
    shots: &[
        Shot { scene: "bloom", tick: 202, layers: 6, part: None },
        Shot { scene: "crt", tick: 270, layers: 1, part: Some(IRect::new(560, 350, 720, 370)) },
        Shot { scene: "wave", tick: 105, layers: 4, part: None },
        Shot { scene: "water", tick: 300, layers: 3, part: None },
        Shot { scene: "dissolve", tick: 136, layers: 6, part: None },
        Shot { scene: "grade", tick: 60, layers: 1, part: None },
        Shot { scene: "mesh", tick: 250, layers: 2, part: None },
    ],
};

impl Example {
    /// The file of a shot's golden picture, from the folder of any crate.
    pub fn golden(&self, shot: &Shot) -> String {
        format!("../../docs/pictures/{}{}.png", self.prefix, shot.scene)
    }

    /// Compares what a window shows with the golden picture, and says how it differs if that is too much.
    pub fn compare(&self, shot: &Shot, shown: &Image, is_gpu: bool) -> Result<(), String> {
        let (shown, golden) = (shot.kept_of(shown), Assets::folder("").image(&self.golden(shot)).unwrap());
        if shown.size() != golden.size() {
            return Err(format!("{} is {} and not {}", shot.scene, shown.size(), golden.size()));
        }
        let (tolerance, strays) = if is_gpu { (2 * shot.layers, self.strays) } else { (0, 0.0) };
        let channels = shown.as_rgba().chunks(4).zip(golden.as_rgba().chunks(4));
        let wrong =
            channels.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > tolerance)).count();
        if wrong as f64 > strays * golden.pixels().len() as f64 {
            return Err(format!("{wrong} pixels of {} differ by more than {tolerance}", shot.scene));
        }
        Ok(())
    }

    /// The size of a window in which a shot is not stretched.
    pub fn window_size(&self, shot: &Shot) -> UVec2 {
        shot.part.map_or_else(|| Assets::folder("").image(&self.golden(shot)).unwrap().size(), |_| DISPLAY)
    }
}

impl Shot {
    /// The part of a picture that the golden one has.
    pub fn kept_of(&self, picture: &Image) -> Image {
        self.part.map_or_else(|| picture.clone(), |part| picture.crop(part))
    }
}
