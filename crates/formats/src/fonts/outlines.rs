//! TrueType and OpenType fonts, drawn at one size.

use std::collections::{BTreeMap, BTreeSet};

use ab_glyph::{Font as _, FontRef, GlyphId, OutlineCurve, OutlinedGlyph, PxScaleFactor, point};
use lutin_core::{Color, Font, Glyph, IVec2, Image, ivec2};

use super::tables::Tables;
use crate::limits::{Budget, Cost};
use crate::{Assets, LoadError};

/// The glyph that a font gives for a character that it lacks.
const NO_GLYPH: GlyphId = GlyphId(0);

/// A font at one size.
struct Face<'a> {
    font: FontRef<'a>,
    /// Pixels to a font unit.
    scale: f32,
}

#[derive(Clone, Copy)]
struct Letter {
    character: char,
    glyph: GlyphId,
}

pub(super) fn load(assets: &Assets, path: &str, pixels: f32) -> Result<Font, LoadError> {
    let bytes = assets.bytes(path)?;
    let invalid = |cause: &str| assets.place(path).invalid(cause);
    if !(1.0..=4096.0).contains(&pixels) {
        return Err(invalid(&format!("a size of {pixels} pixels: it must be from 1 to 4096")));
    }
    let tables = Tables::read(&bytes).map_err(invalid)?;
    let font = FontRef::try_from_slice(&bytes).map_err(|_| invalid("its tables are damaged"))?;
    let units_per_em = font.units_per_em().ok_or_else(|| invalid("its em has no usable size"))?;
    let face = Face { font, scale: pixels / units_per_em };

    let letters = face.letters();
    let ids: BTreeSet<GlyphId> = letters.iter().map(|letter| letter.glyph).collect();
    tables.check_points(&ids).map_err(invalid)?;
    face.reserve_pixels(&ids, &mut assets.budget()).map_err(|cause| assets.place(path).over_limit(cause))?;
    if ids.iter().all(|&id| face.shape(id).is_none()) {
        return Err(invalid("it has no outlines for any Unicode character"));
    }

    let glyphs: BTreeMap<GlyphId, Glyph> = ids.into_iter().map(|id| (id, face.paint(id))).collect();
    let by_character = letters.iter().map(|letter| (letter.character, glyphs[&letter.glyph].clone()));
    let font = Font::new(face.line_height(), by_character);
    Ok(face.add_kerning(font, &letters))
}

impl Face<'_> {
    fn whole_pixels(&self, units: f32) -> i32 {
        (units * self.scale).round() as i32
    }

    fn line_height(&self) -> u32 {
        self.whole_pixels(self.font.height_unscaled() + self.font.line_gap_unscaled()).max(1) as u32
    }

    /// Characters are asked for one by one, since `codepoint_ids` leaves out those that share a glyph.
    fn letters(&self) -> Vec<Letter> {
        let all =
            (' '..=char::MAX).map(|character| Letter { character, glyph: self.font.glyph_id(character) });
        all.filter(|letter| letter.glyph != NO_GLYPH).collect()
    }

    /// Gives the cause of an `OverLimit` error. No outline is kept: together they may be far larger than the pictures.
    fn reserve_pixels(&self, ids: &BTreeSet<GlyphId>, budget: &mut Budget) -> Result<(), String> {
        for shape in ids.iter().filter_map(|&id| self.shape(id)) {
            let size = size_of_shape(&shape);
            if size.max_element() > i32::from(u16::MAX) {
                return Err(format!("a glyph would be {}×{} pixels", size.x, size.y));
            }
            budget.spend(Cost::Pixels, size.x as u64 * size.y as u64)?;
        }
        Ok(())
    }

    /// A glyph's outline in pixels, within a box that is measured here: the file's own may be wrong.
    fn shape(&self, id: GlyphId) -> Option<OutlinedGlyph> {
        let mut outline = self.font.outline(id)?;
        outline.bounds = bounds_of(&outline.curves)?;
        let factor = PxScaleFactor { horizontal: self.scale, vertical: self.scale };
        Some(OutlinedGlyph::new(id.with_scale(1.0), outline, factor))
    }

    fn paint(&self, id: GlyphId) -> Glyph {
        let advance = self.whole_pixels(self.font.h_advance_unscaled(id));
        let Some(shape) = self.shape(id) else {
            return Glyph::new(Image::filled(0, 0, Color::TRANSPARENT).into(), IVec2::ZERO, advance);
        };
        let size = size_of_shape(&shape);
        let mut image = Image::filled(size.x as u16, size.y as u16, Color::TRANSPARENT);
        let pixels = image.pixels_mut();
        shape.draw(|x, y, coverage| {
            if let Some(pixel) = pixels.get_mut(y as usize * size.x as usize + x as usize) {
                *pixel = Color::rgba(255, 255, 255, (coverage * 255.0).round() as u8);
            }
        });
        // The corner is from the baseline, and the offset from the top of the line.
        let corner = shape.px_bounds().min;
        let ascent = self.whole_pixels(self.font.ascent_unscaled());
        let offset = ivec2(corner.x as i32, ascent.saturating_add(corner.y as i32));
        Glyph::new(image.into(), offset, advance)
    }

    /// Each pair must be asked for, so only Latin letters and quotation marks are kerned.
    fn add_kerning(&self, font: Font, letters: &[Letter]) -> Font {
        let is_latin = |letter: &&Letter| matches!(letter.character, ' '..='ſ' | '‘'..='„');
        let latin: Vec<&Letter> = letters.iter().filter(is_latin).collect();
        let mut pairs = Vec::new();
        for left in &latin {
            for right in &latin {
                let pixels = self.whole_pixels(self.font.kern_unscaled(left.glyph, right.glyph));
                if pixels != 0 {
                    pairs.push((left.character, right.character, pixels));
                }
            }
        }
        font.with_kerning(pairs)
    }
}

/// The box around all points, in font units. The font's y is up, so the top left has the greatest.
fn bounds_of(curves: &[OutlineCurve]) -> Option<ab_glyph::Rect> {
    let mut points = curves.iter().flat_map(|curve| match *curve {
        OutlineCurve::Line(a, b) => [a, b, b, b],
        OutlineCurve::Quad(a, b, c) => [a, b, c, c],
        OutlineCurve::Cubic(a, b, c, d) => [a, b, c, d],
    });
    let mut top_left = points.next()?;
    let mut bottom_right = top_left;
    for at in points {
        top_left = point(top_left.x.min(at.x), top_left.y.max(at.y));
        bottom_right = point(bottom_right.x.max(at.x), bottom_right.y.min(at.y));
    }
    Some(ab_glyph::Rect { min: top_left, max: bottom_right })
}

fn size_of_shape(shape: &OutlinedGlyph) -> IVec2 {
    ivec2(shape.px_bounds().width() as i32, shape.px_bounds().height() as i32)
}
