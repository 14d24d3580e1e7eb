//! Worlds of many rooms, made by repeating the first room of the example `dig`.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;

use lutin::map::{Content, Layer, Shape};
use lutin::prelude::*;
use lutin::world::World;
use serde_json::Value;

use crate::Result;
use crate::link::Link;

const MINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/dig");
const GROUND: &str = "Ground";
/// They make one row, and a larger world has more rows below it.
pub const FEW_ROOMS: usize = 10;
/// A room is as large as the view.
const STAGE: Stage = Stage::new(480, 272, 60);
/// Pixels a tick.
const TOUR_SPEED: f32 = 8.0;

/// Writes `10.ldtk` and one with `many` rooms, indented as the editor does, and all that they need.
pub fn write_projects(folder: &Path, many: usize) -> Result {
    for entry in fs::read_dir(MINE)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), folder.join(entry.file_name()))?;
        }
    }
    let mut project: Value = serde_json::from_slice(&fs::read(folder.join("mine.ldtk"))?)?;
    let first = project["levels"][0].clone();
    let first_file = Path::new(MINE).join(first["externalRelPath"].as_str().ok_or("the level has no file")?);
    let mut levels = Vec::new();
    for number in 0..many {
        let mut level = first.clone();
        let file = format!("room{number}.ldtkl");
        fs::copy(&first_file, folder.join(&file))?;
        level["externalRelPath"] = file.into();
        level["identifier"] = format!("Room_{number}").into();
        level["iid"] = format!("00000000-0000-0000-0000-{number:012}").into();
        level["worldX"] = (number % FEW_ROOMS * STAGE.size.x as usize).into();
        level["worldY"] = (number / FEW_ROOMS * STAGE.size.y as usize).into();
        levels.push(level);
    }
    for count in [FEW_ROOMS, many] {
        project["levels"] = levels[..count].into();
        fs::write(folder.join(format!("{count}.ldtk")), serde_json::to_string_pretty(&project)?)?;
    }
    Ok(())
}

/// A camera that goes to and fro along the first row, so that a room comes in every 60 frames.
pub struct Tour {
    world: World,
    camera: Camera,
}

impl Tour {
    pub fn new(folder: &Path, rooms: usize) -> Result<Self> {
        let mut world = Assets::folder(folder).world(&format!("{rooms}.ldtk"))?;
        let camera = Camera::new(STAGE.size);
        world.load_near(camera.view())?;
        Ok(Self { world, camera })
    }
}

impl Game for Tour {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let way_out = (FEW_ROOMS - 1) as f32 * STAGE.size.x as f32;
        let gone = tick.number() as f32 * TOUR_SPEED % (2.0 * way_out);
        let left = way_out - (gone - way_out).abs();
        self.camera.center_on(vec2(left, 0.0) + STAGE.size.as_vec2() / 2.0);
        self.world.load_near(self.camera.view()).expect("the rooms are those that were just written");
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.through(&self.camera).world(&self.world);
    }
}

/// Each frame goes from the files to the first picture.
pub fn start(mut link: Link, folder: &Path, rooms: usize) -> Result {
    while link.next_frame()? {
        let tour = Tour::new(folder, rooms)?;
        let picture = lutin::bake(STAGE.size, |canvas| tour.draw(canvas))?;
        link.offer(|| Ok(bytes_of(&picture)))?;
    }
    Ok(())
}

/// Each frame digs or builds 100 cells in the corner of a square level with `side` cells.
pub fn dig(mut link: Link, side: u32) -> Result {
    let mut map = solid_level(side)?;
    let mut rng = Rng::new(1);
    while link.next_frame()? {
        for _ in 0..100 {
            edit_corner(&mut map, &mut rng);
        }
        link.offer(|| picture_of_corner(&map))?;
    }
    Ok(())
}

/// As `dig`, but the level has objects and is cloned before each edit. The latest clones are kept, as for rewinding.
pub fn dig_with_history(mut link: Link, side: u32) -> Result {
    /// Twelve seconds of ticks.
    const CLONES_KEPT: usize = 720;
    const CELLS_PER_OBJECT: u32 = 256;
    let mut map = solid_level(side)?;
    let gems = (0..side * side / CELLS_PER_OBJECT).map(|_| Object::new(Shape::Point, Rect::default()));
    map.layers.push(Layer::new("gems", Content::Objects(gems.collect())));
    let mut history = VecDeque::new();
    let mut rng = Rng::new(1);
    while link.next_frame()? {
        for _ in 0..100 {
            history.truncate(CLONES_KEPT - 1);
            history.push_front(map.clone());
            edit_corner(&mut map, &mut rng);
        }
        link.offer(|| picture_of_corner(&map))?;
    }
    Ok(())
}

fn solid_level(side: u32) -> Result<Map> {
    let mut map = Assets::folder(MINE).world("mine.ldtk")?.enter(0)?.emptied(UVec2::splat(side));
    map.fill_values(GROUND, |_| 1);
    Ok(map)
}

fn edit_corner(map: &mut Map, rng: &mut Rng) {
    map.set_value(GROUND, ivec2(rng.range(0..24), rng.range(0..24)), rng.range(0..3));
}

fn picture_of_corner(map: &Map) -> Result<Vec<u8>> {
    Ok(bytes_of(&lutin::bake(UVec2::splat(24 * 16), |canvas| canvas.map(map))?))
}

fn bytes_of(picture: &Image) -> Vec<u8> {
    picture.pixels().iter().flat_map(|color| [color.r, color.g, color.b]).collect()
}
