//! Checks on what the cells of a sprite sheet hold.

use super::CardImageFactory;
use super::finding::{Color, colors, differ};
use crate::cards::{PlayingCard, Rank, Suit};
use crate::{Concern, Error, Image, Reason, Result, Warning};

/// The share of an image's pixels that pass a test.
fn share(image: &Image, passes: impl Fn(Color) -> bool) -> f64 {
    let passing = colors(image.rgba()).filter(|&pixel| passes(pixel)).count();
    passing as f64 / f64::from(image.width() * image.height())
}

impl CardImageFactory {
    /// The pixels show how many cells there are, but not which of them are the spare ones. So each
    /// cell that is taken for a card must have the cards' paper, unless hardly any cells share one.
    pub(super) fn check_cells_are_cards(&self) -> Result<()> {
        let images = self.all_images();
        let samples = images.iter().flat_map(|image| colors(image.rgba()).step_by(61).take(200));
        let mut samples: Vec<_> = samples.collect();
        samples.sort_unstable();
        let commonest = samples.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
        let paper = commonest.map_or([0; 4], |run| run[0]);
        let has_paper = |image: &Image| share(image, |pixel| !differ(pixel, paper)) > 0.05;
        let odd: Vec<_> = PlayingCard::all().zip(&images).filter(|it| !has_paper(it.1)).collect();
        let Some((card, _)) = odd.first().filter(|_| odd.len() <= 13) else { return Ok(()) };
        let message = format!(
            "this sheet has {}, and the cell for {card} does not look like the other cards; put a \
             dash in the ranks or the suits for each column or row that holds something else",
            self.grid
        );
        Err(Error::invalid(Reason::BadImage, message))
    }

    /// A warning if half of the cards are plainly red, and they are not the hearts and diamonds.
    pub(super) fn warning_about_colors(&self) -> Option<Warning> {
        let is_red = |[red, green, blue, alpha]: Color| {
            alpha > 127 && red.saturating_sub(green.max(blue)) > 70
        };
        // Court cards of every suit may wear red, and so may the ace of spades.
        let cards = PlayingCard::all().filter(|it| (Rank::Two..=Rank::Ten).contains(&it.rank()));
        let mut cards: Vec<_> = cards.map(|it| (share(&self.image_of(it), is_red), it)).collect();
        cards.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (redder, others) = cards.split_at(cards.len() / 2);
        let is_plain = redder[redder.len() * 2 / 3].0 > 4.0 * others[others.len() / 3].0;
        let is_black = |it: &&(f64, PlayingCard)| matches!(it.1.suit(), Suit::Clubs | Suit::Spades);
        let wrong: Vec<_> = redder.iter().filter(|it| it.0 > 0.0).filter(is_black).collect();
        let message = format!(
            "with the suits in the order {}, the card taken for {} is red; give the sheet's own order",
            self.options.suits,
            wrong.first()?.1
        );
        (is_plain && wrong.len() >= 6).then(|| Warning::new(Concern::SuitColors, message))
    }
}
