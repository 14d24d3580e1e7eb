//! A folder outside the checkout, with a build folder and a display of its own.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::shell::{self, Result, command};

/// What is checked is that it builds and runs, so the build is the quickest.
const QUICK_BUILD: &str = r#"
[profile.dev]
opt-level = 0
debug = false
incremental = false
package."*" = { opt-level = 0, debug = false }
package.lutin-soft.opt-level = 0

# Only what draws and hashes a whole game's pictures is optimised, since that runs under an emulator.
[profile.release]
opt-level = 0
lto = false
codegen-units = 16
package.lutin-core.opt-level = 1
package.lutin-runner.opt-level = 1
package.lutin-soft.opt-level = 2
package.twox-hash.opt-level = 2
"#;

/// What a program on macroquad must not link, unless its features ask for it.
const SYSTEM_LIBRARIES: [&str; 3] = ["libSDL2", "libasound", "libudev"];

pub struct Outside {
    folder: PathBuf,
    display: String,
    server: Child,
}

impl Outside {
    /// Each task has its own, so that two can run at once.
    pub fn new(task: &str) -> Result<Self> {
        // The same name every time, since cargo keeps a clone for each URL that it has seen.
        let mut name = DefaultHasher::new();
        shell::root().hash(&mut name);
        let folder = std::env::temp_dir().join(format!("lutin-{task}-{:x}", name.finish()));
        let _ = fs::remove_dir_all(&folder);
        for folder in [&folder, &folder.join("elsewhere")] {
            fs::create_dir(folder).map_err(at(folder))?;
        }
        let mut xvfb = command("Xvfb -displayfd 1 -noreset -nolisten tcp");
        let server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map_err(at("Xvfb".as_ref()))?;
        let mut outside = Self { folder, display: String::new(), server };
        let number = outside.server.stdout.take().and_then(|said| BufReader::new(said).lines().next()?.ok());
        outside.display = format!(":{}", number.ok_or("Xvfb did not start")?);
        outside.write("quick.toml", QUICK_BUILD)?;
        Ok(outside)
    }

    /// Makes the repository `lutin` from the files as they are now, committed or not. Returns its URL.
    pub fn commit_working_tree(&self) -> Result<String> {
        shell::run(&mut self.command("", "git init --quiet --initial-branch main lutin"))?;
        shell::run(self.command("lutin", "git --work-tree").arg(shell::root()).args(["add", "--all"]))?;
        let git = "git -c user.name=xtask -c user.email= -c commit.gpgsign=false";
        shell::run(&mut self.command("lutin", &format!("{git} commit --quiet --no-verify -m snapshot")))?;
        shell::run(&mut self.command("lutin", "git checkout --quiet -- ."))?;
        Ok(format!("file://{}", self.path("lutin").display()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn read(&self, name: &str) -> Result<String> {
        fs::read_to_string(self.path(name)).map_err(at(&self.path(name)))
    }

    pub fn write(&self, name: &str, text: &str) -> Result {
        fs::write(self.path(name), text).map_err(at(&self.path(name)))
    }

    /// A command to run in one of its folders.
    pub fn command(&self, folder: &str, line: &str) -> Command {
        let mut command = command(line);
        // Under a git hook these would point at the real repository.
        command.current_dir(self.path(folder)).env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
        command
    }

    pub fn cargo(&self, folder: &str, arguments: &str) -> Command {
        let mut cargo = self.command(folder, "cargo --config");
        cargo
            .arg(self.path("quick.toml"))
            .args(arguments.split(' '))
            .env("CARGO_TARGET_DIR", self.path("target"));
        cargo
    }

    /// Clippy passes on no option that stands before its name.
    pub fn clippy(&self, folder: &str, arguments: &str) -> Command {
        let mut clippy = self.command(folder, "cargo clippy --config");
        clippy
            .arg(self.path("quick.toml"))
            .args(arguments.split(' '))
            .env("CARGO_TARGET_DIR", self.path("target"));
        clippy
    }

    /// Cargo unpacks a package's neighbours once for each build folder's name, and would then take those of an earlier
    /// run for the present ones. So packaging goes by a new name for the same folder.
    pub fn cargo_package(&self) -> Result<Command> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let alias = format!("target-{}", now.as_secs());
        shell::run(&mut self.command("", "mkdir target"))?;
        shell::run(&mut self.command("", &format!("ln -s target {alias}")))?;
        let mut cargo = self.cargo("lutin", "package --locked");
        cargo.env("CARGO_TARGET_DIR", self.path(&alias));
        Ok(cargo)
    }

    /// `lutin package` with this command, in one of its folders.
    pub fn package(&self, lutin: &Path, folder: &str, platform: &str) -> Command {
        let mut package = self.program(lutin, &format!("package --for {platform} -o"));
        package.arg(self.path("dist")).arg("--").current_dir(self.path(folder));
        package.env("CARGO_TARGET_DIR", self.path("target"));
        package
    }

    /// One of its programs, on its display and in a folder that has no assets.
    pub fn program(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = shell::program(self.folder.join(program));
        command.args(arguments.split_whitespace());
        self.on_display(command)
    }

    /// Any command, likewise.
    pub fn on_display(&self, mut command: Command) -> Command {
        command.current_dir(self.path("elsewhere")).env("XDG_DATA_HOME", self.path("data"));
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn expect_links(&self, program: &str, expected: &[&str]) -> Result {
        let listing = shell::output(command("readelf --dynamic").arg(self.path(program)));
        let listing = listing.ok_or(format!("readelf cannot read {program}"))?;
        let linked: Vec<_> =
            SYSTEM_LIBRARIES.into_iter().filter(|library| listing.contains(library)).collect();
        if linked == expected { Ok(()) } else { Err(format!("{program} links {linked:?}, not {expected:?}")) }
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
        let _ = fs::remove_dir_all(&self.folder);
    }
}

fn at(path: &Path) -> impl Fn(std::io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}
