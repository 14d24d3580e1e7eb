//! What the author does, in order. Each step starts and ends with the game playing, unless it says otherwise.

use std::fs;

use lutin::prelude::*;

use crate::process::eventually;
use crate::rig::{Author, PICTURE};

const LIB: &str = "src/lib.rs";

const FIELDS: &str = "pub struct Adventure {
    lives: u8,
    tick: u64,
    is_left_held: bool,
    prize: Option<[u8; 30]>,
    saves: Saves,";

const SET_UP: &str =
    "Ok(Self { lives: 3, tick: 0, is_left_held: false, prize: None, saves: setup.saves.clone(),";

const UPDATE: &str = r#"self.tick = tick.number();
        self.is_left_held = tick.input.held(Key::Left);
        if tick.input.pressed(Key::B) {
            self.prize = Some([7; 30]);
            self.saves.save("prize", &7);
        }
        if tick.input.pressed(Key::K) { panic!("K is not done yet") }
        if tick.input.pressed(Key::H) { println!("hanging"); loop { std::thread::park() } }
        if tick.input.pressed(Key::M) { tick.play(&self.music); }
        self.ending_delay.advance();"#;

const DRAW: &str = r#"println!(
            "probe tick={} lives={} left={} prize={} {}",
            self.tick, self.lives, u8::from(self.is_left_held), self.prize.map_or(0, |prize| prize[0]), self.level.probe()
        );
        self.level.draw(canvas);"#;

const LEVEL_PROBE: &str = r#"pub fn probe(&self) -> String {
        let (at, speed) = (self.hero.body.bounds().min, self.hero.legs.run_speed);
        let left = self.map.objects().iter().filter(|object| object.class == "gem").count();
        format!("x={} y={} speed={speed} taken={} gems={left}", at.x, at.y, self.collected)
    }

    pub fn status("#;

const SPEAKERS: &str = r#"struct Ear;

impl lutin::backend::Speakers for Ear {
    fn obey(&mut self, command: &lutin::SoundCommand) -> Result<(), String> {
        match command {
            lutin::SoundCommand::Play(_, sound) => println!("heard {} of {} bytes", sound.name(), sound.file().len()),
            lutin::SoundCommand::Reset => println!("heard silence"),
            _ => {}
        }
        Ok(())
    }
}

impl Game for Adventure {"#;

/// The fields are those that the other steps look at.
pub fn add_fields(author: &mut Author) {
    author.keys("key Return keydown Right sleep 1");
    author.reload("src/level.rs", &[("pub fn status(", LEVEL_PROBE)]);
    let changes = [
        ("pub struct Adventure {", FIELDS),
        ("Ok(Self {", SET_UP),
        ("self.ending_delay.advance();", UPDATE),
        ("self.level.draw(canvas);", DRAW),
        ("impl Game for Adventure {", SPEAKERS),
        (".live_editing()", ".live_editing().speakers(Ear)"),
    ];
    let tick = author.reload(LIB, &changes);
    // The hero is past the title, and has run over a gem.
    let state = author.sees(|state| state["tick"] > tick && state["taken"] > 0.0);
    author.keys("keyup Right");
    assert!(tick > 0.0 && state["x"] > 100.0 && state["lives"] == 3.0, "{state:?}");
    assert!(!author.log.iter().any(|line| line.starts_with("note")), "{:?}", author.log);
}

pub fn change_a_constant(author: &mut Author) {
    let before = author.pause();
    // The window shows the paused tick a moment after the game has drawn it.
    author.keys("sleep 1");
    let picture = author.screen(PICTURE);
    assert_eq!(author.reload("src/hero.rs", &[("run_speed = 1.8", "run_speed = 2.5")]), before["tick"]);
    let after = author.sees(|state| state["speed"] == 2.5);
    assert!(
        ["tick", "x", "y", "taken"].iter().all(|name| after[name] == before[name]),
        "{before:?} {after:?}"
    );
    assert!(author.screen(PICTURE) == picture);
    author.keys("key F5");
    author.hears("heard sounds/music.ogg");
}

pub fn hold_a_key_through_a_reload(author: &mut Author) {
    author.keys("keydown Left");
    author.sees(|state| state["left"] == 1.0);
    let lines_before = author.log.len();
    let tick = author.reload("src/hero.rs", &[("run_speed = 2.5", "run_speed = 2.0")]);
    assert_eq!(author.sees(|state| state["tick"] > tick + 10.0)["left"], 1.0);
    author.keys("keyup Left");
    author.sees(|state| state["left"] == 0.0);
    // The music was neither stopped nor started again.
    let heard = &author.log[lines_before..];
    assert!(!heard.iter().any(|line| line.contains("silence") || line.contains("music")), "{heard:?}");
}

pub fn edit_the_map(author: &mut Author) {
    let before = author.sees(|_| true);
    let builds = author.errors().matches("Finished").count();
    let gem = r#"<object id="28" "#;
    let two_gems = format!(r#"<object id="900" gid="33" x="600" y="40" width="16" height="16"/>{gem}"#);
    let tick = author.reload("assets/level.tmx", &[(gem, &two_gems)]);
    let after = author.sees(|state| state["tick"] > tick);
    assert_eq!(after["gems"] + after["taken"], before["gems"] + before["taken"] + 1.0);
    assert!(after["taken"] >= before["taken"]);

    author.edit("assets/level.tmx", &[("<map ", "<mop ")]);
    author.hears("not reloaded");
    assert!(author.errors().contains("level.tmx"));
    author.reload("assets/level.tmx", &[("<mop ", "<map ")]);
    assert_eq!(author.errors().matches("Finished").count(), builds, "a map needs no build");
}

pub fn edit_what_play_has_made(author: &mut Author) {
    author.keys("key b");
    let tick = author.sees(|state| state["prize"] == 7.0)["tick"];
    author.sees(|state| state["tick"] > tick + 60.0);
    author.reload(LIB, &[("Some([7; 30])", "Some([8; 30])")]);
    assert_eq!(author.sees(|_| true)["prize"], 8.0);
}

pub fn break_the_build(author: &mut Author) {
    author.edit(LIB, &[("lives: 3", "lives: three")]);
    author.hears("the build failed");
    assert!(author.errors().contains("cannot find value `three`"));
    eventually("the error is shown", || has_banner(author).then_some(()));
    let tick = author.sees(|_| true)["tick"];
    author.sees(|state| state["tick"] > tick + 30.0);
    author.reload(LIB, &[("lives: three", "lives: 3")]);
    eventually("the error is gone", || (!has_banner(author)).then_some(()));
}

pub fn panic(author: &mut Author) {
    author.keys("key k");
    let message = author.hears("paused at tick ");
    assert!(message.contains("src/lib.rs") && message.contains("K is not done yet"), "{message}");
    let tick: f64 = message.split(':').next().unwrap().parse().unwrap();
    author.sees(|state| state["tick"] == tick);
    eventually("the panic is shown", || has_banner(author).then_some(()));

    author.click(284, 603);
    assert!(author.hears("saved tests/").contains(&format!("fails in tick {}", tick + 1.0)));

    let mended = "self.lives += 1; println!(\"K at {}\", self.tick)";
    assert_eq!(author.reload(LIB, &[(r#"panic!("K is not done yet")"#, mended)]), tick);
    assert_eq!(author.hears_tick("K at "), tick + 1.0);
    author.sees(|state| state["lives"] == 4.0 && state["tick"] > tick + 30.0);
}

pub fn hang(author: &mut Author) {
    author.keys("key h");
    author.hears("hanging");
    eventually("the window says so", || has_banner(author).then_some(()));
    let tick = author.reload(LIB, &[("loop { std::thread::park() }", "self.lives += 1")]);
    author.sees(|state| state["lives"] == 5.0 && state["tick"] > tick + 30.0);
}

pub fn kill_the_game(author: &mut Author) {
    let [_speakers, game] = author.processes()[..] else { panic!("{:?}", author.processes()) };
    author.run(&format!("kill -KILL {game}"));
    let tick = author.hears_tick("paused at tick ");
    assert_eq!(author.sees(|state| state["tick"] == tick)["lives"], 5.0);
    author.keys("key F5");
    author.sees(|state| state["tick"] > tick + 30.0);
}

/// It goes back across several builds, to before the lives were gained.
pub fn scrub_and_take_over(author: &mut Author) {
    let present = author.pause();
    author.click(20, 555);
    let early = author.sees(|state| state["tick"] < present["tick"]);
    assert_eq!((early["lives"], early["speed"]), (3.0, 2.0), "{early:?}");
    author.click(951, 555);
    author.sees(|state| state["lives"] == 5.0 && state["x"] == present["x"]);

    author.keys("key F6");
    let before = author.sees(|state| state["tick"] < present["tick"] && state["lives"] == 5.0)["tick"];
    author.keys("key F6");
    author.sees(|state| state["tick"] == before - 1.0);
    author.keys("key F7");
    author.sees(|state| state["tick"] == before);

    author.click(480, 555);
    let middle = author.sees(|state| state["tick"] < 0.6 * present["tick"]);
    author.keys("key k");
    assert_eq!(author.hears_tick("took over at tick "), middle["tick"]);
    author.sees(|state| state["lives"] == middle["lives"] + 1.0);
}

/// `lives` is the first row of the tree.
pub fn inspect(author: &mut Author) {
    let tick = author.pause()["tick"];
    author.keys("key F7 key F7");
    author.sees(|state| state["tick"] == tick + 2.0);
    author.click(1050, 129);
    author.keys("key 9 Return");
    author.sees(|state| state["lives"] == 9.0 && state["tick"] == tick + 2.0);
    author.keys("key F5");
    author.sees(|state| state["tick"] > tick + 100.0);

    author.click(1003, 129);
    author.click(1005, 129);
    assert_eq!(author.hears_tick("`lives` last changed at tick "), tick + 2.0);
    author.click(1005, 129);
    let earlier = author.hears_tick("`lives` last changed at tick ");
    let pressed = author.log.iter().rev().find_map(|line| line.strip_prefix("K at ")?.parse().ok());
    assert_eq!(Some(earlier), pressed);

    author.click(1075, 129);
    author.click(951, 555);
    author.keys("key F5");
    author.sees(|state| state["lives"] == 9.0 && state["tick"] > tick + 100.0);
}

pub fn loop_a_jump(author: &mut Author) {
    let ground = author.sees(|_| true)["y"];
    author.keys("keydown space");
    let take_off = author.sees(|state| state["y"] < ground)["tick"];
    author.sees(|state| state["tick"] > take_off + 20.0);
    author.keys("keyup space key F9");
    let start = author.hears_tick("looping ticks ");
    assert!(start < take_off);

    let in_the_air = take_off + 15.0;
    pause_at(author, in_the_air);
    let old_y = author.sees(|state| state["tick"] == in_the_air)["y"];
    author.keys("key F5");
    assert_eq!(author.reload("src/hero.rs", &[("jump_speed = 5.0", "jump_speed = 6.5")]), start);
    pause_at(author, in_the_air);
    // The new build is drawn, and then the old one as its ghost.
    author.sees(|state| state["tick"] == in_the_air && state["y"] < old_y - 10.0);
    author.sees(|state| state["tick"] == in_the_air && state["y"] == old_y);

    // A value that is tuned in the loop is still there after it.
    author.click(1050, 129);
    author.keys("key 2 0 Return");
    author.sees(|state| state["lives"] == 20.0);
    author.keys("key F9");
    let end = author.hears_tick("paused at tick ");
    author.sees(|state| state["tick"] == end && state["lives"] == 20.0);

    author.keys("key m");
    author.hears("heard sounds/music.ogg");
    eventually("the ghost has gone", || (author.processes().len() == 2).then_some(()));
}

/// It ends paused.
pub fn save_a_test(author: &mut Author) {
    let tick = author.pause()["tick"];
    author.click(284, 603);
    let saved = author.hears("saved tests/");
    assert!(saved.contains("it ends in another state than you saw"), "{saved}");
    let program = author.folder.with_file_name("target").join("debug/moth");
    let mut play = std::process::Command::new(program);
    play.args(["--headless", "--replay"]).arg(author.folder.join(format!("tests/tick-{tick}.replay")));
    assert!(play.output().unwrap().status.success());
}

/// It starts paused.
pub fn start_from_a_moment(author: &mut Author) {
    author.click(80, 603);
    author.keys("type boss");
    author.click(204, 603);
    author.hears("saved moments/boss.moment");
    author.keys("key F8 key F8");
    let saved = author.sees(|_| true);
    assert!(!author.folder.join("data").exists(), "the real saves were touched");

    author.edit("src/hero.rs", &[("run_speed = 2.0", "run_speed = 1.5")]);
    author.start_again("--moment boss");
    let loaded = author.sees(|_| true);
    assert!(
        ["tick", "x", "y", "lives", "gems"].iter().all(|name| loaded[name] == saved[name]),
        "{saved:?} {loaded:?}"
    );
    assert_eq!(loaded["speed"], 1.5);

    // This one was saved by the first version, of a game that had none of the added fields.
    author
        .start_again(&format!("--moment {}/../live/tests/live/version-1.moment", env!("CARGO_MANIFEST_DIR")));
    let old = author.sees(|_| true);
    assert_eq!((old["taken"], old["speed"], old["lives"]), (2.0, 1.5, 3.0), "{old:?}");
}

/// The number of lives comes from a save, which the run writes only later.
pub fn use_real_saves(author: &mut Author) {
    author.edit(LIB, &[("lives: 3", r#"lives: setup.saves.load("prize").unwrap().unwrap_or(3)"#)]);
    author.start_again("--real-saves");
    author.keys("key b");
    eventually("a real save", || fs::read_dir(author.folder.join("data")).ok()?.next()?.ok());
    let tick = author.reload("src/hero.rs", &[("gravity = 0.25", "gravity = 0.24")]);
    assert_eq!(author.sees(|state| state["tick"] > tick)["lives"], 3.0);

    // A restart that cannot start loses nothing.
    author.edit("assets/level.tmx", &[("<map ", "<mop ")]);
    author.hears("not reloaded");
    author.click(608, 579);
    author.hears("not reloaded");
    assert!(author.reload("assets/level.tmx", &[("<mop ", "<map ")]) > tick);

    author.click(608, 579);
    author.hears("running");
    author.sees(|state| state["lives"] == 7.0 && state["prize"] == 0.0);
}

pub fn opt_out(author: &mut Author) {
    author.edit(LIB, &[(".live_editing()", "")]);
    author.start_again("-- level --seed 1");
    author.keys("keydown Right");
    let start = author.sees(|state| state["x"] > 80.0);
    author.sees(|state| state["x"] > 120.0);
    author.keys("keyup Right");
    let before = author.pause();
    assert_eq!(author.reload("src/hero.rs", &[("run_speed = 1.5", "run_speed = 1.0")]), before["tick"]);
    let parted = author.hears_tick("note: the run was played again, and parted from the old one at tick ");
    assert!(parted > 1.0 && parted <= start["tick"], "{parted} {start:?}");
    assert!(author.sees(|state| state["tick"] == before["tick"])["x"] < before["x"]);
}

pub fn kill_the_command(author: &mut Author) {
    assert_eq!(author.processes().len(), 2);
    author.dev.0.kill().unwrap();
    eventually("no process is left", || author.processes().is_empty().then_some(()));
}

/// Pauses a loop at one of its ticks, and has that drawn once more.
fn pause_at(author: &mut Author, goal: f64) {
    author.sees(|state| state["tick"] < goal - 30.0);
    author.sees(|state| state["tick"] > goal - 30.0);
    let ticks = goal - author.pause()["tick"];
    for _ in 0..ticks.abs() as u32 {
        author.keys(if ticks > 0.0 { "key F7" } else { "key F6" });
    }
    author.sees(|state| state["tick"] == goal);
    author.keys("key F8 key F8");
}

/// A banner is nearly black, and the sky under it is not.
fn has_banner(author: &Author) -> bool {
    author.screen(IRect::new(900, 4, 1, 1)).pixels()[0].b < 60
}
