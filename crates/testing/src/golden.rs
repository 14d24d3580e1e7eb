//! Pictures that are stored beside the tests.

use std::path::Path;

use lutin_core::{Color, IRect, IVec2, Image, UVec2};
use lutin_formats::{Assets, ErrorKind, encode_png};

use crate::{ACCEPT, is_accepting, or_fail};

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
    let (actual_path, diff_path) = (path.with_extension("actual.png"), path.with_extension("diff.png"));
    // Those of an earlier failure would mislead. Usually there are none.
    let _ = (std::fs::remove_file(&actual_path), std::fs::remove_file(&diff_path));
    let fault = match Assets::folder("").image(&path.to_string_lossy()) {
        Ok(expected) => match difference(&expected, actual) {
            None => return Ok(()),
            Some(_) if is_accepting() => String::new(),
            Some((fault, marked)) => {
                save(&marked, &diff_path)?;
                format!("{fault}\n  expected:   {}\n  difference: {}", path.display(), diff_path.display())
            }
        },
        Err(error) if error.kind() == ErrorKind::Missing => {
            format!("there is no golden picture at {}", path.display())
        }
        Err(error) => error.to_string(),
    };
    if is_accepting() {
        return save(actual, path);
    }
    save(actual, &actual_path)?;
    Err(format!(
        "{fault}\n  actual:     {}\nIf the actual picture is right, run again with {ACCEPT}=1.",
        actual_path.display()
    ))
}

/// How two pictures differ, in words and as the actual one in grey with the differences in red.
fn difference(expected: &Image, actual: &Image) -> Option<(String, Image)> {
    let differs = |at: IVec2| {
        expected.pixel(at).map(Color::premultiplied) != actual.pixel(at).map(Color::premultiplied)
    };
    let all = expected.bounds().union(actual.bounds());
    let mut wrong = all.points().filter(|&at| differs(at));
    let first = wrong.next()?;
    let spot = |min| IRect { min, size: UVec2::ONE };
    let (count, area) = wrong.fold((1, spot(first)), |(count, area), at| (count + 1, area.union(spot(at))));
    let hex = |image: &Image| {
        image
            .pixel(first)
            .map_or("nothing".into(), |Color { r, g, b, a }| format!("#{r:02x}{g:02x}{b:02x}{a:02x}"))
    };
    let mut fault =
        format!("{count} of {} pixels differ, from {} to {}", all.count(), area.min, area.max() - 1);
    fault += &format!("; the first, at {first}, is {} and should be {}", hex(actual), hex(expected));
    if expected.size() != actual.size() {
        fault += &format!("; the picture's size is {} and should be {}", actual.size(), expected.size());
    }
    let marked = Image::from_fn(all.size.x as u16, all.size.y as u16, |at| {
        let grey = actual.pixel(at).map_or(0, |color| color.r / 8 + color.g / 4 + color.b / 16);
        if differs(at) { Color::rgb(255, 0, 0) } else { Color::rgb(grey, grey, grey) }
    });
    Some((fault, marked))
}

pub(crate) fn save(picture: &Image, path: &Path) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| encode_png(picture)).and_then(|png| std::fs::write(path, png));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}
