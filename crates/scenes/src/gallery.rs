//! Small pictures of the scenes, baked from the scenes themselves.

use lutin::input::Event;
use lutin::prelude::*;

use crate::{SCENES, Scene, hud};

/// How a scene is played to a moment that is worth a picture.
struct Script {
    /// One is tapped on each of the first ticks.
    taps: &'static [Key],
    ticks: u64,
}

impl Script {
    fn of(scene: &Scene) -> Self {
        match scene.name {
            "world" => Self { taps: &[Key::Tab; 3], ticks: 10 },
            "hero" => Self { taps: &[Key::Down], ticks: 10 },
            "pong" => Self { taps: &[Key::Space], ticks: 700 },
            _ => Self { taps: &[], ticks: 36 },
        }
    }

    fn play(&self, game: &mut dyn Game) -> Result<(), Error> {
        let mut input = Input::default();
        let mut taps = self.taps.iter();
        for number in 1..=self.ticks {
            match taps.next() {
                Some(&key) => input.advance(&[Event::Press(key.into()), Event::Release(key.into())]),
                None => input.advance(&[]),
            }
            let mut tick = Tick::new(number, game.stage().tick_rate, &input);
            game.update(&mut tick);
            if let Some(failure) = tick.finish().failure {
                return Err(Error::game(failure));
            }
        }
        Ok(())
    }
}

/// A scene some seconds in, cropped to the shape of `size` and shrunk to it.
pub fn thumbnail(scene: &Scene, setup: &Setup, size: UVec2) -> Result<Image, Error> {
    let mut game = (scene.build)(setup)?;
    Script::of(scene).play(game.as_mut())?;
    let picture = lutin::bake(game.stage().size, |canvas| game.draw(canvas))?;
    Ok(shrunk(&picture, size))
}

/// The logo, then all seven with their names, in one picture.
pub fn poster(setup: &Setup) -> Result<Image, Error> {
    /// Columns and rows of cells.
    const GRID: UVec2 = uvec2(4, 2);
    /// In pixels.
    const CELL_SIZE: UVec2 = uvec2(400, 300);
    const NAME_IN_CELL: Vec2 = vec2(10.0, 268.0);
    const LOGO_IN_BACKDROP: IRect = IRect::new(160, 0, 480, 360);

    struct Cell {
        name: &'static str,
        picture: Image,
    }

    let logo = setup.assets.image("menu/backdrop.png")?.crop(LOGO_IN_BACKDROP);
    let mut cells = vec![Cell { name: "", picture: shrunk(&logo, CELL_SIZE) }];
    for scene in &SCENES {
        cells.push(Cell { name: scene.name, picture: thumbnail(scene, setup, CELL_SIZE)? });
    }
    let poster = lutin::bake(CELL_SIZE * GRID, |canvas| {
        for (cell, place) in cells.iter().zip(IRect::from_size(GRID).points()) {
            let corner = place.as_vec2() * CELL_SIZE.as_vec2();
            canvas.image(&cell.picture, corner);
            canvas.outline(Rect { min: corner, size: CELL_SIZE.as_vec2() }, hud::INK);
            canvas.text(cell.name, corner + NAME_IN_CELL, &hud::style());
        }
    })?;
    Ok(poster)
}

/// The middle of an image at a smaller size. Each pixel is the mean of those that it stands for.
fn shrunk(image: &Image, size: UVec2) -> Image {
    let scale = (image.size().as_vec2() / size.as_vec2()).min_element();
    let margin = (image.size().as_vec2() - size.as_vec2() * scale) * 0.5;
    Image::from_fn(size.x as u16, size.y as u16, |at| {
        let block = Rect { min: margin + at.as_vec2() * scale, size: Vec2::splat(scale) };
        mean_color(image, block.round_out())
    })
}

fn mean_color(image: &Image, block: IRect) -> Color {
    let mut red = 0;
    let mut green = 0;
    let mut blue = 0;
    let mut count = 0;
    for color in block.points().filter_map(|pixel| image.pixel(pixel)) {
        red += u32::from(color.r);
        green += u32::from(color.g);
        blue += u32::from(color.b);
        count += 1;
    }
    let mean = |sum: u32| (sum / count.max(1)) as u8;
    Color::rgb(mean(red), mean(green), mean(blue))
}
