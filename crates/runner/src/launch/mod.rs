//! From an app to its runner, by way of a command line or a page's address.

mod address;
mod command_line;
mod headless;

use std::io::{self, Write};

use crate::app::{App, CAN_BE_EDITED_LIVE, Options};
use crate::console::print_warning;
use crate::error::Error;
use crate::explore::explore;
use crate::game::Game;
use crate::live;
use crate::replay::{Replay, check_determinism};
use crate::saves::PageStorage;
use crate::window::Runner;

/// Starts an app. `open` is called with its runner if it needs a window; help, lists and headless runs end here.
pub fn launch<G: Game>(
    mut app: App<G>,
    open: impl FnOnce(Runner<G>) -> Result<(), Error>,
) -> Result<(), Error> {
    if CAN_BE_EDITED_LIVE && let Some(part) = live::part_to_play() {
        return live::serve(app, part, |app| command_line::apply(app, std::env::args_os()));
    }
    let own_scene = app.options.scene.clone();
    if app.has_dev_tools
        && let Some(text) = command_line::apply(&mut app, std::env::args_os())?
    {
        print(&text);
        return Ok(());
    }
    if let Some(folder) = &app.options.explore {
        let report = explore(&app, folder)?;
        print(&format!("{report}\n"));
        return report.verdict();
    }
    if app.options.check_determinism {
        return run_determinism_check(&app);
    }
    app.options.headless |= app.options.gif.is_some();
    let is_headless = app.options.headless;
    if cfg!(lutin_packaged) {
        keep_players_to_scene(&mut app.options, own_scene);
    }
    let runner = Runner::new(app)?;
    if is_headless { headless::run(runner) } else { open(runner) }
}

/// A scene that skips the title is likely to start a new game over the player's save. So in a packaged game only a run
/// whose saves are in memory can choose one.
fn keep_players_to_scene(options: &mut Options, own_scene: Option<String>) {
    let has_real_saves = !options.headless && options.ticks.is_none() && options.replay.is_none();
    if has_real_saves && options.scene != own_scene {
        print_warning("a packaged game cannot be started in another scene");
        options.scene = own_scene;
    }
}

fn run_determinism_check<G: Game>(app: &App<G>) -> Result<(), Error> {
    let replay = app.options.replay.as_ref().map(Replay::load).transpose()?;
    let Some(last_tick) = app.options.ticks.or(replay.as_ref().map(Replay::last_tick)) else {
        return Err(Error::Usage("--check-determinism needs input: give --replay FILE or --ticks N".into()));
    };
    print(&format!("{}\n", check_determinism(app, &replay.unwrap_or_default(), last_tick)?));
    Ok(())
}

fn print(text: &str) {
    // A reader such as `head` may have gone already.
    let _ = io::stdout().write_all(text.as_bytes());
}

/// What a web page has in place of a command line, files and a source of randomness. Start from its default,
/// and set what the page has.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Visit {
    /// The names and values after the `?` of its address.
    pub query: Vec<(String, String)>,
    /// The file that `replay` names there, if it could be fetched.
    pub replay: Option<Vec<u8>>,
    /// A random number, which is the seed unless the address or the app gives one.
    pub entropy: u64,
    /// Where saves are kept, unless the browser blocks it.
    pub storage: Option<PageStorage>,
}

/// Starts an app in a web page. `link` is called with each scene that the address may name.
pub fn launch_in_page<G: Game>(
    mut app: App<G>,
    visit: Visit,
    mut link: impl FnMut(&str),
) -> Result<Runner<G>, Error> {
    let own_scene = app.options.scene.clone();
    if app.has_dev_tools {
        if !cfg!(lutin_packaged) {
            app.scenes.iter().for_each(|scene| link(scene));
        }
        address::apply(&mut app, &visit.query)?;
    }
    if cfg!(lutin_packaged) {
        keep_players_to_scene(&mut app.options, own_scene);
    }
    app.page_storage = visit.storage;
    let mut replay = None;
    if let Some(name) = app.options.replay.take() {
        let contents = visit.replay.ok_or_else(|| io::Error::other("the server has no such file"));
        replay = Some(Replay::from_file(&name, contents)?);
    }
    Runner::playing(app, replay, visit.entropy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_run_with_saves_in_memory_skips_to_a_scene_of_a_packaged_game() {
        let scene_after = |mut options: Options| {
            options.scene = Some("caves".into());
            keep_players_to_scene(&mut options, Some("title".into()));
            options.scene.unwrap()
        };
        assert_eq!(scene_after(Options::default()), "title");
        assert_eq!(scene_after(Options { record: Some("run.replay".into()), ..Options::default() }), "title");
        assert_eq!(scene_after(Options { ticks: Some(1), ..Options::default() }), "caves");
    }
}
