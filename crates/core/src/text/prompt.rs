//! Telling a player which button to press.

use super::Markup;
use super::markup::Look;
use crate::base::Actions;
use crate::base::input::Device;

impl<A: Copy + PartialEq> Actions<A> {
    /// The picture of an action's button on the device of a [`Player`](crate::input::Player), or on a [`Device`],
    /// followed by some words. It is cheap enough to make in `draw`. Where the device has no such button, as on a touch
    /// screen, it is the words alone. For a button within a sentence, use [`Markup::with_button`].
    ///
    /// ```
    /// # use lutin_core::{*, input::*};
    /// # let actions = Actions::new().with("open", Key::E).with("open", PadButton::West);
    /// # let device = Device::Pad(0);
    /// # lutin_soft::bake(uvec2(64, 16), |canvas| {
    /// canvas.markup(&actions.prompt(device, "open", "Open"), vec2(2.0, 2.0), &TextStyle::new());
    /// # })?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prompt(&self, whose: impl Into<Device>, action: A, words: &str) -> Markup {
        let button = self.button_on(whose.into(), action);
        let mut prompt = Markup::default();
        prompt.push("", Look::PLAIN, Some("button"));
        if button.is_some() && !words.is_empty() {
            prompt.push(" ", Look::PLAIN, None);
        }
        prompt.push(words, Look::PLAIN, None);
        prompt.with_button("button", button)
    }
}
