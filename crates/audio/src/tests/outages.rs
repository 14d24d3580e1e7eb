//! A device that comes and goes, in an outlet that the test works by hand.

use std::any::Any;
use std::f32::consts::TAU;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lutin_core::{Input, Mix, Sound, Tick};
use lutin_runner::backend::Speakers;

use super::{RATE, Studio, cycles, level, long_level, wav};
use crate::Audio;
use crate::mixer::Mixer;
use crate::output::native::{Line, Outlet};
use crate::strip::MOST_VOICES;

#[derive(Default)]
struct Socket {
    has_device: bool,
    /// While the device is open.
    line: Option<Arc<Line>>,
    /// At opening it, in all.
    tries: u32,
}

#[derive(Clone, Default)]
struct FakeOutlet(Arc<Mutex<Socket>>);

struct OpenDevice(FakeOutlet);

impl Outlet for FakeOutlet {
    fn open(&mut self, line: Arc<Line>) -> Result<Box<dyn Any>, String> {
        let mut socket = self.0.lock().unwrap();
        socket.tries += 1;
        if !socket.has_device {
            return Err("unplugged".into());
        }
        socket.line = Some(line);
        Ok(Box::new(OpenDevice(self.clone())))
    }
}

impl Drop for OpenDevice {
    fn drop(&mut self) {
        let Self(FakeOutlet(socket)) = self;
        socket.lock().unwrap().line = None;
    }
}

impl FakeOutlet {
    #[track_caller]
    fn wait_until(&self, condition: impl Fn(&Socket) -> bool) {
        let start = Instant::now();
        while !condition(&self.0.lock().unwrap()) {
            assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    fn wait_for_tries(&self, more: u32) {
        let tries = self.0.lock().unwrap().tries;
        self.wait_until(|socket| socket.tries >= tries + more);
    }

    fn plug_in(&self) {
        self.0.lock().unwrap().has_device = true;
        self.wait_until(|socket| socket.line.is_some());
    }

    /// Returns when a try at reopening it has failed, and the next has begun.
    fn unplug(&self) {
        self.0.lock().unwrap().has_device = false;
        self.line().cut();
        self.wait_for_tries(2);
    }

    fn line(&self) -> Arc<Line> {
        self.0.lock().unwrap().line.clone().unwrap()
    }

    /// The next second.
    fn listen(&self, rate: u32) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; rate as usize];
        self.line().fill(frames.as_flattened_mut(), 2, rate);
        frames
    }

    #[track_caller]
    fn assert_steady(&self, level: f32) {
        let frames = self.listen(RATE);
        assert_eq!(frames.as_flattened().iter().find(|sample| (*sample - level).abs() > 0.001), None);
    }
}

struct Game {
    audio: Audio,
    outlet: FakeOutlet,
    ticks: u64,
    warnings: Vec<String>,
}

impl Game {
    fn new(has_device: bool) -> Self {
        let outlet = FakeOutlet(Arc::new(Mutex::new(Socket { has_device, ..Socket::default() })));
        let (mixer, feed) = Mixer::new(8).unwrap();
        let mut audio = Audio { mixer: Some(mixer), ..Audio::default() };
        audio.output.start_on(outlet.clone(), feed);
        Self { audio, outlet, ticks: 0, warnings: Vec::new() }
    }

    fn tick<T>(&mut self, game: impl FnOnce(&mut Tick) -> T) {
        self.ticks += 1;
        let input = Input::default();
        let mut tick = Tick::new(self.ticks, 60, &input);
        game(&mut tick);
        self.warnings
            .extend(tick.finish().sounds.iter().filter_map(|command| self.audio.obey(command).err()));
    }

    /// More effects than the mixer has room for, each of which would outlast the test.
    fn make_a_din(&mut self) {
        let effect = level(0.001, 16_000);
        for _ in 0..2 * MOST_VOICES {
            self.tick(|tick| tick.play(&effect));
        }
    }
}

#[test]
fn a_device_that_comes_late_plays_the_music_and_no_stale_effects() {
    let mut game = Game::new(false);
    game.tick(|tick| tick.play(&long_level(0.25).music().looped()));
    game.make_a_din();
    game.outlet.wait_for_tries(2);
    game.outlet.plug_in();
    game.outlet.assert_steady(0.25);
    assert_eq!(game.warnings, ["no sound device, so the game is silent: unplugged"]);
}

#[test]
fn a_device_that_goes_twice_is_one_warning_and_returns_to_the_latest_music() {
    let mut game = Game::new(true);
    game.tick(|tick| tick.play(&long_level(0.5).music().looped()));
    game.outlet.assert_steady(0.5);
    for next in [0.25, 0.125] {
        game.outlet.unplug();
        game.tick(|tick| {
            tick.stop(Mix::Music, 200);
            tick.play(&long_level(next).music().looped().with_fade_in(200));
        });
        game.make_a_din();
        game.outlet.wait_for_tries(2);
        game.outlet.plug_in();
        game.outlet.assert_steady(next);
    }
    assert_eq!(game.warnings, ["no sound device, so the game is silent: unplugged"]);
    game.tick(|tick| tick.play(&level(0.25, 2000)));
    game.outlet.assert_steady(0.375);
}

#[test]
fn a_device_that_is_replaced_at_another_rate_keeps_the_pitch_with_no_warning() {
    let samples = (0..RATE).map(|index| 0.5 * (TAU * 100.0 * index as f32 / RATE as f32 + 1.0).sin());
    let mut game = Game::new(true);
    game.tick(|tick| tick.play(&Sound::new("100 Hz", wav(RATE, samples)).looped()));
    assert_eq!(cycles(&game.outlet.listen(48_000)), 100);
    game.outlet.line().cut();
    game.outlet.wait_until(|socket| socket.tries >= 2);
    assert!(cycles(&game.outlet.listen(22_050)).abs_diff(100) <= 1);
    game.tick(|tick| tick.stop(Mix::Effects, 0));
    assert!(game.warnings.is_empty(), "{:?}", game.warnings);
}

#[test]
fn a_device_that_stops_without_a_word_is_opened_again() {
    let mut game = Game::new(true);
    game.tick(|tick| [tick.play(&level(0.25, 10).music().looped()), tick.play(&level(0.5, 16_000))]);
    game.outlet.wait_until(|socket| socket.tries >= 2);
    game.outlet.assert_steady(0.25);
}

#[test]
fn a_lost_device_is_told_of_with_no_command() {
    let mut game = Game::new(true);
    game.tick(|tick| tick.play(&level(0.25, 10).looped()));
    assert_eq!(game.audio.take_fault(), None);
    game.outlet.unplug();
    assert_eq!(game.audio.take_fault().unwrap(), "no sound device, so the game is silent: unplugged");
    assert_eq!(game.audio.take_fault(), None);
}

#[test]
fn a_bus_keeps_its_settings_and_its_paused_effects_while_the_device_is_gone() {
    let mut game = Game::new(true);
    game.tick(|tick| {
        tick.add_bus("world", Mix::Effects);
        tick.pause("world", 0);
        tick.play(&level(0.5, 1500).on_bus("world"));
    });
    game.outlet.unplug();
    game.tick(|tick| tick.set_volume("world", 0.5, 100));
    game.outlet.wait_for_tries(2);
    game.outlet.plug_in();
    game.outlet.assert_steady(0.0);
    game.tick(|tick| tick.resume("world", 0));
    assert!((game.outlet.listen(RATE).last().unwrap()[0] - 0.25).abs() < 0.001);
}

#[test]
fn the_device_is_closed_when_the_game_is_gone() {
    let Game { audio, outlet, .. } = Game::new(true);
    drop(audio);
    outlet.wait_until(|socket| socket.line.is_none());
    assert_eq!(outlet.0.lock().unwrap().tries, 1);
}

#[test]
fn time_that_passes_unheard_moves_the_music_on() {
    let mut studio = Studio::new();
    studio.tick(|tick| tick.play(&level(0.25, 500).music()));
    studio.feed.skip(Duration::from_millis(400));
    studio.reaches(95, [0.25; 2]);
    studio.reaches(10, [0.0; 2]);
}
