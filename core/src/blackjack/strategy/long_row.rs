//! Rows like `4-card Hard 16`, for hands that draw differently because a Charlie is near.

use std::fmt;

use super::labels::value_named;
use super::row::COLUMNS;
use super::{Cell, Play, Row};
use crate::{Error, Reason, Result};

/// How a total is played when it has exactly so many cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::blackjack) struct LongRow {
    pub cards: u8,
    pub row: Row,
    /// By upcard. None of them splits.
    pub plays: [Play; 10],
}

impl LongRow {
    /// The totals that can have such a row. A soft 21 may draw to a Charlie, so it is among them.
    pub fn totals() -> impl Iterator<Item = Row> {
        (6..=20).map(Row::Hard).chain((13..=21).map(Row::Soft))
    }

    pub(super) fn codes(&self) -> [&'static str; 10] {
        COLUMNS.map(|up| Cell::of(self.plays[up]).code())
    }

    fn read(words: &[&str]) -> Option<Self> {
        const PLAYS: [Play; 4] = [Play::Hit, Play::Stand, Play::DoubleOrHit, Play::DoubleOrStand];
        let [length, kind, total, codes @ ..] = words else { return None };
        let cards = length[..1].parse().ok().filter(|cards| (3..=6).contains(cards))?;
        let name = format!("{kind} {total}");
        let row = Self::totals().find(|row| row.to_string().eq_ignore_ascii_case(&name))?;
        let mut plays = [Play::Hit; 10];
        for (up, code) in COLUMNS.into_iter().zip(<[&str; 10]>::try_from(codes).ok()?) {
            plays[up] =
                PLAYS.into_iter().find(|&it| Cell::of(it).code().eq_ignore_ascii_case(code))?;
        }
        Some(Self { cards, row, plays })
    }
}

impl fmt::Display for LongRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-card {}", self.cards, self.row)
    }
}

fn words(line: &str) -> Vec<&str> {
    let is_gap = |it: char| it.is_whitespace() || ",;|\"".contains(it);
    line.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// A title like `5-card Charlie` is no row.
fn is_long_row(words: &[&str]) -> bool {
    let is = |word: &str, wanted| word.eq_ignore_ascii_case(wanted);
    matches!(words, [length, kind, ..]
        if length.get(1..).is_some_and(|it| is(it, "-card")) && (is(kind, "hard") || is(kind, "soft")))
}

/// Reads these rows, and returns the text with a blank line in the place of each.
pub(super) fn take_from(text: &str) -> Result<(Vec<LongRow>, String)> {
    let (mut rows, mut rest, mut has_usual_heading) = (Vec::<LongRow>::new(), String::new(), false);
    for (number, line) in (1..).zip(text.lines()) {
        let words = words(line);
        if !is_long_row(&words) {
            if let Some(upcards) = words.last_chunk::<10>().map(|it| it.map(value_named)) {
                let is_heading = upcards.iter().all(Option::is_some);
                has_usual_heading =
                    if is_heading { upcards == COLUMNS.map(Some) } else { has_usual_heading };
            }
            rest += line;
        } else {
            let fault = |why: &str| Error::invalid(Reason::BadChart, format!("row {number} {why}"));
            let row = LongRow::read(&words)
                .ok_or_else(|| fault("must be like 4-card Hard 16, with ten of H, S, Dh and Ds"))?;
            if !has_usual_heading {
                return Err(fault(
                    "needs a heading above it with the upcards in the order 2 to 10, A",
                ));
            }
            if rows.iter().any(|it| (it.cards, it.row) == (row.cards, row.row)) {
                return Err(fault(&format!("gives {row} again")));
            }
            rows.push(row);
        }
        rest.push('\n');
    }
    rows.sort_by_key(|it| (it.cards, LongRow::totals().position(|row| row == it.row)));
    Ok((rows, rest))
}
