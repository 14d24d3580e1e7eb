//! A kite, all of meshes: a sail of four triangles, a rope that sags, and ribbons that trail behind it.

use lutin::prelude::*;

use super::props::sine;

/// How many ticks of its path the ribbons show.
const TRAIL_TICKS: usize = 80;
/// Pixels a tick.
const WIND: Vec2 = vec2(3.0, 0.1);
const COLORS: [Color; 4] =
    [Color::hex(0xe83860), Color::hex(0xffc030), Color::hex(0x8048d0), Color::hex(0xff8030)];
/// The corners of the sail, from the point where its spars cross.
const CORNERS: [Vec2; 4] = [vec2(0.0, -20.0), vec2(21.0, 0.0), vec2(0.0, 34.0), vec2(-21.0, 0.0)];

#[derive(Default)]
pub struct Kite {
    center: Vec2,
    /// Clockwise, in radians.
    tilt: f32,
    /// Where its tail has been, the newest first.
    trail: Vec<Vec2>,
}

impl Kite {
    pub fn update(&mut self, hand: Vec2, seconds: f32) {
        self.center = vec2(hand.x + 110.0 + 26.0 * sine(1.7 * seconds), 72.0 + 24.0 * sine(3.4 * seconds));
        self.tilt = -0.7 + 0.3 * sine(3.4 * seconds + 1.0);
        for point in &mut self.trail {
            *point += WIND;
        }
        self.trail.insert(0, self.corner(2));
        self.trail.truncate(TRAIL_TICKS);
    }

    fn corner(&self, number: usize) -> Vec2 {
        self.center + Vec2::from_angle(self.tilt).rotate(CORNERS[number % CORNERS.len()])
    }

    pub fn draw(&self, hand: Vec2, canvas: &mut Canvas) {
        let trail = Mesh::strip(&self.trail, |along| 2.0 + 40.0 * along * (1.0 - along));
        let fading = |uv: Vec2| COLORS[if uv.y < 0.5 { 0 } else { 1 }].faded(1.0 - uv.x * uv.x);
        canvas.mesh(&trail.colored(fading), Vec2::ZERO);

        let sagging = |along: f32| hand.lerp(self.center, along) + vec2(70.0, 70.0) * along * (1.0 - along);
        let rope: Vec<Vec2> = (0..=16).map(|step| sagging(step as f32 / 16.0)).collect();
        canvas.mesh(&Mesh::strip(&rope, |_| 1.5).colored(|_| Color::hex(0x583028)), Vec2::ZERO);

        for (number, color) in COLORS.into_iter().enumerate() {
            let corners = [self.center, self.corner(number), self.corner(number + 1)];
            let panel = Mesh::new(corners.map(|corner| Vertex::new(corner).with_color(color)), [[0, 1, 2]]);
            canvas.mesh(&panel, Vec2::ZERO);
        }
    }
}
