//! What a program says of the files that are built into it.

use std::fmt;

use crate::Selection;

/// Giving this environment variable a new value has cargo run each `embed!` again.
pub const REFRESH_VARIABLE: &str = "LUTIN_EMBED_REFRESH";

/// As text it is a line with the mark, the package and the folder, then a line for each name, then an empty line.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Index {
    /// The name of the one that called `embed!`.
    pub package: String,
    /// From that package's folder.
    pub folder: String,
    /// From `folder`, in order.
    pub names: Vec<String>,
}

impl Index {
    /// What it starts with, by which it is found in a program.
    pub const MARK: &str = "\u{1}lutin embeds ";

    /// The index of what a package has chosen.
    pub fn of(package: &str, selection: &Selection) -> Self {
        let names = selection.files.keys().cloned().collect();
        Self { package: package.to_owned(), folder: selection.folder.clone(), names }
    }

    /// Reads the one at the start of some bytes.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let mut lines = bytes.split(|&byte| byte == b'\n').map(|line| str::from_utf8(line).ok());
        let (package, folder) = lines.next()??.strip_prefix(Self::MARK)?.split_once(' ')?;
        let names = lines.take_while(|line| *line != Some("")).map(|line| line.map(str::to_owned));
        Some(Self { package: package.into(), folder: folder.into(), names: names.collect::<Option<_>>()? })
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}{} {}", Self::MARK, self.package, self.folder)?;
        self.names.iter().try_for_each(|name| writeln!(f, "{name}"))?;
        writeln!(f)
    }
}
