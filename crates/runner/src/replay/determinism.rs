//! Finding the first tick at which a game depends on something other than its input.

use std::time::{Duration, Instant};

use super::{Replay, fields};
use crate::app::{App, Copier, Verify};
use crate::error::{Error, Mismatch};
use crate::game::{Fields, Game};
use crate::simulation::{Session, Sums};

/// The second run starts at least this long after the first, so that even a clock of whole seconds has moved.
const LEAST_DELAY: Duration = Duration::from_millis(1100);
/// How far a run goes on from each snapshot before it goes back to it.
const TICKS_PER_SNAPSHOT: u64 = 8;

/// Plays a replay's input up to a tick: twice, and if the game is rewindable, once more from snapshots. Returns a line
/// that says what was found to be the same.
pub fn check_determinism<G: Game>(app: &App<G>, input: &Replay, last_tick: u64) -> Result<String, Error> {
    let start = Instant::now();
    let first = first_run(app, input, last_tick)?;
    if app.options.verify == Verify::State && !first.has_state() {
        return Err(Error::Usage(
            "the game has no checksum of its state to compare; implement Game::checksum".into(),
        ));
    }
    std::thread::sleep(LEAST_DELAY.saturating_sub(start.elapsed()));

    let mut session = Session::for_replay(app, &first)?;
    let second = compare_up_to(first.last_tick(), &mut session, &first, app.options.verify);
    second.map_err(|error| explain(error, "a second run with the same input", OUTSIDE_CAUSES))?;
    let Some(copy) = app.copy else {
        return Ok(format!("{} ticks were the same in two runs", first.last_tick()));
    };
    run_from_snapshots(app, &first, copy)
        .map_err(|error| explain(error, "a run from a clone", SHARED_CAUSES))?;
    Ok(format!("{} ticks were the same in two runs, and from snapshots", first.last_tick()))
}

const OUTSIDE_CAUSES: &str =
    "the order of a HashMap or a HashSet, the clock, or randomness that is not from the seed";
const SHARED_CAUSES: &str =
    "state that clones share, such as an Rc<RefCell> or a static, or that Clone leaves out";

/// The input with the checksums that it gives now.
fn first_run<G: Game>(app: &App<G>, input: &Replay, last_tick: u64) -> Result<Replay, Error> {
    let mut run = Replay { start: input.start.clone(), ..Replay::default() };
    let mut session = Session::for_replay(app, input)?;
    let mut before = Fields::default();
    loop {
        let tick = session.tick();
        let state = session.state()?;
        let entry = run.ticks.entry(tick).or_default();
        entry.events = input.events(tick).to_vec();
        entry.scene = session.stage().scene.map(str::to_owned);
        entry.sums = Some(match app.options.verify {
            Verify::State => Sums { picture: 0, bands: [0; _], state: state.sum },
            Verify::All | Verify::Pictures => session.sums(state.sum)?,
        });
        for change in fields::changes(&before, &state.fields) {
            run.fields.note(tick, change);
        }
        before = state.fields;
        if tick >= last_tick || session.has_quit() {
            return Ok(run);
        }
        session.step(input.events(tick + 1))?;
    }
}

fn compare_up_to<G: Game>(
    last_tick: u64,
    session: &mut Session<G>,
    first: &Replay,
    what: Verify,
) -> Result<(), Error> {
    first.compare(session, what)?;
    while session.tick() < last_tick {
        session.step(first.events(session.tick() + 1))?;
        first.compare(session, what)?;
    }
    Ok(())
}

fn run_from_snapshots<G: Game>(app: &App<G>, first: &Replay, copy: Copier<G>) -> Result<(), Error> {
    let mut session = Session::for_replay(app, first)?;
    while session.tick() < first.last_tick() {
        let snapshot = session.snapshot(copy);
        let end = first.last_tick().min(session.tick() + TICKS_PER_SNAPSHOT);
        while session.tick() < end {
            session.step(first.events(session.tick() + 1))?;
        }
        session.simulation_mut().restore(&snapshot);
        compare_up_to(end, &mut session, first, app.options.verify)?;
    }
    Ok(())
}

fn explain(error: Error, run: &str, causes: &str) -> Error {
    let Error::Mismatch(Mismatch { tick, what, .. }) = error else { return error };
    Error::game(format!("the game is not deterministic: at tick {tick} of {run}, {what}; look for {causes}"))
}
