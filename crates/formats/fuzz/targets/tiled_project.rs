#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lutin_fuzz::load_with_project(bytes));
