//! Saving the present tick to start from, or the run so far as a test.

use std::path::Path as FilePath;

use lutin_live::state::Path;

use super::Director;
use crate::dev::command::Command;
use crate::dev::errand::Errand;
use crate::dev::moment;

impl Director {
    pub(super) fn save_moment(&mut self, name: &str) {
        if self.game.is_none() {
            return self.tell(Err("there is no moment to save until the game runs".into()));
        }
        let tick = self.present();
        let name = name_or_tick(name, tick);
        // In a loop the timeline has no snapshot of this tick, and must not get one.
        let looped = self.timeline.stretch.is_some().then(|| self.timeline.clone());
        self.timeline.stretch = None;
        self.keep_snapshot();
        let saved = moment::save(&self.launch.folder, &name, &self.timeline, tick);
        if let Some(looped) = looped {
            self.timeline = looped;
        }
        let told = |path: &FilePath| {
            format!(
                "saved {}; start from it with `lutin dev --moment {name}`",
                shown(path, &self.launch.folder)
            )
        };
        self.tell(saved.map(|path| told(&path)));
    }

    pub(super) fn save_test(&mut self, name: &str) {
        if let Err(cause) = self.start_recording(name) {
            self.tell(Err(cause));
        }
    }

    /// A recording has one build from tick 0 on, so the present build plays all the input again.
    fn start_recording(&mut self, name: &str) -> Result<(), String> {
        let game = self.game.as_ref().ok_or("there is no run to save until the game runs")?;
        let kit = self.kit_for_errand(game);
        if self.timeline.start() > 0 {
            return Err(
                "the run is so long that its first input is forgotten; restart to record a test".into()
            );
        }
        // After a panic, the test has the tick that panics.
        let has_fault = self.view.has_fault() && self.present() < self.timeline.end();
        let tick = self.present() + u64::from(has_fault);
        let seen = self
            .settled_game()
            .filter(|_| !has_fault)
            .and_then(|game| game.look(&Path::default()).ok()?)
            .map(|state| state.hash());
        let (path, _) =
            moment::new_file(&self.launch.folder.join("tests"), &name_or_tick(name, tick), "replay")?;
        let file = shown(&path, &self.launch.folder);
        self.view.change(|view| view.news = Some(Ok(format!("recording {file}"))));
        self.recordings.retain(|recording| !recording.is_done());
        self.recordings.push(Errand::start(kit, self.mailbox.clone(), move |kit, _| {
            Command::Tell(match kit.record(&path, tick) {
                Ok(state) if seen.is_none() || state == seen => Ok(format!("saved {file}, of {tick} ticks")),
                Ok(_) => Ok(format!(
                    "saved {file}, of {tick} ticks; played by this build alone, it ends in another state than you saw"
                )),
                Err(cause) if has_fault && cause.starts_with(&format!("in tick {tick} ")) => {
                    Ok(format!("saved {file}, which fails in tick {tick} until you mend that"))
                }
                Err(cause) => {
                    let _ = std::fs::remove_file(&path);
                    Err(format!("{file} was not saved: {cause}"))
                }
            })
        }));
        Ok(())
    }
}

fn name_or_tick(name: &str, tick: u64) -> String {
    if name.trim().is_empty() { format!("tick-{tick}") } else { name.trim().replace(' ', "-") }
}

fn shown(path: &FilePath, game_folder: &FilePath) -> String {
    path.strip_prefix(game_folder).unwrap_or(path).display().to_string()
}
