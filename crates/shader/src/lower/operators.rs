//! Operators and conversions.

use naga::{BinaryOperator, Expression, Handle, Scalar, ScalarKind, TypeInner, UnaryOperator};

use super::{Frame, Lowering, Numbers};
use crate::Mistake;
use crate::graph::{Graph, Node, Op};

pub(super) const SIGN_BIT: u32 = 1 << 31;
/// Machines differ in the bits of the NaNs that they make, so a shader is shown only these.
const NAN_BITS: u32 = 0x7fc0_0000;

pub(super) fn kind_of(ty: &TypeInner) -> ScalarKind {
    ty.scalar_kind().unwrap_or(ScalarKind::Float)
}

impl Lowering<'_> {
    pub(super) fn unary(
        &mut self,
        frame: &mut Frame,
        op: UnaryOperator,
        operand: Handle<Expression>,
    ) -> Result<Numbers, Mistake> {
        let kind = kind_of(frame.type_of(operand));
        let lanes = self.numbers(frame, operand)?.into_iter();
        let apply =
            |lane| if op == UnaryOperator::Negate { self.negate(kind, lane) } else { self.graph.not(lane) };
        Ok(lanes.map(apply).collect())
    }

    pub(super) fn negate(&mut self, kind: ScalarKind, number: Node) -> Node {
        if kind != ScalarKind::Float {
            return self.graph.add(Op::IntSubtract, &[Graph::ZERO, number]);
        }
        let sign = self.graph.bits(SIGN_BIT);
        self.graph.add(Op::Xor, &[number, sign])
    }

    pub(super) fn binary(
        &mut self,
        frame: &mut Frame,
        op: BinaryOperator,
        left: Handle<Expression>,
        right: Handle<Expression>,
    ) -> Result<Numbers, Mistake> {
        let operands = [self.numbers(frame, left)?, self.numbers(frame, right)?];
        match (op, frame.type_of(left), frame.type_of(right)) {
            (
                BinaryOperator::Multiply,
                &TypeInner::Matrix { rows, .. },
                TypeInner::Matrix { .. } | TypeInner::Vector { .. },
            ) => Ok(self.matrix_product(&operands, rows as usize)),
            (BinaryOperator::Multiply, TypeInner::Vector { .. }, TypeInner::Matrix { .. }) => {
                Ok(self.matrix_product(&operands, 1))
            }
            (_, ty, _) => {
                self.each_lane(&operands, |this, lane| this.operate(op, kind_of(ty), lane[0], lane[1]))
            }
        }
    }

    /// Both are laid out column by column. A vector on the left is one row, and on the right one column.
    fn matrix_product(&mut self, [left, right]: &[Numbers; 2], left_rows: usize) -> Numbers {
        let mut product = Vec::new();
        for column in right.chunks(left.len() / left_rows) {
            for row in 0..left_rows {
                let row: Numbers = left[row..].iter().step_by(left_rows).copied().collect();
                product.push(self.dot(ScalarKind::Float, &row, column));
            }
        }
        product
    }

    pub(super) fn dot(&mut self, kind: ScalarKind, left: &[Node], right: &[Node]) -> Node {
        let (multiply, add) =
            if kind == ScalarKind::Float { (Op::Multiply, Op::Add) } else { (Op::IntMultiply, Op::IntAdd) };
        let products: Numbers =
            left.iter().zip(right).map(|(&a, &b)| self.graph.add(multiply, &[a, b])).collect();
        products
            .into_iter()
            .reduce(|sum, product| self.graph.add(add, &[product, sum]))
            .unwrap_or(Graph::ZERO)
    }

    pub(super) fn operate(
        &mut self,
        op: BinaryOperator,
        kind: ScalarKind,
        a: Node,
        b: Node,
    ) -> Result<Node, Mistake> {
        use BinaryOperator as Binary;
        use ScalarKind::{Float, Sint};

        let simple = match (op, kind) {
            (Binary::Add, Float) => Op::Add,
            (Binary::Add, _) => Op::IntAdd,
            (Binary::Subtract, Float) => Op::Subtract,
            (Binary::Subtract, _) => Op::IntSubtract,
            (Binary::Multiply, Float) => Op::Multiply,
            (Binary::Multiply, _) => Op::IntMultiply,
            (Binary::Divide, Float) => Op::Divide,
            (Binary::Divide, Sint) => Op::SignedDivide,
            (Binary::Divide, _) => Op::UnsignedDivide,
            (Binary::Equal, Float) => Op::Equal,
            (Binary::Equal, _) => Op::IntEqual,
            (Binary::Less, Float) => Op::Less,
            (Binary::Less, Sint) => Op::SignedLess,
            (Binary::Less, _) => Op::UnsignedLess,
            (Binary::LessEqual, Float) => Op::LessOrEqual,
            (Binary::And | Binary::LogicalAnd, _) => Op::And,
            (Binary::InclusiveOr | Binary::LogicalOr, _) => Op::Or,
            (Binary::ExclusiveOr, _) => Op::Xor,
            (Binary::ShiftLeft, _) => Op::ShiftLeft,
            (Binary::ShiftRight, Sint) => Op::SignedShiftRight,
            (Binary::ShiftRight, _) => Op::UnsignedShiftRight,
            (Binary::Greater, _) => return self.operate(Binary::Less, kind, b, a),
            (Binary::GreaterEqual, _) => return self.operate(Binary::LessEqual, kind, b, a),
            (Binary::LessEqual, _) => {
                return self.operate(Binary::Less, kind, b, a).map(|node| self.graph.not(node));
            }
            (Binary::NotEqual, _) => {
                return self.operate(Binary::Equal, kind, a, b).map(|node| self.graph.not(node));
            }
            (Binary::Modulo, Float) => return self.call_maths("modulo", &[a, b]),
            (Binary::Modulo, _) => {
                let quotient = self.operate(Binary::Divide, kind, a, b)?;
                let whole = self.graph.add(Op::IntMultiply, &[quotient, b]);
                let remainder = self.graph.add(Op::IntSubtract, &[a, whole]);
                let is_by_zero = self.graph.add(Op::IntEqual, &[b, Graph::ZERO]);
                return Ok(self.graph.choose(is_by_zero, Graph::ZERO, remainder));
            }
        };
        Ok(self.graph.add(simple, &[a, b]))
    }

    pub(super) fn convert(
        &mut self,
        frame: &mut Frame,
        operand: Handle<Expression>,
        to: Scalar,
    ) -> Result<Numbers, Mistake> {
        use ScalarKind::{Bool, Float, Sint, Uint};

        let from = kind_of(frame.type_of(operand));
        let operands = [self.numbers(frame, operand)?];
        self.each_lane(&operands, |this, lane| match (from, to.kind) {
            (Float, Sint) => Ok(this.graph.add(Op::ToSigned, lane)),
            (Float, Uint) => Ok(this.graph.add(Op::ToUnsigned, lane)),
            (Sint, Float) => Ok(this.graph.add(Op::FromSigned, lane)),
            (Uint, Float) => Ok(this.graph.add(Op::FromUnsigned, lane)),
            (Float | Sint | Uint, Bool) => this.operate(BinaryOperator::NotEqual, from, lane[0], Graph::ZERO),
            (Bool, Float | Sint | Uint) => {
                let one = if to.kind == Float { this.graph.float(1.0) } else { this.graph.bits(1) };
                Ok(this.graph.add(Op::And, &[lane[0], one]))
            }
            _ => Ok(lane[0]),
        })
    }

    pub(super) fn bitcast(
        &mut self,
        frame: &mut Frame,
        operand: Handle<Expression>,
    ) -> Result<Numbers, Mistake> {
        let mut lanes = self.numbers(frame, operand)?;
        if kind_of(frame.type_of(operand)) == ScalarKind::Float {
            let nan = self.graph.bits(NAN_BITS);
            for lane in &mut lanes {
                let is_number = self.graph.add(Op::Equal, &[*lane, *lane]);
                *lane = self.graph.choose(is_number, *lane, nan);
            }
        }
        Ok(lanes)
    }
}
