//! Small pictures of the scenes, baked from the scenes themselves.

use lutin::input::Event;
use lutin::prelude::*;

use crate::{SCENES, Scene, hud};

/// A scene some seconds in, cropped to the shape of `size` and shrunk to it.
pub fn thumbnail(scene: &Scene, setup: &Setup, size: UVec2) -> Result<Image, Error> {
    let (mut game, mut input) = ((scene.build)(setup)?, Input::default());
    let (key, presses, ticks) = match scene.name {
        "world" => (Key::Tab, 3, 10),
        "hero" => (Key::Down, 1, 10),
        "pong" => (Key::Space, 1, 700),
        _ => (Key::F12, 0, 36),
    };
    let tap = [Event::Press(key.into()), Event::Release(key.into())];
    for number in 1..=ticks {
        input.advance(if number <= presses { &tap } else { &[] });
        let mut tick = Tick::new(number, game.stage().tick_rate, &input);
        game.update(&mut tick);
        tick.finish().failure.map_or(Ok(()), |failure| Err(Error::game(failure)))?;
    }
    Ok(shrunk(&lutin::bake(game.stage().size, |canvas| game.draw(canvas))?, size))
}

/// All seven with their names, in one picture.
pub fn poster(setup: &Setup) -> Result<Image, Error> {
    const CELL: UVec2 = uvec2(400, 300);
    let logo = setup.assets.image("menu/backdrop.png")?.crop(IRect::new(160, 0, 480, 360));
    let mut cells = vec![("", shrunk(&logo, CELL))];
    for scene in &SCENES {
        cells.push((scene.name, thumbnail(scene, setup, CELL)?));
    }
    Ok(lutin::bake(CELL * uvec2(4, 2), |canvas| {
        for ((name, picture), cell) in cells.iter().zip(IRect::new(0, 0, 4, 2).points()) {
            let corner = cell.as_vec2() * CELL.as_vec2();
            canvas.image(picture, corner);
            canvas.outline(Rect { min: corner, size: CELL.as_vec2() }, hud::INK);
            canvas.text(name, corner + vec2(10.0, 268.0), &hud::style());
        }
    })?)
}

/// Each pixel is the mean of those that it stands for.
fn shrunk(image: &Image, size: UVec2) -> Image {
    let scale = (image.size().as_vec2() / size.as_vec2()).min_element();
    let start = (image.size().as_vec2() - size.as_vec2() * scale) * 0.5;
    Image::from_fn(size.x as u16, size.y as u16, |at| {
        let block = Rect { min: start + at.as_vec2() * scale, size: Vec2::splat(scale) }.round_out();
        let colors = block.points().filter_map(|pixel| image.pixel(pixel));
        let [r, g, b, count] = colors.fold([0; 4], |[r, g, b, count], color| {
            [r + u32::from(color.r), g + u32::from(color.g), b + u32::from(color.b), count + 1]
        });
        let [r, g, b] = [r, g, b].map(|sum| (sum / count.max(1)) as u8);
        Color::rgb(r, g, b)
    })
}
