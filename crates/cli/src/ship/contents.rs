//! The game's own files: which are built into its program, and which must lie beside it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use lutin::Error;
use lutin::formats::internal::{SHIPPED_FILES, shipped_path};
use lutin_files::paths;
use lutin_pack::{Index, Project, Selection};
use memchr::memmem;

use super::game::Game;
use super::platform::Platform;
use super::{Files, site};

/// The files of one folder.
pub struct Part {
    pub place: Place,
    /// Absolute.
    pub folder: PathBuf,
    pub selection: Selection,
    /// By the names of the selection.
    pub bytes: Files,
    /// The folder, from the game's `Cargo.toml`. The selection's is from that of the package which embeds it.
    from_game: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Embedded,
    /// In [`SHIPPED_FILES`].
    Loose,
    /// At the top of a web site.
    Site,
}

impl Part {
    fn read(place: Place, folder: PathBuf, selection: Selection, game: &Project) -> Result<Self, Error> {
        let mut bytes = Files::new();
        for (name, file) in &selection.files {
            bytes.insert(name.clone(), file.read()?);
        }
        Ok(Self { place, from_game: game.way_to(&folder), folder, selection, bytes })
    }

    /// The path of one of its files from the game's `Cargo.toml`.
    pub fn path_of(&self, name: &str) -> String {
        paths::normalize(&paths::child(&self.from_game, name))
    }

    /// Where one of its files lies in a package, if it is loose.
    pub fn shipped_as(&self, name: &str) -> String {
        format!("{SHIPPED_FILES}/{}", shipped_path(&self.from_game, name))
    }
}

/// `None` if the program has embedded other files than its folders now give.
pub fn parts(game: &Game, platform: Platform) -> Result<Option<Vec<Part>>, Error> {
    let project = Project::read(game.package.folder())?;
    let Some(mut parts) = embedded(game, &project)? else { return Ok(None) };
    let assets = loose_assets(game, &project, &parts)?;
    parts.extend(assets);

    let mut folders: Vec<String> = parts.iter().map(|part| part.from_game.clone()).collect();
    folders.push(paths::normalize(game.assets_folder()));
    if let Some(folder) = site::own_folder(game) {
        folders.push(site::OWN_FOLDER.into());
        if platform == Platform::Web {
            let selection = Selection::of_site(&project, &folder)?;
            parts.push(Part::read(Place::Site, folder, selection, &project)?);
        }
    }
    let others = Selection::of_included(&project, &folders)?;
    parts.push(Part::read(Place::Loose, project.folder.clone(), others, &project)?);
    Ok(Some(parts))
}

/// What goes beside the program, where `Assets::folder` will find it.
pub fn loose_files(parts: &[Part]) -> Result<Files, Error> {
    let mut files = Files::new();
    for part in parts.iter().filter(|part| part.place == Place::Loose) {
        for (name, bytes) in &part.bytes {
            let path = part.shipped_as(name);
            if files.insert(path.clone(), bytes.clone()).is_some_and(|other| other != *bytes) {
                return Err(format!(
                    "{:?} and another file would both be {path:?}; rename it",
                    part.path_of(name)
                )
                .into());
            }
        }
    }
    Ok(files)
}

fn embedded(game: &Game, game_project: &Project) -> Result<Option<Vec<Part>>, Error> {
    let mut parts = Vec::new();
    let starts = memmem::find_iter(&game.program, Index::MARK);
    let indexes: BTreeSet<Index> = starts.filter_map(|start| Index::parse(&game.program[start..])).collect();
    for index in indexes {
        let is_own = index.package == game.package.name;
        let project =
            Project::read(if is_own { game.package.folder() } else { game.sources_of(&index.package)? })?;
        let folder = project.folder.join(&index.folder);
        let selection = Selection::of_assets(&project, &folder)?;
        if Index::of(&index.package, &selection) != index {
            return Ok(None);
        }
        let part = Part::read(Place::Embedded, folder, selection, game_project)?;
        let mut all = part.bytes.keys().map(|name| part.path_of(name));
        if let Some(path) = all.find(|path| !is_own && game_project.excludes(path)) {
            let package = index.package;
            return Err(format!(
                "{path:?} is excluded, but {package} embeds it; exclude it in that Cargo.toml"
            )
            .into());
        }
        parts.push(part);
    }
    Ok(Some(parts))
}

/// The folder of assets, unless the program has embedded all of it.
fn loose_assets(game: &Game, project: &Project, embedded: &[Part]) -> Result<Option<Part>, Error> {
    let name = paths::normalize(game.assets_folder());
    if !game.has_assets_folder() || embedded.iter().any(|part| part.from_game == name) {
        return Ok(None);
    }
    let folder = project.folder.join(&name);
    let mut selection = Selection::of_assets(project, &folder)?;
    let built_in = embedded.iter().flat_map(|part| part.selection.files.values());
    let built_in: BTreeSet<&PathBuf> = built_in.map(|file| &file.real_path).collect();
    if selection.files.values().all(|file| built_in.contains(&file.real_path)) {
        // The part is kept with no files, so that the report can still list what was left out.
        selection.files.clear();
    } else if name.is_empty() || paths::is_outside(&name) {
        let problem = format!("the assets in {:?} are not inside the game's folder", game.assets_folder());
        return Err(format!("{problem}; build them in with `lutin::embed!`").into());
    }
    Part::read(Place::Loose, folder, selection, project).map(Some)
}
