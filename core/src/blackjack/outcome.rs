//! Who wins a hand, and how much. The table and the simulator both ask here.

use std::cmp::Ordering;

use super::Rules;
use super::total::Total;
use crate::as_text::word_enum;

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// Won with 21 in the first two cards.
    Blackjack,
    /// Won 1:1, by its total or as a Charlie.
    Win,
    /// Tied, or was split off and met a dealer blackjack that takes only original bets.
    Push,
    /// Lost to the dealer's hand.
    Lose,
    /// Went over 21.
    Bust,
    /// Was given up for half the bet.
    Surrender,
    /// Could not be finished, as every card was on the table. The bet is returned.
    Void,
}

word_enum!(Outcome, "outcome");

/// A hand as its settling sees it.
#[derive(Clone, Copy)]
pub(super) enum Shown {
    Blackjack,
    Cards { total: Total, count: usize },
}

/// What is known of the dealer's hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum House {
    Blackjack,
    /// It is no blackjack, and may yet draw.
    Drawing,
    Ended(Total),
}

impl Outcome {
    /// How a finished hand ends, or `None` if that depends on what the dealer has yet to draw.
    #[inline]
    pub(super) fn of(hand: Shown, house: House, rules: &Rules) -> Option<Self> {
        Some(match (hand, house) {
            (Shown::Blackjack, House::Blackjack) => Self::Push,
            (Shown::Blackjack, _) => Self::Blackjack,
            (Shown::Cards { total, .. }, _) if total.is_bust() => Self::Bust,
            (_, House::Blackjack) => Self::Lose,
            (Shown::Cards { count, .. }, _) if rules.is_charlie(count) => Self::Win,
            (_, House::Drawing) => return None,
            (Shown::Cards { total, .. }, House::Ended(dealer)) => Self::of_totals(total, dealer),
        })
    }

    /// The last step of [`Outcome::of`], for a hand that had to wait for the dealer's.
    #[inline]
    pub(super) fn of_totals(player: Total, dealer: Total) -> Self {
        match player.best().cmp(&dealer.best()) {
            _ if dealer.is_bust() => Self::Win,
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Push,
            Ordering::Less => Self::Lose,
        }
    }

    /// What each unit staked wins, in half units. A blackjack's odds are counted apart.
    #[inline]
    pub(super) fn half_units(self) -> i8 {
        match self {
            Self::Win => 2,
            Self::Blackjack | Self::Push | Self::Void => 0,
            Self::Surrender => -1,
            Self::Lose | Self::Bust => -2,
        }
    }

    /// A fraction of a cent goes to the house.
    pub(super) fn net(self, bet: i64, rules: &Rules) -> i64 {
        match self {
            Self::Blackjack => rules.blackjack_pays.winnings(bet),
            Self::Win => bet,
            Self::Push | Self::Void => 0,
            Self::Lose | Self::Bust => -bet,
            Self::Surrender => bet / 2 - bet,
        }
    }
}
