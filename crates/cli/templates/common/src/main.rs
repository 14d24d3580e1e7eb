fn main() -> Result<(), lutin::Error> {
    lutin::run(game::app())
}
