//! Requirements print and read back, and an error points into the text.

#![no_main]

use parlour_core::settlers::Requirement;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Requirement::parse(text) {
        Ok(list) => assert_eq!(Requirement::parse(&Requirement::spec(&list)), Ok(list)),
        Err(error) => assert!(error.position().is_none_or(|at| text.is_char_boundary(at))),
    }
});
