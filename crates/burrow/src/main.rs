//! Plays burrow: `cargo run -p burrow`.

fn main() -> Result<(), lutin::Error> {
    lutin::run(burrow::app())
}
