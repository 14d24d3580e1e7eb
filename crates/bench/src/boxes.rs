//! Many boxes that drift about a square, and which of them overlap.

use lutin::Overlaps;
use lutin::crowd::{Circle, Segment};
use lutin::prelude::*;

use crate::Result;
use crate::link::Link;

/// The part of the square that the boxes would cover if none overlapped.
const COVER: f32 = 0.25;
/// Of each kind, in a frame.
const QUESTIONS: usize = 250;

#[derive(Clone, Copy, PartialEq)]
pub enum Sizes {
    /// 12×12.
    Equal,
    /// Sides of up to 16 pixels, with one box in ten of up to 48 and one in a hundred of up to 128.
    Mixed,
    /// 12×12, but for one box that is far larger than the square.
    OneHuge,
}

pub struct Boxes {
    pub boxes: Vec<Rect>,
    velocities: Vec<Vec2>,
    /// The square's, in pixels.
    side: f32,
}

impl Boxes {
    pub fn new(count: usize, sizes: Sizes) -> Self {
        let mut rng = Rng::new(8);
        let size = |index: usize| {
            let (least, most) = match sizes {
                Sizes::Mixed if index.is_multiple_of(100) => (48.0, 128.0),
                Sizes::Mixed if index.is_multiple_of(10) => (16.0, 48.0),
                Sizes::Mixed => (4.0, 16.0),
                Sizes::Equal | Sizes::OneHuge => (12.0, 12.0),
            };
            vec2(rng.range(least..=most), rng.range(least..=most))
        };
        let sizes_of_boxes: Vec<Vec2> = (0..count).map(size).collect();
        let side = (sizes_of_boxes.iter().map(|size| size.x * size.y).sum::<f32>() / COVER).sqrt();
        let placed = |size| Rect { min: vec2(rng.range(0.0..side), rng.range(0.0..side)), size };
        let mut boxes: Vec<Rect> = sizes_of_boxes.into_iter().map(placed).collect();
        if sizes == Sizes::OneHuge {
            boxes[count / 2].size = Vec2::splat(1e6);
        }
        let velocities = (0..count).map(|_| vec2(rng.range(-2.0..=2.0), rng.range(-2.0..=2.0))).collect();
        Self { boxes, velocities, side }
    }

    pub fn step(&mut self) {
        for (area, velocity) in self.boxes.iter_mut().zip(&mut self.velocities) {
            area.min += *velocity;
            let is_out = area.min.cmplt(Vec2::ZERO) | area.min.cmpgt(Vec2::splat(self.side));
            *velocity = Vec2::select(is_out, -*velocity, *velocity);
        }
    }
}

/// Pairs in an order that is no library's own.
pub fn bytes_of(pairs: &[[u32; 2]]) -> Vec<u8> {
    let mut pairs: Vec<_> = pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    pairs.sort_unstable();
    pairs.into_iter().flatten().flat_map(u32::to_le_bytes).collect()
}

pub fn find_pairs(mut link: Link, mut scene: Boxes) -> Result {
    let mut index = Overlaps::new();
    let mut pairs = Vec::new();
    while link.next_frame()? {
        scene.step();
        index.fill(scene.boxes.iter().copied());
        pairs.clear();
        index.pairs(|a, b| pairs.push([a as u32, b as u32]));
        link.offer(|| Ok(bytes_of(&pairs)))?;
    }
    Ok(())
}

/// Blasts, beams, shots and chain lightning, at new places in each frame.
pub fn ask(mut link: Link, scene: &Boxes) -> Result {
    let mut index = Overlaps::new();
    index.fill(scene.boxes.iter().copied());
    let mut rng = Rng::new(9);
    while link.next_frame()? {
        let mut found = 0;
        for _ in 0..QUESTIONS {
            let mut point = || vec2(rng.range(0.0..scene.side), rng.range(0.0..scene.side));
            let [blast, beam, shot, spark] = [(); 4].map(|()| point());
            let reach = Vec2::from_angle(rng.range(0.0..std::f32::consts::TAU)) * 200.0;
            index.query_circle(Circle::new(blast, 40.0), |_| found += 1);
            index.query_segment(Segment::new(beam, beam + reach).with_width(6.0), |_, _| found += 1);
            found += usize::from(index.first_hit(Segment::new(shot, shot + reach), |_| true).is_some());
            found += usize::from(index.nearest(spark, 150.0, |number| number % 2 == 0).is_some());
        }
        std::hint::black_box(found);
    }
    Ok(())
}
