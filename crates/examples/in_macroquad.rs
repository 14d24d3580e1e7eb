//! A lutin map and sprite in a macroquad loop that stays your own: `cargo run --example in_macroquad`.

use std::time::Duration;

use lutin::macroquad::interop::Guest;
use lutin::{Camera, Clock, Error, Sprite};
use macroquad::prelude::*;

// lutin's vectors and macroquad's are from different versions of glam, so lutin's go by their paths here.
const SIZE: lutin::UVec2 = lutin::uvec2(640, 352);

fn window() -> Conf {
    Conf {
        window_title: "lutin in macroquad".into(),
        window_width: 640,
        window_height: 352,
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
    let (mut clock, mut guest) = (Clock::new(60), Guest::new()?);

    while !is_key_down(KeyCode::Escape) {
        let way = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));
        clear_background(BLACK);

        clock.advance(Duration::from_secs_f32(get_frame_time()), |tick| {
            camera.scroll(lutin::vec2(4.0 * way, 0.0), tick);
            hero.advance(tick);
        });
        guest.draw(SIZE, clock.moment(), |canvas| {
            let mut world = canvas.through(&camera);
            world.map(&level);
            world.sprite(&hero, lutin::vec2(64.0, 238.0));
        })?;

        draw_text("This line is macroquad's. The arrows scroll.", 12.0, 24.0, 24.0, BLACK);
        next_frame().await;
    }
    Ok(())
}
