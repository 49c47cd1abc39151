use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::rummikub::{Color, Piece, notation};

use crate::boundary::{Handle, Output, answer, element, get, handle, load, mirror, text};
use crate::common::ParlourStatus;
use crate::pointers::{Out, Text};

/// The colour of a Rummikub piece.
#[repr(i32)]
pub enum ParlourColor {
    Red = 0,
    Green = 1,
    Yellow = 2,
    Blue = 3,
    Black = 4,
    Orange = 5,
}
mirror!(ParlourColor = Color { Red, Green, Yellow, Blue, Black, Orange });

/// A numbered Rummikub tile, or a joker, whose value is 0 and whose colour means nothing.
#[repr(C)]
pub struct ParlourPiece {
    pub color: ParlourColor,
    pub value: i32,
    pub is_joker: bool,
}

/// A list of Rummikub pieces. It never changes.
pub struct ParlourPieces(Vec<Piece>);
handle!(ParlourPieces(Vec<Piece>), "pieces");

pub(super) fn share_pieces(pieces: &[Piece]) -> Box<ParlourPieces> {
    ParlourPieces::wrap(pieces.to_vec())
}

/// Reads pieces as people type them, such as "r1-3, rgb7, joker".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_parse(
    spelling: Text,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPieces::wrap(notation::pieces(text("spelling", spelling)?)?)))
}

/// Reads exactly one piece, as a list of one.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_parse_one(
    spelling: Text,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(&[text("spelling", spelling)?.parse()?])))
}

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_free(pieces: Option<Box<ParlourPieces>>) {
    drop(pieces);
}

/// How many pieces there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_len(
    pieces: Option<&ParlourPieces>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(pieces)?.len()))
}

/// The piece at an index.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_get(
    pieces: Option<&ParlourPieces>,
    index: i32,
    out: Out<ParlourPiece>,
) -> ParlourStatus {
    answer(out, || {
        let piece = element(get(pieces)?, index)?;
        let (color, value) = piece.face().unwrap_or((Color::Red, 0));
        Ok(ParlourPiece { color: color.into_c(), value: value.into(), is_joker: piece.is_joker() })
    })
}

/// One piece as text, such as "R5".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_get_text(
    pieces: Option<&ParlourPieces>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(pieces)?, index)?.to_string()))
}

/// Saves one piece.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_get_json(
    pieces: Option<&ParlourPieces>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(pieces)?, index)?.to_json()))
}

/// Loads one saved piece, as a list of one.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_from_json(
    json: Text,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(&[load(json)?])))
}

/// The pieces as text, such as "R5 J".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_pieces_to_string(
    pieces: Option<&ParlourPieces>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(notation::write_pieces(get(pieces)?)))
}
