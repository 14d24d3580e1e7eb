//! A camera that follows a body.

use lutin_core::*;

use crate::rig::*;

struct Shot {
    camera: Camera,
    hero: Body,
    ticks: u64,
}

impl Shot {
    fn new(set_up: impl FnOnce(&mut Camera)) -> Self {
        let (mut camera, hero) =
            (Camera::new(uvec2(320, 180)), Body::new(Rect::new(155.0, 85.0, 10.0, 10.0)));
        set_up(&mut camera);
        camera.cut_to(&hero);
        Self { camera, hero, ticks: 0 }
    }

    /// Moves the hero sideways, and returns the view's left edge.
    fn step(&mut self, by: f32) -> f32 {
        self.ticks += 1;
        at(self.ticks, |tick| {
            self.hero.position.move_by(vec2(by, 0.0), tick);
            self.camera.follow(&self.hero, tick);
        });
        self.camera.view().min.x
    }

    /// The column in which the hero is drawn.
    fn column(&self) -> f32 {
        (self.camera.to_canvas(self.hero.position.get()).x + 0.5).floor()
    }
}

#[test]
fn easing_closes_a_part_of_the_way_and_comes_to_rest() {
    let mut shot = Shot::new(|camera| camera.chase_x = Chase::Ease(0.25));
    assert_eq!([64.0, 0.0, 0.0].map(|by| shot.step(by)), [16.0, 28.0, 37.0]);
    let rest: Vec<_> = (0..40).map(|_| shot.step(0.0)).collect();
    assert!(rest.is_sorted() && rest[30..] == [64.0; 10], "{rest:?}");
}

#[test]
fn look_ahead_swings_over_and_stays_when_the_target_stops() {
    let mut shot = Shot::new(|camera| camera.look_ahead = vec2(30.0, 0.0));
    let mut column_after = |ticks, by| {
        (0..ticks).for_each(|_| _ = shot.step(by));
        shot.column()
    };
    let columns =
        [(5, 1.3), (40, 1.3), (20, 0.0), (29, -1.3), (1, -1.3)].map(|(ticks, by)| column_after(ticks, by));
    assert_eq!(columns, [145.0, 125.0, 125.0, 183.0, 185.0]);
}

#[test]
fn a_followed_sprite_does_not_jitter() {
    let zone = Some(Rect::new(140.0, 70.0, 40.0, 40.0));
    let mut faults = Vec::new();
    for (chase, dead_zone) in [
        (Chase::Instant, None),
        (Chase::Instant, zone),
        (Chase::Ease(0.1), None),
        (Chase::Ease(0.2), zone),
        (Chase::UpTo(9.0), zone),
    ] {
        for zoom in [1.0, 2.0, 3.0] {
            for speed in [0.3, 0.5, 1.3, 1.5, -2.5, 2.7, -3.3, 4.0] {
                let mut shot = Shot::new(|camera| {
                    (camera.chase_x, camera.dead_zone) = (chase, dead_zone);
                    camera.set_zoom(zoom);
                });
                let seen =
                    (0..600).map(|_| (shot.step(speed), shot.column(), shot.camera.to_world(Vec2::ZERO).x));
                let (columns, edges): (Vec<_>, Vec<_>) = seen.map(|(_, a, b)| (a * speed, b * speed)).unzip();
                // Neither the hero nor the scenery ever steps back.
                if !columns.is_sorted() || !edges.is_sorted() || columns[300] != columns[599] {
                    faults.push((
                        chase,
                        dead_zone.is_some(),
                        zoom,
                        speed,
                        columns.is_sorted(),
                        edges.is_sorted(),
                        columns[300] == columns[599],
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
