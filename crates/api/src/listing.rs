//! One crate's API as text. Each line names its type, so that it can be read alone in a diff.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use regex_lite::{Captures, Regex};

use crate::Result;

/// The compiler implements these by itself, and no game relies on them.
const UNLISTED_TRAITS: [&str; 6] =
    ["Freeze", "RefUnwindSafe", "StructuralPartialEq", "Unpin", "UnsafeUnpin", "UnwindSafe"];
/// The crates whose types need no introduction. Any other keeps its name, so that a leak of its types stands out.
const FAMILIAR_CRATES: [&str; 5] = ["alloc", "core", "glam", "serde_core", "std"];

/// The line that declares a module, a type, a trait, or a function or constant that belongs to no type.
const DECLARATION: &str =
    r"^(#\[.*\] )*(mod|struct|enum|trait|macro|(const )?fn [a-z_0-9:]+[<(]|const [a-z_0-9:]*[A-Z_]+: )";

/// The section of the listing for the crate that a file of rustdoc's JSON describes.
pub fn of_crate(name: &str, description: &Path) -> Result<String> {
    let api = public_api::Builder::from_rustdoc_json(description).omit_blanket_impls(true).build()?;
    let is_trait_impl = |line: &str| line.starts_with("impl") && line.contains(" for ");
    let trait_impls: HashSet<_> =
        api.items().filter(|item| is_trait_impl(&item.to_string())).map(|item| item.id()).collect();

    let paths = Regex::new(r"\b([a-z_0-9]+)::((?:[a-z_0-9]+::)*)")?;
    let declaration = Regex::new(DECLARATION)?;
    let mut lines = Vec::new();
    for item in api.items() {
        let line = item.to_string().replace("pub ", "");
        let keeps_modules = declaration.is_match(&line) || line.starts_with("use ");
        let is_implied_by_its_trait =
            line.contains("fn ") && item.parent_id().is_some_and(|parent| trait_impls.contains(&parent));
        if !is_implied_by_its_trait {
            lines.push(
                paths.replace_all(&line, |path: &Captures| shortened(path, name, keeps_modules)).into_owned(),
            );
        }
    }
    Ok(format!("# {name}\n{}", in_paragraphs(&lines)?))
}

/// What is kept of a crate's name and the modules after it.
fn shortened(path: &Captures, own_crate: &str, keeps_modules: bool) -> String {
    match &path[1] {
        name if name == own_crate && keeps_modules => path[2].to_owned(),
        name if name.starts_with("lutin") || FAMILIAR_CRATES.contains(&name) => String::new(),
        name => format!("{name}::"),
    }
}

/// A paragraph for each declaration. A type that has two paths shows its members only under the first.
fn in_paragraphs(lines: &[String]) -> Result<String> {
    let declaration = Regex::new(DECLARATION)?;
    let plain_impl = Regex::new(r"^(impl(?:<.*?>)?) (!?\w+) for (.*)$")?;
    let mut text = String::new();
    let mut shown = HashSet::new();
    for paragraph in lines.chunk_by(|_, next| !declaration.is_match(next)) {
        text += &format!("\n{}\n", paragraph[0]);
        let members = members(&paragraph[1..], &plain_impl);
        if shown.insert(members.clone()) {
            text += &members;
        }
    }
    Ok(text)
}

/// Fields and variants, then methods, then traits. They are sorted, so that moving code changes nothing here, and the
/// traits that have no bounds of their own share a line.
fn members(lines: &[String], plain_impl: &Regex) -> String {
    let mut members = BTreeSet::new();
    let mut traits_by_type: BTreeMap<_, BTreeSet<&str>> = BTreeMap::new();
    for line in lines {
        let is_bare_impl_block = line.starts_with("impl") && !line.contains(':') && !line.contains(" for ");
        match plain_impl.captures(line).map(|parts| parts.extract().1) {
            Some([_, name, _]) if name.starts_with('!') || UNLISTED_TRAITS.contains(&name) => {}
            Some([start, name, implementor]) => {
                _ = traits_by_type.entry((implementor, start)).or_default().insert(name)
            }
            None if is_bare_impl_block => {}
            None => _ = members.insert(format!("{line}\n")),
        }
    }
    for ((implementor, start), traits) in traits_by_type {
        members.insert(format!("{start} {} for {implementor}\n", Vec::from_iter(traits).join(" + ")));
    }
    members.into_iter().collect()
}

#[test]
fn each_type_has_a_paragraph_with_its_traits_on_one_line() {
    let lines = [
        "struct Body",
        "impl Send for Body",
        "impl Body",
        "fn Body::feet(&self) -> Vec2",
        "impl Clone for Body",
        "impl !Sync for Body",
        "impl Unpin for Body",
        "#[non_exhaustive] enum Ease",
    ];
    assert_eq!(
        in_paragraphs(&lines.map(String::from)).unwrap(),
        "\nstruct Body\nfn Body::feet(&self) -> Vec2\nimpl Clone + Send for Body\n\n#[non_exhaustive] enum Ease\n"
    );
}
