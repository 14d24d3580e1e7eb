//! The low-pass filter, the reverb and the limiter, by the spectrum, the tail and the peaks of what they give.

use lutin_core::sound::Reverb;
use lutin_core::{Mix, Rng, Sound};

use super::{Studio, level, tone, wav};

const RATE: u32 = 48_000;
/// Of a `tone`.
const TONE_RMS: f32 = 0.25 * std::f32::consts::FRAC_1_SQRT_2;

fn studio() -> Studio {
    let mut studio = Studio { rate: RATE, ..Studio::new() };
    studio.tick(|tick| tick.add_bus("world", Mix::Effects));
    studio
}

/// Of the left side.
fn rms(frames: &[[f32; 2]]) -> f32 {
    (frames.iter().map(|frame| frame[0] * frame[0]).sum::<f32>() / frames.len() as f32).sqrt()
}

fn decibels(ratio: f32) -> f32 {
    20.0 * ratio.log10()
}

/// The largest change from one sample to the next, by which a click shows.
fn steepest(frames: &[[f32; 2]]) -> f32 {
    frames.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max)
}

/// A burst of noise at the pitch of a growl.
fn burst() -> Sound {
    let mut rng = Rng::new(1);
    Sound::new("burst.wav", wav(2000, (0..100).map(|_| rng.range(-0.5..0.5)))).on_bus("world")
}

#[test]
fn a_low_pass_is_3_db_down_at_its_cutoff_and_falls_by_12_an_octave() {
    for mix in ["world".into(), Mix::Effects] {
        for (hertz, expected) in [(100, 0.0), (800, -3.0), (1600, -12.3), (3200, -24.3)] {
            let mut studio = studio();
            studio.tick(|tick| tick.set_low_pass(mix, 800.0, 0));
            studio.tick(|tick| tick.play(&tone(hertz, RATE).on_bus("world")));
            studio.render(20);
            let gain = decibels(rms(&studio.render(100)) / TONE_RMS);
            assert!((gain - expected).abs() < 0.3, "{gain} dB at {hertz} Hz");
        }
    }
}

#[test]
fn a_filter_sweeps_in_and_out_with_no_click_and_then_leaves_the_samples_untouched() {
    for rate in [RATE, 24_000] {
        let [mut plain, mut swept] = [(); 2].map(|()| Studio { rate, ..studio() });
        for studio in [&mut plain, &mut swept] {
            studio.tick(|tick| tick.play(&tone(500, rate).looped().on_bus("world")));
        }
        let mut frames = swept.render(10);
        for cutoff in [Some(100.0), None, Some(100.0), None] {
            swept.tick(|tick| tick.set_low_pass("world", cutoff, 100));
            frames.extend(swept.render(150));
            let is_muffled = rms(&frames[frames.len() - 500..]) < 0.1 * TONE_RMS;
            assert_eq!(is_muffled, cutoff.is_some());
        }
        let steepness = steepest(&frames) / steepest(&plain.render(610));
        assert!(steepness < 1.2, "{steepness} times as steep at {rate} Hz");
        assert!(swept.render(50) == plain.render(50));
    }
}

#[test]
fn a_reverb_dies_away_in_its_time_and_then_is_wholly_silent() {
    for seconds in [0.5, 2.0] {
        let mut studio = studio();
        studio.tick(|tick| (tick.set_reverb("world", Reverb::new(0.5, seconds), 0), tick.play(&burst())));
        studio.render(150);
        let third = (seconds * 1000.0 / 3.0) as u32;
        let early = rms(&studio.render(third));
        let fall = decibels(early / rms(&studio.render(third)));
        assert!(early > 0.001 && (17.0..23.0).contains(&fall), "{early} falls by {fall} dB of 60 in a third");
        studio.render(4 * third);
        assert!(studio.render(100).iter().all(|frame| *frame == [0.0; 2]));
    }
}

#[test]
fn the_tail_is_in_proportion_to_the_amount_and_to_the_volume_of_the_effects() {
    let tail = |amount: f32, volume: f32| {
        let mut studio = studio();
        studio.tick(|tick| (tick.set_reverb("world", amount, 0), tick.play(&burst())));
        studio.render(100);
        // What is in the reverb already rings on.
        studio.tick(|tick| {
            (tick.set_reverb("world", Reverb::NONE, 0), tick.set_volume(Mix::Effects, volume, 0))
        });
        studio.render(10);
        rms(&studio.render(200))
    };
    let full = tail(1.0, 1.0);
    assert!((tail(0.5, 1.0) / full - 0.5).abs() < 0.01);
    assert!((tail(1.0, 0.25) / full - 0.25).abs() < 0.01);
    assert_eq!(tail(0.0, 1.0), 0.0);
}

#[test]
fn a_reverb_keeps_its_room_on_a_device_with_another_rate() {
    let mut studio = studio();
    studio.tick(|tick| tick.set_reverb("world", Reverb::new(1.0, 0.2), 0));
    for rate in [RATE, 16_000] {
        studio.rate = rate;
        studio.tick(|tick| tick.play(&level(0.5, 5).on_bus("world")));
        let frames = studio.render(1000);
        let millis = |index: usize| index as u32 * 1000 / rate;
        let first_echo =
            (0..frames.len()).find(|&index| millis(index) > 10 && frames[index][0].abs() > 0.001);
        assert_eq!(first_echo.map(millis), Some(25));
    }
}

#[test]
fn a_mix_that_is_too_loud_is_turned_down_and_not_clipped() {
    let mut studio = studio();
    let loud = tone(200, RATE).looped().with_volume(4.0);
    studio.tick(|tick| [tick.play(&loud), tick.play(&loud), tick.play(&loud)]);
    studio.render(20);
    // Clipping would make it nearly square, at 0.92.
    assert!((0.68..0.74).contains(&rms(&studio.render(100))));
    studio.tick(|tick| (tick.stop(Mix::Effects, 0), tick.play(&level(0.25, 10).looped())));
    studio.render(1100);
    assert!(studio.render(10).iter().all(|frame| *frame == [0.25; 2]));
}
