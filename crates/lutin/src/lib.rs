//! 2D sprite and tile games: write one once, run it on SDL2, on macroquad or in a browser, and test it pixel for pixel
//! with no window.
//!
//! Implement [`Game`], describe it with an [`App`], and pass that to `run`:
//!
//! ```no_run
//! use lutin::prelude::*;
//!
//! struct Dot(Body);
//!
//! impl Game for Dot {
//!     fn update(&mut self, tick: &mut Tick) {
//!         self.0.velocity.x = 4.0 * tick.input.axis(Key::Left, Key::Right);
//!         self.0.advance(tick);
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.rect(&self.0, Color::WHITE);
//!     }
//! }
//!
//! # #[cfg(not(any(feature = "macroquad", feature = "sdl")))] fn main() {}
//! # #[cfg(any(feature = "macroquad", feature = "sdl"))]
//! fn main() -> Result<(), Error> {
//!     lutin::run(App::new(|_| Ok(Dot(Body::new(Rect::new(390.0, 290.0, 20.0, 20.0))))))
//! }
//! ```
//!
//! | for | start at |
//! |---|---|
//! | files | [`Assets`], [`embed!`] |
//! | drawing | [`Canvas`], [`Camera`] |
//! | shaders, meshes and trails | [`Shader`], [`effects::Mesh`], [`KeptLayer`] |
//! | text | [`TextStyle`], [`text`], [`ui::Dialogue`] |
//! | animation | [`Sheet`], [`Clip`], [`Sprite`] |
//! | maps | [`Map`], [`PathFinder`] |
//! | collision | [`Body`], [`Solids`], [`PlatformerController`], [`TopDownController`] |
//! | crowds and hit tests | [`crowd`], [`Overlaps`] |
//! | slow motion and cutscenes | [`Pace`], [`script`] |
//! | menus, cards and inventories | [`ui::Form`], [`ui::Layout`] |
//! | several players | [`input::Players`] |
//! | input, sound and saves | [`Input`], [`Actions`], [`Sound`], [`Saves`] |
//! | the window, and touch | [`window`], [`Tick::touch_stick`] |
//! | a loop of your own | [`Clock`], and `Guest` in a backend's `interop` module |
//! | a backend of your own | [`backend`] |
//! | editing a game while it runs | [`App::live_editing`], and the command `lutin dev` |
//! | tests | the crate `lutin-testing` |
//!
//! | feature | gives |
//! |---|---|
//! | `macroquad` | `run` on macroquad, which needs no system package |
//! | `sdl` | `run` on SDL2, which wins if both are on |
//! | `audio` | sound; needs ALSA on Linux |
//! | `pads` | game pads on macroquad; needs udev on Linux |
//! | `shaders` | `Assets::shader`, and the ready-made ones in `shaders` |
//! | `quick-rebuilds`, the default | quicker rebuilds with [`App::live_editing`], for a longer first debug build |
//!
//! A build for the web, and a game that `lutin package` built, leave out `sdl`. A web page always has pads. What these
//! pages do not show is not API.

#[cfg(feature = "audio")]
pub use lutin_audio::Audio;
pub use lutin_core::*;
pub use lutin_formats::{self as formats, Assets, LoadError, embed};
#[doc(hidden)]
pub use lutin_runner::internal;
pub use lutin_runner::*;
#[cfg(feature = "shaders")]
pub use lutin_shader::ready as shaders;
pub use lutin_soft::{KeptLayer, SoftRenderer};

#[cfg(all(feature = "macroquad", any(not(feature = "sdl"), target_family = "wasm", lutin_packaged)))]
pub use crate::macroquad::run;
#[cfg(all(feature = "sdl", not(any(target_family = "wasm", lutin_packaged))))]
pub use crate::sdl::run;

/// Draws anything, a whole map included, into a new image with true alpha. It fails only if the size is too large.
///
/// A mistake in drawing, such as a misspelt layer, is printed as a warning. A test finds it among the game's warnings
/// once the game has drawn the image.
///
/// ```
/// use lutin::prelude::*;
///
/// let sign = lutin::bake(uvec2(40, 13), |canvas| canvas.text("Exit", Vec2::ZERO, &TextStyle::new()))?;
/// assert!(sign.pixels().contains(&Color::WHITE) && sign.pixels().contains(&Color::TRANSPARENT));
/// # Ok::<(), Error>(())
/// ```
pub fn bake(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Result<Image, render::RenderError> {
    let image = lutin_soft::bake(size, draw)?;
    for warning in image.warnings() {
        backend::print_warning(warning);
    }
    Ok(image)
}

/// The macroquad backend.
#[cfg(feature = "macroquad")]
pub mod macroquad {
    pub use lutin_macroquad::interop;

    /// Runs a game until it ends or its window is closed. macroquad allows one window in the life of a process. In a
    /// browser this returns at once, and the game goes on.
    pub fn run<G: crate::Game + 'static>(app: crate::App<G>) -> Result<(), crate::Error> {
        lutin_macroquad::run(crate::with_speakers(app))
    }
}

/// The SDL2 backend.
#[cfg(all(feature = "sdl", not(any(target_family = "wasm", lutin_packaged))))]
pub mod sdl {
    pub use lutin_sdl::interop;

    /// Runs a game until it ends or its window is closed.
    pub fn run<G: crate::Game + 'static>(app: crate::App<G>) -> Result<(), crate::Error> {
        lutin_sdl::run(crate::with_speakers(app))
    }
}

#[cfg(any(feature = "macroquad", feature = "sdl"))]
fn with_speakers<G: Game>(app: App<G>) -> App<G> {
    #[cfg(feature = "audio")]
    let app = app.speakers(Audio::default());
    app
}

/// The names that most games need: `use lutin::prelude::*`. A type of your own may have one of these names, and then
/// wins.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::crowd::{Circle, Crowd, FlowField, Segment};
    #[doc(no_inline)]
    pub use crate::effects::{BirthArea, LayerStyle, Light, Mesh, Paint, Palette, Transition, Vertex};
    #[doc(no_inline)]
    pub use crate::input::{PlayerEvent, Players};
    #[doc(no_inline)]
    pub use crate::map::Object;
    #[doc(no_inline)]
    pub use crate::script::{Script, Task};
    #[cfg(feature = "shaders")]
    #[doc(no_inline)]
    pub use crate::shaders;
    #[doc(no_inline)]
    pub use crate::text::{Markup, Tags};
    #[doc(no_inline)]
    pub use crate::ui::{Dialogue, Form, Reply, Response, Speech};
    #[doc(no_inline)]
    pub use crate::world::World;
    #[doc(no_inline)]
    pub use crate::{
        Actions, Align, Animator, App, Assets, Blend, Body, Camera, Canvas, Chase, Checksum, Clip, Color,
        ColorKey, Crossing, Ease, Emitter, Error, Explorer, Facing, Flip, Font, Framing, Game, Go, Grid,
        Hold, IRect, IVec2, Image, Input, Intent, KeptLayer, Key, Look, Map, Menu, Mix, MouseButton,
        Overlaps, Pace, PadButton, Panel, PathFinder, Pivot, Platform, PlatformerController, Position, Rect,
        Rng, Route, Saves, Screens, Setup, Shader, Sheet, Situation, Solids, Sound, Sprite, Stage, Stance,
        Status, TextStyle, Tick, Tile, Timer, TopDownController, Trace, Trigger, Tween, UVec2, Vec2, ivec2,
        uvec2, vec2,
    };
}
