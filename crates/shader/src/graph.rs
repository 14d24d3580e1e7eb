//! A shader as operations on single numbers, with no branch and no loop.
//!
//! An operation on constants is worked out at once, and one that the graph has already is not added again.

pub(crate) use lutin_soft::machine::Op;
use lutin_soft::machine::evaluate;
use rustc_hash::FxHashMap;

/// A number in a graph. Its operands come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Operation {
    pub op: Op,
    /// Those that it does not take are [`Graph::ZERO`].
    pub operands: [Node; 3],
}

#[derive(Debug)]
pub(crate) struct Graph {
    /// By node.
    pub operations: Vec<Operation>,
    known: FxHashMap<Operation, Node>,
}

impl Graph {
    /// Zero as a float and as an integer, and false.
    pub const ZERO: Node = Node(0);
    pub const TRUE: Node = Node(1);

    pub fn new() -> Self {
        let mut graph = Self { operations: Vec::new(), known: FxHashMap::default() };
        graph.bits(0);
        graph.bits(u32::MAX);
        graph
    }

    pub fn bits(&mut self, bits: u32) -> Node {
        self.insert(Operation { op: Op::Constant(bits), operands: [Self::ZERO; 3] })
    }

    pub fn float(&mut self, number: f32) -> Node {
        self.bits(number.to_bits())
    }

    /// Its bits, if they are known already.
    pub fn constant(&self, node: Node) -> Option<u32> {
        match self.operations[node.0 as usize].op {
            Op::Constant(bits) => Some(bits),
            _ => None,
        }
    }

    pub fn add(&mut self, op: Op, given: &[Node]) -> Node {
        let mut operands = [Self::ZERO; 3];
        operands[..given.len()].copy_from_slice(given);
        if let Some(simpler) = self.simplify(op, operands) {
            return simpler;
        }
        let is_input = matches!(op, Op::Uniform(_) | Op::Column | Op::Row | Op::Texel(_));
        match operands.map(|operand| self.constant(operand)) {
            [Some(a), Some(b), Some(c)] if !is_input => self.bits(evaluate(op, [a, b, c])),
            _ => self.insert(Operation { op, operands }),
        }
    }

    pub fn not(&mut self, node: Node) -> Node {
        self.add(Op::Xor, &[node, Self::TRUE])
    }

    pub fn choose(&mut self, condition: Node, if_true: Node, if_false: Node) -> Node {
        self.add(Op::Choose, &[condition, if_true, if_false])
    }

    /// Only what holds for every float, NaN included.
    fn simplify(&self, op: Op, [a, b, c]: [Node; 3]) -> Option<Node> {
        let is_one = |node: Node| self.constant(node) == Some(1.0_f32.to_bits());
        match op {
            Op::Choose if a == Self::TRUE || b == c => Some(b),
            Op::Choose if a == Self::ZERO => Some(c),
            Op::And if a == Self::ZERO || b == Self::TRUE => Some(a),
            Op::And if b == Self::ZERO || a == Self::TRUE => Some(b),
            Op::Or if a == Self::TRUE || b == Self::ZERO => Some(a),
            Op::Or if b == Self::TRUE || a == Self::ZERO => Some(b),
            Op::Multiply | Op::Divide if is_one(b) => Some(a),
            Op::Multiply if is_one(a) => Some(b),
            _ => None,
        }
    }

    fn insert(&mut self, operation: Operation) -> Node {
        *self.known.entry(operation).or_insert_with(|| {
            self.operations.push(operation);
            Node(self.operations.len() as u32 - 1)
        })
    }
}
