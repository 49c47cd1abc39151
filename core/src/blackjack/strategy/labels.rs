//! The names that people give to a chart's rows, columns and sections.

use std::ops::RangeInclusive;

use super::Row;
use crate::blackjack::total::{ACE, TEN, Value, value_of};

const NUMBER_WORDS: [&str; 10] =
    ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Reads `7`, `7s`, `seven`, `10.0`, `K`, `king`, `ace` and the like.
pub(in crate::blackjack) fn value_named(word: &str) -> Option<Value> {
    let word = word.trim().to_ascii_lowercase();
    let singular = word.strip_suffix("'s").or(word.strip_suffix('s')).unwrap_or(&word);
    match singular.strip_suffix(".0").unwrap_or(singular) {
        "1" | "11" => Some(ACE),
        "sixe" => Some(5),
        "jack" | "queen" | "king" => Some(TEN),
        word if word.len() <= 2 => word.parse().ok().map(value_of),
        word => NUMBER_WORDS.iter().position(|&name| name == word),
    }
}

/// A part of a chart, which decides what a bare number means.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::blackjack) enum Section {
    #[default]
    Hard,
    Soft,
    /// Pairs that are named by one of their cards.
    Pairs,
    /// Pairs that are named by their totals.
    PairTotals,
    /// A table that says only where to surrender.
    Surrender,
}

impl Section {
    /// Reads `Soft`, `Hard totals`, `Pair splitting` and the like, but not `dealer hits soft 17`.
    pub fn named(title: &str) -> Option<Self> {
        const OTHER_WORDS: &str = "total totals hand hands player your dealer dealers s up card \
            upcard cards vs late early strategy table";
        let (title, mut found) = (title.to_ascii_lowercase(), None);
        for word in title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            let section = match word {
                "hard" => Self::Hard,
                "soft" => Self::Soft,
                "pair" | "pairs" | "split" | "splits" | "splitting" => Self::Pairs,
                "surrender" | "surrenders" => Self::Surrender,
                _ if OTHER_WORDS.split_whitespace().any(|other| other == word) => continue,
                _ => return None,
            };
            if found.replace(section).is_some_and(|earlier| earlier != section) {
                return None;
            }
        }
        found
    }
}

/// The hands that a row's label stands for.
#[derive(PartialEq, Eq)]
pub(in crate::blackjack) enum Hands {
    Hard(RangeInclusive<u16>),
    Soft(RangeInclusive<u16>),
    Pair(Value),
}

impl Hands {
    /// Reads `Hard 16`, `17+`, `5-8`, `8 or less`, `Soft 18`, `A,7`, `A7`, `Pair 8`, `8,8`, `1010`
    /// and the like. Words in brackets must give the sort of hand, as in `19 (soft)`, or say the
    /// same thing again, as in `Soft 18 (A,7)`.
    pub fn named(label: &str, section: Section) -> Option<Self> {
        let label = label.to_lowercase().replace(['–', '—', '−'], "-").replace(" to ", "-");
        let Some((outer, inner)) = label.trim().strip_suffix(')').and_then(|it| it.split_once('('))
        else {
            return Self::without_brackets(&label, section);
        };
        let (outer, inner) = (outer.trim(), inner.trim());
        let readings = [outer, inner].map(|part| Self::without_brackets(part, section));
        match readings {
            [_, only] if outer.is_empty() => only,
            [first, None] => {
                let of_that_sort = Self::without_brackets(&format!("{inner} {outer}"), section);
                of_that_sort.or(first.filter(|it| it.sort() == inner))
            }
            [Some(first), Some(second)] if first == second => Some(first),
            [Some(cards), _] if number(inner).is_some_and(|it| cards.adds_up_to(it)) => Some(cards),
            [_, Some(cards)] if number(outer).is_some_and(|it| cards.adds_up_to(it)) => Some(cards),
            _ => None,
        }
    }

    fn without_brackets(label: &str, section: Section) -> Option<Self> {
        let label = label.trim().trim_end_matches(".0");
        let beside = |names: &[&str]| {
            let after = names.iter().find_map(|it| label.strip_prefix(it));
            after.or_else(|| label.strip_suffix(names[0])).map(str::trim)
        };
        let named = None
            .or_else(|| pair(beside(&["pair of", "pairs", "pair", "split", "p"])?))
            .or_else(|| soft(beside(&["soft", "s"])?))
            .or_else(|| totals(beside(&["hard", "h"])?, number).map(Self::Hard));
        // Among soft hands or pairs, a bare number is never a hard total.
        let may_be_hard = matches!(section, Section::Hard | Section::Surrender);
        let bare = || Self::bare(label).filter(|it| may_be_hard || !matches!(it, Self::Hard(_)));
        named.or_else(|| Self::in_section(label, section)).or_else(bare)
    }

    fn sort(&self) -> &'static str {
        match self {
            Self::Hard(_) => "hard",
            Self::Soft(_) => "soft",
            Self::Pair(_) => "pair",
        }
    }

    fn adds_up_to(&self, total: u16) -> bool {
        match *self {
            Self::Hard(ref totals) | Self::Soft(ref totals) => *totals == (total..=total),
            Self::Pair(value) => {
                let sum = Row::Pair(value).total();
                total == sum.hard || total == sum.best()
            }
        }
    }

    fn in_section(label: &str, section: Section) -> Option<Self> {
        match (section, number(label)) {
            (Section::Soft, Some(card @ 2..=10)) => Some(Self::Soft(card + 11..=card + 11)),
            (Section::Soft, _) => soft(label),
            (Section::PairTotals, Some(22)) => Some(Self::Pair(ACE)),
            (Section::PairTotals, Some(total)) => {
                (total <= 20 && total % 2 == 0).then(|| Self::Pair(usize::from(total / 2 - 1)))
            }
            (Section::Pairs | Section::PairTotals, _) => pair(label),
            _ => None,
        }
    }

    fn bare(label: &str) -> Option<Self> {
        match two_cards(label) {
            _ if matches!(label, "bj" | "blackjack") => Some(Self::Soft(21..=21)),
            Some((first, second)) if first == second && label != "11" => Some(Self::Pair(first)),
            _ => None
                .or_else(|| totals(label, with_an_ace).map(Self::Soft))
                .or_else(|| totals(label, number).map(Self::Hard))
                .or_else(|| value_named(label.strip_suffix('s')?).map(Self::Pair)),
        }
    }

    /// The chart's rows for these hands. There are none for totals that need no decision.
    pub fn rows(&self) -> Vec<Row> {
        match self {
            Self::Hard(totals) => {
                (5..=20).filter(|it| totals.contains(it)).map(Row::Hard).collect()
            }
            Self::Soft(totals) => {
                (13..=20).filter(|it| totals.contains(it)).map(Row::Soft).collect()
            }
            Self::Pair(value) => vec![Row::Pair(*value)],
        }
    }
}

fn pair(text: &str) -> Option<Hands> {
    let both = || two_cards(text).filter(|(first, second)| first == second).map(|it| it.0);
    value_named(text).or_else(both).map(Hands::Pair)
}

fn soft(text: &str) -> Option<Hands> {
    let total = |text: &str| with_an_ace(text).or(number(text).filter(|&total| total >= 12));
    totals(text, total).map(Hands::Soft)
}

fn number(text: &str) -> Option<u16> {
    text.trim().parse().ok().filter(|total| (1..=31).contains(total))
}

/// The soft total of `a7` or `7,a`.
fn with_an_ace(text: &str) -> Option<u16> {
    match two_cards(text.trim()).filter(|_| text.contains('a'))? {
        (ACE, other) | (other, ACE) => Some(other as u16 + 12),
        _ => None,
    }
}

/// Reads one total, a range of them, or all from or up to one.
fn totals(text: &str, total: impl Fn(&str) -> Option<u16>) -> Option<RangeInclusive<u16>> {
    let before = |ends: &[&str]| ends.iter().find_map(|end| total(text.strip_suffix(end)?));
    let after = |starts: &[&str]| starts.iter().find_map(|start| total(text.strip_prefix(start)?));
    let at_least = before(&["+", "or more", "or higher", "or over", "and up", "and over"])
        .or(after(&[">=", "≥"]))
        .or(after(&[">"]).map(|total| total + 1));
    let at_most = before(&["-", "or less", "or lower", "or under", "and under", "and below"])
        .or(after(&["<=", "≤"]))
        .or(after(&["<"]).map(|total| total - 1));
    let between = || text.split_once('-').and_then(|(from, to)| total(from).zip(total(to)));
    None.or(total(text).map(|only| only..=only))
        .or(at_least.map(|least| least..=least.max(21)))
        .or(at_most.map(|most| most.min(4)..=most))
        .or_else(|| between().map(|(from, to)| from.min(to)..=from.max(to)))
}

/// Reads `a,7`, `a;7`, `a7`, `a10`, `1010` or `1111`.
fn two_cards(label: &str) -> Option<(Value, Value)> {
    let is_long = label.starts_with("10") || label == "1111";
    let joined = || label.split_at_checked(if is_long { 2 } else { 1 });
    let apart = label.split_once([',', ';', '-', '/', ':', '+', '_', ' ']);
    let (first, second) = apart.or_else(joined)?;
    Some((value_named(first)?, value_named(second)?))
}
