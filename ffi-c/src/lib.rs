//! The C ABI. Each function converts its inputs, calls the core and converts the result.
//!
//! All of them share one safety contract, the one at the top of `parlour.h`, and touch raw
//! pointers only through [`boundary`].

#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

mod blackjack;
mod boundary;
mod cards;
mod common;
mod pictures;
mod rummikub;
mod settlers;
