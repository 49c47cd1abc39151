//! The names that people give to a chart's rows and columns.

use std::ops::RangeInclusive;

use super::Row;
use crate::blackjack::total::{ACE, TEN, Value, value_of};

/// Reads `7`, `7s`, `10.0`, `K`, `ace` and the like.
pub(in crate::blackjack) fn value_named(word: &str) -> Option<Value> {
    match word.trim().to_ascii_lowercase().trim_end_matches(".0") {
        "1" | "11" | "ace" | "aces" => Some(ACE),
        "ten" | "tens" => Some(TEN),
        word if word.len() > 4 => None,
        word => word.trim_end_matches(['s', '\'']).parse().ok().map(value_of),
    }
}

/// Reads `Hard 16`, `16`, `17+`, `5-8`, `Soft 18`, `A,7`, `Pair 8` or `8,8`. Totals that need no
/// row give none.
pub(in crate::blackjack) fn rows_named(label: &str) -> Option<Vec<Row>> {
    let label = label.trim().to_ascii_lowercase();
    let after =
        |prefixes: &[&str]| prefixes.iter().find_map(|it| label.strip_prefix(it)).map(str::trim);
    if let Some(value) = after(&["pair of", "pair", "p"]) {
        return Some(vec![Row::Pair(value_named(value)?)]);
    }
    if let Some(text) = after(&["soft", "s"]) {
        return soft_rows(text);
    }
    if let Some(text) = after(&["hard", "h"]) {
        return hard_rows(text);
    }
    match two_cards(&label) {
        Some((first, second)) if first == second => Some(vec![Row::Pair(first)]),
        Some((ACE, other)) if label.starts_with('a') => soft_rows(&(other + 12).to_string()),
        _ => hard_rows(&label),
    }
}

fn hard_rows(text: &str) -> Option<Vec<Row>> {
    Some(totals(text)?.filter(|it| (5..=20).contains(it)).map(Row::Hard).collect())
}

fn soft_rows(text: &str) -> Option<Vec<Row>> {
    let totals = totals(text).filter(|totals| *totals.start() >= 12)?;
    Some(totals.filter(|it| (13..=20).contains(it)).map(Row::Soft).collect())
}

/// Reads `16`, `17+` or `5-8`.
fn totals(text: &str) -> Option<RangeInclusive<u16>> {
    let and_above = text.strip_suffix('+').map(|low| (low, "21"));
    let (low, high) = and_above.or(text.split_once('-')).unwrap_or((text, text));
    let (low, high) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
    (4 <= low && low <= high && high <= 21).then_some(low..=high)
}

/// Reads `a,7` or `a7`, but leaves `11` to be a total.
fn two_cards(label: &str) -> Option<(Value, Value)> {
    let is_joined = label.len() == 2 && totals(label).is_none();
    let joined = label.split_at_checked(1).filter(|_| is_joined);
    let (first, second) = label.split_once([',', '-', '/', ' ']).or(joined)?;
    Some((value_named(first)?, value_named(second)?))
}
