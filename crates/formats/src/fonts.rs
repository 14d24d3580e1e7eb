//! Fonts: outlines through `ab_glyph`, and BMFont through `bmfont_rs`.

use std::collections::BTreeMap;

use ab_glyph::{Font as _, FontRef, GlyphId, OutlineCurve, OutlinedGlyph, PxScaleFactor, point};
use bmfont_rs::LoadSettings;
use lutin_core::{Color, Font, Frame, Glyph, IRect, IVec2, Image, ivec2};

use crate::limits::Cost;
use crate::text::TextFile;
use crate::{Assets, ErrorKind, LoadError, paths};

impl Assets {
    /// A TrueType or OpenType font, with an em of `pixels` (1 to 4096), as in CSS. Every glyph is drawn now, in white
    /// with smooth edges. Latin letters are kerned if the font has a `kern` table.
    pub fn font(&self, path: &str, pixels: f32) -> Result<Font, LoadError> {
        let (bytes, place) = (self.bytes(path)?, self.place(path));
        let invalid = |cause: &str| place.clone().invalid(cause);
        if !(1.0..=4096.0).contains(&pixels) {
            return Err(invalid(&format!("a size of {pixels} pixels: it must be from 1 to 4096")));
        }
        let face = open_outlines(&bytes).map_err(invalid)?;
        let scale = pixels / face.units_per_em().ok_or_else(|| invalid("its em has no usable size"))?;
        let whole = |units: f32| (units * scale).round() as i32;

        // Asked one by one, since `codepoint_ids` leaves out characters that share a glyph.
        let ids = (' '..=char::MAX).map(|character| (character, face.glyph_id(character)));
        let ids: Vec<_> = ids.filter(|(_, id)| id.0 != 0).collect();
        let (mut shapes, mut budget) = (BTreeMap::new(), self.budget());
        for &(_, id) in &ids {
            if !shapes.contains_key(&id) {
                let shape = shapes.entry(id).or_insert(shape(&face, id, scale)).as_ref();
                let size = shape.map_or(IVec2::ZERO, size_of_shape);
                let spent = match size.max_element() > i32::from(u16::MAX) {
                    true => Err(format!("a glyph would be {}×{} pixels", size.x, size.y)),
                    false => budget.spend(Cost::Pixels, size.x as u64 * size.y as u64),
                };
                spent.map_err(|cause| place.clone().error(ErrorKind::OverLimit, cause))?;
            }
        }
        if shapes.values().all(Option::is_none) {
            return Err(invalid("it has no outlines for any Unicode character"));
        }

        let ascent = whole(face.ascent_unscaled());
        let glyph = |(id, shape)| (id, paint(shape, ascent, whole(face.h_advance_unscaled(id))));
        let glyphs: BTreeMap<_, _> = shapes.into_iter().map(glyph).collect();
        let latin: Vec<_> = ids.iter().filter(|(c, _)| matches!(c, ' '..='ſ' | '‘'..='„')).collect();
        let pairs = latin.iter().flat_map(|left| latin.iter().map(move |right| (left, right)));
        let kerning =
            pairs.map(|(left, right)| (left.0, right.0, whole(face.kern_unscaled(left.1, right.1))));
        let line_height = whole(face.height_unscaled() + face.line_gap_unscaled()).max(1) as u32;
        let font = Font::new(line_height, ids.iter().map(|(character, id)| (*character, glyphs[id].clone())));
        Ok(font.with_kerning(kerning.filter(|&(.., pixels)| pixels != 0)))
    }

    /// A BMFont, as text, XML or binary, with its pages and its kerning. A page that is all opaque greys is taken as
    /// white glyphs on black.
    pub fn bitmap_font(&self, path: &str) -> Result<Font, LoadError> {
        let (file, place, mut budget) = (self.bmfont(path)?, self.place(path), self.budget());
        if file.chars.is_empty() || file.common.line_height == 0 {
            return Err(place.invalid("it has no characters, or no line height"));
        }
        if file.common.packed {
            return Err(place.invalid("its characters are packed in colour channels; export it without that"));
        }
        let mut pages = Vec::new();
        for name in &file.pages {
            let page = self.image_within(&paths::resolve(&paths::normalize(path), name), &mut budget);
            pages.push(with_alpha(page.map_err(|error| error.referred_to_by(place.clone()))?));
        }
        let mut glyphs = Vec::new();
        for entry in &file.chars {
            let area = IRect::new(entry.x.into(), entry.y.into(), entry.width.into(), entry.height.into());
            let holds_it =
                |page: &&Image| area.size.min_element() == 0 || area.intersection(page.bounds()) == area;
            let Some(page) = pages.get(usize::from(entry.page)).filter(holds_it) else {
                return Err(
                    place.invalid(format!("character {} is not within page {}", entry.id, entry.page))
                );
            };
            let offset = ivec2(entry.xoffset.into(), entry.yoffset.into());
            // Character -1 is BMFont's own placeholder.
            let character = char::from_u32(entry.id).unwrap_or(char::REPLACEMENT_CHARACTER);
            glyphs.push((character, Glyph::new(Frame::new(page, area), offset, entry.xadvance.into())));
        }
        let kerning = file.kernings.iter().filter_map(|pair| {
            Some((char::from_u32(pair.first)?, char::from_u32(pair.second)?, pair.amount.into()))
        });
        Ok(Font::new(file.common.line_height.into(), glyphs).with_kerning(kerning))
    }

    fn bmfont(&self, path: &str) -> Result<bmfont_rs::Font, LoadError> {
        let (bytes, place) = (self.bytes(path)?, self.place(path));
        let text = TextFile::new(String::new(), String::new(), &bytes).text;
        let is_xml = text.trim_start().starts_with('<');
        if is_xml {
            let checked = self.limits().check_depth(xml_depth(&text));
            checked.map_err(|cause| place.clone().error(ErrorKind::OverLimit, cause))?;
        } else if !bytes.starts_with(b"BMF") && !text.trim_start().starts_with("info") {
            return Err(place.invalid("it does not start as a BMFont's .fnt file does"));
        }
        // The parser would fill the rest of the line with zeros.
        let last_line = text.trim_end().lines().last().unwrap_or_default();
        if last_line.split_whitespace().next() == Some("char") && !last_line.contains("xadvance=") {
            return Err(place.invalid("the file is cut short"));
        }
        let parse = |settings: LoadSettings| match () {
            () if bytes.starts_with(b"BMF") => bmfont_rs::binary::from_bytes_ext(&bytes, &settings),
            () if is_xml => {
                bmfont_rs::xml::from_str_ext(&text.replace("id=\"-1\"", "id=\"65533\""), &settings)
            }
            () => bmfont_rs::text::from_str_ext(&plain_bmfont(&text), &settings),
        };
        let settings = LoadSettings::default().ignore_invalid_tags();
        let parsed = parse(settings).or_else(|error| match error {
            // Some exporters count one too few. Only too many means that something was lost.
            bmfont_rs::Error::InvalidCharCount { specified, realized } if realized > specified as usize => {
                parse(settings.ignore_counts())
            }
            error => Err(error),
        });
        parsed.map_err(|error| place.invalid(format!("a damaged BMFont: {error}")))
    }
}

/// The parser passes over a table that is cut off, which would give a font of blanks.
fn open_outlines(bytes: &[u8]) -> Result<FontRef<'_>, &'static str> {
    let word = |at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let start = match bytes.first_chunk() {
        Some(b"\0\x01\0\0" | b"OTTO" | b"true") => Some(0),
        Some(b"ttcf") => word(12),
        _ => return Err("it does not start as a TrueType or OpenType font does"),
    };
    let end = start.filter(|&start| start < bytes.len()).and_then(|start| {
        let mut records = (0..word(start + 4)? >> 16).map(|table| start + 12 + 16 * table);
        records.try_fold(0, |end: usize, at| Some(end.max(word(at + 8)?.checked_add(word(at + 12)?)?)))
    });
    end.filter(|&end| end <= bytes.len()).ok_or("the file is cut short")?;
    FontRef::try_from_slice(bytes).map_err(|_| "its tables are damaged")
}

/// A glyph's outline in pixels, within a box that is measured here: the file's own may be wrong.
fn shape(face: &FontRef, id: GlyphId, scale: f32) -> Option<OutlinedGlyph> {
    let mut outline = face.outline(id)?;
    let points = outline.curves.iter().flat_map(|curve| match *curve {
        OutlineCurve::Line(a, b) => [a, b, b, b],
        OutlineCurve::Quad(a, b, c) => [a, b, c, c],
        OutlineCurve::Cubic(a, b, c, d) => [a, b, c, d],
    });
    // The font's y is up, so the top left has the greatest.
    let (min, max) = points.map(|at| (at, at)).reduce(|(min, max), (at, _)| {
        (point(min.x.min(at.x), min.y.max(at.y)), point(max.x.max(at.x), max.y.min(at.y)))
    })?;
    outline.bounds = ab_glyph::Rect { min, max };
    let factor = PxScaleFactor { horizontal: scale, vertical: scale };
    Some(OutlinedGlyph::new(id.with_scale(1.0), outline, factor))
}

fn size_of_shape(shape: &OutlinedGlyph) -> IVec2 {
    ivec2(shape.px_bounds().width() as i32, shape.px_bounds().height() as i32)
}

fn paint(shape: Option<OutlinedGlyph>, ascent: i32, advance: i32) -> Glyph {
    let size = shape.as_ref().map_or(IVec2::ZERO, size_of_shape);
    let mut image = Image::filled(size.x as u16, size.y as u16, Color::TRANSPARENT);
    let Some(shape) = shape else { return Glyph::new(image.into(), IVec2::ZERO, advance) };
    let pixels = image.pixels_mut();
    shape.draw(|x, y, coverage| {
        if let Some(pixel) = pixels.get_mut(y as usize * size.x as usize + x as usize) {
            *pixel = Color::rgba(255, 255, 255, (coverage * 255.0).round() as u8);
        }
    });
    let corner = shape.px_bounds().min;
    Glyph::new(image.into(), ivec2(corner.x as i32, ascent.saturating_add(corner.y as i32)), advance)
}

/// BMFont's 8-bit pages have coverage as brightness.
fn with_alpha(mut page: Image) -> Image {
    if page.pixels().iter().all(|pixel| *pixel == Color::rgb(pixel.r, pixel.r, pixel.r)) {
        page.pixels_mut().iter_mut().for_each(|pixel| *pixel = Color::rgba(255, 255, 255, pixel.r));
    }
    page
}

/// The text format without what exporters write and the parser refuses: a negative spacing in `info`, of which nothing
/// is needed; `letter="a"`; a count of -1 kernings; character -1.
fn plain_bmfont(text: &str) -> String {
    let plain = |line: &str| match line.split_whitespace().next() {
        Some("info") => "info".into(),
        Some("kernings") if line.contains('-') => String::new(),
        Some("char") => line.split("letter=").next().unwrap_or(line).replace(" id=-1 ", " id=65533 "),
        _ => line.to_owned(),
    };
    text.lines().map(|line| plain(line.trim()) + "\n").collect()
}

/// How deep the elements go, since the XML parser would follow them until the stack ran out.
fn xml_depth(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
        match tag.starts_with('/') {
            true => depth = depth.saturating_sub(1),
            false => depth += usize::from(!tag.trim_end().ends_with("/>")),
        }
        deepest = deepest.max(depth);
    }
    deepest
}
