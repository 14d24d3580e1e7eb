//! Catch the coins with ← and →. `cargo run --example first_game` is on macroquad; add `--features sdl` for SDL2.

use lutin::prelude::*;

const SCREEN: Rect = Rect::new(0.0, 0.0, 800.0, 600.0);
const GROUND: Rect = Rect::new(0.0, 560.0, 800.0, 40.0);
const HERO_START: Vec2 = vec2(380.0, 510.0);
const TICKS_PER_COIN: u64 = 40;

// Speeds are in pixels a tick.
const HERO_SPEED: f32 = 6.0;
const COIN_GRAVITY: f32 = 0.05;
const COIN_TOP_SPEED: f32 = 4.0;

struct Catch {
    hero: Sprite,
    body: Body,
    /// One sprite serves all the coins.
    coin: Sprite,
    coins: Vec<Body>,
    rng: Rng,
    score: usize,
}

impl Catch {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let hero = Sprite::new(&setup.assets.sheet("player.json")?);
        let coin = Sprite::new(&setup.assets.sheet("coin.json")?);
        let body = Body::new(hero.bounds(HERO_START));
        Ok(Self { hero, body, coin, coins: Vec::new(), rng: setup.rng(), score: 0 })
    }

    fn move_hero(&mut self, tick: &mut Tick) {
        self.body.velocity.x = HERO_SPEED * tick.input.axis(Key::Left, Key::Right);
        self.body.advance(tick);
        self.body.clamp(SCREEN);
        self.hero.play(if self.body.velocity.x == 0.0 { "idle" } else { "walk" });
        self.hero.flip.x = self.body.velocity.x < 0.0;
        self.hero.advance(tick);
    }

    /// Starts a coin just peeping over the top of the screen.
    fn drop_coin(&mut self) {
        let x = self.rng.range(0.0..776.0);
        self.coins.push(Body::new(self.coin.bounds(vec2(x, -20.0))));
    }

    fn move_coins(&mut self, tick: &mut Tick) {
        self.coin.advance(tick);
        for coin in &mut self.coins {
            coin.fall(COIN_GRAVITY, COIN_TOP_SPEED);
            coin.advance(tick);
        }
        self.coins.retain(|coin| coin.bounds().overlaps(SCREEN));
    }

    fn catch_coins(&mut self) {
        let before = self.coins.len();
        self.coins.retain(|coin| !coin.bounds().overlaps(self.body.bounds()));
        self.score += before - self.coins.len();
    }
}

impl Game for Catch {
    fn update(&mut self, tick: &mut Tick) {
        self.move_hero(tick);
        // Ticks count from 1, so the first coin comes at once.
        if tick.number() % TICKS_PER_COIN == 1 {
            self.drop_coin();
        }
        self.move_coins(tick);
        self.catch_coins();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b2a5c));
        canvas.rect(GROUND, Color::hex(0x2f7d4a));
        for coin in &self.coins {
            canvas.sprite(&self.coin, coin);
        }
        canvas.sprite(&self.hero, &self.body);
        canvas.text(&format!("Score: {}", self.score), vec2(12.0, 12.0), &TextStyle::new().scale(3));
    }
}

fn main() -> Result<(), Error> {
    let assets = lutin::embed!("$CARGO_MANIFEST_DIR/../tutorial/assets");
    lutin::run(App::new(Catch::new).title("Catch").assets(assets).dev_tools())
}
