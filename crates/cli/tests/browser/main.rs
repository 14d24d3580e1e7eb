//! The demo, built and served by `lutin web`, in a real browser.

#![cfg(target_os = "linux")]

mod burrow_saves;
mod chromium;
mod effects;
mod games;
mod page;
mod player;
#[path = "../../../scenes/tests/backend/process.rs"]
mod process;
mod typing;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use lutin::internal::Replay;
use lutin::prelude::*;
use serde_json::json;

use crate::chromium::{Page, Progress};
use crate::process::{Process, eventually};

const SCENES: [&str; 7] = ["walk", "hero", "balls", "menagerie", "world", "platformer", "pong"];
/// Where the recordings and golden pictures of native runs are.
const NATIVE: &str = "../scenes/tests";

struct Site {
    address: String,
    _server: Process,
    folder: tempfile::TempDir,
}

impl Site {
    /// The demo.
    fn serve() -> Self {
        Self::serve_built_with("--package demo-mq")
    }

    fn serve_built_with(cargo_arguments: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut lutin = Command::new(env!("CARGO_BIN_EXE_lutin"));
        lutin.args(["web", "--serve", "--port=0", "-o"]).arg(folder.path());
        lutin.args(["--", "--locked"]).args(cargo_arguments.split(' ')).stdout(Stdio::piped());
        let mut server = Process(lutin.spawn().unwrap());
        let mut said = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        let address =
            said.find_map(|line| Some(line.strip_prefix("serving ")?.split(' ').next()?.to_owned()));
        Self { address: address.expect("the game builds"), _server: server, folder }
    }

    fn visit(&self, page: &mut Page, query: &str) {
        page.visit(&format!("{}?{query}", self.address));
    }

    /// Visits it, and waits until the game runs.
    #[track_caller]
    fn start(&self, page: &mut Page, query: &str) {
        self.visit(page, query);
        assert_eq!(page.wait_past("loading").state, "running");
    }

    fn publish(&self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(name), text).unwrap();
    }
}

fn recording(name: &str) -> String {
    std::fs::read_to_string(format!("{NATIVE}/recordings/{name}.replay")).unwrap()
}

/// The most by which any channel differs.
fn difference(first: &Image, second: &Image) -> u8 {
    let channels = first.as_rgba().iter().zip(second.as_rgba()).map(|(a, b)| a.abs_diff(*b));
    channels.max().filter(|_| first.size() == second.size()).unwrap_or(u8::MAX)
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn native_recordings_play_to_the_pixel_in_a_browser() {
    let site = Site::serve();
    let mut page = Page::open();
    let scenes = SCENES.into_iter().flat_map(|scene| [(scene, scene, "cpu", 0), (scene, scene, "gpu", 2)]);
    for (name, golden, mode, tolerance) in scenes.chain([("whole-game", "ending", "cpu", 0)]) {
        site.publish("a run.replay", &recording(name));
        let last = Replay::load(site.folder.path().join("a run.replay")).unwrap().last_tick();
        // Giving the ticks plays them as fast as can be; one run goes at its own pace.
        let pace = if (name, mode) == ("hero", "cpu") { String::new() } else { format!("&ticks={last}") };
        site.visit(&mut page, &format!("replay=a+run.replay&render={mode}&no-hud{pace}"));
        let Progress { state, message } = page.wait_past("running");
        assert!(state == "ended" && message.contains(&format!("tick {last}.")), "{name}: {message}");

        let golden = Assets::folder(NATIVE).image(&format!("golden/{golden}.png")).unwrap();
        page.evaluate("document.querySelector('#status').hidden = true");
        page.fit(golden.size(), 1);
        eventually(&format!("{name} on the {mode} shows its golden picture"), || {
            (difference(&page.canvas(), &golden) <= tolerance).then_some(())
        });
    }
    assert!(page.errors.is_empty(), "{:?}", page.errors);

    site.publish("changed.replay", &recording("platformer").replace("+right", "+j"));
    for (query, cause) in [
        ("replay=changed.replay", "differs from the recording at tick 1:"),
        ("replay=absent.replay", "the server has no such file"),
        ("scene=balls&count=lots", "for count"),
        ("scene=<b>x</b>", "<b>x</b>"),
        ("seed=many", "address, seed must be a whole number, not \"many"),
    ] {
        site.visit(&mut page, query);
        let Progress { state, message } = page.wait_past("running");
        assert!(
            state == "failed" && message.contains(cause) && !message.contains("--"),
            "{query}: {message}"
        );
    }
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn keys_and_links_work_and_pixels_stay_crisp_in_a_browser() {
    let site = Site::serve();
    let mut page = Page::open();
    site.start(&mut page, "");
    let links = page.evaluate("[...document.links].map(link => link.textContent)");
    assert_eq!(links, json!([&["Burrow", "Thicket", "menu"][..], &SCENES].concat()));
    let link = page.area("nav a:nth-child(3)").center();
    page.leave_by(|page| page.click(link));
    assert_eq!(page.evaluate("location.search"), "?scene=hero");

    site.start(&mut page, "scene=hero&no-hud&utm_source=elsewhere");
    let mut native = lutin_testing::Harness::new(scenes::app().start_in("hero"));
    let at_rest = native.picture();
    let doubled = Image::from_fn(1600, 1200, |at| at_rest.pixel(at / 2).unwrap());
    for (size, density, expected) in [(1600, 1, &doubled), (800, 2, &doubled), (800, 1, &at_rest)] {
        page.fit(uvec2(size, size / 4 * 3), density);
        eventually(&format!("a canvas {size} wide at density {density} is crisp"), || {
            (difference(&page.canvas(), expected) == 0).then_some(())
        });
    }

    // A tap shorter than a frame counts, and so does a held key.
    page.tap(("KeyM", 77));
    let rekeyed = native.tap(Key::M).picture();
    assert!(difference(&rekeyed, &at_rest) > 0);
    eventually("M changes the colour key", || (difference(&page.canvas(), &rekeyed) == 0).then_some(()));
    page.key(("ArrowRight", 39), true);
    let right_half = |picture: &Image| -> Vec<_> {
        IRect::new(500, 0, 300, 600).points().map(|at| picture.pixel(at)).collect()
    };
    eventually("the hero walks right", || (right_half(&page.canvas()) != right_half(&rekeyed)).then_some(()));
    page.key(("ArrowRight", 39), false);

    page.evaluate("document.documentElement.style.cssText = 'overflow: scroll; padding-bottom: 500vh'");
    let scrolling_keys = [("ArrowDown", 40), ("Space", 32), ("PageDown", 34), ("End", 35)];
    let scroll_after_frames =
        "new Promise(done => setTimeout(() => requestAnimationFrame(() => done(scrollY)), 200))";
    scrolling_keys.into_iter().for_each(|key| page.tap(key));
    assert_eq!(page.evaluate(scroll_after_frames), 0);
    for key in scrolling_keys {
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)");
        page.tap(key);
        eventually("away from the game, the key does scroll", || {
            (page.evaluate("scrollY") != 0).then_some(())
        });
    }
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}
