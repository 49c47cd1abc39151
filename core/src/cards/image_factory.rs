//! Card images cut from a sprite sheet.

use super::art::{self, Layout};
use super::{PlayingCard, Rank, Suit};
use crate::picture::svg::FELT;
use crate::{Error, Image, Reason, Result};

const MIN_CARD_PIXELS: u32 = 4;
const TRANSPARENT: [u8; 4] = [0; 4];

/// Cuts cards from a sheet of 13 columns, ace to king, and 4 rows: clubs, spades, hearts, diamonds.
///
/// ```
/// use parlour_core::cards::{CardImageFactory, Rank, Suit};
///
/// let image = CardImageFactory::new()?.card_image(Rank::Ace, Suit::Spades);
/// assert!(image.png()?.starts_with(b"\x89PNG"));
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CardImageFactory {
    sheet: Image,
}

impl CardImageFactory {
    /// A factory of our own cards, each 150 by 210 pixels.
    pub fn new() -> Result<Self> {
        // One card at a time, since smoothed edges vary slightly with their place on a canvas.
        let layout = Layout::grid(art::CARD_SIZE, 0);
        let draw = |card: Option<_>| card.map_or_else(art::back, art::card).render(1.0);
        Ok(Self { sheet: compose(&layout, TRANSPARENT, draw)? })
    }

    /// A factory of the cards in a PNG, JPEG, GIF or BMP file.
    ///
    /// # Errors
    /// As [`Image::from_bytes`], and [`Reason::BadImage`] if a card would be under 4 by 4 pixels.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let sheet = Image::from_bytes(bytes)?;
        let (width, height) = (sheet.width(), sheet.height());
        let (min_width, min_height) = (13 * MIN_CARD_PIXELS, 4 * MIN_CARD_PIXELS);
        if width < min_width || height < min_height {
            let needed = format!("13 x 4 cards need at least {min_width} x {min_height}");
            let message = format!("the sheet is {width} x {height} pixels; {needed}");
            return Err(Error::invalid(Reason::BadImage, message));
        }
        Ok(Self { sheet })
    }

    /// The whole sheet.
    pub fn sheet(&self) -> &Image {
        &self.sheet
    }

    /// The `W / 13` by `H / 4` pixels at `x = rank * W / 13`, `y = suit * H / 4`, rounding down.
    pub fn card_image(&self, rank: Rank, suit: Suit) -> Image {
        let x = rank as u32 * self.sheet.width() / 13;
        let y = suit as u32 * self.sheet.height() / 4;
        let (width, height) = self.card_size();
        self.sheet.crop(x, y, width, height)
    }

    /// The image of this card.
    pub fn image_of(&self, card: PlayingCard) -> Image {
        self.card_image(card.rank(), card.suit())
    }

    /// All 52, in order of card number.
    pub fn all_images(&self) -> Vec<Image> {
        PlayingCard::all().map(|card| self.image_of(card)).collect()
    }

    /// Our own back, at the size of this sheet's cards.
    pub fn back(&self) -> Result<Image> {
        let (width, height) = self.card_size();
        art::back().render_to_fit(width, height)
    }

    /// Cards overlapping from left to right, on a transparent ground. `None` is face down.
    ///
    /// # Errors
    /// [`Reason::TooLarge`] past 52 cards.
    pub fn hand(&self, cards: &[Option<PlayingCard>]) -> Result<Image> {
        compose(&Layout::hand(self.card_size(), cards)?, TRANSPARENT, |card| self.side(card))
    }

    /// All 52 on felt, a suit to a row.
    ///
    /// # Errors
    /// [`Reason::TooLarge`] if the gaps take it past 50 megapixels.
    pub fn deck(&self) -> Result<Image> {
        let [red, green, blue] = FELT;
        compose(&Layout::deck(self.card_size()), [red, green, blue, 255], |card| self.side(card))
    }

    fn side(&self, card: Option<PlayingCard>) -> Result<Image> {
        card.map_or_else(|| self.back(), |card| Ok(self.image_of(card)))
    }

    fn card_size(&self) -> (u32, u32) {
        (self.sheet.width() / 13, self.sheet.height() / 4)
    }
}

fn compose(
    layout: &Layout,
    ground: [u8; 4],
    draw: impl Fn(Option<PlayingCard>) -> Result<Image>,
) -> Result<Image> {
    let mut image = Image::filled(layout.width, layout.height, ground)?;
    for &(x, y, card) in &layout.places {
        image.overlay(&draw(card)?, x, y);
    }
    Ok(image)
}
