//! A run with no window.

use lutin_soft::SoftRenderer;

use crate::app::RenderMode;
use crate::error::Error;
use crate::game::Game;
use crate::play::export_gif;
use crate::window::Runner;

pub(super) fn run<G: Game>(mut runner: Runner<G>) -> Result<(), Error> {
    let options = &mut runner.play.options;
    // The software renderer stands in for the backend, so `cpu` mode would only copy its picture.
    options.render = RenderMode::Gpu;
    if options.ticks.is_none() && options.replay.is_none() {
        if options.screenshot.is_none() {
            return Err(Error::Usage(
                "a run with no window needs an end: give --ticks N or --replay FILE".into(),
            ));
        }
        options.ticks = Some(0);
    }

    let mut renderer = SoftRenderer::new();
    let played = play_to_the_end(&mut runner, &renderer);
    let finished = runner.finish(&mut renderer);
    played.and(finished)
}

fn play_to_the_end<G: Game>(runner: &mut Runner<G>, renderer: &SoftRenderer) -> Result<(), Error> {
    runner.begin(renderer)?;
    let play = &mut runner.play;
    if let Some(path) = play.options.gif.take() {
        return export_gif(play, &path);
    }
    while !play.is_over() {
        play.step()?;
    }
    Ok(())
}
