//! A simulation with its picture.

use std::fmt;
use std::ops::Deref;

use lutin_core::input::Event;
use lutin_core::render::{DrawList, Painter, Renderer};
use lutin_core::{Color, Image, UVec2};
use lutin_soft::SoftRenderer;

use super::{Simulation, Sums};
use crate::app::App;
use crate::error::Error;
use crate::game::{Game, Status};

/// A [`Simulation`] with the picture of its present tick, which is drawn when it is first asked for.
pub struct Session<G> {
    simulation: Simulation<G>,
    picture: PictureCache,
}

#[derive(Default)]
struct PictureCache {
    list: DrawList,
    painter: Painter,
    renderer: SoftRenderer,
    /// Whether the renderer holds the simulation as it is now.
    is_current: bool,
}

impl<G: Game> Session<G> {
    /// See [`Simulation::new`].
    pub fn new(app: &App<G>) -> Result<Self, Error> {
        Simulation::new(app).map(Self::from)
    }

    /// Runs the next tick, which sees these events.
    pub fn step(&mut self, events: &[Event]) -> Result<(), Error> {
        self.simulation_mut().step(events)
    }

    /// The game, to change. No replay will know of the change.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.simulation_mut().game
    }

    /// This tick's picture from the software renderer, without the overlay.
    pub fn picture(&mut self) -> Result<Image, Error> {
        let renderer: &mut dyn Renderer = self.painted()?;
        Ok(renderer.read_image()?)
    }

    /// The same at another size, through the game's shader for the display. Without one, it is the picture as it is.
    pub fn display(&mut self, size: UVec2) -> Result<Image, Error> {
        let PictureCache { list, painter, renderer, is_current } = &mut self.picture;
        *is_current = false;
        record(&mut self.simulation, list, 1.0, None);
        list.fit_to_display(size);
        painter.paint(list, renderer)?;
        Ok((renderer as &mut dyn Renderer).read_image()?)
    }

    pub(crate) fn simulation_mut(&mut self) -> &mut Simulation<G> {
        self.picture.is_current = false;
        &mut self.simulation
    }

    /// Records the picture at `progress` (0 to 1) of the way from the last tick but one to the last.
    pub(crate) fn draw(&mut self, list: &mut DrawList, progress: f32, overlay: Option<&Status>) {
        record(&mut self.simulation, list, progress, overlay);
    }

    /// The checksums of the picture, with this one of the state.
    pub(crate) fn sums(&mut self, state: Option<u64>) -> Result<Sums, Error> {
        let (size, pixels) = self.painted()?.pixels();
        Ok(Sums::new(size, pixels, state))
    }

    /// The same without the bands, which take longer and only say where two pictures differ.
    pub(crate) fn picture_sum(&mut self) -> Result<u64, Error> {
        let (size, pixels) = self.painted()?.pixels();
        Ok(Sums::of_picture(size, pixels))
    }

    fn painted(&mut self) -> Result<&mut SoftRenderer, Error> {
        let PictureCache { list, painter, renderer, is_current } = &mut self.picture;
        if !*is_current {
            record(&mut self.simulation, list, 1.0, None);
            painter.paint(list, renderer)?;
            *is_current = true;
        }
        Ok(renderer)
    }
}

/// Drawing changes nothing of a simulation but its warnings.
pub(super) fn record<G: Game>(
    simulation: &mut Simulation<G>,
    list: &mut DrawList,
    progress: f32,
    overlay: Option<&Status>,
) {
    let moment = simulation.moment().between(progress);
    let Simulation { game, warnings, stage, .. } = simulation;
    list.begin(stage.size, Color::BLACK);
    list.set_render_scale(stage.detail);
    list.record(moment, |canvas| game.draw(canvas));
    if let Some(status) = overlay {
        list.record(moment, |canvas| game.overlay(canvas, status));
    }
    while let Some(warning) = list.take_warning() {
        warnings.add(&warning);
    }
}

impl<G> From<Simulation<G>> for Session<G> {
    fn from(simulation: Simulation<G>) -> Self {
        Self { simulation, picture: PictureCache::default() }
    }
}

impl<G> Deref for Session<G> {
    type Target = Simulation<G>;

    fn deref(&self) -> &Simulation<G> {
        &self.simulation
    }
}

impl<G> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.simulation.fmt(f)
    }
}
