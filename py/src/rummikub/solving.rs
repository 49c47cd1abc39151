use parlour_core::Reason;
use parlour_core::rummikub as core;
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use super::moves::Move;
use super::pieces::{Meld, Piece, melds_of, pieces_of};
use super::reading;
use super::rules::{Rules, or_standard};
use crate::convert::{Int, Tuple, Word, invalid, wrong_type};
use crate::error::Result;

/// Positions solved between two looks for Ctrl-C.
const BATCH: usize = 2000;

/// The best move, which plays nothing if there is none. It is always optimal.
///
/// `rack` is text or a sequence of strings, Pieces or Tiles. `table` is text, a sequence of melds
/// or one unsorted pile. `goal` is "tiles" or "points", and ties go to the other. With
/// `opened=False` the move is an opening. `tidy` keeps the table's melds together where it can.
#[pyfunction]
#[pyo3(
    signature = (
        rack, table=None, *, goal=Word(core::Goal::Tiles), opened=true,
        tidy=true, rules=None,
    ),
    text_signature = "(rack, table=(), *, goal='tiles', opened=True, tidy=True, rules=None)"
)]
pub fn solve(
    rack: &Bound<'_, PyAny>,
    table: Option<&Bound<'_, PyAny>>,
    goal: Word<core::Goal>,
    opened: bool,
    tidy: bool,
    rules: Option<&Rules>,
) -> Result<Move> {
    let position = reading::position(rack, table)?;
    let options = core::SolveOptions { goal: goal.0, opened, tidy, rules: or_standard(rules) };
    Ok(Move(rack.py().detach(|| position.solve(&options))?))
}

/// Solves each position on all cores, or on `threads`. A position is a `(rack, table)` pair, or a
/// mapping with those keys.
#[pyfunction]
#[pyo3(
    signature = (
        positions, *, goal=Word(core::Goal::Tiles), opened=true,
        tidy=true, rules=None, threads=None,
    ),
    text_signature = "(positions, *, goal='tiles', opened=True, tidy=True, rules=None, \
        threads=None)"
)]
pub fn solve_many(
    positions: &Bound<'_, PyAny>,
    goal: Word<core::Goal>,
    opened: bool,
    tidy: bool,
    rules: Option<&Rules>,
    threads: Option<Int>,
) -> Result<Vec<Move>> {
    let py = positions.py();
    let options = core::SolveOptions { goal: goal.0, opened, tidy, rules: or_standard(rules) };
    let threads = Int::threads(threads)?;
    let (mut source, mut moves) = (positions.try_iter()?.enumerate(), Vec::new());
    loop {
        let batch = source.by_ref().take(BATCH).map(|(index, position)| {
            read_position(&position?).map_err(|error| error.within(format!("position {index}")))
        });
        let batch = batch.collect::<Result<Vec<_>>>()?;
        for best in py.detach(|| core::solve_many(&batch, &options, threads))? {
            moves.push(Move(
                best.map_err(|error| error.within(format!("position {}", moves.len())))?,
            ));
        }
        if batch.len() < BATCH {
            return Ok(moves);
        }
        py.check_signals()?;
    }
}

fn read_position(position: &Bound<'_, PyAny>) -> Result<core::Position> {
    if let Ok(fields) = position.cast::<PyMapping>() {
        if !fields.contains("rack")? || (!fields.contains("table")? && fields.len()? > 1) {
            return Err(invalid(
                Reason::BadTable,
                "a mapping needs the keys \"rack\" and \"table\"",
            ));
        }
        let table = fields.contains("table")?.then(|| fields.get_item("table")).transpose()?;
        return reading::position(
            &fields.get_item("rack")?,
            table.filter(|it| !it.is_none()).as_ref(),
        );
    }
    match position.extract::<Vec<Bound<'_, PyAny>>>().as_deref() {
        Ok([rack, table]) => reading::position(rack, Some(table)),
        _ => Err(wrong_type("a (rack, table) pair or a mapping", position).into()),
    }
}

/// Melds that use every piece, or None if there are none.
#[pyfunction]
#[pyo3(signature = (pieces, *, rules=None))]
pub fn arrange(pieces: &Bound<'_, PyAny>, rules: Option<&Rules>) -> Result<Option<Tuple<Meld>>> {
    let (given, rules) = (reading::table(pieces)?.concat(), or_standard(rules));
    Ok(pieces.py().detach(|| core::arrange(&given, &rules))?.as_deref().map(melds_of))
}

/// The table's melds, if each is valid as it stands. Otherwise InvalidValueError says why not.
#[pyfunction]
#[pyo3(signature = (table, *, rules=None))]
pub fn check_table(table: &Bound<'_, PyAny>, rules: Option<&Rules>) -> Result<Tuple<Meld>> {
    Ok(melds_of(&core::check_table(&reading::table(table)?, &or_standard(rules))?))
}

/// Reads pieces as people type them, such as "r1-3, rgb7, joker".
#[pyfunction]
pub fn parse_pieces(pieces: &Bound<'_, PyAny>) -> Result<Tuple<Piece>> {
    Ok(pieces_of(&reading::pieces(pieces)?))
}
