//! SDL's events as the runner's.

use lutin_core::input::{Button, Event};
use lutin_core::{Key, MouseButton, Vec2, ivec2};
use lutin_runner::backend::WindowEvent;
use sdl2::event::{Event as Sdl, WindowEvent as SdlWindow};
use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton as SdlButton;

/// `density` is physical pixels for each of SDL's window units.
pub(crate) fn translate(event: &Sdl, density: Vec2, mut emit: impl FnMut(WindowEvent)) {
    if let Sdl::MouseMotion { x, y, .. } | Sdl::MouseButtonDown { x, y, .. } = *event {
        emit(WindowEvent::MouseMove(ivec2(x, y).as_vec2() * density));
    }
    let input = match *event {
        Sdl::Quit { .. } => return emit(WindowEvent::Close),
        Sdl::Window { win_event: SdlWindow::FocusLost, .. } => return emit(WindowEvent::FocusLost),
        Sdl::KeyDown { scancode: Some(code), repeat: false, .. } => key(code).map(Event::Press),
        Sdl::KeyUp { scancode: Some(code), .. } => key(code).map(Event::Release),
        Sdl::MouseButtonDown { mouse_btn, .. } => mouse_button(mouse_btn).map(Event::Press),
        Sdl::MouseButtonUp { mouse_btn, .. } => mouse_button(mouse_btn).map(Event::Release),
        Sdl::MouseWheel { y, .. } if y != 0 => Some(Event::Wheel(y)),
        _ => None,
    };
    input.map(WindowEvent::Input).map(emit);
}

fn mouse_button(button: SdlButton) -> Option<Button> {
    Some(Button::Mouse(match button {
        SdlButton::Left => MouseButton::Left,
        SdlButton::Right => MouseButton::Right,
        SdlButton::Middle => MouseButton::Middle,
        _ => return None,
    }))
}

/// Scancodes are positions, so the same keys move the player on any layout.
fn key(code: Scancode) -> Option<Button> {
    lutin_runner::key_table!(code, Scancode:
        Return Enter, LShift LeftShift, RShift RightShift, LCtrl LeftControl, RCtrl RightControl, LAlt LeftAlt, RAlt RightAlt,
        Num0 Digit0, Num1 Digit1, Num2 Digit2, Num3 Digit3, Num4 Digit4, Num5 Digit5, Num6 Digit6, Num7 Digit7, Num8 Digit8,
        Num9 Digit9, Equals Equals, Grave Grave, KpPlus KeypadPlus, KpMinus KeypadMinus)
}
