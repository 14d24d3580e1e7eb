//! Saves that hold pictures, sounds and shaders.

use lutin_core::*;
use lutin_formats::{Assets, encode_png};
use lutin_runner::internal::Simulation;
use lutin_runner::*;
use lutin_shader::ready;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::rig::Probe;
use crate::site::{open_tab, put, stored};

const RED: Color = Color::rgb(255, 0, 0);

fn assets() -> Assets {
    let shader = "var<uniform> paint: vec4f;\nfn fragment(pixel: Pixel) -> vec4f { return paint; }";
    Assets::memory([("a.png", encode_png(&Image::filled(2, 2, RED)).unwrap()), ("a.wgsl", shader.into())])
}

fn saves_with(value: &impl Serialize) -> Saves {
    Simulation::new(&Probe::app().with_save("it", value)).unwrap().setup().saves.clone()
}

/// Mending could make any of its pictures `None`, or leave it out of its list.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Album {
    pages: u32,
    cover: Option<Image>,
    photos: Vec<Image>,
}

fn album() -> Album {
    let image = assets().image("a.png").unwrap();
    Album { pages: 3, cover: Some(image.clone()), photos: vec![image] }
}

macro_rules! all_have_saved_forms {
    ($($type:ty),* $(,)?) => {
        const _: () = {
            const fn has_a_saved_form<T: Clone + Serialize + DeserializeOwned>() {}
            $(has_a_saved_form::<$type>();)*
        };
    };
}

all_have_saved_forms! {
    Color, Flip, Rect, IRect, Sides, Image, Rng, Timer, Tween<f32>, Ease, Pace, Body, Position, Route, Facing,
    Animator, Clip, Hold, Direction, ColorKey, Frame, Slice, Grid, Sheet, Sprite, Look, Pivot, Blend,
    Camera, Chase, Framing, Shader, Emitter, effects::BirthArea, effects::LayerStyle, effects::Light<'static>,
    effects::Mesh, effects::Vertex, effects::Paint, effects::Palette, effects::ShaderValue, effects::Transition,
    lutin_soft::KeptLayer, Font, Glyph, Align, TextStyle, text::Markup, text::Tags,
    Sound, SoundCommand, Mix, Voice, sound::Bus, sound::Duck, sound::Reverb,
    Input, Key, MouseButton, PadButton, Actions<u8>, input::Binding, input::Button, input::Device, input::Event,
    input::KeyShare, input::Pad, input::PadAxis, input::Player, input::PlayerEvent, input::Players, input::Rumble,
    input::SaveFault, input::Seating, input::Touch, input::TouchStick, input::Typed,
    window::Cursor, window::CursorMode, window::WindowCommand,
    Menu, Panel, Screens<u8>, Go<u8>, ui::Anchor, ui::Block<u8>, ui::Cell<u8>, ui::Control, ui::Controls, ui::Dialogue,
    ui::Form, ui::Layout<u8>, ui::LayoutEvent<u8>, ui::Reply, ui::Response, ui::Slot<u8>, ui::Speech,
    script::Script<u8>, script::Task,
    Assets, lutin_formats::Limits, lutin_formats::Matrix, Saves, Setup, Scaling,
}

#[test]
fn pictures_load_with_the_assets() {
    let album: Album = saves_with(&album()).load_with("it", &assets()).unwrap().unwrap();
    assert_eq!((album.pages, album.cover.unwrap().pixels(), album.photos.len()), (3, &[RED; 4][..], 1));
}

#[test]
fn a_plain_load_says_what_to_call_instead() {
    let error = saves_with(&album()).load::<Album>("it").unwrap_err().to_string();
    assert!(error.contains("Saves::load_with") && error.contains("a.png"), "{error}");
}

#[test]
fn a_missing_file_fails_the_load_and_keeps_the_save() {
    let mut save = json!(album());
    // This alone would be mended.
    save["pages"] = json!("many");
    for text in [json!(album()).to_string(), save.to_string()] {
        put("it.json", &text);
        put("it.json.backup-1", r#"{ "pages": 1 }"#);
        let rig = open_tab(Probe::app());
        let saves = &rig.runner.session().setup().saves;
        let no_files = Assets::memory([("b.png", "")]);
        let error = saves.load_with::<Album>("it", &no_files).unwrap_err().to_string();
        assert!(error.contains("a.png: no such file"), "{error}");
        assert_eq!(stored("it.json"), text);
        assert_eq!(saves.load_with::<Album>("it", &assets()).unwrap().unwrap().photos.len(), 1);
    }
}

#[test]
fn saves_and_assets_in_a_save_are_the_games_own() {
    let saves = saves_with(&(saves_with(&0), Assets::memory([("b.png", "")])));
    let (held_saves, held_assets): (Saves, Assets) = saves.load_with("it", &assets()).unwrap().unwrap();
    held_saves.save("note", &7);
    assert_eq!(saves.load("note").unwrap(), Some(7));
    assert!(held_assets.image("a.png").is_ok());
}

#[test]
fn an_emitter_loads_with_no_assets_but_then_has_no_frames() {
    let mut sparks = Emitter::new(&assets().sheet("a.png").unwrap(), 1);
    sparks.emit(Vec2::ZERO, 5);
    let saves = saves_with(&sparks);
    let counts = |sparks: Emitter| (sparks.positions().len(), sparks.sheet.frames().len());
    assert_eq!(saves.load("it").unwrap().map(counts), Some((5, 0)));
    assert_eq!(saves.load_with("it", &assets()).unwrap().map(counts), Some((5, 1)));
}

#[test]
fn shaders_draw_the_same_after_they_are_loaded() {
    let table = ready::grade_table(|color| Color { r: color.g, ..color });
    let shaders = vec![
        assets().shader("a.wgsl").unwrap().with("paint", RED.faded(0.5)),
        ready::blur(2.0),
        ready::blur(30.0),
        ready::bloom().with("strength", 3.0),
        ready::shock_wave(vec2(9.0, 9.0), 20.0, 0.5),
        ready::water().then(&ready::dissolve()),
        ready::grade(&table),
        ready::crt(),
    ];
    let loaded: Vec<Shader> = saves_with(&shaders).load_with("it", &assets()).unwrap().unwrap();
    let picture = |shader: &Shader| {
        let draw = |canvas: &mut Canvas| {
            canvas.circle(vec2(16.0, 16.0), 8.0, Color::rgb(200, 255, 90));
            canvas.post_process(shader);
        };
        lutin_soft::bake(uvec2(32, 32), draw).unwrap()
    };
    assert!(loaded.iter().map(picture).eq(shaders.iter().map(picture)));
}
