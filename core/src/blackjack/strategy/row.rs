//! A chart's rows and columns.

use std::fmt;

use crate::blackjack::total::{ACE, Total, VALUE_NAMES, Value};

/// The upcards in the order that charts show them.
pub(super) const COLUMNS: [Value; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, ACE];
pub(in crate::blackjack) const ROWS: usize = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::blackjack) enum Row {
    /// 5 to 20.
    Hard(u16),
    /// 13 to 20.
    Soft(u16),
    Pair(Value),
}

impl Row {
    pub fn all() -> impl Iterator<Item = Self> {
        (5..=20).map(Self::Hard).chain((13..=20).map(Self::Soft)).chain(COLUMNS.map(Self::Pair))
    }

    pub fn index(self) -> usize {
        match self {
            Self::Hard(total) => usize::from(total) - 5,
            Self::Soft(total) => usize::from(total) - 13 + 16,
            Self::Pair(value) => (value + 9) % 10 + 24,
        }
    }

    /// No row has 21 or more, which never draws, or hard 4 and soft 12, which always do.
    pub fn of_total(total: Total) -> Option<Self> {
        match (total.is_soft(), total.best()) {
            (false, best @ 5..=20) => Some(Self::Hard(best)),
            (true, best @ 13..=20) => Some(Self::Soft(best)),
            _ => None,
        }
    }

    pub fn total(self) -> Total {
        match self {
            Self::Hard(hard) => Total { hard, has_ace: false },
            Self::Soft(total) => Total { hard: total - 10, has_ace: true },
            Self::Pair(value) => Total::from_iter([value, value]),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hard(total) => write!(f, "Hard {total}"),
            Self::Soft(total) => write!(f, "Soft {total}"),
            Self::Pair(value) => write!(f, "Pair {}", VALUE_NAMES[value]),
        }
    }
}
