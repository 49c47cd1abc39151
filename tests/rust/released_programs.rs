//! The examples and the manual's program of each release must still compile. They are as released,
//! but for the upgrade steps in the changelog.

#![allow(dead_code)]

#[path = "../data/promises/rust/blackjack_1_1.rs"]
mod blackjack_1_1;
#[path = "../data/promises/rust/counting_1_1.rs"]
mod counting_1_1;
#[path = "../data/promises/rust/counting_1_2.rs"]
mod counting_1_2;
#[path = "../data/promises/rust/manual_1_0.rs"]
mod manual_1_0;
#[path = "../data/promises/rust/manual_1_1.rs"]
mod manual_1_1;
#[path = "../data/promises/rust/odds_1_1.rs"]
mod odds_1_1;
#[path = "../data/promises/rust/rummikub_1_1.rs"]
mod rummikub_1_1;
#[path = "../data/promises/rust/rummikub_bots_1_1.rs"]
mod rummikub_bots_1_1;
#[path = "../data/promises/rust/scenario_1_2.rs"]
mod scenario_1_2;
#[path = "../data/promises/rust/search_1_2.rs"]
mod search_1_2;
#[path = "../data/promises/rust/settlers_1_1.rs"]
mod settlers_1_1;
#[path = "../data/promises/rust/tile_driver_1_1.rs"]
mod tile_driver_1_1;
#[path = "../data/promises/rust/wonders_1_1.rs"]
mod wonders_1_1;
