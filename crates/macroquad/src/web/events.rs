//! The page's events as the runner's. miniquad's own are not used: they misname three keys, swallow the browser's
//! shortcuts, and lose a button that is released outside the canvas.

use std::time::Duration;

use lutin_core::input::Event;
use lutin_core::vec2;
use lutin_runner::backend::WindowEvent;

use crate::wheel::Wheel;

/// One of the lines that the scripts in `web` send. Names are those of replays, and positions are in physical pixels.
pub(super) fn parse(line: &str, wheel: &mut Wheel, now: Duration) -> Option<WindowEvent> {
    let words: Vec<&str> = line.split(' ').collect();
    let point = |x: &str, y: &str| Some(vec2(x.parse().ok()?, y.parse().ok()?));
    let input = match words[..] {
        ["mouse", x, y] => return point(x, y).map(WindowEvent::MouseMove),
        ["motion", x, y] => return point(x, y).map(WindowEvent::MouseMotion),
        ["touch", id, x, y] => return Some(WindowEvent::Touch(finger(id)?, point(x, y)?)),
        ["lift", id] => return finger(id).map(WindowEvent::Lift),
        ["textures-lost"] => return Some(WindowEvent::TexturesLost),
        ["press", name] => Event::Press(name.parse().ok()?),
        ["release", name] => Event::Release(name.parse().ok()?),
        ["wheel", notches] => Event::Wheel(wheel.turn(notches.parse().ok()?, now)),
        ["text", code_point] => Event::Text(char::from_u32(code_point.parse().ok()?)?),
        ["plug", pad, is_in] => Event::Plug(pad.parse().ok()?, is_in.parse().ok()?),
        ["tilt", pad, axis, tilt] => Event::Tilt(pad.parse().ok()?, axis.parse().ok()?, tilt.parse().ok()?),
        ["focus", has_focus] => Event::Focus(has_focus.parse().ok()?),
        ["fullscreen", is_on] => Event::Fullscreen(is_on.parse().ok()?),
        _ => return None,
    };
    (input != Event::Wheel(0)).then_some(WindowEvent::Input(input))
}

/// Safari's numbers may be negative.
fn finger(id: &str) -> Option<u64> {
    id.parse().ok().map(i64::cast_unsigned)
}
