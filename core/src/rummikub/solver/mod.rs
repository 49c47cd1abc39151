//! The optimal solver.
//!
//! [`search`] sweeps the numbers from 1 to 13 and finds the cheapest pieces to leave on the rack.
//! [`choices`] and [`groups`] list what it may do at one number, [`menus`] keeps the commonest
//! such lists, and [`layout`] turns its plan into melds.
//! [`opening`], [`tidy`], [`taken_back`] and [`locked`] ask it repeatedly, and [`turn`] chooses
//! among those. [`sketch`] spares the tidying most of its searches.

mod choices;
mod groups;
mod layout;
mod locked;
mod menus;
mod opening;
mod problem;
mod search;
mod shapes;
mod sketch;
mod taken_back;
mod tidy;
mod turn;

use std::ops::Range;

use super::bag::Bag;
use super::color::Palette;
use super::{Goal, Meld, Piece, Rules};
use problem::{Mode, Problem};
pub(super) use turn::Turn;

/// What leaving pieces on the rack costs: the goal in the high bits, the other goal below.
type Cost = u32;
const IMPOSSIBLE: Cost = 1 << 30;
const ANY_COST: Range<Cost> = 0..IMPOSSIBLE;

pub(super) struct Solver {
    pub palette: Palette,
    goal: Goal,
    joker_penalty: u16,
}

impl Solver {
    pub fn new(palette: Palette, goal: Goal, rules: &Rules) -> Self {
        Self { palette, goal, joker_penalty: rules.joker_penalty }
    }

    /// Melds that use every piece, keeping as many `familiar` ones as it can.
    pub fn arrange(&self, pieces: &Bag, familiar: &[Meld]) -> Option<Vec<Meld>> {
        let melds = self.best(pieces, &Bag::EMPTY, 0..1)?;
        Some(self.tidy((*pieces, Bag::EMPTY), &melds, familiar, None))
    }

    /// The fewest pieces that cannot be in melds.
    pub fn left_over(&self, pieces: &Bag) -> Bag {
        let melds = self.best(&Bag::EMPTY, pieces, ANY_COST).unwrap_or_default();
        pieces.minus(&Bag::of_melds(&melds))
    }

    /// The melds that use all of `required` and leave the cheapest part of `optional`, if that
    /// costs less than `costs.end`. `costs.start` is a lower bound that the caller has proved.
    fn best(&self, required: &Bag, optional: &Bag, costs: Range<Cost>) -> Option<Vec<Meld>> {
        let quick = Problem::new(self, required, optional, Mode::Quick);
        let plan = search::cheapest(&quick, costs.clone())?;
        layout::melds(&quick, &plan).or_else(|| self.thorough(required, optional, 0, costs))
    }

    /// As [`Solver::best`], with melds worth at least `points`.
    fn thorough(
        &self,
        required: &Bag,
        optional: &Bag,
        points: u8,
        costs: Range<Cost>,
    ) -> Option<Vec<Meld>> {
        let problem = Problem::new(self, required, optional, Mode::Thorough { points });
        layout::melds(&problem, &search::cheapest(&problem, costs)?)
    }

    fn cost_of_value(&self, value: u16) -> Cost {
        match self.goal {
            Goal::Tiles => (1 << 16) + Cost::from(value),
            Goal::Points => (Cost::from(value) << 8) + 1,
        }
    }

    fn cost_of(&self, pieces: &Bag) -> Cost {
        let each =
            |piece: Piece| self.cost_of_value(piece.value().map_or(self.joker_penalty, u16::from));
        pieces.kinds().map(|piece| each(piece) * Cost::from(pieces.count(piece))).sum()
    }
}
