//! Card images cut from a sprite sheet.

use std::ops::RangeInclusive;

use super::art::{self, Layout};
use super::{PlayingCard, Rank, SheetOptions, Suit};
use crate::picture::Lettering;
use crate::picture::svg::FELT;
use crate::{Concern, Error, Image, Picture, Reason, Result, Warning};

const MIN_CARD_PIXELS: u32 = 4;
/// Heights over widths. A poker card's is 1.4, and a bridge card's 1.56.
const CARD_SHAPES: RangeInclusive<f64> = 1.25..=1.68;
const TRANSPARENT: [u8; 4] = [0; 4];

/// Cuts cards from a sprite sheet. Unless [`SheetOptions`] say otherwise, it has 13 columns, ace to
/// king, and 4 rows: clubs, spades, hearts, diamonds.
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
}

impl CardImageFactory {
    /// A factory of our own cards, each 150 by 210 pixels.
    pub fn new() -> Result<Self> {
        // One card at a time, since smoothed edges vary slightly with their place on a canvas.
        let layout = Layout::grid(art::CARD_SIZE, 0);
        let draw = |card: Option<_>| card.map_or_else(art::back, art::card).render(1.0);
        Ok(Self { sheet: compose(&layout, TRANSPARENT, draw)?, options: SheetOptions::default() })
    }

    /// A factory of the cards in a PNG, JPEG, GIF or BMP file.
    ///
    /// # Errors
    /// As [`Image::from_bytes`], and [`Reason::BadImage`] if a card would be under 4 by 4 pixels.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::with_options(Image::from_bytes(bytes)?, SheetOptions::default())
    }

    /// A factory of the cards on a sheet with any layout.
    ///
    /// # Errors
    /// If the options are out of range, or a card would be under 4 by 4 pixels.
    pub fn with_options(sheet: Image, options: SheetOptions) -> Result<Self> {
        options.check()?;
        let factory = Self { sheet, options };
        let (width, height) = factory.card_size();
        if width.min(height) < MIN_CARD_PIXELS {
            let least = format!("{MIN_CARD_PIXELS} x {MIN_CARD_PIXELS}");
            let message = format!("{}, and a card needs at least {least}", factory.cut_in_words());
            return Err(Error::invalid(Reason::BadImage, message));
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

    /// A warning if the cells are not the shape of cards, or the sheet divides evenly only with one
    /// more column or row. A wrong order of ranks or suits cannot be noticed: look at
    /// [`CardImageFactory::labelled_deck`].
    pub fn warnings(&self) -> Vec<Warning> {
        let is_card = |(width, height): (u32, u32)| {
            CARD_SHAPES.contains(&(f64::from(height) / f64::from(width)))
        };
        let ([across, down], SheetOptions { columns, rows, .. }) = (self.spans(), &self.options);
        let fits = |&(columns, rows): &(u32, u32)| {
            across % columns == 0 && down % rows == 0 && is_card(self.cell_size(columns, rows))
        };
        let grids = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|more| (columns + more.0, rows + more.1));
        let advice = match grids.into_iter().find(fits) {
            Some(grid) if grid == grids[0] => return Vec::new(),
            Some((columns, rows)) => format!("it seems to have {columns} columns and {rows} rows"),
            None if is_card(self.card_size()) => return Vec::new(),
            None => {
                "that is not the shape of a card; give its columns, rows, margin and gap".into()
            }
        };
        vec![Warning::new(Concern::NotCardShaped, format!("{}; {advice}", self.cut_in_words()))]
    }

    /// The card of this rank and suit. With the default options and a sheet of `W` by `H`, that is
    /// the `W / 13` by `H / 4` pixels at `x = rank * W / 13`, `y = suit * H / 4`, rounding down.
    pub fn card_image(&self, rank: Rank, suit: Suit) -> Image {
        self.cell(self.options.ranks.place(rank), self.options.suits.place(suit))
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
        if let Some([column, row]) = self.options.back {
            return Ok(self.cell(column, row));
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

    fn cell(&self, column: u32, row: u32) -> Image {
        let SheetOptions { columns, rows, margin: [left, top], .. } = self.options;
        let ([across, down], (width, height)) = (self.spans(), self.card_size());
        let start =
            |place, span, count| (u64::from(place) * u64::from(span) / u64::from(count)) as u32;
        self.sheet.crop(
            left + start(column, across, columns),
            top + start(row, down, rows),
            width,
            height,
        )
    }

    /// The pixels that the columns share, and those that the rows do. Each has a gap after it.
    fn spans(&self) -> [u32; 2] {
        let (sizes, SheetOptions { margin, gap, .. }) =
            ([self.sheet.width(), self.sheet.height()], &self.options);
        [0, 1].map(|axis| {
            sizes[axis].saturating_sub(margin[axis].saturating_mul(2)).saturating_add(gap[axis])
        })
    }

    fn cell_size(&self, columns: u32, rows: u32) -> (u32, u32) {
        let ([across, down], [gap_across, gap_down]) = (self.spans(), self.options.gap);
        ((across / columns).saturating_sub(gap_across), (down / rows).saturating_sub(gap_down))
    }

    fn card_size(&self) -> (u32, u32) {
        self.cell_size(self.options.columns, self.options.rows)
    }

    fn cut_in_words(&self) -> String {
        let (SheetOptions { columns, rows, .. }, (width, height)) =
            (&self.options, self.card_size());
        let sheet = format!("{} x {} pixels", self.sheet.width(), self.sheet.height());
        format!("cut {columns} by {rows}, a sheet of {sheet} gives cards of {width} x {height}")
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
