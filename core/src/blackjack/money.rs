//! Money is a whole number of cents, and odds are exact.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::options::{Field, Given, Kind};
use crate::{Error, Reason, Result, check};

/// The most that a seat may bring, or hold when it bets. Sums stay exact even in JavaScript.
pub const MAX_CHIPS: i64 = 1_000_000_000_000_000;

/// Cents, which are written like `12.50`.
pub(crate) struct Cents(pub i64);

impl FromStr for Cents {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (whole, cents) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{cents:0<2}");
        let is_plain = cents.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| is_plain).map(Self).ok_or_else(|| {
            let message = format!("an amount is like 10 or 12.50, not {}", check::quoted(text));
            Error::invalid(Reason::OutOfRange, message)
        })
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0.abs() / 100, self.0.abs() % 100)
    }
}

/// What a blackjack pays, from 1:1 to 3:1, as a ratio whose second part is at most 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Odds {
    win: u16,
    stake: u16,
}

impl Odds {
    /// The usual payout.
    pub const THREE_TO_TWO: Self = Self { win: 3, stake: 2 };
    /// The mean one.
    pub const SIX_TO_FIVE: Self = Self { win: 6, stake: 5 };

    /// The two parts, in lowest terms.
    pub fn ratio(self) -> (u16, u16) {
        (self.win, self.stake)
    }

    /// A fraction of a cent rounds down.
    pub(super) fn winnings(self, bet: i64) -> i64 {
        bet * i64::from(self.win) / i64::from(self.stake)
    }
}

impl TryFrom<f64> for Odds {
    type Error = Error;

    fn try_from(pays: f64) -> Result<Self> {
        check::in_range("blackjack_pays", pays, 1.0..=3.0)?;
        // The slack admits a single-precision 1.2.
        let exact = |stake: u16| {
            let win = pays * f64::from(stake);
            ((win - win.round()).abs() < 1e-6 * win)
                .then_some(Self { win: win.round() as u16, stake })
        };
        (1..=100).find_map(exact).ok_or_else(|| {
            let message =
                format!("blackjack_pays {pays} is no ratio like 3:2 whose second part is 1 to 100");
            Error::invalid(Reason::OutOfRange, message)
        })
    }
}

impl From<Odds> for f64 {
    fn from(odds: Odds) -> Self {
        Self::from(odds.win) / Self::from(odds.stake)
    }
}

/// Reads `3:2`, `3/2` or `1.5`.
impl FromStr for Odds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (win, stake) = text.split_once([':', '/']).unwrap_or((text, "1"));
        let (Ok(win), Ok(stake)) = (win.trim().parse::<f64>(), stake.trim().parse::<f64>()) else {
            let message = format!("blackjack_pays is like 3:2 or 1.5, not {}", check::quoted(text));
            return Err(Error::invalid(Reason::OutOfRange, message));
        };
        (win / stake).try_into()
    }
}

impl Field for Odds {
    const KIND: Kind = Kind::Ratio;

    fn read(given: Given) -> Result<Self> {
        if given.is_text() { given.parse() } else { given.number()?.try_into() }
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.win, self.stake)
    }
}
