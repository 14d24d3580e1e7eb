fn main() -> Result<(), lutin::Error> {
    lutin::run(meadow::app())
}
