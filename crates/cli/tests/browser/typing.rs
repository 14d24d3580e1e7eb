//! Typing in a page: layouts, dead keys, an input method, repeats and the clipboard.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../../examples/name_entry.rs"]
mod name_entry;

use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::{Value, json};

use crate::chromium::Page;
use crate::process::eventually;
use crate::{Site, difference};

/// Presses and releases a key. `down` is the DevTools protocol's description of it.
fn strike(page: &mut Page, mut down: Value) {
    down["type"] = json!("keyDown");
    page.call("Input.dispatchKeyEvent", down.clone());
    page.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "code": down["code"], "key": down["key"]}));
}

fn compose(page: &mut Page, text: &str) {
    page.call("Input.imeSetComposition", json!({"text": text, "selectionStart": 1, "selectionEnd": 1}));
}

fn wait_for_focus(page: &mut Page, tag: &str) {
    eventually(&format!("the {tag} has the keyboard"), || {
        (page.evaluate("document.activeElement.localName") == tag).then_some(())
    });
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn text_is_typed_composed_and_pasted_in_a_browser() {
    let site = Site::serve_built_with("--package examples --example name_entry");
    let mut page = Page::open();
    site.start(&mut page, "render=cpu");
    page.fit(uvec2(320, 180), 1);
    wait_for_focus(&mut page, "input");
    // A click in the field must not take the keyboard from it.
    page.click(vec2(200.0, 60.0));

    // These are the keys of a French keyboard. gl.js alone would type the US characters of the last two.
    for (code, key) in [("KeyQ", "a"), ("Digit2", "é"), ("Space", " "), ("Quote", "ù"), ("Slash", "!")] {
        strike(&mut page, json!({"code": code, "key": key, "text": key}));
    }
    strike(&mut page, json!({"code": "BracketLeft", "key": "Dead"}));
    compose(&mut page, "^");
    page.call("Input.insertText", json!({"text": "ê"}));

    // Backspace and Enter belong to the input method while it is composing.
    compose(&mut page, "nihon");
    for key in ["Backspace", "Enter"] {
        strike(&mut page, json!({"code": key, "key": key, "windowsVirtualKeyCode": 229}));
    }
    page.call("Input.insertText", json!({"text": "日本🎮xyz"}));
    for is_repeat in [false, true, true] {
        let down =
            json!({"type": "keyDown", "code": "Backspace", "key": "Backspace", "autoRepeat": is_repeat});
        page.call("Input.dispatchKeyEvent", down);
    }
    page.key(("Backspace", 8), false);

    page.evaluate(
        "const other = document.body.appendChild(document.createElement('textarea'));
         other.value = 'Zoé\\nñ';
         other.select()",
    );
    strike(&mut page, json!({"code": "KeyC", "key": "c", "modifiers": 2, "commands": ["copy"]}));
    page.evaluate("document.querySelector('textarea').remove(); document.querySelector('canvas').focus()");
    strike(&mut page, json!({"code": "KeyV", "key": "v", "modifiers": 2, "commands": ["paste"]}));
    strike(&mut page, json!({"code": "Enter", "key": "Enter"}));
    wait_for_focus(&mut page, "canvas");

    let mut native = Harness::new(name_entry::app());
    let expected = native.run(1).type_text("aé ù!ê日本🎮Zoé ñ").tap(Key::Enter).picture();
    eventually("the page greets the same name", || {
        (difference(&page.canvas(), &expected) == 0).then_some(())
    });
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}
