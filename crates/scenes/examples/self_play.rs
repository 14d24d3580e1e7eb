//! The figures of the explorer, of random input, and of a step back, on the platformer.
//!
//! `cargo run --release -p scenes --example self_play`

use std::time::{Duration, Instant};

use lutin::SoftRenderer;
use lutin::backend::{Runner, WindowEvent};
use lutin::input::Event;
use lutin::internal::{Options, explore};
use lutin::prelude::*;
use lutin_testing::Harness;

const SEEDS: std::ops::Range<u64> = 1..11;
/// As many as the explorer's budget.
const RANDOM_TICKS: u64 = 10_000_000;
const TICKS_PER_MINUTE: u64 = 3600;

fn main() -> Result<(), Error> {
    let folder = tempfile::tempdir().map_err(Error::game)?;
    for seed in SEEDS {
        let start = Instant::now();
        let report = explore(&scenes::app().start_in("platformer").seed(seed), folder.path())?;
        let rate = report.ticks as f32 / report.time.as_secs_f32();
        let (first, whole, verdict) = (report.first_success, start.elapsed(), report.verdict());
        println!(
            "seed {seed}: {rate:.0} ticks a second; goal after {first:.1?}; done in {whole:.1?}; {verdict:?}"
        );
    }
    play_at_random()?;
    for minutes in [1, 60] {
        step_back(minutes, &folder.path().join("long.replay"))?;
    }
    Ok(())
}

/// The same buttons, held about as long, with a new game after each game over.
fn play_at_random() -> Result<(), Error> {
    let groups: [&[Key]; 3] = [&[Key::Left, Key::Right], &[Key::Up, Key::Down], &[Key::Space]];
    let mut rng = Rng::new(1);
    let (mut played, mut furthest_level, mut endings) = (0, 0, 0);
    while played < RANDOM_TICKS {
        let mut play = Harness::new(scenes::app().start_in("platformer"));
        let mut held = [None; 3];
        loop {
            let group = rng.range(0..groups.len());
            let choice = groups[group].get(rng.range(0..=groups[group].len())).copied();
            if let Some(old) = std::mem::replace(&mut held[group], choice) {
                play.release(old);
            }
            if let Some(new) = choice {
                play.hold(new);
            }
            let trace: serde_json::Value =
                serde_json::from_str(&play.run(rng.range(1..16)).trace()).map_err(Error::game)?;
            furthest_level = furthest_level.max(trace["progress"]["level"].as_u64().unwrap_or(0) + 1);
            endings += u32::from(trace["screen"] == "ending");
            if trace["screen"] != "playing" || played + play.tick() >= RANDOM_TICKS {
                break;
            }
        }
        played += play.tick();
    }
    println!(
        "random input: in {played} ticks it came as far as level {furthest_level}, and to {endings} endings"
    );
    Ok(())
}

/// Each time includes drawing the frame on the CPU.
fn step_back(minutes: u64, replay: &std::path::Path) -> Result<(), Error> {
    let last = minutes * TICKS_PER_MINUTE;
    std::fs::write(replay, format!("replay 1\nscene balls\nset count 2000\n{last} end\n"))
        .map_err(Error::game)?;
    let mut options = Options::default();
    (options.replay, options.from) = (Some(replay.into()), Some(last));
    let mut runner = Runner::new(scenes::app().dev_tools().options(options))?;
    let mut renderer = SoftRenderer::new();
    let size = runner.window().size;
    runner.frame(Duration::ZERO, size, &mut renderer)?;

    let mut times = Vec::new();
    for _ in 0..TICKS_PER_MINUTE / 6 {
        runner.event(WindowEvent::Input(Event::Press(Key::F6.into())));
        runner.event(WindowEvent::Input(Event::Release(Key::F6.into())));
        let start = Instant::now();
        runner.frame(Duration::ZERO, size, &mut renderer)?;
        times.push(start.elapsed());
    }
    times.sort();
    println!(
        "600 steps back from minute {minutes}: median {:.1?}, worst {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
