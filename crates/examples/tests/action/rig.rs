//! Starts a program of the guide, and compares its picture.

use lutin::prelude::*;
use lutin_testing::Harness;

/// The programs are run from the top of the repository, and tests from their crate's folder.
pub fn start<G: Game>(app: App<G>) -> Harness<G> {
    Harness::new(app.assets(Assets::folder("../../assets")))
}

#[track_caller]
pub fn assert_picture<G: Game>(run: &mut Harness<G>, name: &str) {
    run.assert_golden(format!("../../docs/guide/pictures/{name}.png"));
    assert_eq!(run.warnings(), [] as [String; 0]);
}
