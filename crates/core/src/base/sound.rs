//! Sound as commands.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A sound file and how to play it. Clones share the file.
///
/// A game asks for sounds through its [`Tick`](crate::Tick) and never hears back, so it runs the same with any sound device or none,
/// and a test can assert on what it asked for. A volume, pitch or pan outside its range is taken to the nearer end, and
/// NaN is silent, unchanged in pitch or in the middle.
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
    name: Arc<str>,
    file: Arc<[u8]>,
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
}

/// One playing of a sound. Commands to one that has ended do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice {
    /// The tick on which it started.
    pub(super) tick: u64,
    /// Its index among that tick's commands.
    pub(super) index: usize,
}

/// What a command applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mix {
    /// One playing of a sound.
    Voice(Voice),
    /// All that is not music.
    Effects,
    /// All music.
    Music,
}

/// Something that a game asked of the speakers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SoundCommand {
    /// Start a sound.
    Play(Voice, Sound),
    /// Fade out over some milliseconds, and stop.
    Stop(Mix, u32),
    /// Go to a volume over some milliseconds.
    Volume(Mix, f32, u32),
    /// Change pitch.
    Pitch(Voice, f32),
    /// Move left or right.
    Pan(Voice, f32),
}

/// The values that a setting of a sound may take.
pub(super) struct Setting {
    least: f32,
    most: f32,
    /// What NaN counts as.
    fallback: f32,
}

pub(super) const VOLUME: Setting = Setting { least: 0.0, most: 4.0, fallback: 0.0 };
pub(super) const PITCH: Setting = Setting { least: 1.0 / 16.0, most: 16.0, fallback: 1.0 };
pub(super) const PAN: Setting = Setting { least: -1.0, most: 1.0, fallback: 0.0 };

impl Setting {
    pub fn clamp(&self, value: f32) -> f32 {
        if value.is_nan() { self.fallback } else { value.clamp(self.least, self.most) }
    }
}

impl Sound {
    /// An effect that plays once, from the bytes of a WAV or Ogg Vorbis file. Tests know it by `name`.
    pub fn new(name: &str, file: impl Into<Arc<[u8]>>) -> Self {
        Self {
            name: name.into(),
            file: file.into(),
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
            fade_in: 0,
            is_looped: false,
            loop_points: None,
            is_music: false,
            skipped: 0,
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
        Self { volume: VOLUME.clamp(factor), ..self.clone() }
    }

    /// This sound played faster or slower, from 1/16 to 16; 2 is an octave up.
    #[must_use]
    pub fn with_pitch(&self, factor: f32) -> Self {
        Self { pitch: PITCH.clamp(factor), ..self.clone() }
    }

    /// This sound placed from −1 (left) to 1 (right).
    #[must_use]
    pub fn with_pan(&self, side: f32) -> Self {
        Self { pan: PAN.clamp(side), ..self.clone() }
    }

    /// This sound, rising from silence over some milliseconds.
    #[must_use]
    pub fn with_fade_in(&self, millis: u32) -> Self {
        Self { fade_in: millis, ..self.clone() }
    }

    /// Its name, which for a loaded sound is its path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes of its file.
    pub fn file(&self) -> &Arc<[u8]> {
        &self.file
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
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, volume, pitch, pan, .. } = self;
        write!(f, "Sound({name:?}, volume {volume}, pitch {pitch}, pan {pan})")
    }
}

impl From<Voice> for Mix {
    fn from(voice: Voice) -> Self {
        Self::Voice(voice)
    }
}
