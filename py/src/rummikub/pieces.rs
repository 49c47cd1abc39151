use parlour_core::Reason;
use parlour_core::rummikub as core;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple};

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
    stands_for: Option<core::Piece>,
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

pub fn melds_of(melds: &[core::Meld]) -> Tuple<Meld> {
    melds.iter().cloned().map(Meld).collect()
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

    /// For a joker that came out of a Meld, the piece that it stands for there.
    #[getter]
    fn stands_for(&self) -> Option<Self> {
        self.stands_for.map(Self::from)
    }

    /// The same tile as a Tile, which cannot be a joker, black or orange.
    fn to_tile(&self) -> Result<Tile> {
        Ok(core::Tile::try_from(self.piece)?.into())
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

/// A valid run or group: an immutable sequence of pieces. An invalid order is sorted.
#[pyclass(module = "parlour.rummikub", frozen, eq, hash, sequence)]
#[derive(PartialEq, Hash)]
pub struct Meld(pub core::Meld);

saveable!(Meld);

impl Meld {
    fn as_tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let in_place = |(&piece, face): (&core::Piece, _)| Piece {
            piece,
            stands_for: piece.is_joker().then_some(face),
        };
        PyTuple::new(py, self.0.pieces().iter().zip(self.0.faces()).map(in_place))
    }
}

#[pymethods]
impl Meld {
    #[new]
    fn new(pieces: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(core::Meld::new(&reading::pieces(pieces)?)?))
    }

    /// "run" or "group".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind().into()
    }

    /// The sum of the numbers, with each joker worth what it stands for.
    #[getter]
    fn points(&self) -> u32 {
        self.0.points()
    }

    /// What each piece stands for. In a group, jokers take the first colours that are missing.
    #[getter]
    fn faces(&self) -> Tuple<Piece> {
        pieces_of(&self.0.faces())
    }

    /// The same pieces laid so that they are worth the most, as in an opening.
    fn best(&self) -> Self {
        Self(self.0.best())
    }

    fn __len__(&self) -> usize {
        self.0.pieces().len()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.as_tuple(index.py())?.as_any().get_item(index)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.as_tuple(py)?.try_iter()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Meld('{}')", self.0)
    }
}

/// A copy is the object itself, and so keeps what its jokers stand for.
macro_rules! copies_as_itself {
    ($($class:ident),*) => {$(
        #[pymethods]
        impl $class {
            fn __copy__(this: Py<Self>) -> Py<Self> {
                this
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
                this
            }
        }
    )*};
}
copies_as_itself!(Piece, Meld);
