#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| tengen_fuzz::check(
    "fuzz.json",
    br#"[{"format":"tengen","version":1,"#,
    data
));
