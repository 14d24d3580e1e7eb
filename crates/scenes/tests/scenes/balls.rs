use std::collections::BTreeSet;

use lutin::prelude::*;

use crate::support::{self, *};

/// The greatest position that is wholly on the canvas.
const ROOM: Vec2 = vec2(736.0, 536.0);

/// Each of 200 balls at each of 600 ticks.
fn histories() -> Vec<Vec<Actor>> {
    let (mut play, mut histories) =
        (support::start_with("balls", 7, &[("count", "200")]), vec![Vec::new(); 200]);
    for _ in 0..600 {
        histories.iter_mut().zip(play.actors("ball")).for_each(|(history, ball)| history.push(ball));
        play.run(1);
    }
    histories
}

fn is_on_edge(ball: &Actor) -> bool {
    (ball.at().cmpeq(Vec2::ZERO) | ball.at().cmpeq(ROOM)).any()
}

/// The hold and the frame step of a flight, which must be steady. `None` if the flight is too short to tell.
fn spin(flight: &[Actor]) -> Option<(usize, usize)> {
    let runs: Vec<_> = flight.chunk_by(|a, b| a.frame == b.frame).collect();
    let spins: BTreeSet<_> = runs
        .windows(2)
        .skip(1)
        .map(|pair| (pair[0].len(), (32 + pair[1][0].frame - pair[0][0].frame) % 32))
        .collect();
    assert!(spins.len() <= 1, "{spins:?}");
    spins.first().copied()
}

#[test]
fn up_and_down_step_through_the_counts() {
    let mut play = support::start("balls");
    assert_eq!(play.actors("ball").len(), 50);
    for (key, counts) in
        [(Key::Up, &[1_000, 10_000, 100_000, 100_000][..]), (Key::Down, &[10_000, 1_000, 50, 1, 1])]
    {
        for &count in counts {
            assert_eq!(play.tap(key).actors("ball").len(), count);
        }
    }
    let mut play = support::start_with("balls", 7, &[("count", "7")]);
    assert_eq!(play.actors("ball").len(), 7);
    assert_eq!(play.tap(Key::Up).actors("ball").len(), 50);
}

#[test]
fn starts_and_velocities_are_spread_evenly() {
    let mut play = support::start_with("balls", 7, &[("count", "6000")]);
    let (before, after) = (play.actors("ball"), play.run(1).actors("ball"));
    let places: Vec<_> = before.iter().map(|ball| ball.at() / ROOM).collect();
    let speeds = before.iter().zip(&after).map(|(a, b)| (b.at() - a.at() + 3.0) / 6.0).collect();
    for (shares, axis) in [(&places, 0), (&places, 1), (&speeds, 0), (&speeds, 1)] {
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(&share[axis])));
        for sixth in 0..6 {
            let count = shares.iter().filter(|share| (share[axis] * 6.0) as usize == sixth).count();
            assert!((880..1120).contains(&count), "{count} in sixth {sixth}");
        }
    }
}

#[test]
fn a_ball_flies_straight_and_leaves_an_edge_inwards_at_a_fresh_speed() {
    let (mut rebounds, mut fresh) = (0, 0);
    for history in histories() {
        for (three, axis) in history.windows(3).flat_map(|three| [(three, 0), (three, 1)]) {
            let [a, b, c] = [0, 1, 2].map(|index| three[index].at()[axis]);
            let is_edge = |at| at == 0.0 || at == ROOM[axis];
            assert!((0.0..=ROOM[axis]).contains(&c) && (c - b).abs() <= 3.001, "{three:?}");
            assert!(!is_edge(b) || c != b, "{three:?}");
            assert!(is_edge(b) || is_edge(c) || (c - b - (b - a)).abs() < 0.001, "{three:?}");
        }
        for (four, axis) in history.windows(4).flat_map(|four| [(four, 0), (four, 1)]) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|index| four[index].at()[axis]);
            if c == 0.0 || c == ROOM[axis] {
                rebounds += 1;
                fresh += usize::from(((d - c).abs() - (b - a).abs()).abs() > 0.01);
            }
        }
    }
    assert!(rebounds > 200 && fresh > rebounds * 9 / 10, "{fresh} of {rebounds}");
}

#[test]
fn hold_and_direction_are_drawn_at_the_start_and_at_each_edge() {
    let (mut first, mut later, mut changes) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for history in histories() {
        let spins: Vec<_> = history.split(is_on_edge).filter_map(spin).collect();
        first.insert(spins[0]);
        later.extend(spins[1..].iter().copied());
        changes.extend(spins.windows(2).map(|pair| pair[0] != pair[1]));
    }
    let all = BTreeSet::from([(1, 1), (2, 1), (3, 1), (1, 31), (2, 31), (3, 31)]);
    assert_eq!((&first, &later), (&all, &all));
    // Five draws in six differ from the one before.
    let share = changes.iter().filter(|&&changed| changed).count() as f32 / changes.len() as f32;
    assert!((0.75..0.92).contains(&share), "{share}");
}

#[test]
fn a_ball_is_a_keyed_frame_of_the_sheet_and_an_edge_brings_a_second_sequence() {
    let (mut play, sheet) = (support::start_with("balls", 7, &[("count", "1")]), image("balls/sheet.bmp"));
    let extra = |play: &mut Play| {
        let (ball, mut expected) = (play.actor("ball"), image("balls/backdrop.png"));
        assert_eq!(ball.size(), vec2(64.0, 64.0));
        let frame = frame(&sheet, ball.size(), 8, ball.frame);
        stamp(&mut expected, &frame, ball.at().round(), frame.pixel(IVec2::ZERO));
        differences(&play.picture(), &expected).into_iter().filter(|&point| !in_caption(point)).count()
    };
    for _ in 0..4 {
        assert_eq!(extra(play.run(3)), 0);
    }
    let hits_below_caption = |ball: Actor| is_on_edge(&ball) && ball.y > 40.0;
    assert!((0..5000).any(|_| hits_below_caption(play.run(1).actor("ball"))));
    assert!(extra(play.run(6)) > 0);
}
