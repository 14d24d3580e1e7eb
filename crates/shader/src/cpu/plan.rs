//! Ordering a graph. Each operation is done only as often as its result can change: once, for each column, for each
//! row, or for each pixel. Much of a shader only finds where to sample, and that is seldom work for each pixel.

use lutin_soft::machine::{Plan, Step};

use crate::graph::{Graph, Node, Op, Operation};

/// What a result depends on, as bits.
type Changes = usize;
const NEVER: Changes = 0;
const ACROSS: Changes = 1;
const DOWN: Changes = 2;
const BOTH_WAYS: Changes = ACROSS | DOWN;

/// Operations in the order in which they are done, each with how its result changes.
#[derive(Default)]
struct Sequence {
    operations: Vec<Operation>,
    changes: Vec<Changes>,
}

/// The plan for a graph's result, and how many of the graph's operations that needs.
pub(super) fn plan(graph: &Graph, texel: Node) -> (Plan, usize) {
    let uses = count_uses(&graph.operations, texel);
    let (mut sequence, texel) = Sequence::of(graph, &uses, texel);
    sequence.join_products(texel);
    (sequence.into_plan(texel), uses.iter().filter(|&&count| count > 0).count())
}

/// How often each node is used on the way to the result. One that is not needed has 0.
fn count_uses(operations: &[Operation], result: Node) -> Vec<u32> {
    let mut uses = vec![0; operations.len()];
    uses[result.0 as usize] = 1;
    uses[Graph::ZERO.0 as usize] = 1;
    for (index, operation) in operations.iter().enumerate().rev() {
        if uses[index] > 0 {
            operation.operands.iter().for_each(|operand| uses[operand.0 as usize] += 1);
        }
    }
    uses
}

impl Sequence {
    /// The operations that are needed, and the new node of the result.
    fn of(graph: &Graph, uses: &[u32], result: Node) -> (Self, Node) {
        let mut sequence = Self::default();
        let mut moved = vec![Graph::ZERO; uses.len()];
        // For what changes only down, the copy that a pixel's operations read.
        let mut on_this_row = vec![None; uses.len()];
        let mut read = |sequence: &mut Self, node: Node, old: Node, reader: Changes| {
            if reader == BOTH_WAYS && sequence.changes[node.0 as usize] == DOWN {
                let spread = Operation { op: Op::OnThisRow, operands: [node, Graph::ZERO, Graph::ZERO] };
                *on_this_row[old.0 as usize].get_or_insert_with(|| sequence.push(spread, BOTH_WAYS))
            } else {
                node
            }
        };
        for (index, &Operation { op, operands }) in graph.operations.iter().enumerate() {
            if uses[index] == 0 {
                continue;
            }
            let changes_of =
                |old: &Node| sequence.changes.get(moved[old.0 as usize].0 as usize).copied().unwrap_or(NEVER);
            let changes = match op {
                Op::Column => ACROSS,
                Op::Row => DOWN,
                _ => operands.iter().map(changes_of).fold(NEVER, |all, one| all | one),
            };
            let operands = operands.map(|old| read(&mut sequence, moved[old.0 as usize], old, changes));
            moved[index] = sequence.push(Operation { op, operands }, changes);
        }
        let result = read(&mut sequence, moved[result.0 as usize], result, BOTH_WAYS);
        (sequence, result)
    }

    fn push(&mut self, operation: Operation, changes: Changes) -> Node {
        self.operations.push(operation);
        self.changes.push(changes);
        Node(self.operations.len() as u32 - 1)
    }

    /// Makes one step of a sum and a product that only it uses. The bits are the same.
    fn join_products(&mut self, result: Node) {
        let uses = count_uses(&self.operations, result);
        for index in 0..self.operations.len() {
            let Operation { op: Op::Add, operands: [first, second, _] } = self.operations[index] else {
                continue;
            };
            for (product, other) in [(first.0 as usize, second), (second.0 as usize, first)] {
                if let Operation { op: Op::Multiply, operands: [a, b, _] } = self.operations[product]
                    && uses[product] == 1
                    && self.changes[product] == self.changes[index]
                {
                    self.operations[index] = Operation { op: Op::MultiplyAdd, operands: [a, b, other] };
                    break;
                }
            }
        }
    }

    /// Gives out registers. One is used again after its last use, so that they stay in the cache, unless a list of steps
    /// that is run more often reads it.
    fn into_plan(self, result: Node) -> Plan {
        let mut uses_left = count_uses(&self.operations, result);
        let needed: Vec<usize> = (0..self.operations.len()).filter(|&index| uses_left[index] > 0).collect();
        let mut is_kept = vec![false; self.operations.len()];
        is_kept[result.0 as usize] = true;
        is_kept[Graph::ZERO.0 as usize] = true;
        for &index in &needed {
            for operand in self.operations[index].operands {
                is_kept[operand.0 as usize] |= self.changes[operand.0 as usize] != self.changes[index];
            }
        }

        let mut plan = Plan::default();
        let mut registers = vec![0; self.operations.len()];
        let mut free = Vec::new();
        let lists = [&mut plan.once, &mut plan.for_columns, &mut plan.for_rows, &mut plan.for_each_pixel];
        for (changes, steps) in [NEVER, ACROSS, DOWN, BOTH_WAYS].into_iter().zip(lists) {
            for &index in needed.iter().filter(|&&index| self.changes[index] == changes) {
                let Operation { op, operands } = self.operations[index];
                for operand in operands.map(|operand| operand.0 as usize) {
                    uses_left[operand] -= 1;
                    if uses_left[operand] == 0 && !is_kept[operand] {
                        free.push(registers[operand]);
                    }
                }
                let reused = if is_kept[index] { None } else { free.pop() };
                registers[index] = reused.unwrap_or(plan.registers as u16);
                plan.registers += usize::from(reused.is_none());
                steps.push(Step {
                    op,
                    result: registers[index],
                    operands: operands.map(|operand| registers[operand.0 as usize]),
                });
            }
        }
        plan.texel = registers[result.0 as usize];
        plan
    }
}
