//! Playing cards.

pub mod art;
mod card;
mod deck;
mod rank;
#[cfg(feature = "images")]
mod sheet;
mod suit;
mod text;

pub use card::PlayingCard;
pub use deck::CardDeck;
pub use rank::Rank;
#[cfg(feature = "images")]
pub use sheet::{CardImageFactory, Order, SheetOptions};
pub use suit::Suit;
pub(crate) use text::words;
