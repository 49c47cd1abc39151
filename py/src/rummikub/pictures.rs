use parlour_core::rummikub::{self as core, art};
use pyo3::prelude::*;

use super::moves::Move;
use super::pieces::{Meld, Piece};
use super::reading;
use super::tile::Tile;
use crate::error::Result;
use crate::pictures::{Picture, drawable};

drawable!(Tile, |this| art::tile(*this.0.lock()));
drawable!(Piece, |this| art::piece(this.piece));
drawable!(Meld, |this| art::pieces(this.0.pieces())?);
drawable!(Move, |this| art::move_made(&this.0));

/// Any pieces as one picture.
#[pyfunction]
pub fn rack_picture(pieces: &Bound<'_, PyAny>) -> Result<Picture> {
    Ok(Picture(art::pieces(&reading::pieces(pieces)?)?))
}

/// Melds as one picture.
#[pyfunction]
pub fn table_picture(table: &Bound<'_, PyAny>) -> Result<Picture> {
    let melds = reading::table(table)?.into_iter().map(|part| core::Meld::new(&part));
    Ok(Picture(art::table(&melds.collect::<parlour_core::Result<Vec<_>>>()?)?))
}
