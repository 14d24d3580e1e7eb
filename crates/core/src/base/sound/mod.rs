//! Sound as commands: what to play, on which [`Bus`], and with which effects.
//!
//! ```
//! # use lutin_core::*;
//! use lutin_core::sound::{Duck, Reverb};
//! # let (input, camera, hit) = (Input::default(), Camera::new(uvec2(320, 180)), Sound::new("hit.wav", []));
//! # let mut tick = Tick::new(1, 60, &input);
//! tick.add_bus("world", Mix::Effects);
//! tick.add_bus("speech", Mix::Effects);
//! tick.set_reverb("world", Reverb::CAVE, 0);
//! tick.duck(Mix::Music, Duck::under("speech", 0.3));
//!
//! let hit = hit.on_bus("world").at_most(4).with_varied_pitch(0.1);
//! tick.listen_from(camera.view());
//! tick.play_at(&hit, vec2(300.0, 90.0));
//! ```

// What a game names.
mod command;
mod effects;
mod mix;
mod range;
// The rules that the runner and the speakers share.
mod desk;
mod place;
mod repeats;
mod settings;
// The saved form.
mod stored;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use self::command::SoundCommand;
#[doc(hidden)]
pub use self::desk::{Desk, MOST_BUSES, MOST_LOOPS};
pub use self::effects::{Duck, Reverb};
pub use self::mix::{Bus, Mix, Voice};
#[doc(hidden)]
pub use self::place::Heard;
#[doc(hidden)]
pub use self::range::combined_pitch;
pub(super) use self::range::{CUTOFF, PAN, PITCH, Span, VOLUME};
#[doc(hidden)]
pub use self::repeats::{Admission, Repeats};
#[doc(hidden)]
pub use self::settings::Settings;
#[doc(hidden)]
pub use self::stored::SoundFile;
use crate::base::{FileName, Vec2};

/// A sound file and how to play it. Clones share the file.
///
/// A game asks for sounds through its [`Tick`](crate::Tick) and never hears back, so it runs the same with any sound device or none,
/// and a test can assert on what it asked for. A volume, pitch or pan outside its range is taken to the nearer end, and
/// NaN is silent, unchanged in pitch or in the middle, and gives a warning when the sound is played.
///
/// ```
/// # use lutin_core::*;
/// # let (input, theme, coin) = (Input::default(), Sound::new("theme.ogg", []), Sound::new("coin.wav", []));
/// # let mut tick = Tick::new(1, 60, &input);
/// tick.play(&theme.music().looped());
/// tick.play(&coin.with_pitch(1.5).with_pan(-0.5));
/// tick.stop(Mix::Music, 800);
/// assert_eq!(tick.finish().sounds[2], SoundCommand::Stop(Mix::Music, 800));
/// ```
#[derive(Clone, PartialEq)]
pub struct Sound {
    file: Arc<File>,
    volume: f32,
    pitch: f32,
    pan: f32,
    /// In milliseconds.
    fade_in: u32,
    is_looped: bool,
    /// In samples of the file.
    loop_points: Option<Range<u32>>,
    is_music: bool,
    /// The milliseconds of its file that are passed over.
    skipped: u32,
    bus: Option<Bus>,
    /// In the world.
    place: Option<Vec2>,
    /// In world pixels beyond the view.
    reach: Option<f32>,
    repetition: repeats::Repetition,
    /// What was wrong with an argument, to be told when there is a tick to tell.
    mistake: Option<Arc<str>>,
}

/// What the clones of a sound share.
struct File {
    name: Box<str>,
    bytes: Arc<[u8]>,
    /// Where it was loaded from.
    origin: Option<FileName>,
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.bytes == other.bytes
    }
}

impl Eq for File {}

impl Sound {
    /// An effect that plays once, from the bytes of a WAV or Ogg Vorbis file. Tests know it by `name`.
    pub fn new(name: &str, file: impl Into<Arc<[u8]>>) -> Self {
        Self::of_file(Arc::new(File { name: name.into(), bytes: file.into(), origin: None }))
    }

    fn of_file(file: Arc<File>) -> Self {
        Self {
            file,
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
            fade_in: 0,
            is_looped: false,
            loop_points: None,
            is_music: false,
            skipped: 0,
            bus: None,
            place: None,
            reach: None,
            repetition: repeats::Repetition::default(),
            mistake: None,
        }
    }

    /// This sound, taken up after some milliseconds of its file. For a rewind.
    #[doc(hidden)]
    #[must_use]
    pub fn skipping(&self, millis: u32) -> Self {
        Self { skipped: millis, ..self.clone() }
    }

    #[doc(hidden)]
    pub fn skipped(&self) -> u32 {
        self.skipped
    }

    /// This sound as music, which has a volume apart from the effects'.
    #[must_use]
    pub fn music(&self) -> Self {
        Self { is_music: true, ..self.clone() }
    }

    /// This sound on a bus that [`Tick::add_bus`](crate::Tick::add_bus) makes. The bus then decides whether the volume
    /// of the effects or that of the music governs it.
    #[must_use]
    pub fn on_bus(&self, name: impl Into<Bus>) -> Self {
        Self { bus: Some(name.into()), ..self.clone() }
    }

    /// This sound, repeating until it is stopped. If its file has loop points, only the part between them repeats.
    #[must_use]
    pub fn looped(&self) -> Self {
        Self { is_looped: true, ..self.clone() }
    }

    /// This sound, played from its beginning up to `end`, and then from `start` up to `end` until it is stopped. These
    /// take the place of any loop points in its file.
    ///
    /// Both count samples of one channel from 0, so a second of a 44.1 kHz file is 44,100. The sample at `end` is not
    /// played, and `u32::MAX` stands for the file's end. Points that do not fit the file are a warning.
    ///
    /// ```
    /// # let theme = lutin_core::Sound::new("theme.ogg", []);
    /// let after_intro = theme.music().looped_between(4 * 44_100, 60 * 44_100);
    /// assert!(after_intro.is_looped());
    /// assert_eq!(after_intro.loop_points(), Some(176_400..2_646_000));
    /// ```
    #[must_use]
    pub fn looped_between(&self, start: u32, end: u32) -> Self {
        Self { loop_points: Some(start..end), ..self.looped() }
    }

    /// This sound with its amplitude multiplied, from 0 to 4.
    #[must_use]
    pub fn with_volume(&self, factor: f32) -> Self {
        Self { volume: VOLUME.clamp(factor), ..self.noting(factor.is_nan(), "with_volume was given NaN") }
    }

    /// This sound played faster or slower, from 1/16 to 16; 2 is an octave up.
    #[must_use]
    pub fn with_pitch(&self, factor: f32) -> Self {
        Self { pitch: PITCH.clamp(factor), ..self.noting(factor.is_nan(), "with_pitch was given NaN") }
    }

    /// This sound placed from −1 (left) to 1 (right).
    #[must_use]
    pub fn with_pan(&self, side: f32) -> Self {
        Self { pan: PAN.clamp(side), ..self.noting(side.is_nan(), "with_pan was given NaN") }
    }

    /// This sound, rising from silence over some milliseconds.
    #[must_use]
    pub fn with_fade_in(&self, millis: u32) -> Self {
        Self { fade_in: millis, ..self.clone() }
    }

    /// Its name, which for a loaded sound is its path.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// The bytes of its file.
    pub fn file(&self) -> &Arc<[u8]> {
        &self.file.bytes
    }

    /// The factor on its amplitude.
    pub fn volume(&self) -> f32 {
        self.volume
    }

    /// The factor on its speed.
    pub fn pitch(&self) -> f32 {
        self.pitch
    }

    /// From −1 (left) to 1 (right).
    pub fn pan(&self) -> f32 {
        self.pan
    }

    /// Milliseconds over which it rises from silence.
    pub fn fade_in(&self) -> u32 {
        self.fade_in
    }

    /// Whether it repeats.
    pub fn is_looped(&self) -> bool {
        self.is_looped
    }

    /// The samples that repeat, if [`looped_between`](Self::looped_between) chose them.
    pub fn loop_points(&self) -> Option<Range<u32>> {
        self.loop_points.clone()
    }

    /// Whether it is music.
    pub fn is_music(&self) -> bool {
        self.is_music
    }

    /// Its bus, if [`on_bus`](Self::on_bus) chose one.
    pub fn bus(&self) -> Option<Bus> {
        self.bus
    }

    /// Whether it is an effect that plays once, and so belongs to one moment of the game.
    #[doc(hidden)]
    pub fn is_fleeting(&self) -> bool {
        !self.is_music && !self.is_looped
    }

    pub(super) fn mistake(&self) -> Option<&str> {
        self.mistake.as_deref()
    }

    /// A clone that remembers a bad argument.
    fn noting(&self, is_bad: bool, mistake: &'static str) -> Self {
        Self { mistake: self.mistake.clone().or_else(|| is_bad.then(|| mistake.into())), ..self.clone() }
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { volume, pitch, pan, .. } = self;
        let name = self.name();
        write!(f, "Sound({name:?}, volume {volume}, pitch {pitch}, pan {pan})")
    }
}
