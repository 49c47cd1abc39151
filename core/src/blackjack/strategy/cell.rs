//! What a chart says to do with one hand.

use crate::blackjack::Action;
use crate::blackjack::allowed::Allowed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::blackjack) enum Play {
    Hit,
    Stand,
    DoubleOrHit,
    DoubleOrStand,
    Split,
}

impl Play {
    pub fn new(doubles: bool, stands: bool) -> Self {
        match (doubles, stands) {
            (false, false) => Self::Hit,
            (false, true) => Self::Stand,
            (true, false) => Self::DoubleOrHit,
            (true, true) => Self::DoubleOrStand,
        }
    }

    pub fn doubles(self) -> bool {
        matches!(self, Self::DoubleOrHit | Self::DoubleOrStand)
    }

    /// Whether it stands when it may not double.
    pub fn stands(self) -> bool {
        matches!(self, Self::Stand | Self::DoubleOrStand)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::blackjack) struct Cell {
    pub surrenders: bool,
    /// Whether it splits if doubling after a split is allowed. It then never surrenders.
    pub splits_with_das: bool,
    /// What to do otherwise.
    pub play: Play,
}

impl Cell {
    pub fn of(play: Play) -> Self {
        Self { play, surrenders: false, splits_with_das: false }
    }

    pub fn code(self) -> &'static str {
        let [plain, after_surrender, after_split] = match self.play {
            Play::Hit => ["H", "Rh", "Ph"],
            Play::Stand => ["S", "Rs", "Ps"],
            Play::DoubleOrHit => ["Dh", "Rdh", "Pdh"],
            Play::DoubleOrStand => ["Ds", "Rds", "Pds"],
            Play::Split => ["P", "Rp", "P"],
        };
        match (self.surrenders, self.splits_with_das) {
            (true, _) => after_surrender,
            (_, true) => after_split,
            _ => plain,
        }
    }

    /// The cell once it is known whether a split hand may be doubled.
    pub fn settled(self, double_after_split: bool) -> Self {
        let play = if self.splits_with_das && double_after_split { Play::Split } else { self.play };
        Self { play, splits_with_das: false, ..self }
    }

    /// The action to take. The cell is settled, and splits only if that is allowed.
    pub fn action(self, may: Allowed) -> Action {
        match self.play {
            _ if self.surrenders && may.surrender => Action::Surrender,
            Play::Split => Action::Split,
            Play::DoubleOrHit | Play::DoubleOrStand if may.double => Action::Double,
            Play::Hit | Play::DoubleOrHit if may.hit => Action::Hit,
            _ => Action::Stand,
        }
    }
}
