//! From any `Serialize` to a tree. What is generic here is compiled again with each edit of a game, so it is kept thin.

use std::cell::RefCell;
use std::fmt;

use lutin_core::internal::shelf::SHARED;
use rustc_hash::FxHashMap;
use serde::ser::{self, Serialize};

use super::bytes::DEEPEST;
use super::{Blob, Blobs, Name, Path, Step, Value};

type Written = Result<Value, WriteError>;

/// Makes the tree of whatever `serialize` hands to its writer, and adds its shared forms to `blobs`. With `only`, all that is
/// not on that path is left out, which is much quicker.
pub fn write(
    only: Option<&Path>,
    blobs: &mut Blobs,
    serialize: &dyn Fn(Writer) -> Written,
) -> Result<Value, String> {
    let shared = RefCell::new(Shared { by_address: FxHashMap::default(), blobs: std::mem::take(blobs) });
    let written = serialize(Writer { shared: &shared, only: only.map_or(&[], |path| &path.0), depth: 0 });
    *blobs = shared.into_inner().blobs;
    written.map_err(|error| error.0)
}

/// Why a value has no tree.
#[derive(Debug)]
pub struct WriteError(String);

/// The `Serializer`.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    shared: &'a RefCell<Shared>,
    /// The steps that are left to the one value that is wanted. With none, everything is wanted.
    only: &'a [Step],
    depth: usize,
}

struct Shared {
    by_address: FxHashMap<i128, u64>,
    blobs: Blobs,
}

/// A list, a tuple, a map or a struct that is being written.
pub struct Parts<'a> {
    writer: Writer<'a>,
    value: Value,
    variant: Option<Name>,
    is_shared: bool,
}

impl<'a> Writer<'a> {
    /// The writer of what is one level further in.
    fn deeper(self) -> Result<Self, WriteError> {
        if self.depth + 2 >= DEEPEST {
            return Err(WriteError(format!("values are nested more than {DEEPEST} deep")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }

    fn parts(self, value: Value, variant: Option<Name>) -> Result<Parts<'a>, WriteError> {
        let writer = if variant.is_some() { self.deeper()? } else { self }.deeper()?;
        Ok(Parts { writer, value, variant, is_shared: false })
    }
}

impl<'a> Parts<'a> {
    /// The writer of the next part, unless that is not wanted.
    fn next_writer(&self, field: Name) -> Option<Writer<'a>> {
        if self.is_shared {
            let is_known =
                self.address().is_some_and(|at| self.writer.shared.borrow().by_address.contains_key(&at));
            return (!is_known).then_some(Writer { only: &[], ..self.writer });
        }
        let Some((step, only)) = self.writer.only.split_first() else { return Some(self.writer) };
        let is_wanted = match (step, &self.value) {
            (Step::Field(wanted), _) => wanted == field,
            (Step::Index(wanted), Value::List(items) | Value::Tuple(items)) => *wanted == items.len(),
            (Step::Index(wanted), Value::Map(entries)) => *wanted + 1 == entries.len(),
            (Step::Index(_), _) => false,
        };
        is_wanted.then_some(Writer { only, ..self.writer })
    }

    #[inline]
    fn add<T: Serialize + ?Sized>(&mut self, field: Name, part: &T) -> Result<(), WriteError> {
        let written = match self.next_writer(field) {
            Some(writer) => part.serialize(writer),
            None => Ok(Value::Unit),
        };
        self.push(field, written)
    }

    #[inline(never)]
    fn push(&mut self, field: Name, written: Written) -> Result<(), WriteError> {
        let part = written?;
        match &mut self.value {
            Value::List(items) | Value::Tuple(items) => items.push(part),
            Value::Struct(_, fields) => fields.push((field, part)),
            Value::Map(entries) if !entries.is_empty() => {
                entries.last_mut().expect("it is not empty").1 = part
            }
            _ => return Err(WriteError("a map's value came before its key".into())),
        }
        Ok(())
    }

    /// That of a shared value, once its first part has been written.
    fn address(&self) -> Option<i128> {
        let Value::Tuple(items) = &self.value else { return None };
        if let Value::Int(address) = items.first()? { Some(*address) } else { None }
    }

    #[inline(never)]
    fn finish(self) -> Written {
        if self.is_shared
            && let (Some(address), Value::Tuple(items)) = (self.address(), &self.value)
            && let [_, form] = &items[..]
        {
            let Shared { by_address, blobs } = &mut *self.writer.shared.borrow_mut();
            let hash = by_address.entry(address).or_insert_with(|| {
                let blob = Blob::of(form);
                let hash = blob.hash();
                blobs.add(blob);
                hash
            });
            return Ok(Value::Shared(*hash));
        }
        Ok(match self.variant {
            Some(variant) => Value::Variant(variant, self.value.into()),
            None => self.value,
        })
    }
}

macro_rules! whole_numbers {
    ($($method:ident $type:ty),*) => {
        $(fn $method(self, number: $type) -> Written {
            Ok(Value::Int(number as i128))
        })*
    };
}

impl<'a> ser::Serializer for Writer<'a> {
    type Ok = Value;
    type Error = WriteError;
    type SerializeSeq = Parts<'a>;
    type SerializeTuple = Parts<'a>;
    type SerializeTupleStruct = Parts<'a>;
    type SerializeTupleVariant = Parts<'a>;
    type SerializeMap = Parts<'a>;
    type SerializeStruct = Parts<'a>;
    type SerializeStructVariant = Parts<'a>;

    whole_numbers!(serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64, serialize_i128 i128);
    whole_numbers!(serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64, serialize_u128 u128);

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_bool(self, flag: bool) -> Written {
        Ok(Value::Bool(flag))
    }

    fn serialize_f32(self, number: f32) -> Written {
        Ok(Value::F32(number.to_bits()))
    }

    fn serialize_f64(self, number: f64) -> Written {
        Ok(Value::F64(number.to_bits()))
    }

    fn serialize_char(self, character: char) -> Written {
        Ok(Value::Text(character.into()))
    }

    fn serialize_str(self, text: &str) -> Written {
        Ok(Value::Text(text.into()))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        Ok(Value::Bytes(bytes.into()))
    }

    fn serialize_none(self) -> Written {
        Ok(Value::Optional(None))
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, inner: &T) -> Written {
        Ok(Value::Optional(Some(inner.serialize(self.deeper()?)?.into())))
    }

    fn serialize_unit(self) -> Written {
        Ok(Value::Unit)
    }

    fn serialize_unit_struct(self, _: Name) -> Written {
        Ok(Value::Unit)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written {
        Ok(Value::Variant(variant, Value::Unit.into()))
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, inner: &T) -> Written {
        inner.serialize(self)
    }

    #[inline]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        inner: &T,
    ) -> Written {
        Ok(Value::Variant(variant, inner.serialize(self.deeper()?)?.into()))
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Parts<'a>, WriteError> {
        self.parts(Value::List(Vec::with_capacity(length.unwrap_or(0))), None)
    }

    fn serialize_tuple(self, length: usize) -> Result<Parts<'a>, WriteError> {
        self.parts(Value::Tuple(Vec::with_capacity(length)), None)
    }

    fn serialize_tuple_struct(self, name: Name, length: usize) -> Result<Parts<'a>, WriteError> {
        Ok(Parts { is_shared: name == SHARED, ..self.serialize_tuple(length)? })
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        length: usize,
    ) -> Result<Parts<'a>, WriteError> {
        self.parts(Value::Tuple(Vec::with_capacity(length)), Some(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Parts<'a>, WriteError> {
        self.parts(Value::Map(Vec::new()), None)
    }

    fn serialize_struct(self, name: Name, length: usize) -> Result<Parts<'a>, WriteError> {
        self.parts(Value::Struct(name, Vec::with_capacity(length)), None)
    }

    fn serialize_struct_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        length: usize,
    ) -> Result<Parts<'a>, WriteError> {
        self.parts(Value::Struct(variant, Vec::with_capacity(length)), Some(variant))
    }
}

macro_rules! parts {
    ($($trait:ident $method:ident($($field:ident)?),)*) => {
        $(impl ser::$trait for Parts<'_> {
            type Ok = Value;
            type Error = WriteError;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $($field: Name,)? part: &T) -> Result<(), WriteError> {
                self.add(parts!(@name $($field)?), part)
            }

            fn end(self) -> Written {
                self.finish()
            }
        })*
    };
    (@name) => { "" };
    (@name $field:ident) => { $field };
}

parts! {
    SerializeSeq serialize_element(),
    SerializeTuple serialize_element(),
    SerializeTupleStruct serialize_field(),
    SerializeTupleVariant serialize_field(),
    SerializeStruct serialize_field(field),
    SerializeStructVariant serialize_field(field),
}

impl ser::SerializeMap for Parts<'_> {
    type Ok = Value;
    type Error = WriteError;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), WriteError> {
        let key = key.serialize(Writer { only: &[], ..self.writer })?;
        if let Value::Map(entries) = &mut self.value {
            entries.push((key, Value::Unit));
        }
        Ok(())
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), WriteError> {
        self.add("", value)
    }

    fn end(self) -> Written {
        self.finish()
    }
}

impl ser::Error for WriteError {
    #[inline]
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(message.to_string())
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WriteError {}
