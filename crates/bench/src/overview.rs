//! A crowd on scrolling tiles, through a camera at any zoom.

use lutin::prelude::*;

use crate::Result;
use crate::work::{Crowd, FRAMES, Form, KEY, Look, Order, SIDE, TileWorld};

/// What lutin and its peer both draw.
pub struct Scene {
    pub crowd: Crowd,
    pub tiles: TileWorld,
    pub zoom: f32,
}

impl Scene {
    /// Keyed sprites on three layers of tiles, on 1280×720.
    pub fn crowd_on_tiles(sprites: usize, zoom: f32) -> Self {
        Self::new(sprites, TileWorld { layers: 3, ..TileWorld::new(256, uvec2(1280, 720)) }, zoom)
    }

    /// The sprites keep to as much of the world as the view holds.
    pub fn new(sprites: usize, tiles: TileWorld, zoom: f32) -> Self {
        let form = Form { view: (tiles.view.as_vec2() / zoom).as_uvec2(), ..Form::PLAIN };
        Self { crowd: Crowd::new(sprites, Look::Keyed, Order::Mixed, form), tiles, zoom }
    }
}

pub struct Overview {
    scene: Scene,
    map: Map,
    sheets: Vec<Sheet>,
    /// One for each of the scene's actors.
    actors: Vec<(Animator, Body)>,
    camera: Camera,
}

impl Overview {
    pub fn new(scene: Scene) -> Result<Self> {
        let mut sheets = Vec::new();
        for image in scene.crowd.images() {
            sheets.push(Sheet::from_grid(&image.keyed(KEY), Grid::new(SIDE, SIDE))?);
        }
        let clips: Vec<_> = (0..=8).map(|hold| Clip::new(0..FRAMES.into(), Hold::Ticks(hold))).collect();
        let mut actors = Vec::new();
        for actor in &scene.crowd.actors {
            let mut body = Body::new(Rect { min: actor.at, size: Vec2::splat(SIDE as f32) });
            body.velocity = actor.velocity;
            actors.push((Animator::new(&clips[usize::from(actor.hold)]), body));
        }
        let mut camera = Camera::new(scene.tiles.view);
        camera.set_zoom(scene.zoom);
        Ok(Self { map: scene.tiles.map(TileWorld::tileset()?), sheets, actors, camera, scene })
    }
}

impl Game for Overview {
    fn update(&mut self, tick: &mut Tick) {
        let walls = IRect::from_size(self.scene.crowd.form.world()).as_rect();
        for (animator, body) in &mut self.actors {
            animator.advance(tick);
            body.advance(tick);
            body.bounce(walls);
        }
        self.camera.teleport(self.scene.tiles.scroll(tick.number()).as_vec2());
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        for ((animator, body), actor) in self.actors.iter().zip(&self.scene.crowd.actors) {
            world.frame(&self.sheets[usize::from(actor.image)].frames()[animator.frame()], body);
        }
    }

    fn stage(&self) -> Stage {
        Stage::new(self.scene.tiles.view.x, self.scene.tiles.view.y, 50)
    }
}
