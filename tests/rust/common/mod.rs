pub mod blueprints;
pub mod brute_blackjack;
pub mod referee;
pub mod settling;
pub mod staging;
pub mod tables;
pub mod turns;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn data(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn rows(name: &str) -> Vec<Value> {
    data(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// How much of a long seeded series to try. `make release-test` goes on to its end.
pub fn sized<T>(usual: T, thorough: T) -> T {
    if std::env::var_os("PARLOUR_THOROUGH").is_some() { thorough } else { usual }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
