//! What a player of the demo expects: sound, saves that last, and a game for thumbs.

use lutin::prelude::*;
use serde_json::json;

use crate::Site;
use crate::chromium::Page;
use crate::process::eventually;

/// Listens to all that is connected to the speakers, as the audio thread renders it.
const LISTEN: &str = "
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to, ...rest) {
        if (to instanceof AudioDestinationNode) connect.call(this, window.ear ??= to.context.createAnalyser());
        return connect.call(this, to, ...rest);
    };
    window.loudest = () => {
        const samples = new Float32Array(2048);
        window.ear?.getFloatTimeDomainData(samples);
        return Math.max(...samples);
    };
    window.setHidden = isHidden => {
        Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
        Object.defineProperty(document, 'visibilityState', { value: isHidden ? 'hidden' : 'visible', configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
    };";
const SAVED_CONTROLS: &str = "localStorage['lutin/lutin-demo/controls.json']";

/// In the platformer's pause menu.
fn bind_jump_to_z(page: &mut Page) {
    for key in [
        ("KeyP", 80),
        ("ArrowDown", 40),
        ("Enter", 13),
        ("Escape", 27),
        ("Enter", 13),
        ("Digit2", 50),
        ("KeyZ", 90),
    ] {
        page.tap(key);
        page.settle();
    }
}

/// Whether less than a tenth of the pixels differ, as is so until the view scrolls.
fn is_same_view(first: &Image, second: &Image) -> bool {
    let pixels = first.as_rgba().chunks(4).zip(second.as_rgba().chunks(4));
    pixels.filter(|(first, second)| first != second).count() < first.as_rgba().len() / 4 / 10
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn sound_starts_at_a_gesture_and_pauses_with_the_tab_in_a_browser() {
    let site = Site::serve();
    let mut page = Page::open();
    page.prepare(LISTEN);
    site.start(&mut page, "scene=platformer");
    page.settle();
    assert_eq!(page.evaluate("typeof ear"), "undefined");
    page.tap(("KeyQ", 81));
    page.wait_until("loudest() > 0.02");
    page.evaluate("setHidden(true)");
    page.wait_until("ear.context.state === 'suspended'");
    page.evaluate("setHidden(false)");
    page.wait_until("ear.context.state === 'running' && loudest() > 0.005");
    page.tap(("Digit1", 49));
    page.wait_until("loudest() === 0");
    assert!(page.errors.is_empty() && page.warnings.is_empty(), "{:?} {:?}", page.errors, page.warnings);
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn a_rebound_key_works_after_a_reload_in_a_browser() {
    let site = Site::serve();
    let mut page = Page::open();
    page.prepare(LISTEN);
    site.start(&mut page, "no-hud");
    page.tap(("Digit6", 54));
    page.wait_until("location.search.includes('scene=platformer')");
    bind_jump_to_z(&mut page);
    page.wait_until(&format!("{SAVED_CONTROLS}?.includes('\"z\"')"));

    page.reload();
    assert_eq!(page.wait_past("loading").state, "running");
    page.fit(uvec2(800, 480), 1);
    let mut native = lutin_testing::Harness::new(scenes::app().start_in("platformer"));
    let standing = native.run(5).picture();
    // What a jump goes through, where nothing else moves.
    let player: serde_json::Value = serde_json::from_str(&native.trace()).unwrap();
    let coordinate = |axis: usize, name: &str| {
        (player["actors"][0][name].as_f64().unwrap() - player["camera"][axis].as_f64().unwrap()) as i32
    };
    let overhead = IRect::new(coordinate(0, "x") + 10, coordinate(1, "y") - 45, 20, 30);
    let is_jumping = |page: &mut Page| {
        let picture = page.canvas();
        overhead.points().any(|at| picture.pixel(at) != standing.pixel(at))
    };
    eventually("the player stands", || (!is_jumping(&mut page)).then_some(()));
    eventually("Z jumps", || {
        page.key(("KeyZ", 90), true);
        page.settle();
        let has_jumped = is_jumping(&mut page);
        page.key(("KeyZ", 90), false);
        has_jumped.then_some(())
    });
    assert!(page.errors.is_empty() && page.warnings.is_empty(), "{:?} {:?}", page.errors, page.warnings);

    for (script, warning) in [
        (
            "localStorage.clear(); Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
            "is full",
        ),
        (
            "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
            "blocks",
        ),
    ] {
        page.prepare(script);
        site.start(&mut page, "scene=platformer");
        bind_jump_to_z(&mut page);
        assert!(page.warnings.pop().is_some_and(|said| said.contains(warning)), "{warning}");
        assert_eq!(page.wait_past("loading").state, "running");
    }
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn thumbs_choose_the_platformer_and_play_it_on_a_phone_in_a_browser() {
    let site = Site::serve();
    let mut page = Page::open();
    page.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true, "maxTouchPoints": 5}));
    for phone in [uvec2(390, 844), uvec2(844, 390)] {
        let metrics = json!({"width": phone.x, "height": phone.y, "deviceScaleFactor": 1, "mobile": true});
        page.call("Emulation.setDeviceMetricsOverride", metrics);
        site.start(&mut page, "no-hud");
        page.settle();
        let canvas = page.area("canvas");
        // The sixth card's name, in the menu's 800×600.
        let scale = (canvas.size / vec2(800.0, 600.0)).min_element();
        page.touch(&[(1, canvas.center() + vec2(0.0, 225.0) * scale)]);
        page.touch(&[]);
        page.wait_until("location.search.includes('scene=platformer')");
        page.settle();

        let thumb = 0.11 * canvas.size.min_element();
        let right = (1, vec2(canvas.min.x, canvas.max().y) + vec2(3.0, -1.9) * thumb);
        let jump = (2, canvas.max() - vec2(1.4, 2.3) * thumb);
        // Three views in a row that have scrolled, with a jump held in each.
        for _ in 0..3 {
            let before = page.canvas();
            eventually("the player runs on", || {
                page.touch(&[right, jump]);
                page.settle();
                page.touch(&[right]);
                (!is_same_view(&page.canvas(), &before)).then_some(())
            });
        }
        page.touch(&[(3, vec2(canvas.max().x, canvas.min.y) + vec2(-0.8, 0.8) * thumb)]);
        page.touch(&[]);
        page.settle();
        assert_eq!(page.evaluate("location.search.includes('scene')"), true, "it asks first");
        // "Leave", in the platformer's 800×480.
        let scale = (canvas.size / vec2(800.0, 480.0)).min_element();
        page.touch(&[(4, canvas.center() + vec2(0.0, 63.0) * scale)]);
        page.touch(&[]);
        page.wait_until("!location.search.includes('scene')");
    }
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn the_demos_page_shows_progress_and_shares_the_keyboard_with_its_links_in_a_browser() {
    let site = Site::serve();
    let mut page = Page::open();
    page.prepare(
        "window.shown = [];
         new MutationObserver(changes => shown.push(...changes.map(change => change.target.value)))
             .observe(document, { subtree: true, attributeFilter: ['value'] });",
    );
    site.start(&mut page, "scene=hero");
    assert_eq!(page.evaluate("shown.some(part => part < 1) && shown.at(-1) === 1"), true);

    let link = page.area("nav a").center();
    for (kind, buttons) in [("mousePressed", 2), ("mouseReleased", 0)] {
        let event = json!({"type": kind, "x": link.x, "y": link.y, "button": "right", "buttons": buttons, "clickCount": 1});
        page.call("Input.dispatchMouseEvent", event);
    }
    page.wait_until("document.activeElement === glcanvas");
    page.tap(("Escape", 27));
    page.tap(("Digit5", 53));
    page.wait_until("location.search === '?scene=world'");

    // The world takes Tab, and the hero does not.
    for (digit, focused) in [(("Digit5", 53), "canvas"), (("Digit2", 50), "button")] {
        page.tap(digit);
        page.settle();
        page.call(
            "Input.dispatchKeyEvent",
            json!({"type": "keyDown", "code": "Tab", "key": "Tab", "windowsVirtualKeyCode": 9}),
        );
        page.key(("Tab", 9), false);
        assert_eq!(page.evaluate("document.activeElement.localName"), focused);
    }
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}
