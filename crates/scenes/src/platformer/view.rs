//! Three cameras to compare, and the boxes behind the picture.

use lutin::prelude::*;

use super::STAGE;
use crate::hud;

const DEAD_ZONE: Rect = Rect::new(400.0, 220.0, 100.0, 80.0);
/// Each camera's name, and its pixels a tick unless it is locked.
const CAMERAS: [(&str, Option<f32>); 3] =
    [("dead zone, speed 3", Some(3.0)), ("dead zone, speed 4", Some(4.0)), ("locked", None)];

#[derive(Clone, Copy, Default)]
pub struct View {
    /// How often C has been pressed.
    switches: usize,
    pub shows_boxes: bool,
}

pub fn camera(map: &Map, player: &Body) -> Camera {
    let mut camera = Camera::new(STAGE.size);
    (camera.dead_zone, camera.leash) = (Some(DEAD_ZONE), vec2(160.0, 64.0));
    camera.set_bounds(map.bounds());
    camera.cut_to(player);
    camera
}

impl View {
    pub fn obey(&mut self, input: &Input) {
        self.switches += usize::from(input.pressed(Key::C));
        self.shows_boxes ^= input.pressed(Key::F3);
    }

    pub fn follow(self, camera: &mut Camera, player: &Body, tick: &Tick) {
        let speed = CAMERAS[self.switches % CAMERAS.len()].1;
        camera.dead_zone = speed.map(|_| DEAD_ZONE);
        camera.chase_x = speed.map_or(Chase::Instant, Chase::Step);
        let is_plunging = speed.is_some() && player.velocity.y >= 13.0 && camera.outside(player).y > 0.0;
        camera.chase_y = if is_plunging { Chase::UpTo(16.0) } else { camera.chase_x };
        camera.follow(player, tick);
    }

    pub fn draw(self, camera: &Camera, canvas: &mut Canvas) {
        if let Some(zone) = camera.dead_zone.filter(|_| self.shows_boxes) {
            canvas.rect(zone, hud::INK.faded(0.3));
            canvas.outline(zone, hud::GOLD);
        }
        if self.switches > 0 {
            hud::caption(canvas, &format!("Camera: {}", CAMERAS[self.switches % CAMERAS.len()].0));
        }
    }
}
