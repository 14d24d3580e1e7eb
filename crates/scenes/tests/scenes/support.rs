//! Playing the demo with no window.

use lutin::prelude::*;
use lutin_testing::Harness;
use serde::Deserialize;

pub const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");
pub const MAGENTA: Color = Color::hex(0xff00ff);

/// One line of the trace.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct State {
    pub scene: String,
    pub camera: [f32; 2],
    pub actors: Vec<Actor>,
    #[serde(default)]
    pub score: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Actor {
    pub name: String,
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
    pub frame: usize,
    pub flip: String,
    #[serde(default)]
    pub clip: String,
}

impl Actor {
    pub fn at(&self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn center(&self) -> Vec2 {
        self.at() + self.size() / 2.0
    }
}

pub type Play = Harness<scenes::Demo>;

/// At tick 0 of a scene, or of the `menu`.
pub fn start(scene: &str) -> Play {
    start_with(scene, 7, &[])
}

pub fn start_with(scene: &str, seed: u64, settings: &[(&str, &str)]) -> Play {
    let app =
        settings.iter().fold(scenes::app().seed(seed), |app, (name, value)| app.with_setting(name, value));
    Harness::new(if scene == "menu" { app } else { app.start_in(scene) })
}

/// The demo as its trace shows it.
pub trait Traced {
    fn state(&self) -> State;

    fn actors(&self, name: &str) -> Vec<Actor> {
        self.state().actors.into_iter().filter(|actor| actor.name == name).collect()
    }

    /// The first actor of this name.
    fn actor(&self, name: &str) -> Actor {
        self.actors(name).into_iter().next().unwrap_or_else(|| panic!("no actor is named {name}"))
    }

    fn camera(&self) -> Vec2 {
        self.state().camera.into()
    }
}

impl Traced for Play {
    fn state(&self) -> State {
        assert!(self.warnings().is_empty(), "{:?}", self.warnings());
        serde_json::from_str(&self.trace()).unwrap()
    }
}

pub fn image(path: &str) -> Image {
    Assets::folder(ASSETS).image(path).unwrap()
}

/// A frame of a sheet whose frames touch.
pub fn frame(sheet: &Image, size: Vec2, columns: usize, index: usize) -> Image {
    let cell = vec2((index % columns) as f32, (index / columns) as f32);
    sheet.crop(IRect { min: (cell * size).as_ivec2(), size: size.as_uvec2() })
}

/// Copies `image` onto `picture`, except for the pixels of the key's colour.
pub fn stamp(picture: &mut Image, image: &Image, at: Vec2, key: Option<Color>) {
    for point in image.bounds().points().filter(|&point| image.pixel(point) != key) {
        let to = point + at.as_ivec2();
        if picture.bounds().contains(to) {
            let index = to.y as usize * picture.size().x as usize + to.x as usize;
            picture.pixels_mut()[index] = image.pixel(point).unwrap();
        }
    }
}

/// The pixels in which two pictures differ.
pub fn differences(a: &Image, b: &Image) -> Vec<IVec2> {
    assert_eq!(a.size(), b.size());
    a.bounds().points().filter(|&point| a.pixel(point) != b.pixel(point)).collect()
}

/// Whether a pixel is where a caption may be.
pub fn in_caption(point: IVec2) -> bool {
    point.x < 400 && point.y < 40
}

/// Asserts that the pictures are the same but for the caption.
#[track_caller]
pub fn assert_shows(picture: &Image, expected: &Image) {
    let wrong = differences(picture, expected).into_iter().find(|&point| !in_caption(point));
    assert_eq!(wrong.map(|at| (at, picture.pixel(at), expected.pixel(at))), None);
}

#[track_caller]
pub fn assert_near(actual: Vec2, expected: Vec2) {
    assert!(actual.abs_diff_eq(expected, 0.002), "{actual} is not {expected}");
}
