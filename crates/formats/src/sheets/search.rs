//! Finding the image that a JSON sheet names.

use lutin_core::Image;

use crate::limits::Budget;
use crate::text::TextFile;
use crate::{Assets, ErrorKind, LoadError, paths};

/// The image's path is often one on its author's computer, so the same name beside the JSON is tried too, and then
/// the PNG named like the JSON.
pub(super) fn find_image(
    assets: &Assets,
    file: &TextFile,
    named: Option<&str>,
    is_only_page: bool,
    budget: &mut Budget,
) -> Result<Image, LoadError> {
    let named = named.filter(|name| !name.is_empty()).map(paths::normalize);
    let stem = file.path.rsplit_once('.').map_or(file.path.as_str(), |(stem, _)| stem);
    let mut candidates: Vec<_> = named
        .iter()
        .flat_map(|name| [name, paths::split(name).1])
        .map(|name| paths::resolve(&file.path, name))
        .collect();
    let as_named = candidates.clone();
    candidates.extend(is_only_page.then(|| format!("{stem}.png")));
    candidates.dedup();
    let mut unreadable = None;
    for path in &candidates {
        match assets.image_within(path, budget) {
            Err(error) if error.kind() == ErrorKind::Missing => {}
            // The author's path may lead into someone else's home folder.
            Err(error) if error.kind() == ErrorKind::Unreadable => unreadable = Some(error),
            result => {
                if let Some(name) = named.filter(|_| !as_named.contains(path)) {
                    let used = paths::split(path).1;
                    assets.warn(
                        assets.place(&file.path),
                        format!("its image {name} is missing, so {used} is used"),
                    );
                }
                return result.map_err(|error| error.referred_to_by(assets.place(&file.path)));
            }
        }
    }
    if let Some(error) = unreadable {
        return Err(error.referred_to_by(assets.place(&file.path)));
    }
    let places: Vec<_> = candidates.iter().map(|path| assets.place(path).file).collect();
    Err(assets.place(&file.path).error(
        ErrorKind::Missing,
        format!("its image is missing; it was looked for at {}", places.join(" and ")),
    ))
}
