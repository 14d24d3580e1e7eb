//! What the window shows. The director writes it, and the window reads it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use lutin::UVec2;
use lutin::internal::Cost;
use lutin::window::{Cursor, CursorMode};
use lutin_live::state::{Path, Value};

use super::game::Picture;

/// How far a plot reaches into the past.
pub const PLOTTED_TICKS: u64 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Paused,
    /// The author is playing.
    Live,
    /// The timeline's input is playing.
    Replaying,
    Looping,
    /// On the way to a tick.
    Seeking,
}

#[derive(Clone, Default)]
pub struct View {
    pub title: String,
    pub mode: Mode,
    pub tick: u64,
    pub tick_rate: u32,
    pub first_tick: u64,
    pub last_tick: u64,
    pub stretch: Option<RangeInclusive<u64>>,
    /// The ticks at which builds took over.
    pub reloads: Vec<u64>,
    pub timeline_bytes: usize,

    /// A picture that the window has not taken yet, with the last build's if that is its ghost.
    pub pictures: Option<Arc<(Picture, Option<Picture>)>>,
    pub canvas: UVec2,
    pub has_whole_scale: bool,
    pub cursor: Cursor,
    pub cursor_mode: CursorMode,

    /// Cargo's last line, while it builds.
    pub building: Option<String>,
    pub build_error: Option<String>,
    /// Why the last build did not take over.
    pub reload_error: Option<String>,
    /// Why the game is paused, if it did not go on by itself.
    pub fault: Option<String>,
    /// How long the game has not answered, if that is long.
    pub silence: Option<Duration>,
    /// What last happened, and whether it went well.
    pub news: Option<Result<String, String>>,
    /// What the last reload could not carry.
    pub notes: Vec<String>,
    pub warnings: Vec<String>,

    /// Of update, draw and paint.
    pub costs: [Option<Cost>; 3],
    pub quads: usize,
    /// Whether the game has opted in, so that its state can be seen.
    pub has_state: bool,
    pub state: Option<Arc<Value>>,
    pub watched: Option<Path>,
    /// The numbers in the watched value, by tick.
    pub plot: BTreeMap<u64, Vec<f64>>,
}

/// What the window wants drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Wishes {
    pub shows_collision: bool,
    pub shows_state: bool,
    /// The picture's size on the screen, in pixels.
    pub display: UVec2,
}

#[derive(Clone, Default)]
pub struct SharedView(Arc<Shared>);

#[derive(Default)]
struct Shared {
    view: Mutex<View>,
    wishes: Mutex<Wishes>,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl SharedView {
    /// Changes the view, and has the window draw it.
    pub fn change(&self, change: impl FnOnce(&mut View)) {
        change(&mut lock(&self.0.view));
        if let Some(wake) = self.0.wake.get() {
            wake();
        }
    }

    /// The view as it is now. Each picture is given once.
    pub fn take(&self) -> View {
        let mut view = lock(&self.0.view);
        let pictures = view.pictures.take();
        View { pictures, ..view.clone() }
    }

    pub fn has_fault(&self) -> bool {
        lock(&self.0.view).fault.is_some()
    }

    pub fn wishes(&self) -> MutexGuard<'_, Wishes> {
        lock(&self.0.wishes)
    }

    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        let _ = self.0.wake.set(Box::new(wake));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
