//! The query of a web address to options, such as `?scene=pong&seed=3&no-hud`.
//!
//! It has those of the command line that need no file, and does without clap, which would add 150 KB to a download.

use std::str::FromStr;

use crate::app::{App, RenderMode, Verify};
use crate::error::Error;

/// Links gather parameters on their way, so unknown ones are passed over.
pub(super) fn apply<G>(app: &mut App<G>, query: &[(String, String)]) -> Result<(), Error> {
    let options = &mut app.options;
    for (name, value) in query {
        // A game's own setting keeps its name, and lutin's option of that name is then `lutin-NAME`.
        if app.settings.iter().any(|own| own.name == name) {
            options.settings.insert(name.clone(), value.clone());
            continue;
        }
        match name.strip_prefix("lutin-").unwrap_or(name) {
            "scene" if !app.scenes.is_empty() => options.scene = Some(value.clone()),
            "seed" => options.seed = Some(number(name, value)?),
            "ticks" => options.ticks = Some(number(name, value)?),
            "fps" => options.fps = Some(number(name, value)?),
            "replay" => options.replay = Some(value.into()),
            "no-verify" => options.no_verify = true,
            "verify" => {
                options.verify =
                    Verify::named(value).ok_or_else(|| invalid(name, value, "state, pictures or all"))?
            }
            "from" => options.from = Some(number(name, value)?),
            "no-hud" => options.no_hud = true,
            "fullscreen" => options.fullscreen = true,
            "render" => {
                options.render = match value.as_str() {
                    "auto" => RenderMode::Auto,
                    "gpu" => RenderMode::Gpu,
                    "cpu" => RenderMode::Cpu,
                    _ => return Err(invalid(name, value, "auto, gpu or cpu")),
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn number<T: FromStr>(name: &str, value: &str) -> Result<T, Error> {
    value.parse().map_err(|_| invalid(name, value, "a whole number"))
}

fn invalid(name: &str, value: &str, expected: &str) -> Error {
    Error::Usage(format!("in the page's address, {name} must be {expected}, not {value:?}"))
}
