//! A tree as bytes, and back. Saved moments hold these bytes; docs/reference/lutin-dev.md defines them.

use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Name, Value};

/// How deeply values may be nested. All that walks a tree recurses.
pub(super) const DEEPEST: usize = 200;
/// In bytes. Names are never freed.
const LONGEST_NAME: usize = 255;

const UNIT: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const INT: u8 = 3;
const F32: u8 = 4;
const F64: u8 = 5;
const TEXT: u8 = 6;
const BYTES: u8 = 7;
const NONE: u8 = 8;
const SOME: u8 = 9;
const LIST: u8 = 10;
const TUPLE: u8 = 11;
const MAP: u8 = 12;
const STRUCT: u8 = 13;
const VARIANT: u8 = 14;
const SHARED: u8 = 15;

impl Value {
    /// Equal trees give equal bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut encoder = Encoder::default();
        encoder.value(self);
        encoder.bytes
    }

    /// The tree of some bytes, or what is wrong with them.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let mut decoder = Decoder { rest: bytes, names: Vec::new() };
        let value = decoder.value(0).filter(|_| decoder.rest.is_empty());
        value.ok_or_else(|| format!("it is damaged at byte {}", bytes.len() - decoder.rest.len()))
    }
}

#[derive(Default)]
struct Encoder {
    bytes: Vec<u8>,
    /// The number of each name that has been spelt out.
    names: FxHashMap<Name, usize>,
}

impl Encoder {
    fn value(&mut self, value: &Value) {
        match value {
            Value::Unit => self.bytes.push(UNIT),
            Value::Bool(flag) => self.bytes.push(if *flag { TRUE } else { FALSE }),
            // The sign goes in the lowest bit, so that small negative numbers are short too.
            Value::Int(number) => self.counted(INT, ((number << 1) ^ (number >> 127)) as u128),
            Value::F32(bits) => self.tagged(F32, &bits.to_le_bytes()),
            Value::F64(bits) => self.tagged(F64, &bits.to_le_bytes()),
            Value::Text(text) => self.string(TEXT, text.as_bytes()),
            Value::Bytes(bytes) => self.string(BYTES, bytes),
            Value::Optional(None) => self.bytes.push(NONE),
            Value::Optional(Some(inner)) => {
                self.bytes.push(SOME);
                self.value(inner);
            }
            Value::List(items) => self.items(LIST, items),
            Value::Tuple(items) => self.items(TUPLE, items),
            Value::Map(entries) => {
                self.counted(MAP, entries.len() as u128);
                for (key, value) in entries {
                    self.value(key);
                    self.value(value);
                }
            }
            Value::Struct(name, fields) => {
                self.counted(STRUCT, fields.len() as u128);
                self.name(name);
                for (name, value) in fields {
                    self.name(name);
                    self.value(value);
                }
            }
            Value::Variant(name, inner) => {
                self.bytes.push(VARIANT);
                self.name(name);
                self.value(inner);
            }
            Value::Shared(hash) => self.tagged(SHARED, &hash.to_le_bytes()),
        }
    }

    fn tagged(&mut self, tag: u8, bytes: &[u8]) {
        self.bytes.push(tag);
        self.bytes.extend_from_slice(bytes);
    }

    fn counted(&mut self, tag: u8, count: u128) {
        self.bytes.push(tag);
        self.number(count);
    }

    fn string(&mut self, tag: u8, bytes: &[u8]) {
        self.counted(tag, bytes.len() as u128);
        self.bytes.extend_from_slice(bytes);
    }

    fn items(&mut self, tag: u8, items: &[Value]) {
        self.counted(tag, items.len() as u128);
        items.iter().for_each(|item| self.value(item));
    }

    fn name(&mut self, name: Name) {
        let next = self.names.len();
        let number = *self.names.entry(name).or_insert(next);
        self.number(number as u128);
        if number == next {
            self.number(name.len() as u128);
            self.bytes.extend_from_slice(name.as_bytes());
        }
    }

    /// LEB128.
    fn number(&mut self, mut number: u128) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}

struct Decoder<'a> {
    rest: &'a [u8],
    names: Vec<Name>,
}

impl<'a> Decoder<'a> {
    fn value(&mut self, depth: usize) -> Option<Value> {
        let depth = Some(depth + 1).filter(|&depth| depth <= DEEPEST)?;
        let [tag] = self.array()?;
        Some(match tag {
            UNIT => Value::Unit,
            FALSE | TRUE => Value::Bool(tag == TRUE),
            INT => self.number().map(|folded| Value::Int((folded >> 1) as i128 ^ -((folded & 1) as i128)))?,
            F32 => Value::F32(u32::from_le_bytes(self.array()?)),
            F64 => Value::F64(u64::from_le_bytes(self.array()?)),
            TEXT => Value::Text(str::from_utf8(self.string()?).ok()?.to_owned()),
            BYTES => Value::Bytes(self.string()?.to_vec()),
            NONE => Value::Optional(None),
            SOME => Value::Optional(Some(self.value(depth)?.into())),
            LIST | TUPLE => {
                let count = self.count()?;
                let items = self.repeated(count, |this| this.value(depth))?;
                if tag == LIST { Value::List(items) } else { Value::Tuple(items) }
            }
            MAP => {
                let count = self.count()?;
                Value::Map(self.repeated(count, |this| Some((this.value(depth)?, this.value(depth)?)))?)
            }
            STRUCT => {
                let count = self.count()?;
                let name = self.name()?;
                Value::Struct(name, self.repeated(count, |this| Some((this.name()?, this.value(depth)?)))?)
            }
            VARIANT => Value::Variant(self.name()?, self.value(depth)?.into()),
            SHARED => Value::Shared(u64::from_le_bytes(self.array()?)),
            _ => return None,
        })
    }

    fn repeated<T>(&mut self, count: usize, mut one: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        // A damaged count must not claim memory.
        let mut all = Vec::with_capacity(count.min(64));
        for _ in 0..count {
            all.push(one(self)?);
        }
        Some(all)
    }

    fn name(&mut self) -> Option<Name> {
        let number = self.count()?;
        if number == self.names.len() {
            let spelling = self.string().filter(|bytes| bytes.len() <= LONGEST_NAME)?;
            self.names.push(interned(str::from_utf8(spelling).ok()?));
        }
        self.names.get(number).copied()
    }

    fn string(&mut self) -> Option<&'a [u8]> {
        let length = self.count()?;
        self.rest.split_off(..length)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (array, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(*array)
    }

    fn count(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    fn number(&mut self) -> Option<u128> {
        let mut number = 0;
        let mut shift = 0;
        loop {
            let [byte] = self.array()?;
            number |= u128::from(byte & 0x7f).checked_shl(shift)?;
            if byte < 0x80 {
                return Some(number);
            }
            shift += 7;
        }
    }
}

/// `serde` has its names for the life of the program, and so do trees. Each distinct name is kept once.
fn interned(name: &str) -> Name {
    static KNOWN: Mutex<FxHashSet<Name>> = Mutex::new(FxHashSet::with_hasher(FxBuildHasher));
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(name) = known.get(name) {
        return name;
    }
    let name = Box::leak(name.into());
    known.insert(name);
    name
}
