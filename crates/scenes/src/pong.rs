//! Frame pacing, timed spawning and tinting, and a match to play among the balls.

use lutin::Trace;
use lutin::prelude::*;

use crate::trace::{self, Actor};
use crate::{area, body_in_middle, hud};

const STAGE: Stage = Stage::new(800, 600, 60);
const TICKS_PER_BALL: u64 = 60;
const MOST_BALLS: usize = 20;
const WINNING_SCORE: u32 = 21;

// Speeds are in pixels a tick.
const BALL_SPEED: f32 = 4.0;
/// A ball is served at least this fast both across and down.
const LEAST_SERVE_SPEED: f32 = 1.0;
const PADDLE_SPEED: f32 = 7.0;
const COMPUTER_SPEED: f32 = 4.5;

/// The slope at which a ball leaves the middle of a paddle, and how much steeper it is a paddle's length from there.
const LEAST_SLOPE: f32 = 0.15;
const SLOPE_PER_PADDLE: f32 = 2.0;

/// What tells the two ends of the court apart.
#[derive(Clone, Copy)]
struct Side {
    /// The paddle's top left, in pixels.
    start: Vec2,
    up: Key,
    down: Key,
    /// 1 for the paddle that sends balls to the right, −1 for the other.
    facing: f32,
    color: Color,
}

const SIDES: [Side; 2] = [
    Side { start: vec2(24.0, 252.0), up: Key::W, down: Key::S, facing: 1.0, color: Color::hex(0x86d0f2) },
    Side {
        start: vec2(760.0, 252.0),
        up: Key::Up,
        down: Key::Down,
        facing: -1.0,
        color: Color::hex(0xf9ab4c),
    },
];
const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Clone)]
pub struct Pong {
    court: Image,
    /// What each ball and each paddle is a tinted copy of.
    ball_sprite: Sprite,
    paddle_sprite: Sprite,
    balls: Vec<Ball>,
    /// Left and right, once a match has been started.
    paddles: Vec<Paddle>,
    /// In ticks.
    age: u64,
    rng: Rng,
}

#[derive(Clone)]
struct Ball {
    sprite: Sprite,
    body: Body,
}

#[derive(Clone)]
struct Paddle {
    side: Side,
    sprite: Sprite,
    body: Body,
    /// The computer plays it until one of its keys is touched.
    is_human: bool,
    score: u32,
}

impl Pong {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let court = setup.assets.image("pong/court.png")?;
        let ball = Sheet::new([setup.assets.image("pong/ball.bmp")?]).keyed(ColorKey::TopLeft);
        let paddle = Sheet::new([setup.assets.image("pong/paddle.png")?]);
        Ok(Self {
            court,
            ball_sprite: Sprite::new(&ball),
            paddle_sprite: Sprite::new(&paddle),
            balls: Vec::new(),
            paddles: Vec::new(),
            age: 0,
            rng: setup.rng(),
        })
    }

    pub fn is_in_match(&self) -> bool {
        is_match_on(&self.paddles)
    }

    fn start_match(&mut self) {
        self.paddles = SIDES.into_iter().map(|side| Paddle::new(side, &self.paddle_sprite)).collect();
    }

    fn add_ball(&mut self) {
        let mut sprite = self.ball_sprite.clone();
        let red = self.rng.range(50..=254);
        let green = self.rng.range(50..=254);
        let blue = self.rng.range(50..=254);
        sprite.tint = Color::rgb(red, green, blue);
        let body = serve(&sprite, &mut self.rng);
        self.balls.push(Ball { sprite, body });
    }

    /// In a match, a ball that reaches either end scores and is served again.
    fn move_balls(&mut self, tick: &Tick) {
        for ball in &mut self.balls {
            ball.body.advance(tick);
            let hit = ball.body.bounce(area(STAGE));
            if is_match_on(&self.paddles) && (hit.left || hit.right) {
                let scorer = if hit.left { RIGHT } else { LEFT };
                self.paddles[scorer].score += 1;
                ball.body = serve(&ball.sprite, &mut self.rng);
            }
        }
    }
}

fn is_match_on(paddles: &[Paddle]) -> bool {
    !paddles.is_empty() && !paddles.iter().any(Paddle::has_won)
}

/// A ball's body in the centre, on its way.
fn serve(ball: &Sprite, rng: &mut Rng) -> Body {
    let mut body = body_in_middle(ball, STAGE);
    while body.velocity.abs().min_element() < LEAST_SERVE_SPEED {
        body.velocity = rng.direction() * BALL_SPEED;
    }
    body
}

impl Paddle {
    fn new(side: Side, sprite: &Sprite) -> Self {
        let mut sprite = sprite.clone();
        sprite.tint = side.color;
        let body = Body::new(sprite.bounds(side.start));
        Self { side, sprite, body, is_human: false, score: 0 }
    }

    fn has_won(&self) -> bool {
        self.score >= WINNING_SCORE
    }

    fn is_approached_by(&self, ball: &Ball) -> bool {
        ball.body.velocity.x * self.side.facing < 0.0
    }

    fn steer(&mut self, balls: &[Ball], tick: &Tick) {
        let is_touched = |key: Key| tick.input.pressed(key) || tick.input.held(key);
        if is_touched(self.side.up) || is_touched(self.side.down) {
            self.is_human = true;
        }
        self.body.velocity.y = if self.is_human {
            PADDLE_SPEED * tick.input.axis(self.side.up, self.side.down)
        } else {
            let to_ball = self.to_next_ball(balls).unwrap_or_default();
            to_ball.y.clamp(-COMPUTER_SPEED, COMPUTER_SPEED)
        };
        self.body.advance(tick);
        self.body.clamp(area(STAGE));
    }

    /// From its centre to that of the nearest ball which is coming and has not got past.
    fn to_next_ball(&self, balls: &[Ball]) -> Option<Vec2> {
        let center = self.body.bounds().center();
        let coming = balls.iter().filter(|ball| self.is_approached_by(ball));
        let offsets = coming.map(|ball| ball.body.bounds().center() - center);
        let in_front = offsets.filter(|offset| offset.x * self.side.facing > 0.0);
        in_front.min_by(|a, b| a.x.abs().total_cmp(&b.x.abs()))
    }

    fn return_balls(&self, balls: &mut [Ball]) {
        let paddle = self.body.bounds();
        for ball in balls {
            if self.is_approached_by(ball) && ball.body.bounds().overlaps(paddle) {
                // The further from the middle, the steeper it leaves; never quite level.
                let from_middle = (ball.body.bounds().center().y - paddle.center().y) / paddle.size.y;
                let slope = SLOPE_PER_PADDLE * from_middle + LEAST_SLOPE.copysign(from_middle);
                ball.body.velocity = vec2(self.side.facing, slope).normalize() * BALL_SPEED;
            }
        }
    }

    fn draw_score(&self, canvas: &mut Canvas) {
        /// Pixels from the middle of the court.
        const SCORE_OFFSET: f32 = 110.0;

        let x = area(STAGE).center().x - SCORE_OFFSET * self.side.facing;
        let style = hud::style().align(Align::Center).color(self.side.color);
        let note = if self.has_won() {
            "wins!"
        } else if self.is_human {
            "player"
        } else {
            "computer"
        };
        canvas.text(&self.score.to_string(), vec2(x, 10.0), &style.clone().scale(6));
        canvas.text(note, vec2(x, 80.0), &style);
    }
}

impl Game for Pong {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Space) && !is_match_on(&self.paddles) {
            self.start_match();
        }
        self.move_balls(tick);
        if is_match_on(&self.paddles) {
            for paddle in &mut self.paddles {
                paddle.steer(&self.balls, tick);
                paddle.return_balls(&mut self.balls);
            }
        }
        self.age += 1;
        if self.age.is_multiple_of(TICKS_PER_BALL) && self.balls.len() < MOST_BALLS {
            self.add_ball();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.court, Vec2::ZERO);
        for paddle in &self.paddles {
            paddle.draw_score(canvas);
            canvas.sprite(&paddle.sprite, &paddle.body);
        }
        if !is_match_on(&self.paddles) {
            canvas.text("Space starts a match", vec2(400.0, 500.0), &hud::style().align(Align::Center));
        }
        for ball in &self.balls {
            canvas.sprite(&ball.sprite, &ball.body);
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn overlay(&self, canvas: &mut Canvas, status: &Status) {
        match status.frame_rate {
            Some(rate) => hud::note(canvas, &format!("{rate:.0} fps")),
            None => hud::note(canvas, "– fps"),
        }
    }

    fn trace(&self, trace: &mut Trace) {
        let mut actors = Vec::new();
        for ball in &self.balls {
            actors.push(Actor::sprite("ball", &ball.sprite, ball.body.position.get()));
        }
        for paddle in &self.paddles {
            actors.push(Actor::sprite("paddle", &paddle.sprite, paddle.body.position.get()));
        }
        trace::write(trace, Vec2::ZERO, actors);
        let scores: Vec<u32> = self.paddles.iter().map(|paddle| paddle.score).collect();
        trace.field("score", scores);
    }
}
