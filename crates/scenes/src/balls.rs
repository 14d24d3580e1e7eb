//! Two sequences cut from one sheet, reverse play, and a crowd that shares one clip.

use lutin::prelude::*;
use lutin::{Sides, Trace};

use crate::trace::{self, Actor};
use crate::{area, hud};

const STAGE: Stage = Stage::new(800, 600, 60);
/// The numbers of balls that ↑ and ↓ step through.
const COUNTS: [usize; 5] = [1, 50, 1_000, 10_000, 100_000];
const USUAL_COUNT: usize = 50;
const MOST_BALLS: usize = 1_000_000;
const MOST_SPARKS: usize = 32;
/// Of a ball, in pixels.
const SIZE: Vec2 = Vec2::splat(64.0);
/// Pixels a tick, along each axis.
const TOP_SPEED: f32 = 3.0;
/// How far from a ball's centre its spark appears, as a part of its size.
const SPARK_DISTANCE: f32 = 0.4;

/// Where the two sequences are in the one picture.
const BALL_FRAMES: Grid = Grid::new(64, 64).columns(8).count(32);
const SPARK_FRAMES: Grid = Grid::new(32, 32).origin(64, 272).count(8);

#[derive(Clone)]
pub struct Balls {
    backdrop: Image,
    sheet: Sheet,
    spin: Clip,
    balls: Vec<Ball>,
    /// What each new spark is a copy of.
    spark: Sprite,
    sparks: Vec<Spark>,
    rng: Rng,
}

#[derive(Clone)]
struct Ball {
    /// The sheet is shared, so this is all that each needs of a sprite.
    animator: Animator,
    body: Body,
}

#[derive(Clone)]
struct Spark {
    sprite: Sprite,
    position: Vec2,
}

/// How many balls `--count` asks for.
pub fn first_count(setup: &Setup) -> Result<usize, Error> {
    let count = setup.setting("count")?.unwrap_or(USUAL_COUNT);
    if count > MOST_BALLS {
        return Err(Error::Usage(format!("--count {count} is too many; the most is {MOST_BALLS}")));
    }
    Ok(count)
}

impl Balls {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let ball_sheet = setup.assets.grid("balls/sheet.bmp", BALL_FRAMES)?.keyed(ColorKey::TopLeft);
        let spark_sheet = setup.assets.grid("balls/sheet.bmp", SPARK_FRAMES)?.keyed(ColorKey::TopLeft);
        let flare = Clip::new(0..8, Hold::Ticks(3)).repeat(1);
        let mut scene = Self {
            backdrop: setup.assets.image("balls/backdrop.png")?,
            sheet: ball_sheet,
            spin: Clip::new(0..32, Hold::Ticks(1)),
            balls: Vec::new(),
            spark: Sprite::new(&spark_sheet.with_clip("flare", flare)).with_pivot(Pivot::Center),
            sparks: Vec::new(),
            rng: setup.rng(),
        };
        scene.set_count(first_count(setup)?);
        Ok(scene)
    }

    fn set_count(&mut self, count: usize) {
        self.balls.resize_with(count, || Ball::random(&self.spin, &mut self.rng));
    }

    fn change_count(&mut self, input: &Input) {
        let count = self.balls.len();
        if input.pressed(Key::Up) {
            let more = COUNTS.into_iter().find(|&step| step > count);
            self.set_count(more.unwrap_or(count));
        } else if input.pressed(Key::Down) {
            let fewer = COUNTS.into_iter().rfind(|&step| step < count);
            self.set_count(fewer.unwrap_or(count));
        }
    }
}

impl Ball {
    fn random(spin: &Clip, rng: &mut Rng) -> Self {
        let room = area(STAGE).size - SIZE;
        let top_left = vec2(rng.range(0.0..=room.x), rng.range(0.0..=room.y));
        let mut body = Body::new(Rect { min: top_left, size: SIZE });
        body.velocity.x = rng.range(-TOP_SPEED..=TOP_SPEED);
        body.velocity.y = rng.range(-TOP_SPEED..=TOP_SPEED);
        let mut animator = Animator::new(spin);
        animator.set_speed(random_spin(rng));
        Self { animator, body }
    }

    /// Leaves the walls at a new speed, and with a new spin.
    fn rebound(&mut self, inwards: Vec2, rng: &mut Rng) {
        if inwards.x != 0.0 {
            self.body.velocity.x = inwards.x * random_speed(rng);
        }
        if inwards.y != 0.0 {
            self.body.velocity.y = inwards.y * random_speed(rng);
        }
        self.animator.set_speed(random_spin(rng));
    }
}

/// It may be the top speed but never zero, so a ball always leaves the wall.
fn random_speed(rng: &mut Rng) -> f32 {
    TOP_SPEED - rng.range(0.0..TOP_SPEED)
}

/// An animation speed that holds each frame for 1, 2 or 3 ticks, forwards or backwards.
fn random_spin(rng: &mut Rng) -> f32 {
    let direction = if rng.chance(0.5) { 1.0 } else { -1.0 };
    let hold = rng.range(1..=3_u8);
    direction / f32::from(hold)
}

/// −1, 0 or 1 across and down, pointing away from the walls that were hit.
fn away_from(hit: Sides) -> Vec2 {
    vec2(f32::from(hit.left) - f32::from(hit.right), f32::from(hit.top) - f32::from(hit.bottom))
}

impl Game for Balls {
    fn update(&mut self, tick: &mut Tick) {
        self.change_count(tick.input);
        self.sparks.retain_mut(|spark| {
            let events = spark.sprite.advance(tick);
            !events.ended()
        });
        for ball in &mut self.balls {
            ball.animator.advance(tick);
            ball.body.advance(tick);
            let hit = ball.body.clamp(area(STAGE));
            if !hit.any() {
                continue;
            }
            let inwards = away_from(hit);
            ball.rebound(inwards, &mut self.rng);
            if self.sparks.len() < MOST_SPARKS {
                let position = ball.body.bounds().center() - inwards * SIZE * SPARK_DISTANCE;
                self.sparks.push(Spark { sprite: self.spark.clone(), position });
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.backdrop, Vec2::ZERO);
        for ball in &self.balls {
            canvas.frame(&self.sheet.frames()[ball.animator.frame()], &ball.body);
        }
        for spark in &self.sparks {
            canvas.sprite(&spark.sprite, spark.position);
        }
        hud::caption(canvas, &format!("Balls: {}", self.balls.len()));
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        let balls =
            self.balls.iter().map(|ball| Actor::new("ball", ball.body.bounds(), ball.animator.frame()));
        trace::write(trace, Vec2::ZERO, balls);
    }
}
