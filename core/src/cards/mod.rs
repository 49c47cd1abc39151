//! Playing cards.

pub mod art;
mod card;
mod deck;
#[cfg(feature = "images")]
mod image_factory;
mod rank;
#[cfg(feature = "images")]
mod sheet_options;
mod suit;
mod text;

pub use card::PlayingCard;
pub use deck::CardDeck;
#[cfg(feature = "images")]
pub use image_factory::CardImageFactory;
pub use rank::Rank;
#[cfg(feature = "images")]
pub use sheet_options::{Order, SheetOptions};
pub use suit::Suit;
pub(crate) use text::words;
