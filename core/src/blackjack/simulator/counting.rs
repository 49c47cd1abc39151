//! From the cards seen to the number that a counter acts on.

use serde::Serialize;

use super::Count;
use crate::as_text::word_enum;
use crate::blackjack::total::{ACE, TEN};
use crate::blackjack::{Rules, Shoe};
use crate::{Concern, Error, Reason, Result, Warning};

/// How closely a counter judges the decks that are left: to the nearest such part, and never 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum DeckEstimate {
    /// To the card.
    #[default]
    Exact,
    /// To 13 cards.
    Quarter,
    /// To 26 cards.
    Half,
    /// To 52 cards.
    Whole,
}

word_enum!(DeckEstimate, "deck_estimate");

/// How a count becomes a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Rounding {
    /// Downward, so -0.5 is -1.
    #[default]
    Floor,
    /// Toward zero, so -0.5 is 0.
    Truncate,
    /// To the nearest. A half goes away from zero.
    Round,
}

word_enum!(Rounding, "rounding");

/// Cards that are counted apart, to adjust the count for betting. Plays go by the count alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SideCount {
    /// Each ace left beyond four to a deck is then worth what a ten is, and each that is lacking
    /// takes as much away. The decks left are those that the counter estimates.
    Aces,
}

word_enum!(SideCount, "side_count");

impl SideCount {
    /// What a surplus ace adds to the running count, in the units of [`Count::tags`].
    fn weight(self, count: Count) -> i32 {
        i32::from(count.tags()[ACE]) - i32::from(count.tags()[TEN])
    }

    pub(super) fn check(self, count: Count) -> Result<()> {
        if self.weight(count) != 0 {
            return Ok(());
        }
        let message =
            format!("{count} counts an ace as a ten already, so a side count adds nothing");
        Err(Error::invalid(Reason::BadRules, message))
    }
}

/// Gives the true count for betting. It works in thirteenths, as one card in 13 is an ace.
pub(super) struct AceAdjustment {
    weight: i32,
    /// By the number of cards unseen: how many they are judged to be, and the factor.
    by_unseen: Vec<(i32, i64)>,
    biases: [i64; 2],
}

impl AceAdjustment {
    pub fn new(counting: Counting, side_count: SideCount, cards: usize) -> Self {
        let each = |unseen| (counting.estimated_cards(unseen) as i32, counting.factor(unseen) / 13);
        let by_unseen = (0..=cards).map(each).collect();
        Self { weight: side_count.weight(counting.count), by_unseen, biases: counting.biases() }
    }

    #[inline]
    pub fn true_count(&self, running: i32, aces_left: u8, unseen: usize) -> i32 {
        let (judged, factor) = self.by_unseen[unseen];
        let surplus = 13 * i32::from(aces_left) - judged;
        true_count(13 * running + self.weight * surplus, factor, &self.biases)
    }
}

/// A count, and the way that it is turned into a true count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counting {
    pub(super) count: Count,
    deck_estimate: DeckEstimate,
    rounding: Rounding,
}

/// A count at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CountReading {
    /// The sum of the tags seen. An unbalanced count starts below 0.
    pub running_count: f64,
    /// What bets and index plays go by. For an unbalanced count it is the running count, rounded.
    pub true_count: i32,
    /// The decks that have not been seen, as the counter estimates them.
    pub decks_left: f64,
}

/// The simulator needs a true count in every round, so it multiplies by a reciprocal with this many
/// binary places instead of dividing.
const PLACES: u32 = 40;
const ONE: i64 = 1 << PLACES;
/// More than a product's rounding error, and less than the gap between any two true counts.
const NUDGE: i64 = 1 << 20;

impl Counting {
    /// An unbalanced count is not divided, and so makes no use of the estimate.
    pub fn new(count: Count, deck_estimate: DeckEstimate, rounding: Rounding) -> Self {
        Self { count, deck_estimate, rounding }
    }

    fn estimated_cards(self, unseen: usize) -> usize {
        let step = match self.deck_estimate {
            DeckEstimate::Exact => 1,
            DeckEstimate::Quarter => 13,
            DeckEstimate::Half => 26,
            DeckEstimate::Whole => 52,
        };
        ((2 * unseen + step) / (2 * step)).max(1) * step
    }

    /// What the running count is multiplied by.
    pub(super) fn factor(self, unseen: usize) -> i64 {
        let is_balanced = self.count.sum_over_a_deck() == 0;
        let cards = if is_balanced { self.estimated_cards(unseen) } else { 52 };
        52 * ONE / (cards as i64 * i64::from(self.count.scale))
    }

    /// What is added to a product that is not negative, and to one that is, before its fraction
    /// is dropped.
    pub(super) fn biases(self) -> [i64; 2] {
        match self.rounding {
            Rounding::Floor => [NUDGE, NUDGE],
            Rounding::Truncate => [NUDGE, ONE - NUDGE],
            Rounding::Round => [ONE / 2 + NUDGE, ONE / 2 - NUDGE],
        }
    }

    /// The count for a shoe of so many decks, of which these cards have not been seen.
    ///
    /// # Errors
    /// If the decks do not hold those cards.
    pub fn reading(self, decks: u8, unseen: &Shoe) -> Result<CountReading> {
        let full = Shoe::full(&Rules::default().with(|it| it.decks = decks)?);
        if unseen.0.iter().zip(full.0).any(|(&unseen, all)| unseen > all) {
            let message = format!("more cards are unseen than {decks} decks have");
            return Err(Error::invalid(Reason::BadShoe, message));
        }
        Ok(self.read(decks, unseen))
    }

    pub(in crate::blackjack) fn read(self, decks: u8, unseen: &Shoe) -> CountReading {
        let tags = self.count.tags().into_iter().zip(unseen.0);
        let to_come: i32 = tags.map(|(tag, cards)| i32::from(tag) * cards as i32).sum();
        let whole_shoe = self.count.sum_over_a_deck() * i32::from(decks);
        let (running, unseen) =
            (self.count.start(decks) + whole_shoe - to_come, unseen.len() as usize);
        CountReading {
            running_count: f64::from(running) / f64::from(self.count.scale),
            true_count: true_count(running, self.factor(unseen), &self.biases()),
            decks_left: self.estimated_cards(unseen) as f64 / 52.0,
        }
    }

    pub(super) fn warnings(self) -> impl Iterator<Item = Warning> {
        let given = [
            ("deck_estimate", self.deck_estimate != DeckEstimate::Exact),
            ("rounding", self.rounding != Rounding::default() && self.count.scale == 1),
        ];
        let ignored = given.into_iter().filter(move |it| it.1 && self.count.sum_over_a_deck() != 0);
        let ignored = ignored.map(|(option, _)| {
            let message =
                format!("an unbalanced count is used as it runs, so {option} has no effect");
            Warning::new(Concern::EstimateIgnored, message)
        });
        self.count.warnings().into_iter().chain(ignored)
    }
}

/// With exact decks, rounding down.
impl From<Count> for Counting {
    fn from(count: Count) -> Self {
        Self::new(count, DeckEstimate::default(), Rounding::default())
    }
}

#[inline]
pub(super) fn true_count(running: i32, factor: i64, biases: &[i64; 2]) -> i32 {
    ((i64::from(running) * factor + biases[usize::from(running < 0)]) >> PLACES) as i32
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_reciprocal_gives_what_division_does() {
        let roundings: [fn(f64) -> f64; 3] = [f64::floor, f64::trunc, f64::round];
        for (&rounding, rounded) in Rounding::VARIANTS.iter().zip(roundings) {
            for (&estimate, step) in DeckEstimate::VARIANTS.iter().zip([1.0, 13.0, 26.0, 52.0]) {
                let counting = Counting::new(Count::HALVES, estimate, rounding);
                for (unseen, running) in
                    (0..=416).flat_map(|it| (-300..=300).map(move |run| (it, run)))
                {
                    let cards = (unseen as f64 / step).round().max(1.0) * step;
                    let found = true_count(running, counting.factor(unseen), &counting.biases());
                    assert_eq!(f64::from(found), rounded(f64::from(running * 26) / cards));
                }
            }
        }
    }
}
