//! Limits on how a bet may follow the last one, which make a counter look like a gambler.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::as_text::word_enum;
use crate::options::{Field, Given, Options, options};

/// Which way a bet may go from the last one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum BetChange {
    /// Up or down.
    #[default]
    Any,
    /// Only down.
    NoRaise,
    /// Only up.
    NoLower,
    /// Neither.
    Same,
}

word_enum!(BetChange, "a limit of cover");

options! {
    /// Limits on how a bet may follow the last one. They hold across a shuffle, but not after a
    /// round that the player sat out or watched, nor after leaving for a new shoe.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "limits of cover")]
    pub struct Cover {
        /// Which way the bet may go after a round that lost.
        after_loss: BetChange = BetChange::Any, "After a loss";
        /// Which way it may go after a round that won.
        after_win: BetChange = BetChange::Any, "After a win";
        /// Which way it may go after a round that came out even.
        after_push: BetChange = BetChange::Any, "After a push";
        /// A bet is at most so many times the last one.
        most_times: Option<u8> = None, "Most times", in 2..=100;
    }
}

/// The bet of the round before, and how its winnings compared with zero.
pub(super) type LastBet = (f64, Ordering);

impl Cover {
    /// The allowed bet that is nearest to the ramp's.
    pub(super) fn limit(&self, wanted: f64, (last, result): LastBet) -> f64 {
        let change = match result {
            Ordering::Less => self.after_loss,
            Ordering::Equal => self.after_push,
            Ordering::Greater => self.after_win,
        };
        let bet = match change {
            BetChange::Any => wanted,
            BetChange::NoRaise => wanted.min(last),
            BetChange::NoLower => wanted.max(last),
            BetChange::Same => last,
        };
        self.most_times.map_or(bet, |times| bet.min(last * f64::from(times)))
    }
}

impl Field for Cover {
    fn read(given: Given) -> Result<Self> {
        let mut cover = Self::default();
        given.fields()?.try_for_each(|(name, limit)| cover.set(name, limit.value))?;
        cover.check_ranges().map(|()| cover)
    }
}
