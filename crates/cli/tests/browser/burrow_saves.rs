//! A player of burrow who reloads, opens a second tab, fills the storage and takes their saves elsewhere.

use lutin::prelude::*;
use serde_json::{Value, json};

use crate::Site;
use crate::chromium::Page;
use crate::process::eventually;

const ENTER: (&str, u32) = ("Enter", 13);
const ESCAPE: (&str, u32) = ("Escape", 27);
const LEFT: (&str, u32) = ("ArrowLeft", 37);
const RIGHT: (&str, u32) = ("ArrowRight", 39);
const SAVE: &str = "localStorage['lutin/lutin-burrow/progress.json']";
/// The ground of a notice, and that of a question.
const BAD_NEWS: Color = Color::hex(0x952b3a);
const QUESTION: Color = Color::hex(0x221c33);

fn start(site: &Site, page: &mut Page, query: &str) {
    site.start(page, query);
    page.fit(uvec2(640, 360), 1);
    page.settle();
}

fn saved(page: &mut Page) -> Value {
    page.evaluate(&format!("JSON.parse({SAVE} ?? 'null')"))
}

fn saved_x(page: &mut Page) -> f64 {
    saved(page)["place"][0].as_f64().unwrap_or(f64::NAN)
}

fn press(page: &mut Page, key: (&str, u32)) {
    page.tap(key);
    page.settle();
}

/// Holds a key for some frames, and waits for the mole to stand.
fn walk(page: &mut Page, key: (&str, u32)) {
    page.key(key, true);
    page.settle();
    page.key(key, false);
    (0..3).for_each(|_| page.settle());
}

fn corner(page: &mut Page) -> Option<Color> {
    page.canvas().pixel(IVec2::ONE)
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn burrow_outlives_a_reload_a_second_tab_and_full_storage_in_a_browser() {
    let site = Site::serve_built_with("--package burrow");
    let mut page = Page::open();
    start(&site, &mut page, "");

    // Enter alone leads through the title, the name and Gran's words. Hiding the tab saves, and so tells how far it is.
    eventually("Gran has been heard out", || {
        press(&mut page, ENTER);
        page.evaluate("dispatchEvent(new Event('pagehide'))");
        saved(&mut page)["place"].is_array().then_some(())
    });
    let at_home = saved_x(&mut page);

    walk(&mut page, RIGHT);
    start(&site, &mut page, "scene=caves");
    let after_reload = saved_x(&mut page);
    assert!(after_reload > at_home, "the walk was saved as the page went");
    start(&site, &mut page, "scene=caves");
    assert!((saved_x(&mut page) - after_reload).abs() < 0.01, "and it goes on from there");

    // The first tab is idle, then saves, and must leave alone what the second has stored.
    let first = page.open_tab();
    start(&site, &mut page, "scene=caves");
    walk(&mut page, RIGHT);
    press(&mut page, ESCAPE);
    let in_second_tab = saved_x(&mut page);
    assert!(in_second_tab > after_reload);
    page.turn_to(first);
    page.settle();
    page.evaluate("dispatchEvent(new Event('pagehide'))");
    assert_eq!(saved_x(&mut page), in_second_tab);

    // If it is played on, it asks. The first answer goes back to the title with the other tab's save.
    eventually("the first tab asks", || {
        press(&mut page, ESCAPE);
        walk(&mut page, LEFT);
        (corner(&mut page) == Some(QUESTION)).then_some(())
    });
    eventually("the question is answered", || {
        (0..8).for_each(|_| page.settle());
        press(&mut page, ENTER);
        (corner(&mut page) != Some(QUESTION)).then_some(())
    });
    assert_eq!(saved_x(&mut page), in_second_tab);

    // Another game of the site takes all the room, that of the backups too. Then a save that has grown does not fit.
    let old_save = std::fs::read_to_string("../burrow/tests/old-saves/midway/progress.json").unwrap();
    page.evaluate(&format!(
        "localStorage.clear();
         {SAVE} = JSON.stringify({old_save});
         for (let size = 1 << 23, number = 0; size > 0; size >>= 1) {{
             try {{ for (;;) localStorage[number++] = 'x'.repeat(size) }} catch {{}}
         }}"
    ));
    start(&site, &mut page, "scene=caves");
    press(&mut page, ESCAPE);
    eventually("the player is told", || (corner(&mut page) == Some(BAD_NEWS)).then_some(()));
    assert_eq!(saved(&mut page), serde_json::from_str::<Value>(&old_save).unwrap());

    page.evaluate("HTMLAnchorElement.prototype.click = function () { window.offered = this.href }");
    page.wait_until("document.querySelector('#saves.unsaved') !== null");
    for button in ["#saves summary", "#saves button"] {
        let middle = page.area(button).center();
        page.click(middle);
    }
    page.wait_until("'offered' in window");
    let exported = page.evaluate("fetch(offered).then(file => file.text())");
    site.publish("exported.json", exported.as_str().unwrap());
    page.evaluate("localStorage.clear()");
    page.wait_until(&format!("JSON.parse({SAVE} ?? '{{}}').bag?.doors_opened === 2"));

    // As in a browser that has forgotten everything.
    page.visit("about:blank");
    start(&site, &mut page, "");
    page.evaluate("localStorage.clear()");
    let chooser =
        page.call("Runtime.evaluate", json!({"expression": "document.querySelector('#saves input')"}));
    let file = site.folder.path().join("exported.json");
    page.call("DOM.setFileInputFiles", json!({"objectId": chooser["result"]["objectId"], "files": [file]}));
    eventually("the saves are imported", || saved(&mut page)["place"].is_array().then_some(()));
    assert_eq!((&saved(&mut page)["name"], &saved(&mut page)["bag"]["gems"]), (&json!("Zoé"), &json!(2)));
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}
