//! The looks of particles, and of frames that are drawn with no sprite.

use std::f32::consts::FRAC_PI_2;

use lutin_core::effects::BirthArea;
use lutin_core::render::{DrawList, Moment};
use lutin_core::*;

use crate::rig::{BLUE, GREEN, RED, art, assert_draws, picture, sprite};

fn still_emitter(image: Image) -> Emitter {
    let mut emitter = Emitter::new(&Sheet::new([image]), 1);
    emitter.speed = 0.0..=0.0;
    emitter.life = 4..=4;
    emitter.tints = (Color::WHITE, Color::WHITE);
    emitter
}

fn age(emitter: &mut Emitter, ticks: u64) {
    (1..=ticks).for_each(|number| emitter.advance(&Tick::new(number, 60, &Input::default())));
}

fn warnings_of(draw: impl FnOnce(&mut Canvas)) -> Vec<String> {
    let mut list = DrawList::new();
    list.begin(uvec2(8, 8), Color::BLACK);
    list.record(Moment::STILL, draw);
    std::iter::from_fn(|| list.take_warning()).collect()
}

#[test]
fn each_burst_keeps_its_colour() {
    let mut emitter = still_emitter(art("w"));
    emitter.emit_colored(vec2(0.0, 0.0), 1, RED);
    emitter.emit(vec2(1.0, 0.0), 1);
    emitter.tints = (GREEN, GREEN);
    emitter.emit(vec2(2.0, 0.0), 1);
    emitter.tints = (BLUE, BLUE);
    assert_draws("rwg", |canvas| canvas.particles(&emitter));
}

#[test]
fn a_particle_grows_over_its_life() {
    let mut emitter = still_emitter(art("rr rr"));
    emitter.sizes = (1.0, 3.0);
    emitter.emit(vec2(3.0, 2.0), 1);
    emitter.sizes = (0.0, 0.0);
    assert_draws("...... ..rr.. ..rr.. ......", |canvas| canvas.particles(&emitter));
    age(&mut emitter, 2);
    assert_draws(".rrrr. .rrrr. .rrrr. .rrrr.", |canvas| canvas.particles(&emitter));
}

#[test]
fn a_particle_spins_from_the_way_that_it_faces() {
    let mut emitter = still_emitter(art("rg rg"));
    emitter.angle = FRAC_PI_2..=FRAC_PI_2;
    emitter.faces_outwards = true;
    emitter.spin = FRAC_PI_2..=FRAC_PI_2;
    emitter.emit(Vec2::ONE, 1);
    assert_draws("rr gg", |canvas| canvas.particles(&emitter));
    age(&mut emitter, 1);
    assert_draws("gr gr", |canvas| canvas.particles(&emitter));
}

#[test]
fn a_bad_number_in_an_emitter_is_named() {
    type Spoil = fn(&mut Emitter);
    let cases: [(Spoil, &str); 9] = [
        (|emitter| emitter.gravity = Vec2::NAN, "gravity"),
        (|emitter| emitter.drag = f32::INFINITY, "drag"),
        (|emitter| emitter.speed = f32::NAN..=f32::NAN, "speed"),
        (|emitter| emitter.emit(Vec2::NAN, 1), "emit at NaN"),
        (|emitter| emitter.area = BirthArea::Circle(-1.0), "area"),
        (|emitter| emitter.area = BirthArea::Box(Vec2::NAN), "area"),
        (|emitter| emitter.sizes.1 = -1.0, "sizes"),
        (|emitter| emitter.spin = f32::NAN..=f32::NAN, "spin"),
        (|emitter| emitter.sheet = Sheet::new([] as [Image; 0]), "no frames"),
    ];
    for (spoil, word) in cases {
        let mut emitter = still_emitter(art("w"));
        spoil(&mut emitter);
        emitter.emit(Vec2::ONE, 3);
        let warnings = warnings_of(|canvas| canvas.particles(&emitter));
        assert!(matches!(&warnings[..], [warning] if warning.contains(word)), "{warnings:?}");
    }
}

#[test]
fn an_absurd_burst_with_no_cap_is_refused_and_named() {
    let mut emitter = still_emitter(art("w"));
    emitter.most = usize::MAX;
    emitter.emit(Vec2::ZERO, 4_000_000_000);
    assert_eq!(emitter.positions().len(), 0);
    assert_eq!(
        warnings_of(|canvas| canvas.particles(&emitter)),
        ["an emitter of 4000000000 particles is too large: the limit is 134217728 particles"]
    );
}

#[test]
fn a_look_draws_what_a_sprite_with_those_fields_draws() {
    let mut sprite = sprite(art("rgb wwr")).with_pivot(Pivot::Feet);
    sprite.rotation = 0.6;
    sprite.scale = vec2(3.0, 2.0);
    sprite.flip.x = true;
    sprite.tint = Color::hex(0x80ffc0);
    sprite.flash = RED.faded(0.5);
    sprite.outline = BLUE;
    let posed = Look::STANDING.turned(0.6).stretched(sprite.scale).mirrored(true);
    let look = posed.tinted(sprite.tint).flashed(sprite.flash).outlined(BLUE);
    let at = vec2(10.0, 14.0);
    let with_look = picture(uvec2(24, 24), |canvas| canvas.frame_with(sprite.frame().unwrap(), at, look));
    assert!(with_look.pixels() == picture(uvec2(24, 24), |canvas| canvas.sprite(&sprite, at)).pixels());
    assert!(with_look.pixels().iter().any(|pixel| pixel.r > 0));
}

#[test]
fn a_bad_number_in_a_look_is_named() {
    let lost_pivot = Look::pivoted(Pivot::At(Vec2::NAN));
    for look in [Look::PLAIN.turned(f32::NAN), Look::PLAIN.scaled(f32::INFINITY), lost_pivot] {
        let warnings = warnings_of(|canvas| canvas.frame_with(&art("w").into(), Vec2::ZERO, look));
        assert_eq!(warnings, ["a look's scale, rotation and pivot must not be NaN or infinite"]);
    }
}
