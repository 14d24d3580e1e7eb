//! A real window, with real key events and a real window manager.

use std::process::{Command, Stdio};

use lutin::prelude::*;
use serde_json::Value;

use super::process::{Process, eventually};
use super::support::{Display, Folder, succeeds};

/// The demo in a window. Fields drop in order, so the display goes last.
pub struct Window {
    pub demo: Process,
    id: String,
    pub folder: Folder,
    _manager: Process,
    pub display: Display,
}

impl Window {
    pub fn open(arguments: &str) -> Self {
        Self::of(|folder| folder.demo(&format!("{arguments} --trace trace")))
    }

    /// A game other than the demo. The test's own program runs again as that game, and in there this returns `None`
    /// once the window has closed.
    pub fn of_app<G: Game + 'static>(test: &str, app: App<G>) -> Option<Self> {
        if std::env::var_os("LUTIN_TEST_CHILD").is_some() {
            let mut options = lutin::internal::Options::default();
            options.trace = Some("trace".into());
            options.record = Some("run.replay".into());
            crate::run(app.options(options)).unwrap();
            return None;
        }
        Some(Self::of(|folder| {
            let mut game = Command::new(std::env::current_exe().unwrap());
            game.args(["--ignored", test]).current_dir(folder.path("")).stdout(Stdio::null());
            game.env("LUTIN_TEST_CHILD", "1").env("XDG_DATA_HOME", folder.path(""));
            game.env("LC_ALL", "C.UTF-8").env_remove("XMODIFIERS");
            game.env_remove("WAYLAND_DISPLAY").env_remove("SDL_VIDEODRIVER");
            game
        }))
    }

    /// Any game that is titled lutin, and writes its trace to `trace` in the folder.
    pub fn of(game: impl FnOnce(&Folder) -> Command) -> Self {
        let (display, folder) = (Display::start(), Folder::new());
        // Openbox misses a window that appears while it is starting.
        let mut manager = display.command("openbox --sm-disable --startup");
        manager.arg(format!("touch '{}'", folder.path("ready").display())).env("HOME", folder.path(""));
        let manager = Process(manager.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("openbox"));
        eventually("the window manager starts", || folder.path("ready").exists().then_some(()));
        // A desktop that is scaled to 200% says so here. It must change neither a size nor the speed of the mouse.
        succeeds(display.command("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:192"));
        let demo = Process(game(&folder).env("DISPLAY", &display.name).spawn().unwrap());
        let mut window = Self { demo, id: String::new(), folder, _manager: manager, display };
        window.wait("the game runs", |tick| tick["tick"].as_u64() > Some(2));
        window.id = eventually("a window titled lutin has the focus", || {
            let said = window
                .display
                .command("xdotool getactivewindow getactivewindow getwindowname")
                .output()
                .unwrap();
            (said.stdout == b"lutin\n").then(|| window.run("xdotool getactivewindow").trim().to_owned())
        });
        window
    }

    pub fn command(&self, line: &str) -> Command {
        self.display.command(&line.replace("$ID", &self.id))
    }

    pub fn run(&self, line: &str) -> String {
        succeeds(self.command(line))
    }

    /// The newest line of the trace, once it satisfies `is_wanted`.
    #[track_caller]
    pub fn wait(&self, what: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || {
            let trace = self.folder.read("trace");
            serde_json::from_str(trace.rsplit('\n').nth(1)?).ok().filter(&is_wanted)
        })
    }

    /// The newest line of the trace, some ticks from now.
    pub fn later(&self) -> Value {
        let now = self.wait("a tick", |_| true)["tick"].as_u64().unwrap();
        self.wait("more ticks", |tick| tick["tick"].as_u64() > Some(now + 8))
    }

    /// Where the inside of the window is on the screen.
    pub fn area(&self) -> IRect {
        self.run("xdotool mousemove --window $ID 0 0");
        let said =
            self.run("xdotool getmouselocation --shell") + &self.run("xdotool getwindowgeometry --shell $ID");
        let field =
            |name: &str| said.lines().find_map(|line| line.strip_prefix(name)?.parse::<i32>().ok()).unwrap();
        IRect::new(field("X="), field("Y="), field("WIDTH=") as u32, field("HEIGHT=") as u32)
    }

    pub fn wait_for_size(&self, size: UVec2) {
        eventually(&format!("the window is {size}"), || (self.area().size == size).then_some(()));
    }

    pub fn wait_for_exit(&mut self) {
        let status = eventually("the demo exits", || self.demo.0.try_wait().unwrap());
        assert!(status.success(), "{status}");
    }
}

fn x(tick: &Value) -> f64 {
    tick["actors"][0]["x"].as_f64().unwrap_or_default()
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn keys_play_the_game_and_the_close_button_ends_it() {
    let mut window = Window::open("--screenshot last.png");
    window.run("xdotool key 2");
    let start = x(&window.wait("2 shows hero", |tick| tick["scene"] == "hero"));
    window.run("xdotool keydown Right");
    window.wait("Right moves the hero", |tick| x(tick) >= start + 50.0);
    window.run("xdotool keyup Right");

    // Taps that are shorter than a frame count once each, and so does a key that the system repeats.
    window.run("xdotool key --delay 0 1");
    window.wait("1 shows walk", |tick| tick["scene"] == "walk");
    let flip = window.later()["actors"][0]["flip"].clone();
    // SDL takes a key that comes down within 2 ms of going up for a repeat; no finger is that fast.
    window.run(&format!(
        "xdotool {}keydown Return sleep 1.2 keyup Return",
        "key --delay 0 Return sleep 0.01 ".repeat(3)
    ));
    assert_eq!(window.later()["actors"][0]["flip"], flip, "four presses go right round");
    window.run("xdotool key Return");
    window.wait("one more changes the flip", |tick| tick["actors"][0]["flip"] != flip);

    window.run("wmctrl -i -c $ID");
    window.wait_for_exit();
    assert_eq!(window.folder.image("last.png").size(), uvec2(800, 600));
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_digit_counts_once_on_qwerty_and_on_azerty() {
    let mut window = Window::open("walk --record digits.replay");
    window.run("xdotool key 5");
    window.wait("5 shows world", |tick| tick["scene"] == "world");
    window.run("setxkbmap fr");
    // 11 is the key that is é there, and 2 with Shift.
    window.run("xdotool keydown Shift_L key 11 keyup Shift_L");
    window.wait("2 shows hero", |tick| tick["scene"] == "hero");
    window.later();
    window.run("xdotool key Escape");
    window.wait_for_exit();
    let recording = window.folder.read("digits.replay");
    let presses = |press| recording.split_whitespace().filter(|word| *word == press).count();
    assert_eq!([presses("+5"), presses("+2")], [1, 1], "{recording}");
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_resized_window_keeps_the_shape_crisp_pixels_and_the_mouse() {
    let mut window = Window::open("hero --render gpu --no-hud");
    succeeds(window.folder.demo("hero --headless --no-hud --screenshot canvas.png"));
    let canvas = window.folder.image("canvas.png");
    window.run("xdotool windowmove $ID 20 40 windowsize $ID 1400 900");
    window.wait_for_size(uvec2(1400, 900));
    // At 1.5 times, with 100 px of black on each side, each third pixel lies wholly in one pixel of the canvas.
    eventually("the canvas is letterboxed, upright and sharp", || {
        let shown = window.display.capture(window.area());
        let is_same = |at: IVec2| shown.pixel(ivec2(100, 0) + at * 3) == canvas.pixel(at * 2);
        let is_sharp = |at: IVec2| {
            [0, 1].iter().any(|&x| shown.pixel(ivec2(101, 0) + at * 3) == canvas.pixel(at * 2 + ivec2(x, 0)))
        };
        let bars = [0, 99, 1300, 1399].iter().all(|&x| shown.pixel(ivec2(x, 450)) == Some(Color::BLACK));
        (bars && IRect::new(0, 0, 400, 300).points().all(|at| is_same(at) && is_sharp(at))).then_some(())
    });

    // The world's canvas is 640×480, so (600, 525) of the window is (266, 280) of it, in the cell around (268, 284).
    window.run("xdotool key 5");
    window.wait("5 shows world", |tick| tick["scene"] == "world");
    window.run("xdotool mousemove --window $ID 600 525 click 1");
    window.wait("the traveller arrives", |tick| {
        (x(tick), tick["actors"][0]["y"].as_f64()) == (252.0, Some(268.0))
    });

    window.run("xdotool key F11");
    window.wait_for_size(uvec2(1600, 1000));
    window.later();
    window.run("xdotool key Escape");
    window.wait_for_exit();
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_key_is_let_go_when_the_focus_is_lost() {
    let window = Window::open("world");
    let camera = |tick: &Value| tick["camera"][0].as_f64().unwrap();
    window.run("xdotool keydown Right");
    window.wait("Right scrolls", |tick| camera(tick) > 0.0);
    window.run("wmctrl -k on");
    let stopped = eventually("the scrolling stops", || {
        Some(camera(&window.later())).filter(|&now| now == camera(&window.later()))
    });
    assert!(stopped < 960.0, "it stopped only at the edge of the world");
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_recording_survives_a_kill() {
    let mut window = Window::open("hero --record killed.replay");
    window.run("xdotool keydown Left");
    let seen = window.wait("Left moves the hero", |tick| x(tick) < 300.0)["tick"].as_u64().unwrap();
    window.demo.0.kill().unwrap();
    window.demo.0.wait().unwrap();
    let played = window.folder.demo("--replay killed.replay --headless --trace again").output().unwrap();
    let said = String::from_utf8(played.stderr).unwrap();
    assert!(played.status.success() && said.contains("cut short"), "{said}");
    assert!(window.folder.read("again").lines().count() as u64 > seen);
}
