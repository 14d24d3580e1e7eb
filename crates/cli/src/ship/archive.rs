//! Files as one archive. No time or owner goes in, so the same files give the same bytes.

use std::io::{self, Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::Files;

pub fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::DEFAULT)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Unlike a zip, it keeps `program` executable whatever unpacks it.
pub fn tar_gz(files: &Files, program: &str) -> io::Result<Vec<u8>> {
    /// Seconds from 1970 to 2000. Some tools warn of a time of 0.
    const TIME: u64 = 946_684_800;
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if path == program { 0o755 } else { 0o644 });
        header.set_mtime(TIME);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    archive.into_inner()?.finish()
}
