//! Two thousand coins bounce about, and those that touch another turn red. F8 shows what a frame costs.

use lutin::Overlaps;
use lutin::prelude::*;

const FIELD: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
const COUNT: usize = 2000;

/// Far smaller than a `Sprite`, as all share one sheet.
struct Coin {
    body: Body,
    animator: Animator,
    is_touching: bool,
}

pub(crate) struct Crowd {
    sheet: Sheet,
    coins: Vec<Coin>,
    /// Kept from tick to tick, so that its memory is used again.
    overlaps: Overlaps,
}

impl Crowd {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let sheet = setup.assets.sheet("platformer/coin.json")?;
        let spin = sheet.clip("spin").ok_or("no clip named spin")?;
        let mut rng = setup.rng();
        let mut coins = Vec::new();
        for _ in 0..COUNT {
            let place = vec2(rng.range(0.0..1.0), rng.range(0.0..1.0)) * FIELD.size;
            let mut body = Body::new(Rect::centered(place, vec2(8.0, 8.0)));
            body.velocity = rng.direction();
            coins.push(Coin { body, animator: Animator::new(spin), is_touching: false });
        }
        Ok(Self { sheet, coins, overlaps: Overlaps::new() })
    }
}

impl Game for Crowd {
    fn stage(&self) -> Stage {
        Stage::new(1280, 720, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        for coin in &mut self.coins {
            coin.body.advance(tick);
            coin.body.bounce(FIELD);
            coin.animator.advance(tick);
            coin.is_touching = false;
        }
        self.overlaps.fill(self.coins.iter().map(|coin| coin.body.bounds()));
        self.overlaps.pairs(|first, second| {
            self.coins[first].is_touching = true;
            self.coins[second].is_touching = true;
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b3a67));
        for coin in &self.coins {
            canvas.set_tint(if coin.is_touching { Color::hex(0xff5050) } else { Color::WHITE });
            canvas.frame(&self.sheet.frames()[coin.animator.frame()], &coin.body);
        }
    }
}

pub(crate) fn app() -> App<Crowd> {
    App::new(Crowd::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
