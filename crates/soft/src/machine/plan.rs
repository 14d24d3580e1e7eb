//! What the machine runs. Every number is 32 bits: a float, an integer, or a truth, whose bits are all set or all clear.

/// An operation, with the numbers of its registers.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub op: Op,
    pub result: u16,
    pub operands: [u16; 3],
}

/// A shader, as four lists of steps that are run more and more often.
#[derive(Debug, Default)]
pub struct Plan {
    pub once: Vec<Step>,
    pub for_columns: Vec<Step>,
    /// Their lanes are rows.
    pub for_rows: Vec<Step>,
    pub for_each_pixel: Vec<Step>,
    /// The register that ends up with the texels.
    pub texel: u16,
    pub registers: usize,
}

/// What is done to up to three operands, `a`, `b` and `c`. The kernels in `kernels.rs` define each to the bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Constant(u32),
    /// A float that is the same for all of a job, by its index among the uniforms.
    Uniform(u16),
    /// The pixel's column and row on the target, as floats.
    Column,
    Row,
    /// What `a`, which was worked out for many rows at once, is on this row.
    OnThisRow,

    Add,
    Subtract,
    Multiply,
    Divide,
    /// `a × b + c`, rounded twice.
    MultiplyAdd,
    Min,
    Max,
    Floor,
    Round,
    Truncate,
    SquareRoot,
    Less,
    LessOrEqual,
    Equal,

    IntAdd,
    IntSubtract,
    IntMultiply,
    SignedDivide,
    UnsignedDivide,
    SignedLess,
    UnsignedLess,
    IntEqual,
    And,
    Or,
    Xor,
    ShiftLeft,
    SignedShiftRight,
    UnsignedShiftRight,
    /// `b` where `a` is true, and else `c`.
    Choose,

    ToSigned,
    ToUnsigned,
    FromSigned,
    FromUnsigned,

    /// The four bytes at column `a` and row `b` of this texture, or zeros if either is negative.
    Texel(u8),
    /// The bytes of texels `a` and `b`, with `c` 256ths of `b`.
    BlendTexels,
    /// This byte of texel `a`, as a float from 0 to 1.
    Channel(u8),
    /// Texel `a` with float `b` in this byte.
    WithChannel(u8),
}
