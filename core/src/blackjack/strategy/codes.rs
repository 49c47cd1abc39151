//! The letters and words that people write in a chart's cells.

use super::{Cell, Play, Row};
use crate::blackjack::total::{ACE, Value};
use crate::{Error, Reason, Result, check};

/// One of the things that a cell can say. A cell must name them in this order, because each is
/// what to do when those before it are not allowed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Act {
    Surrender,
    Split,
    Double,
    Hit,
    Stand,
    NoSplit,
}

const SPELLINGS: [(&str, Act); 6] = [
    ("surrender surr sur su sr r u", Act::Surrender),
    ("split spl sp p yes y", Act::Split),
    ("doubledown double dbl db dd d", Act::Double),
    ("hit h", Act::Hit),
    ("stand stay stick st s", Act::Stand),
    ("no np n", Act::NoSplit),
];

/// The actions that a cell names.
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

/// The acts of one word, such as `hit` or `Usp`.
fn spelt(mut word: &str) -> Option<Vec<Act>> {
    let mut acts = Vec::new();
    while !word.is_empty() {
        let all = SPELLINGS.iter().flat_map(|it| it.0.split(' ').map(move |name| (name, it.1)));
        let (name, act) = all.filter(|it| word.starts_with(it.0)).max_by_key(|it| it.0.len())?;
        acts.push(act);
        word = &word[name.len()..];
    }
    Some(acts)
}

/// The acts of a whole cell. A word that joins two acts, or qualifies one, must be in its place.
fn acts_in(text: &str) -> Option<Vec<Act>> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> =
        text.split([' ', '/', '-', '_', ',', '(', ')']).filter(|it| !it.is_empty()).collect();
    let (mut acts, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        rest = match (acts.last(), rest) {
            (_, ["no" | "dont", "split", rest @ ..] | ["do", "not", "split", rest @ ..]) => {
                acts.push(Act::NoSplit);
                rest
            }
            (Some(Act::Double), ["down", rest @ ..]) => rest,
            (Some(Act::Surrender | Act::Double), ["if", "allowed" | "possible", rest @ ..]) => rest,
            (Some(Act::Split), ["if", "das", rest @ ..]) if !rest.is_empty() => rest,
            (Some(_), ["or" | "else" | "otherwise", rest @ ..]) if !rest.is_empty() => rest,
            _ => {
                acts.extend(spelt(rest[0])?);
                &rest[1..]
            }
        };
    }
    Some(acts).filter(|acts| !acts.is_empty())
}

/// Whether a cell is like `3`, `-0.54` or `12%`.
pub(super) fn is_number(text: &str) -> bool {
    let is_numeric = |it: char| it.is_ascii_digit() || "+-−.,%eE".contains(it);
    text.contains(|it: char| it.is_ascii_digit()) && text.chars().all(is_numeric)
}

impl Code {
    /// Reads `Dh`, `Usp`, `Double/Hit`, `Y`, `No split` and the like.
    pub fn read(text: &str) -> Result<Self> {
        let Some(acts) = acts_in(text) else {
            let why = match is_number(text) {
                true => ": it is a number, and each program numbers the plays differently",
                false => "",
            };
            let plays = "H, S, Dh, Ds, P, Rh, Rs and Rp";
            return Err(fault(text, &format!("is not one of the plays {plays}{why}")));
        };
        let has = |act| acts.contains(&act);
        let code = Self {
            surrenders: has(Act::Surrender),
            splits: has(Act::Split),
            doubles: has(Act::Double),
            hits: has(Act::Hit),
            stands: has(Act::Stand),
            by_total: has(Act::NoSplit),
        };
        let is_muddled = acts.windows(2).any(|pair| pair[0] >= pair[1] || pair[0] > Act::Double)
            || (code.by_total && (code.doubles || code.surrenders))
            || (code.surrenders && code.splits_with_das());
        let why = "is not one of the plays: name what to do first, and then what to do if that is \
            not allowed, as in Dh";
        if is_muddled { Err(fault(text, why)) } else { Ok(code) }
    }

    /// What it does when everything is allowed.
    pub(super) fn first(self) -> Act {
        let acts = [
            (self.surrenders, Act::Surrender),
            (self.splits, Act::Split),
            (self.doubles, Act::Double),
            (self.hits, Act::Hit),
            (self.stands, Act::Stand),
        ];
        acts.into_iter().find(|it| it.0).map_or(Act::NoSplit, |it| it.1)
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
