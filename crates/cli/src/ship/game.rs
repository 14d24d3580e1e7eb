//! A game that cargo has built, with what its project says of it.

use std::path::{Path, PathBuf};

use lutin::{Assets, Error, Image};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::cargo::{Artifact, Package, Rust, Workspace};
use super::contents::{self, Part, Place};
use super::platform::Platform;
use super::private_paths::PrivatePaths;
use super::{photos, read};

pub struct Game {
    /// The program's name, which cargo keeps to letters, digits, `-` and `_`.
    pub name: String,
    pub program: Vec<u8>,
    pub package: Package,
    /// The packages whose code is in the program, but for its own.
    pub dependencies: Vec<Package>,
    /// The folder that cargo builds in.
    pub target_folder: PathBuf,
    /// Its files, embedded or not.
    pub parts: Vec<Part>,
    pub private_paths: PrivatePaths,
    settings: Settings,
}

/// `[package.metadata.lutin]`. Paths are from the folder of `Cargo.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    title: Option<String>,
    icon: Option<String>,
    assets: Option<String>,
    // `lutin_pack::Project` reads these, as `embed!` needs them too.
    #[serde(rename = "include")]
    _include: Option<IgnoredAny>,
    #[serde(rename = "exclude")]
    _exclude: Option<IgnoredAny>,
}

impl Game {
    /// `is_for_players` leaves out the debug keys, and SDL2.
    pub fn build(rust: &Rust, platform: Platform, is_for_players: bool) -> Result<Self, Error> {
        let target = platform.target(rust)?;
        let workspace = rust.describe(&target)?;
        let private_paths = PrivatePaths::of(&workspace, &rust.sysroot()?);
        let hiding_paths = private_paths.flag(&workspace.target_directory)?;
        let mut flags = vec![hiding_paths.as_str()];
        flags.extend(is_for_players.then_some("--cfg=lutin_packaged"));
        // The software renderer draws with vector instructions.
        flags.extend((platform == Platform::Web).then_some("-Ctarget-feature=+simd128"));
        if is_for_players && platform == Platform::Web {
            // The linker otherwise writes every number in five bytes. A panic still tells its file and line.
            flags.extend(["-Clink-arg=--strip-all", "-Clink-arg=--compress-relocations"]);
        }
        let omits_photos = is_for_players && platform == Platform::Web && !photos::may_be_needed(&workspace);
        flags.extend(omits_photos.then_some("--cfg=lutin_no_photos"));
        // Without this the program needs Visual C++'s DLLs.
        flags.extend(target.ends_with("msvc").then_some("-Ctarget-feature=+crt-static"));

        // Cargo does not notice a new file in an embedded folder, unless a build script tells it to.
        for embeds_afresh in [false, true] {
            let artifacts = rust.build(&target, &flags, embeds_afresh)?;
            let mut game = Self::of_artifacts(&artifacts, &workspace, &target, private_paths.clone())?;
            if let Some(parts) = contents::parts(&game, platform)? {
                game.parts = parts;
                if omits_photos {
                    game.check_has_no_photo()?;
                }
                return Ok(game);
            }
        }
        let advice = "install the lutin command of the same version as the game's lutin";
        Err(format!("the game has embedded other files than this command would choose; {advice}").into())
    }

    fn of_artifacts(
        artifacts: &[Artifact],
        workspace: &Workspace,
        target: &str,
        private_paths: PrivatePaths,
    ) -> Result<Self, Error> {
        let (own, program) = only_program(artifacts)?;
        // Build scripts and macros are built for this machine, in another folder.
        let is_linked = |artifact: &&Artifact| {
            artifact.filenames.iter().any(|file| file.iter().any(|part| *part == *target))
        };
        let is_used =
            |package: &&Package| artifacts.iter().filter(is_linked).any(|used| used.package_id == package.id);
        let mut dependencies: Vec<Package> = workspace.packages.iter().filter(is_used).cloned().collect();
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
            target_folder: workspace.target_directory.clone(),
            parts: Vec::new(),
            private_paths,
            settings: settings.unwrap_or_default(),
        })
    }

    /// Fails if a picture that needs the missing decoders has come in from outside the project.
    fn check_has_no_photo(&self) -> Result<(), Error> {
        for part in self.parts.iter().filter(|part| part.place != Place::Site) {
            if let Some((name, _)) = part.bytes.iter().find(|(_, bytes)| photos::is_photo(bytes)) {
                return Err(format!(
                    "{:?} is a JPEG or WebP picture outside the project, so its decoder was left out; \
                     move it into the project, or name it under `include`",
                    part.path_of(name)
                )
                .into());
            }
        }
        Ok(())
    }

    /// The game's title, on one line.
    pub fn title(&self) -> String {
        self.settings.title.as_ref().unwrap_or(&self.name).replace(char::is_control, " ")
    }

    /// The icon that `Cargo.toml` names, or else `icon.png` among the assets, if that is there.
    pub fn icon(&self) -> Result<Option<Image>, Error> {
        let usual = format!("{}/icon.png", self.assets_folder());
        let path = match &self.settings.icon {
            Some(path) => path,
            None if self.package.folder().join(&usual).is_file() => &usual,
            None => return Ok(None),
        };
        Ok(Some(Assets::folder(self.package.folder()).image(path)?))
    }

    /// The sources of a crate that the game was built with.
    pub fn sources_of(&self, name: &str) -> Result<&Path, Error> {
        let package = self.dependencies.iter().find(|package| package.name == name);
        Ok(package.ok_or("this package is not a lutin game")?.folder())
    }

    /// From the folder of `Cargo.toml`.
    pub fn assets_folder(&self) -> &str {
        self.settings.assets.as_deref().unwrap_or("assets")
    }

    /// A folder that `Cargo.toml` names must be there, and the usual one need not.
    pub fn has_assets_folder(&self) -> bool {
        self.settings.assets.is_some() || self.package.folder().join(self.assets_folder()).exists()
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
