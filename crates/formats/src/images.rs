//! Still images, through the `image` crate.

use std::io::{self, Cursor};

use image::codecs::png::PngEncoder;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageError, ImageReader};
use lutin_core::{Image, uvec2};

use crate::error::Place;
use crate::limits::{Budget, Cost};
use crate::{ErrorKind, LoadError};

pub(crate) fn decode(bytes: &[u8], place: Place, budget: &mut Budget) -> Result<Image, LoadError> {
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.set_format(
        image::guess_format(bytes).map_err(|_| place.clone().invalid("not a BMP, PNG, GIF or JPEG image"))?,
    );
    let decoder = reader.into_decoder().map_err(|error| damaged(&place, &error))?;
    let (width, height) = decoder.dimensions();
    reserve(width, height, &place, budget)?;
    if is_unfinished_jpeg(bytes) {
        return Err(place.invalid("the image is cut short"));
    }
    let pixels = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&place, &error))?;
    Image::from_rgba(uvec2(width, height), pixels.into_rgba8().into_raw())
        .map_err(|error| place.invalid(error))
}

/// How many pixels a file's header declares.
pub(crate) fn declared_pixels(bytes: &[u8]) -> Option<u64> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    reader.into_dimensions().ok().map(|(width, height)| u64::from(width) * u64::from(height))
}

/// Whether a JPEG lacks its end marker. The decoder would paint the missing part grey, and say nothing.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else { return false };
    // The segments before the first scan may hold a thumbnail, with an end marker of its own.
    while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.array_windows().any(|marker| *marker == [0xff, 0xd9])
}

/// Checks a declared size, and takes it from the budget.
pub(crate) fn reserve(width: u32, height: u32, place: &Place, budget: &mut Budget) -> Result<(), LoadError> {
    let refuse =
        |kind, why| place.clone().error(kind, format!("a picture of {width}×{height} pixels: {why}"));
    match (width.min(height), width.max(height)) {
        (0, _) => Err(refuse(ErrorKind::Invalid, "a side is zero".into())),
        (_, ..=Image::MAX_SIDE) => budget
            .spend(Cost::Pixels, u64::from(width) * u64::from(height))
            .map_err(|why| refuse(ErrorKind::OverLimit, why)),
        _ => Err(refuse(ErrorKind::OverLimit, format!("the limit on a side is {}", Image::MAX_SIDE))),
    }
}

pub(crate) fn damaged(place: &Place, error: &ImageError) -> LoadError {
    let place = place.clone();
    match error {
        ImageError::IoError(_) => place.invalid("the image is cut short"),
        ImageError::Limits(_) => {
            place.error(ErrorKind::OverLimit, format!("the image is past a limit: {error}"))
        }
        ImageError::Unsupported(_) => place.invalid(format!("{error}; save it as PNG")),
        _ => place.invalid(format!("the image is damaged: {}", error.to_string().trim())),
    }
}

/// The names that are `pattern` with a number for its `*`, in order of number.
pub(crate) fn numbered(pattern: &str, names: Vec<String>) -> Result<Vec<String>, (ErrorKind, String)> {
    let pattern = pattern.to_lowercase();
    let (before, after) =
        pattern.split_once('*').ok_or((ErrorKind::Invalid, "put a * where the number goes".into()))?;
    let number = |name: &str| {
        let name = name.to_lowercase();
        let digits = name.strip_prefix(before)?.strip_suffix(after)?;
        digits.parse::<u64>().ok().filter(|_| !digits.starts_with('+'))
    };
    let mut files: Vec<_> = names.into_iter().filter_map(|name| Some((number(&name)?, name))).collect();
    files.sort();
    for [(first, first_name), (second, second_name)] in files.array_windows() {
        match second - first {
            0 => {
                return Err((
                    ErrorKind::Invalid,
                    format!("{first_name} and {second_name} are both number {first}"),
                ));
            }
            1 => {}
            _ => {
                return Err((
                    ErrorKind::Missing,
                    format!("number {} is missing after {first_name}", first + 1),
                ));
            }
        }
    }
    if files.is_empty() {
        return Err((ErrorKind::Missing, "no file has this name with a number for the *".into()));
    }
    Ok(files.into_iter().map(|(_, name)| name).collect())
}

/// The bytes of a PNG file of an image. It fails only for an image with no pixels.
pub fn encode_png(image: &Image) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file)
        .write_image(image.as_rgba(), image.size().x, image.size().y, ExtendedColorType::Rgba8)
        .map_err(io::Error::other)?;
    Ok(file)
}
