//! Exact expected values, with the best play for each composition of a hand.

mod advice;
mod basic_strategy;
mod dealer;
mod hands;
mod pricing;
mod splits;
mod values;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::shoe::Cards;
use super::total::{ACE, TEN, Value};
use super::{Hand, Rules, Shoe};
use crate::cards::Rank;
use crate::{Error, Reason, Result, Saved, parallel};
use advice::Decision;
pub use advice::{Advice, advise};
use splits::Split;
use values::Values;

type ByUpcard = [f64; 10];

/// With so many pips to draw from, upcard included, the dealer can always finish.
const DEALER_PIPS: u32 = 17;

fn check_size(shoe: &Shoe) -> Result<()> {
    if shoe.pips() < 21 + DEALER_PIPS { Err(too_small(shoe)) } else { Ok(()) }
}

fn too_small(shoe: &Shoe) -> Error {
    let message = format!("a shoe of these {} cards could run out before a round ends", shoe.len());
    Error::invalid(Reason::BadShoe, message)
}

/// The value of every hand against every upcard, for one shoe. It saves as its rules and its shoe.
///
/// ```
/// use parlour_core::blackjack::{Action, Analysis, Rules};
///
/// let analysis = Analysis::new(&Rules::default(), None, None)?;
/// assert_eq!(format!("{:.3}%", 100.0 * analysis.ev()), "-0.403%");
/// assert_eq!(analysis.hand(&"T 6".parse()?, "T".parse()?)?.best, Action::Hit);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Deserialize)]
#[serde(try_from = "Question")]
pub struct Analysis {
    values: Values,
    splits: Vec<Option<ByUpcard>>,
    ev: f64,
}

impl Analysis {
    /// Does all the work, for `shoe` or else the rules' decks, on `threads` or else every core.
    ///
    /// # Errors
    /// [`Reason::BadShoe`] if the shoe could run out within a round.
    pub fn new(rules: &Rules, shoe: Option<&Shoe>, threads: Option<usize>) -> Result<Self> {
        let shoe = shoe.copied().unwrap_or(Shoe::full(rules));
        check_size(&shoe)?;
        let values = Values::new(rules, &shoe, Cards::default(), None);
        let splits = parallel::map(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], threads, |&pair| {
            Split::new(&values, pair, rules.most_hands(pair)).map(|split| split.value()).transpose()
        })?;
        let mut analysis =
            Self { values, splits: splits.into_iter().collect::<Result<_>>()?, ev: 0.0 };
        analysis.ev = analysis.deals().map(|(deal, chance)| chance * analysis.weigh(deal).1).sum();
        Ok(analysis)
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.values.rules
    }

    /// The shoe.
    pub fn shoe(&self) -> &Shoe {
        &self.values.shoe
    }

    /// The value of a round with best play and no insurance, as a fraction of the first bet.
    pub fn ev(&self) -> f64 {
        self.ev
    }

    /// The value of each unit staked on insurance, knowing only the ace; `None` if there is none.
    pub fn insurance(&self) -> Option<f64> {
        let rest = self.shoe().without(Cards::one(ACE)).ok().filter(|_| self.rules().insurance)?;
        Some(3.0 * f64::from(rest.0[TEN]) / f64::from(rest.len()) - 1.0)
    }

    /// The value of each action for a hand that was not split.
    ///
    /// # Errors
    /// As [`advise`].
    pub fn hand(&self, hand: &Hand, upcard: Rank) -> Result<Advice> {
        Ok(self.weigh(Decision::new(hand, upcard, self.rules(), self.shoe(), 1)?).0)
    }

    /// How [`Analysis::ev`] changes without one A, 2 to 9 or ten-value; 0 for one that the shoe
    /// lacks. It takes ten more analyses.
    pub fn effects_of_removal(&self, threads: Option<usize>) -> Result<[f64; 10]> {
        let mut effects = [0.0; 10];
        for (value, effect) in effects.iter_mut().enumerate() {
            if let Ok(shoe) = self.shoe().without(Cards::one(value)) {
                *effect = Self::new(self.rules(), Some(&shoe), threads)?.ev - self.ev;
            }
        }
        Ok(effects)
    }

    fn weigh(&self, decision: Decision) -> (Advice, f64) {
        decision
            .weigh(&self.values, decision.cards.pair().and_then(|pair| self.splits[pair].as_ref()))
    }

    /// Each two cards and upcard that can be dealt, with its chance.
    fn deals(&self) -> impl Iterator<Item = (Decision, f64)> {
        let hands = (0..10).flat_map(|low| (low..10).map(move |high| (low, high)));
        let deals = hands.flat_map(|(low, high)| (0..10).map(move |up| (low, high, up)));
        deals.filter_map(|(low, high, up): (Value, Value, Value)| {
            let (mut shoe, mut chance) = (*self.shoe(), if low == high { 1.0 } else { 2.0 });
            for value in [low, high, up] {
                chance *= f64::from(shoe.0[value]) / f64::from(shoe.len());
                shoe.0[value] = shoe.0[value].checked_sub(1)?;
            }
            Some((Decision::first(low, high, up), chance))
        })
    }
}

/// Prints like `-0.4029% for 6 decks, S17, DAS, split to 4, blackjack pays 3:2`.
impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.4}% for {}", 100.0 * self.ev, self.rules())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a blackjack analysis")]
struct Question {
    rules: Rules,
    shoe: Shoe,
}

impl Serialize for Analysis {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Question { rules: *self.rules(), shoe: *self.shoe() }.serialize(serializer)
    }
}

impl TryFrom<Question> for Analysis {
    type Error = Error;

    fn try_from(question: Question) -> Result<Self> {
        Self::new(&question.rules, Some(&question.shoe), Some(1))
    }
}

impl Saved for Analysis {
    const TYPE: &'static str = "blackjack_analysis";

    fn oldest_format(&self) -> u64 {
        self.rules().oldest_format()
    }
}
