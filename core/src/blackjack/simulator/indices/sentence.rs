//! Reads one index play, as people and published lists write them.
//!
//! A play is a hand and an upcard, an action, a condition on the count, and perhaps an `else`.
//! Each word must have a place in that, and a play that could be meant in two ways is refused.

use super::{Change, IndexPlay, Side, Source};
use crate::blackjack::strategy::labels::{Hands, Section, value_named};
use crate::blackjack::strategy::{Cell, Code, Play, Row};
use crate::blackjack::total::{ACE, TEN, Value};
use crate::check;

/// Why a play cannot be read.
type Fault = String;

const AGAINST: [&str; 5] = ["against", "versus", "vs.", "vs", "v"];
/// The words of a condition that say nothing about its direction.
const FILLERS: [&str; 12] =
    ["at", "@", "if", "when", "with", "the", "a", "of", "is", "tc", "true", "count"];
const DIRECTIONS: &str = "> >= < <= = + - or and from least most above over higher more greater \
    up below under lower less down";
const FORMS: &str = "a play is like \"insure at 3\", \"16 v 10: S at 0 else H\" or \
    \"13 v 2: H at -1 or below\", and the sets are illustrious-18 and fab-4";

/// The counts at which an action holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Condition {
    /// No direction is given.
    At(i32),
    AtLeast(i32),
    AtMost(i32),
}

pub(super) fn read(text: &str) -> Result<IndexPlay, Fault> {
    let text = text.to_lowercase().replace(['–', '−', '—'], "-");
    let text = text.replace('≥', ">=").replace('≤', "<=").replace("->", ":").replace('→', ":");
    let (text, source) = match text.rsplit_once(" for ") {
        Some((play, count)) => (play, Source::Found(count.parse().map_err(|it| format!("{it}"))?)),
        None => (&text[..], Source::Own),
    };
    let text = text.trim().trim_end_matches('.');
    let insured =
        ["take insurance", "insurance", "insure"].iter().find_map(|it| text.strip_prefix(it));
    let (index, change) = match insured {
        Some(rest) => (insurance_index(rest)?, None),
        None => read_change(text).map(|(index, change)| (index, Some(change)))?,
    };
    Ok(IndexPlay { index, change, source })
}

fn insurance_index(text: &str) -> Result<i32, Fault> {
    const REPEATS: [&str; 9] =
        ["v", "vs", "vs.", "against", "ace", "take", "insure", "insurance", "yes"];
    let words = words_of(text);
    let words: Vec<_> = words.into_iter().filter(|word| !REPEATS.contains(word)).collect();
    match action_and_condition(&words)? {
        (action, Condition::At(index) | Condition::AtLeast(index)) if action.is_empty() => {
            Ok(index)
        }
        (action, _) if action.is_empty() => Err("insurance is taken from a count upwards".into()),
        (action, _) => Err(format!("{} has no place in it", check::quoted(&action))),
    }
}

fn read_change(text: &str) -> Result<(i32, Change), Fault> {
    let (leading_action, row, up, rest) = hand_and_upcard(text)?;
    let words = words_of(rest);
    let (words, otherwise) = match words.iter().rposition(|it| ["else", "otherwise"].contains(it)) {
        Some(at) if words[..at].iter().any(|word| number(word).is_some()) => {
            (&words[..at], Some(side(&words[at + 1..].join(" "), row, up, None)?))
        }
        _ => (&words[..], None),
    };
    let (action, condition) = action_and_condition(words)?;
    let action = format!("{leading_action} {action}");
    if action.trim().is_empty() {
        return match otherwise {
            None => by_convention(row, up, condition),
            Some(_) => Err("it has an else, but no action before that".into()),
        };
    }
    let named = side(action.trim(), row, up, otherwise.and_then(|it| it.play))?;
    let change = Change { row, up, named, otherwise, holds_below: false };
    match (condition, otherwise) {
        (Condition::At(index), None) if is_for_low_counts(change) => Err(format!(
            "it is ambiguous, because lists give that play for the index and below; write \
             \"at {index} or below\" or \"at {index} or higher\""
        )),
        (Condition::At(index) | Condition::AtLeast(index), _) => Ok((index, change)),
        (Condition::AtMost(last), Some(above)) => {
            Ok((last.saturating_add(1), Change { named: above, otherwise: Some(named), ..change }))
        }
        (Condition::AtMost(last), None) => {
            Ok((last.saturating_add(1), Change { holds_below: true, ..change }))
        }
    }
}

/// Finds the word like `vs` that has a hand before it. An action may come before the hand.
fn hand_and_upcard(text: &str) -> Result<(&str, Row, Value, &str), Fault> {
    let mut fault = FORMS.to_owned();
    for (at, word) in AGAINST.iter().flat_map(|word| text.match_indices(word)).take(20) {
        let rest = text[at + word.len()..].trim_start();
        let rest = rest.strip_prefix("dealer ").unwrap_or(rest);
        let (upcard, rest) =
            rest.split_at(rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len()));
        let Some(up) = value_named(upcard) else { continue };
        let before = text[..at].trim().trim_end_matches([',', '\t']);
        let action_first =
            before.split_once(' ').filter(|it| it.0.len() > 2 && Code::read(it.0).is_ok());
        let (action, hand) = action_first.unwrap_or(("", before));
        let hand = hand.trim_start_matches("down ").trim_start_matches("on ");
        match Hands::named(hand, Section::Hard).map(|hands| hands.rows()).as_deref() {
            Some(&[row]) => return Ok((action, row, up, rest)),
            _ => fault = format!("{} is not one hand like 16, soft 18 or 8,8", check::quoted(hand)),
        }
    }
    Err(fault)
}

/// Words, numbers with their signs, and other signs. Colons and commas only keep them apart.
fn words_of(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    loop {
        text = text.trim_start_matches(|it: char| it.is_whitespace() || ":,()\"".contains(it));
        let Some(first) = text.chars().next() else { return words };
        let after = &text[first.len_utf8()..];
        let continues = |it: char| match first {
            '<' | '>' => it == '=',
            '+' | '-' | '0'..='9' => it.is_ascii_digit() || it == '.',
            _ => first.is_alphabetic() && (it.is_alphabetic() || "/'.".contains(it)),
        };
        let length = text.len() - after.trim_start_matches(continues).len();
        words.push(&text[..length]);
        text = &text[length..];
    }
}

fn number(word: &str) -> Option<i32> {
    word.strip_suffix(".0").unwrap_or(word).parse().ok()
}

fn is_direction(word: &str) -> bool {
    DIRECTIONS.split(' ').any(|it| it == word)
}

fn direction<'a>(words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().filter(|&it| is_direction(it) && it != "=").collect()
}

/// Splits `stand at tc >= 2`, `hit -1 or below` or `0+ stand` into the action and the condition.
fn action_and_condition(words: &[&str]) -> Result<(String, Condition), Fault> {
    let is_of_condition = |word: &&&str| FILLERS.contains(word) || is_direction(word);
    let found = words.iter().enumerate().find_map(|(at, word)| Some((at, number(word)?)));
    let (at, index) = found.ok_or("it has no index, which is a whole number")?;
    let (before, after) = (&words[..at], &words[at + 1..]);

    let mut lead = before.len() - before.iter().rev().take_while(is_of_condition).count();
    lead += usize::from(before[lead.saturating_sub(1)..].starts_with(&["double", "down"]));
    let tail = after.iter().take_while(is_of_condition).count();
    let unclear =
        |words: &[&str]| format!("{} is not a direction", check::quoted(&words.join(" ")));
    let first = match direction(&before[lead..])[..] {
        [] => None,
        [">=" | "from" | "least"] | ["or", "above" | "over"] => Some(Condition::AtLeast(index)),
        [">" | "above" | "over"] => Some(Condition::AtLeast(index.saturating_add(1))),
        ["<=" | "most"] | ["or", "below" | "under"] => Some(Condition::AtMost(index)),
        ["<" | "below" | "under"] => Some(Condition::AtMost(index.saturating_sub(1))),
        ref other => return Err(unclear(other)),
    };
    let second = match direction(&after[..tail])[..] {
        [] => None,
        ["+"] | ["or" | "and", "above" | "over" | "higher" | "more" | "greater" | "up"] => {
            Some(Condition::AtLeast(index))
        }
        ["-"] | ["or" | "and", "below" | "under" | "lower" | "less" | "down"] => {
            Some(Condition::AtMost(index))
        }
        ref other => return Err(unclear(other)),
    };
    if first.zip(second).is_some_and(|(first, second)| first != second) {
        return Err("the words before its index contradict those after it".into());
    }
    let action = match (&before[..lead], &after[tail..]) {
        (action, []) | ([], action) => action.join(" "),
        (_, extra) => {
            let extra = check::quoted(&extra.join(" "));
            return Err(format!("{extra} has no place in it; put a semicolon between two plays"));
        }
    };
    let action = action.trim_start_matches(['-', '=', ' ']).to_owned();
    Ok((action, first.or(second).unwrap_or(Condition::At(index))))
}

/// A bare `D` or `R` falls back on the play `otherwise`, if there is one.
fn side(text: &str, row: Row, up: Value, otherwise: Option<Play>) -> Result<Side, Fault> {
    let code = Code::read(text).map_err(|it| it.to_string())?;
    if code.by_total || code.splits_with_das() {
        return Err(format!("{} does not say what to do", check::quoted(text)));
    }
    let Cell { play, surrenders, .. } = code.cell(text, row, up).map_err(|it| it.to_string())?;
    let play = match otherwise {
        _ if code.only_surrenders() => otherwise,
        Some(other @ (Play::Hit | Play::Stand)) if code.lacks_an_ending() => {
            Some(Play::new(true, other.stands()))
        }
        _ => Some(play),
    };
    Ok(Side { surrenders, play })
}

/// Whether this is the tamer of the hand's two plays, which counters make as the count falls.
pub(super) fn is_for_low_counts(Change { row, up, named, .. }: Change) -> bool {
    let may_be_bolder = match row {
        Row::Soft(18) => (1..=5).contains(&up),
        Row::Soft(total) => total > 18,
        Row::Pair(value) => value >= 8,
        Row::Hard(_) => false,
    };
    !named.surrenders
        && (named.play == Some(Play::Hit) || (named.play == Some(Play::Stand) && may_be_bolder))
}

/// A list like `16 v 10: 0` names no action. It stands, doubles or splits from the index upwards.
fn by_convention(row: Row, up: Value, condition: Condition) -> Result<(i32, Change), Fault> {
    const NINE: Value = 8;
    let index = match condition {
        Condition::At(index) | Condition::AtLeast(index) => index,
        Condition::AtMost(last) => last.saturating_add(1),
    };
    let is_strong = up == ACE || up >= 7;
    let (above, below) = match (row, up) {
        // These three are in the Illustrious 18. At a lower index they would mean surrender.
        (Row::Hard(16), TEN) if index >= -1 => (Play::Stand, Some(Play::Hit)),
        (Row::Hard(15), TEN) | (Row::Hard(16), NINE) if index >= 2 => {
            (Play::Stand, Some(Play::Hit))
        }
        (Row::Hard(12..=13), _) => (Play::Stand, Some(Play::Hit)),
        (Row::Hard(14..=16), _) if !is_strong => (Play::Stand, Some(Play::Hit)),
        (Row::Hard(..=11) | Row::Soft(..=17) | Row::Pair(4), _) => {
            (Play::DoubleOrHit, Some(Play::Hit))
        }
        (Row::Soft(18), ACE | NINE | TEN) => (Play::Stand, Some(Play::Hit)),
        (Row::Soft(_), _) => (Play::DoubleOrStand, Some(Play::Stand)),
        (Row::Pair(6 | 7), _) if !is_strong => (Play::Split, None),
        (Row::Pair(value), _) if ![3, 6, 7].contains(&value) => (Play::Split, None),
        _ => return Err("it names no action, and this hand has several with an index".into()),
    };
    let (named, otherwise) = (Side::playing(above), below.map(Side::playing));
    Ok((index, Change { row, up, named, otherwise, holds_below: false }))
}
