//! Items that an addition would break: a game must implement every required method of a trait, may match every variant
//! of an exhaustive enum, and may name every field of a struct that hides none. Each such item gets one line with all
//! of its members, so that one more member changes the line.

use regex_lite::Regex;
use serde_json::{Value, json};

/// A line for each closed item in rustdoc's description of a crate. That describes some hidden items too, so only those
/// among `public_items` count.
pub fn lines(description: &Value, crate_name: &str, public_items: &[String]) -> Vec<String> {
    let index = &description["index"];
    let mut lines = Vec::new();
    for item in index.as_object().unwrap().values().filter(|item| item["crate_id"] == 0) {
        let Some(members) = describe(item, index) else { continue };
        let name = item["name"].as_str().unwrap();
        let declaration = Regex::new(&format!(r"^pub (trait |enum |struct )?[\w:]+::{name}\b")).unwrap();
        if public_items.iter().any(|line| declaration.is_match(line)) {
            lines.push(format!("closed: {crate_name} {name} {members}"));
        }
    }
    lines
}

fn describe(item: &Value, index: &Value) -> Option<String> {
    let inner = &item["inner"];
    if let Some(members) = inner["trait"]["items"].as_array() {
        let required = members.iter().filter(|id| is_required(&index[id.to_string()]));
        return Some(format!("requires {}", names(required, index)));
    }
    if item["attrs"].as_array()?.contains(&json!("non_exhaustive")) {
        return None;
    }
    if let Some(variants) = inner["enum"]["variants"].as_array() {
        return Some(format!("has the variants {}", names(variants.iter(), index)));
    }
    let named_fields = [&inner["struct"]["kind"]["plain"], &inner["variant"]["kind"]["struct"]];
    let fields = named_fields.into_iter().find(|fields| fields["has_stripped_fields"] == false)?;
    Some(format!("has the fields {}", names(fields["fields"].as_array()?.iter(), index)))
}

/// Whether a trait's method, type or constant has no default.
fn is_required(member: &Value) -> bool {
    let inner = &member["inner"];
    let is_bare_type = inner["assoc_type"].is_object() && inner["assoc_type"]["type"].is_null();
    let is_bare_constant = inner["assoc_const"].is_object() && inner["assoc_const"]["value"].is_null();
    inner["function"]["has_body"] == false || is_bare_type || is_bare_constant
}

fn names<'a>(ids: impl Iterator<Item = &'a Value>, index: &Value) -> String {
    let mut names: Vec<_> = ids.map(|id| index[id.to_string()]["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    format!("[{}]", names.join(", "))
}

#[test]
fn a_required_method_changes_its_traits_line_and_a_defaulted_one_does_not() {
    let with_method = |has_body: bool| {
        let index = json!({
            "1": { "crate_id": 0, "name": "Game", "inner": { "trait": { "items": [2, 3] } } },
            "2": { "crate_id": 0, "name": "update", "inner": { "function": { "has_body": false } } },
            "3": { "crate_id": 0, "name": "pause", "inner": { "function": { "has_body": has_body } } },
        });
        lines(&json!({ "index": index }), "lutin", &["pub trait lutin::Game".into()])
    };
    assert_eq!(with_method(true), ["closed: lutin Game requires [update]"]);
    assert_eq!(with_method(false), ["closed: lutin Game requires [pause, update]"]);
}
