//! LÖVE, which runs the Lua in this crate's folder `love`, on art and actors that are written out here.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use lutin::formats::encode_png;
use lutin::prelude::*;

use crate::everyday::{self, Traits};
use crate::work::{Crowd, FRAMES, KEY, SIDE};
use crate::{Result, fountain};

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/love");
/// All that the labels need.
const CHARACTERS: &str = " Score0123456789";

/// Makes a game in `folder`, and returns the command that plays one of its scenes as the contestant `love-SCENE`.
pub fn command(scene: &str, count: usize, folder: &Path) -> Result<Command> {
    let game = folder.join("love");
    fs::create_dir_all(game.join("scenes"))?;
    for script in ["conf.lua", "main.lua", "crowd.lua", &format!("scenes/{scene}.lua")] {
        fs::copy(Path::new(SCRIPTS).join(script), game.join(script))?;
    }
    let crowd = everyday::crowd(count);
    fs::write(game.join("actors.txt"), actor_lines(&crowd)?)?;
    fs::write(game.join("atlas.png"), encode_png(&atlas(&crowd))?)?;
    fs::write(game.join("spark.png"), encode_png(&fountain::spark())?)?;
    fs::write(game.join("font.png"), encode_png(&image_font()?)?)?;
    fs::write(game.join("font.txt"), CHARACTERS)?;

    let mut command = Command::new("love");
    command.arg(game).arg(scene).arg(folder.join(format!("love-{scene}")));
    Ok(command)
}

/// In the order in which `crowd.lua` reads them.
fn actor_lines(crowd: &Crowd) -> Result<String> {
    let mut lines = String::new();
    for (actor, Traits { size, phase, color }) in crowd.actors.iter().zip(Traits::all()) {
        write!(lines, "{} {} {} {} ", actor.at.x, actor.at.y, actor.velocity.x, actor.velocity.y)?;
        let [red, green, blue] = [color.r, color.g, color.b].map(|channel| f32::from(channel) / 255.0);
        writeln!(lines, "{} {} {size} {phase} {red} {green} {blue}", actor.image, actor.hold)?;
    }
    Ok(lines)
}

/// The strips of frames, one below the other, so that one `SpriteBatch` holds all the sprites.
fn atlas(crowd: &Crowd) -> Image {
    let strips = crowd.images();
    let side = SIDE as i32;
    let color = |at: IVec2| strips[(at.y / side) as usize].pixel(at.with_y(at.y % side)).unwrap_or_default();
    Image::from_fn(SIDE as u16 * u16::from(FRAMES), SIDE as u16 * strips.len() as u16, color).keyed(KEY)
}

/// lutin's built-in font as an `ImageFont` takes it: a row of glyphs, with a column of the key colour around each.
fn image_font() -> Result<Image> {
    let style = TextStyle::new();
    let size = style.measure(CHARACTERS) + vec2(CHARACTERS.len() as f32 + 1.0, 0.0);
    let image = lutin::bake(size.as_uvec2(), |canvas| {
        let mut left = 0.0;
        for glyph in CHARACTERS.chars().map(String::from) {
            canvas.rect(Rect::new(left, 0.0, 1.0, size.y), KEY);
            canvas.text(&glyph, vec2(left + 1.0, 0.0), &style);
            left += 1.0 + style.measure(&glyph).x;
        }
        canvas.rect(Rect::new(left, 0.0, 1.0, size.y), KEY);
    });
    Ok(image?)
}
