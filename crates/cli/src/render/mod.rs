//! `lutin render`

mod map;
mod sheet;

use std::fs;
use std::path::{Path, PathBuf};

use lutin::formats::encode_png;
use lutin::prelude::*;
use lutin_files::is_same_file;

use crate::input::{Input, Subject};
use crate::print_warnings;

#[derive(clap::Args)]
pub struct Arguments {
    /// A map, a world, a tileset, a sprite, an image or a matrix
    file: String,
    /// The PNG to write, or the GIF for a clip
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The frame of a sprite or of its clip, from 0
    #[arg(long, value_name = "N", help_heading = "Sprites")]
    frame: Option<usize>,
    /// The clip to export; for a GIF the default is the first
    #[arg(long, value_name = "NAME", help_heading = "Sprites")]
    clip: Option<String>,
    /// The part to draw, in Tiled's screen coordinates [default: all that is drawn]
    #[arg(long, value_name = "X,Y,W,H", value_parser = parse_region, allow_hyphen_values = true, help_heading = "Maps")]
    region: Option<IRect>,
    /// Leave out the map's background colour
    #[arg(long, help_heading = "Maps")]
    no_background: bool,
    /// Ignore parallax; otherwise the view's centre is the picture's
    #[arg(long, help_heading = "Maps")]
    no_parallax: bool,
    /// Show animated tiles as they are at this time
    #[arg(long, value_name = "MS", default_value_t = 0, help_heading = "Maps")]
    time: u64,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Png,
    Gif,
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let Arguments { file, output, input, .. } = arguments;
    let format = format_of(output)?;
    let assets = input.assets(file);
    // A world reads its rooms as it is drawn.
    let bytes = arguments.encode(input.subject(&assets, file)?, format);
    print_warnings(&assets);
    if was_read(output, &assets) {
        return Err(Error::Usage(format!("cannot write {output:?}: it is one of the files being drawn")));
    }
    fs::write(output, bytes?).map_err(Error::writing(output))
}

/// A name with no extension gets a PNG.
fn format_of(output: &Path) -> Result<Format, Error> {
    let Some(extension) = output.extension() else { return Ok(Format::Png) };
    if extension.eq_ignore_ascii_case("png") {
        Ok(Format::Png)
    } else if extension.eq_ignore_ascii_case("gif") {
        Ok(Format::Gif)
    } else {
        Err(Error::Usage(format!("cannot write {output:?}: the output must be a .png or a .gif")))
    }
}

/// Whether the assets read a file, under any of its names.
fn was_read(path: &Path, assets: &Assets) -> bool {
    assets.paths().iter().any(|read| is_same_file(path, read.as_ref()))
}

impl Arguments {
    fn encode(&self, subject: Subject, format: Format) -> Result<Vec<u8>, Error> {
        let wants_frames = format == Format::Gif || self.clip.is_some() || self.frame.unwrap_or(0) > 0;
        let picture = match subject {
            Subject::Sheet(sheet) if format == Format::Gif => return self.encode_clip(&sheet),
            Subject::Sheet(sheet) => self.draw_frame(&sheet)?,
            _ if wants_frames => {
                let advice = "draw it as PNG at some --time";
                return Err(Error::Usage(format!(
                    "{:?} is a map, with no frames or clips; {advice}",
                    self.file
                )));
            }
            Subject::Map(map) => self.draw_map(*map, self.region)?,
            Subject::Room(map, bounds) => self.draw_map(*map, self.region.or(Some(bounds.round_out())))?,
            Subject::World(world) => self.draw_world(world)?,
        };
        encode_png(&picture).map_err(Error::game)
    }

    fn check_size(&self, size: UVec2) -> Result<(), Error> {
        let most = self.input.max_pixels;
        if IRect::from_size(size).count() > most || size.max_element() > Image::MAX_SIDE {
            let limits = format!("the limits are {most} in all and {} a side", Image::MAX_SIDE);
            return Err(self.too_large(&format!("{}×{} pixels, and {limits}", size.x, size.y)));
        }
        Ok(())
    }

    fn too_large(&self, what: &str) -> Error {
        Error::Usage(format!(
            "the picture of {:?} is too large: it has {what}; draw a part with --region=X,Y,W,H",
            self.file
        ))
    }
}

fn parse_region(text: &str) -> Result<IRect, &'static str> {
    let numbers: Result<Vec<i32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
    let Ok(&[x, y, width @ (1..), height @ (1..)]) = numbers.as_deref() else {
        return Err(
            "expected four whole numbers such as -32,0,640,480, with a width and a height of at least 1",
        );
    };
    Ok(IRect::new(x, y, width as u32, height as u32))
}
