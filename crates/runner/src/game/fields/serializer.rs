//! Encoding any value of serde's, in the shape that `serde_json::to_value` would give it, without building that tree.

use serde::ser::{self, Error as _, Serialize, Serializer};
use serde_json::{Error, Result, Value};

use super::decode;
use super::encoding::{Encoding, FALSE, NULL, OpenObject, TEXT, TRUE};

/// A `serde_json::value::RawValue` poses as a struct of this name, whose one member is its JSON.
const RAW_JSON: &str = "$serde_json::private::RawValue";

/// A struct and one of its fields that is left out. What an emitter looks like is no part of a recording.
const UNCHECKED: (&str, &str) = ("Emitter", "sheet");

/// Defines the methods for the values that have no parts.
macro_rules! simple_values {
    ($encoding:ident: $($method:ident($($argument:tt: $type:ty),*) => $work:expr;)*) => {
        $(#[inline]
        fn $method(self, $($argument: $type),*) -> Result<()> {
            let $encoding = self;
            $work;
            Ok(())
        })*
    };
}

impl<'a> Serializer for &'a mut Encoding {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = List<'a>;
    type SerializeTuple = List<'a>;
    type SerializeTupleStruct = List<'a>;
    type SerializeTupleVariant = Variant<List<'a>>;
    type SerializeMap = Object<'a>;
    type SerializeStruct = Object<'a>;
    type SerializeStructVariant = Variant<Object<'a>>;

    simple_values! { encoding:
        serialize_bool(flag: bool) => encoding.letter(if flag { TRUE } else { FALSE });
        serialize_i8(number: i8) => encoding.signed(number.into());
        serialize_i16(number: i16) => encoding.signed(number.into());
        serialize_i32(number: i32) => encoding.signed(number.into());
        serialize_i64(number: i64) => encoding.signed(number);
        serialize_u8(number: u8) => encoding.signed(number.into());
        serialize_u16(number: u16) => encoding.signed(number.into());
        serialize_u32(number: u32) => encoding.signed(number.into());
        serialize_u64(number: u64) => encoding.unsigned(number);
        serialize_f32(number: f32) => encoding.decimal(number.into());
        serialize_f64(number: f64) => encoding.decimal(number);
        serialize_char(letter: char) => encoding.text(letter.encode_utf8(&mut [0; 4]));
        serialize_str(text: &str) => encoding.text(text);
        serialize_none() => encoding.letter(NULL);
        serialize_unit() => encoding.letter(NULL);
        serialize_unit_struct(_name: &'static str) => encoding.letter(NULL);
        serialize_unit_variant(_name: &'static str, _index: u32, variant: &'static str) => encoding.text(variant);
    }

    fn serialize_i128(self, number: i128) -> Result<()> {
        match i64::try_from(number) {
            Ok(number) => self.serialize_i64(number),
            Err(_) => self.serialize_u128(number.cast_unsigned()),
        }
    }

    fn serialize_u128(self, number: u128) -> Result<()> {
        self.serialize_u64(number.try_into().map_err(|_| Error::custom("number out of range"))?)
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<()> {
        self.collect_seq(bytes)
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result<()> {
        let wrapper = open_variant(self, variant);
        value.serialize(&mut *self)?;
        self.close_object(wrapper);
        Ok(())
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<List<'a>> {
        Ok(List { start: self.open_list(), length: 0, encoding: self })
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<List<'a>> {
        self.serialize_seq(None)
    }

    #[inline]
    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<List<'a>> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Result<Variant<List<'a>>> {
        Ok(Variant { wrapper: open_variant(self, variant), content: self.serialize_seq(None)? })
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Object<'a>> {
        Ok(Object { open: self.open_object(), raw_json_start: None, left_out: None, encoding: self })
    }

    #[inline]
    fn serialize_struct(self, name: &str, _: usize) -> Result<Object<'a>> {
        let raw_json_start = (name == RAW_JSON).then_some(self.bytes().len());
        let left_out = (name == UNCHECKED.0).then_some(UNCHECKED.1);
        Ok(Object { open: self.open_object(), raw_json_start, left_out, encoding: self })
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Variant<Object<'a>>> {
        Ok(Variant { wrapper: open_variant(self, variant), content: self.serialize_map(None)? })
    }
}

pub(super) struct List<'a> {
    encoding: &'a mut Encoding,
    start: usize,
    length: usize,
}

/// Implements one of serde's traits for what JSON holds as a list.
macro_rules! list_of {
    ($trait:ident, $method:ident) => {
        impl ser::$trait for List<'_> {
            type Ok = ();
            type Error = Error;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
                self.length += 1;
                item.serialize(&mut *self.encoding)
            }

            #[inline]
            fn end(self) -> Result<()> {
                self.encoding.set_length(self.start, self.length);
                Ok(())
            }
        }
    };
}

list_of!(SerializeSeq, serialize_element);
list_of!(SerializeTuple, serialize_element);
list_of!(SerializeTupleStruct, serialize_field);

/// A struct or a map.
pub(super) struct Object<'a> {
    encoding: &'a mut Encoding,
    open: OpenObject,
    /// Where it begins, if it only stands for some raw JSON.
    raw_json_start: Option<usize>,
    /// The name of a field that is not encoded.
    left_out: Option<&'static str>,
}

impl ser::SerializeStruct for Object<'_> {
    type Ok = ();
    type Error = Error;

    #[inline]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<()> {
        if self.left_out == Some(name) {
            return Ok(());
        }
        self.encoding.member(name);
        value.serialize(&mut *self.encoding)
    }

    #[inline]
    fn end(self) -> Result<()> {
        self.encoding.close_object(self.open);
        self.raw_json_start.map_or(Ok(()), |start| replace_raw_json(self.encoding, start))
    }
}

/// Encodes what some raw JSON says, in place of the struct at `start` that holds its text.
fn replace_raw_json(encoding: &mut Encoding, start: usize) -> Result<()> {
    let holder = decode::as_json(encoding, start).unwrap_or_default();
    let value: Value = serde_json::from_str(holder[RAW_JSON].as_str().unwrap_or_default())?;
    encoding.take_back(start);
    value.serialize(encoding)
}

impl ser::SerializeMap for Object<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        let start = self.encoding.bytes().len();
        let is_text = key.serialize(&mut *self.encoding).is_ok() && self.encoding.bytes()[start] == TEXT;
        if !is_text {
            self.encoding.take_back(start);
            // A number or a flag is spelt as JSON spells it, and any other key is refused as JSON refuses it.
            let mut json = Vec::new();
            serde_json::Serializer::new(&mut json).collect_map([(key, ())])?;
            let spelling = json.split(|&byte| byte == b'"').nth(1).unwrap_or_default();
            self.encoding.text(&String::from_utf8_lossy(spelling));
        }
        self.encoding.member_named_from(start);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        value.serialize(&mut *self.encoding)
    }

    fn end(self) -> Result<()> {
        self.encoding.close_object(self.open);
        Ok(())
    }
}

/// A variant of an enum. JSON wraps its content in an object, whose one member has the variant's name.
pub(super) struct Variant<C> {
    wrapper: OpenObject,
    content: C,
}

fn open_variant(encoding: &mut Encoding, variant: &str) -> OpenObject {
    let wrapper = encoding.open_object();
    encoding.member(variant);
    wrapper
}

impl ser::SerializeTupleVariant for Variant<List<'_>> {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
        ser::SerializeSeq::serialize_element(&mut self.content, item)
    }

    fn end(self) -> Result<()> {
        let List { encoding, start, length } = self.content;
        encoding.set_length(start, length);
        encoding.close_object(self.wrapper);
        Ok(())
    }
}

impl ser::SerializeStructVariant for Variant<Object<'_>> {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<()> {
        ser::SerializeStruct::serialize_field(&mut self.content, name, value)
    }

    fn end(self) -> Result<()> {
        let Object { encoding, open, .. } = self.content;
        encoding.close_object(open);
        encoding.close_object(self.wrapper);
        Ok(())
    }
}
