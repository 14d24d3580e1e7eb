//! A BMFont's glyphs, cut from its pages.

use lutin_core::{Color, Font, Frame, Glyph, IRect, Image, ivec2};

use super::descriptor;
use crate::{Assets, LoadError, paths};

pub(super) fn load(assets: &Assets, path: &str) -> Result<Font, LoadError> {
    let place = assets.place(path);
    let file = descriptor::parse(&assets.bytes(path)?, assets.limits(), &place)?;
    if file.chars.is_empty() || file.common.line_height == 0 {
        return Err(place.invalid("it has no characters, or no line height"));
    }
    if file.common.packed {
        return Err(place.invalid("its characters are packed in colour channels; export it without that"));
    }
    let pages = load_pages(assets, path, &file.pages)?;

    let mut glyphs = Vec::new();
    for entry in &file.chars {
        let Some(glyph) = cut_glyph(entry, &pages) else {
            return Err(place.invalid(format!("character {} is not within page {}", entry.id, entry.page)));
        };
        // Character -1 is BMFont's own placeholder.
        let character = char::from_u32(entry.id).unwrap_or(char::REPLACEMENT_CHARACTER);
        glyphs.push((character, glyph));
    }
    let kerning = file.kernings.iter().filter_map(|pair| {
        let left = char::from_u32(pair.first)?;
        let right = char::from_u32(pair.second)?;
        Some((left, right, pair.amount.into()))
    });
    let font = Font::new(file.common.line_height.into(), glyphs);
    Ok(font.with_baseline(file.common.base.into()).with_kerning(kerning))
}

fn load_pages(assets: &Assets, font_path: &str, names: &[String]) -> Result<Vec<Image>, LoadError> {
    let place = assets.place(font_path);
    let font_path = paths::normalize(font_path);
    let page_paths: Vec<String> = names.iter().map(|name| paths::resolve(&font_path, name)).collect();
    assets.check_pixels(&page_paths).map_err(|cause| place.clone().over_limit(cause))?;

    let mut budget = assets.budget();
    let mut pages = Vec::new();
    for path in &page_paths {
        let page =
            assets.image_within(path, &mut budget).map_err(|error| error.referred_to_by(place.clone()))?;
        pages.push(with_alpha(page));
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
fn cut_glyph(entry: &bmfont_rs::Char, pages: &[Image]) -> Option<Glyph> {
    let page = pages.get(usize::from(entry.page))?;
    let area = IRect::new(entry.x.into(), entry.y.into(), entry.width.into(), entry.height.into());
    if !area.is_empty() && area.intersection(page.bounds()) != area {
        return None;
    }
    let offset = ivec2(entry.xoffset.into(), entry.yoffset.into());
    Some(Glyph::new(Frame::new(page, area), offset, entry.xadvance.into()))
}
