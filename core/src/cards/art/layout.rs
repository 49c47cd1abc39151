//! Where cards lie in a picture of several, whether they are vectors or pixels.

use crate::cards::PlayingCard;
use crate::{Result, check};

const MAX_HAND: usize = 52;

pub(in crate::cards) struct Layout {
    pub width: u32,
    pub height: u32,
    /// The left, top and card of each place, undermost first. `None` is face down.
    pub places: Vec<(u32, u32, Option<PlayingCard>)>,
}

impl Layout {
    pub fn hand((width, height): (u32, u32), cards: &[Option<PlayingCard>]) -> Result<Self> {
        check::at_most("the hand", cards.len(), MAX_HAND, "cards")?;
        // Enough to show the corner index.
        let step = (width * 2).div_ceil(9);
        let places: Vec<_> = (0..).zip(cards).map(|(at, &card)| (at * step, 0, card)).collect();
        Ok(Self { width: width + places.last().map_or(0, |place| place.0), height, places })
    }

    pub fn deck(card_size: (u32, u32)) -> Self {
        Self::grid(card_size, card_size.0.div_ceil(15))
    }

    pub fn grid((width, height): (u32, u32), gap: u32) -> Self {
        let left = |column| gap + column * (width + gap);
        let top = |row| gap + row * (height + gap);
        let place =
            |card: PlayingCard| (left(card.rank() as u32), top(card.suit() as u32), Some(card));
        Self { width: left(13), height: top(4), places: PlayingCard::all().map(place).collect() }
    }
}
