//! Timing an edit under `lutin dev`, beside a bare `cargo build` of the same edit.

use std::io::{self, BufRead, BufReader, Lines, PipeReader};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::builds::game_profiles;
use crate::outside::Outside;
use crate::shell::{self, Result};

/// The build folder is kept, as the first build of each game takes minutes.
const TARGET: &str = "target/bench-reloads";
const TURNS: usize = 5;
/// An author does not save again at once.
const REST: Duration = Duration::from_millis(500);

/// A digit in a game's file, by the text before it.
type Edit = (&'static str, &'static str);

const RUN_SPEED: Edit = ("src/hero.rs", "run_speed = 1.");

/// The length of a field that is added for this, so that the edit changes a struct's layout.
const FIELD: &str = "padding: [u8; ";

struct Case {
    name: &'static str,
    game: &'static str,
    edit: Edit,
    /// A replay, from whose last tick the game is played on.
    replay: String,
    last_tick: u64,
}

/// With `words`, only the cases that have one of them in their names are run.
pub fn compare(words: &[&str]) -> Result {
    shell::cargo("build --locked --package lutin-cli")?;
    let lutin = std::env::current_exe().map_err(|error| error.to_string())?.with_file_name("lutin");
    let outside = Outside::new("reloads")?;
    make_games(&outside, &lutin)?;
    let mut rows = Vec::new();
    let is_wanted = |case: &Case| words.is_empty() || words.iter().any(|word| case.name.contains(word));
    for case in cases()?.into_iter().filter(is_wanted) {
        let built =
            case.edit.0.ends_with(".rs").then(|| time_builds(&outside, case.game, case.edit)).transpose()?;
        let [whole, rest] = time_reloads(&outside, &lutin, &case)?;
        let built = built.map_or("none".into(), |seconds| format!("{seconds:.2}"));
        rows.push(format!("| {} | {built} | {whole:.2} | {rest:.2} |", case.name));
    }
    println!("\nSeconds from saving a file, as the median of {TURNS} edits.\n");
    println!(
        "| edit | bare `cargo build` | `lutin dev` | of which not cargo |\n|---|---|---|---|\n{}",
        rows.join("\n")
    );
    Ok(())
}

fn cases() -> Result<Vec<Case>> {
    let case = |name, game, edit, replay: &str, last_tick| Case {
        name,
        game,
        edit,
        replay: replay.into(),
        last_tick,
    };
    let (minute, hour) = (60 * 60, 60 * 60 * 60);
    let burrow = std::fs::read_to_string(shell::root().join("crates/burrow/tests/whole-game.replay"));
    let burrow = burrow.map_err(|error| error.to_string())?;
    let is_early_input = |line: &&str| {
        let mut words = line.split(' ');
        words.next().and_then(|tick| tick.parse().ok()).is_some_and(|tick: u64| tick < minute)
            && words.next().is_some_and(|word| word.starts_with(['+', '-']) || word == "text")
    };
    let burrow: String = burrow.lines().filter(is_early_input).flat_map(|line| [line, "\n"]).collect();
    let swarm = "scene swarm\n";
    Ok(vec![
        case("the platformer, a minute in", "moth", RUN_SPEED, &pacing(minute), minute),
        case("the platformer, an hour in", "moth", RUN_SPEED, &pacing(hour), hour),
        case(
            "the platformer's map, an hour in",
            "moth",
            ("assets/level.tmx", r#"gid="102" x="27"#),
            &pacing(hour),
            hour,
        ),
        case(
            "Burrow, a minute in",
            "burrow",
            ("src/cave/hero.rs", "WALKING_SPEED: f32 = 1.3"),
            &burrow,
            minute,
        ),
        case(
            "Thicket, with 5,000 enemies",
            "thicket",
            ("src/run/hero.rs", "SOFT_RADIUS: f32 = 4."),
            swarm,
            240,
        ),
        case("a field of the platformer's hero", "moth", ("src/hero.rs", FIELD), &pacing(minute), minute),
        case("a field of Thicket's enemies", "thicket", ("src/run/foe.rs", FIELD), swarm, 240),
        case(
            "a field of the hero, with no derives",
            "plain",
            ("src/hero.rs", FIELD),
            &pacing(minute),
            minute,
        ),
        case("the platformer with no derives, a minute in", "plain", RUN_SPEED, &pacing(minute), minute),
        case("the platformer with no derives, an hour in", "plain", RUN_SPEED, &pacing(hour), hour),
    ])
}

/// Runs to and fro, and jumps.
fn pacing(ticks: u64) -> String {
    let turn = |tick| {
        format!("{} +right +space\n{} -right -space +left\n{} -left\n", tick + 1, tick + 40, tick + 80)
    };
    "scene level\n".to_owned() + &(0..ticks - 80).step_by(90).map(turn).collect::<String>()
}

fn make_games(outside: &Outside, lutin: &Path) -> Result {
    for game in ["moth", "plain"] {
        shell::run(&mut outside.program(lutin, &format!("new {game}")))?;
    }
    for file in ["lib", "level", "hero", "controls"] {
        for serde in [
            ", Serialize, Deserialize",
            "#[derive(Serialize, Deserialize)]",
            "use serde::{Deserialize, Serialize};",
            ".live_editing()",
        ] {
            let path = format!("elsewhere/plain/src/{file}.rs");
            outside.write(&path, &outside.read(&path)?.replace(serde, ""))?;
        }
    }
    for game in ["burrow", "thicket"] {
        shell::run(
            outside.command("elsewhere", "cp -R").arg(shell::root().join("crates").join(game)).arg("."),
        )?;
        let lutin = shell::root().join("crates/lutin");
        let manifest = format!(
            "[package]\nname = {game:?}\nedition = \"2024\"\n[workspace]\n[dependencies]\n\
             lutin = {{ path = {lutin:?}, features = [\"macroquad\", \"shaders\"] }}\n\
             serde = {{ version = \"1\", features = [\"derive\", \"rc\"] }}\n{}",
            game_profiles(game)?
        );
        outside.write(&format!("elsewhere/{game}/Cargo.toml"), &manifest)?;
    }
    // All 5,000 come at once, and neither they nor the hero die.
    for (old, new) in [
        (r#""most_foes": 3000"#, r#""most_foes": 5000"#),
        (
            r#""second": 510, "kind": "mite", "count": 2000"#,
            r#""second": 510, "kind": "mite", "count": 5000"#,
        ),
        (r#""mite": {"health": 6,"#, r#""mite": {"health": 600000,"#),
        (r#""health": 100, "speed""#, r#""health": 1000000, "speed""#),
    ] {
        replace(outside, "thicket", "assets/balance.json", old, new)?;
    }
    for (game, file, name) in
        [("moth", "hero", "Hero"), ("plain", "hero", "Hero"), ("thicket", "run/foe", "Foe")]
    {
        let (file, declaration) = (format!("src/{file}.rs"), format!("pub struct {name} {{"));
        replace(
            outside,
            game,
            &file,
            &declaration,
            &format!("{declaration} #[allow(dead_code)] {FIELD}1],"),
        )?;
        let start = if game == "thicket" { "\n        Self {" } else { "Ok(Self {" };
        replace(outside, game, &file, start, &format!("{start} padding: Default::default(),"))?;
    }
    for game in ["moth", "plain", "burrow", "thicket"] {
        shell::run(outside.command("elsewhere", "cp").arg(shell::root().join("Cargo.lock")).arg(game))?;
    }
    Ok(())
}

fn time_builds(outside: &Outside, game: &str, edit: Edit) -> Result<f64> {
    let build = || shell::run(&mut in_game(outside, game, shell::command("cargo build --quiet")));
    build()?;
    let [whole, _] = medians(|| {
        make(outside, game, edit)?;
        build().map(|()| 0.0)
    })?;
    Ok(whole)
}

fn time_reloads(outside: &Outside, lutin: &Path, case: &Case) -> Result<[f64; 2]> {
    let Case { game, replay, last_tick, .. } = case;
    outside
        .write(&format!("elsewhere/{game}/run.replay"), &format!("replay 3\n{replay}{last_tick} -up\n"))?;
    let mut dev = in_game(outside, game, shell::program(lutin));
    dev.args(["dev", "--", "--replay", "run.replay", "--from", &last_tick.to_string()]);
    let (mut dev, output) = spawn_with_one_output(dev).map_err(|error| error.to_string())?;
    let mut lines = BufReader::new(output).lines();
    let mut measure =
        || {
            wait_for(&mut lines, "running")?;
            // A reload waits until the game has got to its tick, so one comes first.
            make(outside, game, case.edit)?;
            wait_for(&mut lines, "reloaded")?;
            shell::run(&mut outside.on_display(shell::command(
                "xdotool search --sync --name lutin.dev windowfocus --sync key F5",
            )))?;
            medians(|| {
                make(outside, game, case.edit)?;
                wait_for(&mut lines, "reloaded")
            })
        };
    let seconds = measure();
    let _ = shell::command(&format!("kill {}", dev.id())).status();
    let _ = dev.wait();
    seconds
}

fn spawn_with_one_output(mut command: Command) -> io::Result<(Child, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    Ok((command.stdout(writer.try_clone()?).stderr(writer).spawn()?, reader))
}

/// Returns the seconds that cargo says that it took meanwhile.
fn wait_for(lines: &mut Lines<BufReader<PipeReader>>, start: &str) -> Result<f64> {
    let mut of_cargo = 0.0;
    for line in lines.map_while(io::Result::ok) {
        println!("{line}");
        if let Some((_, time)) = line.split_once("target(s) in ") {
            of_cargo = time.trim_end_matches('s').parse().unwrap_or(0.0);
        }
        if line.starts_with(start) {
            return Ok(of_cargo);
        }
        if ["not r", "the build failed", "paused"].iter().any(|fault| line.starts_with(fault)) {
            break;
        }
    }
    Err(format!("`lutin dev` did not say {start:?}"))
}

/// The seconds of the work, and those without the part that it returns.
fn medians(mut work: impl FnMut() -> Result<f64>) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..TURNS {
        std::thread::sleep(REST);
        let start = Instant::now();
        let part = work()?;
        times[0].push(start.elapsed().as_secs_f64());
        times[1].push(start.elapsed().as_secs_f64() - part);
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[TURNS / 2]
    }))
}

/// Gives the digit after the edit's text its next value.
fn make(outside: &Outside, game: &str, (file, before): Edit) -> Result {
    let text = outside.read(&format!("elsewhere/{game}/{file}"))?;
    let digit = text.split_once(before).and_then(|(_, after)| after.chars().next()?.to_digit(10));
    let digit = digit.ok_or(format!("{file} has no digit after {before:?}"))?;
    replace(outside, game, file, &format!("{before}{digit}"), &format!("{before}{}", (digit + 1) % 10))
}

fn replace(outside: &Outside, game: &str, file: &str, old: &str, new: &str) -> Result {
    let path = format!("elsewhere/{game}/{file}");
    let text = outside.read(&path)?;
    if text.contains(old) {
        outside.write(&path, &text.replacen(old, new, 1))
    } else {
        Err(format!("{file} lacks {old:?}"))
    }
}

fn in_game(outside: &Outside, game: &str, command: Command) -> Command {
    let target = shell::root().join(TARGET);
    let mut command = outside.on_display(command);
    command.current_dir(outside.path("elsewhere").join(game)).env("CARGO_TARGET_DIR", target);
    command
}
