//! Shoot the falling coins before one lands. The arrows move, and Space shoots.

use lutin::prelude::*;

const FIELD: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
/// In pixels a tick.
const SHIP_SPEED: f32 = 3.0;
const SHOT_SPEED: f32 = 4.0;
const COIN_SPEED: f32 = 0.5;
const TICKS_BETWEEN_COINS: u32 = 50;
const FADE_TICKS: u32 = 20;

#[derive(Clone)]
pub(crate) struct Round {
    pub(crate) ship: Body,
    pub(crate) coins: Vec<Body>,
    pub(crate) score: usize,
    shots: Vec<Body>,
    next_coin: Timer,
    rng: Rng,
    coin: Sprite,
    sparks: Emitter,
}

impl Round {
    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            ship: Body::new(Rect::new(150.0, 168.0, 20.0, 8.0)),
            coins: Vec::new(),
            score: 0,
            shots: Vec::new(),
            next_coin: Timer::every(TICKS_BETWEEN_COINS),
            rng: setup.rng(),
            coin: Sprite::new(&setup.assets.sheet("platformer/coin.json")?).with_pivot(Pivot::Center),
            sparks: Emitter::new(&setup.assets.sheet("platformer/spark.json")?, setup.seed),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.ship.velocity.x = SHIP_SPEED * tick.input.axis(Key::Left, Key::Right);
        self.ship.advance(tick);
        self.ship.clamp(FIELD);
        if tick.input.pressed(Key::Space) {
            self.shots.push(flying(Rect::centered(self.ship.bounds().center(), vec2(2.0, 8.0)), -SHOT_SPEED));
        }
        if self.next_coin.advance() {
            let above = vec2(self.rng.range(20.0..300.0), -10.0);
            self.coins.push(flying(Rect::centered(above, vec2(18.0, 18.0)), COIN_SPEED));
        }
        for body in self.shots.iter_mut().chain(&mut self.coins) {
            body.advance(tick);
        }
        self.shots.retain(|shot| {
            let hit = self.coins.iter().position(|coin| coin.bounds().overlaps(shot.bounds()));
            if let Some(hit) = hit {
                self.sparks.emit(self.coins.remove(hit).bounds().center(), 12);
                self.score += 1;
            }
            hit.is_none() && shot.bounds().overlaps(FIELD)
        });
        self.coin.advance(tick);
        self.sparks.advance(tick);
    }

    fn is_lost(&self) -> bool {
        self.coins.iter().any(|coin| coin.bounds().max().y > FIELD.max().y)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for coin in &self.coins {
            canvas.sprite(&self.coin, coin.center());
        }
        for body in self.shots.iter().chain([&self.ship]) {
            canvas.rect(*body, Color::hex(0x80e0ff));
        }
        canvas.particles(&self.sparks);
        canvas.text(&format!("Score {}", self.score), vec2(4.0, 2.0), &TextStyle::new());
    }
}

/// `downwards` is in pixels a tick.
fn flying(bounds: Rect, downwards: f32) -> Body {
    let mut body = Body::new(bounds);
    body.velocity.y = downwards;
    body
}

pub(crate) enum Screen {
    Title,
    Playing(Box<Round>),
    GameOver { score: usize },
}

pub(crate) struct Arcade {
    pub(crate) screens: Screens<Screen>,
    /// Each round starts as a clone of this.
    first_round: Round,
}

impl Game for Arcade {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.screens.update(tick, |screen, tick| match screen {
            Screen::Playing(round) if round.is_lost() => {
                Go::Fade(Screen::GameOver { score: round.score }, FADE_TICKS)
            }
            Screen::Playing(round) => {
                round.update(tick);
                Go::Stay
            }
            Screen::Title | Screen::GameOver { .. } if tick.input.pressed(Key::Enter) => {
                Go::Fade(Screen::Playing(self.first_round.clone().into()), FADE_TICKS)
            }
            Screen::Title | Screen::GameOver { .. } => Go::Stay,
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let centered = TextStyle::new().align(Align::Center);
        self.screens.draw(canvas, |screen, canvas| {
            canvas.cover(Color::hex(0x1d2547));
            match screen {
                Screen::Title => canvas.text("Press Enter", FIELD.center(), &centered),
                Screen::Playing(round) => round.draw(canvas),
                Screen::GameOver { score } => {
                    canvas.text(&format!("You scored {score}. Press Enter"), FIELD.center(), &centered);
                }
            }
        });
    }
}

pub(crate) fn app() -> App<Arcade> {
    App::new(|setup| Ok(Arcade { screens: Screens::new(Screen::Title), first_round: Round::new(setup)? }))
        .dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
