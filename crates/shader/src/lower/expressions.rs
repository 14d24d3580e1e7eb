//! Expressions: constants, the parts of values, and what is read from variables.

use naga::{Expression, Handle, Literal, Module, RelationalFunction, TypeInner};

use super::{Frame, Lowering, Numbers, Place, Value, length, variant_name, zeros};
use crate::Mistake;
use crate::graph::{Graph, Node, Op};

impl Lowering<'_> {
    /// What an expression came to. Constants, arguments and variables' names are worked out when they are needed.
    pub(super) fn value(&mut self, frame: &mut Frame, handle: Handle<Expression>) -> Result<Value, Mistake> {
        let value = match &frame.values[handle.index()] {
            Some(value) => value.clone(),
            None => self.evaluate(frame, handle)?,
        };
        self.spend(match &value {
            Value::Numbers(numbers) => numbers.len(),
            Value::Pointer(places) => places.len(),
        })?;
        Ok(value)
    }

    pub(super) fn numbers(
        &mut self,
        frame: &mut Frame,
        handle: Handle<Expression>,
    ) -> Result<Numbers, Mistake> {
        match self.value(frame, handle)? {
            Value::Numbers(numbers) => Ok(numbers),
            Value::Pointer(_) => Err(Mistake::unsupported("a pointer here")),
        }
    }

    pub(super) fn places(
        &mut self,
        frame: &mut Frame,
        handle: Handle<Expression>,
    ) -> Result<Vec<Place>, Mistake> {
        match self.value(frame, handle)? {
            Value::Pointer(places) => Ok(places),
            Value::Numbers(_) => Err(Mistake::new("this is not a variable")),
        }
    }

    pub(super) fn evaluate(
        &mut self,
        frame: &mut Frame,
        handle: Handle<Expression>,
    ) -> Result<Value, Mistake> {
        let variable = |start: usize| Ok(Value::Pointer(vec![Place { when: Graph::TRUE, start }]));
        let value = match frame.function.expressions[handle] {
            Expression::FunctionArgument(index) => Ok(frame.arguments[index as usize].clone()),
            Expression::GlobalVariable(global) => variable(self.globals[global.index()]),
            Expression::LocalVariable(local) => variable(frame.locals[local.index()]),
            Expression::AccessIndex { base, index } => {
                let index = self.graph.bits(index);
                self.part(frame, handle, base, index)
            }
            Expression::Access { base, index } => {
                let index = self.numbers(frame, index)?[0];
                self.part(frame, handle, base, index)
            }
            _ => self.calculate(frame, handle).map(Value::Numbers),
        };
        value.map_err(|mistake| mistake.at(frame.function.expressions.get_span(handle)))
    }

    fn calculate(&mut self, frame: &mut Frame, handle: Handle<Expression>) -> Result<Numbers, Mistake> {
        let module = &frame.checked.module;
        let count = length(module, frame.type_of(handle))?;
        match frame.function.expressions[handle] {
            Expression::Literal(literal) => Ok(vec![self.literal(literal)?]),
            Expression::Constant(constant) => self.global_constant(module, module.constants[constant].init),
            Expression::ZeroValue(_) => Ok(vec![Graph::ZERO; count]),
            Expression::Compose { ref components, .. } => {
                let parts = components.iter().map(|&component| self.numbers(frame, component));
                Ok(parts.collect::<Result<Vec<_>, _>>()?.concat())
            }
            Expression::Splat { value, .. } => Ok(self.numbers(frame, value)?.repeat(count)),
            Expression::Swizzle { vector, pattern, .. } => {
                let vector = self.numbers(frame, vector)?;
                Ok(pattern[..count].iter().map(|&lane| vector[lane as usize]).collect())
            }
            Expression::Load { pointer } => {
                let places = self.places(frame, pointer)?;
                let variables = self.path.as_ref().map_or(&[][..], |path| &path.variables);
                Ok(pick(self.graph, variables, &places, count))
            }
            Expression::Select { condition, accept, reject } => {
                let operands = [
                    self.numbers(frame, condition)?,
                    self.numbers(frame, accept)?,
                    self.numbers(frame, reject)?,
                ];
                self.each_lane(&operands, |this, lane| Ok(this.graph.add(Op::Choose, lane)))
            }
            Expression::Relational {
                fun: fun @ (RelationalFunction::All | RelationalFunction::Any),
                argument,
            } => {
                let op = if fun == RelationalFunction::All { Op::And } else { Op::Or };
                let lanes = self.numbers(frame, argument)?.into_iter();
                Ok(lanes.reduce(|so_far, lane| self.graph.add(op, &[so_far, lane])).into_iter().collect())
            }
            Expression::Unary { op, expr } => self.unary(frame, op, expr),
            Expression::Binary { op, left, right } => self.binary(frame, op, left, right),
            Expression::As { expr, target } => self.convert(frame, expr, target),
            Expression::Bitcast { expr, .. } => self.bitcast(frame, expr),
            Expression::Math { fun, arg, arg1, arg2, arg3 } => {
                let arguments = [Some(arg), arg1, arg2, arg3].into_iter().flatten();
                let arguments =
                    arguments.map(|argument| self.numbers(frame, argument)).collect::<Result<Vec<_>, _>>()?;
                self.built_in(fun, frame.type_of(arg), &arguments)
            }
            Expression::Derivative { .. } => {
                Err(Mistake::unsupported("`dpdx`, `dpdy` and `fwidth`; use `1.0 / pixel.size`"))
            }
            ref other => {
                Err(Mistake::unsupported(format!("expressions of the kind {}", variant_name(other))))
            }
        }
    }

    /// A member, an item, a column or a lane of a value, or the pointer to one. An index past the end takes the last.
    fn part(
        &mut self,
        frame: &mut Frame,
        handle: Handle<Expression>,
        base: Handle<Expression>,
        index: Node,
    ) -> Result<Value, Mistake> {
        let module = &frame.checked.module;
        let part_length = length(module, frame.type_of(handle))?;
        let whole = match *frame.type_of(base) {
            TypeInner::Pointer { base, .. } => &module.types[base].inner,
            _ => frame.type_of(base),
        };
        let last = (length(module, whole)? / part_length.max(1)).saturating_sub(1);
        let only = |start: usize| vec![Place { when: Graph::TRUE, start }];
        let parts = match (whole, self.graph.constant(index)) {
            (TypeInner::Struct { members, .. }, Some(index)) => {
                let earlier = members[..index as usize]
                    .iter()
                    .map(|member| length(module, &module.types[member.ty].inner));
                only(earlier.sum::<Result<usize, _>>()?)
            }
            (_, Some(index)) => only(last.min(index as usize) * part_length),
            (_, None) => (0..=last).map(|item| self.item(index, item, last, part_length)).collect(),
        };
        match self.value(frame, base)? {
            Value::Numbers(numbers) => Ok(Value::Numbers(pick(self.graph, &numbers, &parts, part_length))),
            Value::Pointer(outers) => {
                let mut places = Vec::new();
                for (outer, part) in
                    outers.iter().flat_map(|outer| parts.iter().map(move |part| (outer, part)))
                {
                    let when = self.graph.add(Op::And, &[outer.when, part.when]);
                    places.push(Place { when, start: outer.start + part.start });
                }
                Ok(Value::Pointer(places))
            }
        }
    }

    fn item(&mut self, index: Node, item: usize, last: usize, item_length: usize) -> Place {
        let number = self.graph.bits(item as u32);
        let when = if item < last {
            self.graph.add(Op::IntEqual, &[index, number])
        } else {
            let is_earlier = self.graph.add(Op::UnsignedLess, &[index, number]);
            self.graph.not(is_earlier)
        };
        Place { when, start: item * item_length }
    }

    /// naga has worked it out already, down to literals.
    pub(super) fn global_constant(
        &mut self,
        module: &Module,
        handle: Handle<Expression>,
    ) -> Result<Numbers, Mistake> {
        self.spend(0)?;
        match module.global_expressions[handle] {
            Expression::Literal(literal) => Ok(vec![self.literal(literal)?]),
            Expression::Constant(constant) => self.global_constant(module, module.constants[constant].init),
            Expression::ZeroValue(ty) => zeros(module, &module.types[ty].inner),
            Expression::Splat { size, value } => {
                Ok(self.global_constant(module, value)?.repeat(size as usize))
            }
            Expression::Compose { ty, ref components } => {
                length(module, &module.types[ty].inner)?;
                let parts = components.iter().map(|&component| self.global_constant(module, component));
                Ok(parts.collect::<Result<Vec<_>, _>>()?.concat())
            }
            ref other => Err(Mistake::unsupported(format!("constants of the kind {}", variant_name(other)))),
        }
    }

    fn literal(&mut self, literal: Literal) -> Result<Node, Mistake> {
        match literal {
            Literal::F32(number) => Ok(self.graph.float(number)),
            Literal::I32(number) => Ok(self.graph.bits(number.cast_unsigned())),
            Literal::U32(number) => Ok(self.graph.bits(number)),
            Literal::Bool(is_true) => Ok(if is_true { Graph::TRUE } else { Graph::ZERO }),
            _ => Err(Mistake::unsupported("numbers of 16 or 64 bits")),
        }
    }

    /// Does the same to each lane of some vectors. A single number among them serves for every lane.
    pub(super) fn each_lane(
        &mut self,
        operands: &[Numbers],
        mut work: impl FnMut(&mut Self, &[Node]) -> Result<Node, Mistake>,
    ) -> Result<Numbers, Mistake> {
        let lanes = operands.iter().map(Vec::len).max().unwrap_or(0);
        let lane =
            |index: usize| operands.iter().map(|operand| operand[index % operand.len()]).collect::<Numbers>();
        (0..lanes).map(|index| work(self, &lane(index))).collect()
    }
}

/// The `count` numbers at whichever of the places it is.
fn pick(graph: &mut Graph, numbers: &[Node], places: &[Place], count: usize) -> Numbers {
    let Some((last, others)) = places.split_last() else { return vec![Graph::ZERO; count] };
    let number = |offset: usize| {
        let choose = |so_far, place: &Place| graph.choose(place.when, numbers[place.start + offset], so_far);
        others.iter().fold(numbers[last.start + offset], choose)
    };
    (0..count).map(number).collect()
}
