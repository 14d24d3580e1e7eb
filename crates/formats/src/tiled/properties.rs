//! Custom properties.

use lutin_core::map::{Properties, Value};

use super::element::Node;
use crate::LoadError;

pub(super) fn read(parent: Node) -> Result<Properties, LoadError> {
    let mut properties = Properties::default();
    read_over(parent, &mut properties)?;
    Ok(properties)
}

/// Lays an element's properties over inherited ones.
pub(super) fn read_over(parent: Node, properties: &mut Properties) -> Result<(), LoadError> {
    for node in parent.children("properties").flat_map(|list| list.children("property")) {
        merge(properties, node.text_of("name").unwrap_or_default(), value(node)?);
    }
    Ok(())
}

/// Sets a value. One of a class keeps the inherited members that it does not set.
pub(super) fn merge(properties: &mut Properties, name: &str, mut value: Value) {
    if let (Some(Value::Class(_, inherited)), Value::Class(_, members)) = (properties.get(name), &mut value) {
        let own = std::mem::replace(members, inherited.clone());
        own.iter().for_each(|(name, value)| merge(members, name, value.clone()));
    }
    properties.set(name, value);
}

fn value(node: Node) -> Result<Value, LoadError> {
    // Text of several lines is the element's content.
    let text = node.text_of("value").unwrap_or(node.content());
    Ok(match node.text_of("type").unwrap_or("string") {
        "bool" => Value::Bool(node.flag("value", false)?),
        "int" => Value::Int(node.number_or("value", 0)?),
        "float" => Value::Float(node.double("value")?.unwrap_or(0.0)),
        "color" => Value::Color(node.color("value")?.unwrap_or_default()),
        "file" => Value::File(node.path("value").unwrap_or_default()),
        "object" => Value::Object(node.number_or("value", 0)?),
        "class" => Value::Class(node.string("propertytype"), read(node)?),
        "list" => Value::List(node.children("item").map(value).collect::<Result<_, _>>()?),
        _ => Value::Text(text.to_owned()),
    })
}

/// Roughly the memory that a copy takes.
pub(super) fn bytes(properties: &Properties) -> u64 {
    fn of(value: &Value) -> u64 {
        size_of::<(String, Value)>() as u64
            + match value {
                Value::Class(name, members) => name.len() as u64 + bytes(members),
                Value::List(items) => items.iter().map(of).sum(),
                _ => value.text().map_or(0, str::len) as u64,
            }
    }
    properties.iter().map(|(name, value)| name.len() as u64 + of(value)).sum()
}
