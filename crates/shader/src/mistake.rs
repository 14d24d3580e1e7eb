//! Why a shader was refused.

use std::fmt;

use naga::Span;

use crate::read::PRELUDE;

/// Why a shader was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The byte of the shader's text that is at fault, if any is.
    pub offset: Option<usize>,
    /// What is wrong, in one line.
    pub cause: String,
    /// Whether it is correct, but more than the limits allow.
    pub is_over_limit: bool,
}

impl Mistake {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { offset: None, cause: cause.to_string(), is_over_limit: false }
    }

    pub(crate) fn over_limit(cause: impl ToString) -> Self {
        Self { is_over_limit: true, ..Self::new(cause) }
    }

    pub(crate) fn unsupported(what: impl fmt::Display) -> Self {
        Self::new(format!("lutin's shaders do not support {what}"))
    }

    /// Puts it at a span of the whole module, unless it has a place already or the span is in the prelude.
    pub(crate) fn at(self, span: Span) -> Self {
        let in_own_text = span.to_range().and_then(|range| range.start.checked_sub(PRELUDE.len()));
        Self { offset: self.offset.or(in_own_text), ..self }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Mistake {}
