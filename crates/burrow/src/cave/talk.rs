//! Conversations.

use lutin::prelude::*;
use lutin::text::{Tags, button_icon};
use lutin::ui::{Controls, Dialogue, Reply, Speech};

use crate::settings::{Action, DIRECTIONS};
use crate::{Kit, Progress};

#[derive(Clone)]
pub struct Conversation {
    pub dialogue: Dialogue,
    /// The name of the talk that is going on, or was last.
    pub talk: String,
    /// How often the player has pressed on in this talk.
    pub presses: u32,
}

impl Conversation {
    pub fn new(kit: &Kit) -> Self {
        let dialogue =
            Dialogue::new(Rect::new(6.0, 118.0, 308.0, 58.0), TextStyle::new()).panel(&kit.art.panel);
        Self { dialogue, talk: String::new(), presses: 0 }
    }

    pub fn begin(&mut self, name: &str, progress: &Progress, kit: &Kit) -> Result<(), Error> {
        let actions = &kit.settings.actions;
        self.dialogue.set_controls(Controls::from_actions(actions, DIRECTIONS, Action::Dig, Action::Pause));
        let dig_button = actions.buttons(Action::Dig).next().ok_or("digging has no button")?;
        let tags = Tags::new().icon("dig", button_icon(dig_button));

        let talk = kit.words().talks.get(name).ok_or_else(|| format!("there is no talk named {name:?}"))?;
        let portrait = Sprite::new(&kit.art.portraits).playing(&talk.speaker);
        let portrait = portrait.frame().ok_or("there are no portraits")?;
        let speaker = if talk.speaker == "mole" { &progress.name } else { kit.words().label(&talk.speaker) };
        for (number, line) in talk.lines.iter().enumerate() {
            let words = tags.parse(line)?.with("name", &progress.name);
            let mut speech = Speech::new(words).speaker(speaker).portrait(portrait.clone());
            if number + 1 == talk.lines.len() {
                let choices = talk.choices.iter().map(|choice| tags.parse(&choice.say));
                speech = speech.choices(choices.collect::<Result<Vec<_>, _>>()?);
            }
            self.dialogue.say(speech);
        }
        self.talk = name.into();
        self.presses = 0;
        Ok(())
    }

    /// Returns whether it ended on this tick.
    pub fn update(&mut self, progress: &Progress, kit: &Kit, tick: &mut Tick) -> Result<bool, Error> {
        if self.dialogue.is_typing() && tick.number().is_multiple_of(4) {
            kit.play("talk", tick);
        }
        self.presses += u32::from(kit.settings.actions.pressed(tick.input, Action::Dig));
        if let Some(Reply::Chose(number)) = self.dialogue.update(tick)
            && let Some(answer) = &kit.words().talks[&self.talk].choices[number].then
        {
            self.begin(answer, progress, kit)?;
        }
        Ok(!self.dialogue.is_open())
    }
}
