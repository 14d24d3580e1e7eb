//! lutin's seven scenes on SDL2.

fn main() -> Result<(), lutin::Error> {
    scenes::main(lutin::sdl::run)
}
