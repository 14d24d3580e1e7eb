//! From naga's module to a [`Graph`], by running the shader once with nodes in place of numbers.
//!
//! A vector, a matrix, an array or a struct is a flat list of nodes, and all variables lie in one such list. `flow`
//! follows statements, `expressions` and `operators` work out values, and `built_ins` has WGSL's functions.

mod built_ins;
mod expressions;
mod flow;
mod operators;

use lutin_core::render::Shading;
use naga::valid::FunctionInfo;
use naga::{AddressSpace, ArraySize, Expression, Function, Handle, Module, TypeInner};

use self::flow::{Exits, Path};
use crate::Mistake;
use crate::graph::{Graph, Node, Op};
use crate::read::{CPU_ENTRY, Checked};

/// The most numbers in one value, and in all the variables that exist at once.
pub(crate) const MOST_NUMBERS: usize = 4096;
/// The most functions that are running at once.
const MOST_CALLS: usize = 24;
/// The most blocks that are open at once, in all of those functions.
const MOST_BLOCKS: usize = 200;
/// About how many numbers lowering may handle, so that a shader which is far too large is refused quickly.
const MOST_WORK: usize = 4_000_000;
const MOST_NODES: usize = 100_000;

type Numbers = Vec<Node>;

/// What an expression comes to.
#[derive(Clone, Debug)]
enum Value {
    Numbers(Numbers),
    /// Where among the variables it may point. After an index that varies, there are several such places.
    Pointer(Vec<Place>),
}

#[derive(Clone, Copy, Debug)]
struct Place {
    /// Whether it is this one.
    when: Node,
    start: usize,
}

struct Lowering<'a> {
    graph: &'a mut Graph,
    /// `None` where no pixel can get to.
    path: Option<Path>,
    /// Where each global starts among the variables.
    globals: Vec<usize>,
    calls: usize,
    blocks: usize,
    work: usize,
}

/// One call of a function.
struct Frame<'a> {
    checked: &'a Checked,
    function: &'a Function,
    info: &'a FunctionInfo,
    arguments: Vec<Value>,
    /// By expression.
    values: Vec<Option<Value>>,
    /// Where its result and each of its locals start among the variables.
    result: usize,
    locals: Vec<usize>,
    exits: Exits,
}

/// What a shader gives.
pub(crate) struct Lowered {
    pub texel: Node,
    pub is_discarded: Node,
}

/// `arguments` are those of [`CPU_ENTRY`].
pub(crate) fn lower(
    checked: &Checked,
    graph: &mut Graph,
    arguments: Vec<Numbers>,
) -> Result<Lowered, Mistake> {
    let mut lowering =
        Lowering { graph, path: Some(Path::start()), globals: Vec::new(), calls: 0, blocks: 0, work: 0 };
    lowering.declare_globals(&checked.module)?;
    let entry = checked.function(CPU_ENTRY).ok_or_else(|| Mistake::new("the entry point is missing"))?;
    let color = lowering.call(checked, entry, arguments.into_iter().map(Value::Numbers).collect())?;
    let is_discarded = lowering.path.map_or(Graph::TRUE, |path| path.is_discarded());
    let texel = (0..)
        .zip(color)
        .fold(Graph::ZERO, |texel, (byte, channel)| graph.add(Op::WithChannel(byte), &[texel, channel]));
    // No blend lets a transparent pixel change anything.
    Ok(Lowered { texel: graph.choose(is_discarded, Graph::ZERO, texel), is_discarded })
}

impl Lowering<'_> {
    fn declare_globals(&mut self, module: &Module) -> Result<(), Mistake> {
        for (handle, global) in module.global_variables.iter() {
            let first_value = match (global.space, global.init) {
                (AddressSpace::Handle, _) => Ok(Vec::new()),
                (AddressSpace::Immediate, _) => Ok((0..4 * Shading::ROWS as u16)
                    .map(|index| self.graph.add(Op::Uniform(index), &[]))
                    .collect()),
                (_, Some(init)) => self.global_constant(module, init),
                (_, None) => zeros(module, &module.types[global.ty].inner),
            };
            let start = first_value.and_then(|numbers| self.declare(numbers));
            self.globals.push(start.map_err(|mistake| mistake.at(module.global_variables.get_span(handle)))?);
        }
        Ok(())
    }

    /// Adds a variable, and returns where it starts.
    fn declare(&mut self, first_value: Numbers) -> Result<usize, Mistake> {
        self.spend(first_value.len())?;
        let Some(Path { variables, .. }) = &mut self.path else { return Ok(0) };
        let start = variables.len();
        variables.extend(first_value);
        if variables.len() > MOST_NUMBERS { Err(too_many_numbers()) } else { Ok(start) }
    }

    /// Runs a function, and returns its result, which is empty if it has none.
    fn call(
        &mut self,
        checked: &Checked,
        handle: Handle<Function>,
        arguments: Vec<Value>,
    ) -> Result<Numbers, Mistake> {
        let module = &checked.module;
        let function = &module.functions[handle];
        self.calls += 1;
        if self.calls > MOST_CALLS {
            return Err(Mistake::over_limit("functions call each other too deeply"));
        }
        self.spend(function.expressions.len())?;
        let no_result = function
            .result
            .as_ref()
            .map_or(Ok(Vec::new()), |result| zeros(module, &module.types[result.ty].inner))?;
        let result_length = no_result.len();
        let mut frame = Frame {
            checked,
            function,
            info: &checked.info[handle],
            arguments,
            values: vec![None; function.expressions.len()],
            result: self.declare(no_result)?,
            locals: Vec::new(),
            exits: Exits::default(),
        };
        for (handle, local) in function.local_variables.iter() {
            let first_value = match local.init {
                Some(init) => self.numbers(&mut frame, init),
                None => zeros(module, &module.types[local.ty].inner),
            };
            let start = first_value.and_then(|numbers| self.declare(numbers));
            frame
                .locals
                .push(start.map_err(|mistake| mistake.at(function.local_variables.get_span(handle)))?);
        }

        self.run_body(&mut frame)?;
        self.calls -= 1;
        let Some(Path { variables, .. }) = &mut self.path else {
            return Ok(vec![Graph::ZERO; result_length]);
        };
        let mut result = variables.split_off(frame.result);
        result.truncate(result_length);
        Ok(result)
    }

    fn spend(&mut self, numbers: usize) -> Result<(), Mistake> {
        self.work += 1 + numbers;
        if self.work > MOST_WORK || self.graph.operations.len() > MOST_NODES {
            return Err(Mistake::over_limit(
                "the shader is far too large once its loops are unrolled; each loop needs a small, constant bound",
            ));
        }
        Ok(())
    }
}

impl<'a> Frame<'a> {
    fn type_of(&self, expression: Handle<Expression>) -> &'a TypeInner {
        self.info[expression].ty.inner_with(&self.checked.module.types)
    }
}

/// How many numbers a value of a type has, or for a pointer, what it points to.
fn length(module: &Module, ty: &TypeInner) -> Result<usize, Mistake> {
    let length_of = |handle| length(module, &module.types[handle].inner);
    let count = match *ty {
        TypeInner::Scalar(_) => 1,
        TypeInner::Vector { size, .. } => size as usize,
        TypeInner::Matrix { columns, rows, .. } => columns as usize * rows as usize,
        TypeInner::Pointer { base, .. } => length_of(base)?,
        TypeInner::ValuePointer { size, .. } => size.map_or(1, |size| size as usize),
        TypeInner::Array { base, size: ArraySize::Constant(count), .. } => {
            length_of(base)?.saturating_mul(count.get() as usize)
        }
        TypeInner::Struct { ref members, .. } => {
            let mut total = 0;
            for member in members {
                total += length_of(member.ty)?;
                if total > MOST_NUMBERS {
                    break;
                }
            }
            total
        }
        _ => return Err(Mistake::unsupported("textures, samplers and atomics")),
    };
    if count > MOST_NUMBERS { Err(too_many_numbers()) } else { Ok(count) }
}

/// Refuses an array that is too large even if it is never used, since its GLSL would list each item.
pub(crate) fn check_arrays(module: &Module) -> Result<(), Mistake> {
    for (handle, ty) in module.types.iter() {
        if matches!(ty.inner, TypeInner::Array { size: ArraySize::Constant(_), .. }) {
            length(module, &ty.inner).map_err(|mistake| mistake.at(module.types.get_span(handle)))?;
        }
    }
    Ok(())
}

fn zeros(module: &Module, ty: &TypeInner) -> Result<Numbers, Mistake> {
    Ok(vec![Graph::ZERO; length(module, ty)?])
}

pub(crate) fn too_many_numbers() -> Mistake {
    Mistake::over_limit(format!("a shader's variables may hold {MOST_NUMBERS} numbers at most"))
}

/// The name of an enum's variant, as its `Debug` starts.
fn variant_name(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}
