//! Still images, through the `image` crate. Its decoders take memory for the declared size before they read a pixel,
//! so each format has a module here that looks the file over first.

mod bmp;
pub(crate) mod claims;
pub(crate) mod gif;
mod jpeg;
mod png;

use std::io::{self, Cursor};

use image::codecs::bmp::BmpDecoder;
use image::codecs::gif::GifDecoder;
use image::codecs::png::{PngDecoder, PngEncoder};
use image::error::ImageFormatHint;
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader,
};
use lutin_core::{IRect, Image, UVec2};

use self::claims::Claim;
use crate::LoadError;
use crate::error::Place;
use crate::limits::Budget;

const CUT_SHORT: &str = "the image is cut short";
/// Those of JPEG and WebP. They are 0.35 MB, so `lutin package` leaves them out of a web game that has no such picture.
const HAS_PHOTO_DECODERS: bool = !cfg!(lutin_no_photos);

pub(crate) fn is_image(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok()
}

/// A BMP, a PNG, a JPEG, or the first frame of a GIF.
pub(crate) fn decode(bytes: &[u8], place: Place, budget: &mut Budget) -> Result<Image, LoadError> {
    let Ok(format) = image::guess_format(bytes) else {
        return Err(place.invalid("not a BMP, PNG, GIF, JPEG or WebP image"));
    };
    let decoder = open(bytes, format).map_err(|error| damaged(&place, &error))?;
    let size = UVec2::from(decoder.dimensions());
    claims::reserve(size, &place, budget)?;

    let claim = Claim { size, frames: 1, file_bytes: bytes.len() };
    match format {
        ImageFormat::Bmp => bmp::check(bytes, claim, &place, budget)?,
        ImageFormat::Gif => gif::check_first_frame(bytes, claim, &place, budget)?,
        ImageFormat::Jpeg => jpeg::check(bytes, claim, &place)?,
        ImageFormat::Png => png::check(bytes, claim, &place)?,
        _ => {}
    }

    let pixels = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&place, &error))?;
    Image::from_rgba(size, pixels.into_rgba8().into_raw()).map_err(|error| place.invalid(error))
}

/// How many pixels a file's header declares.
pub(crate) fn declared_pixels(bytes: &[u8]) -> Option<u64> {
    let format = image::guess_format(bytes).ok()?;
    let size = open(bytes, format).ok()?.dimensions();
    Some(pixel_count(size.into()))
}

pub(crate) fn pixel_count(size: UVec2) -> u64 {
    IRect::from_size(size).count()
}

/// A decoder that has read only the headers.
fn open(bytes: &[u8], format: ImageFormat) -> Result<Box<dyn ImageDecoder + '_>, ImageError> {
    let file = Cursor::new(bytes);
    let mut limits = image::Limits::default();
    if format == ImageFormat::Png {
        limits.max_alloc = Some(png::working_memory(bytes) as u64);
    }
    if HAS_PHOTO_DECODERS {
        let mut reader = ImageReader::with_format(file, format);
        reader.limits(limits);
        return Ok(Box::new(reader.into_decoder()?));
    }
    // An `ImageReader` would link every decoder.
    Ok(match format {
        ImageFormat::Png => Box::new(PngDecoder::with_limits(file, limits)?),
        ImageFormat::Bmp => Box::new(BmpDecoder::new(file)?),
        ImageFormat::Gif => Box::new(GifDecoder::new(file)?),
        _ => return Err(ImageError::Unsupported(ImageFormatHint::Exact(format).into())),
    })
}

pub(crate) fn damaged(place: &Place, error: &ImageError) -> LoadError {
    let place = place.clone();
    match error {
        ImageError::IoError(_) => place.invalid(CUT_SHORT),
        ImageError::Limits(_) => place.over_limit(format!("the image is past a limit: {error}")),
        ImageError::Unsupported(_) => place.invalid(format!("{error}; save it as PNG")),
        _ => place.invalid(format!("the image is damaged: {}", error.to_string().trim())),
    }
}

/// The bytes of a PNG file of an image. It fails only for an image with no pixels.
pub fn encode_png(image: &Image) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file)
        .write_image(image.as_rgba(), image.size().x, image.size().y, ExtendedColorType::Rgba8)
        .map_err(io::Error::other)?;
    Ok(file)
}
