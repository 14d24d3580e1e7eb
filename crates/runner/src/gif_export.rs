//! A run as an animated GIF.

use std::fs::File;
use std::io::{BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use lutin_core::{Color, Image, UVec2};
use lutin_formats::internal::GifWriter;

use crate::play::Play;
use crate::screen::to_canvas;
use crate::{Error, Game, Scaling};

/// Pictures a second, unless `--fps` says otherwise.
const USUAL_FPS: u32 = 25;

/// Plays to the end into a GIF of the first canvas's size. A run that fails leaves a whole GIF of what came before.
pub(crate) fn export<G: Game>(play: &mut Play<G>, path: &Path) -> Result<(), Error> {
    let (size, fps, failed) =
        (play.session.stage().size, play.options.fps.unwrap_or(USUAL_FPS).clamp(1, 50), Error::writing(path));
    let mut gif = File::create(path)
        .and_then(|file| GifWriter::new(BufWriter::new(file), size, true))
        .map_err(&failed)?;
    let (mut played, mut shown) = (Ok(()), None);
    while played.is_ok() {
        // A whole number of ticks to each picture, so that motion is even.
        let rate = play.session.stage().tick_rate;
        let ticks = rate.div_ceil(fps);
        gif.push(&fitted(play.session.picture()?, size), Duration::from_secs(ticks.into()) / rate)
            .map_err(&failed)?;
        show_progress(
            path,
            if play.is_over() { 100 } else { play.session.tick() * 100 / play.last_tick().unwrap_or(1) },
            &mut shown,
        );
        if play.is_over() {
            break;
        }
        played = (0..ticks).try_for_each(|_| if play.is_over() { Ok(()) } else { play.step(&[]) });
    }
    gif.finish().and_then(|mut file| file.flush()).map_err(failed).and(played)
}

/// A picture in the middle of a frame of `size`, scaled down if it must be.
fn fitted(picture: Image, size: UVec2) -> Image {
    if picture.size() == size {
        return picture;
    }
    let viewport = Scaling::Whole.viewport(picture.size(), size);
    let color = |at: lutin_core::IVec2| {
        picture.pixel(to_canvas(at.as_vec2(), viewport, picture.size())).unwrap_or(Color::BLACK)
    };
    Image::from_fn(size.x as u16, size.y as u16, color)
}

/// A terminal gets one line that counts up, and a log a line for each tenth.
fn show_progress(path: &Path, percent: u64, shown: &mut Option<u64>) {
    let mut out = std::io::stderr();
    let step = if out.is_terminal() { percent } else { percent / 10 * 10 };
    if shown.replace(step) != Some(step) {
        let _ = write!(
            out,
            "writing {path:?}: {step}%{}",
            if out.is_terminal() && step < 100 { '\r' } else { '\n' }
        );
    }
}
