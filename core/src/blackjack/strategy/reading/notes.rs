//! The words around a chart's grid. A key is followed, and a note that gives a play is refused.

use super::bad;
use crate::blackjack::strategy::codes::Code;
use crate::blackjack::strategy::labels::{Hands, Section, value_named};
use crate::{Result, check};

const PLAY_WORDS: [&str; 6] = ["hit", "stand", "stay", "double", "split", "surrender"];
const AGAINST: [&str; 4] = ["v", "vs", "versus", "against"];
const EXCEPTIONS: [&str; 4] = ["always", "never", "except", "unless"];

fn words_of(text: &str) -> Vec<String> {
    let is_gap = |it: char| it.is_whitespace() || ",;:=|()*.\"–—-".contains(it);
    text.split(is_gap).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn is_play_word(word: &str) -> bool {
    PLAY_WORDS.contains(&word)
}

/// Such as `H` or `Dh`, but no English word.
fn is_abbreviation(word: &str) -> bool {
    word.len() <= 3 && !["hit", "no", "yes"].contains(&word) && Code::read(word).is_ok()
}

fn starts_a_definition(words: &[String]) -> bool {
    matches!(words, [short, long, ..] if is_abbreviation(short) && is_play_word(long))
}

/// Whether the text is like `H = hit` or `Key: S, stand`.
pub(super) fn is_key(text: &str) -> bool {
    let words = words_of(text);
    let has_title = words.first().is_some_and(|it| it == "key" || it == "legend");
    starts_a_definition(&words[usize::from(has_title)..])
}

/// What the file says that its abbreviations mean.
#[derive(Default)]
pub(super) struct Key(Vec<(String, Code)>);

impl Key {
    pub fn code(&self, cell: &str) -> Result<Code> {
        self.meaning(cell).map_or_else(|| Code::read(cell), Ok)
    }

    pub fn meaning(&self, cell: &str) -> Option<Code> {
        self.0.iter().find(|it| it.0.eq_ignore_ascii_case(cell)).map(|it| it.1)
    }

    /// Learns what a title or a note defines. Fails if it seems to change how a hand is played.
    pub fn take_note(&mut self, text: &str) -> Result<()> {
        let words = words_of(text);
        let starts: Vec<_> =
            (0..words.len()).filter(|&at| starts_a_definition(&words[at..])).collect();
        if starts.is_empty() && gives_a_play(&words) {
            let fault = "seems to give a play outside the grid; put it in the grid, or take it out";
            return Err(bad(format!("{} {fault}", check::quoted(text.trim()))));
        }
        let ends = starts.iter().skip(1).copied().chain([words.len()]);
        starts
            .iter()
            .zip(ends)
            .try_for_each(|(&at, end)| self.define(&words[at], &words[at + 1..end]))
    }

    fn define(&mut self, short: &str, words: &[String]) -> Result<()> {
        let (usual, first) = (Code::read(short)?, Code::read(&words[0])?.first());
        let meaning = match Code::read(&words.join(" ")) {
            Ok(meaning) if first != usual.first() || usual.lacks_an_ending() => meaning,
            _ if first == usual.first() => usual,
            _ => {
                let said = check::quoted(&words.join(" "));
                return Err(bad(format!("the key gives {short:?} as {said}, which is no play")));
            }
        };
        match self.meaning(short) {
            Some(earlier) if earlier != meaning => {
                return Err(bad(format!("the key gives {short:?} two meanings")));
            }
            Some(_) => {}
            None => self.0.push((short.into(), meaning)),
        }
        Ok(())
    }
}

/// Titles such as `6 decks, double after split` name plays too, but say nothing about a hand.
fn gives_a_play(words: &[String]) -> bool {
    let is_hand = |words: &[String]| Hands::named(&words.join(" "), Section::Hard).is_some();
    let is_play = |word: &String| is_abbreviation(word) || is_play_word(word);
    let starts_like_a_row =
        (1..words.len().min(3)).any(|length| is_hand(&words[..length]) && is_play(&words[length]));
    let names_an_upcard = words
        .windows(3)
        .any(|it| is_hand(&it[..1]) && AGAINST.contains(&&*it[1]) && value_named(&it[2]).is_some());
    let makes_an_exception = words.iter().any(|word| EXCEPTIONS.contains(&word.as_str()));
    let is_stray_cell = !words.is_empty() && words.iter().all(|word| is_abbreviation(word));
    starts_like_a_row
        || is_stray_cell
        || ((names_an_upcard || makes_an_exception) && words.iter().any(is_play))
}
