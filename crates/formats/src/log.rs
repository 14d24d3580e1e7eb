//! What all clones of one `Assets` remember: warnings, and the files to watch for changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use lutin_core::Shader;
use lutin_core::internal::{LiveProgram, Warnings};
#[cfg(feature = "shaders")]
use lutin_core::render::Program;

use crate::{Assets, LoadError, Source};

/// `Assets::shader`. Only a game that calls it has this pointer, and so the compiler's code.
pub(crate) type Compile = fn(&Assets, &str) -> Result<Shader, LoadError>;

/// What has changed since the last look.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changes {
    /// Files of shaders that were loaded, which can be replaced while the game goes on.
    pub of_shaders: bool,
    /// Any other.
    pub of_other_files: bool,
}

#[derive(Default)]
pub(crate) struct Log {
    /// Those that wait to be taken.
    pub warnings: Warnings,
    /// Each path that was asked for, found or not, by its name in messages.
    watched: BTreeMap<String, Watch>,
    /// The files among them, as the game spelt them, in the order in which it first asked.
    pub asked_for: Vec<(Arc<dyn Source>, String)>,
}

struct Watch {
    source: Arc<dyn Source>,
    path: String,
    /// As it was when last seen.
    version: Option<u64>,
    shader: Option<LiveShader>,
    /// Whether it is in the log's `asked_for`.
    is_asked_for: bool,
}

#[cfg_attr(not(feature = "shaders"), expect(dead_code))]
struct LiveShader {
    program: LiveProgram,
    compile: Compile,
    /// Whether its file has changed since it last compiled.
    is_stale: bool,
}

impl Log {
    /// Starts to watch a file or a folder, unless it is watched already.
    pub fn watch(&mut self, source: &Arc<dyn Source>, path: &str) {
        self.watch_of(source, path);
    }

    /// Watches a file that the game asks for.
    pub fn ask_for(&mut self, source: &Arc<dyn Source>, path: &str) {
        if !std::mem::replace(&mut self.watch_of(source, path).is_asked_for, true) {
            self.asked_for.push((source.clone(), path.to_owned()));
        }
    }

    fn watch_of(&mut self, source: &Arc<dyn Source>, path: &str) -> &mut Watch {
        let start = || Watch {
            source: source.clone(),
            path: path.to_owned(),
            version: source.version(path),
            shader: None,
            is_asked_for: false,
        };
        self.watched.entry(source.locate(path)).or_insert_with(start)
    }

    pub fn watched_names(&self) -> Vec<String> {
        self.watched.keys().cloned().collect()
    }

    /// Looks at every watched path again.
    pub fn poll_changes(&mut self) -> Changes {
        let mut changes = Changes::default();
        for watch in self.watched.values_mut() {
            let version = watch.source.version(&watch.path);
            if std::mem::replace(&mut watch.version, version) == version {
                continue;
            }
            match &mut watch.shader {
                Some(shader) => (shader.is_stale, changes.of_shaders) = (true, true),
                None => changes.of_other_files = true,
            }
        }
        changes
    }

    /// Gives the shaders of a watched file a program, and returns what they share.
    #[cfg(feature = "shaders")]
    pub fn set_program(&mut self, name: &str, program: Arc<dyn Program>, compile: Compile) -> LiveProgram {
        let Some(watch) = self.watched.get_mut(name) else { return LiveProgram::new(program) };
        let live = watch.shader.take().map_or_else(|| LiveProgram::new(program.clone()), |old| old.program);
        live.replace(program);
        watch.shader = Some(LiveShader { program: live.clone(), compile, is_stale: false });
        live
    }

    /// The shaders whose files have changed since they last compiled, each with its source and its path.
    pub fn stale_shaders(&self) -> Vec<(Arc<dyn Source>, String, Compile)> {
        let stale = self.watched.values().filter_map(|watch| {
            let shader = watch.shader.as_ref().filter(|shader| shader.is_stale)?;
            Some((watch.source.clone(), watch.path.clone(), shader.compile))
        });
        stale.collect()
    }
}
