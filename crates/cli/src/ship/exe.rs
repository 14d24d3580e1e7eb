//! A Windows program as players expect one. It is changed after linking, so that no resource compiler is needed.

use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;
use lutin::{Color, Error, IVec2, Image, UVec2};

use super::game::Game;

/// The sizes that Explorer and the task bar ask for, in pixels.
const ICON_SIDES: [u16; 5] = [256, 64, 48, 32, 16];

/// The game's program with an icon, and with no console.
pub fn with_resources(game: &Game) -> Result<Vec<u8>, Error> {
    let icon = game.icon()?.unwrap_or_else(plain_icon);
    let mut program = editpe::Image::parse(&game.program[..]).map_err(Error::game)?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico(&icon)?).map_err(Error::game)?;
    program.set_resource_directory(resources).map_err(Error::game)?;
    program.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(program.data().to_vec())
}

/// An ICO file that holds the icon in each size, as PNG.
fn ico(icon: &Image) -> Result<Vec<u8>, Error> {
    /// Nothing, "an icon", and the count of pictures.
    const HEADER: [u8; 6] = [0, 0, 1, 0, ICON_SIDES.len() as u8, 0];
    /// No palette, nothing, one plane, and 32 bits a pixel.
    const COLORS: [u8; 6] = [0, 0, 1, 0, 32, 0];
    const ENTRY_BYTES: usize = 16;

    let mut directory = HEADER.to_vec();
    let mut pictures = Vec::new();
    for side in ICON_SIDES {
        let png = lutin::formats::encode_png(&square(icon, side)).map_err(Error::game)?;
        let offset = HEADER.len() + ICON_SIDES.len() * ENTRY_BYTES + pictures.len();
        // 256 is written as 0.
        directory.extend([side as u8; 2]);
        directory.extend(COLORS);
        directory.extend((png.len() as u32).to_le_bytes());
        directory.extend((offset as u32).to_le_bytes());
        pictures.extend(png);
    }
    Ok([directory, pictures].concat())
}

/// An image in the middle of a square, scaled with no blur.
fn square(image: &Image, side: u16) -> Image {
    let longest = image.size().max_element();
    let corner = (UVec2::splat(longest) - image.size()).as_ivec2() / 2;
    // The image's pixel under the centre of this one: (at + ½) × longest ÷ side.
    let nearest = |at: IVec2| (at * 2 + 1) * longest as i32 / (2 * i32::from(side)) - corner;
    Image::from_fn(side, side, |at| image.pixel(nearest(at)).unwrap_or(Color::TRANSPARENT))
}

/// For a game that has none: the triangle of a play button.
fn plain_icon() -> Image {
    Image::from_fn(16, 16, |at| {
        let from_middle = (2 * at.y - 15).abs();
        let is_in_triangle = at.x >= 5 && from_middle <= 13 - at.x;
        Color::hex(if is_in_triangle { 0xfdd95e } else { 0x221c33 })
    })
}
