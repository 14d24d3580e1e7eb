//! Flags to options.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::{App, RenderMode, Verify};
use crate::error::Error;

/// The flags that only one plain run can serve.
const RUN_OUTPUTS: [&str; 5] = ["record", "screenshot", "gif", "trace", "from"];

/// Applies the arguments to the app. Returns text to print in place of running, if they ask for that.
pub(crate) fn apply<G>(
    app: &mut App<G>,
    arguments: impl IntoIterator<Item = OsString>,
) -> Result<Option<String>, Error> {
    let matches = match command(app).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(help) if help.kind() == ErrorKind::DisplayHelp => return Ok(Some(help.to_string())),
        Err(error) => return Err(usage_error(&error)),
    };
    if !app.scenes.is_empty() && matches.get_flag("list") {
        return Ok(Some(app.scenes.iter().flat_map(|name| [name, "\n"]).collect()));
    }
    let options = &mut app.options;
    take(&matches, "scene", &mut options.scene);
    take(&matches, "seed", &mut options.seed);
    take(&matches, "ticks", &mut options.ticks);
    take(&matches, "replay", &mut options.replay);
    take(&matches, "record", &mut options.record);
    take(&matches, "screenshot", &mut options.screenshot);
    take(&matches, "gif", &mut options.gif);
    take(&matches, "trace", &mut options.trace);
    take(&matches, "fps", &mut options.fps);
    take(&matches, "from", &mut options.from);
    take(&matches, "explore", &mut options.explore);
    options.verify =
        matches.get_one::<String>("verify").and_then(|name| Verify::named(name)).unwrap_or(options.verify);
    options.check_determinism |= matches.get_flag("check-determinism");
    options.no_verify |= matches.get_flag("no-verify");
    options.headless |= matches.get_flag("headless");
    options.no_hud |= matches.get_flag("no-hud");
    options.fullscreen |= matches.get_flag("fullscreen");
    options.render = match matches.get_one::<String>("render").map(String::as_str) {
        None => options.render,
        Some("gpu") => RenderMode::Gpu,
        Some("cpu") => RenderMode::Cpu,
        Some(_) => RenderMode::Auto,
    };
    for setting in &app.settings {
        if let Some(value) = matches.get_one::<String>(&setting_id(setting.name)) {
            options.settings.insert(setting.name.into(), value.clone());
        }
    }
    if let Some(folder) = matches.get_one::<PathBuf>("assets") {
        app.assets = app.assets.in_folder(folder);
    }
    Ok(None)
}

/// The first paragraph of clap's message, on one line.
fn usage_error(error: &clap::Error) -> Error {
    let text = error.to_string();
    let lines: Vec<_> = text.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
    Error::Usage(format!("{}; see --help", lines.join(" ").trim_start_matches("error: ")))
}

/// Sets an option, if the command line gives it.
fn take<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str, option: &mut Option<T>) {
    if let Ok(Some(value)) = matches.try_get_one::<T>(name) {
        *option = Some(value.clone());
    }
}

fn setting_id(name: &str) -> String {
    format!("setting {name}")
}

fn command<G>(app: &App<G>) -> Command {
    let flag = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
    };
    let value = |name: &'static str, value_name, help: &'static str| {
        Arg::new(name).long(name).value_name(value_name).help(help)
    };
    let file = |name, help| value(name, "FILE", help).value_parser(value_parser!(PathBuf));
    let mut command =
        Command::new("game").about(app.title.clone()).args_override_self(true).allow_negative_numbers(true);
    if !app.scenes.is_empty() {
        let scene =
            Arg::new("scene").value_name("SCENE").help(format!("Start in one of: {}", app.scenes.join(", ")));
        command = command.arg(scene).arg(flag("list", "Print the names of the scenes"));
    }
    let own =
        app.settings.iter().map(|own| value(own.name, own.value_name, own.help).id(setting_id(own.name)));
    let common = [
        value("seed", "N", "Seed of all randomness").value_parser(value_parser!(u64)),
        value("ticks", "N", "Run exactly N ticks as fast as possible, then exit")
            .value_parser(value_parser!(u64)),
        file("replay", "Take input from a replay; exit 1 at the first tick that differs from its checksums"),
        flag("no-verify", "Play a replay without comparing its checksums"),
        value(
            "verify",
            "WHAT",
            "Compare only the game's state, which needs no drawing, or only the pictures",
        )
        .value_parser(["state", "pictures", "all"])
        .conflicts_with("no-verify"),
        value("from", "TICK", "Open a replay at this tick, paused; any of the game's keys takes over")
            .value_parser(value_parser!(u64)),
        flag(
            "check-determinism",
            "Play a replay or --ticks N several times; exit 1 at the first tick that differs",
        )
        .conflicts_with_all(RUN_OUTPUTS),
        file(
            "explore",
            "Let the game play itself for at most --ticks N, and leave what it finds in this folder",
        )
        .value_name("FOLDER")
        .conflicts_with_all(RUN_OUTPUTS)
        .conflicts_with_all(["replay", "check-determinism"]),
        file("record", "Write the input as a replay"),
        file("screenshot", "At exit, save the canvas as PNG"),
        file("gif", "Export a replay as an animated GIF, with no window"),
        file("trace", "Write one line of JSON for each tick"),
        value("render", "MODE", "Who draws the picture").value_parser(["auto", "gpu", "cpu"]),
        flag("headless", "Open no window, and use the software renderer"),
        flag("no-hud", "Leave out help and frame-rate text"),
        value("fps", "N", "Draw at most N frames a second")
            .value_parser(value_parser!(u32).range(1..=10_000)),
        flag("fullscreen", "Start in full screen"),
        file("assets", "Load assets from this folder").value_name("FOLDER"),
    ];
    // A game's own setting keeps its name, even if a later lutin has a flag of that name.
    let is_taken = |arg: &Arg| app.settings.iter().any(|own| arg.get_long() == Some(own.name));
    let common = common
        .map(|arg| if is_taken(&arg) { arg.clone().long(format!("lutin-{}", arg.get_id())) } else { arg });
    command
        .args(own)
        .args(common)
        .after_help("Keys: F5 pause, F6 step back, F7 step forwards, F8 frame figures, F11 full screen")
}
