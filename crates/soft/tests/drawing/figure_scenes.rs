//! Seeded pictures of circles, arcs and polygons, in all the places where they can be drawn. The tests of macroquad
//! include this file too.

use std::f32::consts::{FRAC_PI_4, TAU};

use super::SoftRenderer;
use super::library::effects::*;
use super::library::render::{DrawList, Moment, Painter, Pixel, Renderer};
use super::library::*;

const SIZE: UVec2 = uvec2(160, 120);

/// Which numbers the figures have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbers {
    /// Whole and half pixels and eighths of a turn, so that many pixels have their centres exactly on an edge.
    Round,
    Any,
}

/// Begins a picture, and records the scene of this seed. Its render scale is from 1 to 3.
pub fn record(list: &mut DrawList, seed: u64, numbers: Numbers) {
    let mut dice = Dice { rng: Rng::new(seed), numbers };
    list.begin(SIZE, Color::BLACK);
    list.set_render_scale([1, 1, 2, 3][dice.rng.range(0..4_usize)]);
    list.record(Moment::STILL, |canvas| dice.scene(canvas));
    if dice.rng.chance(0.2) {
        list.surround(uvec2(5, 3));
    }
}

struct Dice {
    rng: Rng,
    numbers: Numbers,
}

impl Dice {
    fn number(&mut self, least: f32, most: f32) -> f32 {
        let number = self.rng.range(least..most);
        match self.numbers {
            Numbers::Round if self.rng.chance(0.7) => number.round(),
            Numbers::Round => (number * 2.0).round() / 2.0,
            Numbers::Any => number,
        }
    }

    fn point(&mut self, least: f32, most: f32) -> Vec2 {
        vec2(self.number(least, most), self.number(least, most))
    }

    fn angle(&mut self) -> f32 {
        self.number(-8.0, 8.0) * FRAC_PI_4
    }

    fn scene(&mut self, canvas: &mut Canvas) {
        let mut camera = Camera::new(SIZE);
        camera.set_zoom(if self.rng.chance(0.5) { 1.0 } else { self.number(1.0, 3.0) });
        camera.teleport(vec2(self.rng.range(-9.0..9.0), self.rng.range(-9.0..9.0)));
        let canvas = &mut canvas.through(&camera);
        let style = match self.rng.range(0..3) {
            0 => LayerStyle::new(),
            // It is mirrored about its own middle, so its size must be right to the pixel.
            _ => LayerStyle::new().stretched(vec2(-1.0, -1.0)),
        };
        let ambient = Color::rgb(128, 128, 128);
        match self.rng.range(0..9) {
            0 => canvas.y_sorted(|canvas| self.things(canvas)),
            1 => canvas.layer(style, |canvas| self.things(canvas)),
            2 => canvas.lit(ambient, |canvas| self.things(canvas)),
            3 => canvas.lit(ambient, |canvas| canvas.layer(style, |canvas| self.things(canvas))),
            _ => self.things(canvas),
        }
    }

    fn things(&mut self, canvas: &mut Canvas) {
        let image = Image::from_fn(5, 3, |at| Color::rgb(50 * at.x as u8, 100 * at.y as u8, 255));
        for _ in 0..self.rng.range(1..5) {
            let mut canvas = if self.rng.chance(0.3) { canvas.glowing() } else { canvas.scope() };
            canvas.set_z(self.rng.range(0..2));
            if self.rng.chance(0.2) {
                canvas.clip_to(Rect { min: self.point(0.0, 40.0), size: self.point(10.0, 90.0) });
            }
            if self.rng.chance(0.1) {
                canvas.set_blend(Blend::Add);
            }
            self.figure(&mut canvas);
            if self.rng.chance(0.4) {
                canvas.image(&image, self.point(0.0, 60.0));
            }
        }
    }

    fn figure(&mut self, canvas: &mut Canvas) {
        // A pixel that is drawn twice shows where the colour is translucent.
        let alpha = if self.rng.chance(0.5) { 255 } else { 128 };
        let color = Color::rgba(self.rng.range(128..=255), self.rng.range(128..=255), 255, alpha);
        let paint = match self.rng.range(0..4) {
            0 => Paint::outline(color, self.number(0.0, 2.5)),
            1 => Paint::outline(color, self.number(2.0, 12.0)),
            _ => color.into(),
        };
        let at = self.point(-10.0, 100.0);
        let reach = if self.rng.chance(0.5) { 12.0 } else { 90.0 };
        match self.rng.range(0..5) {
            0 => canvas.circle(at, self.number(0.0, reach), paint),
            1 => canvas.arc(at, self.number(0.0, reach), self.angle()..self.angle(), paint),
            kind => {
                let count = self.rng.range(0..14);
                let mut corners =
                    if kind == 2 { self.star(count, reach) } else { self.tangle(count / 2, reach) };
                // A level's polygons often have their corners in the world, far from their position.
                let far = if self.rng.chance(0.2) { vec2(700.0, -300.0) } else { Vec2::ZERO };
                corners.iter_mut().for_each(|corner| *corner += far);
                canvas.polygon(&corners, at - far, paint);
            }
        }
    }

    /// Corners that go once round the middle.
    fn star(&mut self, count: usize, reach: f32) -> Vec<Vec2> {
        let start = self.angle();
        let radii = [self.number(1.0, reach), if self.rng.chance(0.5) { reach } else { 0.0 }];
        let corner = |number: usize| {
            let radius = radii[0].max(radii[number % 2]);
            let corner = Vec2::from_angle(start + TAU * number as f32 / count as f32) * radius;
            if self.numbers == Numbers::Round { corner.round() } else { corner }
        };
        (0..count).map(corner).collect()
    }

    /// Corners whose edges may cross. Many are level, upright or diagonal.
    fn tangle(&mut self, count: usize, reach: f32) -> Vec<Vec2> {
        let mut last = Vec2::ZERO;
        let mut next = || {
            let step = self.number(-reach, reach) * [Vec2::X, Vec2::Y, Vec2::ONE][self.rng.range(0..3_usize)];
            last = if self.rng.chance(0.5) { last + step } else { self.point(-reach, reach) };
            last
        };
        (0..count).map(|_| next()).collect()
    }
}

/// Paints figures that must have the very pixels of the software renderer's. `prepare` sets up the canvas for each.
pub fn check_ties(renderer: &mut dyn Renderer, prepare: impl Fn(&mut Canvas)) {
    let mut pair = Pair::new(renderer);
    for (number, tie) in ties().enumerate() {
        let wrong = pair.differences(|list| {
            list.begin(SIZE, Color::BLACK);
            list.set_render_scale(1 + number as u32 % 3);
            list.record(Moment::STILL, |canvas| {
                prepare(canvas);
                tie(canvas);
            });
        });
        assert!(wrong.is_empty(), "tie {number} differs at {wrong:?}");
    }
}

/// Paints random scenes, beside their rows on the software renderer.
pub fn check_scenes(renderer: &mut dyn Renderer, scenes: u64) {
    let mut pair = Pair::new(renderer);
    for seed in 0..scenes {
        check_distances(&mut pair, &mut Rng::new(seed), seed);
        for numbers in [Numbers::Round, Numbers::Any] {
            // A slanted edge passes very near a centre now and then. A fault would make a row or a patch of them.
            let wrong = pair.differences(|list| record(list, seed, numbers));
            let in_art =
                wrong.len() as u32 / (pair.lists[0].output_size() / pair.lists[0].size()).element_product();
            assert!(in_art <= 12, "scene {seed} with {numbers:?} numbers differs at {wrong:?}");
        }
    }
}

type Drawing = Box<dyn Fn(&mut Canvas)>;

/// Figures whose edges pass exactly through the centres of pixels, or as near as whole radii come.
fn ties() -> impl Iterator<Item = Drawing> {
    let mut ties: Vec<Drawing> = Vec::new();
    let at = vec2(80.0, 60.0);
    let square = Rect::new(-20.0, -9.0, 31.0, 40.0).corners().to_vec();
    let diamond = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|corner| corner * 33.0).to_vec();
    let arrow = [(0, -30), (30, 0), (9, 0), (9, 30), (-9, 30), (-9, 0), (-30, 0)];
    let arrow = arrow.map(|corner| IVec2::from(corner).as_vec2()).to_vec();
    let stairs = (0..40).map(|step| ivec2(step / 2, (step + 1) / 2).as_vec2() * 5.0 - 50.0);
    let stairs: Vec<Vec2> = stairs.chain([vec2(-50.0, 50.0)]).collect();
    for color in [Color::WHITE, Color::WHITE.faded(0.5)] {
        let outlines = [1.0, 2.0, 3.0, 4.0].map(|width| Paint::outline(color, width));
        for paint in outlines.into_iter().chain([color.into()]) {
            for corners in [&square, &diamond, &arrow, &stairs] {
                for offset in [vec2(0.0, 0.0), vec2(0.5, 0.0), vec2(0.5, 0.5)] {
                    let moved: Vec<Vec2> = corners.iter().map(|&corner| corner + offset).collect();
                    ties.push(Box::new(move |canvas| canvas.polygon(&moved, at, paint)));
                }
            }
            for radius in [1.0, 5.0, 12.5, 25.0, 58.0, 85.0] {
                ties.push(Box::new(move |canvas| canvas.circle(at, radius, paint)));
            }
            ties.push(Box::new(move |canvas| canvas.circle(vec2(-1300.0, -1300.0), 1950.0, paint)));
            for eighth in -2..8 {
                let angles = eighth as f32 * FRAC_PI_4..(2 * eighth + 3) as f32 * FRAC_PI_4;
                ties.push(Box::new(move |canvas| canvas.arc(at, 55.0, angles.clone(), paint)));
            }
        }
    }
    // Any slope will do for a filled polygon.
    let mut dice = Dice { rng: Rng::new(1), numbers: Numbers::Round };
    for count in 3..60 {
        let corners = if count % 2 == 0 { dice.star(count, 55.0) } else { dice.tangle(count, 55.0) };
        ties.push(Box::new(move |canvas| canvas.polygon(&corners, at, Color::WHITE.faded(0.5))));
    }
    ties.into_iter()
}

/// A pixel of one figure may differ only if its centre is all but on the figure's edge.
fn check_distances(pair: &mut Pair, rng: &mut Rng, seed: u64) {
    /// In pixels.
    const DOUBT: f32 = 1.0 / 256.0;

    let color = Color::WHITE.faded(if rng.chance(0.5) { 1.0 } else { 0.5 });
    let width = if rng.chance(0.5) { rng.range(2.1..9.0) } else { 0.0 };
    let paint = if width > 0.0 { Paint::outline(color, width) } else { color.into() };
    let at = ivec2(rng.range(0..160), rng.range(0..120)).as_vec2();
    let radius = if rng.chance(0.8) { rng.range(3.0..100.0) } else { rng.range(100.0..500.0) };
    let mut dice = Dice { rng: Rng::new(seed), numbers: Numbers::Any };
    let count = if rng.chance(0.5) { rng.range(1..13) } else { rng.range(13..100) };
    let corners = if rng.chance(0.7) { dice.star(count, radius) } else { dice.tangle(count, radius) };
    let mut check = |draw: &dyn Fn(&mut Canvas), distance: &dyn Fn(Vec2) -> f32| {
        let wrong = pair.differences(|list| {
            list.begin(SIZE, Color::BLACK);
            list.record(Moment::STILL, draw);
        });
        for pixel in wrong {
            let distance = distance(pixel.as_vec2() + 0.5 - at).abs();
            assert!(distance < DOUBT, "{pixel} is {distance} from the edge of figure {seed}");
        }
    };

    let to_edge = |point: Vec2, from: Vec2, to: Vec2| {
        let part = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
        point.distance(from.lerp(to, part.clamp(0.0, 1.0)))
    };
    check(&|canvas| canvas.polygon(&corners, at, paint), &|point| {
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        ends.map(|(&from, &to)| to_edge(point, from, to)).fold(f32::MAX, f32::min) - width / 2.0
    });
    let angles = [dice.angle(), dice.angle()];
    check(&|canvas| canvas.arc(at, radius, angles[0]..angles[1], paint), &|point| {
        let to_rims = [radius, radius - width].map(|rim| (point.length() - rim).abs());
        let to_rays = angles.map(|angle| to_edge(point, Vec2::ZERO, Vec2::from_angle(angle) * radius));
        to_rims.into_iter().chain(to_rays).fold(f32::MAX, f32::min)
    });
}

/// A renderer that draws patches, and the software renderer, each with a list and a painter.
struct Pair<'a> {
    renderer: &'a mut dyn Renderer,
    soft: SoftRenderer,
    lists: [DrawList; 2],
    painters: [Painter; 2],
}

impl<'a> Pair<'a> {
    fn new(renderer: &'a mut dyn Renderer) -> Self {
        assert!(renderer.capabilities().draws_patches);
        let (lists, mut painters): ([DrawList; 2], [Painter; 2]) = Default::default();
        // From this the list learns to keep its figures whole.
        painters[0].paint(&lists[0], renderer).unwrap();
        Self { renderer, soft: SoftRenderer::new(), lists, painters }
    }

    /// The pixels that differ by more than a GPU's rounding of a few blends.
    fn differences(&mut self, record: impl Fn(&mut DrawList)) -> Vec<IVec2> {
        self.lists.iter_mut().for_each(record);
        self.painters[0].paint(&self.lists[0], self.renderer).unwrap();
        self.painters[1].paint(&self.lists[1], &mut self.soft).unwrap();
        let (_, found) = self.renderer.read_pixels().unwrap();
        let (size, expected) = self.soft.pixels();
        assert_eq!(found.len(), expected.len());
        let differs = |(found, expected): &(&Pixel, &Pixel)| {
            found != expected
                && found.iter().zip(*expected).any(|(found, &expected)| found.abs_diff(expected) > 6)
        };
        let pixels = IRect::from_size(size).points().zip(found.iter().zip(expected));
        pixels.filter(|(_, colors)| differs(colors)).map(|(at, _)| at).collect()
    }
}
