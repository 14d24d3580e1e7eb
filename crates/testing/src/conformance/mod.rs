//! Holds any renderer to the software renderer's pictures.

mod cases;

use std::fmt;

use lutin_core::render::{Pixel, RenderError, Renderer};
use lutin_core::{IRect, IVec2, UVec2};
use lutin_soft::SoftRenderer;

use self::cases::{CASES, Case, Tolerance};

/// The cases that a renderer failed. It prints a line for each.
#[derive(Clone, PartialEq, Eq)]
pub struct Nonconformance(Vec<(&'static str, String)>);

impl Nonconformance {
    /// The names of the cases.
    pub fn cases(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| *name)
    }
}

impl fmt::Display for Nonconformance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the renderer failed {} of {} cases", self.0.len(), CASES.len())?;
        self.0.iter().try_for_each(|(name, why)| write!(f, "\n  {name}: {why}"))
    }
}

/// The same as `Display`, so that `unwrap` reads well.
impl fmt::Debug for Nonconformance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Nonconformance {}

/// Puts a renderer through every flip, tint, blend, clip, zoom, rotation, texture update and overflow case, and
/// compares what it reads back with the software renderer's picture. It does not call `present`.
///
/// ```
/// lutin_testing::check_renderer(&mut lutin_soft::SoftRenderer::new()).unwrap();
/// ```
pub fn check_renderer(renderer: &mut dyn Renderer) -> Result<(), Nonconformance> {
    let failure = |case: &Case| {
        Some((case.name, check(case, renderer).unwrap_or_else(|error| Some(error.to_string()))?))
    };
    let failures: Vec<_> = CASES.iter().filter_map(failure).collect();
    if failures.is_empty() { Ok(()) } else { Err(Nonconformance(failures)) }
}

/// What is wrong with a case's picture, if anything.
fn check(case: &Case, renderer: &mut dyn Renderer) -> Result<Option<String>, RenderError> {
    let (size, expected) = case.picture(&mut SoftRenderer::new())?;
    let (found_size, found) = case.picture(renderer)?;
    if (found_size, found.len()) != (size, expected.len()) {
        return Ok(Some(format!("read back {} pixels as {found_size}, not {size}", found.len())));
    }
    let (slack, reach) = match case.tolerance {
        Tolerance::Exact => (0, 0),
        Tolerance::Rounding(steps) => (2 * steps, 0),
        Tolerance::Edges => (0, 1),
    };
    let all = IRect::from_size(size);
    let index = |at: IVec2| at.y as usize * size.x as usize + at.x as usize;
    let is_near = |a: Pixel, b: Pixel| (0..4).all(|channel| a[channel].abs_diff(b[channel]) <= slack);
    let mut wrong = all.points().filter(|&at| {
        let around = IRect { min: at - reach, size: UVec2::splat(2 * reach as u32 + 1) }.intersection(all);
        !around.points().any(|near| is_near(expected[index(near)], found[index(at)]))
    });
    Ok(wrong.next().map(|first| {
        let (count, found, expected) = (wrong.count() + 1, found[index(first)], expected[index(first)]);
        format!("{count} pixels differ; the first, at {first}, is {found:?} and should be {expected:?}")
    }))
}
