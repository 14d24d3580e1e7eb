//! Three cameras to compare, and the boxes behind the picture.

use lutin::prelude::*;

use super::STAGE;
use crate::hud;

/// The part of the canvas in which the player moves without moving the camera.
const DEAD_ZONE: Rect = Rect::new(400.0, 220.0, 100.0, 80.0);
/// The most pixels by which the player can get out of the dead zone.
const LEASH: Vec2 = vec2(160.0, 64.0);
/// Pixels a tick from which a fall is a plunge, and at which the camera then follows.
const PLUNGE_SPEED: f32 = 13.0;
const PLUNGE_CHASE_SPEED: f32 = 16.0;

#[derive(Clone)]
struct CameraMode {
    name: &'static str,
    /// Pixels a tick, unless it is locked to the player.
    speed: Option<f32>,
}

const MODES: [CameraMode; 3] = [
    CameraMode { name: "dead zone, speed 3", speed: Some(3.0) },
    CameraMode { name: "dead zone, speed 4", speed: Some(4.0) },
    CameraMode { name: "locked", speed: None },
];

#[derive(Clone, Copy, Default)]
pub struct View {
    /// How often C has been pressed.
    switches: usize,
    pub shows_boxes: bool,
}

pub fn camera(map: &Map, player: &Body) -> Camera {
    let mut camera = Camera::new(STAGE.size);
    camera.dead_zone = Some(DEAD_ZONE);
    camera.leash = LEASH;
    camera.set_bounds(map.bounds());
    camera.cut_to(player);
    camera
}

impl View {
    pub fn read_keys(&mut self, input: &Input) {
        if input.pressed(Key::C) {
            self.switches += 1;
        }
        if input.pressed(Key::F3) {
            self.shows_boxes = !self.shows_boxes;
        }
    }

    fn mode(self) -> &'static CameraMode {
        &MODES[self.switches % MODES.len()]
    }

    pub fn follow(self, camera: &mut Camera, player: &Body, tick: &Tick) {
        if let Some(speed) = self.mode().speed {
            camera.dead_zone = Some(DEAD_ZONE);
            let is_below_zone = camera.outside(player).y > 0.0;
            let is_plunging = is_below_zone && player.velocity.y >= PLUNGE_SPEED;
            camera.chase_x = Chase::Step(speed);
            camera.chase_y = if is_plunging { Chase::UpTo(PLUNGE_CHASE_SPEED) } else { Chase::Step(speed) };
        } else {
            camera.dead_zone = None;
            camera.chase_x = Chase::Instant;
            camera.chase_y = Chase::Instant;
        }
        camera.follow(player, tick);
    }

    pub fn draw(self, camera: &Camera, canvas: &mut Canvas) {
        if self.shows_boxes
            && let Some(zone) = camera.dead_zone
        {
            canvas.rect(zone, hud::INK.faded(0.3));
            canvas.outline(zone, hud::GOLD);
        }
        if self.switches > 0 {
            hud::caption(canvas, &format!("Camera: {}", self.mode().name));
        }
    }
}
