//! Two sequences cut from one sheet, reverse play, and a crowd that shares one clip.

use lutin::Trace;
use lutin::prelude::*;

use crate::trace::{self, Actor};
use crate::{area, hud};

const STAGE: Stage = Stage::new(800, 600, 60);
const COUNTS: [usize; 5] = [1, 50, 1_000, 10_000, 100_000];
const MOST_BALLS: usize = 1_000_000;
const MOST_SPARKS: usize = 32;
const SIZE: Vec2 = Vec2::splat(64.0);
const TOP_SPEED: f32 = 3.0;

pub struct Balls {
    backdrop: Image,
    sheet: Sheet,
    spin: Clip,
    /// A bare animator is all that each needs of a sprite.
    balls: Vec<(Animator, Body)>,
    spark: Sprite,
    sparks: Vec<(Sprite, Vec2)>,
    rng: Rng,
}

pub fn first_count(setup: &Setup) -> Result<usize, Error> {
    match setup.setting("count")?.unwrap_or(50) {
        count @ ..=MOST_BALLS => Ok(count),
        count => Err(Error::Usage(format!("--count {count} is too many; the most is {MOST_BALLS}"))),
    }
}

/// A hold of 1, 2 or 3, forwards or backwards.
fn random_spin(rng: &mut Rng) -> f32 {
    (if rng.chance(0.5) { 1.0 } else { -1.0 }) / f32::from(rng.range(1..=3_u8))
}

impl Balls {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let cut = |grid| Ok::<_, Error>(setup.assets.grid("balls/sheet.bmp", grid)?.keyed(ColorKey::TopLeft));
        let flare = Clip::new(0..8, Hold::Ticks(3)).repeat(1);
        let mut spark =
            Sprite::new(&cut(Grid::new(32, 32).origin(64, 272).count(8))?.with_clip("flare", flare));
        spark.pivot = Pivot::Center;
        let mut scene = Self {
            backdrop: setup.assets.image("balls/backdrop.png")?,
            sheet: cut(Grid::new(64, 64).columns(8).count(32))?,
            spin: Clip::new(0..32, Hold::Ticks(1)),
            balls: Vec::new(),
            spark,
            sparks: Vec::new(),
            rng: setup.rng(),
        };
        scene.set_count(first_count(setup)?);
        Ok(scene)
    }

    fn set_count(&mut self, count: usize) {
        let (rng, room) = (&mut self.rng, area(STAGE).size - SIZE);
        self.balls.resize_with(count, || {
            let mut body =
                Body::new(Rect { min: vec2(rng.range(0.0..=room.x), rng.range(0.0..=room.y)), size: SIZE });
            body.velocity = vec2(rng.range(-TOP_SPEED..=TOP_SPEED), rng.range(-TOP_SPEED..=TOP_SPEED));
            let mut animator = Animator::new(&self.spin);
            animator.set_speed(random_spin(rng));
            (animator, body)
        });
    }
}

impl Game for Balls {
    fn update(&mut self, tick: &mut Tick) {
        let count = self.balls.len();
        if tick.input.pressed(Key::Up) {
            self.set_count(COUNTS.into_iter().find(|&more| more > count).unwrap_or(count));
        } else if tick.input.pressed(Key::Down) {
            self.set_count(COUNTS.into_iter().rfind(|&fewer| fewer < count).unwrap_or(count));
        }
        self.sparks.retain_mut(|(spark, _)| !spark.advance(tick).ended());
        for (animator, body) in &mut self.balls {
            animator.advance(tick);
            body.advance(tick);
            let hit = body.clamp(area(STAGE));
            if !hit.any() {
                continue;
            }
            let inwards =
                vec2(f32::from(hit.left) - f32::from(hit.right), f32::from(hit.top) - f32::from(hit.bottom));
            for axis in (0..2).filter(|&axis| inwards[axis] != 0.0) {
                body.velocity[axis] = inwards[axis] * (TOP_SPEED - self.rng.range(0.0..TOP_SPEED));
            }
            animator.set_speed(random_spin(&mut self.rng));
            if self.sparks.len() < MOST_SPARKS {
                self.sparks.push((self.spark.clone(), body.bounds().center() - inwards * SIZE * 0.4));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.backdrop, Vec2::ZERO);
        for (animator, body) in &self.balls {
            canvas.frame(&self.sheet.frames()[animator.frame()], body);
        }
        for (spark, at) in &self.sparks {
            canvas.sprite(spark, *at);
        }
        hud::caption(canvas, &format!("Balls: {}", self.balls.len()));
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        let balls =
            self.balls.iter().map(|(animator, body)| Actor::new("ball", body.bounds(), animator.frame()));
        trace::write(trace, Vec2::ZERO, balls);
    }
}
