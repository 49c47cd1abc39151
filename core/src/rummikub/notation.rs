//! Tiles as text: printed like `R1 R2 J | R7 G7 B7`, and read as people type them.
//!
//! | Typed | Means |
//! |---|---|
//! | `R5`, `red 5`, `Red5`, `RED_5`, `5r`, `5 red` | one tile, of `r g y b k o`; `k` is black |
//! | `j`, `joker`, `*`, `w`, `wild` | a joker |
//! | `r1-5`, `red 1 2 3` | several numbers of one colour |
//! | `rgb7`, `9 r b k` | one number in several colours |
//!
//! Spaces or commas go between tiles; `|`, `;`, brackets or new lines go between melds.

use std::ops::RangeInclusive;

use super::{Color, Piece, tile};
use crate::{Error, Reason, Result, check};

/// The longest text that is read.
pub const MAX_BYTES: usize = 10_000;

/// Reads pieces, ignoring any division into melds.
pub fn pieces(text: &str) -> Result<Vec<Piece>> {
    Ok(melds(text)?.concat())
}

/// Reads groups of pieces, without checking that each is a meld.
///
/// # Errors
/// [`Reason::BadNotation`], [`Reason::AmbiguousNotation`], [`Reason::BadColor`],
/// [`Reason::BadValue`] or [`Reason::TooLarge`].
pub fn melds(text: &str) -> Result<Vec<Vec<Piece>>> {
    check::at_most("the text", text.len(), MAX_BYTES, "bytes")?;
    if ["j(", "J("].iter().any(|labelled| text.contains(labelled)) {
        return Err(ambiguous("write a joker as just J, without what it stands for".into()));
    }
    let parts = text.split(['|', ';', '\n', '\r', '(', ')', '[', ']', '{', '}']);
    parts.map(read_part).filter(|part| !part.as_ref().is_ok_and(Vec::is_empty)).collect()
}

/// Prints pieces, apart by spaces.
pub fn write_pieces(pieces: &[Piece]) -> String {
    check::joined(pieces, " ")
}

/// Prints melds, apart by ` | `.
pub fn write_melds(melds: &[impl AsRef<[Piece]>]) -> String {
    check::joined(melds.iter().map(|meld| write_pieces(meld.as_ref())), " | ")
}

#[derive(Clone)]
enum Token {
    Joker,
    Colors(Vec<Color>),
    Numbers(RangeInclusive<u8>),
    /// Both, written with no space between.
    Tiles {
        colors: Vec<Color>,
        numbers: RangeInclusive<u8>,
        color_first: bool,
    },
}

fn read_part(part: &str) -> Result<Vec<Piece>> {
    let dashed = part.split(['-', '–']).map(str::trim).collect::<Vec<_>>().join("-");
    let is_space = |c: char| c.is_whitespace() || matches!(c, ',' | '_' | '"' | '\'' | '\u{feff}');
    let mut tokens = Vec::new();
    for word in dashed.split(is_space).filter(|word| !word.is_empty()) {
        tokens.extend(read_word(word).map_err(|error| error.within(check::quoted(word)))?);
    }
    tokens.dedup_by(join_colors);
    let shown = || check::quoted(part.trim());
    match (pair_up(&tokens, true), pair_up(&tokens, false)) {
        (Some(one), Some(other)) if one != other => {
            let (one, other) = (write_pieces(&one), write_pieces(&other));
            let (one, other) = (check::quoted(&one), check::quoted(&other));
            Err(ambiguous(format!("{} could be {one} or {other}; write one of those", shown())))
        }
        (None, Some(_)) if tokens.windows(2).any(continues_forwards) => {
            Err(ambiguous(format!("{} has colours both before and after its numbers", shown())))
        }
        (Some(pieces), _) | (_, Some(pieces)) => Ok(pieces),
        (None, None) => {
            let why = "each tile needs a colour and a number; write them like R5 B12 J";
            Err(Error::invalid(Reason::BadNotation, format!("{}: {why}", shown())))
        }
    }
}

/// Different colours in a row share their number, as in `9 r b k`.
fn join_colors(later: &mut Token, earlier: &mut Token) -> bool {
    let (Token::Colors(later), Token::Colors(earlier)) = (later, earlier) else { return false };
    let are_different = later.iter().all(|color| !earlier.contains(color));
    if are_different {
        earlier.append(later);
    }
    are_different
}

/// Whether a bare number follows a tile like `r5`.
fn continues_forwards(pair: &[Token]) -> bool {
    matches!(pair, [Token::Tiles { color_first: true, .. }, Token::Numbers(_)])
}

/// Gives each bare number the colour before it or, reading backwards, the colour after it.
fn pair_up(tokens: &[Token], forwards: bool) -> Option<Vec<Piece>> {
    fn spread(colors: &[Color], numbers: &RangeInclusive<u8>) -> Vec<Piece> {
        colors.iter().flat_map(|&c| numbers.clone().map(move |v| Piece::of(c, v))).collect()
    }

    let mut spans = vec![Vec::new(); tokens.len()];
    let (mut current, mut awaits_number) = (None, false);
    for step in 0..tokens.len() {
        let index = if forwards { step } else { tokens.len() - 1 - step };
        match &tokens[index] {
            Token::Joker => spans[index].push(Piece::JOKER),
            Token::Colors(_) | Token::Tiles { .. } if awaits_number => return None,
            Token::Colors(colors) => (current, awaits_number) = (Some(colors), true),
            Token::Numbers(numbers) => {
                (spans[index], awaits_number) = (spread(current?, numbers), false)
            }
            Token::Tiles { colors, numbers, color_first } => {
                spans[index] = spread(colors, numbers);
                current = (*color_first == forwards).then_some(colors);
            }
        }
    }
    (!awaits_number).then(|| spans.concat())
}

fn read_word(word: &str) -> Result<Vec<Token>> {
    let lower = word.to_ascii_lowercase();
    if matches!(lower.as_str(), "joker" | "w" | "wild") {
        return Ok(vec![Token::Joker]);
    }
    if lower.chars().all(|c| matches!(c, 'j' | '*')) {
        return Ok(vec![Token::Joker; lower.len()]);
    }
    if !lower.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return Err(unreadable());
    }
    let runs = lower.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    let runs: Vec<_> = runs.map(String::from_utf8_lossy).collect();
    let color_first = lower.starts_with(|c: char| c.is_ascii_alphabetic());
    match &runs[..] {
        [only] if color_first => return Ok(vec![Token::Colors(read_colors(only)?)]),
        [only] => return Ok(vec![Token::Numbers(read_numbers(only)?)]),
        _ if runs.len() % 2 == 1 => return Err(unreadable()),
        _ => {}
    }
    let read_pair = |pair: &[std::borrow::Cow<'_, str>]| {
        let colors = read_colors(&pair[usize::from(!color_first)])?;
        let numbers = read_numbers(&pair[usize::from(color_first)])?;
        Ok(Token::Tiles { colors, numbers, color_first })
    };
    runs.chunks(2).map(read_pair).collect()
}

fn read_colors(letters: &str) -> Result<Vec<Color>> {
    if matches!(letters, "j" | "joker") {
        return Err(ambiguous("a joker has no number; write each one as J, on its own".into()));
    }
    let not_a_color = match letters.parse() {
        Ok(color) => return Ok(vec![color]),
        Err(error) => error,
    };
    let colors: Vec<_> =
        letters.chars().map(Color::from_letter).collect::<Option<_>>().ok_or(not_a_color)?;
    // Two letters, and "org", are also how people shorten one colour's name.
    if colors.len() == 2 || letters == "org" {
        let advice = "write each tile with one letter of r g y b k o (b is blue, k black)";
        return Err(ambiguous(format!("this could be one colour or several; {advice}")));
    }
    if colors.len() > 4 || (1..colors.len()).any(|at| colors[..at].contains(&colors[at])) {
        let message = "a group has three or four different letters, like rgb7";
        return Err(Error::invalid(Reason::BadNotation, message));
    }
    Ok(colors)
}

fn read_numbers(digits: &str) -> Result<RangeInclusive<u8>> {
    let number = |digits: &str| tile::valid_value(digits.parse().map_err(|_| unreadable())?);
    let (first, last) = digits.split_once('-').unwrap_or((digits, digits));
    let (first, last) = (number(first)?, number(last)?);
    if first > last {
        let message = "a range goes upwards, like r1-5, and does not wrap from 13 to 1";
        return Err(Error::invalid(Reason::BadNotation, message));
    }
    Ok(first..=last)
}

fn unreadable() -> Error {
    Error::invalid(
        Reason::BadNotation,
        "write tiles like R5 and J, a run like r1-5, and a group like rgb7",
    )
}

fn ambiguous(message: String) -> Error {
    Error::invalid(Reason::AmbiguousNotation, message)
}
