//! What reaches the console. It is a program of its own, since the console is the whole process's.

use std::sync::Mutex;

use lutin::Clock;
use lutin::prelude::*;

static LINES: Mutex<Vec<String>> = Mutex::new(Vec::new());

#[test]
fn each_warning_is_printed_once_wherever_it_comes_from() {
    lutin::backend::redirect_console(|line| LINES.lock().unwrap().push(line.into()));
    let map = Map::new(IRect::new(0, 0, 1, 1), uvec2(8, 8));
    for _ in 0..2 {
        lutin::bake(uvec2(8, 8), |canvas| canvas.map_layer(&map, "roofs")).unwrap();
        Clock::new(50).advance(std::time::Duration::from_millis(100), |tick| tick.warn("too fast"));
    }
    assert_eq!(
        *LINES.lock().unwrap(),
        [r#"warning: no layer is named "roofs"; the map has []"#, "warning: too fast"]
    );
}
