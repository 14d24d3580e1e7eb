//! A lutin map and sprite in a macroquad loop that stays your own: `cargo run --example in_macroquad`.

use std::time::Duration;

use lutin::macroquad::interop::Guest;
use lutin::{Camera, Clock, Error, Sprite};
use macroquad::prelude::*;

// lutin's vectors and macroquad's are from different versions of glam, so lutin's go by their paths here.
const SIZE: lutin::UVec2 = lutin::uvec2(640, 352);
const HERO_POSITION: lutin::Vec2 = lutin::vec2(64.0, 238.0);
const TICKS_PER_SECOND: u32 = 60;
/// Pixels a tick.
const SCROLL_SPEED: f32 = 4.0;

fn window() -> Conf {
    Conf {
        window_title: "lutin in macroquad".into(),
        window_width: SIZE.x as i32,
        window_height: SIZE.y as i32,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() -> Result<(), Error> {
    let assets = lutin::embed!("$CARGO_MANIFEST_DIR/../tutorial/assets");
    let level = assets.map("level.tmx")?;
    let mut hero = Sprite::new(&assets.sheet("player.json")?);
    let mut camera = Camera::new(SIZE);
    camera.set_bounds(level.bounds());
    let mut clock = Clock::new(TICKS_PER_SECOND);
    let mut guest = Guest::new()?;

    while !is_key_down(KeyCode::Escape) {
        let mut scroll = lutin::Vec2::ZERO;
        if is_key_down(KeyCode::Left) {
            scroll.x -= SCROLL_SPEED;
        }
        if is_key_down(KeyCode::Right) {
            scroll.x += SCROLL_SPEED;
        }
        clear_background(BLACK);

        clock.advance(Duration::from_secs_f32(get_frame_time()), |tick| {
            camera.scroll(scroll, tick);
            hero.advance(tick);
        });
        guest.draw(SIZE, clock.moment(), |canvas| {
            let mut world = canvas.through(&camera);
            world.map(&level);
            world.sprite(&hero, HERO_POSITION);
        })?;

        draw_text("This line is macroquad's. The arrows scroll.", 12.0, 24.0, 24.0, BLACK);
        next_frame().await;
    }
    Ok(())
}
