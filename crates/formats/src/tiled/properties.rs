//! Custom properties.

use lutin_core::map::{Properties, Value};

use super::element::Node;
use super::project::Project;
use crate::LoadError;

/// What a byte of a template or of a tile's properties is charged each time that it is copied into an object. It is
/// well over what the copy takes, so that a small file cannot multiply into gigabytes.
pub(super) const COPY_COST: u64 = 4;

pub(super) fn read(parent: Node, project: &Project) -> Result<Properties, LoadError> {
    let mut properties = Properties::default();
    read_over(parent, &mut properties, project)?;
    Ok(properties)
}

/// Lays an element's properties over inherited ones.
pub(super) fn read_over(
    parent: Node,
    properties: &mut Properties,
    project: &Project,
) -> Result<(), LoadError> {
    for node in parent.children("properties").flat_map(|list| list.children("property")) {
        let name = node.text_of("name").unwrap_or_default();
        merge(properties, name, read_value(node, project)?);
    }
    Ok(())
}

/// The `inherited` properties with `own` laid over them.
pub(super) fn laid_over(own: &Properties, inherited: &Properties) -> Properties {
    let mut all = inherited.clone();
    for (name, value) in own.iter() {
        merge(&mut all, name, value.clone());
    }
    all
}

/// Sets a value. One of a class keeps the inherited members that it does not set.
fn merge(properties: &mut Properties, name: &str, mut value: Value) {
    if let Value::Class(_, members) = &mut value
        && let Some(Value::Class(_, inherited)) = properties.get(name)
    {
        *members = laid_over(members, inherited);
    }
    properties.set(name, value);
}

fn read_value(node: Node, project: &Project) -> Result<Value, LoadError> {
    // Text of several lines is the element's content.
    let text = node.text_of("value").unwrap_or(node.content());
    Ok(match node.text_of("type").unwrap_or("string") {
        "bool" => Value::Bool(node.flag("value", false)?),
        "int" => {
            project.number(node.text_of("propertytype").unwrap_or_default(), node.number_or("value", 0)?)
        }
        "float" => Value::Float(node.double("value")?.unwrap_or(0.0)),
        "color" => Value::Color(node.color("value")?.unwrap_or_default()),
        "file" => Value::File(node.path("value").unwrap_or_default()),
        "object" => Value::Object(node.number_or("value", 0)?),
        "class" => Value::Class(node.string("propertytype"), read(node, project)?),
        "list" => Value::List(
            node.children("item").map(|item| read_value(item, project)).collect::<Result<_, _>>()?,
        ),
        _ => Value::Text(text.to_owned()),
    })
}

/// Roughly the memory that a copy takes.
pub(super) fn bytes(properties: &Properties) -> u64 {
    properties.iter().map(|(name, value)| name.len() as u64 + value_bytes(value)).sum()
}

fn value_bytes(value: &Value) -> u64 {
    let entry_bytes = size_of::<(String, Value)>() as u64;
    let heap_bytes = match value {
        Value::Class(name, members) => name.len() as u64 + bytes(members),
        Value::List(items) => items.iter().map(value_bytes).sum(),
        _ => value.text().map_or(0, str::len) as u64,
    };
    entry_bytes + heap_bytes
}
