use std::time::Duration;

use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_runner::{Clock, Stage};

use crate::rig::*;

#[test]
fn catching_up_does_not_spiral() {
    for closes in [true, false] {
        let (mut rig, mut cost) = (Rig::new(Probe::app()), 10_000);
        for _ in 0..20 {
            let before = rig.tick();
            rig.after(cost);
            let ticks = rig.tick() - before;
            assert!((12..=13).contains(&ticks), "{ticks} ticks are not a quarter of a second");
            cost = ticks * 40;
        }
        if closes {
            rig.runner.event(WindowEvent::Close)
        } else {
            rig.press(Key::Q)
        }
        assert!(rig.after(cost).quit);
        assert_eq!(rig.tick(), if closes { 250 } else { 251 });
    }
}

#[test]
fn speed_does_not_depend_on_the_display() {
    for fps in [30, 60, 144] {
        let mut rig = Rig::new(Probe::on(Stage::new(8, 8, 60)));
        let start = rig.now;
        for frame in 1..=10 * fps {
            rig.frame_at(start + Duration::from_secs(frame.into()) / fps);
        }
        assert_eq!((rig.tick(), rig.game().animator.frame()), (600, 250), "at {fps} frames a second");
    }
}

#[test]
fn a_low_frame_cap_does_not_slow_the_game() {
    let mut rig = Rig::new(Probe::app().options(options(|options| options.fps = Some(1))));
    rig.after(1000);
    assert_eq!(rig.tick(), 50);
}

#[test]
fn frames_between_ticks_are_interpolated() {
    let mut rig = Rig::new(Probe::app());
    rig.after(15);
    for expected in 0..10 {
        rig.after(5);
        assert_eq!(rig.renderer.pixels().1.iter().position(|&pixel| pixel == [255; 4]), Some(expected));
    }
}

#[test]
fn deadlines_absorb_oversleep_but_a_stall_earns_no_burst() {
    let mut rig = Rig::new(Probe::app().options(options(|options| options.fps = Some(100))));
    let deadlines = [5012, 5023, 5030, 6000, 6010].map(|now| rig.frame_at(ms(now)).next_frame);
    assert_eq!(deadlines, [5020, 5030, 5040, 6010, 6020].map(ms));
}

#[test]
fn frames_that_come_early_do_not_push_the_deadline_ever_further() {
    let mut rig = Rig::new(Probe::app().options(options(|options| options.fps = Some(100))));
    for _ in 0..50 {
        let deadline = rig.after(1).next_frame;
        assert!(deadline > rig.now && deadline <= rig.now + ms(20), "{deadline:?} at {:?}", rig.now);
    }
}

#[test]
fn the_frame_rate_is_measured_each_second() {
    let mut rig = Rig::new(Probe::app());
    assert_eq!(rig.game().frame_rate.get(), None);
    let mut shown = Vec::new();
    for millis in [25; 40].into_iter().chain([100; 11]) {
        rig.after(millis);
        shown.push(rig.game().frame_rate.get());
    }
    assert_eq!(shown, [&[None; 40][..], &[Some(40.0); 10], &[Some(10.0)]].concat());
}

#[test]
fn a_counted_run_ignores_the_clock() {
    let mut rig = Rig::new(Probe::app().options(options(|options| options.ticks = Some(150))));
    assert!((0..150).any(|_| rig.after(0).quit));
    assert_eq!(rig.tick(), 150);
}

#[test]
fn a_new_tick_rate_applies_to_the_rest_of_the_frame() {
    let mut rig = Rig::new(Probe::app());
    rig.press(Key::S);
    rig.after(100);
    assert_eq!(rig.tick(), 1 + 8);
    rig.after(100);
    assert_eq!(rig.tick(), 1 + 8 + 10);
}

#[test]
fn the_last_frame_of_a_clip_is_not_missing() {
    for (frames, direction, expected) in [
        (0..3, Direction::Forward, [0, 1, 2, 0, 1]),
        (0..3, Direction::PingPong, [0, 1, 2, 1, 0]),
        (0..1, Direction::PingPong, [0; 5]),
    ] {
        let clip = Clip::new(frames, Hold::Millis(40)).direction(direction);
        let mut rig = Rig::new(Probe::playing(clip, Stage::new(8, 8, 50)));
        let shown = [0, 40, 40, 40, 40].map(|millis| {
            rig.after(millis);
            rig.game().animator.frame()
        });
        assert_eq!(shown, expected);
    }
}

#[test]
fn a_clock_in_another_loop_ticks_alike_at_any_frame_rate_and_bounds_a_stall() {
    for frames in [10, 50, 125, 1000] {
        let (mut clock, mut numbers) = (Clock::new(60), Vec::new());
        for _ in 0..frames {
            clock.advance(Duration::from_secs(1) / frames, |tick| numbers.push(tick.number()));
        }
        assert_eq!(numbers, (1..=60).collect::<Vec<_>>(), "{frames} frames");
        let outcome = clock.advance(Duration::from_secs(9), |tick| match tick.number() {
            61 => tick.quit(),
            number => numbers.push(number),
        });
        assert!(outcome.quit && numbers.last() == Some(&75));
    }
}
