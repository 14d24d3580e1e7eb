//! Frame pacing, timed spawning and tinting, and a match to play among the balls.

use lutin::Trace;
use lutin::prelude::*;

use crate::trace::{self, Actor};
use crate::{area, hud};

const STAGE: Stage = Stage::new(800, 600, 60);
const TICKS_PER_BALL: u64 = 60;
const MOST_BALLS: usize = 20;
const BALL_SPEED: f32 = 4.0;
const PADDLE_SPEED: f32 = 7.0;
const COMPUTER_SPEED: f32 = 4.5;
const WINNING_SCORE: u32 = 21;

pub struct Pong {
    court: Image,
    ball: Sprite,
    balls: Vec<(Sprite, Body)>,
    paddle: Sprite,
    /// Left and right, once a match has been started.
    sides: Vec<Side>,
    age: u64,
    rng: Rng,
}

struct Side {
    sprite: Sprite,
    body: Body,
    keys: (Key, Key),
    /// 1 for the paddle that sends balls to the right, −1 for the other.
    facing: f32,
    is_human: bool,
    score: u32,
}

impl Pong {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let sheet = |path| Ok::<_, Error>(Sheet::new([setup.assets.image(path)?]));
        Ok(Self {
            court: setup.assets.image("pong/court.png")?,
            ball: Sprite::new(&sheet("pong/ball.bmp")?.keyed(ColorKey::TopLeft)),
            balls: Vec::new(),
            paddle: Sprite::new(&sheet("pong/paddle.png")?),
            sides: Vec::new(),
            age: 0,
            rng: setup.rng(),
        })
    }

    fn start_match(&mut self) {
        let sides = [(24.0, (Key::W, Key::S), 1.0, 0x86d0f2), (760.0, (Key::Up, Key::Down), -1.0, 0xf9ab4c)];
        let sides = sides.map(|(x, keys, facing, color)| {
            let mut sprite = self.paddle.clone();
            sprite.tint = Color::hex(color);
            Side {
                body: Body::new(sprite.bounds(vec2(x, 252.0))),
                sprite,
                keys,
                facing,
                is_human: false,
                score: 0,
            }
        });
        self.sides = sides.into();
    }

    fn is_playing(&self) -> bool {
        !self.sides.is_empty() && self.sides.iter().all(|side| side.score < WINNING_SCORE)
    }
}

/// A ball in the centre, on its way.
fn serve(ball: &Sprite, rng: &mut Rng) -> Body {
    let mut body = Body::new(ball.bounds(area(STAGE).center() - ball.bounds(Vec2::ZERO).center()));
    while body.velocity.abs().min_element() < 1.0 {
        body.velocity = rng.direction() * BALL_SPEED;
    }
    body
}

impl Side {
    fn play(&mut self, balls: &mut [(Sprite, Body)], tick: &Tick) {
        let ((up, down), center) = (self.keys, self.body.bounds().center());
        self.is_human |= [up, down].into_iter().any(|key| tick.input.pressed(key) || tick.input.held(key));
        let coming = balls.iter().map(|(_, ball)| ball).filter(|ball| ball.velocity.x * self.facing < 0.0);
        let ahead =
            coming.map(|ball| ball.bounds().center() - center).filter(|off| off.x * self.facing > 0.0);
        let nearest = ahead.min_by(|a, b| a.x.abs().total_cmp(&b.x.abs())).unwrap_or_default();
        self.body.velocity.y = match self.is_human {
            true => PADDLE_SPEED * tick.input.axis(up, down),
            false => nearest.y.clamp(-COMPUTER_SPEED, COMPUTER_SPEED),
        };
        self.body.advance(tick);
        self.body.clamp(area(STAGE));

        let paddle = self.body.bounds();
        for (_, ball) in balls.iter_mut().filter(|(_, ball)| ball.velocity.x * self.facing < 0.0) {
            if ball.bounds().overlaps(paddle) {
                // The further from the middle, the steeper it leaves; never quite level.
                let off = (ball.bounds().center().y - paddle.center().y) / paddle.size.y;
                ball.velocity =
                    vec2(self.facing, 2.0 * off + 0.15_f32.copysign(off)).normalize() * BALL_SPEED;
            }
        }
    }
}

impl Game for Pong {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Space) {
            self.start_match();
        }
        for index in 0..self.balls.len() {
            let (is_playing, (sprite, body)) = (self.is_playing(), &mut self.balls[index]);
            body.advance(tick);
            let hit = body.bounce(area(STAGE));
            if is_playing && (hit.left || hit.right) {
                self.sides[usize::from(hit.left)].score += 1;
                *body = serve(sprite, &mut self.rng);
            }
        }
        if self.is_playing() {
            self.sides.iter_mut().for_each(|side| side.play(&mut self.balls, tick));
        }
        self.age += 1;
        if self.age.is_multiple_of(TICKS_PER_BALL) && self.balls.len() < MOST_BALLS {
            let (mut sprite, rng) = (self.ball.clone(), &mut self.rng);
            sprite.tint = Color::rgb(rng.range(50..=254), rng.range(50..=254), rng.range(50..=254));
            self.balls.push((sprite, serve(&self.ball, rng)));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.court, Vec2::ZERO);
        let style = hud::style().align(Align::Center);
        for side in &self.sides {
            let (x, style) = (400.0 - 110.0 * side.facing, style.clone().color(side.sprite.tint));
            canvas.text(&side.score.to_string(), vec2(x, 10.0), &style.clone().scale(6));
            let note = if side.score >= WINNING_SCORE {
                "wins!"
            } else {
                ["computer", "player"][usize::from(side.is_human)]
            };
            canvas.text(note, vec2(x, 80.0), &style);
            canvas.sprite(&side.sprite, &side.body);
        }
        if !self.is_playing() {
            canvas.text("Space starts a match", vec2(400.0, 500.0), &style);
        }
        for (sprite, body) in &self.balls {
            canvas.sprite(sprite, body);
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn overlay(&self, canvas: &mut Canvas, status: &Status) {
        hud::caption(canvas, &status.frame_rate.map_or("– fps".into(), |rate| format!("{rate:.0} fps")));
    }

    fn trace(&self, trace: &mut Trace) {
        let balls =
            self.balls.iter().map(|(sprite, body)| Actor::sprite("ball", sprite, body.position.get()));
        let paddles =
            self.sides.iter().map(|side| Actor::sprite("paddle", &side.sprite, side.body.position.get()));
        trace::write(trace, Vec2::ZERO, balls.chain(paddles));
        trace.field("score", self.sides.iter().map(|side| side.score).collect::<Vec<_>>());
    }
}
