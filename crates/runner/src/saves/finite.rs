//! Finding NaN and infinity in a value. serde_json writes them as `null` with no error, and that cannot be loaded.

use serde::ser::{self, Error as _, Serialize, Serializer};
use serde_json::{Error, Result};

/// Fails if the value holds a number that JSON lacks, and names the innermost field around it.
pub(super) fn check(value: &(impl Serialize + ?Sized)) -> Result<()> {
    value.serialize(Checker { field: None })
}

/// A serializer that writes nothing.
#[derive(Clone, Copy)]
struct Checker {
    field: Option<&'static str>,
}

/// Defines methods, each with these types of arguments, that return `$result`.
macro_rules! pass_over {
    ($result:ty = |$checker:pat_param| $value:expr; $($method:ident($($argument:ty),*))*) => {
        $(fn $method(self, $(_: $argument),*) -> Result<$result> {
            let $checker = self;
            Ok($value)
        })*
    };
}

impl Serializer for Checker {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    fn serialize_f64(self, number: f64) -> Result<()> {
        if number.is_finite() {
            return Ok(());
        }
        let holder = self.field.map_or("it".into(), |field| format!("the field `{field}`"));
        Err(Error::custom(format!("{holder} holds {number}")))
    }

    fn serialize_f32(self, number: f32) -> Result<()> {
        self.serialize_f64(number.into())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        _: &str,
        value: &T,
    ) -> Result<()> {
        value.serialize(self)
    }

    // What can hold no float.
    pass_over! { () = |_| ();
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
        serialize_none() serialize_unit() serialize_unit_struct(&str) serialize_unit_variant(&str, u32, &str)
    }

    // The start of what has members, which are checked one by one.
    pass_over! { Self = |checker| checker;
        serialize_seq(Option<usize>) serialize_map(Option<usize>) serialize_tuple(usize)
        serialize_tuple_struct(&str, usize) serialize_tuple_variant(&str, u32, &str, usize)
        serialize_struct(&str, usize) serialize_struct_variant(&str, u32, &str, usize)
    }
}

/// Implements one of serde's traits for what has members, with methods that check a member.
macro_rules! check_members {
    ($trait:ident: $($method:ident($($field:ident)?))*) => {
        impl ser::$trait for Checker {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($field: &'static str,)? member: &T) -> Result<()> {
                $(self.field = Some($field);)?
                member.serialize(*self)
            })*

            fn end(self) -> Result<()> {
                Ok(())
            }
        }
    };
}

check_members!(SerializeSeq: serialize_element());
check_members!(SerializeTuple: serialize_element());
check_members!(SerializeTupleStruct: serialize_field());
check_members!(SerializeTupleVariant: serialize_field());
check_members!(SerializeMap: serialize_key() serialize_value());
check_members!(SerializeStruct: serialize_field(name));
check_members!(SerializeStructVariant: serialize_field(name));
