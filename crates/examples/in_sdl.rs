//! A lutin map and sprite in an SDL2 loop that stays your own: `cargo run --example in_sdl --features sdl`.

use std::time::Instant;

use lutin::Clock;
use lutin::prelude::*;
use lutin::sdl::interop::Guest;
use sdl2::event::Event;
use sdl2::keyboard::Scancode;

const SIZE: UVec2 = uvec2(640, 352);
const HERO_POSITION: Vec2 = vec2(64.0, 238.0);
const TICKS_PER_SECOND: u32 = 60;
/// Pixels a tick.
const SCROLL_SPEED: f32 = 4.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sdl = sdl2::init()?;
    let window = sdl.video()?.window("lutin in SDL2", SIZE.x, SIZE.y).build()?;
    let mut screen = window.into_canvas().present_vsync().build()?;
    let creator = screen.texture_creator();
    let mut pump = sdl.event_pump()?;

    let assets = lutin::embed!("$CARGO_MANIFEST_DIR/../tutorial/assets");
    let level = assets.map("level.tmx")?;
    let mut hero = Sprite::new(&assets.sheet("player.json")?);
    let mut camera = Camera::new(SIZE);
    camera.set_bounds(level.bounds());
    let mut clock = Clock::new(TICKS_PER_SECOND);
    let mut guest = Guest::new(&screen, &creator)?;

    let mut last_frame = Instant::now();
    loop {
        for event in pump.poll_iter() {
            if let Event::Quit { .. } = event {
                return Ok(());
            }
        }
        let keys = pump.keyboard_state();
        let mut scroll = Vec2::ZERO;
        if keys.is_scancode_pressed(Scancode::Left) {
            scroll.x -= SCROLL_SPEED;
        }
        if keys.is_scancode_pressed(Scancode::Right) {
            scroll.x += SCROLL_SPEED;
        }
        screen.clear();

        let now = Instant::now();
        let elapsed = now - last_frame;
        last_frame = now;
        clock.advance(elapsed, |tick| {
            camera.scroll(scroll, tick);
            hero.advance(tick);
        });
        guest.draw(&mut screen, clock.moment(), |canvas| {
            let mut world = canvas.through(&camera);
            world.map(&level);
            world.sprite(&hero, HERO_POSITION);
        })?;

        // This bar is SDL's own: it shows how far the arrows have scrolled.
        let bar = sdl2::rect::Rect::new(camera.view().min.x as i32 / 2, 0, SIZE.x / 2, 6);
        screen.set_draw_color(sdl2::pixels::Color::WHITE);
        screen.fill_rect(bar)?;
        screen.present();
    }
}
