//! What the speakers have been told that outlasts a tick: music, loops and volumes.

use lutin_core::{Mix, Sound, SoundCommand, Voice};

/// Music that ends by itself is never stopped, so the oldest sounds are forgotten beyond this many.
const MOST_PLAYING: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Lasting {
    playing: Vec<Playing>,
    /// The last command for each volume, pitch and pan, with no fade.
    settings: Vec<SoundCommand>,
}

#[derive(Clone, Debug)]
struct Playing {
    voice: Voice,
    sound: Sound,
    /// In milliseconds of game time.
    since: u64,
}

impl Lasting {
    /// `now` is in milliseconds of game time.
    pub fn follow(&mut self, commands: &[SoundCommand], now: u64) {
        for command in commands {
            match *command {
                SoundCommand::Play(voice, ref sound) if sound.is_music() || sound.is_looped() => {
                    if self.playing.len() == MOST_PLAYING {
                        self.stop(self.playing[0].voice.into());
                    }
                    self.playing.push(Playing { voice, sound: sound.clone(), since: now });
                }
                SoundCommand::Stop(mix, _) => self.stop(mix),
                SoundCommand::Volume(mix, volume, _) => self.set(SoundCommand::Volume(mix, volume, 0)),
                SoundCommand::Pitch(..) | SoundCommand::Pan(..) => self.set(command.clone()),
                _ => {}
            }
        }
    }

    /// Each sound is taken up where it had got to.
    pub fn commands(&self, now: u64) -> Vec<SoundCommand> {
        let take_up = |Playing { voice, sound, since }: &Playing| {
            let played = (now - since) as f32 * sound.pitch();
            SoundCommand::Play(*voice, sound.with_fade_in(0).skipping(played as u32))
        };
        self.playing.iter().map(take_up).chain(self.settings.iter().cloned()).collect()
    }

    fn stop(&mut self, mix: Mix) {
        let is_stopped = |playing: &mut Playing| {
            let track = if playing.sound.is_music() { Mix::Music } else { Mix::Effects };
            mix == track || mix == Mix::Voice(playing.voice)
        };
        for stopped in self.playing.extract_if(.., is_stopped) {
            self.settings.retain(|setting| subject(setting) != Some(stopped.voice.into()));
        }
    }

    fn set(&mut self, command: SoundCommand) {
        if let Some(Mix::Voice(voice)) = subject(&command)
            && self.playing.iter().all(|playing| playing.voice != voice)
        {
            return;
        }
        let key = |setting: &SoundCommand| (std::mem::discriminant(setting), subject(setting));
        self.settings.retain(|earlier| key(earlier) != key(&command));
        self.settings.push(command);
    }
}

fn subject(setting: &SoundCommand) -> Option<Mix> {
    match *setting {
        SoundCommand::Volume(mix, ..) => Some(mix),
        SoundCommand::Pitch(voice, _) | SoundCommand::Pan(voice, _) => Some(voice.into()),
        _ => None,
    }
}
