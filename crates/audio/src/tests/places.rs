//! Sounds at places in the world, by their level on each side.

use lutin_core::{Rect, Tick, Vec2, vec2};

use super::{Studio, level};

/// A view of 200 by 100 pixels, from which sounds reach 100 more.
fn listen_at(tick: &mut Tick, x: f32) {
    tick.listen_from(Rect::centered(vec2(x, 0.0), vec2(200.0, 100.0)));
}

/// A level as it is heard at a pan.
fn panned(level: f32, pan: f32) -> [f32; 2] {
    [level * (1.0 - pan).sqrt(), level * (1.0 + pan).sqrt()]
}

fn sounding(studio: &Studio) -> usize {
    studio.mixer.voices.iter().filter(|playing| playing.is_sounding()).count()
}

#[test]
fn a_sound_is_panned_across_the_view_and_fades_beyond_it() {
    for (point, heard) in [
        (vec2(0.0, 50.0), [0.4; 2]),
        (vec2(-50.0, 0.0), panned(0.4, -0.375)),
        (vec2(100.0, 0.0), panned(0.4, 0.75)),
        (vec2(150.0, 0.0), panned(0.1, 0.75)),
        (vec2(0.0, -100.0), [0.1; 2]),
        (vec2(-130.0, 90.0), panned(0.1, -0.75)),
    ] {
        let mut studio = Studio::new();
        // The listener comes after the sound, and holds for it all the same.
        studio.tick(|tick| (tick.play_at(&level(0.4, 100), point), listen_at(tick, 0.0)));
        studio.reaches(1, heard);
        assert_eq!(studio.warnings, [] as [String; 0]);
    }
}

#[test]
fn an_effect_out_of_earshot_does_not_start_unless_it_reaches_further() {
    let mut studio = Studio::new();
    studio.tick(|tick| (listen_at(tick, 0.0), tick.play_at(&level(0.4, 100), vec2(0.0, 250.0))));
    assert!(studio.mixer.voices.is_empty());
    studio.tick(|tick| tick.play_at(&level(0.4, 100).with_reach(400.0), vec2(0.0, 250.0)));
    studio.reaches(10, [0.1; 2]);
}

#[test]
fn a_loop_follows_its_own_moves_and_the_listeners() {
    let mut studio = Studio::new();
    let voice =
        studio.tick(|tick| (listen_at(tick, 0.0), tick.play_at(&level(0.4, 10).looped(), Vec2::ZERO)).1);
    studio.tick(|tick| tick.move_voice(voice, vec2(150.0, 0.0)));
    studio.reaches(25, panned(0.1, 0.75));
    studio.tick(|tick| listen_at(tick, 200.0));
    studio.reaches(25, panned(0.4, -0.375));
    studio.tick(|tick| tick.set_volume(voice, 0.5, 0));
    studio.reaches(5, panned(0.2, -0.375));
}

#[test]
fn hundreds_of_loops_wait_for_the_listener_with_their_settings() {
    let mut studio = Studio::new();
    let torch = level(0.4, 10).looped();
    let torches: Vec<_> = studio.tick(|tick| {
        listen_at(tick, 0.0);
        (0..500).map(|number| tick.play_at(&torch, vec2(1000.0 * number as f32, 0.0))).collect()
    });
    studio.tick(|tick| (tick.set_volume(torches[300], 0.5, 0), tick.stop(torches[400], 0)));
    for (number, heard) in [(0, 0.4), (300, 0.2), (400, 0.0), (499, 0.4), (0, 0.4)] {
        studio.tick(|tick| listen_at(tick, 1000.0 * number as f32));
        studio.reaches(110, [heard; 2]);
        assert_eq!(sounding(&studio), usize::from(heard > 0.0));
    }
    assert_eq!(studio.warnings, [] as [String; 0]);
}

#[test]
fn of_loops_with_a_limit_the_nearest_are_heard() {
    let mut studio = Studio::new();
    let bee = level(0.4, 10).looped().at_most(1);
    let [_, near] = studio.tick(|tick| {
        listen_at(tick, 0.0);
        [100.0, 0.0].map(|y| tick.play_at(&bee, vec2(0.0, y)))
    });
    studio.reaches(110, [0.4; 2]);
    studio.tick(|tick| tick.stop(near, 0));
    studio.reaches(110, [0.1; 2]);
}

#[test]
fn music_at_a_place_keeps_its_time_out_of_earshot() {
    let mut studio = Studio::new();
    studio.tick(|tick| (listen_at(tick, 1000.0), tick.play_at(&level(0.4, 200).music(), Vec2::ZERO)));
    studio.reaches(150, [0.0; 2]);
    studio.tick(|tick| listen_at(tick, 0.0));
    studio.reaches(40, [0.4; 2]);
    studio.reaches(20, [0.0; 2]);
}

#[test]
fn extreme_places_give_real_samples() {
    for size in [0.0, 1e-30, 1e30] {
        for reach in [0.0, 10.0, f32::INFINITY] {
            let mut studio = Studio::new();
            studio.tick(|tick| {
                tick.listen_from(Rect::centered(vec2(-1e38, 0.0), Vec2::splat(size)));
                for x in [-1e38, 0.0, f32::MAX] {
                    tick.play_at(&level(0.1, 10).looped().with_reach(reach), vec2(x, 0.0));
                }
            });
            assert!(studio.render(10).as_flattened().iter().all(|sample| (0.0..0.5).contains(sample)));
        }
    }
}
