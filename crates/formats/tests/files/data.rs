//! A game's own JSON.

use std::collections::BTreeMap;

use crate::{one, refused};

type Prices = BTreeMap<String, u32>;

#[test]
fn it_reads_the_same_however_an_editor_saved_it() {
    let text = "{\r\n  \"épée\": 12\r\n}\r\n";
    let marked = format!("\u{feff}{text}");
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &utf_16] {
        let prices: Prices = one("prices.json", bytes).json("prices.json").unwrap();
        assert_eq!(prices, Prices::from([("épée".into(), 12)]));
    }
}

#[test]
fn a_fault_names_its_place() {
    let read = |bytes: &[u8]| one("prices.json", bytes).json::<Prices>("prices.json");
    let error = refused(read(b"{\n  \"sword\": -1\n}"), "expected u32");
    assert!(error.to_string().starts_with("prices.json:2:"), "{error}");
    refused(read(b"{\"\xe9p\xe9e\": 1}"), "save the file as UTF-8");
    refused(read(b"{\"sword\":"), "cut short");
}

#[test]
fn a_step_of_a_script_with_two_keys_or_none_is_explained() {
    let read = |steps: &str| {
        let file = format!(r#"{{"steps": [{steps}]}}"#);
        one("boss.json", file.as_bytes()).json::<lutin_core::script::Script<u8>>("boss.json")
    };
    for steps in [r#"{"do": 1, "wait": 4}"#, "{}", "4"] {
        refused(read(steps), "an object with exactly one key");
    }
    refused(read(r#"{"wait": ?}"#), "expected value");
}
