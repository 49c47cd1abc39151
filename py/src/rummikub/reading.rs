//! Reads pieces and tables from text, sequences, `Piece`s, `Tile`s and `Meld`s.

use parlour_core::rummikub::{self as core, notation};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::meld::Meld;
use super::moves::Move;
use super::piece::Piece;
use super::tile::Tile;
use crate::convert::{Text, for_each, wrong_type};
use crate::error::Result;

pub fn pieces(source: &Bound<'_, PyAny>) -> Result<Vec<core::Piece>> {
    let mut pieces = Vec::with_capacity(32);
    add_pieces(source, &mut pieces)?;
    Ok(pieces)
}

fn add_pieces(source: &Bound<'_, PyAny>, pieces: &mut Vec<core::Piece>) -> Result<()> {
    if let Ok(meld) = source.cast_exact::<Meld>() {
        pieces.extend(meld.get().0.pieces());
        return Ok(());
    }
    if is_one_item(source) {
        return add_item(source, pieces);
    }
    for_each(source, |item| add_item(item, pieces))
}

fn is_one_item(source: &Bound<'_, PyAny>) -> bool {
    source.is_instance_of::<PyString>()
        || source.is_exact_instance_of::<Piece>()
        || source.is_exact_instance_of::<Tile>()
}

fn add_item(item: &Bound<'_, PyAny>, pieces: &mut Vec<core::Piece>) -> Result<()> {
    let text = item.cast_exact::<PyString>().ok().and_then(|text| text.to_str().ok());
    if let Some(piece) = text.and_then(core::Piece::from_printed) {
        pieces.push(piece);
    } else if let Ok(piece) = item.cast_exact::<Piece>() {
        pieces.push(piece.get().piece);
    } else if let Ok(tile) = item.cast_exact::<Tile>() {
        pieces.push((*tile.get().0.lock()).try_into()?);
    } else if item.is_instance_of::<PyString>() {
        pieces.extend(notation::pieces(&item.extract::<Text>()?)?);
    } else {
        return Err(wrong_type("a str, a Piece or a Tile", item).into());
    }
    Ok(())
}

/// Gives `take` each part of a table. The pieces that stand alone in a sequence make one pile.
fn for_each_part(table: &Bound<'_, PyAny>, mut take: impl FnMut(&[core::Piece])) -> Result<()> {
    if table.is_instance_of::<Move>() {
        return Err(wrong_type("a table, such as move.table", table).into());
    }
    if table.is_instance_of::<PyString>() {
        notation::melds(&table.extract::<Text>()?)?.iter().for_each(|part| take(part));
        return Ok(());
    }
    let (mut part, mut pile) = (Vec::with_capacity(16), Vec::new());
    for_each(table, |item| {
        part.clear();
        add_pieces(item, &mut part)?;
        match part[..] {
            [] => {}
            [piece] if is_one_item(item) => pile.push(piece),
            _ if item.is_instance_of::<PyString>() => {
                notation::melds(&item.extract::<Text>()?)?.iter().for_each(|part| take(part));
            }
            _ => take(&part),
        }
        Ok(())
    })?;
    if !pile.is_empty() {
        take(&pile);
    }
    Ok(())
}

pub fn table(table: &Bound<'_, PyAny>) -> Result<Vec<Vec<core::Piece>>> {
    let mut parts = Vec::new();
    for_each_part(table, |part| parts.push(part.to_vec()))?;
    Ok(parts)
}

pub fn position(
    rack: &Bound<'_, PyAny>,
    table: Option<&Bound<'_, PyAny>>,
) -> Result<core::Position> {
    let rack = pieces(rack).map_err(|error| error.within("rack"))?;
    let mut position = core::Position::new(rack, &[] as &[core::Meld]);
    if let Some(table) = table {
        for_each_part(table, |part| position.add_to_table(part))
            .map_err(|error| error.within("table"))?;
    }
    Ok(position)
}
