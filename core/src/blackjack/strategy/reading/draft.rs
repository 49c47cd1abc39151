//! Fills a chart from its entries, which may come in any order and in sections.

use super::bad;
use super::notes::Key;
use super::outline::{Entry, Outline};
use crate::blackjack::strategy::codes::{Act, Code};
use crate::blackjack::strategy::labels::{Hands, Section, value_named};
use crate::blackjack::strategy::{Cell, Chart, Play, ROWS, Row};
use crate::blackjack::total::{TEN, Value};
use crate::{Result, check};

const FIVE: Value = 4;
/// Even where no pair may be split, the right chart stands on a few pairs whose totals it hits.
const MOST_ODD_STANDS: usize = 3;

/// A cell, and whether its play is still to be taken from the pair's total.
type Written = (Cell, bool);

/// One way to take the rows that are labelled with a bare number.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// How a section of pairs names them.
    pub pairs: Section,
    /// Whether a table with no title of its own is of hard totals, or goes on with the last one.
    pub heading_ends_section: bool,
}

pub(super) struct Draft<'a> {
    key: &'a Key,
    rows: [Option<[Written; 10]>; ROWS],
    /// From a table of its own.
    surrenders: Vec<(Row, Value)>,
    /// The first entry with an `S` that the key does not explain.
    bare_s: Option<&'a Entry<'a>>,
    /// The first cell that stands by another spelling.
    other_stand: Option<&'a str>,
}

fn is_s(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("s")
}

fn is_any_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

impl<'a> Draft<'a> {
    pub fn of(outline: &'a Outline, reading: Reading) -> Result<Self> {
        let (key, surrenders) = (&outline.key, Vec::new());
        let mut draft =
            Self { key, rows: [None; ROWS], surrenders, bare_s: None, other_stand: None };
        for entry in &outline.entries {
            let section = match entry.section {
                _ if entry.is_under_a_later_heading && reading.heading_ends_section => {
                    Section::Hard
                }
                Section::Pairs => reading.pairs,
                section => section,
            };
            let hands = Hands::named(&entry.label, section);
            if hands.is_none() && entry.filled_cells().all(|cell| value_named(cell).is_some()) {
                return Err(entry.fault("names only some upcards, and a heading must name all ten"));
            }
            let hands = hands.ok_or_else(|| entry.fault(not_a_hand(section)))?;
            match section {
                Section::Surrender => draft.add_surrenders(entry, &hands)?,
                _ => draft.add(entry, &hands)?,
            }
        }
        Ok(draft)
    }

    fn add(&mut self, entry: &'a Entry, hands: &Hands) -> Result<()> {
        let key = self.key;
        if hands.rows().is_empty() {
            return check_needs_no_decision(entry, hands, key);
        }
        for row in hands.rows() {
            let cells = entry.each_cell(|text, up| {
                let code = key.code(text)?;
                Ok((code.cell(text, row, up)?, code.by_total))
            })?;
            if self.rows[row.index()].replace(cells).is_some_and(|earlier| earlier != cells) {
                return Err(entry.fault(&format!("gives {row} again, differently")));
            }
        }
        if key.meaning("s").is_none() && entry.filled_cells().any(is_s) {
            self.bare_s.get_or_insert(entry);
        }
        let stands =
            |cell: &&str| !is_s(cell) && key.code(cell).is_ok_and(|it| it.first() == Act::Stand);
        self.other_stand = self.other_stand.or_else(|| entry.filled_cells().find(stands));
        Ok(())
    }

    /// A table of surrenders may also repeat the plays of the hands that it does not surrender.
    fn add_surrenders(&mut self, entry: &Entry, hands: &Hands) -> Result<()> {
        let is_no = |cell: &str| is_any_of(cell, &["", "n", "no", "no surrender"]);
        let marks: Vec<_> = entry.filled_cells().filter(|cell| !is_no(cell)).collect();
        let is_marked_with_s = (1..10).contains(&marks.len()) && marks.into_iter().all(is_s);
        if is_marked_with_s && self.key.meaning("s").is_none() {
            return Err(entry.fault("has S, which could be stand or surrender; write R"));
        }
        let answers = entry.each_cell(|text, _| {
            Ok(!is_no(text) && (is_any_of(text, &["y", "yes"]) || self.key.code(text)?.surrenders))
        })?;
        for row in hands.rows() {
            self.surrenders.extend((0..10).filter(|&up| answers[up]).map(|up| (row, up)));
        }
        Ok(())
    }

    /// Some charts write `S` for split or for surrender.
    pub fn check_s_means_stand(&self) -> Result<()> {
        let Some(entry) = self.bare_s else { return Ok(()) };
        let advice = "write P for split and R for surrender";
        if let Some(other) = self.other_stand.map(check::quoted) {
            return Err(entry.fault(&format!(
                "has S, which is ambiguous because the chart also writes stand as {other}; {advice}"
            )));
        }
        let chart = self.finish()?;
        let pairs = || (0..10).flat_map(|pair| (0..10).map(move |up| (pair, up)));
        let splits = |(pair, up)| chart.cell_in(Row::Pair(pair), up) == Cell::of(Play::Split);
        let stands_oddly = |&(pair, up): &_| {
            let (row, total) = (Row::Pair(pair), Row::Pair(pair).total());
            chart.cell_in(row, up).play == Play::Stand && !chart.cell(total, None, up).play.stands()
        };
        if !pairs().any(splits) && pairs().filter(stands_oddly).count() > MOST_ODD_STANDS {
            return Err(bad(format!(
                "no pair splits, so S is ambiguous: it could be stand or split; {advice}"
            )));
        }
        Ok(())
    }

    /// The totals come before the pairs, which may be played by them.
    pub fn finish(&self) -> Result<Chart> {
        let mut chart = Chart::from_fn(|_, _| Cell::of(Play::Hit));
        for row in Row::all() {
            let written = self.rows[row.index()].or(obvious(row).map(|cell| [cell; 10]));
            let written = written.ok_or_else(|| bad(format!("the chart has no row for {row}")))?;
            for (up, (mut cell, by_total)) in written.into_iter().enumerate() {
                if by_total {
                    let total = chart.cell(row.total(), None, up);
                    cell.play = total.play;
                    cell.surrenders = total.surrenders && !cell.splits_with_das;
                }
                if self.surrenders.contains(&(row, up)) {
                    cell = Cell { surrenders: true, ..cell.settled(true) };
                }
                chart.cells[row.index()][up] = cell;
            }
        }
        Ok(chart)
    }
}

fn not_a_hand(section: Section) -> &'static str {
    match section {
        Section::Soft => "is not a hand like Soft 18 or A,7, and is among the soft hands",
        Section::Pairs | Section::PairTotals => "is not a hand like 8,8, and is among the pairs",
        _ => "is not a hand like Hard 16, Soft 18 or Pair 8",
    }
}

/// How to play a row that charts often leave out.
fn obvious(row: Row) -> Option<Written> {
    match row {
        Row::Hard(..=8) => Some((Cell::of(Play::Hit), false)),
        Row::Hard(17..) | Row::Soft(19..) => Some((Cell::of(Play::Stand), false)),
        Row::Pair(FIVE | TEN) => Some((Cell::of(Play::Hit), true)),
        _ => None,
    }
}

/// Hard 4 and soft 12 always hit, and 21 always stands. No hand has a lower or a higher total.
fn check_needs_no_decision(entry: &Entry, hands: &Hands, key: &Key) -> Result<()> {
    let fixed = match hands {
        _ if entry.filled_cells().next().is_none() => return Ok(()),
        Hands::Hard(totals) | Hands::Soft(totals) if totals.contains(&21) => Cell::of(Play::Stand),
        Hands::Hard(totals) if !totals.contains(&4) => {
            return entry.each_cell(|text, _| key.code(text).map(Code::first)).map(drop);
        }
        _ => Cell::of(Play::Hit),
    };
    if entry.each_cell(|text, up| key.code(text)?.cell(text, Row::Pair(TEN), up))? == [fixed; 10] {
        return Ok(());
    }
    Err(entry.fault(&format!("is always played {}, and cannot be changed", fixed.code())))
}
