//! Text to a replay.

use std::str::{FromStr, SplitWhitespace};

use lutin_core::input::Event;
use lutin_core::ivec2;

use super::{Ending, Replay, ReplayError, VERSION};
use crate::checksum::Sums;
use crate::saves;

#[derive(Default)]
struct Parser {
    replay: Replay,
    has_version: bool,
    /// A recording says so, and must then have an end.
    is_recording: bool,
    end: Option<u64>,
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        let mut parser = Parser::default();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines = text.split(['\n', '\r']).zip(1..).peekable();
        while let Some((line, number)) = lines.next() {
            // A recording's last line, if it has no line end, may be half written: `+f1` for `+f10`.
            let is_torn = parser.is_recording && parser.end.is_none() && lines.peek().is_none();
            if !is_torn || line.trim_end().ends_with(" end") && !line.contains("scene") {
                parser.line(line).map_err(|cause| ReplayError { file: None, line: Some(number), cause })?;
            }
        }
        if !parser.has_version {
            return Err(ReplayError {
                file: None,
                line: None,
                cause: format!("it is empty; a replay starts with `replay {VERSION}`"),
            });
        }
        if parser.is_recording && parser.end.is_none() {
            parser.replay.ending = Ending::CutShort;
        }
        Ok(parser.replay)
    }
}

impl Parser {
    fn line(&mut self, line: &str) -> Result<(), String> {
        let mut words = without_comment(line).split_whitespace();
        let Some(first) = words.next().map(str::to_ascii_lowercase) else { return Ok(()) };
        match first.as_str() {
            "replay" if !self.has_version => match number(&mut words, "a version")? {
                1..=VERSION => self.has_version = true,
                0 => return Err("there is no replay version 0".into()),
                newer => {
                    return Err(format!(
                        "replay version {newer} is newer than this lutin, which reads version {VERSION}"
                    ));
                }
            },
            _ if !self.has_version => return Err(format!("a replay starts with `replay {VERSION}`")),
            "checksums" if words.next().is_some_and(|hash| hash.eq_ignore_ascii_case("xxh3")) => {
                self.is_recording = true
            }
            "checksums" => return Err("the only checksums are `xxh3`".into()),
            "seed" => once(&mut self.replay.seed, number(&mut words, "a seed")?, "seed")?,
            "rate" => once(
                &mut self.replay.ticks.entry(0).or_default().rate,
                number(&mut words, "a tick rate")?,
                "rate",
            )?,
            "scene" => once(&mut self.replay.scene, text(line, &mut words)?, "scene")?,
            "set" => {
                let name = words.next().ok_or("expected the name of a setting")?;
                self.replay.settings.insert(name.to_owned(), text(line, &mut words)?);
            }
            "save" => {
                let name = words.next().ok_or("expected the name of a save")?;
                saves::check_name(name)?;
                let mut save = self.replay.saves.remove(name);
                once(&mut save, text(line, &mut words)?, "save")?;
                self.replay.saves.extend(save.map(|text| (name.to_owned(), text)));
            }
            _ => {
                let tick = first.parse().map_err(|_| {
                    format!("expected a tick number, scene, seed, rate, set or save, not {}", shown(&first))
                })?;
                self.tick(tick, line, &mut words)?;
            }
        }
        words.next().map_or(Ok(()), |extra| Err(format!("unexpected {}", shown(extra))))
    }

    fn tick(&mut self, tick: u64, line: &str, words: &mut SplitWhitespace) -> Result<(), String> {
        if words.clone().next().is_none() {
            return Err("expected an event after the tick, such as +left".into());
        }
        let entry = self.replay.ticks.entry(tick).or_default();
        while let Some(word) = words.next() {
            match word.to_ascii_lowercase().as_str() {
                "=" => {
                    let picture = u64::from_be_bytes(sum(words.next())?);
                    let bands = sum(words.next())?;
                    let state = words.next().map(|word| sum(Some(word))).transpose()?.map(u64::from_be_bytes);
                    once(&mut entry.sums, Sums { picture, bands, state }, "checksum of this tick")?;
                }
                "scene" => entry.scene = Some(text(line, words)?),
                "rate" => entry.rate = Some(number(words, "a tick rate")?),
                "end" => once(&mut self.end, tick, "end")?,
                "panic" => (self.end, self.replay.ending) = (Some(tick), Ending::Panicked),
                _ if tick == 0 => {
                    return Err("tick 0 is the state before any input; the first tick is 1".into());
                }
                word => entry.events.push(event(word, words)?),
            }
        }
        match self.end.filter(|&end| end < self.replay.last_tick()) {
            Some(end) => Err(format!("tick {} is after the end at tick {end}", self.replay.last_tick())),
            None => Ok(()),
        }
    }
}

fn event(word: &str, words: &mut SplitWhitespace) -> Result<Event, String> {
    let button = |name: &str| name.parse().map_err(|_| format!("no key or button is named {}", shown(name)));
    Ok(match (word, word.strip_prefix('+'), word.strip_prefix(['-', '−', '–'])) {
        (_, Some(name), _) => Event::Press(button(name)?),
        (_, _, Some(name)) => Event::Release(button(name)?),
        ("mouse", ..) => {
            Event::MouseMove(ivec2(number(words, "the mouse's x")?, number(words, "the mouse's y")?))
        }
        _ if word.starts_with("pad") => pad_event(&word["pad".len()..], words)?,
        ("wheel", ..) => Event::Wheel(number(words, "a number of notches")?),
        _ => return Err(format!("expected +KEY, -KEY, mouse X Y or another event, not {}", shown(word))),
    })
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

fn number<T: FromStr>(words: &mut SplitWhitespace, what: &str) -> Result<T, String> {
    let word = words.next().ok_or_else(|| format!("expected {what}"))?;
    word.parse().map_err(|_| format!("expected {what}, a whole number, not {}", shown(word)))
}

fn sum<const BYTES: usize>(word: Option<&str>) -> Result<[u8; BYTES], String> {
    let word = word.unwrap_or_default();
    let sum = u128::from_str_radix(word, 16).ok().filter(|_| word.len() == 2 * BYTES);
    let sum = sum.ok_or_else(|| {
        format!("expected a checksum of {} hexadecimal digits, not {}", 2 * BYTES, shown(word))
    })?;
    Ok(std::array::from_fn(|index| sum.to_be_bytes()[16 - BYTES + index]))
}

/// `pad1 on`, `pad1 off` or `pad1-leftx N`, from after `pad`.
fn pad_event(word: &str, words: &mut SplitWhitespace) -> Result<Event, String> {
    let (pad, axis) = word.split_once('-').map_or((word, None), |(pad, axis)| (pad, Some(axis)));
    let pad = pad
        .parse::<u16>()
        .ok()
        .and_then(|pad| u8::try_from(pad.checked_sub(1)?).ok())
        .ok_or("pads are numbered from 1 to 256")?;
    if let Some(axis) = axis {
        let axis = axis
            .parse()
            .map_err(|_| format!("no axis is named {}; a button needs a + or a -", shown(axis)))?;
        return Ok(Event::Tilt(pad, axis, number(words, "a tilt from -32768 to 32767")?));
    }
    match words.next().map(str::to_ascii_lowercase).as_deref() {
        Some(state @ ("on" | "off")) => Ok(Event::Plug(pad, state == "on")),
        _ => Err("expected on or off after the pad".into()),
    }
}

/// The rest of the line, bare or as a JSON string.
fn text(line: &str, words: &mut SplitWhitespace) -> Result<String, String> {
    let first = words.next().ok_or("expected a name or a value")?;
    words.for_each(drop);
    let rest = &line[first.as_ptr().addr() - line.as_ptr().addr()..];
    if !rest.starts_with('"') {
        return Ok(without_comment(rest).trim_end().to_owned());
    }
    let mut strings = serde_json::Deserializer::from_str(rest).into_iter();
    match strings.next() {
        Some(Ok(text)) if without_comment(&rest[strings.byte_offset()..]).trim().is_empty() => Ok(text),
        _ => Err("expected one quoted string, with \\\\ for a backslash".into()),
    }
}

/// Sets something that must not be given two different values.
fn once<T: PartialEq>(slot: &mut Option<T>, value: T, what: &str) -> Result<(), String> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(format!("the {what} was already given as something else"));
    }
    *slot = Some(value);
    Ok(())
}

fn shown(word: &str) -> String {
    format!("{:?}", &word[..word.floor_char_boundary(40)])
}
