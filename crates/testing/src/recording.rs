//! Holding a game to a recording, and renewing the recording.

use std::path::Path;

use lutin_runner::internal::{Driver, Replay, Session};
use lutin_runner::{App, Error, Game, Mismatch, Verify};

use crate::harness::Commands;
use crate::stills::Stills;
use crate::{ACCEPT, Accepting, accepting, golden};

/// Returns the game at the replay's end. The error is the test's message.
pub(crate) fn play<G: Game>(
    app: &App<G>,
    path: &Path,
    commands: &mut Commands,
) -> Result<Session<G>, String> {
    let in_file = |error: Error| format!("{}: {error}", path.display());
    let replay = Replay::load(path).map_err(|error| error.to_string())?;
    if let Some(warning) = replay.warning() {
        eprintln!("warning: {}: {warning}", path.display());
    }
    // Those of an earlier failure would mislead.
    for extension in ["actual.png", "diff.png"] {
        let _ = std::fs::remove_file(path.with_extension(extension));
    }

    let mut driver = Driver::new(Session::for_replay(app, &replay).map_err(in_file)?);
    let mismatch = match check(&mut driver, &replay, app.verifies(), commands) {
        Ok(()) => return Ok(driver.session),
        Err(Error::Mismatch(mismatch)) => mismatch,
        Err(error) => return Err(in_file(error)),
    };
    match accepting().filter(|_| replay.is_recording()) {
        None => return Err(describe(app, driver, &replay, &mismatch, path)?),
        Some(Accepting::Pictures) => {
            let refuse = |error| format!("{}\nThe pictures were not renewed.", in_file(error));
            check_state(app, &replay).map_err(refuse)?;
        }
        Some(Accepting::All) => {}
    }
    record_again(app, &replay, path).map_err(in_file)?;

    // Once only, since a game that is not deterministic would differ from each new recording.
    *commands = Commands::default();
    let renewed = Replay::load(path).map_err(|error| error.to_string())?;
    let mut driver = Driver::new(Session::for_replay(app, &renewed).map_err(in_file)?);
    check(&mut driver, &renewed, app.verifies(), commands).map_err(in_file)?;
    Ok(driver.session)
}

fn check<G: Game>(
    driver: &mut Driver<G>,
    replay: &Replay,
    what: Verify,
    commands: &mut Commands,
) -> Result<(), Error> {
    replay.check_can_verify(what)?;
    let stills = Stills::of(replay).filter(|_| what != Verify::State);
    driver.check(replay, Some(what))?;
    loop {
        if let Some(stills) = &stills {
            stills.keep(&mut driver.session);
        }
        if driver.session.tick() >= replay.last_tick() || driver.session.has_quit() {
            return Ok(());
        }
        driver.play(replay, driver.session.tick() + 1, Some(what), |session| {
            commands.note(session);
            Ok(())
        })?;
    }
}

fn check_state<G: Game>(app: &App<G>, replay: &Replay) -> Result<(), Error> {
    let mut driver = Driver::new(Session::for_replay(app, replay)?);
    check(&mut driver, replay, Verify::State, &mut Commands::default())
}

/// Leaves pictures of a mismatch beside the recording, and says what to do.
fn describe<G: Game>(
    app: &App<G>,
    mut driver: Driver<G>,
    replay: &Replay,
    mismatch: &Mismatch,
    path: &Path,
) -> Result<String, String> {
    let actual_path = path.with_extension("actual.png");
    golden::save(&driver.session.picture().map_err(|error| error.to_string())?, &actual_path)?;
    let mut text = format!("{}: {mismatch}\n  that tick now: {}", path.display(), actual_path.display());

    let is_of_looks = mismatch.area.is_some();
    let stills = Stills::of(replay).filter(|_| is_of_looks);
    if let Some((tick, picture)) = stills.and_then(|stills| stills.next_difference(&mut driver.session)) {
        let diff_path = path.with_extension("diff.png");
        golden::save(&picture, &diff_path)?;
        text += &format!("\n  tick {tick} before, after, and the difference: {}", diff_path.display());
    }
    Ok(if is_of_looks && check_state(app, replay).is_ok() {
        format!(
            "{text}\nThe state is the same to the end. If the new look was meant, run again with {ACCEPT}=pictures."
        )
    } else {
        format!("{text}\nIf the change was meant, run again with {ACCEPT}=1.")
    })
}

/// Records the same input anew, and only then replaces the file.
fn record_again<G: Game>(app: &App<G>, replay: &Replay, path: &Path) -> Result<(), Error> {
    let draft = path.with_added_extension("new");
    let mut driver = Driver::new(Session::for_replay(app, replay)?);
    driver.record_to(&draft)?;
    driver.play(replay, replay.last_tick(), None, |_| Ok(()))?;
    driver.finish_recording()?;

    let tick = driver.session.tick();
    if tick < replay.last_tick() {
        let draft = draft.display();
        return Err(Error::game(format!(
            "the game now quits at tick {tick}, before the input ends; the shorter run is in {draft}"
        )));
    }
    std::fs::rename(&draft, path).map_err(Error::writing(path))
}
