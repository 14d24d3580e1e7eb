//! Measures what it costs to start a sound: `cargo run --release -p lutin-audio --example start_cost -- FILE`.

use std::error::Error;
use std::time::Instant;

use lutin_audio::Audio;
use lutin_core::{Input, Mix, Sound, SoundCommand, Tick};
use lutin_runner::backend::Speakers;

const RUNS: usize = 21;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a WAV or Ogg Vorbis file")?;
    let sound = Sound::new(&path, std::fs::read(&path)?).music().looped();
    let input = Input::default();
    let mut tick = Tick::new(1, 60, &input);
    tick.play(&sound);
    let play = tick.finish().sounds.remove(0);

    let mut times = Vec::new();
    let mut bytes_kept = 0;
    for _ in 0..RUNS {
        let mut audio = Audio::default();
        // Opening the device is no part of the cost, and a missing one changes nothing.
        let _ = audio.obey(&SoundCommand::Stop(Mix::Music, 0));
        let start = Instant::now();
        let mut outcome = Ok(());
        bytes_kept = allocation_counter::measure(|| outcome = audio.obey(&play)).bytes_current;
        times.push(start.elapsed());
        outcome?;
    }
    times.sort();
    println!("file: {} bytes", sound.file().len());
    println!("time to start: median {:.1?}, longest {:.1?}", times[RUNS / 2], times[RUNS - 1]);
    println!("memory kept beside the file: {bytes_kept} bytes");
    Ok(())
}
