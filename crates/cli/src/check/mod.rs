//! `lutin check`

mod summary;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use lutin::formats::Asset;
use lutin::prelude::*;
use lutin::world::World;
use lutin_sound_file::Reader;
use walkdir::{DirEntry, WalkDir};

use self::summary::{count, summary};
use crate::input::Input;
use crate::{print_problem, print_warnings};

const TILED_PROJECT: &str = ".tiled-project";
/// Cargo's output, and LDtk's old copies of a project.
const SKIPPED_FOLDERS: [&str; 2] = ["target", "backups"];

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
    assets: Assets,
    passed: usize,
    failed: usize,
    /// Files in folders that are of no kind that lutin reads.
    skipped: usize,
}

pub fn run(Arguments { files, input }: &Arguments) -> ExitCode {
    let mut checker = Checker { input, assets: input.assets(), passed: 0, failed: 0, skipped: 0 };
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
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let file = entry.path().to_string_lossy();
                    if file.ends_with(TILED_PROJECT) || self.assets.is_asset(&file) {
                        self.check_file(&file);
                    } else {
                        self.skipped += 1;
                    }
                }
                Ok(_) => {}
                Err(error) => {
                    print_problem("error", error);
                    self.failed += 1;
                }
            }
        }
    }

    fn check_file(&mut self, file: &str) {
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

fn is_left_out(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') && name != TILED_PROJECT
        || entry.file_type().is_dir() && SKIPPED_FOLDERS.contains(&&*name)
}

fn print_line(line: &str) {
    // A reader such as `head` may have gone already.
    let _ = writeln!(std::io::stdout(), "{}", line.replace(char::is_control, "?"));
}
