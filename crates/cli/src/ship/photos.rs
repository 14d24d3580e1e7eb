//! Finding JPEG and WebP pictures among a game's bytes.

use memchr::memmem;

/// The start of an image, and of its first segment.
const JPEG_START: &[u8] = b"\xff\xd8\xff";
/// What a WebP holds, and how a JPEG and a WebP begin in base64, as in a Tiled map.
const OTHER_SIGNS: [&str; 3] = ["WEBPVP8", "/9j/", "UklGR"];

/// Whether there may be one anywhere in a file or a program. A false alarm only makes a download larger.
pub fn may_hold_photo(bytes: &[u8]) -> bool {
    let has_jpeg = memmem::find_iter(bytes, JPEG_START).any(|at| is_segment(&bytes[at + JPEG_START.len()..]));
    has_jpeg || OTHER_SIGNS.iter().any(|sign| memmem::find(bytes, sign.as_bytes()).is_some())
}

/// Whether a marker and a length lead to the next segment. Three bytes alone often come up by chance.
fn is_segment(bytes: &[u8]) -> bool {
    let [0xc0..=0xfe, high, low, ..] = *bytes else { return false };
    bytes.get(1 + usize::from(u16::from_be_bytes([high, low]))) == Some(&0xff)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use base64::prelude::*;
    use image::{ImageFormat, RgbImage};

    use super::*;

    #[test]
    fn only_jpeg_and_webp_are_found_whether_embedded_or_in_base64() {
        for (format, is_photo) in [
            (ImageFormat::Jpeg, true),
            (ImageFormat::WebP, true),
            (ImageFormat::Png, false),
            (ImageFormat::Bmp, false),
        ] {
            let mut file = Vec::new();
            RgbImage::new(8, 8).write_to(&mut Cursor::new(&mut file), format).unwrap();
            assert_eq!(may_hold_photo(&[b"code", &file[..], b"code"].concat()), is_photo, "{format:?}");
            assert_eq!(may_hold_photo(BASE64_STANDARD.encode(&file).as_bytes()), is_photo, "{format:?}");
        }
        assert!(!may_hold_photo(b"\xff\xd8\xff\xe0\x00\x02 a table of numbers \xff\xd8\xff"));
    }
}
