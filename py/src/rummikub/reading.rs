//! Reads pieces and tables from text, sequences, `Piece`s, `Tile`s and `Meld`s.

use parlour_core::Reason;
use parlour_core::rummikub::{self as core, notation};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::meld::Meld;
use super::moves::Move;
use super::piece::Piece;
use super::tile::Tile;
use crate::convert::{Text, for_each, invalid, wrong_type};
use crate::error::Result;

/// Lists of lists can name one long text many times over, so the whole has a limit too.
const MAX_SIZE: usize = 100_000;

pub fn pieces(source: &Bound<'_, PyAny>) -> Result<Vec<core::Piece>> {
    let mut pieces = Vec::with_capacity(32);
    Reader::default().add_pieces(source, &mut pieces)?;
    Ok(pieces)
}

pub fn table(table: &Bound<'_, PyAny>) -> Result<Vec<Vec<core::Piece>>> {
    let mut parts = Vec::new();
    Reader::default().for_each_part(table, |part| parts.push(part.to_vec()))?;
    Ok(parts)
}

pub fn position(
    rack: &Bound<'_, PyAny>,
    table: Option<&Bound<'_, PyAny>>,
) -> Result<core::Position> {
    let rack = pieces(rack).map_err(|error| error.within("rack"))?;
    let mut position = core::Position::new(rack, &[] as &[core::Meld]);
    if let Some(table) = table {
        Reader::default()
            .for_each_part(table, |part| position.add_to_table(part))
            .map_err(|error| error.within("table"))?;
    }
    Ok(position)
}

#[derive(Default)]
struct Reader {
    /// The items and bytes read so far.
    size: usize,
}

impl Reader {
    /// Gives `take` each part of a table. The pieces that stand alone in a sequence make one pile.
    fn for_each_part(
        &mut self,
        table: &Bound<'_, PyAny>,
        mut take: impl FnMut(&[core::Piece]),
    ) -> Result<()> {
        if table.is_instance_of::<Move>() {
            return Err(wrong_type("a table, such as move.table", table).into());
        }
        if table.is_instance_of::<PyString>() {
            return for_each_part_of_text(table, take);
        }
        let (mut part, mut pile) = (Vec::with_capacity(16), Vec::new());
        for_each(table, |item| {
            part.clear();
            self.add_pieces(item, &mut part)?;
            match part[..] {
                [] => {}
                [piece] if is_one_item(item) => pile.push(piece),
                _ if item.is_instance_of::<PyString>() => for_each_part_of_text(item, &mut take)?,
                _ => take(&part),
            }
            Ok(())
        })?;
        if !pile.is_empty() {
            take(&pile);
        }
        Ok(())
    }

    fn add_pieces(
        &mut self,
        source: &Bound<'_, PyAny>,
        pieces: &mut Vec<core::Piece>,
    ) -> Result<()> {
        if let Ok(meld) = source.cast_exact::<Meld>() {
            pieces.extend(meld.get().0.pieces());
            return Ok(());
        }
        if is_one_item(source) {
            return self.add_item(source, pieces);
        }
        for_each(source, |item| self.add_item(item, pieces))
    }

    fn add_item(&mut self, item: &Bound<'_, PyAny>, pieces: &mut Vec<core::Piece>) -> Result<()> {
        let text = item.cast_exact::<PyString>().ok().and_then(|text| text.to_str().ok());
        self.size += 1;
        if let Some(piece) = text.and_then(core::Piece::from_printed) {
            pieces.push(piece);
        } else if let Ok(piece) = item.cast_exact::<Piece>() {
            pieces.push(piece.get().piece);
        } else if let Ok(tile) = item.cast_exact::<Tile>() {
            pieces.push((*tile.get().0.lock()).try_into()?);
        } else if item.is_instance_of::<PyString>() {
            let text = item.extract::<Text>()?;
            pieces.extend(notation::pieces(&text)?);
            self.size += text.len();
        } else {
            return Err(wrong_type("a str, a Piece or a Tile", item).into());
        }
        if self.size > MAX_SIZE {
            let message = format!("the lists hold over {MAX_SIZE} items and bytes in all");
            return Err(invalid(Reason::TooLarge, message));
        }
        Ok(())
    }
}

fn is_one_item(source: &Bound<'_, PyAny>) -> bool {
    source.is_instance_of::<PyString>()
        || source.is_exact_instance_of::<Piece>()
        || source.is_exact_instance_of::<Tile>()
}

fn for_each_part_of_text(
    text: &Bound<'_, PyAny>,
    mut take: impl FnMut(&[core::Piece]),
) -> Result<()> {
    notation::melds(&text.extract::<Text>()?)?.iter().for_each(|part| take(part));
    Ok(())
}
