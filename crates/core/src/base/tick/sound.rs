//! What a game asks of the speakers during a tick.

use super::Tick;
use crate::base::sound::{Bus, CUTOFF, Duck, PAN, PITCH, Reverb, Span, VOLUME};
use crate::base::{Mix, Rect, Sound, SoundCommand, Vec2, Voice};

/// A pitch that is set at once still takes these milliseconds, which hides the click of a jump.
const PITCH_GLIDE: u32 = 10;

/// Wherever these take `what`, it is a [`Voice`], the name of a bus, [`Mix::Effects`] or [`Mix::Music`]. Setting what is set
/// already changes nothing and does not restart a fade, so a game may say how things should sound on every tick.
impl Tick<'_> {
    /// Starts a sound. Copies of an effect that start in one tick at one pitch are heard as the loudest of them.
    pub fn play(&mut self, sound: &Sound) -> Voice {
        self.start_sound(sound, None)
    }

    /// Starts a sound at a point in the world. It is panned by where that lies in the [listener's](Self::listen_from)
    /// view, and fades with its distance beyond the view. An effect that is out of earshot does not start, and a loop waits
    /// until the listener comes near.
    pub fn play_at(&mut self, sound: &Sound, point: Vec2) -> Voice {
        if !point.is_finite() {
            self.warn(format!("{}: play_at's point must not be NaN or infinite", sound.name()));
        }
        self.start_sound(sound, point.is_finite().then_some(point))
    }

    /// Moves a voice to a point in the world.
    pub fn move_voice(&mut self, voice: Voice, point: Vec2) {
        if !point.is_finite() {
            return self.warn("move_voice's point must not be NaN or infinite");
        }
        self.outcome.sounds.push(SoundCommand::Place(voice, point));
    }

    /// Hears the world from a view of it, usually `camera.view()`, until this is called again. It holds for all of this
    /// tick, even for the sounds that were played before the call.
    pub fn listen_from(&mut self, view: Rect) {
        let is_real = view.max().is_finite() && view.size.min_element() >= 0.0;
        if !is_real {
            return self.warn("listen_from's view must not be NaN, infinite or of a negative size");
        }
        let preamble = self.sound_preamble();
        match preamble.iter_mut().find(|command| matches!(command, SoundCommand::Listen(_))) {
            Some(earlier) => *earlier = SoundCommand::Listen(view),
            None => self.add_to_sound_preamble(SoundCommand::Listen(view)),
        }
    }

    /// Makes a bus under [`Mix::Effects`] or [`Mix::Music`], whose settings then apply on top of its own. It is there
    /// for all of this tick and for the rest of the game. Adding it again changes nothing.
    pub fn add_bus(&mut self, name: &str, under: Mix) {
        let bus = Bus::from(name);
        if bus.name() != name {
            self.warn(format!("the name of the bus {name:?} is too long, so only {bus:?} counts"));
        }
        self.add_to_sound_preamble(SoundCommand::AddBus(bus, under));
    }

    /// Stops all that plays on `what`, fading out over some milliseconds.
    pub fn stop(&mut self, what: impl Into<Mix>, fade_millis: u32) {
        self.outcome.sounds.push(SoundCommand::Stop(what.into(), fade_millis));
    }

    /// Fades `what` out over some milliseconds, and holds it there. A sound that starts on a paused bus waits too.
    pub fn pause(&mut self, what: impl Into<Mix>, fade_millis: u32) {
        self.outcome.sounds.push(SoundCommand::Pause(what.into(), fade_millis));
    }

    /// Ends a [`pause`](Self::pause) of the same `what`, fading in over some milliseconds.
    pub fn resume(&mut self, what: impl Into<Mix>, fade_millis: u32) {
        self.outcome.sounds.push(SoundCommand::Resume(what.into(), fade_millis));
    }

    /// Takes `what` to a volume, from 0 to 4, over some milliseconds.
    pub fn set_volume(&mut self, what: impl Into<Mix>, factor: f32, fade_millis: u32) {
        let factor = self.within(&VOLUME, factor, "set_volume");
        self.outcome.sounds.push(SoundCommand::Volume(what.into(), factor, fade_millis));
    }

    /// Sets the pitch and the speed of `what`, from 1/16 to 16.
    pub fn set_pitch(&mut self, what: impl Into<Mix>, factor: f32) {
        let factor = self.within(&PITCH, factor, "set_pitch");
        self.outcome.sounds.push(match what.into() {
            Mix::Voice(voice) => SoundCommand::Pitch(voice, factor),
            many => SoundCommand::FadePitch(many, factor, PITCH_GLIDE),
        });
    }

    /// Takes the pitch and the speed of `what` to a factor, from 1/16 to 16, over some milliseconds, as for slow motion.
    pub fn fade_pitch(&mut self, what: impl Into<Mix>, factor: f32, fade_millis: u32) {
        let factor = self.within(&PITCH, factor, "fade_pitch");
        self.outcome.sounds.push(SoundCommand::FadePitch(what.into(), factor, fade_millis));
    }

    /// Places a voice from −1 (left) to 1 (right).
    pub fn set_pan(&mut self, voice: Voice, side: f32) {
        let side = self.within(&PAN, side, "set_pan");
        self.outcome.sounds.push(SoundCommand::Pan(voice, side));
    }

    /// Muffles a bus, the effects or the music above a frequency, from 20 to 20,000 hertz, over some milliseconds. 800
    /// sounds as if through a wall, and `None` takes the filter away.
    pub fn set_low_pass(&mut self, what: impl Into<Mix>, hertz: impl Into<Option<f32>>, fade_millis: u32) {
        let hertz = hertz.into().map(|hertz| self.within(&CUTOFF, hertz, "set_low_pass"));
        self.ask_of_bus("set_low_pass", SoundCommand::LowPass(what.into(), hertz, fade_millis));
    }

    /// Takes a bus, the effects or the music to a [`Reverb`], or to an amount of one from 0 to 1, over some milliseconds.
    pub fn set_reverb(&mut self, what: impl Into<Mix>, reverb: impl Into<Reverb>, fade_millis: u32) {
        let reverb = reverb.into();
        self.warn_of_nan(reverb.has_nan(), "set_reverb");
        self.ask_of_bus("set_reverb", SoundCommand::Reverb(what.into(), reverb.clamped(), fade_millis));
    }

    /// From now on, turns a bus, the effects or the music down while something else plays. A later [`Duck`] with the
    /// same trigger replaces this one, and a volume of 1 ends it. Where several apply, the lowest volume counts.
    pub fn duck(&mut self, what: impl Into<Mix>, duck: Duck) {
        self.warn_of_nan(duck.has_nan(), "duck");
        self.ask_of_bus("duck", SoundCommand::Duck(what.into(), duck.clamped()));
    }

    fn start_sound(&mut self, sound: &Sound, place: Option<Vec2>) -> Voice {
        if let Some(mistake) = sound.mistake() {
            self.warn(format!("{}: {mistake}", sound.name()));
        }
        let voice = Voice { tick: self.real_number, index: self.outcome.sounds.len() };
        self.outcome.sounds.push(SoundCommand::Play(voice, sound.as_played(place, self.rate)));
        voice
    }

    /// The buses and the listener, which come before the other commands so that the order of calls does not matter.
    fn sound_preamble(&mut self) -> &mut [SoundCommand] {
        let belongs =
            |command: &&SoundCommand| matches!(command, SoundCommand::AddBus(..) | SoundCommand::Listen(_));
        let length = self.outcome.sounds.iter().take_while(belongs).count();
        &mut self.outcome.sounds[..length]
    }

    fn add_to_sound_preamble(&mut self, command: SoundCommand) {
        let end = self.sound_preamble().len();
        self.outcome.sounds.insert(end, command);
    }

    fn ask_of_bus(&mut self, call: &str, command: SoundCommand) {
        match command.subject() {
            Some(Mix::Voice(_)) => {
                self.warn(format!("{call} is for a bus, the effects or the music, and not for one voice"));
            }
            _ => self.outcome.sounds.push(command),
        }
    }

    fn within(&mut self, span: &Span, value: f32, call: &str) -> f32 {
        self.warn_of_nan(value.is_nan(), call);
        span.clamp(value)
    }

    fn warn_of_nan(&mut self, is_nan: bool, call: &str) {
        if is_nan {
            self.warn(format!("{call} was given NaN"));
        }
    }
}
