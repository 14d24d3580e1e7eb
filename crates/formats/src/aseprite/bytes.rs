//! Little-endian fields, with an error where the bytes run out.

use lutin_core::{Rect, UVec2, Vec2, ivec2, uvec2};

use super::Fault;

/// A part of a file. Each method reads from its front, and moves past what it read.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    pub rest: &'a [u8],
    /// Where `rest` starts in the file.
    pub offset: usize,
}

impl<'a> Bytes<'a> {
    pub fn of_file(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, offset: 0 }
    }

    pub fn take(&mut self, count: usize) -> Result<Self, Fault> {
        let Some((front, rest)) = self.rest.split_at_checked(count) else {
            return Err(self.invalid("the file is cut short"));
        };
        let taken = Self { rest: front, offset: self.offset };
        self.rest = rest;
        self.offset += count;
        Ok(taken)
    }

    pub fn skip(&mut self, count: usize) -> Result<(), Fault> {
        self.take(count)?;
        Ok(())
    }

    /// A frame or a chunk, after its length, which counts its own 4 bytes.
    pub fn block(&mut self) -> Result<Self, Fault> {
        let length = self.u32()? as usize;
        if length < 4 {
            return Err(self.invalid("a chunk is shorter than its own header"));
        }
        self.take(length - 4)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let taken = self.take(N)?;
        Ok(std::array::from_fn(|index| taken.rest[index]))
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

    pub fn i32(&mut self) -> Result<i32, Fault> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn string(&mut self) -> Result<String, Fault> {
        let length = self.u16()?;
        let utf8 = self.take(length.into())?.rest;
        Ok(String::from_utf8_lossy(utf8).into_owned())
    }

    /// A width and a height of 16 bits each.
    pub fn size(&mut self) -> Result<UVec2, Fault> {
        let width = self.u16()?;
        let height = self.u16()?;
        Ok(uvec2(width.into(), height.into()))
    }

    /// An x and a y of 32 bits each.
    pub fn point(&mut self) -> Result<Vec2, Fault> {
        let x = self.i32()?;
        let y = self.i32()?;
        Ok(ivec2(x, y).as_vec2())
    }

    pub fn rect(&mut self) -> Result<Rect, Fault> {
        let min = self.point()?;
        let size = self.point()?;
        Ok(Rect { min, size })
    }

    pub fn invalid(&self, cause: impl Into<String>) -> Fault {
        Fault::invalid(self.offset, cause)
    }
}
