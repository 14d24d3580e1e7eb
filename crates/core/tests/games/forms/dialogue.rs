//! A dialogue claims the input, as a form with an open row does.

use lutin_core::input::Event;
use lutin_core::text::Markup;
use lutin_core::ui::{Dialogue, Reply};
use lutin_core::*;

#[test]
fn an_open_dialogue_claims_its_own_presses_and_no_others() {
    let mut dialogue = Dialogue::new(Rect::new(0.0, 0.0, 200.0, 50.0), TextStyle::new());
    dialogue.say(Markup::plain("Hello"));
    let mut input = Input::default();
    let mut tap = |key: Key| {
        input.advance(&[Event::Press(key.into()), Event::Release(key.into())]);
        let mut tick = Tick::new(1, 60, &input);
        (dialogue.update(&mut tick), tick.is_input_claimed())
    };
    assert_eq!(tap(Key::M), (None, false));
    assert_eq!(tap(Key::Enter), (None, true));
    assert_eq!(tap(Key::Escape), (Some(Reply::Closed), true));
    assert_eq!(tap(Key::Escape), (None, false));
}
