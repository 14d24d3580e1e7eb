//! The classes and enums of a `.tiled-project`.

use std::collections::BTreeMap;
use std::sync::Arc;

use lutin_core::map::{Properties, Value};
use lutin_files::tiled_project;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::{Node, parse_color};
use super::{json, properties};
use crate::error::quoted;
use crate::limits::{Budget, Cost};
use crate::text::TextFile;
use crate::{Assets, LoadError, paths};

#[derive(Default)]
pub(crate) struct Project {
    /// Empty for a map that has no project.
    pub(super) path: String,
    classes: BTreeMap<String, Class>,
    enums: BTreeMap<String, Enum>,
}

struct Class {
    /// Its members, with those of the classes among them filled in.
    defaults: Properties,
    /// The names of the enums that its members are of, by member.
    enums: BTreeMap<String, String>,
}

struct Enum {
    values: Vec<String>,
    /// Whether a number is a bit for each value, rather than the index of one.
    is_flags: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a Tiled project")]
struct ProjectFile<'a> {
    #[serde(borrow, default)]
    property_types: Vec<TypeDef<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TypeDef<'a> {
    name: String,
    /// Only a class has them.
    #[serde(borrow)]
    members: Option<&'a RawValue>,
    #[serde(default)]
    values: Vec<String>,
    #[serde(default)]
    values_as_flags: bool,
}

/// Adds the classes of a file to a project, each after those that it holds.
struct ClassReader<'a> {
    assets: &'a Assets,
    file: &'a TextFile,
    written: BTreeMap<&'a str, &'a RawValue>,
    /// The classes that are being added, from the outermost.
    open: Vec<String>,
    budget: Budget,
}

impl Project {
    /// The project for the map, tileset or template at a normalised path. It is empty if there is none.
    pub(super) fn for_file(assets: &Assets, path: &str) -> Result<Arc<Self>, LoadError> {
        if let Some(named) = assets.named_project() {
            return Ok(named);
        }
        let found = tiled_project::nearest(paths::folder(path), |folder| assets.unwatched_names_in(folder));
        match &found[..] {
            [] => Ok(Arc::default()),
            [only] => match Self::load(assets, only) {
                Ok(project) => Ok(Arc::new(project)),
                Err(error) => Err(error.referred_to_by(assets.place(path))),
            },
            [first, second, ..] => {
                let cause = format!(
                    "the Tiled projects {first:?} and {second:?} could both apply, so its classes get no defaults; \
                     remove one, or choose one with `Assets::with_project`"
                );
                assets.warn(assets.place(path), cause);
                Ok(Arc::default())
            }
        }
    }

    pub fn load(assets: &Assets, path: &str) -> Result<Self, LoadError> {
        let file = assets.text(path)?.strict()?;
        let ProjectFile { property_types: types } = file.json(&file.text)?;
        let mut project = Self { path: file.path.clone(), ..Self::default() };
        for def in types.iter().filter(|def| def.members.is_none()) {
            project
                .enums
                .insert(def.name.clone(), Enum { values: def.values.clone(), is_flags: def.values_as_flags });
        }
        let written = types.iter().filter_map(|def| Some((def.name.as_str(), def.members?))).collect();
        let mut reader =
            ClassReader { assets, file: &file, written, open: Vec::new(), budget: assets.budget() };
        for def in &types {
            reader.add(&def.name, &mut project)?;
        }
        Ok(project)
    }

    pub(super) fn has_classes(&self) -> bool {
        !self.classes.is_empty()
    }

    /// A number of the named type. That of an enum becomes its names, as if it were stored as text.
    pub(super) fn number(&self, type_name: &str, number: i64) -> Value {
        let Some(Enum { values, is_flags }) = self.enums.get(type_name) else { return Value::Int(number) };
        if *is_flags {
            let ticked = values.iter().zip(0..i64::BITS).filter(|(_, bit)| number >> bit & 1 == 1);
            return Value::Text(ticked.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(","));
        }
        let name = usize::try_from(number).ok().and_then(|index| values.get(index));
        name.map_or(Value::Int(number), |name| name.as_str().into())
    }

    /// The properties of something of a class, with each member that they lack, at any depth. `file` is the path of
    /// the file that they are from.
    pub(super) fn complete(
        &self,
        own: &Properties,
        class: &str,
        file: &str,
        budget: &mut Budget,
    ) -> Result<Properties, String> {
        let class = self.classes.get(class);
        self.complete_from(own, class, class.map(|class| &class.defaults), file, budget)
    }

    fn complete_from(
        &self,
        own: &Properties,
        class: Option<&Class>,
        defaults: Option<&Properties>,
        file: &str,
        budget: &mut Budget,
    ) -> Result<Properties, String> {
        budget.spend(Cost::Bytes, defaults.map_or(0, properties::bytes) * properties::COPY_COST)?;
        let mut all = defaults.cloned().unwrap_or_default();
        for (name, value) in own.iter() {
            let enum_name = class.and_then(|class| class.enums.get(name));
            let value = match (value, enum_name) {
                (Value::Int(number), Some(enum_name)) => self.number(enum_name, *number),
                _ => self.complete_value(value, all.get(name), file, budget)?,
            };
            all.set(name, value);
        }
        Ok(all)
    }

    /// JSON writes the members of a class with no types, so a value takes that of its default.
    fn complete_value(
        &self,
        own: &Value,
        default: Option<&Value>,
        file: &str,
        budget: &mut Budget,
    ) -> Result<Value, String> {
        Ok(match (own, default) {
            (Value::Class(own_name, members), Some(Value::Class(name, defaults)))
                if own_name.is_empty() || own_name == name =>
            {
                let members =
                    self.complete_from(members, self.classes.get(name), Some(defaults), file, budget)?;
                Value::Class(name.clone(), members)
            }
            (Value::Class(name, members), _) => {
                Value::Class(name.clone(), self.complete(members, name, file, budget)?)
            }
            (Value::List(items), _) => {
                let items = items.iter().map(|item| self.complete_value(item, None, file, budget));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            (Value::Int(number), Some(Value::Float(_))) => Value::Float(*number as f64),
            (Value::Int(id), Some(Value::Object(_))) => Value::Object(u32::try_from(*id).unwrap_or(0)),
            (Value::Text(text), Some(Value::Color(_))) => Value::Color(parse_color(text).unwrap_or_default()),
            (Value::Text(path), Some(Value::File(_))) if path.is_empty() => Value::File(String::new()),
            (Value::Text(path), Some(Value::File(_))) => Value::File(paths::resolve(file, path)),
            _ => own.clone(),
        })
    }
}

impl ClassReader<'_> {
    /// Does nothing for a name that is no class, or that the project already has.
    fn add(&mut self, name: &str, project: &mut Project) -> Result<(), LoadError> {
        let Some(&written) = self.written.get(name).filter(|_| !project.classes.contains_key(name)) else {
            return Ok(());
        };
        let file = self.file;
        let place = || file.place_of(written.get());
        if self.open.iter().any(|open| open == name) {
            let chain: Vec<String> = self.open.iter().map(String::as_str).chain([name]).map(quoted).collect();
            return Err(place().invalid(format!("classes hold each other in a cycle: {}", chain.join(" → "))));
        }
        self.assets.limits().check_depth(self.open.len()).map_err(|cause| place().over_limit(cause))?;

        let tree = json::parse_members(file, self.assets.limits(), written)?;
        let class = Node::new(&tree, file);
        let mut enums = BTreeMap::new();
        self.open.push(name.to_owned());
        for member in class.children("properties").flat_map(|list| list.children("property")) {
            let Some(type_name) = member.filled("propertytype") else { continue };
            self.add(type_name, project)?;
            if project.enums.contains_key(type_name) {
                enums.insert(member.string("name"), type_name.to_owned());
            }
        }
        self.open.pop();

        let defaults = project.complete(&properties::read(class, project)?, "", &file.path, &mut self.budget);
        let defaults = defaults.map_err(|cause| place().over_limit(cause))?;
        project.classes.insert(name.to_owned(), Class { defaults, enums });
        Ok(())
    }
}
