//! The mixing desk as a value: which buses there are, how each is set, and where the listener is.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Bus, Duck, Heard, Mix, Settings, Sound, SoundCommand};
use crate::base::{Rect, Vec2};

/// How many buses a game may add.
pub const MOST_BUSES: usize = 32;
/// How many loops are kept track of, with those that are out of earshot.
pub const MOST_LOOPS: usize = 1024;

const EFFECTS: usize = 0;
const MUSIC: usize = 1;

/// The runner keeps one to find mistakes and to rewind, and the speakers keep one to know what has changed.
///
/// The effects, the music and each bus have a strip of the desk. Strips are numbered from 0, in that order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Desk {
    #[serde(deserialize_with = "read_strips")]
    strips: Vec<Strip>,
    view: Option<Rect>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Strip {
    mix: Mix,
    /// The strip that it feeds, which the effects and the music do not have.
    parent: Option<usize>,
    settings: Settings,
}

impl Default for Desk {
    fn default() -> Self {
        let top = |mix| Strip { mix, parent: None, settings: Settings::default() };
        Self { strips: vec![top(Mix::Effects), top(Mix::Music)], view: None }
    }
}

impl Desk {
    /// Takes note of a command, and returns whether the desk changed, or what is wrong with the command.
    pub fn follow(&mut self, command: &SoundCommand) -> Result<bool, String> {
        match *command {
            SoundCommand::AddBus(bus, parent) => return self.add_bus(bus, parent),
            SoundCommand::Listen(view) => return Ok(self.view.replace(view) != Some(view)),
            SoundCommand::Play(_, ref sound) => self.check_sound(sound)?,
            SoundCommand::Place(..) if self.view.is_none() => return Err(no_listener("a voice")),
            SoundCommand::Duck(mix, duck) => self.check_duck(mix, duck)?,
            _ => {}
        }
        match command.subject() {
            None | Some(Mix::Voice(_)) => Ok(false),
            Some(mix) => {
                let strip = self.made_strip(mix)?;
                Ok(self.strips[strip].settings.set(command))
            }
        }
    }

    /// The commands that make a new desk like this one, with every fade finished.
    pub fn commands(&self) -> impl Iterator<Item = SoundCommand> {
        let buses = self.strips.iter().filter_map(|strip| match strip.mix {
            Mix::Bus(bus) => Some(SoundCommand::AddBus(bus, self.strips[strip.parent?].mix)),
            _ => None,
        });
        let settings = self.strips.iter().flat_map(|strip| strip.settings.commands().cloned());
        buses.chain(settings).chain(self.view.map(SoundCommand::Listen))
    }

    /// For each strip, the strip that it feeds.
    pub fn parents(&self) -> impl Iterator<Item = Option<usize>> {
        self.strips.iter().map(|strip| strip.parent)
    }

    /// The strip of the effects, the music or a bus that was made.
    pub fn strip(&self, mix: Mix) -> Option<usize> {
        self.strips.iter().position(|strip| strip.mix == mix)
    }

    /// The strip on which a sound plays. With a bus that was never made, it plays as if it had none.
    pub fn strip_for(&self, sound: &Sound) -> usize {
        let of_its_bus = sound.bus.and_then(|bus| self.strip(bus.into()));
        of_its_bus.unwrap_or(if sound.is_music { MUSIC } else { EFFECTS })
    }

    /// Whether what plays on a strip is part of `mix`.
    pub fn is_within(&self, strip: usize, mix: Mix) -> bool {
        self.path(strip).any(|strip| strip.mix == mix)
    }

    /// Whether a strip or its parent is paused.
    pub fn is_paused(&self, strip: usize) -> bool {
        self.path(strip).any(|strip| strip.settings.is_paused())
    }

    /// The pitch of a strip times that of its parent.
    pub fn pitch(&self, strip: usize) -> f32 {
        self.path(strip).filter_map(|strip| strip.settings.pitch()).product()
    }

    /// What the sounds on a strip make way for. They never make way for themselves.
    pub fn ducks(&self, strip: usize) -> impl Iterator<Item = Duck> {
        let all = self.path(strip).flat_map(|strip| strip.settings.ducks());
        all.filter(move |duck| duck.volume() < 1.0 && !self.is_within(strip, duck.trigger()))
    }

    /// How a sound is heard where it started, or else at the point that it was moved to.
    pub fn hear(&self, sound: &Sound, moved_to: Option<Vec2>) -> Heard {
        match (self.view, moved_to.or(sound.place)) {
            (Some(view), Some(point)) => Heard::from_view(view, point, sound.reach),
            _ => Heard::UNPLACED,
        }
    }

    /// A strip, and then its parent.
    fn path(&self, strip: usize) -> impl Iterator<Item = &Strip> {
        let parent = self.strips[strip].parent;
        std::iter::once(strip).chain(parent).map(|strip| &self.strips[strip])
    }

    fn add_bus(&mut self, bus: Bus, parent: Mix) -> Result<bool, String> {
        let parent = match parent {
            Mix::Effects => EFFECTS,
            Mix::Music => MUSIC,
            _ => return Err(format!("the bus {bus:?} must be added under Mix::Effects or Mix::Music")),
        };
        match self.strip(bus.into()) {
            Some(known) if self.strips[known].parent == Some(parent) => Ok(false),
            Some(_) => Err(format!("the bus {bus:?} cannot be under both the effects and the music")),
            None if self.strips.len() - [EFFECTS, MUSIC].len() == MOST_BUSES => {
                Err(format!("the bus {bus:?} was not made, as there are {MOST_BUSES} already"))
            }
            None => {
                self.strips.push(Strip {
                    mix: bus.into(),
                    parent: Some(parent),
                    settings: Settings::default(),
                });
                Ok(true)
            }
        }
    }

    fn made_strip(&self, mix: Mix) -> Result<usize, String> {
        self.strip(mix).ok_or_else(|| match mix {
            Mix::Bus(bus) => {
                format!("the bus {bus:?} was never made; call tick.add_bus({bus:?}, Mix::Effects)")
            }
            _ => "ducking is for buses, the effects and the music, and not for one voice".into(),
        })
    }

    fn check_sound(&self, sound: &Sound) -> Result<(), String> {
        if let Some(bus) = sound.bus {
            self.made_strip(bus.into()).map_err(|fault| format!("{}: {fault}", sound.name()))?;
        }
        if sound.place.is_some() && self.view.is_none() {
            return Err(no_listener(sound.name()));
        }
        Ok(())
    }

    fn check_duck(&self, mix: Mix, duck: Duck) -> Result<(), String> {
        let trigger = duck.trigger();
        self.made_strip(trigger)?;
        if self.is_within(self.made_strip(mix)?, trigger) {
            return Err(format!("{mix:?} cannot duck under {trigger:?}, of which it is a part"));
        }
        Ok(())
    }
}

fn no_listener(what: &str) -> String {
    format!("{what} is at a place in the world, but nobody listens; call tick.listen_from(camera.view())")
}

fn read_strips<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Strip>, D::Error> {
    let strips = Vec::<Strip>::deserialize(deserializer)?;
    let is_in_place = |(index, strip): (usize, &Strip)| match (strip.mix, strip.parent) {
        (Mix::Effects, None) => index == EFFECTS,
        (Mix::Music, None) => index == MUSIC,
        (Mix::Bus(_), Some(EFFECTS | MUSIC)) => index > MUSIC,
        _ => false,
    };
    let buses = strips.len().checked_sub([EFFECTS, MUSIC].len());
    if buses.is_some_and(|buses| buses <= MOST_BUSES) && strips.iter().enumerate().all(is_in_place) {
        Ok(strips)
    } else {
        Err(de::Error::custom(format!("a desk has the effects, the music and then up to {MOST_BUSES} buses")))
    }
}
