//! A page of lutin's own that fills the window, and is legible whatever the game's canvas.

use lutin_core::render::{DrawList, Moment, Renderer};
use lutin_core::{Canvas, Color, IRect, UVec2, uvec2};

use super::screen::Screen;
use crate::error::Error;

/// In pixels of the page.
pub(super) const MARGIN: f32 = 12.0;

pub(super) struct Page {
    pub size: UVec2,
    /// Physical pixels to one of the page's.
    pub scale: u32,
}

impl Page {
    /// It is scaled by a whole number, so that it has at least `room` pixels to fill, or that turned on its side.
    pub fn filling(window_size: UVec2, room: UVec2) -> Self {
        // An upright phone is narrow, but has all the more lines.
        let upright = uvec2(room.y, room.x);
        let scale = (window_size / room).min_element().max((window_size / upright).min_element()).max(1);
        Self { size: window_size / scale, scale }
    }

    /// The width of its text.
    pub fn width(&self) -> f32 {
        (self.size.x as f32 - 2.0 * MARGIN).max(1.0)
    }

    pub fn show(
        &self,
        screen: &mut Screen,
        renderer: &mut dyn Renderer,
        draw: impl FnOnce(&mut Canvas),
    ) -> Result<(), Error> {
        let mut list = DrawList::new();
        list.begin(self.size, Color::hex(0x221c33));
        list.record(Moment::STILL, draw);
        screen.draw(&list, renderer)?;
        Ok(renderer.present(IRect::from_size(self.size * self.scale))?)
    }
}
