//! A comet circles with a trail behind it, and leaves dust that stays. Space sweeps the dust away.

use lutin::prelude::*;

const SIZE: UVec2 = uvec2(320, 180);
/// How many positions the trail goes through.
const TRAIL_LENGTH: usize = 40;
const GOLD: Color = Color::hex(0xffd070);

pub(crate) struct Comet {
    /// The oldest first.
    trail: Vec<Vec2>,
    pub(crate) dust: KeptLayer,
    rng: Rng,
}

impl Game for Comet {
    fn stage(&self) -> Stage {
        Stage::new(SIZE.x, SIZE.y, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        let angle = tick.number() as f32 * 0.03;
        let head =
            vec2(160.0 + 130.0 * Vec2::from_angle(angle).x, 90.0 + 60.0 * Vec2::from_angle(2.0 * angle).y);
        self.trail.push(head);
        if self.trail.len() > TRAIL_LENGTH {
            self.trail.remove(0);
        }

        let speck = head + self.rng.direction() * self.rng.range(0.0..9.0);
        self.dust.paint(|canvas| canvas.circle(speck, 1.0, Color::hex(0x8090d0)));
        if tick.input.pressed(Key::Space) {
            self.dust.clear();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x14142b));
        self.dust.draw(canvas);
        let ribbon = Mesh::strip(&self.trail, |along| 10.0 * along).colored(|uv| GOLD.faded(uv.x));
        canvas.mesh(&ribbon, Vec2::ZERO);
        if let Some(&head) = self.trail.last() {
            canvas.circle(head, 5.0, GOLD);
        }
    }
}

pub(crate) fn app() -> App<Comet> {
    App::new(|setup| Ok(Comet { trail: Vec::new(), dust: KeptLayer::new(SIZE), rng: setup.rng() }))
        .dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
