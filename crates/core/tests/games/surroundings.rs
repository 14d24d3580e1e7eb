//! Screens, menus, timers, tweens, routes and particles.

use lutin_core::input::Event;
use lutin_core::*;

use crate::rig::*;

/// The screen that ran, if one did.
fn go(screens: &mut Screens<char>, to: Go<char>) -> Option<char> {
    let mut ran = None;
    at(1, |tick| screens.update(tick, |screen, _| (ran = Some(*screen), to).1));
    ran
}

#[test]
fn only_the_top_screen_runs_and_the_last_one_stays() {
    let mut screens = Screens::new('a');
    let ran =
        [Go::Push('b'), Go::Stay, Go::Pop, Go::Pop, Go::Push('c')].map(|to| go(&mut screens, to).unwrap());
    assert_eq!((ran, screens.all()), (['a', 'b', 'b', 'a', 'a'], &['a', 'c'][..]));
    go(&mut screens, Go::Fade('d', 0));
    assert_eq!(screens.all(), ['d']);
}

#[test]
fn nothing_runs_while_the_picture_fades_out() {
    let mut screens = Screens::new('a');
    go(&mut screens, Go::Fade('b', 3));
    let seen = [(); 4].map(|()| (go(&mut screens, Go::Stay), *screens.top()));
    assert_eq!(seen, [(None, 'a'), (None, 'a'), (None, 'b'), (Some('b'), 'b')]);
}

fn menu() -> Menu {
    Menu::new(["Play", "Options", "Quit"], vec2(100.0, 50.0), TextStyle::new())
}

#[test]
fn a_menu_wraps_round_by_keys_and_pad() {
    let tap = |button: input::Button| vec![Event::Press(button), Event::Release(button)];
    let (mut menu, mut input) = (menu(), Input::default());
    for (events, selected, chosen) in [
        (tap(Key::Up.into()), 2, None),
        (tap(Key::S.into()), 0, None),
        (tap(PadButton::Down.into()), 1, None),
        (tap(Key::Enter.into()), 1, Some(1)),
        (vec![Event::Tilt(0, input::PadAxis::LeftY, i16::MAX)], 2, None),
        (vec![], 2, None),
        (tap(PadButton::South.into()), 2, Some(2)),
        (tap(input::Button::Pad(2, PadButton::South)), 2, Some(2)),
    ] {
        input.advance(&events);
        assert_eq!((menu.update(&input), menu.selected), (chosen, selected), "{events:?}");
    }
    menu.items.truncate(2);
    assert!(menu.update(&input).is_some_and(|line| line < 2));
    menu.items.clear();
    assert_eq!(menu.update(&input), None);
}

#[test]
fn a_menu_heeds_the_mouse_only_when_it_moves_or_clicks() {
    let (mut menu, mut input, left) = (menu(), Input::default(), MouseButton::Left.into());
    let click = vec![Event::Press(left), Event::Release(left)];
    for (events, selected, chosen) in [
        (vec![Event::MouseMove(menu.row(2).center().as_ivec2())], 2, None),
        (vec![Event::Press(Key::Up.into())], 1, None),
        (click.clone(), 2, Some(2)),
        (vec![Event::MouseMove(ivec2(100, 49))], 2, None),
        (click, 2, None),
        (vec![Event::MouseMove(ivec2(100, 50))], 0, None),
    ] {
        input.advance(&events);
        assert_eq!((menu.update(&input), menu.selected), (chosen, selected), "{events:?}");
    }
}

#[test]
fn timers_go_off_on_their_tick() {
    let rings = |mut timer: Timer| ((1..=6).filter(|_| timer.advance()).collect::<Vec<_>>(), timer.left());
    assert_eq!(rings(Timer::after(3)), (vec![3], 0));
    assert_eq!(rings(Timer::every(4)), (vec![4], 2));
    assert_eq!(rings(Timer::every(1)), (vec![1, 2, 3, 4, 5, 6], 1));
    assert_eq!(rings(Timer::after(0)), (vec![1], 0));
    assert!(!Timer::after(0).is_running(), "a cooldown of no ticks is over");
    assert_eq!(rings(Timer::every(0)), (vec![1, 2, 3, 4, 5, 6], 1));
    assert_eq!(rings(Timer::default()), (vec![], 0));
}

#[test]
fn tweens_follow_their_ease_and_end_exactly() {
    for (ease, expected) in [
        (Ease::Linear, [16.0, 32.0, 48.0, 64.0, 64.0]),
        (Ease::In, [4.0, 16.0, 36.0, 64.0, 64.0]),
        (Ease::Out, [28.0, 48.0, 60.0, 64.0, 64.0]),
        (Ease::InOut, [10.0, 32.0, 54.0, 64.0, 64.0]),
        (Ease::Overshoot, [52.75, 70.0, 68.25, 64.0, 64.0]),
    ] {
        let mut tween = Tween::new(0.0, 64.0, 4, ease);
        assert_eq!((tween.value(), tween.is_finished()), (0.0, false));
        assert_eq!(([(); 5].map(|()| tween.advance()), tween.is_finished()), (expected, true));
    }
    assert_eq!(Tween::new(Vec2::ZERO, Vec2::ONE, 0, Ease::In).value(), Vec2::ONE);
    assert_eq!(Tween::new(Color::BLACK, Color::WHITE, 2, Ease::Linear).advance(), Color::hex(0x808080));
    assert_eq!(Tween::new(Color::BLACK, Color::WHITE, 2, Ease::Overshoot).advance(), Color::WHITE);
}

#[test]
fn routes_turn_back_or_go_round() {
    let (a, b, c) = (Vec2::ZERO, vec2(4.0, 0.0), vec2(4.0, 3.0));
    let walk = |points: &[Vec2], speed, expected: &[[f32; 2]]| {
        let mut route = Route::new(points.iter().copied(), speed);
        expected.iter().for_each(|&point| assert_near(route.advance(), point.into()));
    };
    walk(&[a, b, b, c], 3.0, &[[3.0, 0.0], [4.0, 2.0], [4.0, 1.0], [2.0, 0.0], [1.0, 0.0]]);
    walk(&[a, b, c, a], 4.75, &[[4.0, 0.75], [2.0, 1.5], [2.25, 0.0]]);
    walk(&[a, b, c, a], -5.0, &[[4.0, 3.0], [2.0, 0.0]]);
    walk(&[a, b], 83.0, &[[3.0, 0.0]]);
    walk(&[c], 3.0, &[[4.0, 3.0]]);
    walk(&[], 3.0, &[[0.0, 0.0]]);
}

fn emitter(seed: u64) -> Emitter {
    Emitter::new(&Sheet::new([Image::filled(1, 1, Color::WHITE)]), seed)
}

#[test]
fn particles_fly_and_die_on_time() {
    let mut sparks = emitter(1);
    (sparks.life, sparks.speed, sparks.angle) = (3..=3, 8.0..=8.0, 0.0..=0.0);
    (sparks.gravity, sparks.drag, sparks.most) = (Vec2::Y, 0.5, 2);
    sparks.emit(vec2(10.0, 0.0), 5);
    let seen = [1, 2, 3].map(|number| {
        at(number, |tick| sparks.advance(tick));
        sparks.positions().collect::<Vec<_>>()
    });
    assert_eq!(seen, [vec![vec2(14.0, 1.0); 2], vec![vec2(16.0, 2.5); 2], vec![]]);
}

#[test]
fn a_burst_depends_on_its_seed_alone() {
    let burst = |seed| {
        let mut sparks = emitter(seed);
        sparks.emit(Vec2::ZERO, 50);
        at(1, |tick| sparks.advance(tick));
        sparks.positions().collect::<Vec<_>>()
    };
    assert!(burst(1) == burst(1) && burst(1) != burst(2));
    assert!(burst(1).iter().all(|at| (0.499..2.501).contains(&at.length())));
}
