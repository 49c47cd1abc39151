//! Playing cards.

mod card;
mod deck;

pub(crate) use card::words;
pub use card::{PlayingCard, Rank, Suit};
pub use deck::CardDeck;
