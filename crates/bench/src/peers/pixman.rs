//! pixman, which Cairo and the X server draw with.

use lutin::{IRect, Vec2};
use pixman::{Filter, FormatCode, Image, Operation, Transform};

use crate::Result;
use crate::link::{Link, rgb};
use crate::work::{CANVAS, Crowd, FRAMES, Form, KEY, SIDE};

/// Premultiplied `a8r8g8b8` over `x8r8g8b8`, which is pixman's fastest path.
pub fn blend(mut link: Link, mut crowd: Crowd) -> Result {
    let side = SIDE as i32;
    let strip_width = SIDE as usize * usize::from(FRAMES);
    let width = CANVAS.x as usize;
    let height = CANVAS.y as usize;
    let mut strips: [Vec<u32>; _] = crowd
        .images()
        .map(|image| image.pixels().iter().map(|color| u32::from_le_bytes(color.premultiplied())).collect());
    let mut images = Vec::new();
    for strip in &mut strips {
        let stride = strip_width * 4;
        let image =
            Image::from_slice_mut(FormatCode::A8R8G8B8, strip_width, SIDE as usize, strip, stride, false);
        images.push(image.map_err(|_| "pixman refused an image")?);
    }
    let mut pixels = vec![0_u32; IRect::from_size(CANVAS).count() as usize];
    while link.next_frame()? {
        crowd.step();
        pixels.fill(0);
        let mut target =
            Image::from_slice_mut(FormatCode::X8R8G8B8, width, height, &mut pixels, width * 4, false)
                .map_err(|_| "pixman refused the target")?;
        for actor in &crowd.actors {
            let from = (i32::from(actor.frame) * side, 0);
            let to = (actor.at.x as i32, actor.at.y as i32);
            target.composite32(
                Operation::Over,
                &images[usize::from(actor.image)],
                None,
                from,
                (0, 0),
                to,
                (side, side),
            );
        }
        drop(target);
        link.offer(|| Ok(rgb(&pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>())))?;
    }
    Ok(())
}

/// An image for each frame, so that what lies around a turned one is clear. Only the box around it is composed.
pub fn turn(mut link: Link, mut crowd: Crowd) -> Result {
    let side = SIDE as usize;
    let mut frames: Vec<Vec<u32>> = Vec::new();
    for (image, frame) in crowd.images().iter().flat_map(|image| (0..FRAMES).map(move |frame| (image, frame)))
    {
        let cut = image.crop(IRect::new(i32::from(frame) * SIDE as i32, 0, SIDE, SIDE)).keyed(KEY);
        frames.push(cut.pixels().iter().map(|color| u32::from_le_bytes(color.premultiplied())).collect());
    }
    let mut images = Vec::new();
    for frame in &mut frames {
        let image = Image::from_slice_mut(FormatCode::A8R8G8B8, side, side, frame, side * 4, false);
        let mut image = image.map_err(|_| "pixman refused an image")?;
        image.set_filter(Filter::Nearest, &[]).map_err(|_| "pixman refused a filter")?;
        images.push(image);
    }

    let (width, height) = (CANVAS.x as usize, CANVAS.y as usize);
    let half = SIDE as f32 / 2.0;
    let mut pixels = vec![0_u32; width * height];
    let mut tick = 0;
    while link.next_frame()? {
        tick += 1;
        crowd.step();
        pixels.fill(0);
        let mut target =
            Image::from_slice_mut(FormatCode::X8R8G8B8, width, height, &mut pixels, width * 4, false)
                .map_err(|_| "pixman refused the target")?;
        for (index, actor) in crowd.actors.iter().enumerate() {
            let Vec2 { x: cos, y: sin } = Vec2::from_angle(Form::angle(index, tick));
            let reach = (half * (cos.abs() + sin.abs())).ceil();
            // From the corner of that box to the frame's own pixels.
            let rows = [
                [cos, sin, half - reach * (cos + sin)],
                [-sin, cos, half - reach * (cos - sin)],
                [0.0, 0.0, 1.0],
            ];
            let image = &mut images[usize::from(actor.image * FRAMES + actor.frame)];
            image
                .set_transform(Transform::new(rows.map(|row| row.map(f64::from))))
                .map_err(|_| "pixman refused a transform")?;
            let corner = (actor.at + half - reach).as_ivec2();
            let box_side = 2 * reach as i32;
            target.composite32(
                Operation::Over,
                image,
                None,
                (0, 0),
                (0, 0),
                corner.into(),
                (box_side, box_side),
            );
        }
        drop(target);
        link.offer(|| Ok(rgb(&pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>())))?;
    }
    Ok(())
}
