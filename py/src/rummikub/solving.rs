use parlour_core::options::Options;
use parlour_core::{Warning, rummikub as core};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyMapping};

use super::meld::{Meld, melds_of};
use super::moves::Move;
use super::piece::{Piece, pieces_of};
use super::reading;
use super::rules::{Rules, or_default};
use crate::convert::{Int, Text, Tuple, wrong_type};
use crate::error::Result;
use crate::options;
use crate::warnings::{as_objects, warn};

/// Positions that are read ahead of the solver.
const BATCH: usize = 2000;

/// The best move, which plays nothing if there is none. It is always optimal.
///
/// `rack` is text or a sequence of strings, Pieces or Tiles. `table` is text, a sequence of melds
/// or one unsorted pile. `goal` is "tiles" or "points", and ties go to the other. With
/// `opened=False` the move is an opening. `tidy` keeps the table's melds together where it can.
/// The pieces in `keep` stay on the rack. If those in `must` cannot be played, the move is empty.
#[pyfunction]
#[pyo3(
    signature = (rack, table=None, **options),
    text_signature = "(rack, table=(), *, goal='tiles', opened=True, tidy=True, rules=None, \
        keep=(), must=())"
)]
pub fn solve(
    rack: &Bound<'_, PyAny>,
    table: Option<&Bound<'_, PyAny>>,
    options: Option<&Bound<'_, PyDict>>,
) -> Result<Move> {
    let position = reading::position(rack, table)?;
    let options = read_options(options)?;
    let best = rack.py().detach(|| position.solve(&options))?;
    warn(rack.py(), &position.warnings_under(&options.rules))?;
    Ok(Move(best))
}

/// The best moves, best first, up to a `limit` from 1 to 100. No two play the same pieces, and none
/// is empty. The other arguments are those of `solve`.
#[pyfunction]
#[pyo3(
    signature = (rack, table=None, *, limit=Int(10), **options),
    text_signature = "(rack, table=(), *, limit=10, goal='tiles', opened=True, tidy=True, \
        rules=None, keep=(), must=())"
)]
pub fn moves(
    rack: &Bound<'_, PyAny>,
    table: Option<&Bound<'_, PyAny>>,
    limit: Int,
    options: Option<&Bound<'_, PyDict>>,
) -> Result<Vec<Move>> {
    let (position, options) = (reading::position(rack, table)?, read_options(options)?);
    let best = rack.py().detach(|| position.moves(&options, limit.get("limit")?))?;
    warn(rack.py(), &position.warnings_under(&options.rules))?;
    Ok(best.into_iter().map(Move).collect())
}

/// Solves each position on all cores, or on `threads`. A position is a `(rack, table)` pair, or a
/// mapping with those keys, in which any of the options of `solve` overrides the argument.
/// Its other keys, such as an id, are passed over, but one that looks like an option is refused.
#[pyfunction]
#[pyo3(
    signature = (positions, *, threads=None, **options),
    text_signature = "(positions, *, goal='tiles', opened=True, tidy=True, rules=None, \
        keep=(), must=(), threads=None)"
)]
pub fn solve_many(
    positions: &Bound<'_, PyAny>,
    threads: Option<Int>,
    options: Option<&Bound<'_, PyDict>>,
) -> Result<Vec<Move>> {
    let py = positions.py();
    let options = read_options(options)?;
    let threads = Int::threads(threads)?;
    let (mut source, mut moves) = (positions.try_iter()?.enumerate(), Vec::new());
    let mut waiting = Vec::new();
    loop {
        for (index, given) in source.by_ref().take(BATCH - waiting.len()) {
            let (place, mut warnings) = (format_args!("positions[{index}]"), Vec::new());
            let read = read_position(&given?, options, &mut warnings);
            let (position, options) = read.map_err(|error| error.within(place))?;
            let warnings = warnings.into_iter().chain(position.warnings_under(&options.rules));
            warn(py, &warnings.map(|it| it.within(place)).collect::<Vec<_>>())?;
            waiting.push((position, options));
        }
        let solved = py.detach(|| core::solve_briefly(&waiting, threads))?;
        if solved.is_empty() {
            return Ok(moves);
        }
        waiting.drain(..solved.len());
        for best in solved {
            let place = moves.len();
            moves.push(Move(best.map_err(|error| error.within(format!("positions[{place}]")))?));
        }
        py.check_signals()?;
    }
}

fn read_options(keywords: Option<&Bound<'_, PyDict>>) -> Result<core::SolveOptions> {
    let mut options = core::SolveOptions::default();
    for (name, value) in keywords.into_iter().flatten() {
        set_option(&mut options, &name.extract::<Text>()?, &value)?;
    }
    Ok(options)
}

/// The rules may also be a `Rules` object or None, and pieces are read as they are on a rack.
fn set_option(
    options: &mut core::SolveOptions,
    name: &str,
    value: &Bound<'_, PyAny>,
) -> Result<()> {
    let selection = || reading::pieces(value).map(|it| it[..].into()).map_err(|it| it.within(name));
    match name {
        "keep" => options.keep = selection()?,
        "must" => options.must = selection()?,
        "rules" if value.is_none() || value.is_instance_of::<Rules>() => {
            options.rules = or_default(value.cast::<Rules>().ok().map(Bound::get));
        }
        _ => options::set(options, name, value)?,
    }
    Ok(())
}

fn read_position(
    position: &Bound<'_, PyAny>,
    options: core::SolveOptions,
    warnings: &mut Vec<Warning>,
) -> Result<(core::Position, core::SolveOptions)> {
    if let Ok(fields) = position.cast::<PyMapping>() {
        return read_mapping(fields, options, warnings);
    }
    match position.extract::<Vec<Bound<'_, PyAny>>>().as_deref() {
        Ok([rack, table]) => Ok((reading::position(rack, Some(table))?, options)),
        _ => Err(wrong_type("a (rack, table) pair or a mapping", position).into()),
    }
}

fn read_mapping(
    fields: &Bound<'_, PyMapping>,
    mut options: core::SolveOptions,
    warnings: &mut Vec<Warning>,
) -> Result<(core::Position, core::SolveOptions)> {
    let field = |key| -> PyResult<_> {
        let value = fields.contains(key)?.then(|| fields.get_item(key)).transpose()?;
        Ok(value.filter(|value| !value.is_none()))
    };
    let has_table = fields.contains("table")?;
    let Some(rack) = field("rack")?.filter(|_| has_table) else {
        return Err(PyTypeError::new_err(r#"a position needs the keys "rack" and "table""#).into());
    };
    for option in core::SolveOptions::descriptions() {
        if let Some(value) = field(option.name)? {
            set_option(&mut options, option.name, &value)?;
        }
    }
    if fields.contains("has_opened")? || fields.contains("opening")? {
        return Err(PyTypeError::new_err(
            r#"write "opened": False for an opening; for a view, see Game.from_view"#,
        )
        .into());
    }
    let is_option = |key: &str| core::SolveOptions::descriptions().iter().any(|it| it.name == key);
    let is_read = |key: &str| key == "rack" || key == "table" || is_option(key);
    for key in fields.try_iter()? {
        let key = key?;
        if let Ok(name) = key.extract::<Text>()
            && !is_read(&name)
        {
            let value = fields.get_item(&key)?;
            let is_flag_or_mapping =
                value.is_instance_of::<PyBool>() || value.is_instance_of::<PyDict>();
            warnings.extend(core::SolveOptions::check_other_key(&name, is_flag_or_mapping)?);
        }
    }
    Ok((reading::position(&rack, field("table")?.as_ref())?, options))
}

/// Melds that use every piece, or None if there are none.
#[pyfunction]
#[pyo3(signature = (pieces, *, rules=None))]
pub fn arrange(pieces: &Bound<'_, PyAny>, rules: Option<&Rules>) -> Result<Option<Tuple<Meld>>> {
    let (given, rules) = (reading::table(pieces)?.concat(), or_default(rules));
    Ok(pieces.py().detach(|| core::arrange(&given, &rules))?.as_deref().map(melds_of))
}

/// The table's melds, if each is valid as it stands. Otherwise InvalidValueError says why not.
#[pyfunction]
#[pyo3(signature = (table, *, rules=None))]
pub fn check_table(table: &Bound<'_, PyAny>, rules: Option<&Rules>) -> Result<Tuple<Meld>> {
    Ok(melds_of(&core::check_table(&reading::table(table)?, &or_default(rules))?))
}

/// The warnings that `solve` would issue for this table, as a list.
#[pyfunction]
#[pyo3(signature = (table, *, rules=None))]
pub fn table_warnings<'py>(
    table: &Bound<'py, PyAny>,
    rules: Option<&Rules>,
) -> Result<Vec<Bound<'py, PyAny>>> {
    let position = core::Position::new(Vec::new(), &reading::table(table)?);
    Ok(as_objects(table.py(), &position.warnings_under(&or_default(rules)))?)
}

/// Reads pieces as people type them, such as "r1-3, rgb7, joker".
#[pyfunction]
pub fn parse_pieces(pieces: &Bound<'_, PyAny>) -> Result<Tuple<Piece>> {
    Ok(pieces_of(&reading::pieces(pieces)?))
}
