//! The bytes of messages and of saved moments.

use lutin_core::Key;
use lutin_core::input::Event;
use lutin_live::moment::Moment;
use lutin_live::wire;

fn moment() -> Moment {
    let events = vec![(3, Event::Press(Key::Space.into())), (10, Event::Wheel(-1))];
    Moment { header: "replay 3\nseed 7\n".into(), start: 0, tick: 20, end: 20, events, snapshots: Vec::new() }
}

#[test]
fn what_a_game_prints_between_its_messages_is_passed_on() {
    let endless_line = "x".repeat((1 << 20) - 3);
    for printed in ["", "a line\n", "no line end", "lutin\n", &endless_line] {
        let mut stream = Vec::new();
        for number in [1, 2] {
            stream.extend(printed.as_bytes());
            wire::send(&mut stream, &number, b"pixels\n").unwrap();
        }
        stream.extend(b"last words");

        let (mut stream, mut text) = (&stream[..], Vec::new());
        for number in [1, 2] {
            assert_eq!(wire::receive(&mut stream, &mut text).unwrap(), (number, b"pixels\n".to_vec()));
        }
        assert!(wire::receive::<i32>(&mut stream, &mut text).is_err());
        assert!(text == format!("{printed}{printed}last words").as_bytes(), "{}", printed.len());
    }
}

#[test]
fn a_moment_of_version_1_opens() {
    let moment = Moment::from_file(include_bytes!("version-1.moment")).unwrap();
    let (tick, snapshot) = moment.snapshots.last().unwrap();
    let game = snapshot.state.game.value().unwrap();
    assert_eq!(
        (*tick, game.at(&crate::path("level.collected"))),
        (moment.tick, Some(&lutin_live::state::Value::Int(2)))
    );
}

#[test]
fn a_damaged_moment_is_refused_with_its_cause() {
    let file = moment().to_file().unwrap();
    assert_eq!(Moment::from_file(&file).unwrap().events, moment().events);
    for index in 0..file.len() {
        let mut damaged = file.clone();
        damaged[index] ^= 0x40;
        assert!(
            Moment::from_file(&damaged).is_err() && Moment::from_file(&file[..index]).is_err(),
            "{index}"
        );
    }
    let cause = |bytes: &[u8]| Moment::from_file(bytes).unwrap_err();
    assert!(cause(b"lutin moment 1\r\n").contains("line ends"));
    assert!(cause(b"lutin moment 2\n").contains("newer"));
    assert!(cause(b"replay 3\n").contains("not a moment"));
    assert!(cause(&Moment { end: 5, ..moment() }.to_file().unwrap()).contains("out of order"));
}
