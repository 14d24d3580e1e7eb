//! Where the project of a Tiled map is looked for. A map does not name its project.

use crate::paths;

/// The paths of the projects in the nearest folder that has any: this normalised one, or one that holds it. The search
/// never climbs above the folder that paths start from. `list` gives the names in a folder.
pub fn nearest(folder: &str, mut list: impl FnMut(&str) -> Vec<String>) -> Vec<String> {
    for folder in std::iter::successors(Some(folder), |folder| parent(folder)) {
        let mut names = list(folder);
        names.retain(|name| is_project(name));
        if !names.is_empty() {
            names.sort();
            return names.iter().map(|name| paths::child(folder, name)).collect();
        }
    }
    Vec::new()
}

fn parent(folder: &str) -> Option<&str> {
    let is_top = folder == paths::root(folder) || paths::file_name(folder) == "..";
    (!is_top).then(|| paths::folder(folder))
}

/// Hidden files do not count, such as the `._` twins that macOS makes. But Tiled names a project `.tiled-project`
/// unless it is told otherwise.
fn is_project(name: &str) -> bool {
    name == ".tiled-project" || (!name.starts_with('.') && paths::extension(name) == "tiled-project")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_climbs_to_the_top_and_no_further() {
        for (start, expected) in [
            ("a/b", &["a/b", "a", ""][..]),
            ("", &[""]),
            ("../maps", &["../maps", ".."]),
            ("/a", &["/a", "/"]),
            ("C:/a", &["C:/a", "C:/"]),
        ] {
            let mut asked = Vec::new();
            let found = nearest(start, |folder| {
                asked.push(folder.to_owned());
                vec!["._a.tiled-project".into(), "a.tiled-session".into()]
            });
            assert!(found.is_empty());
            assert_eq!(asked, expected);
        }
    }
}
