//! Comparing a game with what was recorded of it.

use std::ops::RangeInclusive;

use super::Replay;
use crate::app::Verify;
use crate::error::{Error, Mismatch};
use crate::game::{Game, State};
use crate::simulation::Session;

impl Replay {
    /// Fails if it has lost ticks, or has nothing of what was asked to be compared, since it would then pass whatever the
    /// game did.
    pub fn check_can_verify(&self, what: Verify) -> Result<(), Error> {
        if let Some(lost) = self.first_lost_ticks() {
            let ticks = match lost.into_inner() {
                (first, last) if first == last => format!("tick {first}"),
                (first, last) => format!("ticks {first} to {last}"),
            };
            return Err(Error::Usage(format!(
                "the recording has lost {ticks}; restore it, or play what is left with --no-verify"
            )));
        }
        let cause = match what {
            Verify::State | Verify::Pictures if !self.is_recording() => {
                "this replay has only input, and no checksums to verify; record it anew with --record"
            }
            Verify::State if !self.has_state() => {
                "the recording has no checksum of the game's state to verify; implement Game::checksum, and record it anew"
            }
            _ => return Ok(()),
        };
        Err(Error::Usage(cause.into()))
    }

    /// A recording has checksums for every tick but perhaps its last, in which the game may have failed.
    fn first_lost_ticks(&self) -> Option<RangeInclusive<u64>> {
        if !self.is_declared_recording {
            return None;
        }
        let checked = self.ticks.iter().filter(|(_, entry)| entry.sums.is_some()).map(|(&tick, _)| tick);
        let mut expected = 0;
        for tick in checked.chain([self.last_tick()]) {
            if tick > expected {
                return Some(expected..=tick - 1);
            }
            expected = tick.saturating_add(1);
        }
        None
    }

    /// Compares a session's present tick with what was recorded of it, if anything was.
    pub fn verify<G: Game>(&self, session: &mut Session<G>) -> Result<(), Error> {
        self.compare(session, Verify::All)
    }

    pub(super) fn compare<G: Game>(&self, session: &mut Session<G>, what: Verify) -> Result<(), Error> {
        let mut outcome = self.compare_tick(session, what);
        if let Err(Error::Mismatch(mismatch)) = &mut outcome
            && let Some(changes) = self.files.changes(&session.setup().assets)
        {
            mismatch.what += &format!("; {changes}");
        }
        outcome
    }

    fn compare_tick<G: Game>(&self, session: &mut Session<G>, what: Verify) -> Result<(), Error> {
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
        let state_fault = match what {
            Verify::Pictures => None,
            Verify::All | Verify::State => self.state_difference(tick, recorded.state, &session.state()?),
        };
        if what == Verify::State {
            return state_fault.map_or(Ok(()), differs);
        }

        if session.picture_sum()? == recorded.picture {
            return state_fault
                .map_or(Ok(()), |fault| differs(format!("the picture is the same, but {fault}")));
        }
        let area = session.sums(None)?.difference(&recorded, stage.output_size());
        let mut what = format!("the picture is not the same between {} and {}", area.min, area.max());
        if let Some(fault) = state_fault {
            what += &format!(", and {fault}");
        }
        Err(Mismatch { tick, what, area: Some(area) }.into())
    }

    fn state_difference(&self, tick: u64, recorded: Option<u64>, now: &State) -> Option<String> {
        let differs = recorded.is_some() && now.sum != recorded;
        self.fields
            .difference(tick, &now.fields)
            .or_else(|| differs.then(|| "the game's own state is not the same".into()))
    }
}
