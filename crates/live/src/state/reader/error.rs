//! Why a tree does not fit a type, and where.

use std::fmt;

use serde::de;

use crate::state::Name;
use crate::state::mends::Place;

/// Why a tree does not fit a type.
#[derive(Debug)]
pub struct ReadError(Box<Fault>);

#[derive(Debug)]
struct Fault {
    cause: Cause,
    /// The fields that it lies in, from the innermost.
    places: Vec<Place>,
}

/// The first two have the name of the struct, once the error has left that, and the name of its field.
#[derive(Debug)]
pub(in crate::state) enum Cause {
    Missing(Option<Name>, Name),
    Doubled(Option<Name>, Name),
    Other(String),
}

impl ReadError {
    fn new(cause: Cause) -> Self {
        Self(Box::new(Fault { cause, places: Vec::new() }))
    }

    pub(in crate::state) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub(in crate::state) fn places(&self) -> &[Place] {
        &self.0.places
    }

    /// The error as it leaves a field.
    #[cold]
    pub(super) fn in_field(mut self, place: Place) -> Self {
        self.0.places.push(place);
        self
    }

    /// The error as it leaves a struct.
    #[cold]
    pub(super) fn in_struct(mut self, name: Name) -> Self {
        let Fault { cause, places } = &mut *self.0;
        if let (Cause::Missing(owner, _) | Cause::Doubled(owner, _), []) = (cause, &places[..]) {
            owner.get_or_insert(name);
        }
        self
    }
}

impl de::Error for ReadError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(Cause::Other(message.to_string()))
    }

    fn missing_field(field: Name) -> Self {
        Self::new(Cause::Missing(None, field))
    }

    fn duplicate_field(field: Name) -> Self {
        Self::new(Cause::Doubled(None, field))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(_, field) => write!(f, "the field `{field}` is missing"),
            Self::Doubled(_, field) => write!(f, "the field `{field}` is there twice"),
            Self::Other(message) => f.write_str(message),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.places().first() {
            Some((owner, field)) => write!(f, "`{owner}.{field}`: {}", self.cause()),
            None => self.cause().fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}
