//! An event as words, and back.

use lutin_core::input::{Button, Event, SaveFault};
use lutin_core::ivec2;

use super::words::{Words, shown};
use super::{FIRST_VERSION, NEWEST_VERSION, SECOND_VERSION};
use crate::saves::Saves;

/// A hyphen, and what word processors turn it into.
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

const SAVE_FAULTS: [(&str, SaveFault); 4] = [
    ("full", SaveFault::Full),
    ("blocked", SaveFault::Blocked),
    ("invalid", SaveFault::Invalid),
    ("conflict", SaveFault::Conflict),
];

/// The first version of the format that has a word.
pub(super) fn version_of_word(word: &str) -> u32 {
    match word {
        "text" | "repeat" | "touch" | "lift" | "focus" | "fullscreen" | "fields" => SECOND_VERSION,
        "save" | "unsaved" | "saved" | "exit" => NEWEST_VERSION,
        _ => FIRST_VERSION,
    }
}

/// The first version of the format that can hold an event.
pub(super) fn version_for(event: &Event) -> u32 {
    match event {
        Event::Press(_) | Event::Release(_) | Event::MouseMove(_) | Event::Wheel(_) => FIRST_VERSION,
        Event::Plug(..) | Event::Tilt(..) => FIRST_VERSION,
        Event::Text(_) | Event::Repeat(_) | Event::Touch(..) | Event::Lift(_) => SECOND_VERSION,
        Event::Focus(_) | Event::Fullscreen(_) => SECOND_VERSION,
        _ => NEWEST_VERSION,
    }
}

/// The words of a line for each event, if the format has any. Characters that follow each other share a line.
pub(super) fn write_all(events: &[Event], saves: &Saves) -> Vec<Result<String, Event>> {
    let character_of =
        |event: &Event| if let Event::Text(character) = event { Some(*character) } else { None };
    let words_for = |run: &[Event]| match run[0] {
        Event::Text(_) => {
            let text: String = run.iter().filter_map(character_of).collect();
            Some(format!("text {}", serde_json::Value::from(text)))
        }
        Event::SavedElsewhere(number) => saves.arrival(number).map(|save| save_words(&save.name, &save.text)),
        event => write(&event),
    };
    let runs = events.chunk_by(|first, second| matches!((first, second), (Event::Text(_), Event::Text(_))));
    runs.map(|run| words_for(run).ok_or(run[0])).collect()
}

pub(super) fn save_words(name: &str, text: &str) -> String {
    format!("save {name} {}", serde_json::Value::from(text))
}

fn write(event: &Event) -> Option<String> {
    let from_one = |index: u8| u16::from(index) + 1;
    let switch = |is_on: bool| if is_on { "on" } else { "off" };
    Some(match *event {
        Event::Press(button) => format!("+{button}"),
        Event::Release(button) => format!("-{button}"),
        Event::MouseMove(to) => format!("mouse {} {}", to.x, to.y),
        Event::Wheel(notches) => format!("wheel {notches}"),
        Event::Plug(pad, is_in) => format!("pad{} {}", from_one(pad), switch(is_in)),
        Event::Tilt(pad, axis, tilt) => format!("pad{}-{axis} {tilt}", from_one(pad)),
        Event::Repeat(key) => format!("repeat {key}"),
        Event::Touch(finger, at) => format!("touch {} {} {}", from_one(finger), at.x, at.y),
        Event::Lift(finger) => format!("lift {}", from_one(finger)),
        Event::Focus(has_focus) => format!("focus {}", switch(has_focus)),
        Event::Fullscreen(is_on) => format!("fullscreen {}", switch(is_on)),
        Event::SaveFault(None) => "saved".into(),
        Event::SaveFault(Some(fault)) => {
            format!("unsaved {}", SAVE_FAULTS.iter().find(|known| known.1 == fault)?.0)
        }
        Event::Exit => "exit".into(),
        _ => return None,
    })
}

/// The event that starts with `first`, in lower case, and takes what more it needs from `words`.
pub(super) fn parse(first: &str, words: &mut Words) -> Result<Event, String> {
    if let Some(name) = first.strip_prefix('+') {
        return Ok(Event::Press(button(name)?));
    }
    if let Some(name) = first.strip_prefix(MINUS_SIGNS) {
        return Ok(Event::Release(button(name)?));
    }
    if let Some(after_pad) = first.strip_prefix("pad") {
        return pad_event(after_pad, words);
    }
    match first {
        "mouse" => {
            let x = words.number("the mouse's x")?;
            let y = words.number("the mouse's y")?;
            Ok(Event::MouseMove(ivec2(x, y)))
        }
        "wheel" => Ok(Event::Wheel(words.number("a number of notches")?)),
        "repeat" => {
            let name = words.next().ok_or("expected the key that repeats")?;
            name.parse().map(Event::Repeat).map_err(|_| format!("no key is named {}", shown(name)))
        }
        "touch" => {
            let finger = index(words.next().unwrap_or_default(), "fingers")?;
            let x = words.number("the finger's x")?;
            let y = words.number("the finger's y")?;
            Ok(Event::Touch(finger, ivec2(x, y)))
        }
        "lift" => index(words.next().unwrap_or_default(), "fingers").map(Event::Lift),
        "focus" => is_on(words, "focus").map(Event::Focus),
        "fullscreen" => is_on(words, "fullscreen").map(Event::Fullscreen),
        "saved" => Ok(Event::SaveFault(None)),
        "unsaved" => {
            let word = words.next().unwrap_or_default();
            let known = SAVE_FAULTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let (_, fault) = known.ok_or("expected full, blocked, invalid or conflict after unsaved")?;
            Ok(Event::SaveFault(Some(*fault)))
        }
        "exit" => Ok(Event::Exit),
        _ => Err(format!("expected +KEY, -KEY, mouse X Y or another event, not {}", shown(first))),
    }
}

fn button(name: &str) -> Result<Button, String> {
    name.parse().map_err(|_| format!("no key or button is named {}", shown(name)))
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
    use lutin_core::input::PadAxis;
    use lutin_core::{IVec2, Key, MouseButton, PadButton};

    use super::*;

    #[test]
    fn every_event_is_read_back_as_it_was_written() {
        let mut events = vec![Event::Wheel(i32::MIN), Event::Wheel(3), Event::Exit, Event::SaveFault(None)];
        events.extend(SAVE_FAULTS.map(|(_, fault)| Event::SaveFault(Some(fault))));
        events.extend([IVec2::MIN, ivec2(-1, 7), IVec2::MAX].map(Event::MouseMove));
        events.extend(Key::ALL.iter().map(|&key| Event::Repeat(key)));
        events.extend([true, false].into_iter().flat_map(|on| [Event::Focus(on), Event::Fullscreen(on)]));
        events.extend([0, u8::MAX].into_iter().flat_map(|n| [Event::Touch(n, ivec2(-3, 9)), Event::Lift(n)]));
        let mut buttons: Vec<Button> = Key::ALL.iter().map(|&key| key.into()).collect();
        buttons.extend(MouseButton::ALL.iter().map(|&button| Button::Mouse(button)));
        for pad in [0, 9, u8::MAX] {
            buttons.extend(PadButton::ALL.iter().map(|&button| Button::Pad(pad, button)));
            events.extend([Event::Plug(pad, true), Event::Plug(pad, false)]);
            for &axis in PadAxis::ALL {
                events.extend([i16::MIN, 0, i16::MAX].map(|tilt| Event::Tilt(pad, axis, tilt)));
            }
        }
        events.extend(buttons.into_iter().flat_map(|button| [Event::Press(button), Event::Release(button)]));

        for event in events {
            let line = write(&event).unwrap();
            let mut words = Words::new(&line);
            assert_eq!(parse(words.next().unwrap(), &mut words), Ok(event), "{line}");
            assert!(words.is_empty(), "{line}");
            assert_eq!(version_for(&event), version_of_word(line.split(' ').next().unwrap()), "{line}");
        }
    }
}
