//! lutin's seven scenes on macroquad.

fn main() -> Result<(), lutin::Error> {
    scenes::main(lutin::macroquad::run)
}
