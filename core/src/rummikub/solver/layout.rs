//! Turns a plan into melds.

use std::iter::repeat_n;

use arrayvec::ArrayVec;

use super::groups::Remainder;
use super::problem::{Mode, Problem};
use super::search::{Choice, Plan};
use super::{Meld, Piece};
use crate::rummikub::meld::Row;

/// The plan's melds, or `None` if a quick plan's spare jokers fit nowhere.
pub(super) fn melds(problem: &Problem<'_>, plan: &Plan) -> Option<Vec<Meld>> {
    let mut rows = Vec::with_capacity(32);
    for color in 0..4 {
        lay_runs(problem, plan, color, &mut rows);
    }
    for (value, choice) in (1..).zip(plan).filter(|(_, choice)| choice.groups.groups > 0) {
        lay_groups(problem, value, choice, &mut rows);
    }
    // A row of jokers alone is no meld, and they become spare.
    let mut melds: Vec<_> = rows.into_iter().filter_map(Meld::in_order).collect();
    if problem.mode == Mode::Quick && problem.jokers > 0 {
        let used = melds.iter().flat_map(Meld::pieces).filter(|piece| piece.is_joker()).count();
        for _ in used..problem.jokers.into() {
            place_spare_joker(&mut melds)?;
        }
    }
    Some(melds)
}

fn lay_runs(problem: &Problem<'_>, plan: &Plan, color: usize, rows: &mut Vec<Row>) {
    // Oldest first. It is the oldest that end, and the oldest of only jokers that get real tiles.
    let mut open = ArrayVec::<Row, 7>::new();
    for (value, choice) in (1..).zip(plan) {
        let (mut tiles, jokers) = (choice.runs[color].tiles, choice.runs[color].jokers);
        let wanted = usize::from(tiles + jokers);
        if wanted + open.len() == 0 {
            continue;
        }
        if open.len() > wanted {
            rows.extend(open.drain(..open.len() - wanted));
        }
        open.extend(repeat_n(Row::new(), wanted - open.len()));

        let tile = Piece::of(problem.solver.palette.0[color], value);
        let first_bare = open.iter().position(|run| run.iter().all(|piece| piece.is_joker()));
        let (served, bare) = open.split_at_mut(first_bare.unwrap_or(0));
        for run in bare.iter_mut().chain(served) {
            run.push(if tiles > 0 { tile } else { Piece::JOKER });
            tiles = tiles.saturating_sub(1);
        }
    }
    rows.extend(open);
}

/// Dealing the pieces round the groups keeps each colour apart and the sizes even.
fn lay_groups(problem: &Problem<'_>, value: u8, choice: &Choice, rows: &mut Vec<Row>) {
    let Remainder { available, required, .. } = Remainder::new(problem, value.into(), &choice.runs);
    let (first, groups) = (rows.len(), choice.groups.groups);
    rows.extend(repeat_n(Row::new(), groups.into()));
    let mut turns = (first..rows.len()).cycle();
    let mut deal =
        |piece, count: u8| turns.by_ref().take(count.into()).for_each(|at| rows[at].push(piece));

    let mut optional = choice.groups.tiles - required.total();
    for (index, color) in problem.solver.palette.0.into_iter().enumerate() {
        let extra = (available.of(index).min(groups) - required.of(index)).min(optional);
        optional -= extra;
        deal(Piece::of(color, value), required.of(index) + extra);
    }
    deal(Piece::JOKER, choice.groups.jokers);
}

fn place_spare_joker(melds: &mut Vec<Meld>) -> Option<()> {
    let longer = |(index, meld): (usize, &Meld)| Some((index, meld.with(Piece::JOKER)?));
    if let Some((index, longer)) = melds.iter().enumerate().find_map(longer) {
        melds[index] = longer;
        return Some(());
    }
    let full_run = melds.iter_mut().find(|meld| meld.pieces().len() == 13)?;
    let (low, high) = full_run.pieces().split_at(6);
    let high = Meld::try_new(high)?;
    *full_run = Meld::try_new(low)?.with(Piece::JOKER)?;
    melds.push(high);
    Some(())
}
