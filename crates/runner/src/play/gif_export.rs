//! A run as an animated GIF.

use std::fs::File;
use std::io::{BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use lutin_core::{Color, IVec2, Image, UVec2};
use lutin_formats::internal::GifWriter;

use super::Play;
use crate::app::{Letterbox, Scaling};
use crate::error::Error;
use crate::game::Game;

/// Pictures a second, unless `--fps` says otherwise.
const USUAL_FPS: u32 = 25;
/// Browsers slow a faster GIF down.
const MOST_FPS: u32 = 50;

/// Plays to the end into a GIF of the first canvas's size. A run that fails leaves a whole GIF of what came before.
pub(crate) fn export_gif<G: Game>(play: &mut Play<G>, path: &Path) -> Result<(), Error> {
    let size = play.session().stage().output_size();
    let fps = play.options.fps.unwrap_or(USUAL_FPS).clamp(1, MOST_FPS);
    let file = File::create(path).map_err(Error::writing(path))?;
    let mut gif = GifWriter::new(BufWriter::new(file), size, true).map_err(Error::writing(path))?;
    let mut progress = Progress { path, shown: None };

    let mut played = Ok(());
    while played.is_ok() {
        // A whole number of ticks to each picture, so that motion is even.
        let rate = play.session().stage().tick_rate;
        let ticks = rate.div_ceil(fps);
        let picture = fitted(play.session_mut().picture()?, size);
        gif.push(&picture, Duration::from_secs(ticks.into()) / rate).map_err(Error::writing(path))?;
        if play.is_over() {
            progress.show(100);
            break;
        }
        progress.show(play.session().tick() * 100 / play.last_tick().unwrap_or(1));
        played = run(play, ticks);
    }
    gif.finish().and_then(|mut file| file.flush()).map_err(Error::writing(path))?;
    played
}

fn run<G: Game>(play: &mut Play<G>, ticks: u32) -> Result<(), Error> {
    for _ in 0..ticks {
        if !play.is_over() {
            play.step()?;
        }
    }
    Ok(())
}

/// A picture in the middle of a frame of `size`, scaled down if it must be.
fn fitted(picture: Image, size: UVec2) -> Image {
    if picture.size() == size {
        return picture;
    }
    let letterbox = Letterbox::new(Scaling::Whole, picture.size(), size);
    let color = |at: IVec2| picture.pixel(letterbox.canvas_pixel(at.as_vec2())).unwrap_or(Color::BLACK);
    Image::from_fn(size.x as u16, size.y as u16, color)
}

struct Progress<'a> {
    path: &'a Path,
    /// The last percentage that was printed.
    shown: Option<u64>,
}

impl Progress<'_> {
    /// A terminal gets one line that counts up, and a log a line for each tenth.
    fn show(&mut self, percent: u64) {
        let mut out = std::io::stderr();
        let percent = if out.is_terminal() { percent } else { percent / 10 * 10 };
        if self.shown != Some(percent) {
            self.shown = Some(percent);
            let line_end = if out.is_terminal() && percent < 100 { '\r' } else { '\n' };
            let _ = write!(out, "writing {:?}: {percent}%{line_end}", self.path);
        }
    }
}
