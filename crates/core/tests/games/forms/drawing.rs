use lutin_core::input::Event;
use lutin_core::render::{DrawList, Moment, Painter};
use lutin_core::ui::Form;
use lutin_core::*;
use lutin_soft::{SoftRenderer, bake};

use super::rig::*;

const CANVAS: UVec2 = uvec2(260, 170);

fn picture(form: &Form) -> Image {
    bake(CANVAS, |canvas| canvas.form(form)).unwrap()
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for row in [MUSIC, JUMP, NAME] {
        let mut rig = Rig::at(row);
        let mut list = DrawList::new();
        let mut painter = Painter::new();
        let mut renderer = SoftRenderer::new();
        rig.tap(Key::Enter);
        let mut frame = |number: u32| {
            if row == MUSIC {
                rig.tap(if number.is_multiple_of(2) { Key::Left } else { Key::Right });
            }
            rig.run(1);
            list.begin(CANVAS, Color::BLACK);
            list.record(Moment::STILL, |canvas| canvas.form(&rig.form));
            painter.paint(&list, &mut renderer).unwrap();
        };
        assert!(allocation_counter::measure(|| (0..10).for_each(&mut frame)).count_total > 0);
        assert_eq!(
            allocation_counter::measure(|| (10..100).for_each(&mut frame)).count_total,
            0,
            "row {row}"
        );
    }
}

#[test]
fn text_that_is_too_long_stays_inside_the_form() {
    let area = Rect::new(60.0, 0.0, 140.0, 170.0);
    let mut long = "Wide ".repeat(40);
    let label = long.clone();
    let mut form = Form::new(area, TextStyle::new().align(Align::Right).wrap(20.0));
    let mut input = Input::default();
    input.advance(&[Event::Press(Key::Enter.into())]);
    form.update(&mut Tick::new(1, 60, &input), |rows, _| {
        rows.text(&label, &mut long, 500);
        rows.heading(&label);
        rows.button(&label);
        rows.choice(&label, &mut 0, &[&label]);
    });
    let picture = picture(&form);
    let drawn = picture.bounds().points().filter(|&at| picture.pixel(at) != Some(Color::TRANSPARENT));
    assert_eq!(Rect::around(drawn.map(|at| at.as_vec2())), Rect::new(60.0, 46.0, 139.0, 79.0));
}

#[test]
fn rows_that_are_set_draw_as_after_a_first_tick() {
    let mut set = Form::new(Rect::new(0.0, 0.0, 200.0, 100.0), TextStyle::new());
    let mut updated = set.clone();
    let empty = picture(&set);
    set.set_rows(|rows| _ = rows.button("Play"));
    updated.update(&mut Tick::new(1, 60, &Input::default()), |rows, _| _ = rows.button("Play"));
    assert!(picture(&set).pixels() == picture(&updated).pixels() && picture(&set).pixels() != empty.pixels());
}
