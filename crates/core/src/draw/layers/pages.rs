//! Where the layers of one picture are drawn: packed side by side on a few of the renderer's own layers, which are
//! called pages here. A hundred small layers then take one pass, and their memory does not change as they move.

use super::recorded::Layer;
use crate::base::{IRect, IVec2, Pixel, UVec2, uvec2};
use crate::renderer::{RenderError, Renderer, TextureId};

/// A page's sides are multiples of this many texels, so that one texture serves layers that grow and shrink.
const SIDE_STEP: u32 = 128;
/// Pictures for which a texture that is not needed is kept.
const IDLE_PICTURES: u32 = 600;

#[derive(Default)]
pub(crate) struct LayerPages {
    /// In the order in which they were begun.
    pub pages: Vec<Page>,
    /// For each layer of the list.
    pub homes: Vec<Home>,
    pool: Vec<Pooled>,
}

pub(crate) struct Page {
    pub kind: Kind,
    pub texture: TextureId,
    /// Of its texture, or until it has one, of what is on it.
    pub size: UVec2,
    /// Where the next layer goes, if it fits on this shelf.
    cursor: UVec2,
}

/// What the layers of a page share.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Kind {
    pub level: u32,
    pub background: Pixel,
    /// A renderer cannot mask a texture with itself.
    is_mask: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Home {
    pub contents: Spot,
    pub mask: Option<Spot>,
}

#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub page: usize,
    pub corner: IVec2,
}

struct Pooled {
    texture: TextureId,
    size: UVec2,
    /// Pictures since it was last used.
    idle: u32,
}

impl LayerPages {
    /// Finds each layer a place, and each page a texture. `output` is the size of the picture.
    pub fn arrange(
        &mut self,
        layers: &[Layer],
        output: UVec2,
        renderer: &mut dyn Renderer,
    ) -> Result<(), RenderError> {
        self.pages.clear();
        self.homes.clear();
        self.free_idle_textures(renderer);
        if layers.is_empty() {
            return Ok(());
        }
        let most_side = renderer.capabilities().max_texture_side;
        let most = output.min(UVec2::splat(most_side));
        for layer in layers {
            let Layer { size, contents, mask, .. } = layer;
            if size.max_element() > most_side {
                return Err(RenderError::new(format!(
                    "a layer of {}×{} is larger than this device's textures, of {most_side} on a side",
                    size.x, size.y
                )));
            }
            let mut place = |background: Pixel, is_mask: bool| {
                self.place(Kind { level: layer.level(), background, is_mask }, *size, most)
            };
            let home = Home {
                contents: place(contents.background, false),
                mask: mask.as_ref().map(|mask| place(mask.contents.background, true)),
            };
            self.homes.push(home);
        }
        for page in 0..self.pages.len() {
            let needed = self.pages[page].size;
            let roomy = needed.map(|side| side.next_multiple_of(SIDE_STEP)).min(most).max(needed);
            let pooled = self.take_texture(roomy, renderer)?;
            self.pages[page].texture = self.pool[pooled].texture;
            self.pages[page].size = self.pool[pooled].size;
        }
        Ok(())
    }

    pub fn textures(&self) -> impl Iterator<Item = TextureId> {
        self.pool.iter().map(|pooled| pooled.texture)
    }

    /// Puts a layer on the latest page of its kind, or on a new one. A page is at most `most` in size.
    fn place(&mut self, kind: Kind, size: UVec2, most: UVec2) -> Spot {
        if let Some(page) = self.pages.iter().rposition(|page| page.kind == kind)
            && let Some(corner) = self.pages[page].take_room(size, most)
        {
            return Spot { page, corner };
        }
        self.pages.push(Page { kind, texture: TextureId(usize::MAX), size, cursor: uvec2(size.x, 0) });
        Spot { page: self.pages.len() - 1, corner: IVec2::ZERO }
    }

    /// The index in the pool of the smallest free texture that is large enough, which is made if there is none.
    fn take_texture(&mut self, size: UVec2, renderer: &mut dyn Renderer) -> Result<usize, RenderError> {
        let fitting = (0..self.pool.len()).filter(|&index| {
            let pooled = &self.pool[index];
            pooled.idle > 0 && pooled.size.cmpge(size).all()
        });
        if let Some(index) = fitting.min_by_key(|&index| IRect::from_size(self.pool[index].size).count()) {
            self.pool[index].idle = 0;
            return Ok(index);
        }
        self.pool.push(Pooled { texture: renderer.create_layer(size)?, size, idle: 0 });
        Ok(self.pool.len() - 1)
    }

    fn free_idle_textures(&mut self, renderer: &mut dyn Renderer) {
        self.pool.retain_mut(|pooled| {
            pooled.idle += 1;
            let is_kept = pooled.idle <= IDLE_PICTURES;
            if !is_kept {
                renderer.free_texture(pooled.texture);
            }
            is_kept
        });
    }
}

impl Page {
    /// Sets room aside at the end of the lowest shelf, or on a new one under it.
    fn take_room(&mut self, size: UVec2, most: UVec2) -> Option<IVec2> {
        let new_shelf = uvec2(0, self.size.y);
        let corner =
            [self.cursor, new_shelf].into_iter().find(|&corner| (corner + size).cmple(most).all())?;
        self.cursor = corner + uvec2(size.x, 0);
        self.size = self.size.max(corner + size);
        Some(corner.as_ivec2())
    }
}
