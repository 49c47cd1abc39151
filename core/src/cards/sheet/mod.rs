//! Card images cut from a sprite sheet.

mod contents;
mod finding;
mod grid;
mod options;

use super::art::{self, Layout};
use super::{PlayingCard, Rank, Suit};
use crate::options::Options;
use crate::picture::Lettering;
use crate::picture::svg::FELT;
use crate::{Concern, Error, Image, Picture, Reason, Result, Warning};
use grid::Grid;
pub use options::{Order, SheetOptions};

const MIN_CARD_PIXELS: u32 = 4;
/// A cut may miss the edge of a card by so many pixels before that is worth a warning.
const SLACK: u32 = 2;
const TRANSPARENT: [u8; 4] = [0; 4];

/// Cuts cards from a sprite sheet. Unless [`SheetOptions`] say otherwise, its grid is found from
/// its pixels, its columns go from ace to king, and its rows are clubs, spades, hearts and diamonds.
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
    options: SheetOptions,
    grid: Grid,
}

impl CardImageFactory {
    /// A factory of our own cards, each 150 by 210 pixels.
    pub fn new() -> Result<Self> {
        // One card at a time, since smoothed edges vary slightly with their place on a canvas.
        let layout = Layout::grid(art::CARD_SIZE, 0);
        let draw = |card: Option<_>| card.map_or_else(art::back, art::card).render(1.0);
        let options = SheetOptions { find_grid: false, ..SheetOptions::default() };
        Self::with_options(compose(&layout, TRANSPARENT, draw)?, options)
    }

    /// A factory of the cards in a PNG, JPEG, GIF or BMP file.
    ///
    /// # Errors
    /// As [`Image::from_bytes`] and [`CardImageFactory::with_options`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::with_options(Image::from_bytes(bytes)?, SheetOptions::default())
    }

    /// A factory of the cards on a sheet with any layout.
    ///
    /// # Errors
    /// If the options are out of range. [`Reason::BadImage`] if a card would be under 4 by 4
    /// pixels, or if the grid is to be found and there is none to be sure of.
    pub fn with_options(sheet: Image, options: SheetOptions) -> Result<Self> {
        options.check_ranges()?;
        let finds = options.leaves_the_grid_open();
        let grid = match finds {
            true => finding::find(&sheet, &options)?,
            false => Grid::described(&sheet, &options),
        };
        options.check_against(grid.counts())?;
        let factory = Self { sheet, options, grid };
        let (width, height) = factory.card_size();
        if width.min(height) < MIN_CARD_PIXELS {
            let least = format!("{MIN_CARD_PIXELS} x {MIN_CARD_PIXELS}");
            let message = format!("{}, and a card needs at least {least}", factory.cut_in_words());
            return Err(Error::invalid(Reason::BadImage, message));
        }
        if finds && factory.grid.counts().iter().product::<u32>() > 52 {
            factory.check_cells_are_cards()?;
        }
        Ok(factory)
    }

    /// The whole sheet.
    pub fn sheet(&self) -> &Image {
        &self.sheet
    }

    /// How the sheet is cut.
    pub fn options(&self) -> &SheetOptions {
        &self.options
    }

    /// Warnings if the options describe a grid that the pixels do not show, or if the red cards are
    /// not the hearts and diamonds. Other mistakes in the order cannot be noticed: look at
    /// [`CardImageFactory::labelled_deck`].
    pub fn warnings(&self) -> Vec<Warning> {
        Vec::from_iter(self.warning_about_the_grid().or_else(|| self.warning_about_colors()))
    }

    fn warning_about_the_grid(&self) -> Option<Warning> {
        let agrees = |seen: &Grid| {
            let (ours, seen) = (&self.grid.0, &seen.0);
            (0..2)
                .all(|axis| seen[axis].hold(&ours[axis], SLACK) || ours[axis].hold(&seen[axis], 0))
        };
        if self.options.leaves_the_grid_open() {
            return None;
        }
        let advice = match finding::visible_grid(&self.sheet, &self.options) {
            Some(seen) if agrees(&seen) => return None,
            Some(seen) => format!("its pixels show {seen}, which are used if no layout is given"),
            None if self.grid.is_card_shaped() => return None,
            None => "that is not the shape of a card".into(),
        };
        Some(Warning::new(Concern::NotCardShaped, format!("{}; {advice}", self.cut_in_words())))
    }

    /// The card of this rank and suit. On a plain sheet of `W` by `H`, that is the `W / 13` by
    /// `H / 4` pixels at `x = rank * W / 13`, `y = suit * H / 4`, rounding down.
    pub fn card_image(&self, rank: Rank, suit: Suit) -> Image {
        self.grid.cell(&self.sheet, self.options.place(rank, suit, self.grid.counts()))
    }

    /// The image of this card.
    pub fn image_of(&self, card: PlayingCard) -> Image {
        self.card_image(card.rank(), card.suit())
    }

    /// All 52, in order of card number.
    pub fn all_images(&self) -> Vec<Image> {
        PlayingCard::all().map(|card| self.image_of(card)).collect()
    }

    /// The sheet's own back if the options name one, and otherwise ours at the size of its cards.
    pub fn back(&self) -> Result<Image> {
        if let Some(place) = self.options.back {
            return Ok(self.grid.cell(&self.sheet, place));
        }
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

    /// All 52 on felt, each above its name, so that a wrong cut is plain to see. The sheet's own
    /// back comes too, if the options name one.
    ///
    /// # Errors
    /// [`Reason::TooLarge`] if the gaps take it past 50 megapixels.
    pub fn labelled_deck(&self) -> Result<Image> {
        let (width, height) = self.card_size();
        let (room, label_height) = (width.max(44), (width / 4).max(20));
        let mut layout = Layout::deck((room, height + label_height));
        if self.options.back.is_some() {
            let (gap, _, _) = layout.places[0];
            layout.places.push((layout.width, gap, None));
            layout.width += room + gap;
        }
        let [red, green, blue] = FELT;
        compose(&layout, [red, green, blue, 255], |card| {
            let name = card.map_or("back".into(), |card| card.to_string().replace('T', "10"));
            let mut labelled = Image::filled(room, height + label_height, TRANSPARENT)?;
            labelled.overlay(&self.side(card)?, (room - width) / 2, 0);
            labelled.overlay(&label(&name, room, label_height)?, 0, height);
            Ok(labelled)
        })
    }

    fn side(&self, card: Option<PlayingCard>) -> Result<Image> {
        card.map_or_else(|| self.back(), |card| Ok(self.image_of(card)))
    }

    fn card_size(&self) -> (u32, u32) {
        self.grid.card_size()
    }

    fn cut_in_words(&self) -> String {
        let (width, height) = (self.sheet.width(), self.sheet.height());
        format!("a sheet of {width} x {height} pixels is cut into {}", self.grid)
    }
}

fn label(name: &str, width: u32, height: u32) -> Result<Image> {
    let lettering =
        Lettering { size: 0.55 * f64::from(height), weight: 0.15, stretch: 1.0, color: "#fff" };
    let text = lettering.centered(name, f64::from(width) / 2.0, f64::from(height) / 2.0);
    Picture::new(width, height, name, &text).render(1.0)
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
