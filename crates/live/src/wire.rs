//! Messages on a game's standard input and output, which need no socket and close when either end dies.
//!
//! A game may print too. So each message starts with a mark, and whatever lies between messages is passed on as text.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::state;

/// It ends a line, and is no UTF-8, so `println!` cannot print it.
const MARK: &[u8] = b"\xff\xfelutin\n";
/// Text with no line end is passed on in pieces of this many bytes.
const LONGEST_TEXT: u64 = 1 << 20;

/// Writes a message, and some raw bytes that go with it.
pub fn send(to: &mut dyn Write, message: &impl Serialize, attached: &[u8]) -> io::Result<()> {
    send_bytes(to, &state::to_bytes(message).map_err(io::Error::other)?, attached)
}

fn send_bytes(to: &mut dyn Write, message: &[u8], attached: &[u8]) -> io::Result<()> {
    let lengths = [message, attached].map(|part| (part.len() as u64).to_le_bytes());
    to.write_all(&[MARK, lengths.as_flattened(), message].concat())?;
    to.write_all(attached)?;
    to.flush()
}

/// Reads the next message and the bytes that go with it. What comes before it is written to `text`.
pub fn receive<T: DeserializeOwned>(
    from: &mut dyn BufRead,
    text: &mut dyn Write,
) -> io::Result<(T, Vec<u8>)> {
    pass_on_text(from, text)?;
    let mut lengths = [[0; 8]; 2];
    from.read_exact(lengths.as_flattened_mut())?;
    let message = read_part(from, u64::from_le_bytes(lengths[0]))?;
    let attached = read_part(from, u64::from_le_bytes(lengths[1]))?;
    Ok((state::from_bytes(&message).map_err(io::Error::other)?, attached))
}

fn pass_on_text(from: &mut dyn BufRead, text: &mut dyn Write) -> io::Result<()> {
    let mut line = Vec::new();
    loop {
        let length = from.take(LONGEST_TEXT).read_until(b'\n', &mut line)?;
        let has_mark = line.ends_with(MARK);
        // A piece that ends inside a line may end inside a mark.
        let held_back = if has_mark || length as u64 == LONGEST_TEXT { MARK.len() } else { 0 };
        let printed = line.len() - held_back;
        // Whoever reads the text may have gone.
        let _ = text.write_all(&line[..printed]);
        line.drain(..printed);
        match (has_mark, length) {
            (true, _) => return Ok(()),
            (false, 0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            (false, _) => {}
        }
    }
}

fn read_part(from: &mut dyn BufRead, length: u64) -> io::Result<Vec<u8>> {
    let mut part = Vec::new();
    part.try_reserve_exact(length as usize).map_err(io::Error::other)?;
    from.take(length).read_to_end(&mut part)?;
    if part.len() as u64 == length { Ok(part) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
