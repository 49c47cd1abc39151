//! The C ABI. Each function converts its inputs, calls the core and converts the result.
//!
//! All of them share one safety contract, the one at the top of `parlour.h`. The types in
//! [`pointers`] stand for it, so only a function that takes an array or frees memory is `unsafe`.

#![deny(unsafe_op_in_unsafe_fn, clippy::undocumented_unsafe_blocks)]

mod blackjack;
mod boundary;
mod cards;
mod common;
mod data;
mod game;
mod matches;
mod pictures;
mod pointers;
mod record;
mod rummikub;
mod settlers;
mod warnings;
