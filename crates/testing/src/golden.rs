//! Pictures that are stored beside the tests.

use std::path::Path;

use lutin_core::{Color, IRect, IVec2, Image};
use lutin_formats::{Assets, ErrorKind, encode_png};

use crate::{ACCEPT, accepting, or_fail};

/// Asserts that a picture is, to the pixel, the PNG at `path`.
///
/// On a mismatch it leaves `NAME.actual.png` and `NAME.diff.png` beside `NAME.png`. With `LUTIN_ACCEPT=1` it stores the
/// picture instead.
///
/// # Panics
/// If they differ, or there is no such PNG.
#[track_caller]
pub fn assert_golden(picture: &Image, path: impl AsRef<Path>) {
    or_fail(compare(picture, path.as_ref()));
}

fn compare(actual: &Image, path: &Path) -> Result<(), String> {
    let actual_path = path.with_extension("actual.png");
    let diff_path = path.with_extension("diff.png");
    // Those of an earlier failure would mislead. Usually there are none.
    let _ = std::fs::remove_file(&actual_path);
    let _ = std::fs::remove_file(&diff_path);

    let fault = match Assets::folder("").image(&path.to_string_lossy()) {
        Ok(expected) => {
            let pair = Pair { expected: &expected, actual };
            let Some(fault) = pair.describe_difference() else { return Ok(()) };
            if accepting().is_none() {
                save(&pair.marked(), &diff_path)?;
            }
            format!("{fault}\n  expected:   {}\n  difference: {}", path.display(), diff_path.display())
        }
        Err(error) if error.kind() == ErrorKind::Missing => {
            format!("there is no golden picture at {}", path.display())
        }
        Err(error) => error.to_string(),
    };
    if accepting().is_some() {
        return save(actual, path);
    }
    save(actual, &actual_path)?;
    Err(format!(
        "{fault}\n  actual:     {}\nIf the actual picture is right, run again with {ACCEPT}=1.",
        actual_path.display()
    ))
}

/// Both pictures and their differences, from left to right; `None` if there are none.
pub(crate) fn side_by_side(before: &Image, after: &Image) -> Option<Image> {
    let pair = Pair { expected: before, actual: after };
    pair.describe_difference()?;
    let size = pair.bounds().size;
    let panels = [before, after, &pair.marked()];
    let width = size.x as i32;
    Some(Image::from_fn(u16::try_from(3 * size.x).ok()?, size.y as u16, |at| {
        panels[(at.x / width) as usize].pixel(at.with_x(at.x % width)).unwrap_or_default()
    }))
}

/// Two pictures that should be the same.
struct Pair<'a> {
    expected: &'a Image,
    actual: &'a Image,
}

impl Pair<'_> {
    fn bounds(&self) -> IRect {
        self.expected.bounds().union(self.actual.bounds())
    }

    fn differs_at(&self, at: IVec2) -> bool {
        self.expected.pixel(at).map(Color::premultiplied) != self.actual.pixel(at).map(Color::premultiplied)
    }

    /// How they differ, if they do.
    fn describe_difference(&self) -> Option<String> {
        let mut wrong = self.bounds().points().filter(|&at| self.differs_at(at));
        let first = wrong.next()?;
        let mut count = 1;
        let mut min = first;
        let mut max = first;
        for at in wrong {
            count += 1;
            min = min.min(at);
            max = max.max(at);
        }

        let mut fault = format!("{count} of {} pixels differ, from {min} to {max}", self.bounds().count());
        let actual = describe_pixel(self.actual, first);
        let expected = describe_pixel(self.expected, first);
        fault += &format!("; the first, at {first}, is {actual} and should be {expected}");
        if self.expected.size() != self.actual.size() {
            fault += &format!(
                "; the picture's size is {} and should be {}",
                self.actual.size(),
                self.expected.size()
            );
        }
        Some(fault)
    }

    /// The actual picture in dark grey, with the differences in red.
    fn marked(&self) -> Image {
        let size = self.bounds().size;
        Image::from_fn(size.x as u16, size.y as u16, |at| {
            let grey = self.actual.pixel(at).map_or(0, |color| color.r / 8 + color.g / 4 + color.b / 16);
            if self.differs_at(at) { Color::rgb(255, 0, 0) } else { Color::rgb(grey, grey, grey) }
        })
    }
}

fn describe_pixel(image: &Image, at: IVec2) -> String {
    match image.pixel(at) {
        Some(Color { r, g, b, a }) => format!("#{r:02x}{g:02x}{b:02x}{a:02x}"),
        None => "nothing".into(),
    }
}

pub(crate) fn save(picture: &Image, path: &Path) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| encode_png(picture)).and_then(|png| std::fs::write(path, png));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}
