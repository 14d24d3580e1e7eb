//! Drawing the glyphs of a laid-out text.

use super::layout::Layout;
use crate::{Canvas, Color, Flip, Position, Rect, TextStyle, Vec2};

/// How far a shadow lies from its text, in the font's pixels.
const SHADOW_OFFSET: Vec2 = Vec2::ONE;

impl Canvas<'_> {
    /// Draws text, with the top of its first line at a point, a [`Position`] or a [`Body`](crate::Body).
    pub fn text(&mut self, text: &str, at: impl Into<Position>, style: &TextStyle) {
        let at = self.point(at.into());
        let foot = self.sized(at, Rect { min: Vec2::ZERO, size: style.measure(text) }).max().y;
        let mut draw_glyphs = |offset: Vec2, color: Color| {
            Layout::new(text, style).visit_glyphs(|glyph| {
                let area = glyph.area.moved(offset);
                let dest =
                    self.sized(at, Rect { min: area.min * style.scale, size: area.size * style.scale });
                self.stretch(glyph.frame, dest, Flip::NONE, color, foot);
            });
        };
        if let Some(shadow) = style.shadow {
            draw_glyphs(SHADOW_OFFSET, shadow);
        }
        draw_glyphs(Vec2::ZERO, style.color);
    }
}
