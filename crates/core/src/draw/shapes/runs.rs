//! From rows of pixels to rectangles. Upright rectangles of whole pixels look the same on every renderer, as slanted
//! edges do not.

use std::ops::Range;

use crate::base::{IRect, ivec2};

/// Takes a shape row by row from the top, and joins each span to an equal one above it.
#[derive(Debug, Default)]
pub(crate) struct Runs {
    /// The rectangles that reach down to the last row, from the left.
    open: Vec<Run>,
    next_open: Vec<Run>,
}

#[derive(Clone, Debug)]
struct Run {
    columns: Range<i32>,
    top: i32,
}

impl Runs {
    /// Takes the next row's spans, which run from the left and do not touch, and emits the rectangles that end above it.
    /// A row with no spans ends the shape.
    #[inline]
    pub fn add_row(&mut self, row: i32, spans: &[Range<i32>], mut emit: impl FnMut(IRect)) {
        let mut close = |run: &Run| {
            emit(IRect::from_edges(ivec2(run.columns.start, run.top), ivec2(run.columns.end, row)))
        };
        let mut above = self.open.iter().peekable();
        self.next_open.clear();
        for span in spans {
            let mut top = row;
            while let Some(run) = above.next_if(|run| run.columns.start <= span.start) {
                if run.columns == *span {
                    top = run.top;
                } else {
                    close(run);
                }
            }
            self.next_open.push(Run { columns: span.clone(), top });
        }
        above.for_each(close);
        std::mem::swap(&mut self.open, &mut self.next_open);
    }
}
