#![no_main]

use lutin_live::moment::Moment;
use lutin_live::state::{self, Value};

// A file's checksum would stop nearly every input, so these are the bytes that follow it.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(tree) = Value::from_bytes(bytes) {
        assert_eq!(Value::from_bytes(&tree.to_bytes()), Ok(tree));
    }
    if let Ok(file) = state::from_bytes::<Moment>(bytes).and_then(|moment| moment.to_file()) {
        let _ = Moment::from_file(&file);
    }
});
