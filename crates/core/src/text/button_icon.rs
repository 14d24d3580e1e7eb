//! Pictures of keys and buttons, lettered in the built-in font. Like that font, they are part of recordings' pictures.

use std::sync::{Arc, OnceLock};

use super::font::Sign;
use crate::base::input::Button;
use crate::base::{Color, IVec2, Image, Key, MouseButton, PadButton, ivec2};
use crate::sprite::Frame;
use crate::text::Font;

/// Rows of a button's top. One more beneath it is its darker edge.
const FACE_HEIGHT: i32 = 11;
const MIDDLE_ROW: i32 = FACE_HEIGHT / 2;
/// Clear columns on each side, which part it from its neighbours.
const MARGIN: i32 = 1;
/// Columns between a label and the side of its button.
const PADDING: i32 = 3;

const LIGHT: Color = Color::hex(0xe9ecf4);
const DARK: Color = Color::hex(0x22263a);
const SLATE: Color = Color::hex(0x5d6580);
const LIT: Color = Color::hex(0xfdd95e);
/// Multiplies a face's colour to give its edge's.
const SHADE: Color = Color::hex(0x8890a8);

/// A picture of a key or a button, 12 pixels high, as `[key=…]` and `[pad=…]` show it in markup. Keys are labelled as
/// on a US keyboard, and pads as an Xbox pad.
///
/// [`Actions::prompt`](crate::Actions::prompt) shows the one that an action has on the device in use. To name one for
/// markup, use [`Tags::icon`](super::Tags::icon):
///
/// ```
/// # use lutin_core::{*, text::*};
/// let actions = Actions::new().with("jump", Key::Space);
/// let button = actions.buttons("jump").next().unwrap();
/// let hint = Tags::new().icon("jump", button_icon(button)).parse("[icon=jump] to jump")?;
/// # Ok::<(), MarkupError>(())
/// ```
pub fn button_icon(button: impl Into<Button>) -> Image {
    match button.into() {
        Button::Key(key) => labelled(&key_label(key), Corners::Square, LIGHT, DARK),
        Button::Mouse(button) => mouse(button),
        Button::Pad(_, button) => pad_button(button),
    }
}

/// The same picture each time, like a glyph of the built-in font, so that markup which is made anew for every frame
/// gives the renderer nothing new to upload.
pub(super) fn shared_icon(button: Button) -> Arc<Frame> {
    const FIRST_OF_MOUSE: usize = Key::ALL.len();
    const FIRST_OF_PAD: usize = FIRST_OF_MOUSE + MouseButton::ALL.len();
    const COUNT: usize = FIRST_OF_PAD + PadButton::ALL.len();
    static ICONS: [OnceLock<Arc<Frame>>; COUNT] = [const { OnceLock::new() }; COUNT];

    let index = match button {
        Button::Key(key) => key as usize,
        Button::Mouse(button) => FIRST_OF_MOUSE + button as usize,
        Button::Pad(_, button) => FIRST_OF_PAD + button as usize,
    };
    ICONS[index].get_or_init(|| Arc::new(button_icon(button).into())).clone()
}

#[derive(Clone, Copy)]
enum Corners {
    Square,
    Round,
}

/// Which pixels of one column of a label are ink, from the top of the face.
type Column = [bool; FACE_HEIGHT as usize];

fn key_label(key: Key) -> String {
    let label = match key {
        Key::Left => "←",
        Key::Right => "→",
        Key::Up => "↑",
        Key::Down => "↓",
        Key::Escape => "ESC",
        Key::Insert => "INS",
        Key::Delete => "DEL",
        Key::PageUp => "PG↑",
        Key::PageDown => "PG↓",
        Key::LeftShift => "SHIFT",
        Key::RightShift => "R SHIFT",
        Key::LeftControl => "CTRL",
        Key::RightControl => "R CTRL",
        Key::LeftAlt => "ALT",
        Key::RightAlt => "R ALT",
        Key::Minus => "-",
        Key::Equals => "=",
        Key::LeftBracket => "[",
        Key::RightBracket => "]",
        Key::Backslash => "\\",
        Key::Semicolon => ";",
        Key::Apostrophe => "'",
        Key::Grave => "`",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        Key::KeypadPlus => "NUM +",
        Key::KeypadMinus => "NUM -",
        _ => return key.to_string().to_uppercase().replace("KP", "NUM "),
    };
    label.to_owned()
}

fn pad_button(button: PadButton) -> Image {
    let colored = |label: &str, rgb: u32| labelled(label, Corners::Round, Color::hex(rgb), DARK);
    let grey = |label: &str| labelled(label, Corners::Round, SLATE, LIGHT);
    match button {
        PadButton::South => colored("A", 0x7ddc6a),
        PadButton::East => colored("B", 0xff7a70),
        PadButton::West => colored("X", 0x6cb2ff),
        PadButton::North => colored("Y", 0xfdd95e),
        PadButton::Back => grey("BACK"),
        PadButton::Start => grey("START"),
        PadButton::Up => d_pad(IVec2::NEG_Y),
        PadButton::Down => d_pad(IVec2::Y),
        PadButton::Left => d_pad(IVec2::NEG_X),
        PadButton::Right => d_pad(IVec2::X),
        PadButton::LeftShoulder => grey("LB"),
        PadButton::RightShoulder => grey("RB"),
        PadButton::LeftThumb => grey("LS"),
        PadButton::RightThumb => grey("RS"),
        PadButton::LeftTrigger => grey("LT"),
        PadButton::RightTrigger => grey("RT"),
        PadButton::StickUp => grey("L↑"),
        PadButton::StickDown => grey("L↓"),
        PadButton::StickLeft => grey("L←"),
        PadButton::StickRight => grey("L→"),
    }
}

fn labelled(label: &str, corners: Corners, face: Color, ink: Color) -> Image {
    let letters: Vec<Vec<Column>> = label.chars().map(columns_of).collect();
    let columns = letters.join(&Column::default());
    let width = (columns.len() as i32 + 2 * PADDING).max(FACE_HEIGHT);
    let left = (width - columns.len() as i32) / 2;
    raised(width, |at| {
        let column = usize::try_from(at.x - left).ok().and_then(|x| columns.get(x));
        let is_ink = column.is_some_and(|column| column[at.y as usize]);
        is_within(at, width, corners).then_some(if is_ink { ink } else { face })
    })
}

/// A direction pad with one arm lit.
fn d_pad(lit: IVec2) -> Image {
    raised(FACE_HEIGHT, |at| {
        let from_middle = at - MIDDLE_ROW;
        let is_lit = from_middle.dot(lit) > 1;
        (from_middle.abs().min_element() <= 1).then_some(if is_lit { LIT } else { SLATE })
    })
}

/// A mouse with one button lit.
fn mouse(lit: MouseButton) -> Image {
    let width = 9;
    let lit_columns = match lit {
        MouseButton::Left => 0..4,
        MouseButton::Middle => 3..6,
        MouseButton::Right => 5..9,
    };
    raised(width, |at| {
        let color = if at.y >= MIDDLE_ROW {
            LIGHT
        } else if lit_columns.contains(&at.x) {
            LIT
        } else {
            SLATE
        };
        is_within(at, width, Corners::Round).then_some(color)
    })
}

/// A face, with an edge under each of its lowest pixels. `face` is `None` where there is none.
fn raised(width: i32, face: impl Fn(IVec2) -> Option<Color>) -> Image {
    let on_face = |at: IVec2| {
        let is_inside = (0..width).contains(&at.x) && (0..FACE_HEIGHT).contains(&at.y);
        if is_inside { face(at) } else { None }
    };
    Image::from_fn((width + 2 * MARGIN) as u16, FACE_HEIGHT as u16 + 1, |in_image| {
        let at = in_image - ivec2(MARGIN, 0);
        let edge = on_face(at - IVec2::Y).map(|above| above.tinted(SHADE));
        on_face(at).or(edge).unwrap_or(Color::TRANSPARENT)
    })
}

/// Whether a pixel of a face is left when its corners are cut off.
fn is_within(at: IVec2, width: i32, corners: Corners) -> bool {
    let from_side = at.x.min(width - 1 - at.x);
    let from_end = at.y.min(FACE_HEIGHT - 1 - at.y);
    match corners {
        Corners::Square => from_side + from_end >= 1,
        Corners::Round => from_side + from_end >= 3 || from_side.min(from_end) >= 1,
    }
}

fn columns_of(character: char) -> Vec<Column> {
    match character {
        '←' => arrow(IVec2::NEG_X),
        '→' => arrow(IVec2::X),
        '↑' => arrow(IVec2::NEG_Y),
        '↓' => arrow(IVec2::Y),
        _ => letter(character),
    }
}

fn letter(character: char) -> Vec<Column> {
    let font = Font::default();
    let Some(Sign::Bitmap(glyph)) = font.find(character).map(|found| found.sign) else { return Vec::new() };
    // From the glyph's second row, which puts capitals in the middle of the face.
    columns(glyph.frame.size().x as i32, |at| glyph.frame.pixel(at + IVec2::Y).a > 0)
}

fn arrow(direction: IVec2) -> Vec<Column> {
    columns(5, |at| {
        let from_middle = at - ivec2(2, MIDDLE_ROW);
        let along = from_middle.dot(direction);
        let across = from_middle.perp_dot(direction).abs();
        let is_head = along >= 0 && along + across <= 2;
        let is_shaft = across == 0 && along.abs() <= 2;
        is_head || is_shaft
    })
}

fn columns(width: i32, is_ink: impl Fn(IVec2) -> bool) -> Vec<Column> {
    (0..width).map(|x| std::array::from_fn(|y| is_ink(ivec2(x, y as i32)))).collect()
}
