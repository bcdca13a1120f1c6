//! Fuzzes RON, and the telling of formats apart.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    eggfall_fuzz::check(bytes, None);
});
