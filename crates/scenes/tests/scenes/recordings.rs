//! Each scene plays its stored recording to the pixel, and ends on its golden picture.

use lutin::internal::Replay;
use lutin_testing::Harness;

macro_rules! recordings {
    ($($scene:ident)*) => {$(
        #[test]
        fn $scene() {
            let path = concat!("tests/recordings/", stringify!($scene), ".replay");
            assert!(Replay::load(path).unwrap().is_recording());
            Harness::replay(scenes::app(), path).assert_golden(concat!("tests/golden/", stringify!($scene), ".png"));
        }
    )*};
}

recordings!(menu walk hero balls menagerie world platformer pong);
