use parlour_core::Reason;
use parlour_core::rummikub as core;
use pyo3::prelude::*;

use super::reading;
use super::tile::Tile;
use crate::convert::{Int, Text, Tuple, invalid};
use crate::error::Result;
use crate::saving::saveable;

/// A numbered tile in one of six colours, or a joker: Piece("R5"), Piece("black", 7), Piece("J").
///
/// It is immutable. Pieces sort by colour and then number, with jokers last.
#[pyclass(module = "parlour.rummikub", frozen)]
pub struct Piece {
    pub piece: core::Piece,
    pub stands_for: Option<core::Piece>,
}

impl From<core::Piece> for Piece {
    fn from(piece: core::Piece) -> Self {
        Self { piece, stands_for: None }
    }
}

saveable!(Piece, |this| this.piece, |piece: core::Piece| piece.into());

pub fn pieces_of(pieces: &[core::Piece]) -> Tuple<Piece> {
    pieces.iter().copied().map(Piece::from).collect()
}

#[pymethods]
impl Piece {
    #[new]
    #[pyo3(signature = (piece, value=None, /))]
    fn new(piece: &Bound<'_, PyAny>, value: Option<Int>) -> Result<Self> {
        if let Some(value) = value {
            return Ok(
                core::Piece::new(piece.extract::<Text>()?.parse()?, value.get("value")?)?.into()
            );
        }
        match reading::pieces(piece)?[..] {
            [piece] => Ok(piece.into()),
            ref several => Err(invalid(
                Reason::BadNotation,
                format!("expected one tile, not {}", several.len()),
            )),
        }
    }

    /// Reads one piece as people type it.
    #[staticmethod]
    fn parse(text: Text) -> Result<Self> {
        Ok(text.parse::<core::Piece>()?.into())
    }

    /// "Red", "Green", "Yellow", "Blue", "Black" or "Orange"; None for a joker.
    #[getter]
    fn color(&self) -> Option<&'static str> {
        self.piece.color().map(core::Color::name)
    }

    /// 1 to 13; None for a joker.
    #[getter]
    fn value(&self) -> Option<u8> {
        self.piece.value()
    }

    #[getter]
    fn is_joker(&self) -> bool {
        self.piece.is_joker()
    }

    /// For a joker that came out of a Meld, the piece that it stands for there. That is the meld's
    /// to know: a saved or pickled joker is just a joker.
    #[getter]
    fn stands_for(&self) -> Option<Self> {
        self.stands_for.map(Self::from)
    }

    /// The same tile as a Tile, which cannot be a joker, black or orange.
    fn to_tile(&self) -> Result<Tile> {
        Ok(core::Tile::try_from(self.piece)?.into())
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __richcmp__(&self, other: &Self, operator: pyo3::basic::CompareOp) -> bool {
        operator.matches(self.piece.cmp(&other.piece))
    }

    fn __hash__(&self) -> usize {
        self.piece.face().map_or(0, |(color, value)| color as usize * 13 + usize::from(value))
    }

    fn __str__(&self) -> String {
        self.piece.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Piece('{}')", self.piece)
    }
}
