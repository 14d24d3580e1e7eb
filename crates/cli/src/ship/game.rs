//! A game that cargo has built, with what its project says of it.

use std::path::{Component, Path, PathBuf};

use lutin::formats::internal::SHIPPED_FILES;
use lutin::{Assets, Error, Image};
use serde::Deserialize;

use super::cargo::{Artifact, Package, Rust};
use super::photos::may_hold_photo;
use super::platform::Platform;
use super::{Files, read, read_folder};

pub struct Game {
    /// The program's, which cargo keeps to letters, digits, `-` and `_`.
    pub name: String,
    pub program: Vec<u8>,
    pub package: Package,
    /// The packages whose code is in the program, but for its own.
    pub dependencies: Vec<Package>,
    /// Cargo's, wherever that is.
    pub target_folder: PathBuf,
    settings: Settings,
}

/// `[package.metadata.lutin]`. Paths are from the folder of `Cargo.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    title: Option<String>,
    icon: Option<String>,
    assets: Option<String>,
}

impl Game {
    /// `is_for_players` leaves out the debug keys, and SDL2.
    pub fn build(rust: &Rust, platform: Platform, is_for_players: bool) -> Result<Self, Error> {
        if is_for_players && platform == Platform::Web {
            // Only the built program shows what it has embedded.
            let small = Self::build_with(rust, platform, is_for_players, vec!["--cfg=lutin_no_photos"])?;
            if !may_hold_photo(&small.program)
                && !small.loose_assets()?.values().any(|file| may_hold_photo(file))
            {
                return Ok(small);
            }
            eprintln!(
                "note: the game seems to have a JPEG or WebP picture, so it is built again with their decoders"
            );
        }
        Self::build_with(rust, platform, is_for_players, Vec::new())
    }

    fn build_with(
        rust: &Rust,
        platform: Platform,
        is_for_players: bool,
        mut flags: Vec<&str>,
    ) -> Result<Self, Error> {
        let target = platform.target(rust)?;
        flags.extend(is_for_players.then_some("--cfg=lutin_packaged"));
        // For the software renderer.
        flags.extend((platform == Platform::Web).then_some("-Ctarget-feature=+simd128"));
        if is_for_players && platform == Platform::Web {
            // The linker otherwise writes every number in five bytes. A panic still tells its file and line.
            flags.extend(["-Clink-arg=--strip-all", "-Clink-arg=--compress-relocations"]);
        }
        // Or the program needs Visual C++'s DLLs.
        flags.extend(target.ends_with("msvc").then_some("-Ctarget-feature=+crt-static"));
        let artifacts = rust.build(&target, &flags)?;
        let (own, program) = only_program(&artifacts)?;

        let workspace = rust.describe(&own.manifest_path, &target)?;
        // Build scripts and macros are built for this machine, in another folder.
        let is_linked = |artifact: &&Artifact| {
            artifact.filenames.iter().any(|file| file.iter().any(|part| *part == *target))
        };
        let is_used =
            |package: &Package| artifacts.iter().filter(is_linked).any(|used| used.package_id == package.id);
        let mut dependencies: Vec<Package> = workspace.packages.into_iter().filter(is_used).collect();
        let package = dependencies.extract_if(.., |package| package.id == own.package_id).next();
        let package = package.ok_or("cargo does not know the package that it built")?;

        let settings = Option::deserialize(&package.metadata["lutin"]).map_err(|error| {
            format!("{}: [package.metadata.lutin]: {error}", package.manifest_path.display())
        })?;
        Ok(Self {
            name: own.target.name.clone(),
            program: read(program)?,
            package,
            dependencies,
            target_folder: workspace.target_directory,
            settings: settings.unwrap_or_default(),
        })
    }

    /// On one line.
    pub fn title(&self) -> String {
        self.settings.title.as_ref().unwrap_or(&self.name).replace(char::is_control, " ")
    }

    /// The one that is named, or else `icon.png` among the assets, if that is there.
    pub fn icon(&self) -> Result<Option<Image>, Error> {
        let usual = format!("{}/icon.png", self.assets_folder());
        let path = match &self.settings.icon {
            Some(path) => path,
            None if self.package.folder().join(&usual).is_file() => &usual,
            None => return Ok(None),
        };
        Ok(Some(Assets::folder(self.package.folder()).image(path)?))
    }

    /// The game's assets, where `Assets::folder` will find them, unless the program has embedded them all.
    pub fn loose_assets(&self) -> Result<Files, Error> {
        let name = self.assets_folder().trim_start_matches("./").trim_end_matches('/');
        let folder = self.package.folder().join(name);
        if self.settings.assets.is_none() && !folder.exists() {
            return Ok(Files::new());
        }
        let files = read_folder(&folder, &format!("{SHIPPED_FILES}/{name}/"))?;
        if files.values().all(|bytes| memchr::memmem::find(&self.program, bytes).is_some()) {
            return Ok(Files::new());
        }
        if name.is_empty() || !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(format!(
                "the assets in {name:?} are not inside the game's folder; build them in with `lutin::embed!`"
            )
            .into());
        }
        Ok(files)
    }

    /// The sources of a crate that the game was built with.
    pub fn sources_of(&self, name: &str) -> Result<&Path, Error> {
        let package = self.dependencies.iter().find(|package| package.name == name);
        Ok(package.ok_or("this package is not a lutin game")?.folder())
    }

    fn assets_folder(&self) -> &str {
        self.settings.assets.as_deref().unwrap_or("assets")
    }
}

fn only_program(artifacts: &[Artifact]) -> Result<(&Artifact, &Path), Error> {
    let programs: Vec<_> =
        artifacts.iter().filter_map(|artifact| Some((artifact, artifact.executable.as_deref()?))).collect();
    if let [program] = programs[..] {
        return Ok(program);
    }
    let names: Vec<&String> = programs.iter().map(|(artifact, _)| &artifact.target.name).collect();
    Err(format!("cargo built the programs {names:?}; pick one with `-- --bin NAME` or `-- --example NAME`")
        .into())
}
