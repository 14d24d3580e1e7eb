//! One foe.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Move;
use crate::content::Content;
use crate::content::names::Kind;

#[derive(Clone, Serialize, Deserialize)]
pub struct Foe {
    /// Unlike its place in the list, this lasts.
    pub id: u32,
    pub kind: Kind,
    /// The ground that it stands on.
    pub body: Body,
    pub height: f32,
    pub weight: f32,
    pub flies: bool,
    pub speed: f32,
    pub health: f32,
    pub most_health: f32,
    pub animator: Animator,
    pub faces_left: bool,
    /// The velocity that blows have given it, which dies away.
    pub knock: Vec2,
    /// Runs while it shows a hit.
    pub flash: Timer,
    /// Runs while leaves cannot cut it again.
    pub cut_rest: Timer,
    /// In ticks.
    pub age: u32,
    /// Most foes have none, so it is boxed.
    pub pattern: Option<Box<Script<Move>>>,
    /// The way that its next attack goes, 1 long.
    pub aim: Vec2,
    pub warning: Option<Warning>,
}

/// Shows the players where an attack is about to land.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Warning {
    /// A circle is a segment with no length.
    pub zone: Segment,
    /// It lands at 1.
    pub progress: f32,
}

impl Foe {
    pub fn new(id: u32, kind: Kind, center: Vec2, toughness: f32, content: &Content, rng: &mut Rng) -> Self {
        let rules = &content.balance.foes[&kind];
        // No two are quite alike, or a crowd would march in step.
        let vigour = rng.range(0.88..1.12);
        let mut animator = Animator::new(&content.art.foes[&kind].walk);
        animator.set_speed(if kind == Kind::Stag { 1.0 } else { vigour });
        Self {
            id,
            kind,
            body: Body::new(Rect::centered(center, Vec2::splat(rules.width))),
            height: rules.height,
            weight: rules.weight,
            flies: rules.flies,
            speed: rules.speed * vigour,
            health: rules.health * toughness,
            most_health: rules.health * toughness,
            animator,
            faces_left: false,
            knock: Vec2::ZERO,
            flash: Timer::default(),
            cut_rest: Timer::default(),
            age: 0,
            pattern: rules.pattern.clone().map(Box::new),
            aim: Vec2::X,
            warning: None,
        }
    }

    pub fn center(&self) -> Vec2 {
        self.body.bounds().center()
    }

    /// What the heroes' weapons hit. It is as tall as the picture.
    pub fn target(&self) -> Rect {
        Rect::standing(self.body.bounds().feet(), vec2(self.body.size.x + 2.0, self.height))
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn push(&mut self, velocity: Vec2) {
        const FASTEST: f32 = 6.0;
        self.knock = (self.knock + velocity / self.weight).clamp_length_max(FASTEST);
    }

    pub fn face(&mut self, direction: Vec2) {
        // A foe that goes straight up would otherwise flicker from side to side.
        if direction.x.abs() > 0.15 * direction.length() {
            self.faces_left = direction.x < 0.0;
        }
    }

    pub fn play(&mut self, clip: &str, content: &Content, tick: &mut Tick) {
        match content.art.foes[&self.kind].sheet.clip(clip) {
            Some(clip) => self.animator.play(clip),
            None => tick.warn(format!("a {:?} has no clip named \"{clip}\"", self.kind)),
        }
    }
}
