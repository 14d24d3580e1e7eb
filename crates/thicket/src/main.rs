//! Plays thicket: `cargo run -p thicket`.

fn main() -> Result<(), lutin::Error> {
    lutin::run(thicket::app())
}
