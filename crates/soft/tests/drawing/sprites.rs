use std::f32::consts::FRAC_PI_2;

use lutin_core::render::Moment;
use lutin_core::*;

use crate::rig::*;

#[test]
fn higher_z_is_in_front_and_equal_z_keeps_its_order() {
    let mut red = sprite(art("r"));
    red.z = 1;
    assert_draws("rbgw", |canvas| {
        canvas.sprite(&red, Vec2::ZERO);
        canvas.image(&art("ggg"), Vec2::ZERO);
        canvas.image(&art("bb"), Vec2::ZERO);
        canvas.set_z(i16::MIN);
        canvas.cover(Color::WHITE);
    });
}

#[test]
fn y_sorting_goes_by_feet() {
    let mut tall = sprite(art("rr rr rr"));
    tall.pivot = Pivot::Feet;
    assert_draws("rr rr rb .b", |canvas| {
        canvas.y_sorted(|canvas| {
            canvas.image(&art("b b"), vec2(1.0, 2.0));
            canvas.sprite(&tall, vec2(1.0, 3.0));
            canvas.image(&art("gg"), vec2(0.0, 1.0));
        });
    });
}

#[test]
fn the_pivot_is_put_at_the_position() {
    let frame = Frame::from(art("rg bw")).with_pivot(vec2(2.0, 0.0));
    let mut block = Sprite::new(&Sheet::new([frame]));
    for (pivot, flip, expected) in [
        (Pivot::TopLeft, Flip::X, ".... .... ..gr ..wb"),
        (Pivot::Center, Flip::NONE, ".... .rg. .bw. ...."),
        (Pivot::Feet, Flip::NONE, ".rg. .bw. .... ...."),
        (Pivot::Feet, Flip::Y, ".... .... .bw. .rg."),
        (Pivot::Frame, Flip::NONE, ".... .... rg.. bw.."),
        (Pivot::At(Vec2::ZERO), Flip::X, ".... .... gr.. wb.."),
    ] {
        (block.pivot, block.flip) = (pivot, flip);
        assert_draws(expected, |canvas| canvas.sprite(&block, vec2(2.0, 2.0)));
    }
}

#[test]
fn scale_stretches_and_a_negative_one_mirrors() {
    let mut bar = sprite(art("rg"));
    bar.scale = vec2(-2.0, 3.0);
    assert_draws("ggrr. ggrr. ggrr. .....", |canvas| canvas.sprite(&bar, Vec2::ZERO));
}

#[test]
fn rotation_is_clockwise_about_the_pivot() {
    let mut bar = sprite(art("rgb"));
    bar.rotation = FRAC_PI_2;
    assert_draws(".r. .g. .b.", |canvas| canvas.sprite(&bar, vec2(0.0, 1.0)));
    bar.pivot = Pivot::At(Vec2::ZERO);
    assert_draws("r.. g.. b..", |canvas| canvas.sprite(&bar, vec2(1.0, 0.0)));
}

#[test]
fn a_trimmed_frame_flips_within_its_whole_size() {
    let mut bar = Sprite::new(&Sheet::new([Frame::from(art("rg")).untrimmed(IVec2::X, uvec2(5, 1))]));
    assert_draws(".rg..", |canvas| canvas.sprite(&bar, Vec2::ZERO));
    bar.flip = Flip::X;
    assert_draws("..gr.", |canvas| canvas.sprite(&bar, Vec2::ZERO));
}

#[test]
fn clips_nest_and_end_with_their_scope() {
    assert_draws(".rgb. ....w", |canvas| {
        let mut outer = canvas.scope();
        outer.clip_to(Rect::new(1.0, 0.0, 3.0, 1.0));
        outer.image(&art("wrgww wwwww"), Vec2::ZERO);
        outer.clip_to(Rect::new(3.0, 0.0, 9.0, 9.0));
        outer.cover(BLUE);
        outer.clip_to(Rect::new(0.0, 0.0, 1.0, 1.0));
        outer.cover(RED);
        outer.image(&art("rrrrr"), Vec2::ZERO);
        canvas.image(&art("w"), vec2(4.0, 1.0));
    });
}

#[test]
fn blends_follow_their_equations() {
    let (opaque, half) = (Color::rgb(100, 200, 0), Color::rgba(100, 200, 0, 128));
    for (blend, color, expected) in [
        (Blend::Alpha, half, Color::rgb(150, 150, 25)),
        (Blend::Add, opaque, Color::rgb(255, 255, 50)),
        (Blend::Add, half, Color::rgb(250, 200, 50)),
        (Blend::Multiply, opaque, Color::rgb(78, 78, 0)),
        (Blend::Multiply, half, Color::rgb(139, 89, 25)),
    ] {
        let picture = Rig::new(uvec2(2, 1)).still(|canvas| {
            canvas.set_background(Color::rgb(200, 100, 50));
            canvas.set_blend(blend);
            canvas.image(&Image::filled(1, 1, color), Vec2::ZERO);
            canvas.set_tint(color);
            canvas.image(&art("w"), Vec2::X);
        });
        assert_eq!(picture.pixels(), [expected; 2], "{blend:?} {color:?}");
    }
}

#[test]
fn a_move_glides_but_a_teleport_or_a_rest_does_not() {
    let mut position = Position::default();
    position.move_to(vec2(4.0, 0.0), &Tick::new(7, 60, &Input::default()));
    let shown = |position: Position, tick, progress| {
        let moment = Moment::new(tick, 0).between(progress);
        find(&Rig::new(uvec2(9, 1)).at(moment, |canvas| canvas.image(&art("r"), position)), RED).x
    };
    assert_eq!([0.0, 0.25, 0.5, 1.0].map(|progress| shown(position, 7, progress)), [0, 1, 2, 4]);
    assert_eq!(shown(position, 8, 0.25), 4);
    position.teleport(vec2(8.0, 0.0));
    assert_eq!(shown(position, 7, 0.25), 8);
}

#[test]
fn an_outline_lies_inside_its_box() {
    assert_draws(".rrrr .r..r .rrrr .....", |canvas| canvas.outline(Rect::new(1.0, 0.0, 4.0, 3.0), RED));
}

#[test]
fn text_is_aligned_line_by_line() {
    let font = Font::new(1, [('a', Glyph::new(art("w").into(), IVec2::ZERO, 1))]);
    let style = TextStyle::new().font(&font).color(RED);
    for (align, expected) in
        [(Align::Left, "....rr ....rr"), (Align::Center, "...rr. ..rrrr"), (Align::Right, "..rr.. rrrr..")]
    {
        assert_draws(expected, |canvas| canvas.text("aa\naaaa", vec2(4.0, 0.0), &style.clone().align(align)));
    }
}

#[test]
fn a_z_in_the_world_does_not_reach_the_screen() {
    let (camera, mut roof, mut pit) = (Camera::new(uvec2(4, 1)), sprite(art("rr")), sprite(art("bbbb")));
    (roof.z, pit.z) = (1, -1);
    assert_draws("wrgb", |canvas| {
        canvas.cover(Color::WHITE);
        canvas.through(&camera).sprite(&roof, Vec2::ZERO);
        canvas.y_sorted(|canvas| canvas.through(&camera).image(&art("ggg"), Vec2::ZERO));
        canvas.through(&camera).sprite(&pit, Vec2::ZERO);
        canvas.image(&art("w"), Vec2::ZERO);
    });
}

#[test]
fn a_quarter_turn_about_half_a_pixel_keeps_every_pixel() {
    let mut block = sprite(art("rgb wrg"));
    for (quarters, flip, expected) in [
        (1.0, Flip::NONE, ".wr .rg .gb"),
        (-3.0, Flip::X, ".gb .rg .wr"),
        (2.0, Flip::NONE, "grw bgr ..."),
        (3.0, Flip::NONE, ".bg .gr .rw"),
        (3.0, Flip::Y, ".gb .rg .wr"),
        (4.0, Flip::NONE, "rgb wrg ..."),
    ] {
        (block.rotation, block.flip) = (quarters * FRAC_PI_2, flip);
        assert_draws(expected, |canvas| canvas.sprite(&block, Vec2::ZERO));
    }
}

#[test]
fn text_is_revealed_where_it_will_stand() {
    let font = Font::new(1, ['é', ' '].map(|letter| (letter, Glyph::new(art("w").into(), IVec2::ZERO, 1))));
    let style = TextStyle::new().font(&font).align(Align::Right).wrap(4.0);
    for (count, expected) in [(0, ".... ...."), (1, "..w. ...."), (4, "..ww .w.."), (9, "..ww .www")] {
        assert_draws(expected, |canvas| canvas.text("éé ééé", vec2(4.0, 0.0), &style.clone().reveal(count)));
    }
}
