use lutin::prelude::*;

use crate::support::{self, *};

/// For how many ticks the cat shows its next whole frame.
fn cat_hold(play: &mut Play) -> usize {
    let mut until_change = || {
        let frame = play.actor("cat").frame;
        (1..100).find(|_| play.run(1).actor("cat").frame != frame).unwrap()
    };
    until_change();
    until_change()
}

#[test]
fn the_walker_shows_ten_frames_on_the_spot_in_the_centre() {
    let mut play = support::start("walk");
    for tick in 0..25 {
        let walker = play.actor("walker");
        assert_eq!((walker.frame, walker.center()), (tick % 10, vec2(400.0, 300.0)));
        assert_eq!((walker.w % 32.0, walker.w), (0.0, walker.h));
        play.run(1);
    }
}

#[test]
fn each_enter_press_moves_the_flip_on_and_both_sprites_are_keyed() {
    let mut play = support::start("walk");
    for flip in ["none", "h", "v", "hv", "none"] {
        let (walker, cat) = (play.actor("walker"), play.actor("cat"));
        assert_eq!(walker.flip, flip);
        let file = image(&format!("walk/walker{}.bmp", walker.frame));
        assert_eq!(file.size(), uvec2(32, 32));
        let zoomed = Image::from_fn(walker.w as u16, walker.h as u16, |at| {
            let at = at / (walker.w as i32 / 32);
            let mirror = |along, letter| if flip.contains(letter) { 31 - along } else { along };
            file.pixel(ivec2(mirror(at.x, 'h'), mirror(at.y, 'v'))).unwrap()
        });
        let mut expected = image("walk/backdrop.png");
        stamp(&mut expected, &zoomed, walker.at(), file.pixel(IVec2::ZERO));
        stamp(&mut expected, &image(&format!("walk/cat{}.bmp", cat.frame)), cat.at(), Some(MAGENTA));
        assert_shows(&play.picture(), &expected);
        play.hold(Key::Enter).run(3).release(Key::Enter);
    }
}

#[test]
fn the_cat_runs_along_its_own_lane_and_comes_round() {
    let mut play = support::start("walk");
    let (start, walker, mut x) = (play.actor("cat"), play.actor("walker"), 0.0);
    assert!(start.y >= walker.y + walker.h || start.y + start.h <= walker.y);
    for tick in 0..400 {
        let cat = play.actor("cat");
        assert_eq!((cat.x, cat.y, cat.frame), (x, start.y, tick / 2 % 6), "tick {tick}");
        x = if x + 5.0 > 800.0 { -cat.w } else { x + 5.0 };
        play.run(1);
    }
}

#[test]
fn the_hold_is_the_delay_plus_two_and_the_delay_stays_from_0_to_40() {
    let mut play = support::start("walk");
    assert_eq!(cat_hold(play.tap(Key::Down)), 2);
    for presses in 1..=43 {
        assert_eq!(cat_hold(play.tap(Key::Up)), presses.min(40) + 2);
    }
    assert_eq!(cat_hold(play.hold(Key::Down)), 41);
}

#[test]
fn the_delay_is_on_screen_and_never_changes_the_movement() {
    let (mut slow, mut plain) = (support::start("walk"), support::start("walk"));
    for _ in 0..200 {
        assert_eq!(slow.tap(Key::Up).actor("cat").x, plain.run(1).actor("cat").x);
    }
    assert!(differences(&slow.picture(), &plain.picture()).into_iter().any(in_caption));
}
