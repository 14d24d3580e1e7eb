//! The picture of the outline around a glyph.

use crate::base::{Color, IRect, IVec2, Image};

/// White wherever a pixel of `source` is within `radius`, but clear where that is opaque itself, so that faded text
/// does not show its outline through it. It is `radius` larger on each side.
///
/// The plain way takes, for each pixel, the greatest alpha in the disc around it. This takes the disc row by row, from
/// copies of the glyph that are smeared ever wider, in a time that grows with the radius and not with its square.
pub(super) fn border(image: &Image, source: IRect, radius: u16) -> Image {
    let radius = usize::from(radius);
    let size = (source.size + 2 * radius as u32).map(|side| side.min(Image::MAX_SIDE));
    let width = size.x as usize;
    let alpha_at = |in_border: IVec2| {
        let at = source.min + in_border - radius as i32;
        image.pixel(at).filter(|_| source.contains(at)).map_or(0, |pixel| pixel.a)
    };

    let mut smeared: Vec<u8> = IRect::from_size(size).points().map(alpha_at).collect();
    let mut grown = vec![0; smeared.len()];
    for reach in 0..=radius {
        for rows_away in (0..=radius).filter(|&rows_away| half_chord(radius, rows_away) == reach) {
            let shift = rows_away * width;
            raise(&mut grown[shift..], &smeared);
            raise(&mut grown, &smeared[shift..]);
        }
        smeared.chunks_mut(width).for_each(smear);
    }

    Image::from_fn(size.x as u16, size.y as u16, |at| {
        let alpha = if alpha_at(at) == 255 { 0 } else { grown[at.y as usize * width + at.x as usize] };
        Color { a: alpha, ..Color::WHITE }
    })
}

/// How far a disc reaches to each side, this many rows from its middle. It is half a pixel larger than its radius,
/// which gives one of radius 1 its corners.
fn half_chord(radius: usize, rows_away: usize) -> usize {
    (radius * radius + radius - rows_away * rows_away).isqrt()
}

fn raise(alphas: &mut [u8], to: &[u8]) {
    for (alpha, &other) in alphas.iter_mut().zip(to) {
        *alpha = other.max(*alpha);
    }
}

/// Gives each pixel the greatest alpha among itself and its two neighbours.
fn smear(row: &mut [u8]) {
    let mut left = 0;
    for index in 0..row.len() {
        let own = row[index];
        let right = row.get(index + 1).copied().unwrap_or(0);
        row[index] = own.max(left).max(right);
        left = own;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    #[test]
    fn it_is_the_greatest_alpha_in_a_disc() {
        let mut rng = Rng::new(3);
        let image = Image::from_fn(9, 8, |_| Color { a: rng.range(0..=255), ..Color::WHITE });
        let source = IRect::new(1, 2, 6, 5);
        for radius in 1..=5 {
            let bordered = border(&image, source, radius as u16);
            assert_eq!(bordered.size(), source.size + 2 * radius as u32);
            for at in bordered.bounds().points() {
                let middle = source.min + at - radius;
                let disc =
                    source.points().filter(|near| near.distance_squared(middle) <= radius * radius + radius);
                let greatest = disc.map(|near| image.pixel(near).unwrap().a).max().unwrap_or(0);
                let is_opaque = source.contains(middle) && image.pixel(middle) == Some(Color::WHITE);
                assert_eq!(bordered.pixel(at).unwrap().a, if is_opaque { 0 } else { greatest });
            }
        }
    }
}
