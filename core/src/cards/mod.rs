//! Playing cards.

mod card;

pub use card::{PlayingCard, Rank, Suit};
