//! What the readers of cards, ranks and suits share.

use crate::{Error, Reason, Result, check};

const MAX_TEXT_BYTES: usize = 10_000;

pub(crate) fn words(text: &str) -> Result<impl Iterator<Item = &str>> {
    check::at_most("the text", text.len(), MAX_TEXT_BYTES, "bytes")?;
    Ok(text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()))
}

pub(super) fn not_a_card(word: &str, wanted: &str) -> Error {
    Error::invalid(
        Reason::BadCard,
        format!("{} is not a card; write {wanted}", check::quoted(word)),
    )
}
