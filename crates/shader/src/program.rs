//! A shader in the forms that the renderers take.

use std::fmt;
use std::sync::Arc;

use lutin_core::IVec2;
use lutin_core::render::{Dialect, Glsl, Parameter, Pixel, Program, ShadeJob};

use crate::cpu::Plans;
use crate::{Mistake, glsl, read};

struct Compiled {
    name: String,
    parameters: Vec<Parameter>,
    desktop: Glsl,
    embedded: Glsl,
    plans: Plans,
}

/// Reads and checks a shader. Its name is for warnings.
pub fn compile(name: &str, text: &str) -> Result<Arc<dyn Program>, Mistake> {
    let (checked, parameters) = read::read(text)?;
    // A place past the user's text is in the entry point that was put after it.
    let in_text =
        |mistake: Mistake| Mistake { offset: mistake.offset.filter(|&at| at <= text.len()), ..mistake };
    let plans = Plans::new(&checked).map_err(in_text)?;
    let safe = glsl::with_safe_conversions(&checked, text);
    let checked = safe.and_then(|safe| read::with_entry_points(&safe, &parameters).ok()).unwrap_or(checked);
    Ok(Arc::new(Compiled {
        name: name.to_owned(),
        parameters: parameters.all,
        plans,
        desktop: glsl::write(&checked, Dialect::Desktop)?,
        embedded: glsl::write(&checked, Dialect::Embedded)?,
    }))
}

impl Program for Compiled {
    fn name(&self) -> &str {
        &self.name
    }

    fn glsl(&self, dialect: Dialect) -> &Glsl {
        if dialect == Dialect::Desktop { &self.desktop } else { &self.embedded }
    }

    fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    fn may_discard(&self) -> bool {
        self.plans.may_discard
    }

    fn cost(&self) -> usize {
        self.plans.cost()
    }

    fn shade(&self, job: &ShadeJob, scratch: &mut Vec<u32>, take: &mut dyn FnMut(IVec2, &[Pixel])) {
        self.plans.run(job, scratch, take);
    }
}

impl fmt::Debug for Compiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Program({:?})", self.name)
    }
}
