//! Compares any renderer with the software renderer's pictures.

mod bench;
mod cases;
mod layers;
mod meshes;
#[cfg(feature = "shaders")]
mod shaders;
mod sheet;

use std::fmt;

use lutin_core::render::{Pixel, RenderError, Renderer};
use lutin_core::{IRect, IVec2, UVec2};
use lutin_soft::SoftRenderer;

use self::bench::Picture;
use self::cases::{CASES, Case, Tolerance};

/// The cases that a renderer failed. It prints a line for each.
#[derive(Clone, PartialEq, Eq)]
pub struct Nonconformance(Vec<Failure>);

#[derive(Clone, PartialEq, Eq)]
struct Failure {
    case: &'static str,
    why: String,
}

impl Nonconformance {
    /// The names of the cases.
    pub fn cases(&self) -> impl Iterator<Item = &str> {
        let Self(failures) = self;
        failures.iter().map(|failure| failure.case)
    }
}

impl fmt::Display for Nonconformance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(failures) = self;
        write!(f, "the renderer failed {} of the cases", failures.len())?;
        for Failure { case, why } in failures {
            write!(f, "\n  {case}: {why}")?;
        }
        Ok(())
    }
}

/// The same as `Display`, so that `unwrap` reads well.
impl fmt::Debug for Nonconformance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Nonconformance {}

/// Puts a renderer through every flip, tint, blend, clip, zoom, rotation, texture update, layer, mask and overflow case, and
/// compares what it reads back with the software renderer's picture. It does not call `present`. Meshes are among the
/// cases if the renderer says that it draws triangles.
///
/// ```
/// lutin_testing::check_renderer(&mut lutin_soft::SoftRenderer::new()).unwrap();
/// ```
pub fn check_renderer(renderer: &mut dyn Renderer) -> Result<(), Nonconformance> {
    let of_meshes = if renderer.capabilities().draws_triangles { meshes::CASES } else { &[] };
    check(CASES.iter().chain(of_meshes), renderer)
}

/// Does the same for a renderer that runs shaders: their inputs, sampling, arithmetic and blends, and each ready-made one.
/// It needs the feature `shaders`.
///
/// ```
/// lutin_testing::check_shaders(&mut lutin_soft::SoftRenderer::new()).unwrap();
/// ```
#[cfg(feature = "shaders")]
pub fn check_shaders(renderer: &mut dyn Renderer) -> Result<(), Nonconformance> {
    check(shaders::CASES.iter(), renderer)
}

fn check(
    cases: impl Iterator<Item = &'static Case>,
    renderer: &mut dyn Renderer,
) -> Result<(), Nonconformance> {
    let mut failures = Vec::new();
    for case in cases {
        match find_fault(case, renderer) {
            Ok(None) => {}
            Ok(Some(why)) => failures.push(Failure { case: case.name, why }),
            Err(error) => failures.push(Failure { case: case.name, why: error.to_string() }),
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(Nonconformance(failures)) }
}

/// What is wrong with a case's picture, if anything.
fn find_fault(case: &Case, renderer: &mut dyn Renderer) -> Result<Option<String>, RenderError> {
    let expected = bench::picture(&mut SoftRenderer::new(), case.draw)?;
    let found = bench::picture(renderer, case.draw)?;
    if found.size != expected.size || found.pixels.len() != expected.pixels.len() {
        let count = found.pixels.len();
        return Ok(Some(format!("read back {count} pixels as {}, not {}", found.size, expected.size)));
    }

    let is_wrong = |&at: &IVec2| !is_tolerated(case.tolerance, found.pixel(at), &expected, at);
    let mut wrong_pixels = expected.bounds().points().filter(is_wrong);
    let Some(first) = wrong_pixels.next() else { return Ok(None) };
    let count = 1 + wrong_pixels.count();
    if matches!(case.tolerance, Tolerance::Boundaries { .. }) && count <= expected.pixels.len() / 200 {
        return Ok(None);
    }
    Ok(Some(format!(
        "{count} pixels differ; the first, at {first}, is {:?} and should be {:?}",
        found.pixel(first),
        expected.pixel(first)
    )))
}

/// Whether a pixel that was found at some position is near enough to the expected picture.
fn is_tolerated(tolerance: Tolerance, found: Pixel, expected: &Picture, at: IVec2) -> bool {
    /// How far a GPU's rounding may take a channel, for each tint or translucent layer.
    const ERROR_PER_LAYER: u8 = 2;

    match tolerance {
        Tolerance::Exact => found == expected.pixel(at),
        Tolerance::Rounding { layers } | Tolerance::Boundaries { layers } => {
            let mut channels = found.into_iter().zip(expected.pixel(at));
            channels.all(|(found, expected)| found.abs_diff(expected) <= ERROR_PER_LAYER * layers)
        }
        Tolerance::Edges => {
            let around = IRect { min: at - 1, size: UVec2::splat(3) }.intersection(expected.bounds());
            around.points().any(|neighbour| found == expected.pixel(neighbour))
        }
    }
}
