use parlour_core::rummikub::art;
use pyo3::prelude::*;

use super::meld::Meld;
use super::moves::Move;
use super::piece::Piece;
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
    Ok(Picture(art::table(&reading::table(table)?)?))
}
