//! The dice, the card that is bought and the card that is stolen: drawn at random, or given.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use super::{Action, Card, Cards, Hand, State};
use crate::random::Random;
use crate::settlers::items::Resource;
use crate::{Error, Reason, Result, check};

/// How an action that depends on chance turns out. It is written like `8`, `knight` or `wood`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The sum of the dice, for `roll`.
    Roll(u8),
    /// The card, for `buy_card`.
    Card(Card),
    /// The resource, for `rob`.
    Stolen(Resource),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(sum) => sum.fmt(f),
            Self::Card(card) => card.fmt(f),
            Self::Stolen(resource) => resource.fmt(f),
        }
    }
}

impl FromStr for Outcome {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let roll = text.trim().parse().ok().map(Self::Roll);
        let known =
            roll.or(text.parse().ok().map(Self::Card)).or(text.parse().ok().map(Self::Stolen));
        known.ok_or_else(|| {
            let (cards, text) = (check::joined(Card::VARIANTS, ", "), check::quoted(text));
            let message = format!(
                "an outcome is a roll of 2 to 12, a resource or a card ({cards}), not {text}"
            );
            Error::invalid(Reason::BadOutcome, message)
        })
    }
}

/// Decides one action's outcome. One that is given uses up none of the generator.
pub(crate) struct Chance<'a> {
    pub random: &'a mut Random,
    pub given: Option<Outcome>,
}

impl Chance<'_> {
    pub fn roll(self) -> u8 {
        if let Some(Outcome::Roll(sum)) = self.given {
            return sum;
        }
        let dice = self.random.below(36) as u8;
        2 + dice / 6 + dice % 6
    }

    pub fn card(self, deck: Cards) -> Card {
        match self.given {
            Some(Outcome::Card(card)) => card,
            _ => Card::VARIANTS[draw(deck.0.map(u16::from), self.random)],
        }
    }

    pub fn stolen(self, hand: Hand) -> Resource {
        match self.given {
            Some(Outcome::Stolen(resource)) => resource,
            _ => Resource::ALL[draw(hand.amounts(), self.random)],
        }
    }
}

/// In how many of 36 rolls the dice show this sum.
pub(crate) fn pips(sum: u8) -> u8 {
    6 - sum.abs_diff(7)
}

/// The kind of one card, drawn from so many of each kind. There must be some.
pub(crate) fn draw(counts: [u16; 5], random: &mut Random) -> usize {
    let drawn = random.below(counts.iter().sum::<u16>().into()) as u16;
    let mut so_far = 0;
    let is_before = |&&count: &&u16| {
        so_far += count;
        so_far <= drawn
    };
    counts.iter().filter(is_before).count()
}

impl<const W: usize> State<W> {
    /// How the action may turn out, each way with its probability. It is empty for an action that
    /// needs no chance, and for a draw from nothing. A seat that is robbed must exist.
    pub fn outcomes(&self, action: Action) -> Vec<(Outcome, f64)> {
        let counted: Vec<(Outcome, u16)> = match action {
            Action::Roll => (2..=12).map(|sum| (Outcome::Roll(sum), pips(sum).into())).collect(),
            Action::BuyCard => {
                let cards = Card::VARIANTS.iter();
                cards.map(|&card| (Outcome::Card(card), self.deck[card].into())).collect()
            }
            Action::Rob(victim) => {
                let hand = self.seats[usize::from(victim)].hand;
                hand.held().map(|kind| (Outcome::Stolen(kind), hand.get(kind))).collect()
            }
            _ => Vec::new(),
        };
        let total = f64::from(counted.iter().map(|it| it.1).sum::<u16>());
        let possible = counted.into_iter().filter(|it| it.1 > 0);
        possible.map(|(outcome, count)| (outcome, f64::from(count) / total)).collect()
    }

    /// The action must be legal.
    pub fn check_outcome(&self, action: Action, outcome: Outcome) -> Result<()> {
        let invalid = |why: &str| {
            let message = format!("{action} cannot have the outcome {outcome}: {why}");
            Err(Error::invalid(Reason::BadOutcome, message))
        };
        match (action, outcome) {
            (Action::Roll, Outcome::Roll(2..=12)) => Ok(()),
            (Action::Roll, _) => invalid("the dice show 2 to 12"),
            (Action::BuyCard, Outcome::Card(card)) if self.deck[card] > 0 => Ok(()),
            (Action::BuyCard, Outcome::Card(_)) => {
                invalid("the deck has no such card left").map_err(Error::into_illegal)
            }
            (Action::BuyCard, _) => invalid("its outcome is a development card"),
            (Action::Rob(victim), Outcome::Stolen(resource)) => {
                match self.seats[usize::from(victim)].hand.get(resource) {
                    0 => invalid("that seat has none").map_err(Error::into_illegal),
                    _ => Ok(()),
                }
            }
            (Action::Rob(_), _) => invalid("its outcome is a resource"),
            _ => invalid("only roll, buy_card and rob depend on chance"),
        }
    }
}
