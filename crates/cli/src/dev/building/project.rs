//! Which game the author means.

use std::path::PathBuf;
use std::process::Command;

use lutin::Error;

use crate::ship::cargo::{Package, Workspace};

/// What cargo is to build.
#[derive(clap::Args)]
pub struct Target {
    /// The game's package, in a workspace of several
    #[arg(short, long, value_name = "NAME")]
    package: Option<String>,
    /// The game's program, in a package of several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Run one of the package's examples
    #[arg(long, value_name = "NAME", conflicts_with = "bin")]
    example: Option<String>,
    /// Cargo features to turn on, such as `audio,pads`
    #[arg(short = 'F', long, value_name = "FEATURES")]
    features: Vec<String>,
}

pub struct Project {
    pub name: String,
    /// The folder of its `Cargo.toml`.
    pub folder: PathBuf,
    /// The manifests of the workspace, which say how it is built.
    pub manifests: Vec<PathBuf>,
    /// Those of `cargo build`.
    pub arguments: Vec<String>,
}

impl Project {
    pub fn find(target: Target) -> Result<Self, Error> {
        let here = std::env::current_dir().and_then(|here| here.canonicalize()).map_err(Error::game)?;
        if !here.ancestors().any(|folder| folder.join("Cargo.toml").is_file()) {
            let advice = "run `lutin dev` in a game's folder, or make one with `lutin new NAME`";
            return Err(format!("there is no Cargo.toml in this folder or above it; {advice}").into());
        }
        let workspace = workspace()?;
        let is_around =
            |package: &&Package| package.folder().canonicalize().is_ok_and(|folder| here.starts_with(folder));
        let package = match &target.package {
            Some(name) => workspace.packages.iter().find(|package| package.name == *name),
            None => workspace
                .packages
                .iter()
                .filter(is_around)
                .max_by_key(|package| package.folder().iter().count()),
        };
        let package = package.ok_or_else(|| no_package(&workspace))?;
        if !uses_lutin(package, &workspace, 0) {
            return Err(
                format!("{} is not a lutin game, since it does not depend on `lutin`", package.name).into()
            );
        }

        let options = [("--bin", target.bin), ("--example", target.example)];
        let chosen = options.into_iter().filter_map(|(option, name)| Some(format!("{option}={}", name?)));
        let features = target.features.iter().map(|features| format!("--features={features}"));
        let manifests = workspace.packages.iter().map(|package| package.manifest_path.clone());
        Ok(Self {
            name: package.name.clone(),
            folder: package.folder().to_owned(),
            manifests: manifests.chain([workspace.workspace_root.join("Cargo.toml")]).collect(),
            arguments: [format!("--package={}", package.id)]
                .into_iter()
                .chain(chosen)
                .chain(features)
                .collect(),
        })
    }
}

fn workspace() -> Result<Workspace, Error> {
    let output = Command::new("cargo").args(["metadata", "--no-deps", "--format-version", "1"]).output();
    let output = output.map_err(|error| format!("cargo did not start: {error}"))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!(
            "cargo cannot read the project: {}",
            complaint.trim().trim_start_matches("error: ")
        )
        .into());
    }
    serde_json::from_slice(&output.stdout).map_err(Error::game)
}

/// Whether it does itself, or through other packages of the workspace.
fn uses_lutin(package: &Package, workspace: &Workspace, depth: usize) -> bool {
    const DEEPEST: usize = 4;
    package.dependencies.iter().any(|dependency| {
        let mut members =
            workspace.packages.iter().filter(|member| member.name == dependency.name && depth < DEEPEST);
        ["lutin", "lutin-runner"].contains(&&dependency.name[..])
            || members.any(|member| uses_lutin(member, workspace, depth + 1))
    })
}

fn no_package(workspace: &Workspace) -> String {
    let names: Vec<&str> = workspace.packages.iter().map(|package| &package.name[..]).collect();
    format!("say which package is the game with --package NAME; there are: {}", names.join(", "))
}
