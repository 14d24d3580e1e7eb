//! What a game can set: each `var<uniform>`, or each member of one that is a struct.

use lutin_core::render::{Parameter, ParameterKind, Shading};
use naga::{AddressSpace, ArraySize, Handle, Module, Scalar, Type, TypeInner, VectorSize};

use crate::Mistake;

const TYPES: &str =
    "a value is an f32, an i32, a u32, a vec2f, a vec3f, a vec4f, an array of vec4f or a Picture";

#[derive(Debug, Default)]
pub(crate) struct Parameters {
    pub all: Vec<Parameter>,
    /// The WGSL that gives each its value.
    pub assignments: String,
    rows: usize,
    pictures: usize,
}

impl Parameters {
    /// It also refuses every global that lutin has no way to fill.
    pub fn of(module: &Module) -> Result<Self, Mistake> {
        if let Some((handle, _)) = module.overrides.iter().next() {
            let mistake =
                Mistake::unsupported("`override`; write `const`, or `var<uniform>` for what the game sets");
            return Err(mistake.at(module.overrides.get_span(handle)));
        }
        let mut parameters = Self::default();
        for (handle, global) in module.global_variables.iter() {
            let name = global.name.as_deref().unwrap_or_default();
            let span = module.global_variables.get_span(handle);
            let is_of_prelude = Mistake::new("").at(span).offset.is_none();
            let added = match global.space {
                _ if is_of_prelude => Ok(()),
                AddressSpace::Private => Ok(()),
                AddressSpace::Uniform => parameters.add_global(module, name, global.ty),
                AddressSpace::Handle => Err(Mistake::unsupported(
                    "textures and samplers; write `var<uniform> name: Picture;`, and read it with `sample` or `sample_smooth`",
                )),
                AddressSpace::Storage { .. } => Err(Mistake::unsupported("`var<storage>`")),
                other => Err(Mistake::unsupported(format!("`var<{other:?}>`").to_lowercase())),
            };
            added.map_err(|mistake| mistake.at(span))?;
        }
        Ok(parameters)
    }

    fn add_global(&mut self, module: &Module, name: &str, ty: Handle<Type>) -> Result<(), Mistake> {
        let ty = &module.types[ty];
        match &ty.inner {
            TypeInner::Struct { members, .. } if !is_picture(ty) => members.iter().try_for_each(|member| {
                let own_name = member.name.as_deref().unwrap_or_default();
                self.add(module, own_name, &format!("{name}.{own_name}"), &module.types[member.ty])
            }),
            _ => self.add(module, name, name, ty),
        }
    }

    /// `place` is how WGSL names it.
    fn add(&mut self, module: &Module, name: &str, place: &str, ty: &Type) -> Result<(), Mistake> {
        if self.all.iter().any(|known| known.name == name) {
            return Err(Mistake::new(format!("two values are named `{name}`")));
        }
        let row = TypeInner::Vector { size: VectorSize::Quad, scalar: Scalar::F32 };
        let kind = match ty.inner {
            _ if is_picture(ty) => self.add_picture(place)?,
            TypeInner::Scalar(Scalar::F32) => self.add_numbers(place, "f32", 1, None)?,
            TypeInner::Scalar(Scalar::I32) => self.add_numbers(place, "i32", 1, None)?,
            TypeInner::Scalar(Scalar::U32) => self.add_numbers(place, "u32", 1, None)?,
            TypeInner::Vector { size, scalar: Scalar::F32 } => {
                self.add_numbers(place, "", size as usize, None)?
            }
            TypeInner::Array { base, size: ArraySize::Constant(count), .. }
                if module.types[base].inner == row =>
            {
                self.add_numbers(place, "", 4, Some(count.get() as usize))?
            }
            _ => return Err(Mistake::unsupported(format!("the type of `{name}`; {TYPES}"))),
        };
        self.all.push(Parameter { name: name.to_owned(), kind });
        Ok(())
    }

    fn add_picture(&mut self, place: &str) -> Result<ParameterKind, Mistake> {
        // The shading's first texture is `original`, and the source comes before them all.
        self.pictures += 1;
        if self.pictures >= Shading::TEXTURES {
            return Err(Mistake::over_limit(format!(
                "a shader may have {} pictures at most",
                Shading::TEXTURES - 1
            )));
        }
        self.assignments += &format!("{place} = lutin_image({});\n", self.pictures + 1);
        Ok(ParameterKind::Picture { index: self.pictures })
    }

    /// `conversion` is the function that a row's numbers go through, and `length` is that of an array.
    fn add_numbers(
        &mut self,
        place: &str,
        conversion: &str,
        width: usize,
        length: Option<usize>,
    ) -> Result<ParameterKind, Mistake> {
        let first_row = Shading::FIRST_VALUE + self.rows;
        let count = length.unwrap_or(1);
        if count > Shading::MOST_VALUES - self.rows {
            let most = Shading::MOST_VALUES;
            return Err(Mistake::over_limit(format!(
                "a shader may have {most} values at most, counting each item of an array"
            )));
        }
        self.rows += count;
        for item in 0..count {
            let index = if length.is_some() { format!("[{item}]") } else { String::new() };
            let lanes = &"xyzw"[..width];
            self.assignments +=
                &format!("{place}{index} = {conversion}(lutin_numbers[{}].{lanes});\n", first_row + item);
        }
        Ok(ParameterKind::Numbers { first_row, count, width })
    }
}

fn is_picture(ty: &Type) -> bool {
    ty.name.as_deref() == Some("Picture")
}
