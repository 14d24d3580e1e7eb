//! A bitmap font's glyphs, cut from its pages.

use std::collections::BTreeMap;

use lutin_core::{Color, Font, Frame, Glyph, Image};

use super::descriptor::{self, Character};
use crate::sheets::search::find_image;
use crate::{Assets, LoadError, paths};

/// By id.
type Pages = BTreeMap<i32, Image>;

pub(super) fn load(assets: &Assets, path: &str) -> Result<Font, LoadError> {
    let place = assets.place(path);
    let mut file = descriptor::read(assets, path)?;
    if file.characters.is_empty() || file.line_height == 0 {
        return Err(place.invalid("it has no characters, or no line height"));
    }
    if file.is_packed {
        return Err(place.invalid("its characters are packed in colour channels; export it without that"));
    }
    if file.pages.is_empty() {
        file.pages.insert(0, String::new());
    }
    let pages = load_pages(assets, path, &file.pages)?;

    let character_of = |id: i32| char::from_u32(id.cast_unsigned());
    let mut glyphs = Vec::new();
    for entry in &file.characters {
        let Some(glyph) = cut_glyph(entry, &pages) else {
            return Err(place.invalid(format!("character {} is not within page {}", entry.id, entry.page)));
        };
        glyphs.push((character_of(entry.id).unwrap_or(char::REPLACEMENT_CHARACTER), glyph));
    }
    let kerning = file
        .kernings
        .iter()
        .filter_map(|pair| Some((character_of(pair.first)?, character_of(pair.second)?, pair.pixels)));
    let font = Font::new(file.line_height, glyphs).with_kerning(kerning);
    Ok(match file.baseline {
        Some(pixels) => font.with_baseline(pixels),
        None => font,
    })
}

fn load_pages(assets: &Assets, font_path: &str, names: &BTreeMap<i32, String>) -> Result<Pages, LoadError> {
    let place = assets.place(font_path);
    let font_path = paths::normalize(font_path);
    let mut page_paths = Vec::new();
    for name in names.values() {
        page_paths.push(match find_image(assets, &font_path, Some(name), names.len() == 1) {
            Ok(path) => path,
            // Loading it will say that it is missing, under the name that the font gave it.
            Err(_) if !name.is_empty() => paths::resolve(&font_path, name),
            Err(error) => return Err(error),
        });
    }
    assets.check_pixels(&page_paths).map_err(|cause| place.clone().over_limit(cause))?;

    let mut budget = assets.budget();
    let mut pages = Pages::new();
    for (&id, path) in names.keys().zip(&page_paths) {
        let page =
            assets.image_within(path, &mut budget).map_err(|error| error.referred_to_by(place.clone()))?;
        pages.insert(id, with_alpha(page));
    }
    Ok(pages)
}

/// BMFont's 8-bit pages have coverage as brightness.
fn with_alpha(mut page: Image) -> Image {
    let is_opaque_grey = |pixel: &Color| *pixel == Color::rgb(pixel.r, pixel.r, pixel.r);
    if page.pixels().iter().all(is_opaque_grey) {
        for pixel in page.pixels_mut() {
            *pixel = Color::rgba(255, 255, 255, pixel.r);
        }
    }
    page
}

/// `None` if it is not within its page.
fn cut_glyph(entry: &Character, pages: &Pages) -> Option<Glyph> {
    let page = pages.get(&entry.page)?;
    let is_within = entry.area.is_empty() || entry.area.intersection(page.bounds()) == entry.area;
    is_within.then(|| Glyph::new(Frame::new(page, entry.area), entry.offset, entry.advance))
}
