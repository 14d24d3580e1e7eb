//! An event as words, and back.
//!
//! No match here has a catch-all arm. So a new event does not compile until [`write()`] gives it a [`Keyword`], and a new
//! keyword does not compile until [`parse()`] reads it.

use lutin_core::input::{Button, Event, SaveFault};
use lutin_core::ivec2;

use super::keyword::Keyword;
use super::words::{Words, shown};
use crate::saves::{self, Arrival, Saves};

/// A hyphen, and what word processors turn it into.
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

const SAVE_FAULTS: [(&str, SaveFault); 4] = [
    ("full", SaveFault::Full),
    ("blocked", SaveFault::Blocked),
    ("invalid", SaveFault::Invalid),
    ("conflict", SaveFault::Conflict),
];

/// The words of a line for each event, or else the event that has none. Characters that follow each other share a line.
pub(super) fn write_all(events: &[Event], saves: &Saves) -> Vec<Result<String, Event>> {
    let lines = events.chunk_by(|first, second| matches!((first, second), (Event::Text(_), Event::Text(_))));
    lines.map(|line| write(line, saves).ok_or(line[0])).collect()
}

/// The words for one event, or for several that are all characters.
fn write(events: &[Event], saves: &Saves) -> Option<String> {
    let from_one = |index: u8| u16::from(index) + 1;
    let switch = |is_on: bool| if is_on { "on" } else { "off" };
    Some(match events[0] {
        Event::Press(button) => format!("+{button}"),
        Event::Release(button) => format!("-{button}"),
        Event::Plug(pad, is_in) => format!("pad{} {}", from_one(pad), switch(is_in)),
        Event::Tilt(pad, axis, tilt) => format!("pad{}-{axis} {tilt}", from_one(pad)),
        Event::MouseMove(to) => format!("{} {} {}", Keyword::Mouse, to.x, to.y),
        Event::MouseMotion(steps) => format!("{} {} {}", Keyword::Motion, steps.x, steps.y),
        Event::Wheel(notches) => format!("{} {notches}", Keyword::Wheel),
        Event::Text(_) => format!("{} {}", Keyword::Text, serde_json::Value::from(typed_text(events))),
        Event::Repeat(key) => format!("{} {key}", Keyword::Repeat),
        Event::Touch(finger, at) => format!("{} {} {} {}", Keyword::Touch, from_one(finger), at.x, at.y),
        Event::Lift(finger) => format!("{} {}", Keyword::Lift, from_one(finger)),
        Event::OnScreen(button, push) => format!("{} {button} {}", Keyword::OnScreen, push.max(0)),
        Event::OnScreenAim(x, y) => format!("{} {x} {y}", Keyword::OnScreenAim),
        Event::Focus(has_focus) => format!("{} {}", Keyword::Focus, switch(has_focus)),
        Event::Fullscreen(is_on) => format!("{} {}", Keyword::Fullscreen, switch(is_on)),
        Event::SaveFault(None) => Keyword::Saved.to_string(),
        Event::SaveFault(Some(fault)) => {
            let (name, _) = SAVE_FAULTS.iter().find(|(_, known)| *known == fault)?;
            format!("{} {name}", Keyword::Unsaved)
        }
        Event::SavedElsewhere(number) => {
            let save = saves.arrival(number)?;
            save_words(&save.name, &save.text)
        }
        Event::Exit => Keyword::Exit.to_string(),
    })
}

fn typed_text(events: &[Event]) -> String {
    let character_of =
        |event: &Event| if let Event::Text(character) = event { Some(*character) } else { None };
    events.iter().filter_map(character_of).collect()
}

pub(super) fn save_words(name: &str, text: &str) -> String {
    format!("{} {name} {}", Keyword::Save, serde_json::Value::from(text))
}

/// Adds to `events` what the word `first`, in lower case, starts. The rest of it is taken from `words`. A save that
/// another copy of the game made is added to `arrivals`, and its event holds its index there.
pub(super) fn parse(
    first: &str,
    words: &mut Words,
    events: &mut Vec<Event>,
    arrivals: &mut Vec<Arrival>,
) -> Result<(), String> {
    let Some(keyword) = Keyword::named(first) else {
        events.push(button_or_pad_event(first, words)?);
        return Ok(());
    };
    match keyword {
        Keyword::Mouse => {
            let x = words.number("the mouse's x")?;
            let y = words.number("the mouse's y")?;
            events.push(Event::MouseMove(ivec2(x, y)));
        }
        Keyword::Motion => {
            let x = words.number("the motion's x")?;
            let y = words.number("the motion's y")?;
            events.push(Event::MouseMotion(ivec2(x, y)));
        }
        Keyword::Wheel => events.push(Event::Wheel(words.number("a number of notches")?)),
        Keyword::Text => events.extend(words.quoted()?.chars().map(Event::Text)),
        Keyword::Repeat => {
            let name = words.next().ok_or("expected the key that repeats")?;
            let key = name.parse().map_err(|_| format!("no key is named {}", shown(name)))?;
            events.push(Event::Repeat(key));
        }
        Keyword::Touch => {
            let finger = index(words.next().unwrap_or_default(), "fingers")?;
            let x = words.number("the finger's x")?;
            let y = words.number("the finger's y")?;
            events.push(Event::Touch(finger, ivec2(x, y)));
        }
        Keyword::Lift => events.push(Event::Lift(index(words.next().unwrap_or_default(), "fingers")?)),
        Keyword::OnScreen => events.push(on_screen_event(words)?),
        Keyword::OnScreenAim => {
            let x = words.number("the stick's x from -32768 to 32767")?;
            let y = words.number("the stick's y from -32768 to 32767")?;
            events.push(Event::OnScreenAim(x, y));
        }
        Keyword::Focus => events.push(Event::Focus(is_on(words, "focus")?)),
        Keyword::Fullscreen => events.push(Event::Fullscreen(is_on(words, "fullscreen")?)),
        Keyword::Save => {
            events.push(Event::SavedElsewhere(arrivals.len() as u32));
            arrivals.push(parse_save(words)?);
        }
        Keyword::Unsaved => {
            let word = words.next().unwrap_or_default();
            let known = SAVE_FAULTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let (_, fault) = known.ok_or("expected full, blocked, invalid or conflict after unsaved")?;
            events.push(Event::SaveFault(Some(*fault)));
        }
        Keyword::Saved => events.push(Event::SaveFault(None)),
        Keyword::Exit => events.push(Event::Exit),
    }
    Ok(())
}

/// The name and the text that follow the word `save`.
pub(super) fn parse_save(words: &mut Words) -> Result<Arrival, String> {
    let name = words.next().ok_or("expected the name of a save")?;
    saves::check_name(name)?;
    Ok(Arrival { name: name.to_owned(), text: words.text()? })
}

fn button_or_pad_event(first: &str, words: &mut Words) -> Result<Event, String> {
    if let Some(name) = first.strip_prefix('+') {
        button(name).map(Event::Press)
    } else if let Some(name) = first.strip_prefix(MINUS_SIGNS) {
        button(name).map(Event::Release)
    } else if let Some(after_pad) = first.strip_prefix("pad") {
        pad_event(after_pad, words)
    } else {
        Err(format!("expected +KEY, -KEY, mouse X Y or another event, not {}", shown(first)))
    }
}

fn button(name: &str) -> Result<Button, String> {
    name.parse().map_err(|_| format!("no key or button is named {}", shown(name)))
}

/// The button and the push that follow the word `onscreen`.
fn on_screen_event(words: &mut Words) -> Result<Event, String> {
    let button = button(words.next().ok_or("expected the key or the button that a control pushes")?)?;
    match words.number("a push from 0 to 32767")? {
        push @ 0.. => Ok(Event::OnScreen(button, push)),
        push => Err(format!("expected a push from 0 to 32767, not {push}")),
    }
}

/// `pad1 on`, `pad1 off` or `pad1-leftx N`.
fn pad_event(after_pad: &str, words: &mut Words) -> Result<Event, String> {
    if let Some((number, axis)) = after_pad.split_once('-') {
        let pad = index(number, "pads")?;
        let axis = axis
            .parse()
            .map_err(|_| format!("no axis is named {}; a button needs a + or a -", shown(axis)))?;
        return Ok(Event::Tilt(pad, axis, words.number("a tilt from -32768 to 32767")?));
    }
    let pad = index(after_pad, "pads")?;
    Ok(Event::Plug(pad, is_on(words, "the pad")?))
}

fn is_on(words: &mut Words, after: &str) -> Result<bool, String> {
    match words.next().map(str::to_ascii_lowercase).as_deref() {
        Some("on") => Ok(true),
        Some("off") => Ok(false),
        _ => Err(format!("expected on or off after {after}")),
    }
}

/// Replays count pads and fingers from 1, and events from 0.
fn index(number: &str, things: &str) -> Result<u8, String> {
    match number.parse::<u16>() {
        Ok(number @ 1..=256) => Ok((number - 1) as u8),
        _ => Err(format!("{things} are numbered from 1 to 256")),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::sync::Arc;

    use lutin_core::input::PadAxis;
    use lutin_core::{IVec2, Key, MouseButton, PadButton};

    use super::*;

    #[test]
    fn every_event_is_read_back_as_it_was_written() {
        let mut events = vec![Event::Wheel(i32::MIN), Event::Wheel(3), Event::Exit, Event::SaveFault(None)];
        events.extend(SAVE_FAULTS.map(|(_, fault)| Event::SaveFault(Some(fault))));
        events.extend([IVec2::MIN, ivec2(-1, 7), IVec2::MAX].map(Event::MouseMove));
        events.extend([IVec2::MIN, ivec2(-1, 7), IVec2::MAX].map(Event::MouseMotion));
        events.extend([Event::OnScreenAim(i16::MIN, i16::MAX), Event::OnScreenAim(0, -1)]);
        events.extend(Key::ALL.iter().map(|&key| Event::Repeat(key)));
        events.extend([true, false].into_iter().flat_map(|on| [Event::Focus(on), Event::Fullscreen(on)]));
        events.extend([0, u8::MAX].into_iter().flat_map(|n| [Event::Touch(n, ivec2(-3, 9)), Event::Lift(n)]));
        events.extend(['a', '"', '#', ' '].map(Event::Text));
        let mut buttons: Vec<Button> = Key::ALL.iter().map(|&key| key.into()).collect();
        buttons.extend(MouseButton::ALL.iter().map(|&button| Button::Mouse(button)));
        for pad in [0, 9, u8::MAX] {
            buttons.extend(PadButton::ALL.iter().map(|&button| Button::Pad(pad, button)));
            events.extend([Event::Plug(pad, true), Event::Plug(pad, false)]);
            for &axis in PadAxis::ALL {
                events.extend([i16::MIN, 0, i16::MAX].map(|tilt| Event::Tilt(pad, axis, tilt)));
            }
        }
        events.extend(
            buttons.iter().flat_map(|&button| [0, i16::MAX].map(|push| Event::OnScreen(button, push))),
        );
        events.extend(buttons.into_iter().flat_map(|button| [Event::Press(button), Event::Release(button)]));

        let saves = Saves::in_memory(&Arc::default(), &BTreeMap::new(), &BTreeMap::new(), &[]);
        for event in events {
            let line = write(&[event], &saves).unwrap();
            let mut words = Words::new(&line);
            let mut parsed = Vec::new();
            parse(words.next().unwrap(), &mut words, &mut parsed, &mut Vec::new()).unwrap();
            assert_eq!(parsed, [event], "{line}");
            assert!(words.is_empty(), "{line}");
        }
    }
}
