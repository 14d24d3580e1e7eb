//! Keeps the code in the manual true: its blocks are doctests, or else they quote compiled files.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/text.md")]
struct TextPage;

#[cfg(doctest)]
#[doc = include_str!("../../docs/worlds.md")]
struct WorldsPage;

#[cfg(doctest)]
#[doc = include_str!("../../docs/files.md")]
struct FilesPage;

#[cfg(doctest)]
#[doc = include_str!("../../docs/saving.md")]
struct SavingPage;

#[cfg(test)]
mod tests {
    const TUTORIAL: &str = include_str!("../../docs/tutorial.md");
    const GAME: [&str; 3] = [
        include_str!("../tutorial/src/main.rs"),
        include_str!("../tutorial/src/lib.rs"),
        include_str!("../tutorial/tests/play.rs"),
    ];
    const EXAMPLES: &[&str] = &[
        include_str!("in_macroquad.rs"),
        include_str!("keep.rs"),
        include_str!("tests/keep.rs"),
        include_str!("name_entry.rs"),
        include_str!("options.rs"),
        include_str!("top_down.rs"),
        include_str!("window.rs"),
        include_str!("tests/menus.rs"),
        include_str!("effects/colours.rs"),
        include_str!("effects/lights.rs"),
        include_str!("effects/pan.rs"),
        include_str!("effects/split.rs"),
        include_str!("effects/wipes.rs"),
    ];

    /// The text inside each fence that is marked `rust` and no more.
    fn rust_blocks(page: &str) -> Vec<&str> {
        page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect()
    }

    /// All that are not empty.
    fn lines<'a>(texts: &[&'a str]) -> Vec<&'a str> {
        texts.iter().flat_map(|text| text.lines()).filter(|line| !line.is_empty()).collect()
    }

    /// A page quotes the inside of a function without its indentation.
    fn unindented(texts: &[&str]) -> String {
        lines(texts).into_iter().map(str::trim).collect()
    }

    #[test]
    fn the_tutorial_shows_its_whole_game_in_order() {
        assert_eq!(lines(&rust_blocks(TUTORIAL)), lines(&GAME));
    }

    #[test]
    fn the_other_pages_quote_compiled_code() {
        let programs = [&GAME[..], EXAMPLES].concat();
        let compiled = unindented(&programs);
        for page in [
            include_str!("../../docs/games.md"),
            include_str!("../../docs/effects.md"),
            include_str!("../../docs/menus.md"),
            include_str!("../../docs/testing.md"),
            include_str!("../../docs/exploring.md"),
            include_str!("../../docs/window.md"),
            include_str!("../../docs/shipping.md"),
            include_str!("../../docs/backends.md"),
        ] {
            let blocks = rust_blocks(page);
            assert!(!blocks.is_empty());
            for block in blocks {
                assert!(compiled.contains(&unindented(&[block])), "no program has\n{block}");
            }
        }
    }
}
