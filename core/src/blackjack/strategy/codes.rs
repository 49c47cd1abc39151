//! The letters and words that people write in a chart's cells.

use super::{Cell, Play, Row};
use crate::blackjack::total::{ACE, Value};
use crate::{Error, Reason, Result, check};

/// The actions that a cell names. Their order does not matter: surrender always comes first, then
/// splitting, then doubling.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::blackjack) struct Code {
    pub surrenders: bool,
    splits: bool,
    doubles: bool,
    hits: bool,
    stands: bool,
    /// `N`, for a pair that is played by its total.
    pub by_total: bool,
}

type Mark = fn(&mut Code) -> &mut bool;

const SPELLINGS: [(&str, Mark); 6] = [
    ("surrender surr sur su sr r u", |code| &mut code.surrenders),
    ("split spl sp p yes y", |code| &mut code.splits),
    ("doubledown double dbl db dd d", |code| &mut code.doubles),
    ("hit h", |code| &mut code.hits),
    ("stand stay stick st s", |code| &mut code.stands),
    ("no n", |code| &mut code.by_total),
];
const FILLERS: [&str; 7] = ["or", "else", "otherwise", "if", "allowed", "possible", "down"];

impl Code {
    /// Reads `Dh`, `Usp`, `Double/Hit`, `Y` and the like.
    pub fn read(text: &str) -> Result<Self> {
        Self::try_read(text).ok_or_else(|| {
            let is_number = text.parse::<f64>().is_ok();
            let why = if is_number { ", and each program numbers them differently" } else { "" };
            fault(text, &format!("is not one of the plays H, S, Dh, Ds, P, Rh, Rs and Rp{why}"))
        })
    }

    fn try_read(text: &str) -> Option<Self> {
        let (text, mut code) = (text.to_ascii_lowercase(), Self::default());
        let words = text.split([' ', '/', '-', '_', ',', '(', ')']);
        for mut word in words.filter(|word| !FILLERS.contains(word)) {
            while !word.is_empty() {
                let all =
                    SPELLINGS.iter().flat_map(|it| it.0.split(' ').map(move |name| (name, it.1)));
                let (name, mark) =
                    all.filter(|it| word.starts_with(it.0)).max_by_key(|it| it.0.len())?;
                if std::mem::replace(mark(&mut code), true) {
                    return None;
                }
                word = &word[name.len()..];
            }
        }
        let endings = [code.hits, code.stands, code.by_total].into_iter().filter(|&it| it).count();
        let is_muddled = endings > 1
            || (code.by_total && (code.doubles || code.surrenders))
            || (code.surrenders && code.splits_with_das());
        (code != Self::default() && !is_muddled).then_some(code)
    }

    /// A split with something to do otherwise, such as `Ph` or `Y/N`.
    pub fn splits_with_das(self) -> bool {
        self.splits && (self.doubles || self.hits || self.stands || self.by_total)
    }

    /// Whether it is just `R`.
    pub fn only_surrenders(self) -> bool {
        self == Self { surrenders: true, ..Self::default() }
    }

    /// Whether it doubles or surrenders without saying what to do if that is not allowed.
    pub fn lacks_an_ending(self) -> bool {
        !(self.splits || self.hits || self.stands)
    }

    /// Whether it says yes, in a table that only asks whether to surrender.
    pub fn is_yes_to_surrender(text: &str) -> Result<bool> {
        let is_yes = ["y", "yes"].iter().any(|yes| text.eq_ignore_ascii_case(yes));
        Ok(!text.is_empty() && (is_yes || Self::read(text)?.surrenders))
    }

    /// The cell for this hand. If the code is `by_total`, the caller must still fill in its play.
    pub fn cell(self, text: &str, row: Row, up: Value) -> Result<Cell> {
        match row {
            Row::Pair(_) => {}
            _ if self.splits => return Err(fault(text, "splits, but this is not a pair")),
            _ if self.by_total => return Err(fault(text, "is only for a pair")),
            _ => {}
        }
        let is_always_split = matches!(row, Row::Pair(ACE | EIGHT));
        let splits_with_das = self.splits_with_das();
        let play =
            if (self.splits && !splits_with_das) || (self.only_surrenders() && is_always_split) {
                Play::Split
            } else {
                Play::new(self.doubles, self.stands || (!self.hits && usually_stands(row, up)))
            };
        Ok(Cell { play, surrenders: self.surrenders, splits_with_das })
    }
}

const EIGHT: Value = 7;

/// What a player does with a hand that can only hit or stand.
fn usually_stands(row: Row, up: Value) -> bool {
    let (total, up_pips) = (row.total(), up + 1);
    match total.best() {
        best if total.is_soft() => best >= 18,
        12 => (4..=6).contains(&up_pips),
        13..=16 => (2..=6).contains(&up_pips),
        best => best >= 17,
    }
}

fn fault(text: &str, fault: &str) -> Error {
    Error::invalid(Reason::BadChart, format!("{} {fault}", check::quoted(text)))
}
