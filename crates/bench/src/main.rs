//! lutin beside its peers. Each contestant is a process of its own, since two windowing libraries cannot share one;
//! this one gives them turns, so that whatever else the machine does falls on all alike.

mod agreement;
mod boxes;
mod cases;
mod checksums;
mod contestants;
mod cut_off;
mod dungeon;
mod everyday;
mod fountain;
mod horde;
mod judge;
mod level;
mod link;
mod made_pictures;
mod maze;
mod ours;
mod overview;
mod peers;
mod report;
mod rooms;
mod shaders;
mod work;

use std::path::PathBuf;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    let mut words = std::env::args().skip(1);
    let mut json = None;
    let mut chart = None;
    let mut names = Vec::new();
    while let Some(word) = words.next() {
        let mut value = || words.next().ok_or(format!("{word} needs a value"));
        match word.as_str() {
            "--contestant" => return contestants::compete(&value()?, value()?.parse()?, value()?.into()),
            "--json" => json = Some(PathBuf::from(value()?)),
            "--chart" => chart = Some(PathBuf::from(value()?)),
            name if cases::ALL.iter().any(|case| case.name == name) => names.push(word),
            _ => {
                return Err(format!(
                    "unknown argument {word:?}; give --json FILE, --chart FILE.svg or the names of cases"
                )
                .into());
            }
        }
    }
    let judge = judge::Judge::new()?;
    let is_chosen = |name: &str| names.is_empty() || names.iter().any(|chosen| chosen == name);
    let mut outcomes = Vec::new();
    report::print_heading();
    for scenes in cases::ALL.chunk_by(|a, b| a.name == b.name).filter(|scenes| is_chosen(scenes[0].name)) {
        let outcome = judge.run(scenes).map_err(|error| format!("{}: {error}", scenes[0].name))?;
        report::print_row(&outcome);
        outcomes.push(outcome);
    }
    if let Some(path) = json {
        std::fs::write(path, report::json(&outcomes))?;
    }
    if let Some(path) = chart {
        std::fs::write(path, report::chart(&outcomes))?;
    }
    Ok(())
}
