//! Drawing the glyphs of a laid-out text, as one quad for each. The atlas packs their images side by side.

use std::ops::Range;

use super::font::Sign;
use super::glyph_images::GlyphImages;
use super::layout::{Layout, Line};
use super::letters::Letter;
use super::outline_font::{Entry, OutlineFont, Shape};
use super::plain::{self, Picture};
use super::{Markup, motion};
use crate::base::{Color, Image, Position, Rect, Vec2, vec2};
use crate::draw::Canvas;
use crate::renderer::Quad;
use crate::sprite::Frame;
use crate::text::{Glyph, TextStyle};

/// How far a shadow lies from its text, in the font's pixels.
const SHADOW_OFFSET: Vec2 = Vec2::ONE;
/// The most times that a sharp glyph is drawn larger than its font. Beyond that its picture is stretched.
const MOST_MAGNIFICATION: f32 = 32.0;
/// The same in pixels on a side of that picture.
const LARGEST_SHARP_SIDE: f32 = 1024.0;

/// One pass over all the letters of a text: their shadows, their outlines or their faces. Each pass covers the one
/// before, so no outline hides a neighbouring letter.
#[derive(Clone, Copy)]
struct Coat<'a> {
    style: &'a TextStyle,
    /// The text's position on the canvas.
    at: Vec2,
    /// The row of the canvas that the text stands on.
    foot: f32,
    /// In the font's pixels.
    offset: Vec2,
    /// `None` for each letter's own.
    color: Option<Color>,
    /// Whether it is of the outlines around the glyphs.
    is_border: bool,
}

impl Canvas<'_> {
    /// Draws text, with the top of its first line at a point, a [`Position`] or a [`Body`](crate::Body).
    pub fn text(&mut self, text: &str, at: impl Into<Position>, style: &TextStyle) {
        self.layout(Layout::new(text, style), at.into());
    }

    /// Draws markup as [`text`](Self::text) draws text. The style holds wherever no tag says otherwise, and the alpha
    /// of its colour fades tagged colours and icons too.
    pub fn markup(&mut self, markup: &Markup, at: impl Into<Position>, style: &TextStyle) {
        self.layout(Layout::of_markup(markup, style), at.into());
    }

    pub(crate) fn layout(&mut self, layout: Layout, at: Position) {
        let style = layout.style;
        let at = self.point(at);
        let foot = self.sized(at, Rect { min: Vec2::ZERO, size: vec2(0.0, layout.height()) }).max().y;
        let face = Coat { style, at, foot, offset: Vec2::ZERO, color: None, is_border: false };
        if style.shadow.is_some() {
            let shadow = Coat { offset: SHADOW_OFFSET, color: style.shadow, ..face };
            if style.outline.is_some() {
                self.coat(&layout, &Coat { is_border: true, ..shadow });
            }
            self.coat(&layout, &shadow);
        }
        if style.outline.is_some() {
            self.coat(&layout, &Coat { color: style.outline, is_border: true, ..face });
        }
        self.coat(&layout, &face);
    }

    fn coat(&mut self, layout: &Layout, coat: &Coat) {
        let is_plain = layout.is_plain() && !coat.is_border;
        layout.visit_lines(|line, revealed| {
            let drawn = if is_plain { self.plain_letters(line, coat) } else { 0 };
            if drawn < revealed.min(line.text.len()) {
                self.letters(layout, line, drawn..revealed, coat);
            }
        });
    }

    /// Draws a line for as far as its font has pictures ready, and returns how many bytes that was.
    #[inline(never)]
    fn plain_letters(&mut self, line: Line, coat: &Coat) -> usize {
        let font = &coat.style.font;
        let start = vec2(line.left, line.baseline - font.baseline()) + coat.offset;
        let tint = self.tint_for(coat.color.unwrap_or(coat.style.color));
        let is_unscaled = coat.style.scale == 1.0 && self.pen.zoom == 1.0;
        let end = plain::walk(
            line.text,
            font,
            #[inline(always)]
            |picture, pen| {
                match picture {
                    Picture::Ready(Glyph { frame, offset, .. }) => {
                        let area = frame.content().moved(start + pen + offset.as_vec2());
                        let dest = if is_unscaled { area.moved(coat.at) } else { self.scaled(area, coat) };
                        self.push_tinted(&frame.image, frame.quad(dest, tint), coat.foot, 0);
                    }
                    Picture::Blank => self.leave_unseen(coat.foot),
                    Picture::Undrawn => return false,
                }
                true
            },
        );
        end.bytes
    }

    /// Draws the letters that start in some bytes of a line.
    #[inline(never)]
    fn letters<'a>(&mut self, layout: &Layout<'a>, line: Line<'a>, bytes: Range<usize>, coat: &Coat) {
        layout.visit_letters(line, bytes, |letter, pen| self.letter(letter, pen + coat.offset, coat));
    }

    /// `pen` is at the top of the letter's line, in the font's pixels from the text's position.
    #[inline(always)]
    fn letter(&mut self, letter: &Letter, mut pen: Vec2, coat: &Coat) {
        if letter.look.waves || letter.look.shakes {
            pen += motion::displacement(*letter, self.pen.moment.millis).map(|side| coat.style.on_grid(side));
        }
        let color = coat.color.unwrap_or_else(|| own_color(letter, coat.style));
        match letter.sign {
            Sign::Bitmap(glyph) => self.glyph(glyph, pen, color, coat),
            Sign::Icon(icon) => self.bitmap(icon, pen + vec2(0.0, letter.top_of(icon)), color, coat),
            Sign::Outline(font, entry) => {
                pen.y += letter.font.baseline();
                match entry.picture.get() {
                    Some(glyph) if !coat.style.is_sharp => self.glyph(glyph, pen, color, coat),
                    _ if entry.shape.bounds.size == Vec2::ZERO => self.leave_unseen(coat.foot),
                    _ => self.shape(font, entry, pen, color, coat),
                }
            }
            Sign::Invisible => {}
        }
    }

    #[inline(always)]
    fn glyph(&mut self, glyph: &Glyph, pen: Vec2, color: Color, coat: &Coat) {
        self.bitmap(&glyph.frame, pen + glyph.offset.as_vec2(), color, coat);
    }

    /// `corner` is in the font's pixels, from the text's position.
    #[inline(always)]
    fn bitmap(&mut self, frame: &Frame, corner: Vec2, color: Color, coat: &Coat) {
        let area = frame.content().moved(corner);
        if coat.is_border {
            return self.bitmap_border(frame, area, color, coat);
        }
        self.push(&frame.image, Quad::new(frame.source, self.scaled(area, coat)), color, coat.foot, 0);
    }

    fn bitmap_border(&mut self, frame: &Frame, area: Rect, color: Color, coat: &Coat) {
        let dest = self.scaled(area.grown(Vec2::ONE), coat);
        if self.can_see(&Quad::new(frame.source, dest)) {
            let border = self.list.caches.get::<GlyphImages>().border(&frame.image, frame.source, 1);
            self.push(&border, Quad::new(border.bounds(), dest), color, coat.foot, 0);
        }
    }

    /// Draws a glyph from its outlines, if it is in view. `pen` is on the baseline.
    fn shape(&mut self, font: &OutlineFont, entry: &Entry, pen: Vec2, color: Color, coat: &Coat) {
        let shape = &entry.shape;
        let bounds = Rect { min: pen + shape.bounds.min * font.scale, size: shape.bounds.size * font.scale };
        // A pixel for the outline, and one for rounding.
        let reach = self.scaled(bounds.grown(Vec2::splat(2.0)), coat);
        if !reach.grown(Vec2::ONE).overlaps(self.pen.clip) || reach.size == Vec2::ZERO {
            return self.leave_unseen(coat.foot);
        }
        if !coat.style.is_sharp
            && let Some(glyph) = font.keep_picture(entry)
        {
            return self.glyph(glyph, pen, color, coat);
        }

        let magnification = self.magnification(bounds.size, coat.style);
        let scale = font.scale * magnification;
        let Some(mut image) = self.picture_of(font, shape, scale) else { return };
        let mut corner = (shape.bounds.min * scale).floor();
        if coat.is_border {
            let radius = magnification.round().max(1.0);
            image = self.list.caches.get::<GlyphImages>().border(&image, image.bounds(), radius as u16);
            corner -= radius;
        }

        let size = image.size().as_vec2();
        let dest = if coat.style.is_sharp {
            let font_pixel = coat.style.scale * self.pen.zoom;
            let texel = font_pixel / magnification;
            let min = self.snap_finely(pen * font_pixel) + self.snap_finely(corner * texel);
            Rect { min: coat.at + min, size: self.snap_finely(size * texel) }
        } else {
            self.scaled(Rect { min: pen + corner, size }, coat)
        };
        self.push(&image, Quad::new(image.bounds(), dest), color, coat.foot, 0);
    }

    /// How many times as large as its font a glyph of this size is drawn.
    fn magnification(&self, size: Vec2, style: &TextStyle) -> f32 {
        if !style.is_sharp {
            return 1.0;
        }
        let of_output = style.scale * self.pen.zoom * self.list.render_scale() as f32;
        let most = (LARGEST_SHARP_SIDE / size.max_element()).clamp(1.0, MOST_MAGNIFICATION);
        of_output.min(most)
    }

    fn picture_of(&mut self, font: &OutlineFont, shape: &Shape, scale: f32) -> Option<Image> {
        let draw = || font.outlines.draw(shape.glyph, scale);
        let picture = self.list.caches.get::<GlyphImages>().glyph(&font.token, shape.glyph, scale, draw);
        if picture.is_none() {
            self.warn("a picture's glyphs would take more than 256 MiB, so its last ones are left out");
        }
        picture
    }

    /// From the font's pixels to the canvas.
    #[inline(always)]
    fn scaled(&self, area: Rect, coat: &Coat) -> Rect {
        self.sized(coat.at, Rect { min: area.min * coat.style.scale, size: area.size * coat.style.scale })
    }
}

#[inline(always)]
fn own_color(letter: &Letter, style: &TextStyle) -> Color {
    let faded_white = Color { a: style.color.a, ..Color::WHITE };
    match (letter.sign, letter.look.color) {
        (Sign::Icon(_), _) => faded_white,
        (_, Some(tagged)) => tagged.tinted(faded_white),
        (_, None) => style.color,
    }
}
