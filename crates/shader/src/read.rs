//! From a user's text to a module that naga has checked.

use std::error::Error;

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{AddressSpace, Function, Handle, Module, Scalar, TypeInner, VectorSize};

use crate::parameters::Parameters;
use crate::{Mistake, hints, lower, nesting};

pub(crate) const PRELUDE: &str = include_str!("wgsl/prelude.wgsl");
/// What the CPU runs. It takes what the entry point takes, and whether the source is a layer.
pub(crate) const CPU_ENTRY: &str = "lutin_color";
pub(crate) const GPU_ENTRY: &str = "lutin_main";
const MOST_BYTES: usize = 32 * 1024;
const SIGNATURE: &str = "`fn fragment(pixel: Pixel) -> vec4f`";

/// A module, with the types of its expressions.
#[derive(Debug)]
pub(crate) struct Checked {
    pub module: Module,
    pub info: ModuleInfo,
}

impl Checked {
    pub fn new(module: Module) -> Result<Self, Mistake> {
        // lutin binds everything by name, so `@group` and `@binding` may be left out.
        let flags = ValidationFlags::all() - ValidationFlags::BINDINGS;
        let checked = Validator::new(flags, Capabilities::empty()).validate(&module);
        let info = checked.map_err(|error| {
            // Its causes and its spans both run from the function to the expression.
            let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |&cause| cause.source());
            let cause = causes.last().map(ToString::to_string).unwrap_or_default();
            let spans: Vec<_> = error.spans().map(|&(span, _)| span).collect();
            spans.into_iter().rev().fold(Mistake::new(without_handles(&cause)), Mistake::at)
        })?;
        Ok(Self { module, info })
    }

    pub fn function(&self, name: &str) -> Option<Handle<Function>> {
        self.module.functions.fetch_if(|function| function.name.as_deref() == Some(name))
    }
}

/// The user's module with an entry point around its `fragment`, and what a game can set in it.
pub(crate) fn read(text: &str) -> Result<(Checked, Parameters), Mistake> {
    if text.len() > MOST_BYTES {
        return Err(Mistake::over_limit(format!("a shader may be {MOST_BYTES} bytes at most")));
    }
    nesting::check(text)?;
    let explain = |mistake: Mistake| hints::explain(mistake, text);
    let alone = parse(&format!("{PRELUDE}{text}")).map_err(explain)?;
    let parameters = Parameters::of(&alone)?;
    lower::check_arrays(&alone)?;
    check_fragment(&Checked::new(alone).map_err(explain)?)?;
    Ok((with_entry_points(text, &parameters)?, parameters))
}

pub(crate) fn with_entry_points(text: &str, parameters: &Parameters) -> Result<Checked, Mistake> {
    // A GPU's uniforms would be blocks, which miniquad cannot fill. So the entry point fills them from one array.
    let mut whole = parse(&format!("{PRELUDE}{text}\n{}", entry_points(&parameters.assignments)))?;
    for (_, global) in whole.global_variables.iter_mut() {
        if global.space == AddressSpace::Uniform {
            global.space = AddressSpace::Private;
            global.binding = None;
        }
    }
    // naga writes an immediate as a plain uniform. It comes after the check, since WebGPU allows no array there.
    let mut checked = Checked::new(whole)?;
    for (_, global) in checked.module.global_variables.iter_mut() {
        if global.name.as_deref() == Some("lutin_numbers") {
            global.space = AddressSpace::Immediate;
        }
    }
    Ok(checked)
}

pub(crate) fn parse(text: &str) -> Result<Module, Mistake> {
    naga::front::wgsl::parse_str(text).map_err(|error| {
        let mut cause = error.message().to_owned();
        let is_of_prelude =
            |span: naga::Span| span.to_range().is_some_and(|range| range.start < PRELUDE.len());
        if cause.starts_with("redefinition") && error.labels().any(|(span, _)| is_of_prelude(span)) {
            cause += ", which every shader has already; choose another name";
        }
        for note in error.notes() {
            cause = format!("{cause}; {note}");
        }
        error.labels().fold(Mistake::new(cause), |mistake, (span, _)| mistake.at(span))
    })
}

fn check_fragment(checked: &Checked) -> Result<(), Mistake> {
    let Module { entry_points, functions, types, .. } = &checked.module;
    if let Some(entry) = entry_points.first() {
        let cause =
            format!("lutin writes the entry point; in place of `{}`, write a plain {SIGNATURE}", entry.name);
        let spans = entry.function.body.span_iter().map(|(_, &span)| span);
        return Err(spans.fold(Mistake::new(cause), Mistake::at));
    }
    let handle =
        checked.function("fragment").ok_or_else(|| Mistake::new(format!("there is no {SIGNATURE}")))?;
    let Function { arguments, result, .. } = &functions[handle];
    let color = TypeInner::Vector { size: VectorSize::Quad, scalar: Scalar::F32 };
    let takes_pixel = matches!(&arguments[..], [only] if types[only.ty].name.as_deref() == Some("Pixel"));
    let gives_color = result.as_ref().is_some_and(|result| types[result.ty].inner == color);
    if takes_pixel && gives_color {
        return Ok(());
    }
    Err(Mistake::new(format!("this must be {SIGNATURE}")).at(functions.get_span(handle)))
}

/// The locations are those of `lutin_runner::backend::glsl::shaded_vertex`.
fn entry_points(assignments: &str) -> String {
    format!(
        "fn {CPU_ENTRY}(lutin_uv: vec2f, lutin_point: vec2f, lutin_tint: vec4f, lutin_area: vec4f, lutin_is_layer: bool) -> vec4f {{
    {assignments}
    return fragment(lutin_begin(lutin_uv, lutin_point, lutin_tint, lutin_area, lutin_is_layer));
}}

@fragment
fn {GPU_ENTRY}(
    @location(0) uv: vec2f,
    @location(1) point: vec2f,
    @location(2) tint: vec4f,
    @location(3) @interpolate(flat) area: vec4f,
) -> @location(0) vec4f {{
    return lutin_finish({CPU_ENTRY}(uv, point, tint, area, lutin_numbers[2].x > 0.0));
}}"
    )
}

/// naga numbers expressions and types, as in `[12]`, which tells a user nothing.
fn without_handles(cause: &str) -> String {
    let is_handle = |word: &&str| {
        let inside =
            word.trim_end_matches([',', ')', ':']).strip_prefix('[').and_then(|word| word.strip_suffix(']'));
        inside.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let mut stand_ins = ["the value"].into_iter().chain(std::iter::repeat("it"));
    let words = cause
        .split_whitespace()
        .filter_map(|word| if is_handle(&word) { stand_ins.next() } else { Some(word) });
    words.collect::<Vec<_>>().join(" ")
}
