//! Finding the image that a sheet or a font names.

use crate::{Assets, ErrorKind, LoadError, paths};

/// The path of a page's image. The name in the file is often a path on its author's computer, so the same name beside
/// the file is tried too, and then, for a sheet of one page, the PNG named like the file.
pub(crate) fn find_image(
    assets: &Assets,
    sheet_path: &str,
    named: Option<&str>,
    is_only_page: bool,
) -> Result<String, LoadError> {
    let place = assets.place(sheet_path);
    let named = named.filter(|name| !name.is_empty()).map(paths::normalize);
    let mut as_named = Vec::new();
    if let Some(name) = &named {
        as_named.push(paths::resolve(sheet_path, name));
        as_named.push(paths::resolve(sheet_path, paths::file_name(name)));
    }
    let mut candidates = as_named.clone();
    if is_only_page {
        let stem = sheet_path.rsplit_once('.').map_or(sheet_path, |(stem, _)| stem);
        candidates.push(format!("{stem}.png"));
    }
    candidates.dedup();

    let mut unreadable = None;
    for path in &candidates {
        match assets.bytes(path) {
            Ok(_) => {
                if let Some(name) = named.filter(|_| !as_named.contains(path)) {
                    let used = paths::file_name(path);
                    assets.warn(place, format!("its image {name} is missing, so {used} is used"));
                }
                return Ok(path.clone());
            }
            // The author's path may lead into someone else's home folder, so the search goes on.
            Err(error) if error.kind() == ErrorKind::Unreadable => unreadable = Some(error),
            Err(_) => {}
        }
    }

    if let Some(error) = unreadable {
        return Err(error.referred_to_by(place));
    }
    let tried: Vec<_> = candidates.iter().map(|path| assets.place(path).file).collect();
    let cause = format!("its image is missing; it was looked for at {}", tried.join(" and "));
    Err(place.error(ErrorKind::Missing, cause))
}
