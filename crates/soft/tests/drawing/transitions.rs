//! Transitions, alone and between screens.

use lutin_core::effects::*;
use lutin_core::*;

use crate::rig::*;

/// From "rrgg" to "bbww".
fn moment(transition: &Transition, progress: f32) -> Image {
    picture(uvec2(4, 1), |canvas| {
        let old = |canvas: &mut Canvas| {
            canvas.set_background(GREEN);
            canvas.set_z(7);
            canvas.image(&art("rr"), Vec2::ZERO);
        };
        canvas.transition(transition, progress, old, |canvas| canvas.image(&art("bbww"), Vec2::ZERO));
    })
}

#[test]
fn each_starts_with_the_old_picture_and_ends_with_the_new() {
    for transition in [
        Transition::fade(GREEN),
        Transition::cross_fade(),
        Transition::wipe(Facing::Up),
        Transition::slide(Facing::Left),
        Transition::iris(Vec2::ZERO, Vec2::NAN),
        Transition::custom(|canvas, _, _| canvas.cover(GREEN)),
    ] {
        let ends = [-1.0, 0.0, 1.0, 2.0].map(|progress| letters(&moment(&transition, progress)));
        assert_eq!(ends, ["rrgg", "rrgg", "bbww", "bbww"], "{transition:?}");
    }
}

#[test]
fn each_is_right_on_the_way() {
    for (transition, progress, expected) in [
        (Transition::fade(BLUE), 0.5, "bbbb"),
        (Transition::wipe(Facing::Right), 0.25, "brgg"),
        (Transition::wipe(Facing::Left), 0.25, "rrgw"),
        (Transition::slide(Facing::Left), 0.5, "ggbb"),
        (Transition::slide(Facing::Right), 0.5, "wwrr"),
        (Transition::iris(Vec2::ZERO, vec2(4.0, 0.0)), 0.5, "...."),
        (Transition::iris(Vec2::ZERO, vec2(4.0, 0.0)), 0.25, "r..."),
        (Transition::iris(Vec2::ZERO, vec2(4.0, 0.0)), 0.75, "...w"),
        (Transition::custom(|canvas, _, pictures| pictures.draw_new(canvas)), 0.1, "bbww"),
    ] {
        assert_eq!(letters(&moment(&transition, progress)), expected, "{transition:?} at {progress}");
    }
    assert_eq!(moment(&Transition::cross_fade(), 0.2).pixels()[0], Color::rgb(204, 0, 51));
    assert_eq!(moment(&Transition::fade(GREEN), 0.1).pixels()[0], Color::rgb(204, 51, 0));
}

#[test]
fn the_new_screen_runs_from_half_way_and_the_old_one_not_at_all() {
    let mut screens = Screens::new(RED);
    let input = Input::default();
    let mut seen = Vec::new();
    for number in 1..=6 {
        let mut has_run = false;
        screens.update(&mut Tick::new(number, 60, &input), |screen, _| {
            has_run = true;
            if *screen == RED { Go::Transition(BLUE, Transition::wipe(Facing::Right), 4) } else { Go::Stay }
        });
        let drawn = picture(uvec2(4, 1), |canvas| screens.draw(canvas, |&color, canvas| canvas.cover(color)));
        seen.push(format!("{} {has_run}", letters(&drawn)));
    }
    assert_eq!(seen, ["rrrr true", "brrr false", "bbrr true", "bbbr true", "bbbb true", "bbbb true"]);
}
