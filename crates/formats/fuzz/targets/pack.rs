#![no_main]

//! What a package is chosen by: the paths that a file mentions, and the index of what a program embeds.

use lutin_pack::{Index, visit_mentions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert_eq!(visit_mentions(text, &mut |_| None), text, "a file with nothing to replace ships as it is");
    visit_mentions(text, &mut |_| Some("a.png".into()));

    if let Some(index) = Index::parse(format!("{}{text}", Index::MARK).as_bytes()) {
        assert_eq!(Index::parse(index.to_string().as_bytes()), Some(index));
    }
});
