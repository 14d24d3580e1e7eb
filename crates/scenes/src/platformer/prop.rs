//! Things that stand still and are touched: coins, checkpoints and the goal.

use lutin::prelude::*;

use super::kit::Kit;

/// The clip of a checkpoint that has been reached.
const LIT: &str = "on";

#[derive(Clone)]
pub struct Prop {
    pub kind: PropKind,
    pub sprite: Sprite,
    pub position: Vec2,
    trigger: Trigger,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PropKind {
    Coin,
    Checkpoint,
    Goal,
}

impl Prop {
    pub fn new(kit: &Kit, kind: PropKind, position: Vec2) -> Self {
        let sprite = match kind {
            PropKind::Coin => kit.coin.clone(),
            PropKind::Checkpoint => kit.checkpoint.clone(),
            PropKind::Goal => kit.goal.clone(),
        };
        let trigger = Trigger::new(sprite.bounds(position));
        Self { kind, sprite, position, trigger }
    }

    /// Notes where the player is. Returns whether they came to it on this tick; a lit checkpoint does not count.
    pub fn check_touch(&mut self, player: &Body, tick: &Tick) -> bool {
        let crossing = self.trigger.check(player, tick);
        crossing == Crossing::Entered && self.sprite.clip() != Some(LIT)
    }

    pub fn center(&self) -> Vec2 {
        self.trigger.area.center()
    }

    pub fn light(&mut self) {
        self.sprite.play(LIT);
    }
}
