//! Charts and index plays print and read back.

#![no_main]

use parlour_core::blackjack::{Chart, IndexPlay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(chart) = text.parse::<Chart>() {
        assert_eq!(chart.to_string().parse(), Ok(chart));
    }
    for play in IndexPlay::parse_many(text).unwrap_or_default() {
        assert_eq!(play.to_string().parse(), Ok(play));
    }
});
