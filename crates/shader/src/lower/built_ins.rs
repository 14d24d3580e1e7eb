//! WGSL's built-in functions, and the prelude's sampling. Most are written in `wgsl/maths.wgsl`. Those here are one
//! operation, or work on whole vectors.

use std::sync::LazyLock;

use naga::{BinaryOperator, MathFunction, ScalarKind, TypeInner};

use super::operators::{SIGN_BIT, kind_of};
use super::{Lowering, Numbers, Value, variant_name};
use crate::Mistake;
use crate::graph::{Graph, Node, Op};
use crate::read::{Checked, parse};

static MATHS: LazyLock<Result<Checked, Mistake>> =
    LazyLock::new(|| Checked::new(parse(include_str!("../wgsl/maths.wgsl"))?));

impl Lowering<'_> {
    /// `ty` is that of the first argument.
    pub(super) fn built_in(
        &mut self,
        function: MathFunction,
        ty: &TypeInner,
        arguments: &[Numbers],
    ) -> Result<Numbers, Mistake> {
        let kind = kind_of(ty);
        match (function, arguments, ty) {
            (MathFunction::Dot, [a, b], _) => Ok(vec![self.dot(kind, a, b)]),
            (MathFunction::Length, [vector], _) => Ok(vec![self.length(vector)]),
            (MathFunction::Distance, _, _) => {
                let between = self.on_lanes(Op::Subtract, arguments)?;
                Ok(vec![self.length(&between)])
            }
            (MathFunction::Normalize, [vector], _) => {
                let length = self.length(vector);
                self.on_lanes(Op::Divide, &[vector.clone(), vec![length]])
            }
            (MathFunction::Cross, [a, b], _) => {
                let rolled = |vector: &[Node], by: usize| [&vector[by..], &vector[..by]].concat();
                let forwards = self.on_lanes(Op::Multiply, &[rolled(a, 1), rolled(b, 2)])?;
                let backwards = self.on_lanes(Op::Multiply, &[rolled(a, 2), rolled(b, 1)])?;
                self.on_lanes(Op::Subtract, &[forwards, backwards])
            }
            (MathFunction::Reflect, [incoming, normal], _) => {
                let along = self.dot(kind, incoming, normal);
                let twice = self.graph.add(Op::Add, &[along, along]);
                let turned = self.on_lanes(Op::Multiply, &[normal.clone(), vec![twice]])?;
                self.on_lanes(Op::Subtract, &[incoming.clone(), turned])
            }
            (MathFunction::Transpose, [matrix], &TypeInner::Matrix { rows, .. }) => {
                let rows = rows as usize;
                Ok((0..rows).flat_map(|row| matrix[row..].iter().step_by(rows).copied()).collect())
            }
            _ => self.each_lane(arguments, |this, lane| this.on_number(function, kind, lane)),
        }
    }

    fn on_lanes(&mut self, op: Op, operands: &[Numbers]) -> Result<Numbers, Mistake> {
        self.each_lane(operands, |this, lane| Ok(this.graph.add(op, lane)))
    }

    fn length(&mut self, vector: &[Node]) -> Node {
        let squared = self.dot(ScalarKind::Float, vector, vector);
        self.graph.add(Op::SquareRoot, &[squared])
    }

    fn on_number(
        &mut self,
        function: MathFunction,
        kind: ScalarKind,
        operands: &[Node],
    ) -> Result<Node, Mistake> {
        use MathFunction as Math;
        use ScalarKind::{Float, Sint, Uint};

        Ok(match (function, kind, operands) {
            (Math::Floor, ..) => self.graph.add(Op::Floor, operands),
            (Math::Round, ..) => self.graph.add(Op::Round, operands),
            (Math::Trunc, ..) => self.graph.add(Op::Truncate, operands),
            (Math::Sqrt, ..) => self.graph.add(Op::SquareRoot, operands),
            (Math::Min, Float, _) => self.graph.add(Op::Min, operands),
            (Math::Max, Float, _) => self.graph.add(Op::Max, operands),
            (Math::Min | Math::Max, _, &[a, b]) => {
                let is_less = self.operate(BinaryOperator::Less, kind, a, b)?;
                if function == Math::Min {
                    self.graph.choose(is_less, a, b)
                } else {
                    self.graph.choose(is_less, b, a)
                }
            }
            (Math::Clamp, _, &[number, low, high]) => {
                let raised = self.on_number(Math::Max, kind, &[number, low])?;
                self.on_number(Math::Min, kind, &[raised, high])?
            }
            (Math::Abs, Uint, &[number]) => number,
            (Math::Abs, Sint, &[number]) => {
                let opposite = self.negate(kind, number);
                self.on_number(Math::Max, kind, &[number, opposite])?
            }
            (Math::Abs, _, &[number]) => {
                let magnitude = self.graph.bits(!SIGN_BIT);
                self.graph.add(Op::And, &[number, magnitude])
            }
            (Math::Sign, Sint, &[number]) => {
                let [low, high] = [-1_i32, 1].map(|end| self.graph.bits(end.cast_unsigned()));
                self.on_number(Math::Clamp, kind, &[number, low, high])?
            }
            _ => {
                let mut name = variant_name(&function);
                name[..1].make_ascii_lowercase();
                self.call_maths(&name, operands)?
            }
        })
    }

    pub(super) fn call_maths(&mut self, name: &str, operands: &[Node]) -> Result<Node, Mistake> {
        let maths = MATHS.as_ref().map_err(Clone::clone)?;
        let function = maths.function(&format!("cpu_{}", name.to_lowercase()));
        let function = function.ok_or_else(|| Mistake::unsupported(format!("`{name}`")))?;
        let arguments = operands.iter().map(|&operand| Value::Numbers(vec![operand])).collect();
        // A place in that file means nothing in the user's.
        let result =
            self.call(maths, function, arguments).map_err(|mistake| Mistake { offset: None, ..mistake })?;
        Ok(result.first().copied().unwrap_or(Graph::ZERO))
    }

    /// The colour that a call gives, if it is of one of the prelude's functions that read textures.
    pub(super) fn sample(&mut self, name: &str, arguments: &[Value]) -> Result<Option<Numbers>, Mistake> {
        if name != "lutin_texel" && name != "lutin_blend" {
            return Ok(None);
        }
        let numbers = arguments.iter().flat_map(|argument| match argument {
            Value::Numbers(numbers) => &numbers[..],
            Value::Pointer(_) => &[],
        });
        let numbers: Numbers = numbers.copied().collect();
        let texture = self.graph.constant(numbers[0]).ok_or_else(|| {
            Mistake::unsupported(
                "choosing a picture while it runs; sample each, and choose among the colours",
            )
        })?;
        let fetch = Op::Texel(texture.min(lutin_core::render::Shading::TEXTURES as u32) as u8);
        let texel = if let [_, left, top, right, bottom, across, down] = numbers[..] {
            let [upper, lower] = [top, bottom].map(|row| {
                let [first, second] = [left, right].map(|column| self.graph.add(fetch, &[column, row]));
                self.graph.add(Op::BlendTexels, &[first, second, across])
            });
            self.graph.add(Op::BlendTexels, &[upper, lower, down])
        } else {
            self.graph.add(fetch, &numbers[1..])
        };
        Ok(Some((0..4).map(|byte| self.graph.add(Op::Channel(byte), &[texel])).collect()))
    }
}
