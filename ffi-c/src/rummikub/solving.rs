use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::Saved;
use parlour_core::rummikub::{self, Goal, Position, RuleOptions, Rules, SolveOptions, notation};

use super::moves::{ParlourMove, ParlourMoves};
use super::pieces::ParlourMelds;
use crate::boundary::{
    Handle, Outcome, Output, answer, given, handle, load, lock, mirror, optional, raw, run, text,
    whole,
};
use crate::common::ParlourStatus;

/// The Rummikub set and house rules. Wherever they may be NULL, that means the standard ones.
#[repr(C)]
pub struct ParlourRummikubRules {
    /// Of each numbered tile: 1 to 3.
    pub copies: i32,
    /// 0 to 4.
    pub jokers: i32,
    /// What an opening must be worth: 0 to 101.
    pub opening_points: i32,
    /// Whether the rest of the turn is free once the opening's points are laid from the rack.
    pub opening_may_use_table: bool,
    /// What a joker on the rack counts: 0 to 1,000.
    pub joker_penalty: i32,
}

pub(super) fn read_rules(rules: Option<&ParlourRummikubRules>) -> Outcome<Rules> {
    let Some(rules) = rules else { return Ok(Rules::default()) };
    Ok(Rules::new(RuleOptions {
        copies: whole("copies", rules.copies)?,
        jokers: whole("jokers", rules.jokers)?,
        opening_points: whole("opening_points", rules.opening_points)?,
        opening_may_use_table: rules.opening_may_use_table,
        joker_penalty: whole("joker_penalty", rules.joker_penalty)?,
    })?)
}

impl Output<ParlourRummikubRules> for Rules {
    fn into_c(self) -> ParlourRummikubRules {
        ParlourRummikubRules {
            copies: self.copies.into(),
            jokers: self.jokers.into(),
            opening_points: self.opening_points.into(),
            opening_may_use_table: self.opening_may_use_table,
            joker_penalty: self.joker_penalty.into(),
        }
    }
}

/// What a Rummikub move should shed the most of. Ties go to the other goal.
#[repr(C)]
pub enum ParlourGoal {
    Tiles = 0,
    Points = 1,
}
mirror!(ParlourGoal = Goal { Tiles, Points });

/// A growing list of Rummikub positions, to solve together.
pub struct ParlourPositions(Mutex<Vec<Position>>);
handle!(ParlourPositions(Mutex<Vec<Position>>), "positions");

/// The rules of the standard set of 106, to use or to edit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_rules_standard(
    out: *mut ParlourRummikubRules,
) -> ParlourStatus {
    answer(out, || Ok(Rules::default()))
}

/// Fails if a field is out of its range.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rules_check(
    rules: Option<&ParlourRummikubRules>,
) -> ParlourStatus {
    run(|| read_rules(Some(given("rules", rules)?)).map(drop))
}

/// What these pieces count on a rack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_rules_rack_value(
    rules_or_null: Option<&ParlourRummikubRules>,
    pieces: *const c_char,
    out: *mut i32,
) -> ParlourStatus {
    answer(out, || {
        Ok(read_rules(rules_or_null)?.rack_value(&notation::pieces(text("pieces", pieces)?)?))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_rules_to_json(
    rules_or_null: Option<&ParlourRummikubRules>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(read_rules(rules_or_null)?.to_json()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_rules_from_json(
    json: *const c_char,
    out: *mut ParlourRummikubRules,
) -> ParlourStatus {
    answer(out, || load::<Rules>(json))
}

/// The best move, which plays nothing if there is none. It is always optimal. The table is melds
/// or one unsorted pile. Without `opened`, the move is an opening. `tidy` spends time on keeping
/// the table's melds together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_solve(
    rack: *const c_char,
    table: *const c_char,
    goal: raw::ParlourGoal,
    opened: bool,
    tidy: bool,
    rules_or_null: Option<&ParlourRummikubRules>,
    out: *mut *mut ParlourMove,
) -> ParlourStatus {
    answer(out, || {
        let (rack, table) = (text("rack", rack)?, text("table", table)?);
        let (goal, rules) = (ParlourGoal::read(goal)?, read_rules(rules_or_null)?);
        let options = SolveOptions { goal, opened, tidy, rules };
        Ok(ParlourMove::wrap(Position::parse(rack, table)?.solve(&options)?))
    })
}

/// Melds that use every piece, or NULL if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_arrange(
    pieces: *const c_char,
    rules_or_null: Option<&ParlourRummikubRules>,
    out: *mut *mut ParlourMelds,
) -> ParlourStatus {
    answer(out, || {
        let pieces = notation::pieces(text("pieces", pieces)?)?;
        Ok(rummikub::arrange(&pieces, &read_rules(rules_or_null)?)?.map(ParlourMelds::wrap))
    })
}

/// The table's melds, if each is valid as it stands and one set could hold them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_check_table(
    table: *const c_char,
    rules_or_null: Option<&ParlourRummikubRules>,
    out: *mut *mut ParlourMelds,
) -> ParlourStatus {
    answer(out, || {
        let table = notation::melds(text("table", table)?)?;
        Ok(ParlourMelds::wrap(rummikub::check_table(&table, &read_rules(rules_or_null)?)?))
    })
}

/// An empty list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_positions_new(out: *mut *mut ParlourPositions) -> ParlourStatus {
    answer(out, || Ok(ParlourPositions::wrap(Mutex::default())))
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_positions_free(positions: Option<Box<ParlourPositions>>) {
    drop(positions);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_positions_add(
    positions: *mut ParlourPositions,
    rack: *const c_char,
    table: *const c_char,
) -> ParlourStatus {
    run(|| {
        let (rack, table) = (text("rack", rack)?, text("table", table)?);
        lock(positions.as_ref())?.push(Position::parse(rack, table)?);
        Ok(())
    })
}

/// Solves each as parlour_rummikub_solve does, on so many threads, or on every core for -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_positions_solve(
    positions: Option<&ParlourPositions>,
    goal: raw::ParlourGoal,
    opened: bool,
    tidy: bool,
    rules_or_null: Option<&ParlourRummikubRules>,
    threads: i32,
    out: *mut *mut ParlourMoves,
) -> ParlourStatus {
    answer(out, || {
        let (positions, goal) = (lock(positions)?, ParlourGoal::read(goal)?);
        let options = SolveOptions { goal, opened, tidy, rules: read_rules(rules_or_null)? };
        let moves = rummikub::solve_many(&positions, &options, optional("threads", threads)?)?;
        let moves = moves.into_iter().enumerate().map(|(index, best)| {
            Ok(best.map_err(|error| error.within(format!("position {index}")))?)
        });
        moves.collect::<Outcome<_>>().map(ParlourMoves::wrap)
    })
}
