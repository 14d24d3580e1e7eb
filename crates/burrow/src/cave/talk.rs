//! Conversations.

use lutin::prelude::*;
use lutin::ui::Controls;
use serde::{Deserialize, Serialize};

use crate::settings::{Action, DIRECTIONS};
use crate::{Kit, Progress};

#[derive(Clone, Serialize, Deserialize)]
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
        let actions =
            kit.settings.actions.clone().with(Action::Dig, Key::Enter).with(Action::Dig, Key::KeypadEnter);
        self.dialogue.set_controls(Controls::from_actions(&actions, DIRECTIONS, Action::Dig, Action::Pause));

        let talk = kit.words().talks.get(name).ok_or_else(|| format!("there is no talk named {name:?}"))?;
        let portrait = Sprite::new(&kit.art.portraits).playing(&talk.speaker);
        let portrait = portrait.frame().ok_or("there are no portraits")?;
        let speaker = if talk.speaker == "mole" { &progress.name } else { kit.words().label(&talk.speaker) };
        for (number, line) in talk.lines.iter().enumerate() {
            let words = kit.markup(line)?.with("name", &progress.name);
            let mut speech = Speech::new(words).speaker(speaker).portrait(portrait.clone());
            if number + 1 == talk.lines.len() {
                let choices = talk.choices.iter().map(|choice| kit.markup(&choice.say));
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

#[cfg(test)]
mod tests {
    use lutin::input::Device;
    use lutin_testing::Harness;

    use super::*;

    /// Or a riddle would be out of sight by the time that its answers show.
    #[test]
    fn each_line_before_a_choice_fits_its_box() {
        let mut kit = Harness::new(crate::app()).game().kit.clone();
        let progress = Progress::new("Wilhelmina");
        for language in 0..kit.art.languages.len() {
            kit.settings.language = language;
            for (name, talk) in kit.words().talks.iter().filter(|(_, talk)| !talk.choices.is_empty()) {
                let mut conversation = Conversation::new(&kit);
                conversation.begin(name, &progress, &kit).unwrap();
                // One press shows the rest of a page, and one turns it.
                for _ in 0..2 * talk.lines.len() {
                    conversation.dialogue.advance();
                }
                assert!(!conversation.dialogue.is_open(), "{name} in language {language}");
            }
        }
    }

    #[test]
    fn gran_names_the_button_of_the_device_in_use() {
        let mut kit = Harness::new(crate::app()).game().kit.clone();
        kit.settings.actions.rebind(Action::Dig, Key::X);
        let picture = |markup: &lutin::text::Markup| {
            lutin::bake(uvec2(99, 20), |canvas| canvas.markup(markup, Vec2::ZERO, &TextStyle::new())).unwrap()
        };
        for (device, button) in [(Device::Keyboard, Key::X.into()), (Device::Pad(0), PadButton::South.into())]
        {
            kit.device = device;
            let icon: lutin::input::Button = button;
            let expected =
                lutin::text::Tags::new().icon("it", lutin::text::button_icon(icon)).parse("[icon=it]");
            assert!(picture(&kit.markup("[icon=dig]").unwrap()) == picture(&expected.unwrap()));
        }
        kit.device = Device::Touch;
        assert_eq!(kit.markup("Use [icon=dig].").unwrap().text(), "Use the Dig button.");
    }
}
