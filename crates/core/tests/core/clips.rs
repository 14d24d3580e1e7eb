use lutin_core::*;

use crate::in_tick;

fn three() -> Clip {
    Clip::new(0..3, Hold::Ticks(1))
}

/// The frame shown now and after each further tick, as digits.
fn run(animator: &mut Animator, length: usize) -> String {
    let mut shown = animator.frame().to_string();
    for _ in 1..length {
        in_tick(|tick| animator.advance(tick).ended());
        shown += &animator.frame().to_string();
    }
    shown
}

#[track_caller]
fn assert_plays(clip: Clip, frames: &str) {
    assert_eq!(run(&mut Animator::new(&clip), frames.len()), frames);
}

fn sheet() -> Sheet {
    Sheet::new(vec![Image::filled(1, 1, Color::WHITE); 4])
        .with_clip("idle", Clip::new([3], Hold::Ticks(1)))
        .with_clip("walk", three())
}

fn play(sprite: &mut Sprite, name: &str) -> usize {
    sprite.play(name);
    in_tick(|tick| sprite.advance(tick).ended());
    sprite.animator.frame()
}

#[test]
fn last_frame_is_not_missing() {
    assert_plays(three(), "0120");
    assert_plays(three().direction(Direction::PingPong), "012101210");
    assert_plays(Clip::new([0], Hold::Ticks(1)).direction(Direction::PingPong), "0000");
}

#[test]
fn reversed_directions_start_at_the_end() {
    assert_plays(three().direction(Direction::Reverse), "2102");
    assert_plays(three().direction(Direction::PingPongReverse), "2101210");
    assert_plays(Clip::new(0..2, Hold::Ticks(1)).direction(Direction::PingPongReverse), "1010");
}

#[test]
fn each_frame_is_held_for_its_ticks() {
    assert_plays(Clip::timed([(4, Hold::Ticks(3)), (7, Hold::Ticks(1)), (5, Hold::Ticks(2))]), "4447554");
}

#[test]
fn spare_milliseconds_count_towards_the_next_frame() {
    assert_plays(Clip::new(0..9, Hold::Millis(40)), "0001122233445");
    for rate in [7, 30, 60, 144] {
        let input = Input::default();
        let mut animator = Animator::new(&Clip::new(0..999, Hold::Millis(40)));
        for number in 1..=10 * u64::from(rate) {
            animator.advance(&Tick::new(number, rate, &input));
        }
        assert_eq!(animator.frame(), 250, "at {rate} ticks a second");
    }
}

#[test]
fn repeats_stop_on_the_last_frame() {
    assert_plays(three().repeat(2), "01201222");
    assert_plays(three().repeat(0), "0120120");
    assert_plays(three().repeat(1).direction(Direction::Reverse), "21000");
    assert_plays(three().direction(Direction::PingPong).repeat(2), "0121000");
    assert_plays(three().direction(Direction::PingPong).repeat(3), "012101222");
}

#[test]
fn fractional_speeds_do_not_drift() {
    for (numerator, denominator) in [(1, 7), (1, 3), (1, 10), (22, 7), (3, 2)] {
        let mut animator = Animator::new(&Clip::new(0..1009, Hold::Ticks(1)));
        animator.set_speed(numerator as f32 / denominator as f32);
        in_tick(|tick| {
            for passed in 1..=1_000_000 {
                animator.advance(tick);
                assert_eq!(animator.frame(), passed * numerator / denominator % 1009, "tick {passed}");
            }
        });
    }
}

#[test]
fn a_pause_keeps_the_time_on_the_frame() {
    let mut animator = Animator::new(&Clip::new(0..3, Hold::Ticks(3)));
    assert_eq!(run(&mut animator, 3), "000");
    animator.set_speed(0.0);
    assert_eq!(run(&mut animator, 5), "00000");
    animator.set_speed(1.0);
    assert_eq!(run(&mut animator, 5), "01112");
}

#[test]
fn negative_speed_plays_backwards_even_from_the_end() {
    let mut looping = Animator::new(&three());
    looping.set_speed(-0.5);
    assert_eq!(run(&mut looping, 7), "0022110");

    let mut door = Animator::new(&three().repeat(1));
    assert_eq!(run(&mut door, 4), "0122");
    door.set_speed(-1.0);
    assert!(!door.is_finished());
    assert_eq!(run(&mut door, 5), "21000");
    assert!(door.is_finished());
}

#[test]
fn pausing_a_finished_clip_does_not_end_it_again() {
    for speed in [1.0, -1.0] {
        let mut door = Animator::new(&three().repeat(1));
        door.set_speed(speed);
        run(&mut door, 6);
        door.set_speed(0.0);
        assert!(door.is_finished(), "at speed {speed}");
        door.set_speed(speed);
        assert!(!in_tick(|tick| door.advance(tick).ended()));
        door.set_speed(0.0);
        door.set_speed(-speed);
        assert_eq!(run(&mut door, 3), if speed > 0.0 { "210" } else { "012" });
    }
}

#[test]
fn frames_too_short_to_be_seen_are_still_reported() {
    let mut animator = Animator::new(&three());
    animator.set_speed(4.0);
    let progress = in_tick(|tick| animator.advance(tick));
    assert_eq!(progress.frames().collect::<Vec<_>>(), [1, 2, 0, 1]);
    assert!(progress.ended() && progress.entered(2) && !progress.entered(3));
}

#[test]
fn the_end_is_reported_once_for_each_time_round() {
    let ends = |clip: Clip| {
        let mut animator = Animator::new(&clip);
        (1..=10).filter(|_| in_tick(|tick| animator.advance(tick).ended())).collect::<Vec<_>>()
    };
    assert_eq!(ends(three()), [3, 6, 9]);
    assert_eq!(ends(three().repeat(2)), [6]);
    assert_eq!(ends(three().direction(Direction::PingPong)), [4, 8]);
}

#[test]
fn play_does_not_restart_the_current_clip() {
    let mut hero = Sprite::new(&sheet());
    let shown =
        ["idle", "walk", "walk", "walk", "walk", "walk", "idle", "walk"].map(|name| play(&mut hero, name));
    assert_eq!(shown, [3, 0, 1, 2, 0, 1, 3, 0]);
}

#[test]
fn a_new_clip_reports_its_first_frame() {
    let mut hero = Sprite::new(&sheet());
    hero.play("walk");
    assert!(in_tick(|tick| hero.advance(tick).entered(0)));
}

#[test]
fn equal_clips_of_different_names_are_different_clips() {
    let mut hero = Sprite::new(&sheet().with_clip("run", three()));
    assert_eq!(["walk", "walk", "run", "run"].map(|name| play(&mut hero, name)), [0, 1, 0, 1]);
    assert_eq!(hero.clip(), Some("run"));
}

#[test]
fn the_animation_goes_on_in_another_skin() {
    let mut hero = Sprite::new(&sheet()).playing("walk");
    assert_eq!(play(&mut hero, "walk"), 1);
    hero.sheet = sheet();
    assert_eq!(play(&mut hero, "walk"), 2);
    assert_eq!(hero.clip(), Some("walk"));
}

#[test]
fn an_unknown_clip_warns_once_and_the_old_one_goes_on() {
    let input = Input::default();
    let mut hero = Sprite::new(&sheet()).playing("walk");
    let mut tick = Tick::new(1, 60, &input);
    hero.play("wlak");
    hero.advance(&mut tick);
    hero.advance(&mut tick);
    assert_eq!(tick.finish().warnings, [r#"no clip is named "wlak"; the sheet has ["idle", "walk"]"#]);
    assert_eq!((hero.clip(), hero.animator.frame()), (Some("walk"), 2));
}

#[test]
fn a_loop_plays_as_its_repeats_do_whatever_the_holds_speeds_and_rates() {
    let mut rng = Rng::new(3);
    let input = Input::default();
    for round in 0..300 {
        let hold = |_| match rng.chance(0.5) {
            true => Hold::Ticks(rng.range(0..5_u32) as u16),
            false => Hold::Millis(rng.range(0..90_u32) as u16),
        };
        let clip = Clip::timed((0..5).map(hold).enumerate());
        let mut both = [Animator::new(&clip), Animator::new(&clip.repeat(u16::MAX))];
        for number in 1..200 {
            if rng.chance(0.05) {
                let speed = rng.range(0..12) as f32 / 4.0;
                both.iter_mut().for_each(|animator| animator.set_speed(speed));
            }
            if rng.chance(0.01) {
                both.iter_mut().for_each(Animator::restart);
            }
            let tick = Tick::new(number, [120, 30][number as usize / 100], &input);
            let [looped, repeated] = both
                .each_mut()
                .map(|animator| (animator.advance(&tick).frames().collect::<Vec<_>>(), animator.frame()));
            assert_eq!(looped, repeated, "round {round}, tick {number}");
        }
    }
}
