//! Catch the coins with ← and →. `cargo run --example first_game` is on macroquad; add `--features sdl` for SDL2.

use lutin::prelude::*;

const SCREEN: Rect = Rect::new(0.0, 0.0, 800.0, 600.0);

struct Catch {
    hero: Sprite,
    body: Body,
    coin: Sprite,
    coins: Vec<Body>,
    rng: Rng,
    score: usize,
}

impl Game for Catch {
    fn update(&mut self, tick: &mut Tick) {
        self.body.velocity.x = 6.0 * tick.input.axis(Key::Left, Key::Right);
        self.body.advance(tick);
        self.body.clamp(SCREEN);
        self.hero.play(if self.body.velocity.x == 0.0 { "idle" } else { "walk" });
        self.hero.flip.x = self.body.velocity.x < 0.0;
        self.hero.advance(tick);
        self.coin.advance(tick);

        if tick.number() % 40 == 1 {
            self.coins.push(Body::new(self.coin.bounds(vec2(self.rng.range(0.0..776.0), -20.0))));
        }
        for coin in &mut self.coins {
            coin.fall(0.05, 4.0);
            coin.advance(tick);
        }
        self.score += self.coins.extract_if(.., |coin| coin.bounds().overlaps(self.body.bounds())).count();
        self.coins.retain(|coin| coin.bounds().overlaps(SCREEN));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b2a5c));
        canvas.rect(Rect::new(0.0, 560.0, 800.0, 40.0), Color::hex(0x2f7d4a));
        self.coins.iter().for_each(|coin| canvas.sprite(&self.coin, coin));
        canvas.sprite(&self.hero, &self.body);
        canvas.text(&format!("Score: {}", self.score), vec2(12.0, 12.0), &TextStyle::new().scale(3));
    }
}

fn main() -> Result<(), Error> {
    let app = App::new(|setup| {
        let hero = Sprite::new(&setup.assets.sheet("player.json")?);
        let coin = Sprite::new(&setup.assets.sheet("coin.json")?);
        let body = Body::new(hero.bounds(vec2(380.0, 510.0)));
        Ok(Catch { hero, body, coin, coins: Vec::new(), rng: setup.rng(), score: 0 })
    });
    let assets = lutin::embed!("$CARGO_MANIFEST_DIR/../tutorial/assets");
    lutin::run(app.title("Catch").assets(assets).dev_tools())
}
