//! A server of one folder, for trying a game on this machine.
//!
//! Each connection has a thread. `tiny_http` shares a few among them, and leaves a page loading for ever when a browser
//! opens several at once.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};

use lutin::Error;
use percent_encoding::percent_decode_str;

/// In bytes. Cookies that other programs have set for `localhost` come too.
const LONGEST_REQUEST: u64 = 1 << 20;
const MOST_HEADERS: usize = 100;

pub fn run(folder: &Path, port: u16) -> Result<(), Error> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        Error::game(format!("cannot serve on port {port}: {error}; choose another with --port"))
    })?;
    println!("serving http://{}/ until Ctrl+C", listener.local_addr().map_err(Error::game)?);
    serve(&listener, folder);
    Ok(())
}

fn serve(listener: &TcpListener, folder: &Path) {
    for connection in listener.incoming().flatten() {
        let folder = folder.to_owned();
        // A browser that has gone away is no fault of ours.
        std::thread::spawn(move || answer(&connection, &folder).ok());
    }
}

/// Answers one request, after which the connection closes.
fn answer(mut connection: &TcpStream, folder: &Path) -> io::Result<()> {
    let mut reader = BufReader::new(connection.take(LONGEST_REQUEST));
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") && reader.read_until(b'\n', &mut head)? > 0 {}
    let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).map_err(io::Error::other)?;

    let path = request.path.and_then(within).map(|name| folder.join(name));
    let file = path.and_then(|path| Some((media_type(&path), fs::read(&path).ok()?)));
    let status = if file.is_some() { "200 OK" } else { "404 Not Found" };
    let (kind, body) = file.unwrap_or(("text/plain", Vec::new()));
    let length = body.len();
    let reply = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n"
    );
    connection.write_all(reply.as_bytes())?;
    if request.method == Some("HEAD") { Ok(()) } else { connection.write_all(&body) }
}

/// The file that an address names, if it is inside the folder.
fn within(address: &str) -> Option<PathBuf> {
    let without_query = address.split('?').next()?;
    let name = percent_decode_str(without_query.strip_prefix('/')?).decode_utf8().ok()?;
    let is_folder = name.is_empty() || name.ends_with('/');
    let path = if is_folder { Path::new(&*name).join("index.html") } else { PathBuf::from(&*name) };
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    if stays_inside { Some(path) } else { None }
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
    fn connections_that_ask_nothing_hold_up_no_other() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        let mut connections: Vec<_> = (0..12).map(|_| TcpStream::connect(address).unwrap()).collect();
        std::thread::spawn(move || serve(&listener, Path::new(env!("CARGO_MANIFEST_DIR"))));
        for (file, start) in [("Cargo.toml", "HTTP/1.1 200 OK"), ("src", "HTTP/1.1 404")] {
            let mut last = connections.pop().unwrap();
            write!(last, "GET /{file} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            let reply = io::read_to_string(last).unwrap();
            assert!(reply.starts_with(start) && reply.contains("lutin-cli") == (file != "src"), "{reply}");
        }
    }

    #[test]
    fn only_files_inside_the_folder_are_named() {
        for (address, file) in [
            ("/", "index.html"),
            ("/?scene=../x", "index.html"),
            ("/a/", "a/index.html"),
            ("/a/%C3%A9t%C3%A9%201", "a/été 1"),
        ] {
            assert_eq!(within(address), Some(file.into()), "{address}");
        }
        for address in ["/../x", "/a/../../x", "/%2e%2e/x", "//etc/x", "/%2Fetc/x", "x", "/%ff"] {
            assert_eq!(within(address), None, "{address}");
        }
    }
}
