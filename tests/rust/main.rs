//! The core's tests.

mod any_game;
mod blackjack_analysis;
mod blackjack_bankroll;
mod blackjack_counting;
mod blackjack_simulator;
mod blackjack_table;
mod cards;
mod common;
mod conformance;
mod pictures;
#[rustfmt::skip]
mod released_programs;
mod rummikub_game;
mod rummikub_jokers;
mod rummikub_matches;
mod rummikub_new_set;
mod rummikub_notation;
mod rummikub_solver;
mod rummikub_steps;
mod settlers_bots;
mod settlers_layers;
mod settlers_loading;
mod settlers_master;
mod settlers_properties;
mod settlers_reference;
mod settlers_replay;
mod settlers_rings;
mod settlers_routes;
mod settlers_search;
mod settlers_table;
mod tile;
