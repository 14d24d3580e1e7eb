//! Little-endian fields, with an error where the bytes run out.

use super::Fault;

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    pub rest: &'a [u8],
    /// Where `rest` starts in the file.
    pub offset: usize,
}

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<Self, Fault> {
        let (taken, rest) =
            self.rest.split_at_checked(count).ok_or_else(|| self.invalid("the file is cut short"))?;
        let taken = Self { rest: taken, offset: self.offset };
        *self = Self { rest, offset: self.offset + count };
        Ok(taken)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N).map(|taken| std::array::from_fn(|index| taken.rest[index]))
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Fault> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn string(&mut self) -> Result<String, Fault> {
        let length = self.u16()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?.rest).into_owned())
    }

    pub fn invalid(&self, cause: impl Into<String>) -> Fault {
        Fault::invalid(self.offset, cause)
    }
}
