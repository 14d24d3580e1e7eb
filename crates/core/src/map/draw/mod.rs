//! Drawing the part of a map that is in view, as Tiled draws it.

mod merged;
mod merging;
mod outlining;

use std::f32::consts::FRAC_PI_3;

use self::merging::can_be_merged;
pub(crate) use self::outlining::MapOutliner;
use crate::base::{Color, Flip, IRect, Rect, UVec2, Vec2, ivec2, snap, vec2};
use crate::draw::{Cache, Canvas};
use crate::map::ldtk::stacks::Stacks;
use crate::map::{
    Content, Layer, Layout, Map, Object, Picture, RenderOrder, Shape, Stamp, Text, Tile, Tiles,
};
use crate::renderer::{Blend, Quad};
use crate::sprite::Frame;
use crate::text::{Align, Font, TextStyle};

/// The most copies of a repeating picture in a frame. Only a tiny picture seen from very far needs more.
const MOST_REPEATS: usize = 1 << 22;

/// What the groups around a layer, and the layer itself, add up to.
#[derive(Clone, Copy)]
struct Look {
    offset: Vec2,
    parallax: Vec2,
    opacity: f32,
}

/// Room for the tiles in view, for layers that are not stored in the order in which they are drawn.
#[derive(Debug, Default)]
struct LooseTiles(Vec<LooseTile>);

impl Cache for LooseTiles {}

/// A tile in view, waiting to be sorted.
#[derive(Debug)]
struct LooseTile {
    /// Its row or rule, then its rank in that, in the order of drawing.
    order: [i64; 2],
    foot: Vec2,
    tile: Tile,
    color: Color,
}

/// A tile as it looks at one moment.
struct ShownTile<'m> {
    stamp: &'m Stamp,
    /// The picture, which for an animated tile is another tile's.
    frame: &'m Frame,
    flip: Flip,
    /// In radians. Only tiles of hexagonal maps turn.
    rotation: f32,
}

impl Canvas<'_> {
    /// Draws a map: its background, then its visible layers. A layer's `z` puts it over sprites that are drawn later.
    pub fn map(&mut self, map: &Map) {
        if let Some(color) = map.background {
            let mut behind = self.scope();
            behind.pen.z = i16::MIN;
            behind.cover(color);
        }
        self.map_layers(map, None);
    }

    /// Draws only the visible layers and groups of this name, for instance inside [`y_sorted`](Self::y_sorted). A
    /// name that the map lacks is a warning.
    pub fn map_layer(&mut self, map: &Map, name: &str) {
        map.layer_or_warn(name);
        self.map_layers(map, Some(name));
    }

    /// Draws one of a map's tiles with its top-left corner at a point: that of an object, or of a property.
    pub fn map_tile(&mut self, map: &Map, tile: Tile, top_left: Vec2) {
        let Some(stamp) = map.kit.stamps.get(tile.index() as usize) else { return };
        self.tile(map, tile, top_left - stamp.area.min, Color::WHITE);
    }

    /// It is done on every frame, so a few have to stand for all.
    pub(crate) fn warn_of_unplaced_edits<'n>(&mut self, notes: impl IntoIterator<Item = &'n String>) {
        for note in notes.into_iter().take(8) {
            self.warn(note);
        }
    }

    /// Draws the visible layers, or with `only` those that have that name or are in a group that has it.
    pub(crate) fn map_layers(&mut self, map: &Map, only: Option<&str>) {
        map.mistakes.report(self);
        self.warn_of_unplaced_edits(map.unplaced_edits());
        self.layers(map, &map.layers, Look::PLAIN, only);
        if self.shows_outlines() {
            self.outline_map(map);
        }
    }

    fn layers(&mut self, map: &Map, layers: &[Layer], outer: Look, only: Option<&str>) {
        let runs = layers.chunk_by(|below, above| only.is_none() && can_be_merged(below, above));
        for run in runs.filter(|run| run[0].visible) {
            let layer = &run[0];
            let only = only.filter(|&name| name != layer.name);
            let look = outer.within(layer);
            let mut canvas = self.scope();
            canvas.set_tint(canvas.pen.tint.tinted(layer.tint));
            canvas.pen.z = canvas.pen.z.saturating_add(layer.z);
            if layer.blend != Blend::Alpha {
                canvas.set_blend(layer.blend);
            }
            if let Content::Group(members) = &layer.content {
                canvas.layers(map, members, look, only);
            } else if only.is_none() {
                canvas.content(map, run, look);
            }
        }
    }

    /// `layers` is one layer, or several layers of tiles with the same look.
    fn content(&mut self, map: &Map, layers: &[Layer], look: Look) {
        let pen = self.pen;
        // From the snapped origin, so that a slow layer never steps back while the camera goes on.
        let from_origin = pen.origin + pen.middle - map.parallax_origin * pen.zoom;
        self.pen.origin -= self.parallax_shift(from_origin * (1.0 - look.parallax), look.offset * pen.zoom);
        self.set_tint(self.pen.tint.faded(look.opacity));
        match &layers[0].content {
            Content::Tiles(_) => {
                if !self.draw_in_chunks(map, layers) {
                    layers.iter().filter_map(Layer::tiles).for_each(|tiles| self.tiles(map, tiles));
                }
            }
            Content::Objects(objects) => {
                for object in objects {
                    self.object(map, object);
                }
            }
            Content::Picture(picture) => self.picture(picture),
            Content::Group(_) => {}
        }
    }

    /// In a finer output a layer's parallax glides, but its offset keeps it on the grid of the art.
    fn parallax_shift(&self, parallax: Vec2, offset: Vec2) -> Vec2 {
        if self.list.render_scale() == 1 {
            snap(parallax + offset)
        } else {
            self.snap_finely(parallax) + snap(offset)
        }
    }

    /// Where the bottom-left corner of a cell can be if its tile shows.
    fn feet_in_view(&self, map: &Map) -> Rect {
        let view = self.view();
        Rect::between(view.min - map.kit.reach.max(), view.max() - map.kit.reach.min)
    }

    fn tiles(&mut self, map: &Map, tiles: &Tiles) {
        if let Some(stacks) = &tiles.stacks {
            return self.stacked_tiles(map, stacks);
        }
        let cell_size = map.cell_size_of(tiles);
        let foot_of = map.layout.feet(cell_size);
        let standing = self.feet_in_view(map);
        let cells = map.layout.cells_under(standing, cell_size);
        let is_drawn_by_cell = matches!(map.layout, Layout::Orthogonal | Layout::Oblique { .. });
        if is_drawn_by_cell && map.render_order == RenderOrder::RightDown && tiles.is_fixed() {
            return tiles.visit(cells, |cell, tile| self.tile(map, tile, foot_of(cell), Color::WHITE));
        }

        let onwards = match map.render_order {
            RenderOrder::RightDown => ivec2(1, 1),
            RenderOrder::RightUp => ivec2(1, -1),
            RenderOrder::LeftDown => ivec2(-1, 1),
            RenderOrder::LeftUp => ivec2(-1, -1),
        };
        let LooseTiles(mut loose) = std::mem::take(self.list.caches.get());
        tiles.visit(cells, |cell, tile| {
            let foot = foot_of(cell);
            let order = if is_drawn_by_cell {
                [i64::from(cell.y) * i64::from(onwards.y), i64::from(cell.x) * i64::from(onwards.x)]
            } else {
                // Feet fall on half pixels.
                [(foot.y * 2.0) as i64, (foot.x * 2.0) as i64]
            };
            if standing.contains(foot) {
                loose.push(LooseTile { order, foot, tile, color: Color::WHITE });
            }
        });
        self.in_order(map, loose);
    }

    fn stacked_tiles(&mut self, map: &Map, stacks: &Stacks) {
        let view = self.view();
        let color_of = |alpha: u8| Color::rgba(u8::MAX, u8::MAX, u8::MAX, alpha);
        if !stacks.has_overhang() {
            return stacks
                .visit(view, |laid| self.tile(map, laid.tile, stacks.foot(laid), color_of(laid.alpha)));
        }

        let LooseTiles(mut loose) = std::mem::take(self.list.caches.get());
        stacks.visit(view, |laid| {
            let foot = stacks.foot(laid);
            let area = Rect::between(laid.position.as_vec2(), foot + Vec2::X * stacks.tile_side as f32);
            if area.overlaps(view) {
                let within_rule = i64::from(laid.order.cell) << u32::BITS | i64::from(laid.order.part);
                let order = [i64::from(laid.order.rule), within_rule];
                loose.push(LooseTile { order, foot, tile: laid.tile, color: color_of(laid.alpha) });
            }
        });
        self.in_order(map, loose);
    }

    /// Draws the tiles, and keeps their list's memory for the next layer.
    fn in_order(&mut self, map: &Map, mut loose: Vec<LooseTile>) {
        loose.sort_unstable_by_key(|loose| loose.order);
        for LooseTile { foot, tile, color, .. } in loose.drain(..) {
            self.tile(map, tile, foot, color);
        }
        *self.list.caches.get() = LooseTiles(loose);
    }

    #[inline(always)]
    fn tile(&mut self, map: &Map, tile: Tile, foot: Vec2, color: Color) {
        let Some(ShownTile { stamp, frame, flip, rotation }) = self.shown(map, tile) else { return };
        let area = if flip.diagonal { stamp.transposed() } else { stamp.area };
        let quad = Quad { flip, rotation, ..Quad::new(frame.source, self.edges(area.moved(foot))) };
        let row = (foot.y + stamp.y_sort_offset) * self.pen.zoom - self.pen.origin.y;
        self.push(&frame.image, quad, color, row, 0);
    }

    fn object(&mut self, map: &Map, object: &Object) {
        match &object.shape {
            _ if !object.visible => {}
            Shape::Tile(tile) => self.tile_object(map, object, *tile),
            Shape::Text(text) => self.text_object(object, text, &map.font.clone().unwrap_or_default()),
            Shape::Rectangle
            | Shape::Ellipse
            | Shape::Capsule
            | Shape::Point
            | Shape::Polygon(_)
            | Shape::Polyline(_) => {}
        }
    }

    /// Upright, and at the whole scale of the font that is nearest to the editor's size.
    fn text_object(&mut self, object: &Object, text: &Text, font: &Font) {
        let scale = (text.size / font.line_height() as f32).round().max(1.0) as u32;
        let mut style = TextStyle::new()
            .font(font)
            .scale(scale)
            .align(text.align)
            .color(text.color.faded(object.opacity));
        if text.wraps {
            style = style.wrap(object.size.x);
        }
        let across = match text.align {
            Align::Left => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        };
        let spare_height = object.size.y - style.measure(&text.words).y;
        let within = vec2(object.size.x * across, spare_height * text.vertical_align);
        self.text(&text.words, object.upright().min + within, &style);
    }

    fn tile_object(&mut self, map: &Map, object: &Object, tile: Tile) {
        let Some(ShownTile { stamp, frame, mut flip, rotation }) = self.shown(map, tile) else { return };
        let upright = object.upright();
        let upright = Rect::between(upright.min, upright.max());
        flip.x ^= object.size.x < 0.0;
        flip.y ^= object.size.y < 0.0;
        let area = map.tilesets()[stamp.tileset].fill(frame, upright);
        let mut quad = Quad { flip, ..Quad::new(frame.source, self.edges(area)) };
        let on_canvas = |point: Vec2| point * self.pen.zoom - self.pen.origin;
        if object.rotation != 0.0 {
            quad.dest = Rect::between(on_canvas(area.min), on_canvas(area.max()));
            self.turn(&mut quad, on_canvas(object.position), object.rotation);
        }
        quad.rotation += rotation;
        let row = on_canvas(upright.max() + stamp.y_sort_offset).y;
        self.push(&frame.image, quad, Color::WHITE.faded(object.opacity), row, 0);
    }

    fn picture(&mut self, picture: &Picture) {
        let whole = picture.image.bounds();
        let size = picture.size().max(UVec2::ONE).as_vec2();
        let view = self.view();
        let mut copies =
            Rect::between(view.min / size, view.max() / size).grown(Vec2::splat(0.5)).round_out();
        for (axis, repeats) in [picture.repeat_x, picture.repeat_y].into_iter().enumerate() {
            if !repeats {
                copies.min[axis] = 0;
                copies.size[axis] = 1;
            }
        }
        for copy in copies.points().take(MOST_REPEATS) {
            let corner = copy.as_vec2() * size;
            let mut draw = |(source, area): (IRect, Rect)| {
                let quad = Quad::new(source.intersection(whole), self.edges(area.moved(corner)));
                self.push(&picture.image, quad, Color::WHITE, f32::MIN, 0);
            };
            match &picture.stretch {
                Some(stretch) => stretch.parts_in(view.moved(-corner)).take(MOST_REPEATS).for_each(draw),
                None => draw((whole, whole.as_rect())),
            }
        }
    }

    #[inline(always)]
    fn shown<'m>(&self, map: &'m Map, tile: Tile) -> Option<ShownTile<'m>> {
        let stamp = map.kit.stamps.get(tile.index() as usize)?;
        let frame = match stamp.shown(self.pen.moment.millis) {
            Some(other) => &map.kit.stamps.get(other as usize)?.frame,
            None => &stamp.frame,
        };
        let flip = tile.flip();
        if !matches!(map.layout, Layout::Hexagonal { .. }) {
            return Some(ShownTile { stamp, frame, flip, rotation: 0.0 });
        }

        // On a hexagon the diagonal flag is a sixth of a turn. Half a turn is two mirrors, which stay sharp.
        let sixths = u8::from(flip.diagonal) + 2 * u8::from(tile.has_third_turn());
        let is_half_turn = sixths == 3;
        let flip = Flip { x: flip.x ^ is_half_turn, y: flip.y ^ is_half_turn, diagonal: false };
        let rotation = if is_half_turn { 0.0 } else { f32::from(sixths) * FRAC_PI_3 };
        Some(ShownTile { stamp, frame, flip, rotation })
    }
}

impl Look {
    const PLAIN: Self = Self { offset: Vec2::ZERO, parallax: Vec2::ONE, opacity: 1.0 };

    fn within(self, layer: &Layer) -> Self {
        Self {
            offset: self.offset + layer.offset,
            parallax: self.parallax * layer.parallax,
            opacity: self.opacity * layer.opacity,
        }
    }
}
