//! A picture of each level, with the cells that the search came to.

use std::collections::{BTreeMap, BTreeSet};

use lutin_core::{Camera, Canvas, Color, IVec2, Image, Rect, Vec2};

use super::player::Bookmark;
use crate::app::Backdrop;
use crate::error::Error;

/// A game that makes up its levels may have no end of them.
const MOST_LEVELS: usize = 100;
/// In pixels. A larger level is drawn smaller.
const LONGEST_SIDE: f32 = 8192.0;
const MOST_PIXELS: f32 = 16_000_000.0;
const BACKGROUND: Color = Color::hex(0x221c33);
const REACHED: Color = Color::rgba(60, 255, 120, 110);
/// In pixels of the picture.
const LINE_WIDTH: f32 = 2.0;

/// The way that a replay goes, and its colour.
pub(super) struct Track {
    pub color: Color,
    /// Each with its level.
    pub points: Vec<(String, Vec2)>,
}

pub(super) struct Levels<G> {
    by_name: BTreeMap<String, Level<G>>,
    /// In pixels.
    cell_side: f32,
}

struct Level<G> {
    /// The first moment in it, whose map is drawn.
    first: Bookmark<G>,
    reached: BTreeSet<[i32; 2]>,
}

impl<G> Levels<G> {
    pub fn new(cell_side: f32) -> Self {
        Self { by_name: BTreeMap::new(), cell_side }
    }

    pub fn len(&self) -> usize {
        self.by_name.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.by_name.keys()
    }

    pub fn note(&mut self, name: &str, cell: IVec2, bookmark: impl FnOnce() -> Bookmark<G>) {
        if self.len() < MOST_LEVELS || self.by_name.contains_key(name) {
            let level = self
                .by_name
                .entry(name.to_owned())
                .or_insert_with(|| Level { first: bookmark(), reached: BTreeSet::new() });
            level.reached.insert(cell.to_array());
        }
    }

    pub fn picture(
        &self,
        name: &str,
        backdrop: Option<&Backdrop<G>>,
        tracks: &[Track],
    ) -> Result<Image, Error> {
        let level = &self.by_name[name];
        let game = level.first.snapshot.game();
        let (map, mut world) = match backdrop {
            Some(Backdrop::Map(map)) => (map(game), None),
            Some(Backdrop::World(world)) => (None, world(game).cloned()),
            None => (None, None),
        };
        let cell_bounds = |&cell: &[i32; 2]| Rect {
            min: IVec2::from(cell).as_vec2() * self.cell_side,
            size: Vec2::splat(self.cell_side),
        };
        let reached = level.reached.iter().map(cell_bounds).reduce(Rect::union).unwrap_or_default();
        let drawn = map.map(|map| map.bounds()).or(world.as_ref().map(|world| world.bounds()));
        // A way out of the map shows in the margin, however far it then goes.
        let area = drawn.unwrap_or(reached).grown(Vec2::splat(2.0 * self.cell_side));
        if let Some(world) = &mut world {
            world.load_near(area)?;
        }

        let fitting =
            (LONGEST_SIDE / area.size.max_element()).min((MOST_PIXELS / area.size.element_product()).sqrt());
        let size = (area.size * fitting.min(1.0)).max(Vec2::ONE).min(Vec2::splat(LONGEST_SIDE)).as_uvec2();
        let mut camera = Camera::new(size);
        camera.set_zoom(fitting.min(1.0));
        camera.teleport(area.min);
        let picture = lutin_soft::bake(size, |canvas| {
            canvas.cover(BACKGROUND);
            let mut view = canvas.through(&camera);
            if let Some(map) = map {
                view.flattened(|view| view.map(map));
                view.solids(map);
            }
            if let Some(world) = &world {
                view.flattened(|view| view.world(world));
                view.solids(world);
            }
            view.set_z(i16::MAX);
            for cell in &level.reached {
                view.rect(cell_bounds(cell), REACHED);
            }
            for track in tracks {
                track.draw(name, LINE_WIDTH / camera.zoom(), &mut view);
            }
        });
        Ok(picture?)
    }
}

impl Track {
    fn draw(&self, level: &str, width: f32, view: &mut Canvas) {
        for pair in self.points.windows(2).filter(|pair| pair.iter().all(|(name, _)| name == level)) {
            view.line(pair[0].1, pair[1].1, width, self.color);
        }
        if let Some((_, end)) = self.points.last().filter(|(name, _)| name == level) {
            view.circle(*end, 4.0 * width, self.color);
        }
    }
}
