//! One page of a headless Chromium, driven by the DevTools protocol over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use base64::Engine;
use lutin::prelude::*;
use serde_json::{Value, json};

use crate::process::{Process, eventually};

const FLAGS: &str = "--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader \
    --force-color-profile=srgb --disable-smooth-scrolling --disable-dev-shm-usage --hide-scrollbars --no-first-run \
    --disable-quic --disable-background-networking --disable-component-update --disable-sync";

pub struct Page {
    browser: Process,
    messages: Receiver<Value>,
    session: Value,
    calls: u64,
    /// How many documents have replaced another, in whichever tab was in front.
    arrivals: u64,
    /// Those that are down, each with its number.
    fingers: Vec<(u32, Vec2)>,
    /// What the page threw, or wrote to its console as an error.
    pub errors: Vec<Value>,
    /// What it wrote there as a warning.
    pub warnings: Vec<String>,
    _profile: tempfile::TempDir,
}

/// What the page says about its game.
#[derive(serde::Deserialize)]
pub struct Progress {
    pub state: String,
    pub message: String,
}

impl Page {
    pub fn open() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let mut command = Command::new("sh");
        // The protocol runs on descriptors 3 and 4.
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "chromium"]);
        command.args(FLAGS.split_whitespace()).arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium will not start as root with its sandbox.
        command.args(is_root.then_some("--no-sandbox"));
        let mut browser = Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let said = BufReader::new(browser.0.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            said.split(0)
                .try_for_each(|message| sender.send(serde_json::from_slice(&message.ok()?).ok()?).ok())
        });
        let mut page = Self {
            browser,
            messages,
            session: Value::Null,
            calls: 0,
            arrivals: 0,
            fingers: Vec::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
            _profile: profile,
        };
        page.open_tab();
        page
    }

    /// Opens another tab, and turns to it. Returns the tab that was in front.
    pub fn open_tab(&mut self) -> Value {
        let earlier = self.session.take();
        let target = self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        self.session =
            self.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}))["sessionId"]
                .take();
        self.call("Runtime.enable", json!({}));
        self.call("Page.enable", json!({}));
        // Or the blank page's arrival could be taken for that of the first visit.
        self.wait_until("document.readyState === 'complete'");
        earlier
    }

    /// Returns the tab that was in front.
    pub fn turn_to(&mut self, tab: Value) -> Value {
        let earlier = std::mem::replace(&mut self.session, tab);
        self.call("Page.bringToFront", json!({}));
        earlier
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": parameters});
        if !self.session.is_null() {
            message["sessionId"] = self.session.clone();
        }
        self.browser.0.stdin.as_mut().unwrap().write_all(format!("{message}\0").as_bytes()).unwrap();
        loop {
            let mut reply = self.receive();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
        }
    }

    /// Waits for the next reply or event, and takes note of the events that matter.
    fn receive(&mut self) -> Value {
        let message = self.messages.recv_timeout(Duration::from_secs(120)).expect("Chromium answers");
        let details = &message["params"];
        if details["type"] == "warning" {
            self.warnings.push(details["args"][0]["value"].to_string());
        }
        if message["method"] == "Runtime.exceptionThrown" || details["type"] == "error" {
            self.errors.push(message.clone());
        }
        if message["method"] == "Page.domContentEventFired" && message["sessionId"] == self.session {
            self.arrivals += 1;
        }
        message
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        let parameters = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        self.call("Runtime.evaluate", parameters)["result"]["value"].take()
    }

    /// Waits until a script's value is true.
    #[track_caller]
    pub fn wait_until(&mut self, script: &str) {
        eventually(script, || (self.evaluate(script) == true).then_some(()));
    }

    /// Has a script run in every later page, before its own. Returns its identifier.
    pub fn prepare(&mut self, script: &str) -> Value {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}))
    }

    /// Waits for some frames, and so for the game to hear all that was sent before.
    pub fn settle(&mut self) {
        self.evaluate(
            "(async () => {
                const end = performance.now() + 100;
                for (let frames = 0; frames < 4 || performance.now() < end; frames++) await new Promise(requestAnimationFrame);
            })()",
        );
    }

    /// Puts the fingers at these places: those that are new come down, and those that are missing are lifted.
    pub fn touch(&mut self, fingers: &[(u32, Vec2)]) {
        let point = |(id, at): &(u32, Vec2)| json!({"id": id, "x": at.x, "y": at.y});
        let is_kept = |old: &&(u32, Vec2)| fingers.iter().any(|(id, _)| *id == old.0);
        let lifted: Vec<Value> = self.fingers.iter().filter(|old| !is_kept(old)).map(point).collect();
        if !lifted.is_empty() {
            self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": lifted}));
        }
        if !fingers.is_empty() {
            let points: Vec<Value> = fingers.iter().map(point).collect();
            self.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": points}));
        }
        self.fingers = fingers.to_vec();
    }

    /// Does something that leads to another document, and waits for that one.
    /// A script that was sent meanwhile would run in the old document, or fail as that is replaced.
    pub fn leave_by(&mut self, action: impl FnOnce(&mut Self)) {
        let earlier = self.arrivals;
        action(self);
        while self.arrivals == earlier {
            self.receive();
        }
    }

    pub fn visit(&mut self, address: &str) {
        self.leave_by(|page| drop(page.call("Page.navigate", json!({"url": address}))));
    }

    pub fn reload(&mut self) {
        self.leave_by(|page| drop(page.call("Page.reload", json!({}))));
    }

    /// Waits until the game is past loading, or past running too.
    pub fn wait_past(&mut self, state: &str) -> Progress {
        eventually(&format!("the page is past {state}"), || {
            let now =
                self.evaluate("[document.body.dataset.state, document.querySelector('#status').textContent]");
            serde_json::from_value(now)
                .ok()
                .filter(|now: &Progress| now.state != "loading" && now.state != state)
        })
    }

    /// Sizes the window so that the canvas has `size` in CSS pixels, each of `density` by `density` real ones.
    pub fn fit(&mut self, size: UVec2, density: u32) {
        // What is above and below it may wrap anew at the first.
        for _ in 0..2 {
            let around = self.evaluate("innerHeight - document.querySelector('canvas').clientHeight");
            let height = size.y + around.as_u64().unwrap() as u32;
            let metrics =
                json!({"width": size.x, "height": height, "deviceScaleFactor": density, "mobile": false});
            self.call("Emulation.setDeviceMetricsOverride", metrics);
        }
    }

    /// What is on the screen where the canvas is.
    pub fn canvas(&mut self) -> Image {
        let area = self.area("canvas");
        let density = self.evaluate("devicePixelRatio").as_f64().unwrap() as f32;
        let data = self.call("Page.captureScreenshot", json!({"optimizeForSpeed": true}))["data"].take();
        let png = base64::prelude::BASE64_STANDARD.decode(data.as_str().unwrap()).unwrap();
        let screen = Assets::memory([("screen.png", png)]).image("screen.png").unwrap();
        let min = (area.min * density).as_ivec2();
        let size = area.size * density;
        Image::from_fn(size.x as u16, size.y as u16, |at| {
            screen.pixel(min + at).unwrap_or(Color::TRANSPARENT)
        })
    }

    /// `code` is a `KeyboardEvent`'s, and `number` its old `keyCode`, by which the browser scrolls.
    pub fn key(&mut self, (code, number): (&str, u32), is_down: bool) {
        let kind = if is_down { "keyDown" } else { "keyUp" };
        let text = if code == "Space" { " " } else { "" };
        let mut event = json!({"type": kind, "code": code, "windowsVirtualKeyCode": number, "text": text});
        // A text field goes by this.
        if code == "Enter" {
            event["key"] = code.into();
        }
        self.call("Input.dispatchKeyEvent", event);
    }

    pub fn tap(&mut self, key: (&str, u32)) {
        self.key(key, true);
        self.key(key, false);
    }

    pub fn click(&mut self, at: Vec2) {
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": at.x, "y": at.y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn area(&mut self, selector: &str) -> Rect {
        let area =
            self.evaluate(&format!("document.querySelector({selector:?}).getBoundingClientRect().toJSON()"));
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| area[name].as_f64().unwrap() as f32);
        Rect::new(x, y, width, height)
    }
}

impl Drop for Page {
    /// Closing the pipe ends the browser with all its processes, which a kill would leave writing to the profile.
    fn drop(&mut self) {
        drop(self.browser.0.stdin.take());
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
    }
}
