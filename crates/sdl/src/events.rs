//! SDL's events as the runner's.

use lutin_core::input::{Button, Event};
use lutin_core::{Key, MouseButton, UVec2, Vec2, ivec2, vec2};
use lutin_runner::backend::WindowEvent;
use sdl2::event::{Event as SdlEvent, WindowEvent as SdlWindowEvent};
use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton as SdlButton;

use crate::ffi;

/// Where an event puts the mouse, or how far it moves a captured one. `density` is how many physical pixels make one of
/// SDL's window units.
pub(crate) fn mouse_move(event: &SdlEvent, density: Vec2, is_captured: bool) -> Option<WindowEvent> {
    match *event {
        SdlEvent::MouseMotion { xrel, yrel, .. } if is_captured => {
            Some(WindowEvent::MouseMotion(ivec2(xrel, yrel).as_vec2() * density))
        }
        SdlEvent::MouseMotion { x, y, .. } | SdlEvent::MouseButtonDown { x, y, .. } if !is_captured => {
            Some(WindowEvent::MouseMove(ivec2(x, y).as_vec2() * density))
        }
        _ => None,
    }
}

/// An event of the window, the keyboard, a finger, or the mouse's buttons and wheel. `size` is in physical pixels.
pub(crate) fn translate(event: &SdlEvent, size: UVec2) -> Option<WindowEvent> {
    match *event {
        SdlEvent::FingerDown { touch_id, finger_id, x, y, .. }
        | SdlEvent::FingerMotion { touch_id, finger_id, x, y, .. } => {
            let touch = WindowEvent::Touch(finger_id as u64, vec2(x, y) * size.as_vec2());
            (!ffi::is_trackpad(touch_id)).then_some(touch)
        }
        SdlEvent::FingerUp { finger_id, .. } => Some(WindowEvent::Lift(finger_id as u64)),
        SdlEvent::RenderDeviceReset { .. } => Some(WindowEvent::TexturesLost),
        SdlEvent::Quit { .. } => Some(WindowEvent::Close),
        _ => input(event).map(WindowEvent::Input),
    }
}

fn input(event: &SdlEvent) -> Option<Event> {
    match *event {
        SdlEvent::KeyDown { scancode: Some(code), repeat: false, .. } => key(code).map(Event::Press),
        SdlEvent::Window { win_event: SdlWindowEvent::FocusGained, .. } => Some(Event::Focus(true)),
        SdlEvent::Window { win_event: SdlWindowEvent::FocusLost, .. } => Some(Event::Focus(false)),
        SdlEvent::KeyUp { scancode: Some(code), .. } => key(code).map(Event::Release),
        SdlEvent::MouseButtonDown { mouse_btn, .. } => mouse_button(mouse_btn).map(Event::Press),
        SdlEvent::MouseButtonUp { mouse_btn, .. } => mouse_button(mouse_btn).map(Event::Release),
        SdlEvent::MouseWheel { y, .. } if y != 0 => Some(Event::Wheel(y)),
        _ => None,
    }
}

fn mouse_button(button: SdlButton) -> Option<Button> {
    match button {
        SdlButton::Left => Some(MouseButton::Left.into()),
        SdlButton::Right => Some(MouseButton::Right.into()),
        SdlButton::Middle => Some(MouseButton::Middle.into()),
        _ => None,
    }
}

/// Scancodes are positions, so the same keys move the player on any layout.
pub(crate) fn key(code: Scancode) -> Option<Button> {
    // The macro knows the keys that are named alike. Each pair here is SDL's name, then lutin's.
    lutin_runner::key_table!(code, Scancode:
        Return Enter, LShift LeftShift, RShift RightShift, LCtrl LeftControl, RCtrl RightControl, LAlt LeftAlt, RAlt RightAlt,
        Num0 Digit0, Num1 Digit1, Num2 Digit2, Num3 Digit3, Num4 Digit4, Num5 Digit5, Num6 Digit6, Num7 Digit7, Num8 Digit8,
        Num9 Digit9, Equals Equals, Grave Grave, KpPlus KeypadPlus, KpMinus KeypadMinus)
}
