//! How a person makes a move, one step at a time.
//!
//! [`claims`] decides which old tiles stay together, [`bench`] moves the rest as gently as it can,
//! and [`order`] puts each tile that is taken to use as soon as possible.

mod bench;
mod claims;
mod order;
mod saved;
mod text;

use serde::{Deserialize, Serialize};

use super::bag::Bag;
use super::lock::Change;
use super::new_set::OldTable;
use super::solver::Solver;
use super::{Goal, Meld, Piece};
use bench::{Bench, Cell};
use saved::SavedStep;

/// What a [`Step`] does.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum StepKind {
    /// An old meld stays as it is.
    Leave,
    /// A meld is taken apart, and later steps use its pieces.
    BreakUp,
    /// A meld gains pieces.
    Extend,
    /// A new meld is laid.
    Make,
    /// Pieces are taken from a meld that can spare them. They are set aside, or go straight into
    /// the other meld.
    Take,
    /// A run is cut in two.
    Split,
    /// Two runs become one.
    Join,
    /// A tile takes a joker's place, or a joker a tile's. The piece that comes out is set aside,
    /// or goes straight into the other meld.
    SwapJoker,
}

/// One thing that a person does. It prints like `Take R4 from R1 R2 R3 R4, and lay it with G4 B4`.
///
/// A step picks up its melds and pieces, and puts down the same pieces as melds and loose pieces.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SavedStep", try_from = "SavedStep")]
#[non_exhaustive]
pub struct Step {
    /// What is done.
    pub kind: StepKind,
    /// The meld beforehand, unless it is new.
    pub before: Option<Meld>,
    /// The meld afterwards, unless it is broken up.
    pub after: Option<Meld>,
    /// The pieces that it takes from the rack.
    pub from_rack: Vec<Piece>,
    /// The loose pieces that it takes: those that earlier steps set aside, or a pile's.
    pub from_table: Vec<Piece>,
    /// A second meld beforehand: the other run of a join, or the meld that a piece moves to.
    pub other_before: Option<Meld>,
    /// A second meld afterwards: the other run of a split, or the meld that a piece has moved to.
    pub other_after: Option<Meld>,
    /// The pieces that it leaves loose.
    pub set_aside: Vec<Piece>,
    /// A piece of the finished meld that must then change places with its twin, for the joker rule.
    exchanged: Option<Piece>,
}

/// Where a step's added pieces come from.
#[derive(Clone, Copy, Default)]
struct Sources {
    rack: Bag,
    loose: Bag,
}

impl Step {
    fn new(kind: StepKind, before: Melds, after: Melds, sources: Sources) -> Self {
        let picked_up = pieces_of(&before).plus(&sources.rack).plus(&sources.loose);
        let set_aside = picked_up.minus(&pieces_of(&after)).to_vec();
        let ([before, other_before], [after, other_after]) = (before, after);
        let (from_rack, from_table) = (sources.rack.to_vec(), sources.loose.to_vec());
        let exchanged = None;
        Self {
            kind,
            before,
            after,
            from_rack,
            from_table,
            other_before,
            other_after,
            set_aside,
            exchanged,
        }
    }

    fn sources(&self) -> Sources {
        Sources { rack: Bag::of(&self.from_rack), loose: Bag::of(&self.from_table) }
    }
}

/// A step's meld, and its other meld.
type Melds = [Option<Meld>; 2];

fn pieces_of(melds: &[Option<Meld>]) -> Bag {
    melds.iter().flatten().flat_map(Meld::pieces).copied().collect()
}

pub(super) struct Plan {
    pub steps: Vec<Step>,
    /// For each piece of the new table, whether it came from the rack.
    pub marks: Vec<Vec<bool>>,
}

pub(super) fn plan(change: &Change, opens_first: bool) -> Plan {
    let solver = Solver::new(change.palette, Goal::Points, change.rules);
    let opening = |tiles: &Bag| match opens_first {
        true => opening_among(change.after, tiles, &solver, change.rules.opening_points),
        false => Some(Vec::new()),
    };
    let mut accounts = change.accounts().into_iter();
    // A saved move that was edited may have no account of its jokers, and still gets steps.
    let (opening, account) =
        accounts.find_map(|it| Some((opening(&it.other_tiles)?, it))).unwrap_or_default();

    let mut bench = Bench::new(change);
    opening.iter().for_each(|meld| bench.open_with(meld));
    let opening_steps = bench.steps.len();
    bench.free_jokers(&account);
    let left_alone = bench.claim();
    bench.loosen();
    let (finishing, table) = bench.finish();
    let mut steps = order::interleave(bench.steps, opening_steps, finishing, bench.pile);
    exchange_twins(&mut steps, &table, change);
    let marks = table.iter().map(|meld| meld.iter().map(|it| it.from_rack).collect()).collect();
    Plan { steps: [left_alone, steps].concat(), marks }
}

/// Some turns keep the `new_set` rule only because twin tiles can change places. Where the steps
/// as they stand would put a joker that is taken back on an old meld, this adds that exchange.
fn exchange_twins(steps: &mut [Step], table: &[Vec<Cell>], change: &Change) {
    let Some(old_table) = OldTable::of(change.before, change.rules) else { return };
    for (cells, meld) in table.iter().zip(change.after) {
        let from = |old| cells.iter().filter(move |cell| cell.origin == Some(old));
        let is_taken_back = |old| from(old).count() > 0 && from(old).all(|it| it.piece.is_joker());
        let is_whole = |old: usize| from(old).count() == change.before[old].pieces().len();
        let makes_it =
            |step: &&mut Step| step.other_after.as_ref().or(step.after.as_ref()) == Some(meld);
        if (0..change.before.len()).any(is_taken_back)
            && (0..change.before.len()).any(is_whole)
            && let Some(step) = steps.iter_mut().rfind(makes_it)
        {
            step.exchanged = old_table.deciding_piece(change.after, meld);
        }
    }
}

/// An opening from these tiles. It is made of the final melds if it can be, so that they stay.
fn opening_among(table: &[Meld], tiles: &Bag, solver: &Solver, points: u8) -> Option<Vec<Meld>> {
    let mut by_worth = table.to_vec();
    by_worth.sort_by_key(|meld| std::cmp::Reverse(meld.points()));
    let mut opening = Vec::new();
    for meld in by_worth {
        if tiles.minus(&Bag::of_melds(&opening)).contains(&Bag::of(meld.pieces())) {
            opening.push(meld);
            if opening.iter().map(Meld::points).sum::<u32>() >= points.into() {
                return Some(opening);
            }
        }
    }
    solver.least_opening(tiles, points)
}
