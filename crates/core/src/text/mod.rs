//! Text with colours, fonts, icons and motion in it. Plain text needs only a [`TextStyle`] and
//! [`Canvas::text`](crate::Canvas::text).
//!
//! [`Tags`] reads a string into a [`Markup`] once, and [`Canvas::markup`](crate::Canvas::markup) draws that:
//!
//! ```
//! # use lutin_core::{*, text::*};
//! let tags = Tags::new().color("gold", Color::hex(0xfdd95e));
//! let hint = tags.parse("[color=gold]{name}[/color], press [key=e] to [wave]dance[/wave]!")?.with("name", "[Ann]");
//! assert!(hint.text().starts_with("[Ann], press"));
//!
//! let style = TextStyle::new().wrap(120.0).outline(Color::BLACK);
//! let picture = lutin_soft::bake(uvec2(128, 32), |canvas| canvas.markup(&hint, vec2(4.0, 4.0), &style))?;
//! assert!(picture.pixels().contains(&Color::hex(0xfdd95e)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | write | for |
//! |---|---|
//! | `[color=gold]…[/color]`, `[color=#ff8800]…[/color]` | a colour, by name or as `#rrggbb` or `#rrggbbaa` |
//! | `[font=title]…[/font]` | a font that [`Tags::font`] named |
//! | `[wave]…[/wave]`, `[shake]…[/shake]` | letters that move with the game's time |
//! | `[icon=coin]` | a picture that [`Tags::icon`] named |
//! | `[key=space]`, `[key=mouse-left]`, `[pad=south]` | a [`button_icon`], by the button's name in replays |
//! | `{name}` | a placeholder, which [`Markup::with`] or [`Markup::set`] fills with plain text |
//! | `[/]` | the end of the latest tag |
//! | `[[`, `{{` | a `[`, a `{` |
//!
//! Each character is one glyph, and lines run from left to right. So there are no ligatures, and scripts that need
//! shaping or run from right to left, such as Devanagari, Arabic and Hebrew, are not drawn correctly.

mod border;
mod breaks;
mod builtin;
mod button_icon;
mod draw;
pub(crate) mod font;
mod glyph_images;
mod glyph_table;
pub(crate) mod layout;
mod letters;
mod markup;
mod motion;
pub(crate) mod outline_font;
mod parse;
mod plain;
mod prompt;
mod stored_font;
mod stored_markup;
mod style;
mod tags;

pub use button_icon::button_icon;
pub use font::{Font, Glyph};
pub use markup::Markup;
pub use parse::MarkupError;
#[doc(hidden)]
pub use stored_font::FontFile;
pub use style::{Align, TextStyle};
pub use tags::Tags;
