//! What each contestant runs, by its name.

use std::path::PathBuf;

use lutin::prelude::*;

use crate::boxes::{self, Boxes, Sizes};
use crate::checksums::{self, Way};
use crate::dungeon::{Dungeon, Lighting};
use crate::everyday::{self, Everyday, Kind};
use crate::fountain::Fountain;
use crate::level::{Clutter, level, level_with_boxes};
use crate::link::Link;
use crate::made_pictures::{PaletteCycle, Torches, show_backdrop};
use crate::maze::Maze;
use crate::ours::{Scenery, Scroller, Sprites};
use crate::overview::{Overview, Scene};
use crate::rooms::{self, FEW_ROOMS, Tour};
use crate::shaders::{Effect, Shaded};
use crate::work::{Crowd, Form, Look, Order, TileWorld};
use crate::{Result, cut_off, horde, ours, peers};

/// The views of the tile worlds.
const WIDE: UVec2 = uvec2(1920, 1080);
const SMALL: UVec2 = uvec2(800, 600);

const FLIPPED: Form = Form { flips_half: true, ..Form::PLAIN };
const ODD: Form = Form { side: 23, ..Form::PLAIN };
const ZOOMED: Form = Form { side: 16, view: uvec2(1280, 720), zoom: 3, ..Form::PLAIN };
const TURNED: Form = Form { turns: true, ..Form::PLAIN };
const LARGE_TURNED: Form = Form { side: 64, view: WIDE, ..TURNED };

/// Runs one contestant until the judge lets it go.
pub fn compete(name: &str, count: usize, folder: PathBuf) -> Result {
    use lutin::RenderMode::{Auto, Gpu};
    let link = Link::new(folder.join(name));
    let mixed = || Crowd::new(count, Look::Keyed, Order::Mixed, Form::PLAIN);
    let grouped = || Crowd::new(count, Look::Keyed, Order::Grouped, Form::PLAIN);
    let tenth = || Crowd::new(count / 10, Look::Keyed, Order::Mixed, Form::PLAIN);
    let translucent = || Crowd::new(count, Look::Alpha, Order::Mixed, Form::PLAIN);
    let formed = |form| Crowd::new(count, Look::Keyed, Order::Mixed, form);
    let long_way = TileWorld { sweep: 2000, ..TileWorld::new(count, WIDE) };
    let zoomed_world = TileWorld { layers: 3, zoom: ZOOMED.zoom, ..TileWorld::new(count, ZOOMED.view) };
    let walled_in = || cut_off::maze_with_room(count, uvec2(8, 8));
    let halved = || cut_off::maze_with_room(count, uvec2(count as u32, count as u32 / 2));
    let everyday_on_gpu = |link, kind| {
        ours::play_on_macroquad(
            link,
            App::new(move |_| Everyday::new(kind, count)).render_mode(Gpu),
            everyday::VIEW,
        )
    };
    let fountain = || App::new(move |_| Ok(Fountain::new(count)));
    match name {
        "lutin-flipped" => ours::soft(link, Sprites::new(&formed(FLIPPED))?, 1),
        "lutin-odd" => ours::soft(link, Sprites::new(&formed(ODD))?, 1),
        "lutin-zoomed" => ours::soft(link, Sprites::new(&formed(ZOOMED))?, 1),
        "lutin-turned" => ours::soft(link, Sprites::new(&formed(TURNED))?, 1),
        "lutin-one-thread" => ours::soft_on_threads(link, Sprites::new(&formed(LARGE_TURNED))?, 1, 1),
        "lutin-two-threads" => ours::soft_on_threads(link, Sprites::new(&formed(LARGE_TURNED))?, 1, 2),
        "lutin-far" => ours::soft(link, Overview::new(Scene::crowd_on_tiles(count, 0.7))?, 1),
        "lutin-near" => ours::soft(link, Overview::new(Scene::crowd_on_tiles(count, 1.3))?, 1),
        "pixman-far" => peers::pixman_scaled::crowd_on_tiles(link, Scene::crowd_on_tiles(count, 0.7)),
        "pixman-near" => peers::pixman_scaled::crowd_on_tiles(link, Scene::crowd_on_tiles(count, 1.3)),
        "lutin-zoomed-tiles" => ours::soft(link, Scroller::new(&zoomed_world, Scenery::Still)?, 1),
        "lutin-sdl-surface" => ours::on_sdl_surface(link, grouped()),
        "lutin-walk" => ours::walk(link, &level_with_boxes(), count),
        "lutin-path" => ours::find_paths(link, &Maze::new(count)),
        "lutin-soft" => ours::soft(link, Sprites::new(&mixed())?, 1),
        "lutin-soft-alpha" => ours::soft(link, Sprites::new(&translucent())?, 1),
        "lutin-tenths" => ours::soft(link, Sprites::new(&tenth())?, 10),
        "lutin-sorted" => ours::soft(link, Sprites::new(&mixed())?.y_sorted(), 1),
        "lutin-sorted-tenths" => ours::soft(link, Sprites::new(&tenth())?.y_sorted(), 10),
        "lutin-tiles" => ours::soft(link, Scroller::new(&TileWorld::new(count, WIDE), Scenery::Still)?, 1),
        "lutin-travel" => ours::soft(link, Scroller::new(&long_way, Scenery::Still)?, 1),
        "lutin-map" => ours::soft(link, Scroller::new(&TileWorld::new(count, SMALL), Scenery::Animated)?, 1),
        "lutin-map-64" => ours::soft(link, Scroller::new(&TileWorld::new(64, SMALL), Scenery::Animated)?, 1),
        "lutin-shock-wave" => ours::soft(link, Shaded::new(Effect::ShockWave, count), 1),
        "llvmpipe-shock-wave" => peers::llvmpipe::shade(link, Shaded::new(Effect::ShockWave, count)),
        "lutin-bloom" => ours::soft(link, Shaded::new(Effect::Bloom, count), 1),
        "lutin-bloom-two" => ours::soft_on_threads(link, Shaded::new(Effect::Bloom, count), 1, 2),
        "llvmpipe-bloom" => peers::llvmpipe::shade(link, Shaded::new(Effect::Bloom, count)),
        "lutin-crt" => ours::soft(link, Shaded::new(Effect::Crt, count), 1),
        "lutin-crt-two" => ours::soft_on_threads(link, Shaded::new(Effect::Crt, count), 1, 2),
        "llvmpipe-crt" => peers::llvmpipe::shade(link, Shaded::new(Effect::Crt, count)),
        "lutin-lit" => ours::soft(link, Dungeon::new(count, Lighting::Torches)?, 1),
        "lutin-palettes" => ours::soft(link, PaletteCycle::new(count)?, 1),
        "lutin-one-palette" => ours::soft(link, PaletteCycle::new(1)?, 1),
        "lutin-flickering" => ours::soft(link, Torches::new(count, 30), 1),
        "lutin-steady" => ours::soft(link, Torches::new(count, 0), 1),
        "lutin-backdrop" => show_backdrop(link, count as u32),
        "lutin-backdrop-40" => show_backdrop(link, 40),
        "lutin-unlit" => ours::soft(link, Dungeon::new(count, Lighting::Daylight)?, 1),

        "lutin-sdl-gpu" => ours::on_sdl(link, grouped(), Gpu),
        "lutin-sdl-mixed" => ours::on_sdl(link, mixed(), Gpu),
        "lutin-mq-auto" => ours::on_macroquad(link, grouped(), Auto),
        "lutin-mq-gpu" => ours::on_macroquad(link, grouped(), Gpu),
        "lutin-gpu-sprites" => ours::on_macroquad(link, everyday::crowd(count), Gpu),
        "lutin-gpu-turned" => everyday_on_gpu(link, Kind::Turned),
        "lutin-gpu-labels" => everyday_on_gpu(link, Kind::Labels),
        "lutin-gpu-lines" => everyday_on_gpu(link, Kind::Lines),
        "lutin-gpu-circles" => everyday_on_gpu(link, Kind::Circles),
        "lutin-gpu-rings" => everyday_on_gpu(link, Kind::Rings),
        "lutin-gpu-polygons" => everyday_on_gpu(link, Kind::Polygons),
        "lutin-gpu-particles" => ours::play_on_macroquad(link, fountain().render_mode(Gpu), everyday::VIEW),
        "lutin-points" => checksums::add_positions(link, count, Way::Points),
        "lutin-one-field" => checksums::add_positions(link, count, Way::OneField),
        "lutin-field-each" => checksums::add_positions(link, count, Way::FieldEach),
        "lutin-update" => ours::update(link, &mixed()),
        "lutin-load" => ours::load(link, &folder),
        "lutin-start" => rooms::start(link, &folder, count),
        "lutin-start-10" => rooms::start(link, &folder, FEW_ROOMS),
        "lutin-tour" => ours::soft(link, Tour::new(&folder, count)?, 1),
        "lutin-tour-10" => ours::soft(link, Tour::new(&folder, FEW_ROOMS)?, 1),
        "lutin-dig" => rooms::dig(link, count as u32),
        "lutin-dig-32" => rooms::dig(link, 32),
        "lutin-undo" => rooms::dig_with_history(link, count as u32),
        "lutin-undo-256" => rooms::dig_with_history(link, 256),
        "lutin-bare-map" => ours::collide(link, &level(Clutter::None), count),
        "lutin-far-objects" => ours::collide(link, &level(Clutter::FarObjects), count),
        "lutin-unused-tile" => ours::collide(link, &level(Clutter::UnusedTile), count),
        "lutin-removing" => ours::collide_and_remove(link, &level(Clutter::FarObjects), count),
        "lutin-equal" => boxes::find_pairs(link, Boxes::new(count, Sizes::Equal)),
        "lutin-mixed" => boxes::find_pairs(link, Boxes::new(count, Sizes::Mixed)),
        "lutin-huge" => boxes::find_pairs(link, Boxes::new(count, Sizes::OneHuge)),
        "lutin-queries" => boxes::ask(link, &Boxes::new(count, Sizes::Mixed)),
        "lutin-queries-tenth" => boxes::ask(link, &Boxes::new(count / 10, Sizes::Mixed)),
        "lutin-horde" => horde::chase(link, count),
        "lutin-field" => horde::spread(link, count as u32, 1),
        "lutin-field-tenths" => horde::spread(link, horde::SIDE, 10),
        "lutin-regions" => horde::label(link, count as u32, 1),
        "lutin-regions-tenths" => horde::label(link, horde::SIDE, 10),
        "lutin-walled-in" => cut_off::search(link, &walled_in()),
        "lutin-halved" => cut_off::ask_regions(link, &halved()),
        "broccoli-equal" => peers::broccoli::find_pairs(link, Boxes::new(count, Sizes::Equal)),
        "broccoli-mixed" => peers::broccoli::find_pairs(link, Boxes::new(count, Sizes::Mixed)),
        "broccoli-huge" => peers::broccoli::find_pairs(link, Boxes::new(count, Sizes::OneHuge)),
        "horde-by-hand" => peers::broccoli::chase(link, count),
        "pathfinding-walled-in" => peers::astar_in_vain(link, &walled_in()),
        "pathfinding-halved" => peers::astar_in_vain(link, &halved()),
        "sdl-rle-flipped" => peers::sdl::blit_sprites(link, formed(FLIPPED)),
        "sdl-rle-odd" => peers::sdl::blit_sprites(link, formed(ODD)),
        "sdl-rle-zoomed" => peers::sdl::blit_sprites(link, formed(ZOOMED)),
        "sdl-rle-zoomed-tiles" => peers::sdl::blit_tiles(link, &zoomed_world),
        "sdl-window" => peers::sdl::blit_to_window(link, grouped()),
        "pixman-turned" => peers::pixman::turn(link, formed(TURNED)),
        "rapier" => peers::rapier::walk(link, &level_with_boxes(), count),
        "pathfinding-crate" => peers::astar(link, &Maze::new(count)),
        "sdl-rle" => peers::sdl::blit_sprites(link, mixed()),
        "sdl-rle-travel" => peers::sdl::blit_tiles(link, &long_way),
        "sdl-rle-tiles" => peers::sdl::blit_tiles(link, &TileWorld::new(count, WIDE)),
        "sdl-copy" => peers::sdl::copy(link, grouped()),
        "sdl-copy-mixed" => peers::sdl::copy(link, mixed()),
        "pixman" => peers::pixman::blend(link, translucent()),
        "macroquad" => peers::macroquad(link, grouped()),
        "bare-loop" => peers::bare_loop(link, mixed()),
        "tiled-crate" => peers::tiled(link, &folder),
        _ => Err(format!("no contestant is named {name}").into()),
    }
}
