//! Playing cards.

pub mod art;
mod card;
mod deck;
#[cfg(feature = "images")]
mod image_factory;

pub(crate) use card::words;
pub use card::{PlayingCard, Rank, Suit};
pub use deck::CardDeck;
#[cfg(feature = "images")]
pub use image_factory::CardImageFactory;
