//! `lutin render`

use std::path::PathBuf;
use std::time::Duration;

use lutin::Frame;
use lutin::formats::encode_png;
use lutin::formats::internal::GifWriter;
use lutin::prelude::*;

use crate::complain;
use crate::input::{Input, Subject};

/// The most tiles in one picture; each takes about 100 bytes while it is drawn.
const MOST_TILES: u64 = 8_000_000;
/// The most pixels in all of them: some seconds of drawing.
const MOST_TILE_PIXELS: u64 = 2_000_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A map, a tileset, a sprite, an image or a matrix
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
    #[arg(long, value_name = "X,Y,W,H", value_parser = region, allow_hyphen_values = true, help_heading = "Maps")]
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

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let Arguments { file, output, input, .. } = arguments;
    let is_gif = match output.extension().unwrap_or("png".as_ref()) {
        extension if extension.eq_ignore_ascii_case("png") => false,
        extension if extension.eq_ignore_ascii_case("gif") => true,
        _ => {
            return Err(Error::Usage(format!(
                "cannot write {output:?}: the output must be a .png or a .gif"
            )));
        }
    };
    let assets = input.assets();
    let subject = input.subject(&assets, file)?;
    assets.take_warnings().iter().for_each(|warning| complain("warning", warning));
    let real = output.canonicalize().ok();
    if assets.paths().iter().any(|read| real.is_some() && std::fs::canonicalize(read).ok() == real) {
        return Err(Error::Usage(format!("cannot write {output:?}: it is one of the files being drawn")));
    }
    let bytes = match subject {
        Subject::Map(_)
            if is_gif || arguments.clip.is_some() || arguments.frame.is_some_and(|frame| frame > 0) =>
        {
            return Err(Error::Usage(format!(
                "{file:?} is a map, with no frames or clips; draw it as PNG at some --time"
            )));
        }
        Subject::Map(map) => encode_png(&arguments.map(*map)?).map_err(Error::game)?,
        Subject::Sheet(sheet) if is_gif => arguments.animation(&sheet)?,
        Subject::Sheet(sheet) => encode_png(&arguments.still(&sheet)?).map_err(Error::game)?,
    };
    std::fs::write(output, bytes).map_err(Error::writing(output))
}

impl Arguments {
    fn map(&self, mut map: Map) -> Result<Image, Error> {
        // The cells alone may be too large, and then there is no need to visit them all.
        let region = match self.region {
            Some(region) => region,
            None => {
                self.check_size(map.bounds().round_out().size).map(|()| map.drawn_bounds().round_out())?
            }
        };
        self.check_size(region.size)?;
        self.check_work(&map, region)?;
        map.background = map.background.filter(|_| !self.no_background);
        if self.no_parallax {
            map.visit_layers_mut(|layer| layer.parallax = Vec2::ONE);
        }
        let mut camera = Camera::new(region.size);
        camera.teleport(region.min.as_vec2());
        Ok(lutin::bake(region.size, |canvas| {
            canvas.set_time(self.time);
            canvas.through(&camera).map(&map);
        })?)
    }

    fn still(&self, sheet: &Sheet) -> Result<Image, Error> {
        let frames: Vec<&Frame> = match self.clip {
            Some(_) => self
                .clip(sheet)?
                .steps()
                .take(1 << 20)
                .filter_map(|(frame, _)| sheet.frames().get(frame))
                .collect(),
            None => sheet.frames().iter().collect(),
        };
        let number = self.frame.unwrap_or(0);
        let missing = || {
            Error::Usage(format!(
                "{:?} has no frame {number}: it has {}, counted from 0",
                self.file,
                frames.len()
            ))
        };
        self.picture(frames.get(number).ok_or_else(missing)?, UVec2::ZERO)
    }

    fn animation(&self, sheet: &Sheet) -> Result<Vec<u8>, Error> {
        if self.frame.is_some() {
            return Err(Error::Usage("--frame draws one picture; write it to a .png".into()));
        }
        let clip = self.clip(sheet)?;
        let steps = || clip.steps().filter_map(|(frame, hold)| Some((sheet.frames().get(frame)?, hold)));
        let (mut size, mut pixels) = (UVec2::ONE, 0);
        for (frame, _) in steps() {
            size = self.region.map_or(size.max(frame.size()), |region| region.size);
            self.check_size(size)?;
            pixels += IRect::from_size(size).count().max(1024);
            if pixels > self.input.max_pixels {
                return Err(Error::Usage(format!(
                    "the clip is too long to export: the limit on pixels is {}",
                    self.input.max_pixels
                )));
            }
        }
        let mut gif = GifWriter::new(Vec::new(), size, clip.is_looped()).map_err(Error::game)?;
        for (frame, hold) in steps() {
            let Hold::Millis(millis) = hold else { continue };
            // Every frame is kept, even one that is too short for a GIF.
            gif.push(&self.picture(frame, size)?, Duration::from_millis(millis.max(20).into()))
                .map_err(Error::game)?;
        }
        gif.finish().map_err(Error::game)
    }

    /// A frame's own pixels, untrimmed, in a picture of the region or of at least `size`.
    fn picture(&self, frame: &Frame, size: UVec2) -> Result<Image, Error> {
        let region = self.region.unwrap_or(IRect::from_size(frame.size().max(size)));
        self.check_size(region.size)?;
        Ok(Image::from_fn(region.size.x as u16, region.size.y as u16, |at| {
            frame.pixel(region.min.saturating_add(at))
        }))
    }

    fn clip(&self, sheet: &Sheet) -> Result<Clip, Error> {
        let Some(name) = &self.clip else {
            return Ok(sheet
                .clips()
                .next()
                .map_or_else(|| Clip::new([0], Hold::Millis(100)), |(_, clip)| clip.clone()));
        };
        let names: Vec<_> = sheet.clips().map(|(name, _)| name).collect();
        sheet.clip(name).cloned().ok_or_else(|| {
            Error::Usage(format!("{:?} has no clip named {name:?}; it has {names:?}", self.file))
        })
    }

    /// Many tiles, or huge ones piled on each other, can make even a small picture too much work.
    fn check_work(&self, map: &Map, region: IRect) -> Result<(), Error> {
        let corners =
            region.as_rect().corners().map(|corner| IRect { min: map.cell_at(corner), size: UVec2::ONE });
        let cells = corners.into_iter().fold(IRect::default(), IRect::union);
        let (mut tiles, mut pixels) = (0, 0);
        map.visit_layers(|layer| {
            if let Some(layer) = layer.tiles().filter(|_| layer.visible && tiles <= MOST_TILES) {
                layer.visit(cells, |_, tile| {
                    tiles += 1;
                    pixels += map
                        .kind(tile)
                        .map_or(0, |kind| IRect::from_size(kind.frame.size().min(region.size)).count());
                });
            }
        });
        if tiles > MOST_TILES || pixels > MOST_TILE_PIXELS {
            let limits = format!("the limits are {MOST_TILES} and {MOST_TILE_PIXELS}");
            return Err(
                self.too_large(&format!("{tiles} tiles or more, of {pixels} pixels in all, and {limits}"))
            );
        }
        Ok(())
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

fn region(text: &str) -> Result<IRect, &'static str> {
    match text.split(',').map(|number| number.trim().parse::<i32>()).collect::<Vec<_>>()[..] {
        [Ok(x), Ok(y), Ok(width @ 1..), Ok(height @ 1..)] => {
            Ok(IRect::new(x, y, width as u32, height as u32))
        }
        _ => {
            Err("expected four whole numbers such as -32,0,640,480, with a width and a height of at least 1")
        }
    }
}
