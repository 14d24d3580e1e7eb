//! A server of one folder, for trying a game on this machine.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use lutin::Error;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Response, Server};

const NOT_FOUND: u16 = 404;

pub fn run(folder: &Path, port: u16) -> Result<(), Error> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        Error::game(format!("cannot serve on port {port}: {error}; choose another with --port"))
    })?;
    println!("serving http://{}/ until Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that has gone away is no fault of ours.
        let _ = match file_response(folder, request.url()) {
            Some(response) => request.respond(response),
            None => request.respond(Response::empty(NOT_FOUND)),
        };
    }
    Ok(())
}

/// `None` if the address names no file in the folder.
fn file_response(folder: &Path, address: &str) -> Option<Response<File>> {
    let path = folder.join(within(address)?);
    if !path.is_file() {
        return None;
    }
    let mut response = Response::from_file(File::open(&path).ok()?);
    response.add_header(Header::from_bytes("Content-Type", media_type(&path)).ok()?);
    response.add_header(Header::from_bytes("Cache-Control", "no-store").ok()?);
    Some(response)
}

/// The file that an address names, if it is inside the folder.
fn within(address: &str) -> Option<PathBuf> {
    let without_query = address.split('?').next()?;
    let name = percent_decode_str(without_query.strip_prefix('/')?).decode_utf8().ok()?;
    let path = Path::new(if name.is_empty() { "index.html" } else { &name });
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    if stays_inside { Some(path.to_owned()) } else { None }
}

/// The kinds that a browser insists on.
fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_named() {
        for (address, file) in
            [("/", "index.html"), ("/?scene=../x", "index.html"), ("/a/%C3%A9t%C3%A9%201", "a/été 1")]
        {
            assert_eq!(within(address), Some(file.into()), "{address}");
        }
        for address in ["/../x", "/a/../../x", "/%2e%2e/x", "//etc/x", "/%2Fetc/x", "x", "/%ff"] {
            assert_eq!(within(address), None, "{address}");
        }
    }
}
