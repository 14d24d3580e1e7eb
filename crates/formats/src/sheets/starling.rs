//! The XML atlases of Starling and Sparrow, which Kenney's packs and Adobe Animate use too.

use lutin_core::{Image, Sheet, Vec2, ivec2, uvec2};

use super::packed::{Packed, PackedFrame, Turn};
use super::search::find_image;
use crate::error::quoted;
use crate::text::TextFile;
use crate::xml::{self, Node};
use crate::{Assets, LoadError};

pub(crate) fn load(assets: &Assets, file: &TextFile) -> Result<Sheet, LoadError> {
    let place = assets.place(&file.path);
    let mut budget = assets.budget();
    let tree = xml::parse(file, assets.limits())?;
    let root = Node::new(&tree, file);
    if root.name() != "TextureAtlas" {
        return Err(
            root.invalid(format!("this is a {}, not a sprite sheet's TextureAtlas", quoted(root.name())))
        );
    }
    let path = find_image(assets, &file.path, root.text_of("imagePath"), true)?;
    let page =
        assets.image_within(&path, &mut budget).map_err(|error| error.referred_to_by(place.clone()))?;
    let frames: Result<_, _> = root.children("SubTexture").map(|node| read_frame(node, &page)).collect();
    Packed::with_clips_by_name(frames?).into_sheet(assets, &place, &mut budget)
}

fn read_frame(node: Node, page: &Image) -> Result<PackedFrame, LoadError> {
    let corner = ivec2(node.required("x")?, node.required("y")?);
    let stored = uvec2(node.required("width")?, node.required("height")?);
    let mut frame = if node.flag("rotated", false)? {
        PackedFrame {
            turn: Turn::QuarterClockwise,
            ..PackedFrame::new(page, corner, uvec2(stored.y, stored.x))
        }
    } else {
        PackedFrame::new(page, corner, stored)
    };
    frame.name = node.filled("name").map(str::to_owned);
    // It gives where the untrimmed frame lies from the kept pixels.
    frame.offset = (-node.vector("frameX", "frameY", Vec2::ZERO)?).as_ivec2();
    let untrimmed = uvec2(node.number_or("frameWidth", 0)?, node.number_or("frameHeight", 0)?);
    if untrimmed.min_element() > 0 {
        frame.untrimmed_size = untrimmed;
    }
    if node.filled("pivotX").or(node.filled("pivotY")).is_some() {
        frame.pivot = Some(node.vector("pivotX", "pivotY", Vec2::ZERO)?);
    }
    frame.check().map_err(|cause| node.invalid(cause))?;
    Ok(frame)
}
