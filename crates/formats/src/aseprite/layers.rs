//! Which layers of a file are drawn.

use super::file::Layer;
use crate::error::quoted;

/// A name is a layer's or a group's own, or a path through its groups, such as `arms/left`.
#[derive(Clone, Copy)]
pub(crate) enum Layers<'a> {
    /// These, even if they are hidden. Of a group, the members that are visible.
    Only(&'a [&'a str]),
    /// The visible ones but these.
    Without(&'a [&'a str]),
}

impl Layers<'_> {
    pub const VISIBLE: Self = Self::Without(&[]);

    /// `earlier` holds the groups that the layer is in.
    pub(super) fn draws(self, layer: &Layer, earlier: &[Layer]) -> bool {
        let is_named = self.names().iter().any(|name| is_called(layer, name, earlier));
        let group = layer.parent.map(|group| &earlier[group]);
        match self {
            Self::Only(_) => is_named || (layer.is_visible && group.is_some_and(|group| group.is_drawn)),
            Self::Without(_) => !is_named && layer.is_visible && group.is_none_or(|group| group.is_drawn),
        }
    }

    /// Gives the cause of an error if a name is no layer's.
    pub(super) fn check(self, layers: &[Layer]) -> Result<(), String> {
        const MOST_LISTED: usize = 12;
        for name in self.names() {
            if !is_among(name, layers) {
                let listed: Vec<_> =
                    layers.iter().take(MOST_LISTED).map(|layer| quoted(&layer.name)).collect();
                let more = if layers.len() > MOST_LISTED { " and more" } else { "" };
                return Err(format!("it has no layer {}, but {}{more}", quoted(name), listed.join(", ")));
            }
        }
        Ok(())
    }

    fn names(&self) -> &[&str] {
        match self {
            Self::Only(names) | Self::Without(names) => names,
        }
    }
}

pub(super) fn is_among(name: &str, layers: &[Layer]) -> bool {
    layers.iter().any(|layer| is_called(layer, name, layers))
}

fn is_called(layer: &Layer, path: &str, layers: &[Layer]) -> bool {
    let Some(start) = path.strip_suffix(layer.name.as_str()) else { return false };
    match (start.strip_suffix('/'), layer.parent) {
        (Some(group_path), Some(group)) => is_called(&layers[group], group_path, layers),
        _ => start.is_empty(),
    }
}
