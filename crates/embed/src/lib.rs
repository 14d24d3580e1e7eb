//! The macro behind `lutin::embed!`. It is not API.

use std::env;
use std::path::{Path, PathBuf};

use lutin_pack::{Chosen, Index, Project, REFRESH_VARIABLE, Selection};
use proc_macro::{Literal, TokenStream};

/// Gives the text of a folder's [`Index`], and the bytes of each file that it names.
#[proc_macro]
pub fn embedded_files(folder: TokenStream) -> TokenStream {
    let code =
        expand(&folder.to_string()).unwrap_or_else(|error| format!("::core::compile_error!({error:?})"));
    code.parse().expect("only literals vary in the code")
}

fn expand(literal: &str) -> Result<String, String> {
    let written = literal.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let folder = with_variables(written.ok_or("embed! takes the path of a folder, in quotes")?)?;
    let project = Project::read(Path::new(&variable("CARGO_MANIFEST_DIR")?))?;
    let selection = Selection::of_assets(&project, &folder)?;

    let index = Index::of(&variable("CARGO_PKG_NAME")?, &selection).to_string();
    let contents = selection.files.values().map(contents).collect::<Result<Vec<_>, _>>()?.join(",");
    let manifest = include_bytes(&project.manifest())?;
    // Cargo builds again when a file or a variable that the code reads has changed.
    let watches = format!("let _ = ({manifest}, ::core::option_env!({REFRESH_VARIABLE:?}));");
    Ok(format!("{{ {watches} ({index:?}, &[{contents}]) }}"))
}

fn contents(file: &Chosen) -> Result<String, String> {
    let on_disk = include_bytes(&file.real_path)?;
    Ok(match &file.edited {
        Some(text) => format!("{{ let _ = {on_disk}; {} }}", Literal::byte_string(text.as_bytes())),
        None => on_disk,
    })
}

fn include_bytes(path: &Path) -> Result<String, String> {
    let path = path.to_str().ok_or_else(|| format!("the path {path:?} is not Unicode"))?;
    Ok(format!("::core::include_bytes!({path:?})"))
}

/// Puts the value of an environment variable in place of each `$NAME`.
fn with_variables(written: &str) -> Result<PathBuf, String> {
    let mut pieces = written.split('$');
    let mut path = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        path += &variable(&piece[..piece.len() - rest.len()])?;
        path += rest;
    }
    Ok(path.into())
}

fn variable(name: &str) -> Result<String, String> {
    env::var(name).map_err(|error| format!("embed! cannot read ${name}: {error}"))
}
