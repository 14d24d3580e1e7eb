//! Measures what the mixer and its commands cost: `cargo run --release -p lutin-audio --example mixing_cost -- FILE`.

use std::error::Error;
use std::time::{Duration, Instant};

use lutin_audio::Audio;
use lutin_core::sound::{Duck, Reverb};
use lutin_core::{Input, Mix, Rect, Sound, Tick, Vec2, vec2};
use lutin_runner::backend::Speakers;

const RATE: u32 = 48_000;
const TICK_RATE: u32 = 60;
const TICKS: u64 = 600;
const BUSES: [&str; 4] = ["world", "enemies", "weapons", "speech"];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a short WAV or Ogg Vorbis file")?;
    let sound = Sound::new(&path, std::fs::read(&path)?);
    println!("{:32}{:>12}{:>12}", "median for each tick", "commands", "mixing");
    for voices in [0, 32, 320] {
        let hum = sound.looped().with_volume(0.002);
        measure(&format!("{voices} loops"), |tick| start_loops(tick, &hum, voices))?;
        measure(&format!("{voices} loops, all effects"), |tick| {
            start_loops(tick, &hum, voices);
            set_effects(tick);
        })?;
    }
    let death = sound.at_most(4).with_varied_pitch(0.1);
    measure("300 deaths on every tick", |tick| {
        listen(tick);
        for number in 0..300 {
            tick.play_at(&death, vec2(number as f32, 0.0));
        }
    })?;
    Ok(())
}

/// The listener moves on every tick.
fn listen(tick: &mut Tick) {
    tick.listen_from(Rect::centered(vec2(tick.number() as f32 / 10.0, 0.0), Vec2::splat(640.0)));
}

fn start_loops(tick: &mut Tick, hum: &Sound, count: usize) {
    listen(tick);
    if tick.number() == 1 {
        for bus in BUSES {
            tick.add_bus(bus, Mix::Effects);
        }
        for (number, bus) in BUSES.into_iter().cycle().take(count).enumerate() {
            tick.play_at(&hum.on_bus(bus), vec2(number as f32, 0.0));
        }
    }
}

fn set_effects(tick: &mut Tick) {
    for bus in BUSES {
        tick.set_volume(bus, 0.8, 100);
        tick.fade_pitch(bus, 0.9, 100);
        tick.set_low_pass(bus, 2000.0, 100);
        tick.set_reverb(bus, Reverb::CAVE, 100);
    }
    tick.duck(Mix::Effects, Duck::under("speech", 0.5));
}

fn measure(name: &str, mut update: impl FnMut(&mut Tick)) -> Result<(), String> {
    let (mut audio, mut mix) = Audio::without_device(RATE)?;
    let mut samples = vec![0.0; 2 * (RATE / TICK_RATE) as usize];
    let input = Input::default();
    let (mut commanding, mut mixing) = (Vec::new(), Vec::new());
    for number in 1..=TICKS {
        let start = Instant::now();
        let mut tick = Tick::new(number, TICK_RATE, &input);
        update(&mut tick);
        tick.finish().sounds.iter().try_for_each(|command| audio.obey(command))?;
        commanding.push(start.elapsed());

        let start = Instant::now();
        mix(&mut samples);
        mixing.push(start.elapsed());
    }
    println!("{name:32}{:>12.1?}{:>12.1?}", median(commanding), median(mixing));
    Ok(())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
