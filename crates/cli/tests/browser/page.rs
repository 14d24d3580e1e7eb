//! A user's game in its page: the browser's keys, the window's commands, frames, pads and mishaps.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../../examples/window.rs"]
mod example;

use lutin::prelude::*;
use serde_json::json;

use crate::Site;
use crate::chromium::Page;
use crate::process::eventually;

const GOLD: Color = Color::hex(0xfdd95e);
// The DevTools protocol's bits for the modifiers.
const CTRL: u32 = 2;
const SHIFT: u32 = 8;

fn start(query: &str) -> (Site, Page) {
    let site = Site::serve_built_with("--package examples --example window");
    let mut page = Page::open();
    site.start(&mut page, query);
    page.fit(uvec2(320, 180), 1);
    (site, page)
}

#[track_caller]
fn wait_for_square(page: &mut Page, at: IVec2, color: Color) {
    eventually(&format!("the square is at {at} in {color:?}"), || {
        (page.canvas().pixel(at) == Some(color)).then_some(())
    });
}

/// Whether the page leaves a key to the browser.
fn is_left_alone(page: &mut Page, code: &str, modifiers: u32) -> bool {
    page.evaluate("addEventListener('keydown', event => { window.isKept = event.defaultPrevented; event.preventDefault() }, { once: true })");
    for kind in ["keyDown", "keyUp"] {
        page.call("Input.dispatchKeyEvent", json!({"type": kind, "code": code, "modifiers": modifiers}));
    }
    page.evaluate("isKept") == false
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn shortcuts_still_work_and_the_game_has_its_window_in_a_browser() {
    let (_site, mut page) = start("");
    assert_eq!(page.evaluate("document.body.innerText.trim()"), "", "the page shows the game alone");
    for (code, modifiers) in [("F5", 0), ("F12", 0), ("Digit2", CTRL), ("KeyX", CTRL), ("Tab", SHIFT)] {
        assert!(is_left_alone(&mut page, code, modifiers), "{code}");
    }
    assert!(!is_left_alone(&mut page, "Space", CTRL) && !is_left_alone(&mut page, "KeyK", 0));
    page.settle();
    assert!(!is_left_alone(&mut page, "F5", 0), "the game has taken it");

    let middle = ivec2(160, 108);
    page.key(("Slash", 191), true);
    wait_for_square(&mut page, middle, GOLD);
    page.key(("Slash", 191), false);
    wait_for_square(&mut page, middle, Color::WHITE);
    page.call(
        "Input.dispatchMouseEvent",
        json!({"type": "mousePressed", "x": 50, "y": 50, "button": "right", "buttons": 2}),
    );
    wait_for_square(&mut page, middle, GOLD);
    page.call(
        "Input.dispatchMouseEvent",
        json!({"type": "mouseReleased", "x": 900, "y": 900, "button": "right", "buttons": 0}),
    );
    wait_for_square(&mut page, middle, Color::WHITE);

    for key in [("KeyT", 84), ("KeyC", 67), ("KeyI", 73), ("KeyF", 70)] {
        page.tap(key);
    }
    page.wait_until(r#"document.title === '<Grotte> & "café"' && glcanvas.style.cursor === 'crosshair'"#);
    page.wait_until("document.querySelector('link[rel=icon]').href.startsWith('data:image/png')");
    page.wait_until("document.fullscreenElement !== null");
    // The game hears that the browser has left full screen, so its key goes there again.
    page.evaluate("document.exitFullscreen()");
    page.settle();
    page.tap(("KeyF", 70));
    page.wait_until("document.fullscreenElement !== null");
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn a_game_plays_with_a_pad_in_a_frame_from_a_sub_folder_in_a_browser() {
    let (site, mut page) = start("");
    let inner = site.folder.path().join("html/a game");
    let files: Vec<_> = site.folder.path().read_dir().unwrap().map(Result::unwrap).collect();
    std::fs::create_dir_all(&inner).unwrap();
    for file in files {
        std::fs::rename(file.path(), inner.join(file.file_name())).unwrap();
    }
    let frame =
        r#"<iframe src="html/a game/index.html" width="320" height="180" style="border: 0"></iframe>"#;
    site.publish("index.html", &format!(r#"<link rel="icon" href="data:,"><body style="margin: 0"><canvas width="320" height="180" style="position: fixed; z-index: -1"></canvas>{frame}"#));
    page.prepare(
        "window.pad = { index: 3, connected: true, axes: [0, 0, 0, 0], buttons: [{ pressed: false }] };
         navigator.getGamepads = () => [null, pad];",
    );
    site.visit(&mut page, "");
    page.wait_until("frames[0]?.document.body?.dataset.state === 'running'");
    page.click(vec2(100.0, 100.0));
    page.key(("ArrowDown", 40), true);
    page.evaluate("Object.assign(frames[0].pad, { axes: [1, 0, 0, 0], buttons: [{ pressed: true }] })");
    wait_for_square(&mut page, ivec2(319, 179), GOLD);
    page.evaluate("frames[0].pad.connected = false");
    wait_for_square(&mut page, ivec2(319, 179), Color::WHITE);
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn the_mouse_is_locked_and_a_pad_rumbles_in_a_browser() {
    let (_site, mut page) = start("");
    let move_by = |page: &mut Page, x: i32| {
        let event = json!({"pointerType": "mouse", "movementX": x, "movementY": 0});
        page.evaluate(&format!("glcanvas.dispatchEvent(new PointerEvent('pointermove', {event}))"));
    };
    let is_locked = "document.pointerLockElement === glcanvas";
    page.click(vec2(100.0, 150.0));
    page.tap(("KeyM", 77));
    page.wait_until(is_locked);
    move_by(&mut page, 5000);
    move_by(&mut page, -19);
    eventually("lutin draws the confined cursor, which stopped at the edge", || {
        (page.canvas().pixel(ivec2(301, 153)) == Some(Color::WHITE)).then_some(())
    });

    page.tap(("KeyM", 77));
    page.settle();
    move_by(&mut page, -100);
    wait_for_square(&mut page, ivec2(60, 108), Color::WHITE);

    // Escape does this, and the game pauses. A click takes the mouse again.
    let playing = page.canvas();
    page.evaluate("document.exitPointerLock()");
    eventually("the game says that it is paused", || (page.canvas() != playing).then_some(()));
    page.click(vec2(100.0, 150.0));
    page.wait_until(is_locked);
    page.click(vec2(100.0, 150.0));
    page.tap(("KeyM", 77));
    page.wait_until("document.pointerLockElement === null");

    page.evaluate(
        "window.felt = [];
         const vibrationActuator = {
             playEffect: async (kind, effect) => felt.push([kind, effect.strongMagnitude, effect.weakMagnitude, effect.duration]),
             reset: async () => felt.push('reset'),
         };
         navigator.getGamepads = () => [{ index: 2, connected: true, axes: [], buttons: [{ pressed: true }], vibrationActuator }];",
    );
    page.wait_until("felt.length === 2");
    assert_eq!(page.evaluate("felt"), json!([["dual-rumble", 0.75, 0.25, 300], "reset"]));
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn a_lost_context_comes_back_and_a_crash_is_offered_in_a_browser() {
    let (site, mut page) = start("render=gpu");
    page.evaluate("window.loser = gl.getExtension('WEBGL_lose_context'); loser.loseContext()");
    assert_eq!(page.wait_past("running").state, "interrupted");
    page.evaluate("loser.restoreContext()");
    let mut native = lutin_testing::Harness::new(example::app());
    let paused = native.tap(Key::P).picture();
    eventually("the picture is back, paused", || {
        (crate::difference(&page.canvas(), &paused) == 0).then_some(())
    });

    page.tap(("KeyX", 88));
    let failure = page.wait_past("running");
    assert!(failure.state == "failed" && failure.message.contains("X was pressed"), "{}", failure.message);
    let offered =
        page.evaluate("fetch(document.querySelector('a[download]').href).then(file => file.text())");
    assert_eq!(offered, page.evaluate("localStorage['lutin/lutin-window-example/crash.replay']"));
    site.publish("crash.replay", offered.as_str().unwrap());
    let path = site.folder.path().join("crash.replay");
    let played = std::panic::catch_unwind(|| lutin_testing::Harness::replay(example::app(), path).tick());
    assert_eq!(played.unwrap_err().downcast_ref(), Some(&"X was pressed"));

    page.prepare("HTMLCanvasElement.prototype.getContext = () => null");
    site.visit(&mut page, "");
    assert!(page.wait_past("loading").message.starts_with("This game needs WebGL"));
    assert_eq!(page.evaluate("document.title"), "window");
}
