//! What each case draws.

use lutin_core::render::{Batch, Pass, Pixel, Quad, RenderError, Renderer, TextureId};
use lutin_core::{Blend, Color, Flip, IRect, IVec2, Rect, UVec2, uvec2};

type Drawn = Result<(), RenderError>;

const SIZE: UVec2 = uvec2(203, 151);
const WHOLE: IRect = IRect::from_size(SIZE);
const BLUE: Pixel = [20, 40, 200, 255];
const MAGENTA: Pixel = [255, 0, 255, 255];
/// Parts of the sheet, each ringed by magenta: a keyed F in which no two pixels are alike, and a ramp of alpha.
const LETTER: IRect = IRect::new(3, 2, 16, 32);
const RAMP: IRect = IRect::new(24, 5, 32, 16);

pub(super) enum Tolerance {
    Exact,
    /// Each channel may be off by 2 for each of this many tints and translucent layers.
    Rounding(u8),
    /// A pixel may show what its neighbour should.
    Edges,
}

pub(super) struct Case {
    pub name: &'static str,
    pub tolerance: Tolerance,
    draw: fn(&mut Bench) -> Drawn,
}

const fn case(name: &'static str, tolerance: Tolerance, draw: fn(&mut Bench) -> Drawn) -> Case {
    Case { name, tolerance, draw }
}

pub(super) const CASES: &[Case] = &[
    case("clear", Tolerance::Exact, |bench| bench.draw([10, 20, 30, 77], [])),
    case("flips", Tolerance::Exact, |bench| bench.plain(flips(1.0))),
    case("flips at zoom 3", Tolerance::Exact, |bench| bench.plain(flips(3.0))),
    case("fractional zoom", Tolerance::Edges, |bench| {
        bench.plain([2.35, 1.5, 1.05, 0.6].into_iter().flat_map(flips))
    }),
    case("one texel stretched", Tolerance::Exact, |bench| {
        bench.plain([Quad::new(IRect::new(3, 2, 1, 1), WHOLE.as_rect())])
    }),
    case("off the edges", Tolerance::Exact, |bench| {
        let places =
            [(-9.0, -20.0), (190.0, -5.0), (-3.0, 140.0), (195.0, 130.0), (-500.0, 9.0), (30.0, 9000.0)];
        bench.plain(places.map(|(x, y)| Quad::new(LETTER, Rect::new(x, y, 32.0, 64.0))))
    }),
    case("rotation", Tolerance::Edges, |bench| {
        bench.plain(flips(2.0).zip(1_u8..).map(|(quad, n)| turned(quad, 0.7 * f32::from(n))))
    }),
    case("tint", Tolerance::Rounding(1), |bench| {
        bench.plain(flips(2.0).map(|quad| tinted(quad, Color::rgb(250, 130, 40))))
    }),
    case("alpha blend", Tolerance::Rounding(1), |bench| bench.ramp(BLUE, Blend::Alpha, Color::WHITE)),
    case("alpha on a transparent target", Tolerance::Rounding(1), |bench| {
        bench.ramp([0, 30, 60, 90], Blend::Alpha, Color::WHITE)
    }),
    case("translucent tint", Tolerance::Rounding(2), |bench| {
        bench.ramp(BLUE, Blend::Alpha, Color::rgba(255, 200, 90, 128))
    }),
    case("add blend", Tolerance::Rounding(1), |bench| {
        bench.ramp([20, 40, 120, 128], Blend::Add, Color::WHITE)
    }),
    case("multiply blend", Tolerance::Rounding(1), |bench| {
        bench.ramp([120, 140, 200, 220], Blend::Multiply, Color::WHITE)
    }),
    case("clip", Tolerance::Exact, |bench| {
        let clips = [IRect::new(5, 9, 70, 31), IRect::new(100, 60, 103, 91), IRect::new(0, 140, 1, 1)];
        let (sheet, fill) = (bench.sheet, Quad::new(LETTER, Rect::new(0.0, 0.0, 208.0, 160.0)));
        bench.draw(BLUE, clips.map(|clip| (fill, sheet, Blend::Alpha, clip)))?;
        // Nor may a clip outlive its pass, and spare a part of the next from being cleared.
        bench.draw([90, 0, 0, 255], clips.map(|clip| (fill, sheet, Blend::Alpha, clip)))
    }),
    case("texture update", Tolerance::Exact, |bench| {
        bench.plain(flips(1.0))?;
        let patch: Vec<Pixel> = (0..21).map(|n| [n * 12, 255, 0, 255]).collect();
        bench.renderer.update_texture(bench.sheet, IRect::new(5, 9, 3, 7), &patch)?;
        bench.plain(flips(2.0))
    }),
    case("texture freed and made again", Tolerance::Exact, |bench| {
        let (first, kept) = (bench.solid([255, 0, 0, 255])?, bench.solid([0, 255, 0, 255])?);
        bench.renderer.free_texture(first);
        bench.textures.retain(|&texture| texture != first);
        let textures = [kept, bench.solid([255, 255, 0, 255])?];
        bench.draw(
            BLUE,
            textures
                .into_iter()
                .zip([0.0, 9.0])
                .map(|(texture, x)| (dot(x, 3.0, 8.0), texture, Blend::Alpha, WHOLE)),
        )
    }),
    case("largest texture", Tolerance::Exact, |bench| {
        let side = bench.renderer.capabilities().max_texture_side.min(16384);
        let (texture, end) = (bench.texture(uvec2(side, 4))?, IRect::new(side as i32 - 8, 0, 8, 4));
        bench.renderer.update_texture(
            texture,
            end,
            &end.points().map(|at| pattern(at - end.min)).collect::<Vec<_>>(),
        )?;
        bench.draw(BLUE, [(Quad::new(end, Rect::new(2.0, 2.0, 8.0, 4.0)), texture, Blend::Alpha, WHOLE)])
    }),
    case("200,000 quads in one batch", Tolerance::Exact, |bench| bench.crowd(200_000, usize::MAX)),
    case("200,000 quads, textures interleaved", Tolerance::Exact, |bench| bench.crowd(200_000, 7)),
    case("target resized", Tolerance::Exact, |bench| {
        bench.renderer.draw(&Pass::new(uvec2(640, 9), MAGENTA, &[], &[]))?;
        bench.plain(flips(1.0))
    }),
    case("pixels written", Tolerance::Exact, |bench| {
        let size = uvec2(37, 5);
        bench.renderer.write_pixels(size, &IRect::from_size(size).points().map(pattern).collect::<Vec<_>>())
    }),
];

impl Case {
    /// Draws the case, reads it back and frees its textures.
    pub fn picture(&self, renderer: &mut dyn Renderer) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        let area = IRect::new(0, 0, 61, 37);
        let sheet = renderer.create_texture(area.size)?;
        let mut bench = Bench { renderer, sheet, textures: vec![sheet] };
        bench.renderer.update_texture(sheet, area, &area.points().map(sheet_texel).collect::<Vec<_>>())?;
        let picture = (self.draw)(&mut bench).and_then(|()| bench.renderer.read_pixels());
        bench.textures.into_iter().for_each(|texture| bench.renderer.free_texture(texture));
        picture
    }
}

struct Bench<'a> {
    renderer: &'a mut dyn Renderer,
    sheet: TextureId,
    textures: Vec<TextureId>,
}

impl Bench<'_> {
    fn texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.renderer.create_texture(size).inspect(|&texture| self.textures.push(texture))
    }

    fn solid(&mut self, pixel: Pixel) -> Result<TextureId, RenderError> {
        let texture = self.texture(UVec2::ONE)?;
        self.renderer.update_texture(texture, IRect::new(0, 0, 1, 1), &[pixel]).map(|()| texture)
    }

    fn draw(
        &mut self,
        clear: Pixel,
        items: impl IntoIterator<Item = (Quad, TextureId, Blend, IRect)>,
    ) -> Drawn {
        let (mut quads, mut batches) = (Vec::new(), Vec::<Batch>::new());
        for (quad, texture, blend, clip) in items {
            quads.push(quad);
            match batches.last_mut() {
                Some(last) if (last.texture, last.blend, last.clip) == (texture, blend, clip) => {
                    last.quads.end += 1
                }
                _ => batches.push_mut(Batch::new(quads.len() - 1..quads.len(), texture, clip)).blend = blend,
            }
        }
        self.renderer.draw(&Pass::new(SIZE, clear, &batches, &quads))
    }

    fn plain(&mut self, quads: impl IntoIterator<Item = Quad>) -> Drawn {
        let sheet = self.sheet;
        self.draw(BLUE, quads.into_iter().map(|quad| (quad, sheet, Blend::Alpha, WHOLE)))
    }

    fn ramp(&mut self, clear: Pixel, blend: Blend, tint: Color) -> Drawn {
        self.draw(
            clear,
            [(tinted(Quad::new(RAMP, Rect::new(4.0, 4.0, 96.0, 48.0)), tint), self.sheet, blend, WHOLE)],
        )
    }

    /// Single pixels that change texture every `run` quads. Each tenth has a pixel to itself, so that a stretch that
    /// is dropped shows; the others cover each other, so that their order does.
    fn crowd(&mut self, count: usize, run: usize) -> Drawn {
        let textures = [self.solid([255; 4])?, self.solid([255, 0, 255, 255])?];
        let item = |n: usize| {
            let place = if n.is_multiple_of(10) { n / 10 } else { count / 10 + n % 9973 };
            let quad = dot((place % SIZE.x as usize) as f32, (place / SIZE.x as usize) as f32, 1.0);
            let [r, g, b] = [n % 3, n % 7 / 3, n % 11 / 5].map(|choice| if choice == 0 { 0 } else { 255 });
            (tinted(quad, Color::rgb(r, g, b)), textures[n / run % 2], Blend::Alpha, WHOLE)
        };
        self.draw(BLUE, (0..count).map(item))
    }
}

fn pattern(at: IVec2) -> Pixel {
    [(at.x * 6 + 9) as u8, (at.y * 7 + 20) as u8, ((at.x + at.y) % 2 * 90) as u8, 255]
}

fn sheet_texel(at: IVec2) -> Pixel {
    let (in_letter, in_ramp) = (at - LETTER.min, at - RAMP.min);
    let is_stroke =
        in_letter.x < 5 || in_letter.y < 6 || (in_letter.x < 11 && (13..18).contains(&in_letter.y));
    match (LETTER.contains(at), RAMP.contains(at)) {
        (true, _) if is_stroke => pattern(in_letter),
        (true, _) => [0; 4],
        (_, true) => {
            Color::rgba(255, (in_ramp.y * 17) as u8, 60, (in_ramp.x * 255 / 31) as u8).premultiplied()
        }
        _ => MAGENTA,
    }
}

/// The letter in all eight flips, in two rows.
fn flips(zoom: f32) -> impl Iterator<Item = Quad> {
    Flip::all().into_iter().zip(IRect::new(0, 0, 4, 2).points()).map(move |(flip, cell)| {
        let size = LETTER.size.as_vec2();
        let size = (if flip.diagonal { size.perp().abs() } else { size } * zoom).round();
        let mut quad = Quad::new(LETTER, Rect { min: (cell * IVec2::new(50, 98) + 1).as_vec2(), size });
        quad.flip = flip;
        quad
    })
}

fn dot(x: f32, y: f32, side: f32) -> Quad {
    Quad::new(IRect::new(0, 0, 1, 1), Rect::new(x, y, side, side))
}

fn tinted(mut quad: Quad, tint: Color) -> Quad {
    quad.tint = tint.premultiplied();
    quad
}

fn turned(mut quad: Quad, radians: f32) -> Quad {
    quad.rotation = radians;
    quad
}
