//! Water and lava, which a shader moves.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::ground::{CELL, FLOOR, LAVA, WATER, cell_at, middle_of};

#[derive(Clone, Serialize, Deserialize)]
pub struct Liquid {
    /// Its value in the floor's layer.
    value: u32,
    shader: Shader,
}

impl Liquid {
    /// The shader is `liquid.wgsl`, which says what its values mean.
    pub fn water(shader: &Shader) -> Self {
        let shader = shader
            .with("hue", [-4.0, -1.0, 4.0])
            .with("speed", 1.8)
            .with("ripples", vec2(0.17, 0.55))
            .with("crest", [0.26, 0.3, 0.24])
            .with("trough", [-0.03, -0.06, -0.05]);
        Self { value: WATER, shader }
    }

    pub fn lava(shader: &Shader) -> Self {
        let shader = shader
            .with("hue", [1.5, 0.0, -1.0])
            .with("speed", 0.9)
            .with("ripples", vec2(0.15, 0.24))
            .with("crest", [0.2, 0.42, 0.16])
            .with("trough", [-0.12, -0.13, -0.02]);
        Self { value: LAVA, shader }
    }

    /// Draws a layer of the world, with this liquid moving in it. Only the liquid's cells are shaded.
    pub fn draw_in(&self, world: &World, layer: &str, view: Rect, scene: &mut Canvas) {
        scene.world_layer(world, layer);
        let stretches = self.stretches(world, view);
        let Some(bounds) = stretches.iter().copied().reduce(Rect::union) else { return };
        // The tiles are shaded as one picture, so that a ripple can cross from one to the next.
        let tiles = scene.capture(|tiles| {
            tiles.clip_to(bounds);
            tiles.world_layer(world, layer);
        });
        for stretch in stretches {
            let mut scene = scene.scope();
            scene.clip_to(stretch);
            scene.set_shader(&self.shader);
            scene.lay(tiles, LayerStyle::new());
        }
    }

    /// Its cells that are in view, with the neighbours in each row joined.
    fn stretches(&self, world: &World, view: Rect) -> Vec<Rect> {
        // The picture lies between two ticks, so it may show a little more than the view.
        let seen = view.grown(Vec2::splat(CELL));
        let cells = IRect { min: cell_at(seen.min), size: (seen.size / CELL).as_uvec2() + 2 };
        let mut stretches: Vec<Rect> = Vec::new();
        for middle in cells.points().map(middle_of).filter(|&middle| world.value(FLOOR, middle) == self.value)
        {
            let cell = Rect::centered(middle, Vec2::splat(CELL));
            match stretches.last_mut() {
                Some(last) if last.contains(middle - vec2(CELL, 0.0)) => *last = last.union(cell),
                _ => stretches.push(cell),
            }
        }
        stretches
    }
}
