use std::sync::Mutex;

use parlour_core::rummikub::{self, Goal, Position, SolveOptions, notation};
use parlour_core::{Error, Reason};

use super::melds::ParlourMelds;
use super::moves::{ParlourMove, ParlourMoves};
use super::rules::{ParlourRummikubRules, read_rules};
use crate::boundary::{
    Handle, Outcome, answer, handle, lock, mirror, optional, optional_text, raw, run, text, whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{Changed, In, Out, Text};
use crate::warnings::ParlourWarnings;

/// What a Rummikub move should shed the most of. Ties go to the other goal.
#[repr(i32)]
pub enum ParlourGoal {
    Tiles = 0,
    Points = 1,
}
mirror!(ParlourGoal = Goal { Tiles, Points });

/// A growing list of Rummikub positions, to solve together.
pub struct ParlourPositions(Mutex<Vec<(Position, SolveOptions)>>);
handle!(ParlourPositions(Mutex<Vec<(Position, SolveOptions)>>), "positions");

fn read_position(rack: Text, table: Text) -> Outcome<Position> {
    Ok(Position::parse(text("rack", rack)?, text("table", table)?)?)
}

fn read_options(
    goal: i32,
    opened: bool,
    tidy: bool,
    rules: In<ParlourRummikubRules>,
) -> Outcome<SolveOptions> {
    let options = SolveOptions::default().with_opened(opened).with_tidy(tidy);
    Ok(options.with_goal(ParlourGoal::read(goal)?).with_rules(read_rules(rules)?))
}

fn read_json_options(json: Text, rules: In<ParlourRummikubRules>) -> Outcome<SolveOptions> {
    let given = SolveOptions::default().with_rules(read_rules(rules)?);
    let options = given.with_options(optional_text("options", json)?.unwrap_or("{}"))?;
    if rules.copied().is_some() && options.rules != given.rules {
        let message = "give the rules as a struct or among the options, but not both";
        return Err(Error::invalid(Reason::BadRules, message).into());
    }
    Ok(options)
}

/// The best move, which plays nothing if there is none. It is always optimal. The table is melds
/// or one unsorted pile. Without `opened`, the move is an opening. `tidy` spends time on keeping
/// the table's melds together.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_solve(
    rack: Text,
    table: Text,
    goal: raw::ParlourGoal,
    opened: bool,
    tidy: bool,
    rules_or_null: In<ParlourRummikubRules>,
    out: Out<*mut ParlourMove>,
) -> ParlourStatus {
    answer(out, || {
        let options = read_options(goal, opened, tidy, rules_or_null)?;
        Ok(ParlourMove::wrap(read_position(rack, table)?.solve(&options)?))
    })
}

/// As parlour_rummikub_solve, with any of the solver's options in a JSON object, such as
/// {"keep": "J", "must": "R5", "goal": "points"}. The pieces to keep stay on the rack. If those
/// that it must play cannot be played, the move is empty.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_solve_with_options(
    rack: Text,
    table: Text,
    options_or_null: Text,
    rules_or_null: In<ParlourRummikubRules>,
    out: Out<*mut ParlourMove>,
) -> ParlourStatus {
    answer(out, || {
        let options = read_json_options(options_or_null, rules_or_null)?;
        Ok(ParlourMove::wrap(read_position(rack, table)?.solve(&options)?))
    })
}

/// The best moves, best first, up to a limit from 1 to 100. No two play the same pieces, and none
/// is empty. The options are as for parlour_rummikub_solve_with_options.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_moves(
    rack: Text,
    table: Text,
    limit: i32,
    options_or_null: Text,
    rules_or_null: In<ParlourRummikubRules>,
    out: Out<*mut ParlourMoves>,
) -> ParlourStatus {
    answer(out, || {
        let options = read_json_options(options_or_null, rules_or_null)?;
        Ok(ParlourMoves::wrap(read_position(rack, table)?.moves(&options, whole("limit", limit)?)?))
    })
}

/// What the solver accepts in a table, but is almost surely a mistake: parts that are not melds,
/// and under the standard rules a joker in a pile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_table_get_warnings(
    table: Text,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourWarnings::wrap(Position::parse("", text("table", table)?)?.warnings()))
    })
}

/// The same under any rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_table_get_warnings_under(
    table: Text,
    rules_or_null: In<ParlourRummikubRules>,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || {
        let position = Position::parse("", text("table", table)?)?;
        Ok(ParlourWarnings::wrap(position.warnings_under(&read_rules(rules_or_null)?)))
    })
}

/// Melds that use every piece, or NULL if there are none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_arrange(
    pieces: Text,
    rules_or_null: In<ParlourRummikubRules>,
    out: Out<*mut ParlourMelds>,
) -> ParlourStatus {
    answer(out, || {
        let pieces = notation::pieces(text("pieces", pieces)?)?;
        Ok(rummikub::arrange(&pieces, &read_rules(rules_or_null)?)?.map(ParlourMelds::wrap))
    })
}

/// The table's melds, if each is valid as it stands and one set could hold them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_check_table(
    table: Text,
    rules_or_null: In<ParlourRummikubRules>,
    out: Out<*mut ParlourMelds>,
) -> ParlourStatus {
    answer(out, || {
        let table = notation::melds(text("table", table)?)?;
        Ok(ParlourMelds::wrap(rummikub::check_table(&table, &read_rules(rules_or_null)?)?))
    })
}

/// An empty list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_positions_new(out: Out<*mut ParlourPositions>) -> ParlourStatus {
    answer(out, || Ok(ParlourPositions::wrap(Mutex::default())))
}

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_positions_free(positions: Option<Box<ParlourPositions>>) {
    drop(positions);
}

/// Adds a position, with the options of parlour_rummikub_solve.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_positions_add(
    positions: Changed<ParlourPositions>,
    rack: Text,
    table: Text,
    goal: raw::ParlourGoal,
    opened: bool,
    tidy: bool,
    rules_or_null: In<ParlourRummikubRules>,
) -> ParlourStatus {
    run(|| {
        let options = read_options(goal, opened, tidy, rules_or_null)?;
        lock(positions)?.push((read_position(rack, table)?, options));
        Ok(())
    })
}

/// Adds a position, with the options of parlour_rummikub_solve_with_options.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_positions_add_with_options(
    positions: Changed<ParlourPositions>,
    rack: Text,
    table: Text,
    options_or_null: Text,
    rules_or_null: In<ParlourRummikubRules>,
) -> ParlourStatus {
    run(|| {
        let options = read_json_options(options_or_null, rules_or_null)?;
        lock(positions)?.push((read_position(rack, table)?, options));
        Ok(())
    })
}

/// Solves each, on so many threads, or on every core for -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_positions_solve(
    positions: Option<&ParlourPositions>,
    threads: i32,
    out: Out<*mut ParlourMoves>,
) -> ParlourStatus {
    answer(out, || {
        let moves = rummikub::solve_many(&lock(positions)?, optional("threads", threads)?)?;
        let moves = moves.into_iter().enumerate().map(|(index, best)| {
            Ok(best.map_err(|error| error.within(format!("positions[{index}]")))?)
        });
        moves.collect::<Outcome<_>>().map(ParlourMoves::wrap)
    })
}
