//! TrueType and OpenType fonts. A file is checked when it is loaded, but its glyphs are read only as they are used.

use ab_glyph::{Font as _, FontVec, GlyphId, Outline, OutlineCurve, OutlinedGlyph, PxScaleFactor, point};
use lutin_core::internal::{OutlineFont, Outlines, Shape};
use lutin_core::{Color, Font, IVec2, Image, Rect, ivec2, vec2};

use super::gpos::PairLookups;
use super::tables::Tables;
use crate::limits::{Budget, Cost};
use crate::{Assets, LoadError};

/// The glyph that a font gives for a character that it lacks.
const NO_GLYPH: GlyphId = GlyphId(0);
/// How many of a font's first characters must fit the limit on pixels together: as many as ASCII has.
const SAMPLE_LENGTH: usize = 95;
/// In ems. A glyph with a longer side is damaged.
const LONGEST_GLYPH_SIDE: f32 = 32.0;

/// A font at one size.
struct Face {
    font: FontVec,
    pair_lookups: PairLookups,
    /// Pixels to a font unit.
    scale: f32,
    /// The most pixels on a side of one glyph.
    longest_side: i32,
    /// The most pixels in one glyph.
    most_pixels: u64,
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
    Tables::read(&bytes).and_then(|tables| tables.check_points()).map_err(invalid)?;
    let font = FontVec::try_from_vec(bytes).map_err(|_| invalid("its tables are damaged"))?;
    let units_per_em = font.units_per_em().ok_or_else(|| invalid("its em has no usable size"))?;
    let face = Face {
        pair_lookups: PairLookups::find(font.as_slice()),
        font,
        scale: pixels / units_per_em,
        longest_side: (LONGEST_GLYPH_SIDE * pixels).min(u16::MAX.into()) as i32,
        most_pixels: assets.limits().pixels,
    };

    face.check_sample(&mut assets.budget()).map_err(|cause| assets.place(path).over_limit(cause))?;
    if face.letters(' '..=char::MAX).all(|letter| face.outline(letter.glyph).is_none()) {
        return Err(invalid("it has no outlines for any Unicode character"));
    }
    Ok(face.into_font())
}

impl Face {
    fn into_font(self) -> Font {
        let line_height = self.whole_pixels(self.font.height_unscaled() + self.font.line_gap_unscaled());
        let baseline = self.whole_pixels(self.font.ascent_unscaled());
        let scale = self.scale;
        let outlines = OutlineFont::new(Box::new(self), scale);
        Font::new(line_height.max(1) as u32, []).with_baseline(baseline).with_outlines(outlines)
    }

    fn whole_pixels(&self, units: f32) -> i32 {
        (units * self.scale).round() as i32
    }

    /// Those of these characters that the font has. Control characters are never drawn.
    fn letters(&self, characters: impl IntoIterator<Item = char>) -> impl Iterator<Item = Letter> {
        let all = characters
            .into_iter()
            .map(|character| Letter { character, glyph: self.font.glyph_id(character) });
        all.filter(|letter| letter.character >= ' ' && letter.glyph != NO_GLYPH)
    }

    /// Gives the cause of an `OverLimit` error if the font is too large for even a little text.
    fn check_sample(&self, budget: &mut Budget) -> Result<(), String> {
        let mut ids: Vec<GlyphId> =
            self.letters(' '..=char::MAX).take(SAMPLE_LENGTH).map(|letter| letter.glyph).collect();
        ids.sort_unstable();
        ids.dedup();
        for outline in ids.into_iter().filter_map(|id| self.outline(id)) {
            let size = size_in_pixels(&outline, self.scale);
            if size.max_element() > i32::from(u16::MAX) {
                return Err(format!("a glyph would be {}×{} pixels", size.x, size.y));
            }
            budget.spend(Cost::Pixels, size.x as u64 * size.y as u64)?;
        }
        Ok(())
    }

    /// A glyph's curves, within a box that is measured here: the file's own may be wrong.
    fn outline(&self, id: GlyphId) -> Option<Outline> {
        let mut outline = self.font.outline(id)?;
        outline.bounds = bounds_of(&outline.curves)?;
        Some(outline)
    }

    fn is_too_large(&self, outline: &Outline) -> bool {
        let size = size_in_pixels(outline, self.scale);
        size.max_element() > self.longest_side || size.x as u64 * size.y as u64 > self.most_pixels
    }
}

impl Outlines for Face {
    fn shape(&self, character: char) -> Option<Shape> {
        let id = self.letters([character]).next()?.glyph;
        let bounds = match self.outline(id) {
            Some(outline) if self.is_too_large(&outline) => return None,
            Some(Outline { bounds: ab_glyph::Rect { min, max }, .. }) => {
                Rect::between(vec2(min.x, -min.y), vec2(max.x, -max.y))
            }
            None => Rect::default(),
        };
        Some(Shape { glyph: id.0, advance: self.font.h_advance_unscaled(id), bounds })
    }

    fn kerning(&self, left: u16, right: u16) -> f32 {
        if self.pair_lookups.is_empty() {
            self.font.kern_unscaled(GlyphId(left), GlyphId(right))
        } else {
            self.pair_lookups.kerning(self.font.as_slice(), left, right) as f32
        }
    }

    fn draw(&self, glyph: u16, scale: f32) -> Image {
        let id = GlyphId(glyph);
        let Some(outline) = self.outline(id) else { return Image::filled(0, 0, Color::TRANSPARENT) };
        let size = size_in_pixels(&outline, scale);
        let mut image = Image::filled(size.x as u16, size.y as u16, Color::TRANSPARENT);
        let pixels = image.pixels_mut();
        OutlinedGlyph::new(id.with_scale(1.0), outline, on_both_axes(scale)).draw(|x, y, coverage| {
            if let Some(pixel) = pixels.get_mut(y as usize * size.x as usize + x as usize) {
                *pixel = Color::rgba(255, 255, 255, (coverage * 255.0).round() as u8);
            }
        });
        image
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

fn size_in_pixels(outline: &Outline, scale: f32) -> IVec2 {
    let bounds = outline.px_bounds(on_both_axes(scale), point(0.0, 0.0));
    ivec2(bounds.width() as i32, bounds.height() as i32)
}

fn on_both_axes(scale: f32) -> PxScaleFactor {
    PxScaleFactor { horizontal: scale, vertical: scale }
}
