#![no_main]

use lutin::prelude::*;

// What compiles must also run.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(shader) = Assets::memory([("a.wgsl", bytes)]).shader("a.wgsl") {
        lutin::bake(uvec2(20, 3), |canvas| canvas.post_process(&shader)).unwrap();
    }
});
