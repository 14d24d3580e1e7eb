//! Where particles are born, and what is saved of them.

use lutin_core::effects::BirthArea;
use lutin_core::*;

use crate::rig::at;

fn emitter() -> Emitter {
    Emitter::new(&Sheet::new([Image::filled(1, 1, Color::WHITE)]), 7)
}

fn births(area: BirthArea) -> Vec<Vec2> {
    let mut emitter = emitter();
    emitter.area = area;
    emitter.emit(vec2(100.0, 50.0), 2000);
    emitter.positions().map(|position| position - vec2(100.0, 50.0)).collect()
}

#[test]
fn each_area_is_filled_evenly_and_never_left() {
    let in_box = births(BirthArea::Box(vec2(40.0, 0.0)));
    assert_eq!(Rect::around(in_box).round_out(), IRect::new(-20, 0, 40, 0));

    let in_circle = births(BirthArea::Circle(10.0));
    assert!(in_circle.iter().all(|birth| birth.length() <= 10.001));
    let in_inner_quarter = in_circle.iter().filter(|birth| birth.length() < 5.0).count();
    assert!((430..570).contains(&in_inner_quarter), "{in_inner_quarter}");

    assert!(births(BirthArea::Ring(10.0)).iter().all(|birth| (birth.length() - 10.0).abs() < 0.001));
}

#[test]
fn a_ring_with_a_negative_speed_closes_on_its_middle() {
    let mut emitter = emitter();
    emitter.area = BirthArea::Ring(10.0);
    emitter.speed = -2.0..=-2.0;
    emitter.emit(Vec2::ZERO, 30);
    (1..=5).for_each(|number| at(number, |tick| emitter.advance(tick)));
    assert_eq!(emitter.positions().filter(|position| position.length() < 0.001).count(), 30);
}

#[test]
fn a_saved_emitter_goes_on_as_it_would_have() {
    let mut emitter = emitter();
    emitter.area = BirthArea::Circle(3.0);
    emitter.spin = -0.1..=0.1;
    emitter.emit(Vec2::ZERO, 5);
    let mut loaded: Emitter = serde_json::from_str(&serde_json::to_string(&emitter).unwrap()).unwrap();
    for emitter in [&mut emitter, &mut loaded] {
        emitter.emit(Vec2::ONE, 5);
        at(1, |tick| emitter.advance(tick));
    }
    assert_eq!(loaded.positions().len(), 10);
    assert!(loaded.positions().eq(emitter.positions()));
}
