//! `lutin check`

mod summary;

use std::path::Path;
use std::process::ExitCode;

use lutin::formats::Asset;
use lutin::prelude::*;
use lutin::world::World;
use lutin_pack::Reason;
use lutin_sound_file::Reader;
use walkdir::WalkDir;

use self::summary::{count, summary};
use crate::input::Input;
use crate::{linked, print_line, print_problem, print_warnings};

const TILED_PROJECT: &str = ".tiled-project";

#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, worlds, projects, tilesets, templates, sprites, images, matrices, fonts, sounds, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    #[command(flatten)]
    input: Input,
}

struct Checker<'a> {
    input: &'a Input,
    /// The assets of the file that is being checked.
    assets: Assets,
    passed: usize,
    failed: usize,
    /// Files in folders that are of no kind that lutin reads, hidden, or backups.
    skipped: usize,
}

pub fn run(Arguments { files, input }: &Arguments) -> ExitCode {
    let mut checker = Checker { input, assets: input.assets(""), passed: 0, failed: 0, skipped: 0 };
    for file in files {
        if Path::new(file).is_dir() {
            checker.check_folder(file);
        } else {
            checker.check_file(file);
        }
    }
    let Checker { passed, failed, skipped, .. } = checker;
    let skipped = if skipped == 0 { String::new() } else { format!("; {skipped} of other kinds skipped") };
    print_line(&format!("{} checked, {failed} failed{skipped}", count(passed + failed, "file")));
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Checker<'_> {
    fn check_folder(&mut self, folder: &str) {
        let mut entries =
            WalkDir::new(folder).follow_links(true).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    if let Some(reason) = Reason::of(entry.path(), true) {
                        print_line(&format!("{}: folder skipped: {reason}", entry.path().display()));
                        entries.skip_current_dir();
                    }
                }
                Ok(entry) if entry.file_type().is_file() => self.check_found_file(entry.path(), folder),
                Ok(_) => {}
                Err(error) => {
                    print_problem("error", error);
                    self.failed += 1;
                }
            }
        }
    }

    fn check_found_file(&mut self, path: &Path, folder: &str) {
        let file = path.to_string_lossy();
        let is_left_out = matches!(Reason::of(path, false), Some(Reason::Hidden | Reason::Backup));
        if is_left_out || !(file.ends_with(TILED_PROJECT) || self.assets.is_asset(&file)) {
            self.skipped += 1;
            return;
        }
        self.check_file(&file);

        let inner_link =
            path.ancestors().take_while(|inner| *inner != Path::new(folder)).find(|inner| inner.is_symlink());
        if let Some(link) = inner_link.filter(|_| linked::has_looked_past_a_link(&self.assets)) {
            let problem = format!("it refers to a file beside the target of the link {link:?}");
            print_problem(
                "warning",
                format!("{file}: {problem}; a game that loads from {folder:?} looks beside the link"),
            );
        }
    }

    fn check_file(&mut self, file: &str) {
        self.assets = self.input.assets(file);
        match self.describe(file) {
            Ok(description) => {
                print_line(&format!("{file}: {description}"));
                self.passed += 1;
            }
            Err(error) => {
                print_problem("error", error);
                self.failed += 1;
            }
        }
        print_warnings(&self.assets);
    }

    fn describe(&self, file: &str) -> Result<String, Error> {
        if file.ends_with(TILED_PROJECT) {
            self.assets.with_project(file)?;
            return Ok("project of Tiled".into());
        }
        match self.input.load(&self.assets, file)? {
            Asset::World(world) => self.load_rooms(&world, file),
            Asset::Sound(sound) => decode(&sound).map_err(|cause| format!("{file}: {cause}").into()),
            asset => Ok(summary(&asset)),
        }
    }

    /// Tells of every room that is broken, and holds only one at a time.
    fn load_rooms(&self, world: &World, file: &str) -> Result<String, Error> {
        let mut objects = 0;
        let mut broken = 0;
        let rooms = self.input.rooms(world, file)?;
        for &room in &rooms {
            match world.clone().enter(room) {
                Ok(map) => objects += map.objects().len(),
                Err(error) => {
                    print_problem("error", error);
                    broken += 1;
                }
            }
        }
        let rooms = count(rooms.len(), "room");
        if broken > 0 {
            return Err(format!("{file}: {broken} of {rooms} cannot be loaded").into());
        }
        Ok(format!("world of {rooms}, {}", count(objects, "object")))
    }
}

/// Decodes all of a sound as the speakers would.
fn decode(sound: &Sound) -> Result<String, String> {
    let mut reader = Reader::open(sound.file())?;
    let mut samples = 0;
    while reader.next_frame()?.is_some() {
        samples += 1;
    }
    reader.header.loop_points?;
    Ok(format!("sound of {} at {} Hz", count(samples, "sample"), reader.header.rate))
}
