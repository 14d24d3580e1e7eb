//! The root of a map: its grid and settings, and the order in which its parts are read.

use lutin_core::map::{Layout, RenderOrder, Stagger};
use lutin_core::{IRect, Map, UVec2, Vec2, ivec2, uvec2};

use super::element::Node;
use super::{Reader, properties};
use crate::LoadError;
use crate::error::quoted;

const RENDER_ORDERS: [(&str, RenderOrder); 4] = [
    ("right-down", RenderOrder::RightDown),
    ("right-up", RenderOrder::RightUp),
    ("left-down", RenderOrder::LeftDown),
    ("left-up", RenderOrder::LeftUp),
];

impl Reader<'_> {
    pub(super) fn read_map(&mut self, root: Node) -> Result<(), LoadError> {
        self.is_infinite = root.flag("infinite", false)?;
        self.map = Map::new(IRect::default(), uvec2(root.side("tilewidth")?, root.side("tileheight")?));
        let has_tilesets = self.take_from_shelf(root);
        self.read_settings(root)?;

        // A map that is too large is refused before any of it is decoded.
        self.reserve_cells(root)?;
        if !has_tilesets {
            self.check_pixels(root)?;
        }

        let gids = self.read_tilesets(root)?;
        if !has_tilesets {
            self.put_on_shelf(root);
        }
        self.map.layers = self.read_layers(root, &gids)?.into();
        if self.is_infinite {
            fit_cells_to_layers(&mut self.map);
        }
        self.complete_classes(root)
    }

    /// All but the tilesets and layers.
    fn read_settings(&mut self, root: Node) -> Result<(), LoadError> {
        let size = if self.is_infinite {
            uvec2(root.number_or("width", 0)?, root.number_or("height", 0)?)
        } else {
            uvec2(root.positive("width")?, root.positive("height")?)
        };
        let map = &mut self.map;
        map.set_cells(IRect::from_size(size));
        map.layout = read_layout(root, size, map.cell_size())?;
        map.render_order = root.choice("renderorder", &RENDER_ORDERS)?;
        map.background = root.color("backgroundcolor")?;
        // The editor adds it to the middle of the view, though its manual says that it is where that middle should be.
        map.parallax_origin = Vec2::ZERO - root.vector("parallaxoriginx", "parallaxoriginy", Vec2::ZERO)?;
        map.class = root.string("class");
        map.properties = properties::read(root, &self.project)?;
        Ok(())
    }
}

/// `size` is in cells, and `cell_size` in pixels.
fn read_layout(root: Node, size: UVec2, cell_size: UVec2) -> Result<Layout, LoadError> {
    match root.text_of("orientation").unwrap_or("orthogonal") {
        "orthogonal" => Ok(Layout::Orthogonal),
        "oblique" => {
            let skew = ivec2(root.number_or("skewx", 0)?, root.number_or("skewy", 0)?);
            Ok(Layout::Oblique { skew })
        }
        "isometric" => {
            // Each row starts half a cell further left, and Tiled puts the left corner of the last at x = 0.
            let origin_x = i64::from(size.y) * i64::from(cell_size.x) / 2;
            Ok(Layout::Isometric { origin_x: i32::try_from(origin_x).unwrap_or(i32::MAX) })
        }
        "staggered" => Ok(Layout::Staggered(read_stagger(root)?)),
        "hexagonal" => {
            let stagger = read_stagger(root)?;
            let side = root.number_or("hexsidelength", 0)?;
            Ok(Layout::Hexagonal { stagger, side })
        }
        other => Err(root.invalid(format!("unknown orientation {}", quoted(other)))),
    }
}

fn read_stagger(root: Node) -> Result<Stagger, LoadError> {
    let shifts_columns = root.choice("staggeraxis", &[("y", false), ("x", true)])?;
    let choices = if shifts_columns {
        [("odd", Stagger::OddColumns), ("even", Stagger::EvenColumns)]
    } else {
        [("odd", Stagger::OddRows), ("even", Stagger::EvenRows)]
    };
    root.choice("staggerindex", &choices)
}

/// The declared size of an infinite map says nothing of where its tiles are.
fn fit_cells_to_layers(map: &mut Map) {
    let mut used = IRect::default();
    map.visit_layers(|layer| {
        if let Some(tiles) = layer.tiles() {
            used = used.union(tiles.bounds());
        }
    });
    if !used.is_empty() {
        map.set_cells(used);
    }
}
