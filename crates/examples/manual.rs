//! Keeps the manual true: its blocks are doctests or quote compiled files, its links resolve, and its pages have their own
//! names.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/reference/fonts-and-markup.md")]
struct TextPage;

#[cfg(doctest)]
#[doc = include_str!("../../docs/reference/worlds.md")]
struct WorldsPage;

#[cfg(doctest)]
#[doc = include_str!("../../docs/reference/file-formats.md")]
struct FilesPage;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::{Path, PathBuf};

    /// These pages' blocks are doctests, above.
    const DOCTESTED: [&str; 4] = [
        "README.md",
        "docs/reference/fonts-and-markup.md",
        "docs/reference/worlds.md",
        "docs/reference/file-formats.md",
    ];

    fn root() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
    }

    fn read(path: impl AsRef<Path>) -> String {
        fs::read_to_string(root().join(path)).unwrap()
    }

    /// The files in a folder and all below it that have this extension.
    fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
        let mut found = Vec::new();
        for entry in fs::read_dir(root().join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                found.extend(files(&path, extension));
            } else if path.extension().is_some_and(|ending| ending == extension) {
                found.push(path);
            }
        }
        found
    }

    fn pages() -> Vec<PathBuf> {
        let readmes =
            ["", "crates/burrow", "crates/thicket"].map(|folder| root().join(folder).join("README.md"));
        [files("docs", "md"), readmes.into()].concat()
    }

    /// The text inside each fence that is marked `rust` and no more.
    fn rust_blocks(page: &str) -> Vec<&str> {
        page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect()
    }

    /// A page quotes the inside of a function without its indentation.
    fn unindented(text: &str) -> String {
        text.lines().map(str::trim).collect()
    }

    /// What a link names a heading by.
    fn anchor(heading: &str) -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|letter| letter.is_alphanumeric() || *letter == '-').collect()
    }

    #[test]
    fn each_page_quotes_compiled_code() {
        let programs = ["crates/examples", "crates/tutorial", "crates/burrow/src"]
            .map(|folder| files(folder, "rs"))
            .concat();
        let compiled: String = programs.iter().map(|file| unindented(&read(file))).collect();
        let mut quotes = 0;
        for page in pages().iter().filter(|page| !DOCTESTED.iter().any(|name| page.ends_with(name))) {
            for block in rust_blocks(&read(page)) {
                assert!(compiled.contains(&unindented(block)), "no program has this, of {page:?}:\n{block}");
                quotes += 1;
            }
        }
        assert!(quotes > 20, "{quotes}");
    }

    #[test]
    fn every_link_leads_somewhere() {
        let mut broken = Vec::new();
        for page in [pages(), vec![root().join("CHANGELOG.md")]].concat() {
            let text = read(&page);
            let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
            for link in links.filter(|link| !link.starts_with("http")) {
                let (file, heading) = link.split_once('#').unwrap_or((link, ""));
                let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
                let is_heading = |line: &str| line.starts_with('#') && anchor(line) == heading;
                if !target.exists() || !(heading.is_empty() || read(&target).lines().any(is_heading)) {
                    broken.push(format!("{link} in {}", page.display()));
                }
            }
        }
        assert!(broken.is_empty(), "{broken:#?}");
    }

    /// Since each title matches its file's name, no two pages share a title either.
    #[test]
    fn each_page_has_its_own_name_and_a_title_to_match() {
        let mut names = BTreeSet::new();
        for page in files("docs", "md") {
            let name = page.file_stem().unwrap().to_string_lossy().to_lowercase();
            let text = read(&page);
            let title = text.lines().next().filter(|line| line.starts_with("# "));
            assert_eq!(title.map(anchor).as_ref(), Some(&name), "the title of {page:?}");
            assert!(names.insert(name), "another page has the name of {page:?}");
        }
    }
}
