//! Triangles.

use lutin_core::effects::{LayerStyle, Mesh, Vertex};
use lutin_core::render::{DrawList, Moment, Painter, Renderer};
use lutin_core::*;
use lutin_soft::{SoftRenderer, bake};

use crate::rig::*;

fn drawn(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> String {
    letters(
        &bake(size, |canvas| {
            canvas.set_background(Color::BLACK);
            draw(canvas);
        })
        .unwrap(),
    )
}

fn square(side: f32, color: Color) -> Mesh {
    Mesh::grid(1, 1, |uv| uv * side).colored(|_| color)
}

#[test]
fn a_triangle_covers_the_pixels_whose_centres_it_holds() {
    let corners = [vec2(0.0, 0.0), vec2(3.0, 0.0), vec2(0.0, 3.0)].map(Vertex::new);
    for order in [[0, 1, 2], [2, 1, 0]] {
        assert_eq!(
            drawn(uvec2(4, 3), |canvas| canvas.mesh(&Mesh::new(corners, [order]), Vec2::X)),
            ".ww. .w.. ...."
        );
    }
}

#[test]
fn a_level_grid_shows_its_frame_as_a_sprite_does_even_if_that_was_trimmed() {
    let image = art("wwww wrgw wbrw wwww");
    let whole = Frame::new(&image, IRect::new(1, 1, 2, 2));
    for frame in [whole.clone(), whole.untrimmed(ivec2(2, 1), uvec2(4, 3))] {
        let mesh = Mesh::grid(3, 2, |uv| uv * frame.size().as_vec2() * 3.0);
        let sprite =
            drawn(uvec2(14, 10), |canvas| canvas.frame_with(&frame, Vec2::ONE, Look::PLAIN.scaled(3.0)));
        assert_eq!(drawn(uvec2(14, 10), |canvas| canvas.textured_mesh(&mesh, &frame, Vec2::ONE)), sprite);
    }
}

#[test]
fn a_translucent_strip_is_even_and_as_wide_as_it_should_be_round_a_bend() {
    let points = [vec2(0.0, 4.0), vec2(0.0, 4.0), vec2(12.0, 4.0), vec2(12.0, 16.0)];
    let half_red = RED.faded(0.5);
    let picture = bake(uvec2(16, 16), |canvas| {
        canvas.mesh(&Mesh::strip(&points, |_| 4.0).colored(|_| half_red), Vec2::ZERO)
    });
    let is_inside = |at: IVec2| IRect::new(0, 2, 14, 4).contains(at) || IRect::new(10, 2, 4, 14).contains(at);
    assert!(
        picture.unwrap()
            == Image::from_fn(16, 16, |at| if is_inside(at) { half_red } else { Color::TRANSPARENT })
    );
    assert_eq!(Mesh::strip(&points[..2], |_| 4.0), Mesh::default());
}

#[test]
fn colours_run_evenly_between_vertices() {
    let ramp = Mesh::grid(1, 1, |uv| uv * vec2(255.0, 1.0)).colored(|uv| Color::BLACK.lerp(RED, uv.x));
    let picture = bake(uvec2(255, 1), |canvas| canvas.mesh(&ramp, Vec2::ZERO)).unwrap();
    assert!((0..).zip(picture.pixels()).all(|(x, color)| color.r.abs_diff(x as u8) <= 1 && color.a == 255));
}

#[test]
fn a_mesh_is_sorted_tinted_clipped_zoomed_and_layered_as_a_sprite_is() {
    let mut camera = Camera::new(uvec2(6, 2));
    camera.set_zoom(2.0);
    camera.teleport(vec2(10.0, 0.0));
    let picture = drawn(uvec2(6, 2), |canvas| {
        let mut world = canvas.through(&camera);
        world.set_z(1);
        world.set_tint(GREEN);
        world.mesh(&square(1.0, Color::WHITE), vec2(10.0, 0.0));
        world.set_z(0);
        world.set_tint(Color::WHITE);
        world.clip_to(Rect::new(0.0, 0.0, 12.5, 0.5));
        world.layer(LayerStyle::new(), |layer| layer.mesh(&square(900.0, RED), vec2(-400.0, -400.0)));
    });
    assert_eq!(picture, "ggrrr. gg....");
}

#[test]
fn meshes_share_a_batch_and_keep_to_the_arts_grid_in_a_finer_output() {
    let slope = Mesh::new([vec2(0.0, 0.0), vec2(7.3, 1.0), vec2(2.0, 6.6)].map(Vertex::new), [[0, 1, 2]]);
    let paint = |render_scale: u32| {
        let mut list = DrawList::new();
        list.begin(uvec2(16, 8), Color::BLACK);
        list.set_render_scale(render_scale);
        list.record(Moment::STILL, |canvas| {
            [0.0, 8.0].into_iter().for_each(|x| canvas.mesh(&slope, vec2(x, 0.0)))
        });
        let mut renderer = SoftRenderer::new();
        let stats = Painter::new().paint(&list, &mut renderer).unwrap();
        ((&mut renderer as &mut dyn Renderer).read_image().unwrap(), stats.batches)
    };
    let ((coarse, batches), (fine, _)) = (paint(1), paint(3));
    assert_eq!(batches, 1);
    assert!(fine.bounds().points().all(|at| fine.pixel(at) == coarse.pixel(at / 3)));
}

#[test]
fn a_bad_mesh_is_a_warning() {
    let with = |change: fn(&mut Mesh)| {
        let mut mesh = square(4.0, RED);
        change(&mut mesh);
        let picture = bake(uvec2(4, 4), |canvas| canvas.mesh(&mesh, Vec2::ZERO)).unwrap();
        assert!(picture.pixels().iter().all(|color| color.a == 0));
        picture.warnings().join("\n")
    };
    assert!(with(|mesh| mesh.triangles[1][2] = 4).contains("only vertices that it has"));
    assert!(with(|mesh| mesh.vertices[0].position.x = f32::NAN).contains("NaN"));
    assert!(with(|mesh| mesh.vertices[0].position.x = -1e30).contains("500,000"));
}
