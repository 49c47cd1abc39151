//! What a chart says to do with one hand.

use super::Row;
use crate::blackjack::Action;
use crate::blackjack::allowed::Allowed;
use crate::{Error, Reason, Result, check};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::blackjack) enum Play {
    Hit,
    Stand,
    DoubleOrHit,
    DoubleOrStand,
    Split,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::blackjack) struct Cell {
    /// What to do without surrendering.
    pub play: Play,
    pub surrenders: bool,
}

impl Cell {
    const CODES: [(&str, Play, bool); 10] = [
        ("H", Play::Hit, false),
        ("S", Play::Stand, false),
        ("Dh", Play::DoubleOrHit, false),
        ("Ds", Play::DoubleOrStand, false),
        ("P", Play::Split, false),
        ("Rh", Play::Hit, true),
        ("Rs", Play::Stand, true),
        ("Rp", Play::Split, true),
        ("Rdh", Play::DoubleOrHit, true),
        ("Rds", Play::DoubleOrStand, true),
    ];

    pub fn code(self) -> &'static str {
        let found = Self::CODES.into_iter().find(|it| (it.1, it.2) == (self.play, self.surrenders));
        found.map_or("", |it| it.0)
    }

    pub fn read(code: &str, row: Row) -> Result<Self> {
        let letters = code.to_ascii_lowercase().replace(['/', ' '], "");
        let letters = match letters.as_str() {
            "hit" => "h",
            "stand" => "s",
            "d" | "double" => "dh",
            "sp" | "split" => "p",
            "r" | "surrender" => "rh",
            letters => letters,
        };
        let fault = match Self::CODES.into_iter().find(|it| it.0.eq_ignore_ascii_case(letters)) {
            Some((_, Play::Split, _)) if !matches!(row, Row::Pair(_)) => {
                "splits, but this is not a pair"
            }
            Some((_, play, surrenders)) => return Ok(Self { play, surrenders }),
            None => "is not one of H, S, Dh, Ds, P, Rh, Rs and Rp",
        };
        Err(Error::invalid(Reason::BadChart, format!("{} {fault}", check::quoted(code))))
    }

    /// The action to take. The cell splits only if that is allowed.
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
