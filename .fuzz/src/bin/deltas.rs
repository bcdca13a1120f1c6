//! Fuzzes the deltas reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    eggfall_fuzz::check(bytes, Some(eggfall::formats::Format::Deltas));
});
