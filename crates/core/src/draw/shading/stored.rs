//! The saved form of a shader: for each pass, the name of its program and the values that were set.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::shader::{MOST_SHRINKING, ShaderPass};
use super::value::Held;
use super::{Shader, ShaderValue};
use crate::base::shelf::{self, Recipe};
use crate::base::{Color, FileName, Image};

/// Where the program of a pass came from. It loads a shader that has such a pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShaderSource {
    /// `Assets::shader`.
    File(FileName),
    /// One of `lutin::shaders`.
    ReadyMade {
        /// The function that gives it.
        function: String,
        /// Which of that function's programs it is.
        part: String,
    },
}

impl Recipe for ShaderSource {
    type Thing = Shader;
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Shader")]
struct StoredShader {
    passes: Vec<StoredPass>,
}

#[derive(Serialize, Deserialize)]
struct StoredPass {
    source: ShaderSource,
    shrunk: Option<u32>,
    values: BTreeMap<String, ShaderValue>,
    mistake: Option<Cow<'static, str>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "ShaderValue", rename_all = "snake_case")]
enum StoredValue {
    Numbers(Vec<f32>),
    Color(Color),
    List(Vec<[f32; 4]>),
    Image(Image),
}

impl StoredPass {
    fn of(pass: &ShaderPass) -> Option<Self> {
        Some(Self {
            source: pass.source.as_deref()?.clone(),
            shrunk: pass.shrinking,
            values: pass.values.iter().map(|(name, value)| (name.to_string(), value.clone())).collect(),
            mistake: pass.mistake.clone(),
        })
    }

    fn load<E: de::Error>(self) -> Result<ShaderPass, E> {
        let loaded = shelf::load::<_, E>(&self.source)?;
        let is_wanted = |pass: &ShaderPass| pass.source.as_deref() == Some(&self.source);
        // A file has one pass, whatever the assets that it is now loaded through call it.
        let wanted = loaded.passes.iter().position(is_wanted).unwrap_or(0);
        Ok(ShaderPass {
            shrinking: self.shrunk.map(|times| times.clamp(1, MOST_SHRINKING)),
            values: self.values.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            mistake: self.mistake,
            ..loaded.passes[wanted].clone()
        })
    }
}

impl Serialize for Shader {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let passes = self.passes.iter().map(StoredPass::of).collect::<Option<_>>();
        let passes = passes.ok_or_else(|| ser::Error::custom("a shader with no file cannot be saved"))?;
        StoredShader { passes }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Shader {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredShader { passes } = StoredShader::deserialize(deserializer)?;
        if passes.is_empty() {
            return Err(de::Error::custom("a shader must have a pass"));
        }
        Ok(Self { passes: passes.into_iter().map(StoredPass::load).collect::<Result<_, D::Error>>()? })
    }
}

impl Serialize for ShaderValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match &self.0 {
            Held::Vector { width, row } => StoredValue::Numbers(row[..*width].to_vec()),
            Held::Color(color) => StoredValue::Color(*color),
            Held::List(list) => StoredValue::List(list.to_vec()),
            Held::Image(image) => StoredValue::Image(image.clone()),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ShaderValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match StoredValue::deserialize(deserializer)? {
            StoredValue::Numbers(numbers) if (1..=4).contains(&numbers.len()) => Self::vector(&numbers),
            StoredValue::Numbers(_) => {
                return Err(de::Error::custom("a shader's value has from 1 to 4 numbers"));
            }
            StoredValue::Color(color) => color.into(),
            StoredValue::List(list) => list.as_slice().into(),
            StoredValue::Image(image) => Self(Held::Image(image)),
        })
    }
}
