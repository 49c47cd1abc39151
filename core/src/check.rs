//! Input checks that every game shares, so that their messages read alike.

use std::fmt::Display;
use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::{Error, Reason, Result};

/// Counts stop here so that each fits a C `int32_t` and a Java `int`.
pub(crate) const MAX_COUNT: u32 = i32::MAX as u32;

pub(crate) fn in_range<T>(name: &str, value: T, range: RangeInclusive<T>) -> Result<T>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) {
        return Ok(value);
    }
    let (low, high) = range.into_inner();
    Err(Error::invalid(Reason::OutOfRange, format!("{name} must be {low} to {high}, not {value}")))
}

pub(crate) fn count(name: &str, value: u32) -> Result<u32> {
    in_range(name, value, 0..=MAX_COUNT)
}

pub(crate) fn at_most(name: &str, size: usize, limit: usize, unit: &str) -> Result<()> {
    if size <= limit {
        return Ok(());
    }
    let message = format!("{name} has {size} {unit}; the limit is {limit}");
    Err(Error::invalid(Reason::TooLarge, message))
}

pub(crate) fn seat(seat: usize, seats: usize) -> Result<usize> {
    if seat < seats {
        return Ok(seat);
    }
    let message = format!("there is no seat {seat}; the seats are 0 to {}", seats - 1);
    Err(Error::invalid(Reason::BadSeat, message))
}

pub(crate) fn turn(seat: usize, current: usize) -> Result<()> {
    if seat == current {
        return Ok(());
    }
    let message = format!("it is the turn of seat {current}, not of seat {seat}");
    Err(Error::illegal(Reason::NotYourTurn, message))
}

/// The variant that prints as `word`, in any letter case.
pub(crate) fn choice<T: VariantArray + Display + Copy>(name: &str, word: &str) -> Result<T> {
    let is_named = |variant: &T| variant.to_string().eq_ignore_ascii_case(word.trim());
    T::VARIANTS.iter().copied().find(is_named).ok_or_else(|| {
        let choices = joined(T::VARIANTS, ", ");
        let message = format!("{name} must be one of {choices}, not {}", quoted(word));
        Error::invalid(Reason::UnknownChoice, message)
    })
}

/// A user's text as it may appear in a message: escaped, short and on one line.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
