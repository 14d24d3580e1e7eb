//! The game's side of `lutin dev`: one more backend, whose window is in another process.
//!
//! `lutin dev` has the clock, the input and the timeline. The [`server`] only does what it is asked, over the [`channel`], to
//! its [`subject`], and its [`carrier`] makes and takes up snapshots. One more process of the game has the [`devices`].

mod carrier;
mod channel;
mod devices;
mod server;
mod subject;

use std::hash::{BuildHasher, RandomState};

use lutin_live::message::{Beginning, Part, VARIABLE};

use self::channel::Channel;
use self::server::Built;
use self::subject::Running;
use crate::app::{App, Options, Scaling};
use crate::error::Error;
use crate::game::Game;
use crate::replay::Replay;
use crate::simulation::Simulation;

const REPLAY_OVER_REAL_SAVES: &str =
    "--real-saves cannot go with --replay, whose own saves would replace the player's";

/// Applies the command line, and gives the text that it asks for in place of a run, if it does.
type ReadCommandLine<G> = fn(&mut App<G>) -> Result<Option<String>, Error>;

/// What `lutin dev` has started this process for, if it has.
pub(crate) fn part_to_play() -> Option<Part> {
    let name = std::env::var_os(VARIABLE)?;
    [Part::Game, Part::Devices].into_iter().find(|part| name == part.name())
}

/// Answers `lutin dev` until that ends the process.
pub(crate) fn serve<G: Game>(
    mut app: App<G>,
    part: Part,
    read_command_line: ReadCommandLine<G>,
) -> Result<(), Error> {
    if part == Part::Devices {
        devices::serve(&Channel::open(), app.speakers, app.pads);
        return Ok(());
    }
    let channel = Channel::open();
    let printed = read_command_line(&mut app);
    let mut refusal = printed.and_then(|text| check(&app.options, text)).err();
    let app = &app;
    server::serve(&channel, &app.assets, &mut |header, has_real_saves| {
        refusal.take().map_or(Ok(()), Err)?;
        let replay = script(&app.options, header)?;
        let beginning = Beginning {
            title: app.title.clone(),
            has_snapshots: app.codec.is_some(),
            has_devices: app.speakers.is_some() || app.pads.is_some(),
            has_whole_scale: app.scaling == Scaling::Whole,
            events: replay.timed_events(),
            last_tick: replay.last_tick(),
            from: app.options.from,
        };
        let simulation = match has_real_saves {
            true if app.options.replay.is_some() => return Err(Error::Usage(REPLAY_OVER_REAL_SAVES.into())),
            true => Simulation::starting_with_real_saves(app, replay.start(), header.is_none())?,
            false => Simulation::starting(app, replay.start())?,
        };
        let subject = Box::new(Running::new(app, simulation));
        Ok(Built { subject, beginning, has_hud: !app.options.no_hud })
    });
    Ok(())
}

/// Refuses the flags that would be passed over in silence.
fn check(options: &Options, printed: Option<String>) -> Result<(), Error> {
    let flags = [
        (options.ticks.is_some(), "--ticks"),
        (options.record.is_some(), "--record"),
        (options.screenshot.is_some(), "--screenshot"),
        (options.gif.is_some(), "--gif"),
        (options.trace.is_some(), "--trace"),
        (options.explore.is_some(), "--explore"),
        (options.check_determinism, "--check-determinism"),
        (options.headless, "--headless"),
        (printed.is_some(), "--help or --list"),
    ];
    match flags.iter().find(|(is_given, _)| *is_given) {
        Some((_, flag)) => {
            Err(Error::Usage(format!("{flag} does not work under `lutin dev`; use `cargo run` for it")))
        }
        None if options.from.is_some() && options.replay.is_none() => {
            Err(Error::Usage("--from needs --replay FILE".into()))
        }
        None => Ok(()),
    }
}

/// How the run starts, and what it plays before the author takes over.
fn script(options: &Options, header: Option<&str>) -> Result<Replay, Error> {
    Ok(match (header, &options.replay) {
        (Some(header), _) => header.parse()?,
        (None, Some(path)) => {
            let replay = Replay::load(path)?;
            if let Some(from) = options.from.filter(|&from| from > replay.last_tick()) {
                return Err(Error::Usage(format!(
                    "--from {from} is after the end at tick {}",
                    replay.last_tick()
                )));
            }
            replay
        }
        (None, None) => {
            // Short enough to read out or type.
            let seed = options.seed.unwrap_or(RandomState::new().hash_one(0) >> 32);
            format!("replay 1\nseed {seed}\n").parse()?
        }
    })
}
