//! Getting a shader ready for the machine in `lutin-soft`: a plan for each kind of job, and a job's uniforms.

mod plan;

use lutin_core::IVec2;
use lutin_core::render::{Pixel, Ramp, ShadeJob, Shading};
use lutin_soft::machine::{self, Level, Plan};

use crate::Mistake;
use crate::graph::{Graph, Node, Op};
use crate::lower::{Lowered, lower};
use crate::read::Checked;

/// The most operations in a shader, once its calls are inlined, its loops unrolled and its vectors taken apart.
const MOST_OPERATIONS: usize = 8192;

/// The floats that are the same for all of a job: the shading's numbers, and then these.
type Uniforms = [f32; RAMPS + 3 * 6];
const SOURCE: usize = 4 * Shading::ROWS;
const ORIGIN: usize = SOURCE + 4;
/// The start, across and down of each ramp: two of the uv, and four of the tint.
const RAMPS: usize = ORIGIN + 2;

/// A shader for each kind of job.
#[derive(Debug)]
pub(crate) struct Plans {
    /// In the order of [`Kind::ALL`].
    plans: Vec<Plan>,
    pub may_discard: bool,
}

/// What a plan may take for granted.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    is_layer: bool,
    /// Whether `u` changes only across, `v` only down, and the tint not at all. Then all that follows from one of them
    /// is worked out once for a column or a row.
    is_upright: bool,
}

impl Kind {
    const ALL: [Self; 4] = [
        Self { is_layer: true, is_upright: true },
        Self { is_layer: true, is_upright: false },
        Self { is_layer: false, is_upright: true },
        Self { is_layer: false, is_upright: false },
    ];

    fn of(job: &ShadeJob) -> Self {
        let [u, v] = job.uv;
        let has_one_tint = job.tint.iter().all(|ramp| ramp.across == 0.0 && ramp.down == 0.0);
        Self { is_layer: job.is_layer(), is_upright: u.down == 0.0 && v.across == 0.0 && has_one_tint }
    }
}

impl Plans {
    pub fn new(checked: &Checked) -> Result<Self, Mistake> {
        let mut plans = Vec::new();
        let mut may_discard = false;
        for kind in Kind::ALL {
            let mut graph = Graph::new();
            let arguments = arguments(&mut graph, kind);
            let Lowered { texel, is_discarded } = lower(checked, &mut graph, arguments)?;
            may_discard |= is_discarded != Graph::ZERO;
            let (plan, operations) = plan::plan(&graph, texel);
            if operations > MOST_OPERATIONS {
                return Err(Mistake::over_limit(format!(
                    "a pixel takes {operations} operations once the loops are unrolled, and may take {MOST_OPERATIONS} at most"
                )));
            }
            plans.push(plan);
        }
        Ok(Self { plans, may_discard })
    }

    pub fn cost(&self) -> usize {
        self.plans[0].for_each_pixel.len()
    }

    pub fn run(&self, job: &ShadeJob, scratch: &mut Vec<u32>, take: &mut dyn FnMut(IVec2, &[Pixel])) {
        let kind = Kind::of(job);
        let plan = &self.plans[Kind::ALL.iter().position(|&known| known == kind).unwrap_or(0)];
        machine::run(Level::new(), plan, job, &uniforms(job), scratch, take);
    }
}

fn uniforms(job: &ShadeJob) -> Uniforms {
    let mut uniforms: Uniforms = [0.0; _];
    uniforms[..SOURCE].copy_from_slice(job.numbers.as_flattened());
    uniforms[SOURCE..ORIGIN].copy_from_slice(&job.source.map(f32::from));
    uniforms[ORIGIN..RAMPS].copy_from_slice(&job.origin.as_vec2().to_array());
    for (slots, &Ramp { start, across, down }) in
        uniforms[RAMPS..].chunks_exact_mut(3).zip(job.uv.iter().chain(&job.tint))
    {
        slots.copy_from_slice(&[start, across, down]);
    }
    uniforms
}

/// What the entry point takes: the uv, the point of the target, the tint, the source's area, and whether it is a layer.
fn arguments(graph: &mut Graph, kind: Kind) -> Vec<Vec<Node>> {
    let uniform = |graph: &mut Graph, index: usize| graph.add(Op::Uniform(index as u16), &[]);
    let point = [Op::Column, Op::Row].map(|op| graph.add(op, &[]));
    let from_origin = [0, 1].map(|axis| {
        let origin = uniform(graph, ORIGIN + axis);
        graph.add(Op::Subtract, &[point[axis], origin])
    });
    let mut ramp = |number: usize, upright_axes: &[usize]| {
        let mut sum = uniform(graph, RAMPS + 3 * number);
        for &axis in if kind.is_upright { upright_axes } else { &[0, 1] } {
            let slope = uniform(graph, RAMPS + 3 * number + 1 + axis);
            sum = graph.add(Op::MultiplyAdd, &[from_origin[axis], slope, sum]);
        }
        sum
    };
    let uv = vec![ramp(0, &[0]), ramp(1, &[1])];
    let tint = (2..6).map(|number| ramp(number, &[])).collect();
    let source = (SOURCE..ORIGIN).map(|index| uniform(graph, index)).collect();
    vec![uv, point.to_vec(), tint, source, vec![if kind.is_layer { Graph::TRUE } else { Graph::ZERO }]]
}
