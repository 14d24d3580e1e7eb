//! Pieces of a file's text that know where they are, for errors.

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    /// In bytes from the start of the file.
    pub offset: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    /// The parts between separators, empty ones too.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Span<'a>> {
        self.text.split(is_separator).map(move |part| {
            let offset_in_span = part.as_ptr().addr() - self.text.as_ptr().addr();
            Span { offset: self.offset + offset_in_span, text: part }
        })
    }

    /// Other text that is reported at the same place.
    pub fn with_text(self, text: &'a str) -> Self {
        Self { offset: self.offset, text }
    }
}

/// The lines of a whole file that are not blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    let whole = Span { offset: 0, text };
    whole.split(|c| LINE_ENDS.contains(&c)).filter(|line| !line.text.trim().is_empty())
}
