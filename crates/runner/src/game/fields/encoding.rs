//! The bytes that a field's checksum is taken of. They hold what JSON would, but JSON's own text will not do, since how
//! it writes a number depends on the version of the writer.

use std::ops::Range;

// The letter that starts each kind of value.
pub(super) const NULL: u8 = b'n';
pub(super) const TRUE: u8 = b't';
pub(super) const FALSE: u8 = b'f';
pub(super) const WHOLE: u8 = b'i';
pub(super) const DECIMAL: u8 = b'd';
pub(super) const TEXT: u8 = b's';
pub(super) const LIST: u8 = b'[';
pub(super) const OBJECT: u8 = b'{';

/// The length of a letter with its 64-bit word.
const HEADER: usize = 9;
/// Room for a struct of a few members, so that the buffer does not grow in many small steps.
const USUAL_LENGTH: usize = 512;

/// Values, one after another.
#[derive(Clone, Debug, Default)]
pub(super) struct Encoding {
    bytes: Vec<u8>,
    /// Where the latest value begins.
    value_start: usize,
    /// The members so far of each object that is open, outermost first.
    members: Vec<Member>,
    /// The whole numbers above `i64::MAX`. Their bytes are those of negative ones, and a message must tell them apart.
    huge_numbers: Vec<u64>,
    /// Room for an object's members while they are put in order.
    spare: Vec<u8>,
}

/// Where one member of an object lies among the bytes: first its name, then its value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    start: usize,
    value_start: usize,
    end: usize,
}

impl Member {
    #[inline]
    pub fn name(self, bytes: &[u8]) -> &[u8] {
        &bytes[self.start + HEADER..self.value_start]
    }

    pub fn value(self) -> Range<usize> {
        self.value_start..self.end
    }
}

/// An object that has not been closed yet.
#[derive(Clone, Copy)]
pub(super) struct OpenObject {
    start: usize,
    first_member: usize,
}

impl Encoding {
    /// Returns where the next value will begin.
    #[inline]
    pub fn begin_value(&mut self) -> usize {
        self.bytes.reserve(USUAL_LENGTH);
        self.members.clear();
        self.value_start = self.bytes.len();
        self.value_start
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The members of the latest value in order of name, if it is an object.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn has_huge_number(&self, number: u64) -> bool {
        self.huge_numbers.contains(&number)
    }

    /// Forgets all that was written from `start` on.
    pub fn take_back(&mut self, start: usize) {
        self.bytes.truncate(start);
        self.members.truncate(self.members.partition_point(|member| member.start < start));
    }

    #[inline]
    pub fn letter(&mut self, letter: u8) {
        self.bytes.push(letter);
    }

    #[inline]
    pub fn signed(&mut self, number: i64) {
        self.header(WHOLE, number.cast_unsigned());
    }

    #[inline]
    pub fn unsigned(&mut self, number: u64) {
        if i64::try_from(number).is_err() {
            self.huge_numbers.push(number);
        }
        self.header(WHOLE, number);
    }

    #[inline]
    pub fn decimal(&mut self, number: f64) {
        if number.is_finite() {
            // Adding zero turns −0 into 0.
            self.header(DECIMAL, (number + 0.0).to_bits());
        } else {
            self.letter(NULL);
        }
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        self.header(TEXT, text.len() as u64);
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Returns where the list begins, to [set its length](Self::set_length) when that is known.
    #[inline]
    pub fn open_list(&mut self) -> usize {
        let start = self.bytes.len();
        self.header(LIST, 0);
        start
    }

    #[inline]
    pub fn set_length(&mut self, start: usize, length: usize) {
        self.bytes[start + 1..start + HEADER].copy_from_slice(&(length as u64).to_le_bytes());
    }

    #[inline]
    pub fn open_object(&mut self) -> OpenObject {
        let object = OpenObject { start: self.bytes.len(), first_member: self.members.len() };
        self.header(OBJECT, 0);
        object
    }

    /// Starts a member of the innermost open object. Its value comes next.
    #[inline]
    pub fn member(&mut self, name: &str) {
        let start = self.bytes.len();
        self.text(name);
        self.member_named_from(start);
    }

    /// The same, for a name that has just been written from `start` on.
    #[inline]
    pub fn member_named_from(&mut self, start: usize) {
        let value_start = self.bytes.len();
        self.members.push(Member { start, value_start, end: value_start });
    }

    /// Puts the object's members in order of name, and sets its length.
    pub fn close_object(&mut self, object: OpenObject) {
        let members = &mut self.members[object.first_member..];
        let mut end = self.bytes.len();
        for member in members.iter_mut().rev() {
            member.end = end;
            end = member.start;
        }
        if !members.is_sorted_by(|first, second| first.name(&self.bytes) < second.name(&self.bytes)) {
            self.sort_members(object);
        }
        self.set_length(object.start, self.members.len() - object.first_member);

        let is_outermost = object.start == self.value_start;
        if !is_outermost {
            self.members.truncate(object.first_member);
        }
    }

    /// Of two members with one name, the later is kept, as in JSON.
    fn sort_members(&mut self, object: OpenObject) {
        let Self { bytes, members, spare, .. } = self;
        members[object.first_member..].sort_unstable_by(|first, second| {
            first.name(bytes).cmp(second.name(bytes)).then(first.start.cmp(&second.start))
        });

        let body_start = object.start + HEADER;
        let mut kept = object.first_member;
        spare.clear();
        for index in object.first_member..members.len() {
            let member = members[index];
            let is_replaced =
                members.get(index + 1).is_some_and(|next| next.name(bytes) == member.name(bytes));
            if !is_replaced {
                let start = body_start + spare.len();
                spare.extend_from_slice(&bytes[member.start..member.end]);
                let value_start = start + (member.value_start - member.start);
                members[kept] = Member { start, value_start, end: body_start + spare.len() };
                kept += 1;
            }
        }
        members.truncate(kept);
        bytes.truncate(body_start);
        bytes.extend_from_slice(spare);
    }

    #[inline]
    fn header(&mut self, letter: u8, word: u64) {
        // As one number it is put together in registers, and needs only one check for room.
        let header = u128::from(word) << u8::BITS | u128::from(letter);
        self.bytes.extend_from_slice(&header.to_le_bytes()[..HEADER]);
    }
}
