#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(text.parse::<lutin::internal::Replay>()));
