//! Bytes to text. `encoding_rs` does this in one call, but its tables of other encodings cannot be left out, and are a
//! tenth of a small game's download.

/// The text of a file.
pub struct Decoded {
    /// Without its byte-order mark.
    pub text: String,
    /// Whether some bytes were not text, and were replaced.
    pub is_lossy: bool,
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Decoded {
    match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Decoded {
            text: String::from_utf8_lossy(rest).into_owned(),
            is_lossy: str::from_utf8(rest).is_err(),
        },
    }
}

fn from_utf16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> Decoded {
    /// Half of a character, which is replaced where it stands alone.
    const TORN: u16 = 0xd800;
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> =
        pairs.iter().map(|&pair| unit_of(pair)).chain(odd_byte.iter().map(|_| TORN)).collect();
    Decoded { text: String::from_utf16_lossy(&units), is_lossy: String::from_utf16(&units).is_err() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_chooses_the_encoding_and_damage_is_noticed() {
        for (bytes, text, is_lossy) in [
            (&b"\xc3\xa9"[..], "é", false),
            (b"\xef\xbb\xbf\xc3\xa9", "é", false),
            (b"\xff\xfe\xe9\x00\x3c\xd8\xae\xdf", "é🎮", false),
            (b"\xfe\xff\x00\xe9", "é", false),
            (b"\xe9a", "\u{fffd}a", true),
            (b"\xff\xfe\xe9\x00a", "é\u{fffd}", true),
        ] {
            let decoded = decode_text(bytes);
            assert_eq!((decoded.text.as_str(), decoded.is_lossy), (text, is_lossy));
        }
    }
}
