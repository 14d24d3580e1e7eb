//! The tree that both formats are parsed into, and typed access to it with errors that have a place.

use std::borrow::Cow;

use lutin_core::{Color, Image, Vec2, vec2};

use super::gids::parse_gid;
use crate::error::{Place, quoted};
use crate::text::TextFile;
use crate::{LoadError, paths};

#[derive(Debug, Default)]
pub(super) struct Element<'a> {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element<'a>>,
    /// Borrowed where it can be: layer data is most of a file.
    pub text: Cow<'a, str>,
    /// Its first byte in the file.
    pub offset: usize,
}

impl Element<'_> {
    pub fn new(name: &str, offset: usize) -> Self {
        Self { name: name.to_owned(), offset, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.attributes.push((name.to_owned(), value.into()));
    }
}

/// An element and the file that it is in.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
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

    pub fn place(self) -> Place {
        self.file.place(self.element.offset)
    }

    pub fn invalid(self, cause: impl ToString) -> LoadError {
        self.place().invalid(cause)
    }

    /// An error at a slice of the element's content.
    pub fn invalid_at(self, part: &str, cause: impl ToString) -> LoadError {
        self.file.place(self.file.offset_of(part).unwrap_or(self.element.offset)).invalid(cause)
    }

    pub fn text_of(self, name: &str) -> Option<&'a str> {
        self.element.get(name)
    }

    /// An attribute, unless it is absent or empty.
    pub fn filled(self, name: &str) -> Option<&'a str> {
        self.text_of(name).filter(|text| !text.is_empty())
    }

    pub fn string(self, name: &str) -> String {
        self.text_of(name).unwrap_or_default().to_owned()
    }

    /// The class of an object or a tile, which Tiled 1.9 alone calls `class`.
    pub fn class(self) -> Option<&'a str> {
        self.filled("class").or(self.filled("type"))
    }

    /// A path in an attribute, from the root of the assets.
    pub fn path(self, name: &str) -> Option<String> {
        self.filled(name).map(|path| self.resolve(path))
    }

    pub fn resolve(self, path: &str) -> String {
        paths::resolve(&self.file.path, path)
    }

    fn parsed<T>(
        self,
        name: &str,
        what: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LoadError> {
        let refuse = |text| self.invalid(format!("{name} is {}, which is not {what}", quoted(text)));
        self.filled(name).map(|text| parse(text.trim()).ok_or_else(|| refuse(text))).transpose()
    }

    pub fn number<T: TryFrom<i64>>(self, name: &str) -> Result<Option<T>, LoadError> {
        self.parsed(name, "a whole number in its range", |text| {
            text.strip_suffix(".0").unwrap_or(text).parse::<i64>().ok()?.try_into().ok()
        })
    }

    pub fn number_or<T: TryFrom<i64>>(self, name: &str, default: T) -> Result<T, LoadError> {
        Ok(self.number(name)?.unwrap_or(default))
    }

    pub fn required<T: TryFrom<i64>>(self, name: &str) -> Result<T, LoadError> {
        self.number(name)?.ok_or_else(|| self.invalid(format!("this {} has no {name}", self.name())))
    }

    pub fn positive(self, name: &str) -> Result<u32, LoadError> {
        match self.required::<i32>(name)? {
            number @ 1.. => Ok(number as u32),
            number => Err(self
                .invalid(format!("the {name} of this {} is {number}; it must be at least 1", self.name()))),
        }
    }

    /// A width or a height in pixels.
    pub fn side(self, name: &str) -> Result<u32, LoadError> {
        match self.positive(name)? {
            side @ ..=Image::MAX_SIDE => Ok(side),
            side => Err(self.invalid(format!("{name} is {side}; the limit is {}", Image::MAX_SIDE))),
        }
    }

    /// The global id of an object's tile; 0 if it has none.
    pub fn gid(self) -> Result<u32, LoadError> {
        Ok(self
            .parsed("gid", "a tile id", |text| parse_gid(text.strip_suffix(".0").unwrap_or(text)))?
            .unwrap_or(0))
    }

    pub fn double(self, name: &str) -> Result<Option<f64>, LoadError> {
        self.parsed(name, "a number", |text| text.parse().ok())
    }

    pub fn float(self, name: &str, default: f32) -> Result<f32, LoadError> {
        Ok(self.parsed(name, "a number", finite)?.unwrap_or(default))
    }

    pub fn vector(self, x: &str, y: &str, default: Vec2) -> Result<Vec2, LoadError> {
        Ok(vec2(self.float(x, default.x)?, self.float(y, default.y)?))
    }

    pub fn flag(self, name: &str, default: bool) -> Result<bool, LoadError> {
        let flag = self.parsed(name, "true or false", |text| match text.to_ascii_lowercase().as_str() {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        });
        Ok(flag?.unwrap_or(default))
    }

    /// `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
    pub fn color(self, name: &str) -> Result<Option<Color>, LoadError> {
        self.parsed(name, "a colour such as #rrggbb", |text| {
            let digits = text.trim_start_matches('#');
            let [a, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            [(6, 255), (8, a)]
                .into_iter()
                .find(|&(length, _)| digits.len() == length)
                .map(|(_, a)| Color::rgba(r, g, b, a))
        })
    }

    /// The value for the attribute's word; the first is the default.
    pub fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)]) -> Result<T, LoadError> {
        let Some(word) = self.filled(name) else { return Ok(choices[0].1) };
        choices.iter().find(|(known, _)| *known == word).map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
            self.invalid(format!("{name} is {}, which is none of {}", quoted(word), words.join(", ")))
        })
    }
}

pub(super) fn finite(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.is_finite())
}
