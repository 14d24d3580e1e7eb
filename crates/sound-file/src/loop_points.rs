//! Which frames of a looped sound repeat.

use std::ops::Range;

use lutin_core::Sound;
use symphonia::core::meta::Tag;

use crate::Header;

/// Stands for the end of a file, however long it is.
const FILE_END: u32 = u32::MAX;
pub(crate) const WHOLE_FILE: Range<u32> = 0..FILE_END;

/// The sound's own loop points, or else its file's. Those that do not fit give a warning, and are mended.
pub fn choose(sound: &Sound, header: &Header, warn: impl FnOnce(String)) -> Range<u32> {
    let length = header.length.unwrap_or(FILE_END);
    let wanted = sound.loop_points().map_or_else(|| header.loop_points.clone(), Ok);
    let (fault, mended) = match wanted {
        Err(why) => (format!("{why}, so all of it loops"), WHOLE_FILE),
        Ok(Range { start, end }) if start >= end.min(length) => {
            (format!("it has no samples from {start} up to {end}, so all of it loops"), WHOLE_FILE)
        }
        Ok(Range { start, end }) if end > length && end != FILE_END => {
            (format!("its loop cannot end at {end}, as it has only {length} samples"), start..FILE_END)
        }
        Ok(fitting) => return fitting,
    };
    warn(fault);
    mended
}

/// The loop in an Ogg file's comments. `LOOPLENGTH` wins over `LOOPEND`, and either is taken as absent if it is 0.
pub(crate) fn from_comments(comments: &[Tag]) -> Result<Range<u32>, String> {
    let start = number(comments, "LOOPSTART")?.unwrap_or(0);
    let length = number(comments, "LOOPLENGTH")?.filter(|&length| length > 0);
    let end = match length {
        Some(length) => Some(start.saturating_add(length)),
        None => number(comments, "LOOPEND")?.filter(|&end| end > 0),
    };
    Ok(start..end.unwrap_or(FILE_END))
}

/// Editors write a name in any case, and some as `LOOP_START`.
fn number(comments: &[Tag], name: &str) -> Result<Option<u32>, String> {
    let is_named = |comment: &&Tag| comment.raw.key.replace('_', "").eq_ignore_ascii_case(name);
    let Some(comment) = comments.iter().find(is_named) else { return Ok(None) };
    let text = comment.raw.value.to_string();
    text.trim().parse().map(Some).map_err(|_| format!("its {name} is {text:?}, not a number of samples"))
}
