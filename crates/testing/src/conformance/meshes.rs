//! The cases of a renderer that draws triangles.

use lutin_core::effects::{LayerStyle, Mesh};
use lutin_core::{Blend, Canvas, Color, Frame, IRect, Rect, Vec2, vec2};

use super::bench::{Bench, Drawn};
use super::cases::{Case, Tolerance, case};
use super::sheet::{LETTER, RAMP, sheet_image};

pub(super) const CASES: &[Case] = &[
    case("mesh", Tolerance::Exact, upright),
    case("bent mesh", Tolerance::Edges, bent),
    case("coloured meshes in each blend", Tolerance::Boundaries { layers: 2 }, colored),
    case("20,000 triangles among quads, in a layer", Tolerance::Exact, many),
];

pub(super) fn frame(area: IRect) -> Frame {
    Frame::new(&sheet_image(), area)
}

fn upright(bench: &mut Bench) -> Drawn {
    bench.paint(|canvas| {
        canvas.textured_mesh(&Mesh::grid(2, 4, |uv| uv * vec2(48.0, 96.0)), &frame(LETTER), vec2(-7.0, 9.0));
        canvas.clip_to(Rect::new(70.0, 20.0, 100.0, 60.0));
        canvas.textured_mesh(
            &Mesh::grid(1, 1, |uv| uv * vec2(-48.0, 96.0)),
            &frame(LETTER),
            vec2(120.0, 9.0),
        );
    })
}

fn bent(bench: &mut Bench) -> Drawn {
    let fan = Mesh::grid(3, 8, |uv| Vec2::from_angle(uv.y * 1.4) * (50.0 + 90.0 * uv.x));
    bench.paint(|canvas| canvas.textured_mesh(&fan, &frame(LETTER), vec2(9.0, 3.0)))
}

fn colored(bench: &mut Bench) -> Drawn {
    let points = [vec2(5.3, 5.1), vec2(60.0, 30.7), vec2(120.2, 8.0), vec2(210.0, 22.0)];
    let color = |uv: Vec2| Color::rgba(255, (uv.y * 255.0) as u8, 90, (uv.x * 255.0) as u8);
    let strip = Mesh::strip(&points, |along| 8.0 + 12.0 * along).colored(color);
    bench.paint(|canvas| {
        for (row, blend) in [Blend::Alpha, Blend::Add, Blend::Multiply].into_iter().enumerate() {
            canvas.set_blend(blend);
            canvas.mesh(&strip, vec2(0.0, 36.0 * row as f32));
        }
        canvas.set_blend(Blend::Alpha);
        canvas.textured_mesh(&strip, &frame(RAMP), vec2(0.0, 108.0));
    })
}

fn many(bench: &mut Bench) -> Drawn {
    let cloth = Mesh::grid(100, 100, |uv| uv * vec2(128.0, 128.0));
    let scene = |canvas: &mut Canvas| {
        canvas.rect(Rect::new(0.0, 0.0, 90.0, 40.0), Color::WHITE);
        canvas.textured_mesh(&cloth, &frame(LETTER), vec2(11.0, 5.0));
        canvas.rect(Rect::new(20.0, 20.0, 90.0, 9.0), Color::BLACK);
    };
    bench.paint(|canvas| canvas.layer(LayerStyle::new().offset(vec2(30.0, 4.0)), scene))
}
