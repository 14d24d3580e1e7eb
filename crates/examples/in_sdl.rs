//! A lutin map and sprite in an SDL2 loop that stays your own: `cargo run --example in_sdl --features sdl`.

use std::time::Instant;

use lutin::prelude::*;
use lutin::sdl::interop::Guest;
use sdl2::event::Event;
use sdl2::keyboard::Scancode;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sdl = sdl2::init()?;
    let window = sdl.video()?.window("lutin in SDL2", 640, 352).build()?;
    let mut screen = window.into_canvas().present_vsync().build()?;
    let (creator, mut pump) = (screen.texture_creator(), sdl.event_pump()?);

    let assets = lutin::embed!("$CARGO_MANIFEST_DIR/../tutorial/assets");
    let level = assets.map("level.tmx")?;
    let mut hero = Sprite::new(&assets.sheet("player.json")?);
    let mut camera = Camera::new(uvec2(640, 352));
    camera.set_bounds(level.bounds());
    let (mut clock, mut guest) = (lutin::Clock::new(60), Guest::new(&screen, &creator)?);

    let mut last_frame = Instant::now();
    while !pump.poll_iter().any(|event| matches!(event, Event::Quit { .. })) {
        let held = |key| f32::from(pump.keyboard_state().is_scancode_pressed(key));
        let way = held(Scancode::Right) - held(Scancode::Left);
        screen.clear();

        clock.advance(std::mem::replace(&mut last_frame, Instant::now()).elapsed(), |tick| {
            camera.scroll(vec2(4.0 * way, 0.0), tick);
            hero.advance(tick);
        });
        guest.draw(&mut screen, clock.moment(), |canvas| {
            let mut world = canvas.through(&camera);
            world.map(&level);
            world.sprite(&hero, vec2(64.0, 238.0));
        })?;

        // This bar is SDL's own: it shows how far the arrows have scrolled.
        screen.set_draw_color((255, 255, 255));
        screen.fill_rect(sdl2::rect::Rect::new(camera.view().min.x as i32 / 2, 0, 320, 6))?;
        screen.present();
    }
    Ok(())
}
