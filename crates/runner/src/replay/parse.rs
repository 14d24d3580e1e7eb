//! Text to a replay.

use std::str::FromStr;

use super::fields::Change;
use super::keyword::Keyword;
use super::words::{Words, shown};
use super::{Ending, NEWEST_VERSION, Replay, event};
use crate::error::ReplayError;
use crate::saves::Arrival;
use crate::simulation::Sums;

#[derive(Default)]
struct Parser {
    replay: Replay,
    version: Option<u32>,
    end: Option<u64>,
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        let mut parser = Parser::default();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines = text.split(['\n', '\r']).zip(1..).peekable();
        while let Some((line, number)) = lines.next() {
            let has_line_end = lines.peek().is_some();
            if has_line_end || !parser.may_be_torn(line) {
                parser.line(line).map_err(|cause| ReplayError::new(Some(number), cause))?;
            }
        }
        if parser.version.is_none() {
            return Err(ReplayError::new(
                None,
                format!("it is empty; a replay starts with `replay {NEWEST_VERSION}`"),
            ));
        }
        if parser.awaits_end() {
            parser.replay.ending = Ending::CutShort;
        }
        Ok(parser.replay)
    }
}

impl Parser {
    fn awaits_end(&self) -> bool {
        self.replay.is_declared_recording && self.end.is_none()
    }

    /// A recording's last line, if it has no line end, may be half written: `+f1` for `+f10`.
    fn may_be_torn(&self, last_line: &str) -> bool {
        let has_free_text = last_line.contains("scene") || last_line.contains('"');
        let is_the_end = last_line.trim_end().ends_with(" end") && !has_free_text;
        self.awaits_end() && !is_the_end
    }

    fn line(&mut self, line: &str) -> Result<(), String> {
        let mut words = Words::new(line);
        let Some(first) = words.next().map(str::to_ascii_lowercase) else { return Ok(()) };
        if self.version.is_none() {
            self.version(&first, &mut words)?;
        } else if let Ok(tick) = first.parse() {
            self.tick(tick, &mut words)?;
        } else {
            self.header(&first, &mut words)?;
        }
        match words.next() {
            Some(extra) => Err(format!("unexpected {}", shown(extra))),
            None => Ok(()),
        }
    }

    fn version(&mut self, first: &str, words: &mut Words) -> Result<(), String> {
        if first != "replay" {
            return Err(format!("a replay starts with `replay {NEWEST_VERSION}`"));
        }
        let version: u32 = words.number("a version")?;
        if version == 0 {
            return Err("there is no replay version 0".into());
        }
        if version > NEWEST_VERSION {
            return Err(format!(
                "replay version {version} is newer than this lutin, which reads up to version {NEWEST_VERSION}"
            ));
        }
        self.version = Some(version);
        Ok(())
    }

    fn header(&mut self, first: &str, words: &mut Words) -> Result<(), String> {
        let start = &mut self.replay.start;
        match first {
            "checksums" => {
                if !words.next().unwrap_or_default().eq_ignore_ascii_case("xxh3") {
                    return Err("the only checksums are `xxh3`".into());
                }
                self.replay.is_declared_recording = true;
            }
            "seed" => set_once(&mut start.seed, words.number("a seed")?, "seed")?,
            "scene" => set_once(&mut start.scene, words.text()?, "scene")?,
            "rate" => {
                let rate = words.number("a tick rate")?;
                set_once(&mut self.replay.ticks.entry(0).or_default().rate, rate, "rate")?;
            }
            "set" => {
                let name = words.next().ok_or("expected the name of a setting")?;
                start.settings.insert(name.to_owned(), words.text()?);
            }
            "save" => {
                let Arrival { name, text } = event::parse_save(words)?;
                let mut earlier = start.saves.insert(name, text.clone());
                set_once(&mut earlier, text, "save")?;
            }
            "file" => {
                check_version(self.version, first)?;
                let sum = u64::from_be_bytes(words.checksum()?);
                self.replay.files.note(words.text()?, sum);
            }
            _ => {
                return Err(format!(
                    "expected a tick number, scene, seed, rate, set, save or file, not {}",
                    shown(first)
                ));
            }
        }
        Ok(())
    }

    fn tick(&mut self, tick: u64, words: &mut Words) -> Result<(), String> {
        if words.is_empty() {
            return Err("expected an event after the tick, such as +left".into());
        }
        let entry = self.replay.ticks.entry(tick).or_default();
        while let Some(word) = words.next() {
            let word = word.to_ascii_lowercase();
            check_version(self.version, &word)?;
            match word.as_str() {
                "=" => set_once(&mut entry.sums, sums(words)?, "checksum of this tick")?,
                "scene" => entry.scene = Some(words.text()?),
                "rate" => entry.rate = Some(words.number("a tick rate")?),
                "end" => set_once(&mut self.end, tick, "end")?,
                "panic" => {
                    self.end = Some(tick);
                    self.replay.ending = Ending::Panicked;
                }
                "fields" => {
                    for word in &mut *words {
                        self.replay.fields.note(tick, field(word)?);
                    }
                }
                _ if tick == 0 => {
                    return Err("tick 0 is the state before any input; the first tick is 1".into());
                }
                first => event::parse(first, words, &mut entry.events, &mut self.replay.start.arrivals)?,
            }
        }
        let last_tick = self.replay.last_tick();
        match self.end {
            Some(end) if end < last_tick => Err(format!("tick {last_tick} is after the end at tick {end}")),
            _ => Ok(()),
        }
    }
}

fn check_version(declared: Option<u32>, word: &str) -> Result<(), String> {
    let version = first_version_with(word);
    if declared < Some(version) {
        return Err(format!("`{word}` needs `replay {version}` as the first line"));
    }
    Ok(())
}

/// The version of the format that brought in a word of a tick's line, or the word `file`.
fn first_version_with(word: &str) -> u32 {
    match Keyword::named(word) {
        Some(keyword) => keyword.first_version(),
        None if word == "fields" => 2,
        None if word == "file" => 3,
        None => 1,
    }
}

fn sums(words: &mut Words) -> Result<Sums, String> {
    let picture = u64::from_be_bytes(words.checksum()?);
    let bands = words.checksum()?;
    let state = if words.is_empty() { None } else { Some(u64::from_be_bytes(words.checksum()?)) };
    Ok(Sums { picture, bands, state })
}

/// `NAME=CHECKSUM`, or `NAME=-` for one that is gone.
fn field(word: &str) -> Result<Change, String> {
    let (name, sum) =
        word.split_once('=').ok_or_else(|| format!("expected NAME=CHECKSUM, not {}", shown(word)))?;
    let sum = if sum == "-" { None } else { Some(u32::from_be_bytes(Words::new(sum).checksum()?)) };
    Ok(Change { name: name.to_owned(), sum })
}

/// Sets something that must not be given two different values.
fn set_once<T: PartialEq>(slot: &mut Option<T>, value: T, what: &str) -> Result<(), String> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(format!("the {what} was already given as something else"));
    }
    *slot = Some(value);
    Ok(())
}
