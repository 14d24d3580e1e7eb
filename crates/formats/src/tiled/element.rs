//! The tree that both formats are parsed into, and typed access to it with errors that have a place.

use std::borrow::Cow;

use lutin_core::{Color, Image, Vec2, vec2};

use super::gids::parse_gid;
use crate::error::{Place, quoted};
use crate::text::TextFile;
use crate::{ErrorKind, LoadError, paths};

/// An XML element, or the one that a JSON value stands for.
#[derive(Debug, Default)]
pub(crate) struct Element<'a> {
    pub name: String,
    attributes: Vec<Attribute>,
    pub children: Vec<Element<'a>>,
    /// Borrowed where it can be: layer data is most of a file.
    pub text: Cow<'a, str>,
    /// Its first byte in the file.
    pub offset: usize,
}

#[derive(Debug)]
struct Attribute {
    name: String,
    value: String,
}

impl Element<'_> {
    pub fn new(name: &str, offset: usize) -> Self {
        Self { name: name.to_owned(), offset, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let attribute = self.attributes.iter().find(|attribute| attribute.name == name)?;
        Some(&attribute.value)
    }

    /// Adds an attribute. Of two with one name, the first counts.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.attributes.push(Attribute { name: name.to_owned(), value: value.into() });
    }
}

/// An element and the file that it is in.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    element: &'a Element<'a>,
    file: &'a TextFile,
}

impl<'a> Node<'a> {
    pub fn new(element: &'a Element<'a>, file: &'a TextFile) -> Self {
        Self { element, file }
    }

    pub fn name(self) -> &'a str {
        &self.element.name
    }

    pub fn is_json(self) -> bool {
        self.file.text.trim_start().starts_with('{')
    }

    pub fn content(self) -> &'a str {
        &self.element.text
    }

    pub fn all_children(self) -> impl Iterator<Item = Self> {
        self.element.children.iter().map(move |element| Self { element, ..self })
    }

    pub fn children(self, name: &str) -> impl Iterator<Item = Self> {
        self.all_children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children(name).next()
    }

    pub fn file_path(self) -> &'a str {
        &self.file.path
    }

    pub fn place(self) -> Place {
        self.file.place(self.element.offset)
    }

    pub fn invalid(self, cause: impl ToString) -> LoadError {
        self.place().invalid(cause)
    }

    pub fn over_limit(self, cause: impl ToString) -> LoadError {
        self.place().error(ErrorKind::OverLimit, cause)
    }

    /// An error at a slice of the element's content.
    pub fn invalid_at(self, part: &str, cause: impl ToString) -> LoadError {
        let offset = self.file.offset_of(part).unwrap_or(self.element.offset);
        self.file.place(offset).invalid(cause)
    }

    /// An attribute as it is written.
    pub fn text_of(self, name: &str) -> Option<&'a str> {
        self.element.get(name)
    }

    /// An attribute, unless it is absent or empty.
    pub fn filled(self, name: &str) -> Option<&'a str> {
        self.text_of(name).filter(|text| !text.is_empty())
    }

    /// A copy of an attribute; empty if it is absent.
    pub fn string(self, name: &str) -> String {
        self.text_of(name).unwrap_or_default().to_owned()
    }

    /// The class of an object or a tile, which Tiled 1.9 alone calls `class`.
    pub fn class(self) -> Option<&'a str> {
        self.filled("class").or(self.filled("type"))
    }

    /// A path in an attribute, from the root of the assets.
    pub fn path(self, name: &str) -> Option<String> {
        let written = self.filled(name)?;
        Some(paths::resolve(&self.file.path, written))
    }

    /// An attribute's value, unless it is absent or empty. `expected` says in the error what `parse` takes.
    fn parsed<T>(
        self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LoadError> {
        let Some(text) = self.filled(name) else { return Ok(None) };
        match parse(text.trim()) {
            Some(value) => Ok(Some(value)),
            None => Err(self.invalid(format!("{name} is {}, which is not {expected}", quoted(text)))),
        }
    }

    /// A whole number that fits in `T`.
    pub fn number<T: TryFrom<i64>>(self, name: &str) -> Result<Option<T>, LoadError> {
        self.parsed(name, "a whole number in its range", |text| {
            let number: i64 = without_zero_fraction(text).parse().ok()?;
            T::try_from(number).ok()
        })
    }

    pub fn number_or<T: TryFrom<i64>>(self, name: &str, default: T) -> Result<T, LoadError> {
        Ok(self.number(name)?.unwrap_or(default))
    }

    pub fn required<T: TryFrom<i64>>(self, name: &str) -> Result<T, LoadError> {
        self.number(name)?.ok_or_else(|| self.invalid(format!("this {} has no {name}", self.name())))
    }

    pub fn positive(self, name: &str) -> Result<u32, LoadError> {
        let number: i32 = self.required(name)?;
        if number < 1 {
            let cause = format!("the {name} of this {} is {number}; it must be at least 1", self.name());
            return Err(self.invalid(cause));
        }
        Ok(number as u32)
    }

    pub fn positive_or(self, name: &str, default: u32) -> Result<u32, LoadError> {
        if self.filled(name).is_some() { self.positive(name) } else { Ok(default) }
    }

    /// A width or a height in pixels.
    pub fn side(self, name: &str) -> Result<u32, LoadError> {
        let side = self.positive(name)?;
        if side > Image::MAX_SIDE {
            return Err(self.invalid(format!("{name} is {side}; the limit is {}", Image::MAX_SIDE)));
        }
        Ok(side)
    }

    /// The global id of an object's tile; 0 if it has none.
    pub fn gid(self) -> Result<u32, LoadError> {
        let gid = self.parsed("gid", "a tile id", |text| parse_gid(without_zero_fraction(text)))?;
        Ok(gid.unwrap_or(0))
    }

    pub fn double(self, name: &str) -> Result<Option<f64>, LoadError> {
        self.parsed(name, "a number", |text| text.parse().ok())
    }

    pub fn float(self, name: &str, default: f32) -> Result<f32, LoadError> {
        Ok(self.parsed(name, "a number", parse_finite)?.unwrap_or(default))
    }

    pub fn vector(self, x: &str, y: &str, default: Vec2) -> Result<Vec2, LoadError> {
        Ok(vec2(self.float(x, default.x)?, self.float(y, default.y)?))
    }

    pub fn flag(self, name: &str, default: bool) -> Result<bool, LoadError> {
        Ok(self.parsed(name, "true or false", parse_flag)?.unwrap_or(default))
    }

    pub fn color(self, name: &str) -> Result<Option<Color>, LoadError> {
        self.parsed(name, "a colour such as #rrggbb", parse_color)
    }

    /// The value for the attribute's word; the first is the default.
    pub fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)]) -> Result<T, LoadError> {
        let (default_word, _) = choices[0];
        let written = self.filled(name).unwrap_or(default_word);
        for &(word, value) in choices {
            if word == written {
                return Ok(value);
            }
        }
        let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
        Err(self.invalid(format!("{name} is {}, which is none of {}", quoted(written), words.join(", "))))
    }
}

pub(super) fn parse_finite(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.is_finite())
}

/// Programs whose numbers are all floats write 16 as `16.0`.
fn without_zero_fraction(text: &str) -> &str {
    text.strip_suffix(".0").unwrap_or(text)
}

fn parse_flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
pub(crate) fn parse_color(text: &str) -> Option<Color> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some(Color::rgba(red, green, blue, 255)),
        8 => Some(Color::rgba(red, green, blue, alpha)),
        _ => None,
    }
}
