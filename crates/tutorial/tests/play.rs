use lutin::prelude::*;
use lutin_testing::Harness;

#[test]
fn a_jump_takes_a_coin() {
    let mut meadow = Harness::new(meadow::app());
    meadow.hold(Key::Right).run(30).release(Key::Right);
    assert_eq!(meadow.game().coins.len(), 8);

    meadow.tap(Key::Space).run_until(60, |game| game.body.is_on_ground());
    assert_eq!(meadow.game().coins.len(), 7);
    assert_eq!(meadow.played("coin.wav").len(), 1);
    meadow.assert_golden("tests/landed.png");
}

#[test]
fn my_run_still_plays() {
    Harness::replay(meadow::app(), "tests/run.replay");
}
