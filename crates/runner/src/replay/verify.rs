//! Comparing a game with what was recorded of it.

use super::Replay;
use crate::error::{Error, Mismatch};
use crate::game::Game;
use crate::simulation::Session;

impl Replay {
    /// Compares a session's present tick with what was recorded of it, if anything was.
    pub fn verify<G: Game>(&self, session: &mut Session<G>) -> Result<(), Error> {
        let tick = session.tick();
        let stage = session.stage();
        let Some(entry) = self.ticks.get(&tick) else { return Ok(()) };
        let differs = |what: String| Err(Mismatch { tick, what, area: None }.into());

        if let Some(scene) = entry.scene.as_deref()
            && stage.scene != Some(scene)
        {
            return differs(format!("the scene is {:?}, not {scene:?}", stage.scene.unwrap_or_default()));
        }
        if let Some(rate) = entry.rate
            && stage.tick_rate != rate
        {
            return differs(format!("the tick rate is {}, not {rate}", stage.tick_rate));
        }

        let Some(recorded) = entry.sums else { return Ok(()) };
        if session.has_quit() && tick < self.last_tick() {
            return differs("the game quit, but the recording goes on".into());
        }
        let now = session.sums()?;
        if now.picture != recorded.picture || now.bands != recorded.bands {
            let area = now.difference(&recorded, stage.output_size());
            let what = format!("the picture is not the same between {} and {}", area.min, area.max());
            return Err(Mismatch { tick, what, area: Some(area) }.into());
        }
        if recorded.state.is_some() && now.state != recorded.state {
            return differs("the picture is the same, but the game's own state is not".into());
        }
        Ok(())
    }
}
