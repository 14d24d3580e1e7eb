use std::collections::BTreeSet;

use lutin::prelude::*;

use crate::support::{self, *};

fn level() -> Map {
    Assets::folder(ASSETS).map("platformer/meadow.tmx").unwrap()
}

fn is_on_ground(player: &Actor) -> bool {
    ["idle", "walk"].contains(&player.clip.as_str())
}

/// Runs a tick and checks the dead-zone camera against its rules. Returns the rules that moved it.
fn follow(play: &mut Play, speed: f32, map: Rect) -> BTreeSet<&'static str> {
    let (from, before, player) = (play.camera(), play.actor("player"), play.run(1).actor("player"));
    let center = player.center() - from;
    let outside = center - center.clamp(vec2(400.0, 220.0), vec2(500.0, 300.0));
    let chase = outside.map(|by| if by == 0.0 { 0.0 } else { speed * by.signum() });
    let is_plunging = outside.y > 0.0 && !is_on_ground(&player) && player.y - before.y >= 13.0;
    let chased = from + if is_plunging { chase.with_y(outside.y.min(16.0)) } else { chase };
    let (leash, view) = (vec2(160.0, 64.0), vec2(800.0, 480.0));
    let leashed = chased.clamp(player.at() + player.size() + leash - view, player.at() - leash);
    let clamped = leashed.clamp(map.min, map.max() - view);
    assert_near(play.camera(), clamped);
    let rules = [
        ("left", chase.x < 0.0),
        ("right", chase.x > 0.0),
        ("up", chase.y < 0.0),
        ("down", chase.y > 0.0),
        ("plunge", is_plunging),
        ("leash", leashed != chased),
        ("clamp", clamped != leashed),
    ];
    rules.into_iter().filter(|&(_, applies)| applies).map(|(rule, _)| rule).collect()
}

#[test]
fn it_idles_then_walks_800_px_of_flat_ground_on_8_frames_of_hold_4() {
    let mut play = support::start("platformer");
    let start = play.actor("player");
    assert_eq!(start.size(), vec2(40.0, 50.0));
    for tick in 1..70 {
        let player = play.run(1).actor("player");
        assert_eq!(
            (player.at(), &*player.clip, player.frame),
            (start.at(), "idle", start.frame + tick / 4 % 8)
        );
    }
    let first = play.hold(Key::Right).run(1).actor("player").frame;
    assert!(first.abs_diff(start.frame) >= 8);
    for tick in 1..200 {
        let player = play.run(1).actor("player");
        let at = start.at() + vec2(4.0 * (tick + 1) as f32, 0.0);
        assert_eq!((player.at(), &*player.clip, player.frame), (at, "walk", first + tick / 4 % 8));
    }
    assert_eq!(play.release(Key::Right).run(1).actor("player").frame, start.frame);
}

#[test]
fn left_wins_and_flips_it_without_restarting_the_clip() {
    let mut play = support::start("platformer");
    let right = play.hold(Key::Right).run(8).actor("player");
    let both = play.hold(Key::Left).run(1).actor("player");
    assert_eq!(
        (&*right.flip, &*both.flip, both.x, both.frame),
        ("none", "h", right.x - 4.0, right.frame + 1)
    );
    assert_eq!(play.release(Key::Right).run(1).hold(Key::Right).run(1).actor("player").x, right.x - 12.0);
    assert_eq!(play.release(Key::Left).release(Key::Right).run(5).actor("player").flip, "h");
}

#[test]
fn a_held_jump_peaks_at_88_4_px_and_is_not_repeated() {
    let mut play = support::start("platformer");
    let ground = play.hold(Key::Space).hold(Key::Right).actor("player").y;
    let (mut y, mut vy, mut peak) = (ground, -10.0, 0.0_f32);
    for tick in 1..80 {
        (y, vy) = ((y + vy).min(ground), vy + 0.6);
        let player = play.run(1).actor("player");
        assert!((player.y - y).abs() < 0.01, "tick {tick}: {} is not {y}", player.y);
        assert_eq!(is_on_ground(&player), y == ground, "tick {tick}");
        peak = peak.max(ground - player.y);
    }
    assert!((peak - 88.4).abs() < 0.01, "{peak}");
}

#[test]
fn space_does_nothing_in_the_air() {
    let (mut once, mut twice) = (support::start("platformer"), support::start("platformer"));
    once.hold(Key::Space).run(13);
    twice.hold(Key::Space).run(10).release(Key::Space).hold(Key::Space).run(3);
    assert_eq!(once.actor("player"), twice.actor("player"));
}

#[test]
fn the_player_outruns_the_camera_until_the_leash_and_keeps_pace_at_speed_4() {
    let map = level().bounds();
    for (presses, speed) in [(0, 3.0), (1, 4.0), (3, 3.0)] {
        let (mut play, mut rules) = (support::start("platformer"), BTreeSet::new());
        for _ in 0..presses {
            play.tap(Key::C);
        }
        for key in [Key::Right, Key::Left] {
            play.hold(key);
            for tick in 0..200 {
                match tick % 100 {
                    0 => play.hold(Key::Space),
                    50 => play.release(Key::Space),
                    _ => &mut play,
                };
                rules.extend(follow(&mut play, speed, map));
            }
            play.release(key);
        }
        assert!(rules.is_superset(&["left", "right", "up", "down"].into()), "{rules:?}");
        assert_eq!(rules.contains("leash"), speed == 3.0);
    }
}

#[test]
fn the_third_camera_is_locked_on_the_player() {
    let mut play = support::start("platformer");
    play.tap(Key::C).tap(Key::C).hold(Key::Right).run(100).hold(Key::Space);
    for _ in 0..50 {
        assert_near(play.run(1).actor("player").center() - play.camera(), vec2(400.0, 240.0));
    }
}

#[test]
fn f3_draws_the_dead_zone_and_the_boxes() {
    let (mut plain, mut play) = (support::start("platformer"), support::start("platformer"));
    let drawn = differences(&play.tap(Key::F3).picture(), &plain.run(1).picture());
    let player = (play.actor("player").at() - play.camera()).as_ivec2();
    for corner in [ivec2(400, 220), ivec2(499, 299), player, player + ivec2(39, 49)] {
        assert!(drawn.contains(&corner), "{corner}");
    }
    assert!(drawn.iter().any(|point| point.x > 600 && point.y == player.y + 50), "the ground's boxes");
    assert_eq!(differences(&play.tap(Key::F3).picture(), &plain.run(1).picture()).first(), None);
}

/// Follows the whole game's recording as far as the bottom of the well.
#[test]
fn the_long_drop_reaches_top_speed_and_the_camera_plunges_after_it() {
    let (mut play, level) = (support::start("platformer"), level());
    let replay = lutin::internal::Replay::load(crate::whole_game::WHOLE_GAME).unwrap();
    assert_eq!(level.cell_size(), uvec2(32, 32));
    assert!(level.bounds().size.cmpge(vec2(5.0 * 800.0, 2.0 * 480.0)).all());
    let (mut rules, mut fastest, mut ledge) = (BTreeSet::new(), 0.0_f32, play.actor("player").y);
    let has_fallen = (1..1000).any(|tick| {
        replay.events(tick).iter().for_each(|&event| _ = play.send(event));
        let before = play.actor("player");
        rules.extend(follow(&mut play, 3.0, level.bounds()));
        let player = play.actor("player");
        let inner = Rect { min: player.at(), size: player.size() }.grown(Vec2::splat(-0.01));
        assert!(
            !Solids::new(&level).overlaps(inner)
                || level.tile_property(level.cell_at(inner.feet()), "one_way").is_some(),
            "{player:?}"
        );
        fastest = fastest.max(player.y - before.y);
        is_on_ground(&player) && player.y - std::mem::replace(&mut ledge, player.y) > 480.0
    });
    assert!(has_fallen, "{:?}", play.actor("player"));
    assert!((fastest - 15.0).abs() < 0.001, "{fastest}");
    play.release(Key::Left).release(Key::Right).release(Key::Space);
    rules.extend((0..100).flat_map(|_| follow(&mut play, 3.0, level.bounds())));
    assert!(rules.is_superset(&["plunge", "clamp"].into()), "{rules:?}");
}
