//! Statements. Where pixels may go different ways, each way is followed with its own copy of the variables, and where
//! they meet again each variable is a choice among the copies. A loop is followed until no pixel can be left in it.

use naga::{Block, Expression, Handle, Statement, SwitchCase, SwitchValue};

use super::{Frame, Lowering, MOST_BLOCKS, Numbers, Value, variant_name};
use crate::Mistake;
use crate::graph::{Graph, Node, Op};

const MOST_ROUNDS: usize = 256;

/// One way through a function.
#[derive(Clone, Debug)]
pub(super) struct Path {
    /// Whether a pixel that entered the function came this way.
    when: Node,
    /// The first says whether the pixel was discarded.
    pub variables: Numbers,
}

/// The paths that have jumped, and wait for the end of their loop, switch or function.
#[derive(Debug, Default)]
pub(super) struct Exits {
    breaks: Vec<Path>,
    continues: Vec<Path>,
    returns: Vec<Path>,
}

impl Exits {
    fn count(&self) -> usize {
        self.breaks.len() + self.continues.len() + self.returns.len()
    }
}

impl Path {
    pub fn start() -> Self {
        Self { when: Graph::TRUE, variables: vec![Graph::ZERO] }
    }

    pub fn is_discarded(&self) -> Node {
        self.variables[0]
    }
}

impl Lowering<'_> {
    pub(super) fn run_body(&mut self, frame: &mut Frame) -> Result<(), Mistake> {
        let Some(path) = &mut self.path else { return Ok(()) };
        let callers = std::mem::replace(&mut path.when, Graph::TRUE);
        self.block(frame, &frame.function.body)?;
        self.rejoin(std::mem::take(&mut frame.exits.returns))?;
        if let Some(path) = &mut self.path {
            path.when = callers;
        }
        Ok(())
    }

    fn block(&mut self, frame: &mut Frame, block: &Block) -> Result<(), Mistake> {
        self.blocks += 1;
        if self.blocks > MOST_BLOCKS {
            return Err(Mistake::over_limit("blocks and calls are nested too deeply"));
        }
        for (statement, &span) in block.span_iter() {
            if self.path.is_some() {
                self.statement(frame, statement).map_err(|mistake| mistake.at(span))?;
            }
        }
        self.blocks -= 1;
        Ok(())
    }

    fn statement(&mut self, frame: &mut Frame, statement: &Statement) -> Result<(), Mistake> {
        self.spend(0)?;
        match *statement {
            Statement::Emit(ref expressions) => {
                for handle in expressions.clone() {
                    frame.values[handle.index()] = Some(self.evaluate(frame, handle)?);
                }
            }
            Statement::Block(ref block) => self.block(frame, block)?,
            Statement::If { condition, ref accept, ref reject } => {
                self.branch(frame, condition, accept, reject)?
            }
            Statement::Switch { selector, ref cases } => self.switch(frame, selector, cases)?,
            Statement::Loop { ref body, ref continuing, break_if } => {
                self.unroll(frame, body, continuing, break_if)?
            }
            Statement::Break => frame.exits.breaks.extend(self.path.take()),
            Statement::Continue => frame.exits.continues.extend(self.path.take()),
            Statement::Return { value } => {
                if let Some(value) = value {
                    let result = self.numbers(frame, value)?;
                    self.store(Graph::TRUE, frame.result, &result);
                }
                frame.exits.returns.extend(self.path.take());
            }
            Statement::Kill => self.store(Graph::TRUE, 0, &[Graph::TRUE]),
            Statement::Store { pointer, value } => {
                let value = self.numbers(frame, value)?;
                for place in self.places(frame, pointer)? {
                    self.store(place.when, place.start, &value);
                }
            }
            Statement::Call { function, ref arguments, result } => {
                let arguments = arguments.iter().map(|&argument| self.value(frame, argument));
                let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
                let name = frame.checked.module.functions[function].name.as_deref().unwrap_or_default();
                let returned = match self.sample(name, &arguments)? {
                    Some(color) => color,
                    None => self.call(frame.checked, function, arguments)?,
                };
                if let Some(result) = result {
                    frame.values[result.index()] = Some(Value::Numbers(returned));
                }
            }
            _ => {
                return Err(Mistake::unsupported(format!(
                    "statements of the kind {}",
                    variant_name(statement)
                )));
            }
        }
        Ok(())
    }

    fn store(&mut self, when: Node, start: usize, value: &[Node]) {
        let Some(path) = &mut self.path else { return };
        for (variable, &number) in path.variables[start..].iter_mut().zip(value) {
            *variable = self.graph.choose(when, number, *variable);
        }
    }

    fn branch(
        &mut self,
        frame: &mut Frame,
        condition: Handle<Expression>,
        accept: &Block,
        reject: &Block,
    ) -> Result<(), Mistake> {
        let condition = self.numbers(frame, condition)?[0];
        let before = self.path.as_ref().map(|path| path.when);
        let exits_before = frame.exits.count();
        let accepted = self.split_off(condition)?;
        self.block(frame, reject)?;
        let rejected = std::mem::replace(&mut self.path, accepted);
        self.block(frame, accept)?;

        // The condition itself tells the two apart, and is simpler than all that led to them.
        self.path = match (self.path.take(), rejected) {
            (Some(accepted), Some(rejected)) => Some(self.either(condition, accepted, rejected)?),
            (accepted, rejected) => accepted.or(rejected),
        };
        if frame.exits.count() == exits_before
            && let Some((path, before)) = self.path.as_mut().zip(before)
        {
            path.when = before;
        }
        Ok(())
    }

    fn switch(
        &mut self,
        frame: &mut Frame,
        selector: Handle<Expression>,
        cases: &[SwitchCase],
    ) -> Result<(), Mistake> {
        let selector = self.numbers(frame, selector)?[0];
        let mut entering = Vec::new();
        for case in cases {
            let value = match case.value {
                SwitchValue::I32(value) => self.graph.bits(value.cast_unsigned()),
                SwitchValue::U32(value) => self.graph.bits(value),
                SwitchValue::Default => {
                    entering.push(None);
                    continue;
                }
            };
            let matches = self.graph.add(Op::IntEqual, &[selector, value]);
            entering.push(self.split_off(matches)?);
        }
        let mut unmatched = self.path.take();

        let outer_breaks = std::mem::take(&mut frame.exits.breaks);
        for (case, path) in cases.iter().zip(entering) {
            let path = if case.value == SwitchValue::Default { unmatched.take() } else { path };
            self.rejoin(path)?;
            self.block(frame, &case.body)?;
            if !case.fall_through {
                frame.exits.breaks.extend(self.path.take());
            }
        }
        self.rejoin(std::mem::replace(&mut frame.exits.breaks, outer_breaks))
    }

    fn unroll(
        &mut self,
        frame: &mut Frame,
        body: &Block,
        continuing: &Block,
        break_if: Option<Handle<Expression>>,
    ) -> Result<(), Mistake> {
        let outer_breaks = std::mem::take(&mut frame.exits.breaks);
        let outer_continues = std::mem::take(&mut frame.exits.continues);
        // A `for` finds that it is over at the start of one more round.
        for _ in 0..=MOST_ROUNDS {
            self.block(frame, body)?;
            self.rejoin(std::mem::take(&mut frame.exits.continues))?;
            self.block(frame, continuing)?;
            if let Some(condition) = break_if.filter(|_| self.path.is_some()) {
                let condition = self.numbers(frame, condition)?[0];
                frame.exits.breaks.extend(self.split_off(condition)?);
            }
            if self.path.is_none() {
                frame.exits.continues = outer_continues;
                return self.rejoin(std::mem::replace(&mut frame.exits.breaks, outer_breaks));
            }
        }
        Err(Mistake::over_limit(format!(
            "a loop must end within {MOST_ROUNDS} rounds, whatever the pixel and the values; give it a constant \
             bound, and leave it sooner with `break`"
        )))
    }

    /// Returns the path of the pixels for which a condition holds, and goes on with the others.
    fn split_off(&mut self, condition: Node) -> Result<Option<Path>, Mistake> {
        match (condition, &mut self.path) {
            (Graph::TRUE, path) => Ok(path.take()),
            (Graph::ZERO, _) | (_, None) => Ok(None),
            (_, Some(path)) => {
                let opposite = self.graph.not(condition);
                let taken = Path { when: self.graph.add(Op::And, &[path.when, condition]), ..path.clone() };
                path.when = self.graph.add(Op::And, &[path.when, opposite]);
                self.spend(taken.variables.len())?;
                Ok(Some(taken))
            }
        }
    }

    /// Has other paths meet the present one.
    fn rejoin(
        &mut self,
        paths: impl IntoIterator<Item = Path, IntoIter: DoubleEndedIterator>,
    ) -> Result<(), Mistake> {
        for other in paths.into_iter().rev() {
            self.path = Some(match self.path.take() {
                Some(present) => self.either(other.when, other, present)?,
                None => other,
            });
        }
        Ok(())
    }

    fn either(&mut self, is_first: Node, mut first: Path, second: Path) -> Result<Path, Mistake> {
        self.spend(first.variables.len())?;
        for (own, other) in first.variables.iter_mut().zip(second.variables) {
            *own = self.graph.choose(is_first, *own, other);
        }
        first.when = self.graph.add(Op::Or, &[first.when, second.when]);
        Ok(first)
    }
}
