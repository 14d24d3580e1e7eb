//! Aseprite numbers a tag's frames as its sprite does, even where the export has only some of them or holds several
//! sprites. The frames' names then show which are meant.

use std::ops::Range;

use super::packed::{NumberedName, Packed};
use super::{Run, Tag};

/// Has the tags count the sheet's own frames. Each tag is one run. It changes nothing unless the names leave no doubt.
pub(super) fn fit_tags_to_frames(sheet: &mut Packed) {
    let names: Option<Vec<_>> =
        sheet.frames.iter().map(|frame| NumberedName::of(frame.name.as_deref()?)).collect();
    let Some(names) = names else { return };
    if let Some(first) = start_of_only_tag(&names, &sheet.tags) {
        let exported = first..first + names.len();
        sheet
            .tags
            .retain(|tag| exported.contains(&run_of(tag).first) && exported.contains(&run_of(tag).last));
        for run in sheet.tags.iter_mut().flat_map(|tag| &mut tag.runs) {
            *run = Run { first: run.first - first, last: run.last - first };
        }
        sheet.events.retain(|event| exported.contains(&event.frame));
        for event in &mut sheet.events {
            event.frame -= first;
        }
        for slice in &mut sheet.slices {
            // Of the keys before the tag, the last must still come last.
            slice.keys.sort_by_key(|key| key.frame);
            slice.keys.iter_mut().for_each(|key| key.frame = key.frame.saturating_sub(first));
        }
    } else if let Some(starts) = starts_of_own_sprites(&names, &sheet.tags) {
        if starts.iter().any(|&start| start > 0) {
            // The file does not say which sprite a layer's cels are of.
            sheet.events.clear();
        }
        for (tag, start) in sheet.tags.iter_mut().zip(starts) {
            let run = run_of(tag);
            tag.runs = vec![Run { first: start + run.first, last: start + run.last }];
        }
    }
}

fn run_of(tag: &Tag) -> Run {
    tag.runs[0]
}

/// The sprite's number for the first frame, if the frames are those of one tag and other tags lie beyond them.
fn start_of_only_tag(names: &[NumberedName], tags: &[Tag]) -> Option<usize> {
    let count = names.len();
    if tags.iter().all(|tag| run_of(tag).last < count) {
        return None;
    }
    let as_long =
        || tags.iter().filter(|tag| run_of(tag).last.checked_sub(run_of(tag).first) == count.checked_sub(1));
    let is_named =
        |tag: &&Tag| !tag.name.is_empty() && names.iter().all(|name| name.stem.ends_with(&tag.name));
    let is_numbered =
        |tag: &&Tag| names.iter().map(|name| name.number).eq(run_of(tag).first..=run_of(tag).last);
    as_long().find(is_named).or_else(|| as_long().find(is_numbered)).map(|tag| run_of(tag).first)
}

struct Sprite<'a> {
    title: &'a str,
    frames: Range<usize>,
}

/// For each tag, the first frame of its sprite, if the sheet holds several.
fn starts_of_own_sprites(names: &[NumberedName], tags: &[Tag]) -> Option<Vec<usize>> {
    let mut sprites: Vec<Sprite> = Vec::new();
    for frames in
        names.chunk_by(|name, next| name.stem == next.stem && name.number.checked_add(1) == Some(next.number))
    {
        let start = sprites.last().map_or(0, |sprite| sprite.frames.end);
        sprites.push(Sprite { title: frames[0].stem, frames: start..start + frames.len() });
    }
    // Tags that already count across the sheet reach past the end of a sprite.
    let fits =
        |(tag, sprite): (&Tag, &&Sprite)| run_of(tag).first.max(run_of(tag).last) < sprite.frames.len();
    let mut guesses =
        [owners_by_title(&sprites, tags), owners_by_order(&sprites, tags)].into_iter().flatten();
    let owners = guesses.find(|owners| tags.iter().zip(owners).all(fits))?;
    Some(owners.iter().map(|sprite| sprite.frames.start).collect())
}

/// For tags that are named after their sprites, as `owl_fly` is.
fn owners_by_title<'a>(sprites: &'a [Sprite], tags: &[Tag]) -> Option<Vec<&'a Sprite<'a>>> {
    /// A sheet with more pairs of a tag and a sprite goes by their order alone.
    const MOST_PAIRS: usize = 1 << 20;
    if sprites.len().saturating_mul(tags.len()) > MOST_PAIRS {
        return None;
    }
    let owner_of = |tag: &Tag| {
        let is_owner = |sprite: &&Sprite| !sprite.title.is_empty() && tag.name.starts_with(sprite.title);
        sprites.iter().rev().filter(is_owner).max_by_key(|sprite| sprite.title.len())
    };
    tags.iter().map(owner_of).collect()
}

/// A sprite lists its tags from its first frame on, an outer one before those inside it. So a tag that breaks this order
/// is the next sprite's.
fn owners_by_order<'a>(sprites: &'a [Sprite], tags: &[Tag]) -> Option<Vec<&'a Sprite<'a>>> {
    let follows = |tag: &Tag, next: &Tag| {
        let [run, next] = [tag, next].map(run_of);
        next.first > run.first || (next.first == run.first && next.last < run.last)
    };
    let groups: Vec<&[Tag]> = tags.chunk_by(follows).collect();
    let owners = groups.iter().zip(sprites).flat_map(|(group, sprite)| group.iter().map(move |_| sprite));
    (groups.len() == sprites.len()).then(|| owners.collect())
}
