//! Drawing into an image.

use std::cell::RefCell;
use std::io::Write;

use lutin_core::internal::Warnings;
use lutin_core::render::{DrawList, Moment, Painter, RenderError};
use lutin_core::{Canvas, Color, Image, UVec2};

use crate::SoftRenderer;

thread_local! {
    // `bake` is given no tick to warn through, so its warnings reach the game's loop by way of the thread.
    /// The warnings for the innermost `catch_bake_warnings`, while one is running.
    static CAUGHT: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
    /// The warnings that were printed because nothing caught them.
    static PRINTED: RefCell<Warnings> = const { RefCell::new(Warnings::new()) };
}

/// Draws anything, a whole map included, into a new image with true alpha. It fails only if the size is too large.
///
/// A mistake in drawing, such as a misspelt layer, is one of the game's warnings. Outside a game it is printed once.
///
/// ```
/// # use lutin_core::*;
/// let sign = lutin_soft::bake(uvec2(40, 13), |canvas| canvas.text("Exit", Vec2::ZERO, &TextStyle::new()))?;
/// assert!(sign.pixels().contains(&Color::WHITE) && sign.pixels().contains(&Color::TRANSPARENT));
/// # Ok::<(), render::RenderError>(())
/// ```
pub fn bake(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Result<Image, RenderError> {
    let mut list = DrawList::new();
    list.begin(size, Color::TRANSPARENT);
    list.record(Moment::STILL, draw);
    while let Some(warning) = list.take_warning() {
        report(warning);
    }

    let mut renderer = SoftRenderer::new();
    Painter::new().paint(&list, &mut renderer)?;
    renderer.target.into_image()
}

/// Runs `work`, and adds to `warnings` those of each `bake` that it calls. For lutin's own crates.
pub fn catch_bake_warnings<T>(warnings: &mut Warnings, work: impl FnOnce() -> T) -> T {
    let _catching = Catching { warnings, outer: CAUGHT.replace(Some(Vec::new())) };
    work()
}

/// Stops the catching when it is dropped, which a panic does too.
struct Catching<'a> {
    warnings: &'a mut Warnings,
    /// What was being caught before this began.
    outer: Option<Vec<String>>,
}

impl Drop for Catching<'_> {
    fn drop(&mut self) {
        for warning in CAUGHT.replace(self.outer.take()).unwrap_or_default() {
            self.warnings.add(&warning);
        }
    }
}

fn report(warning: String) {
    CAUGHT.with_borrow_mut(|caught| match caught {
        Some(caught) => caught.push(warning),
        None => print_once(&warning),
    });
}

fn print_once(warning: &str) {
    if PRINTED.with_borrow_mut(|printed| printed.add(warning)) {
        // There may be no terminal to print to.
        let _ = writeln!(std::io::stderr(), "warning: {warning}");
    }
}
