//! Reads a list of index plays: lines of them, or a spreadsheet with a column for each part.

use super::{IndexPlay, sets};
use crate::{Error, Reason, Result, check};

const MAX_BYTES: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Hand,
    Upcard,
    Action,
    Index,
    Direction,
    Otherwise,
    /// It says nothing about how to play.
    Label,
}

/// By their letters alone.
const HEADINGS: [(&str, Column); 7] = [
    ("hand player playerhand yourhand total situation", Column::Hand),
    ("upcard up dealer dealerupcard dealercard vs against", Column::Upcard),
    ("action play plays indexplay indexplays decision deviation", Column::Action),
    ("index tc truecount count at", Column::Index),
    ("direction when condition", Column::Direction),
    ("else otherwise basic basicstrategy", Column::Otherwise),
    ("rank no number id gain", Column::Label),
];

pub(super) fn check_size(bytes: usize) -> Result<()> {
    check::at_most("the list of index plays", bytes, MAX_BYTES, "bytes")
}

pub(super) fn read(text: &str) -> Result<Vec<IndexPlay>> {
    check_size(text.len())?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let entries = match b",;\t|".iter().find_map(|&separator| spreadsheet(&text, separator)) {
        Some(entries) => entries?,
        None => text.lines().flat_map(entries_in).collect(),
    };
    let mut plays = Vec::new();
    for entry in entries {
        match sets::named(&entry) {
            Some(set) => plays.extend(set),
            None => plays.push(entry.parse()?),
        }
    }
    Ok(plays)
}

/// The plays of a line, without comments, bullets, numbering or a spreadsheet's quotes.
fn entries_in(line: &str) -> impl Iterator<Item = String> {
    let line = line.split('#').next().unwrap_or_default().trim();
    let is_marker = |word: &str| {
        let number = word.strip_suffix(['.', ')']);
        ["-", "*", "•"].contains(&word) || number.is_some_and(|it| it.parse::<u16>().is_ok())
    };
    let line = line.split_once(' ').filter(|it| is_marker(it.0)).map_or(line, |it| it.1);
    let entries =
        line.split(';').map(|it| it.replace('"', "").trim_matches([' ', '\t', ',']).into());
    entries.filter(|entry: &String| !entry.is_empty())
}

fn column_named(heading: &str) -> Option<Column> {
    let letters: String =
        heading.to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
    let named = HEADINGS.iter().find(|it| it.0.split(' ').any(|name| name == letters));
    named.map(|it| it.1).or((heading == "#").then_some(Column::Label))
}

/// Each row as a sentence, if the text has a row of headings.
fn spreadsheet(text: &str, separator: u8) -> Option<Result<Vec<String>>> {
    let mut settings = csv::ReaderBuilder::new();
    settings.has_headers(false).flexible(true).delimiter(separator).trim(csv::Trim::All);
    let rows: Vec<_> = settings.from_reader(text.as_bytes()).into_records().flatten().collect();
    let is_heading = |row: &csv::StringRecord| {
        let known = row.iter().filter_map(column_named).count();
        known >= row.iter().filter(|cell| !cell.is_empty()).count().clamp(1, 2)
    };
    let start = rows.iter().position(is_heading)?;
    let joined = |row: &csv::StringRecord| row.iter().collect::<Vec<_>>().join(" ");
    // What stands above the headings is a title, unless it seems to be a play.
    let is_play = |line: &String| {
        line.parse::<IndexPlay>().is_ok() || line.contains(" v ") || line.contains(" vs")
    };
    let above = rows[..start].iter().map(joined).filter(is_play).map(Ok);
    let below = rows[start + 1..]
        .iter()
        .filter(|row| !joined(row).trim_matches([' ', '-', ':']).is_empty());
    Some(above.chain(below.map(|row| sentence(&rows[start], row))).collect())
}

fn sentence(headings: &csv::StringRecord, row: &csv::StringRecord) -> Result<String> {
    let mut parts = [""; HEADINGS.len()];
    for (at, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let heading = headings.get(at).unwrap_or_default();
        let is_free =
            |&column: &Column| column == Column::Label || parts[column as usize].is_empty();
        let column = column_named(heading).filter(is_free).ok_or_else(|| {
            let message = format!(
                "{} is under {}, and the columns of index plays are one each of hand, upcard, \
                 action, index, direction and else",
                check::quoted(cell),
                check::quoted(heading)
            );
            Error::invalid(Reason::BadChart, message)
        })?;
        parts[column as usize] = cell;
    }
    let [hand, upcard, action, index, direction, otherwise, _] = parts;
    let after = |word: &str, part: &str| {
        if part.is_empty() { String::new() } else { format!("{word}{part}") }
    };
    let is_insurance = [hand, action].iter().any(|it| it.to_lowercase().contains("insur"));
    let condition = match direction.starts_with(['<', '>', '≤', '≥']) || direction.starts_with("at")
    {
        true => format!("{direction} {index}"),
        false => format!("{index} {direction}"),
    };
    Ok(match (hand, is_insurance) {
        _ if index.is_empty() && hand.is_empty() => action.into(),
        (_, true) => format!("insure {condition}"),
        ("", _) => {
            format!("{action}{}: {condition}{}", after(" v ", upcard), after(" else ", otherwise))
        }
        _ => format!(
            "{hand}{}: {action} {condition}{}",
            after(" v ", upcard),
            after(" else ", otherwise)
        ),
    })
}
