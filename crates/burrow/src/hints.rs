//! Naming the buttons of the device that the player is using.

use std::rc::Rc;

use lutin::input::Device;
use lutin::prelude::*;
use lutin::text::button_icon;

use crate::Kit;
use crate::settings::Action;

/// Each with the name of its icon in the game's words.
const ACTIONS: [(Action, &str); 6] = [
    (Action::Left, "left"),
    (Action::Right, "right"),
    (Action::Up, "up"),
    (Action::Down, "down"),
    (Action::Dig, "dig"),
    (Action::Pause, "pause"),
];

impl Kit {
    /// Reads markup in which an icon such as `[icon=dig]` stands for an action's button.
    pub fn markup(&self, text: &str) -> Result<Markup, Error> {
        if self.device == Device::Touch {
            return Ok(Tags::new().parse(&text.replace("[icon=dig]", self.words().label("dig-button")))?);
        }
        let mut tags = Tags::new();
        for (action, name) in ACTIONS {
            let actions = &self.settings.actions;
            let button = actions.button_on(self.device, action).or(actions.buttons(action).next());
            let button = button.ok_or("an action has no button")?;
            tags = tags.icon(name, button_icon(button));
        }
        Ok(tags.parse(text)?)
    }

    pub fn follow_device(&mut self, input: &Input) {
        if input.device() != self.device {
            self.device = input.device();
            self.name_controls();
        }
    }

    /// Call it when the device or the settings have changed. A touch screen shows its own controls.
    pub fn name_controls(&mut self) {
        self.controls_line = match self.device {
            Device::Touch => None,
            _ => self.markup(self.words().label("controls")).ok().map(Rc::new),
        };
    }

    /// At the bottom.
    pub fn draw_controls(&self, canvas: &mut Canvas) {
        if let Some(line) = &self.controls_line {
            let style = TextStyle::new().outline(Color::BLACK).align(Align::Center);
            canvas.markup(line, vec2(160.0, 164.0), &style);
        }
    }
}
