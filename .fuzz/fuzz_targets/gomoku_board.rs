#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| tengen_fuzz::check(
    "fuzz.json",
    br#"{"format":"gomoku-board","#,
    data
));
