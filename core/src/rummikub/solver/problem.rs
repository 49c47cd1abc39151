//! One search's input, as counts by number and colour.

use super::{Bag, Cost, IMPOSSIBLE, Piece, Solver};
use crate::bits::{ones, where_true};

/// How the search treats jokers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// Uses a joker only where a tile needs it, and trusts that the spare ones will fit somewhere.
    /// They nearly always do, and then the answer is optimal.
    Quick,
    /// Tries every place for every joker, and makes melds worth at least `points`.
    Thorough { points: u8 },
}

/// For each colour, a byte for each number, with zeros on both sides of 1 to 13 for looking ahead.
type Counts = [[u8; 16]; 4];

/// A 1 for every number. A row of counts is worked on as one integer.
const ONES: u128 = u128::from_le_bytes([1; 16]);

pub(super) struct Problem<'a> {
    pub solver: &'a Solver,
    pub mode: Mode,
    pub required: Counts,
    /// The required tiles and the optional ones together.
    pub available: Counts,
    pub required_jokers: u8,
    pub jokers: u8,
    /// The cost of the optional tiles that fit no meld at all, which are left out of `available`.
    /// It is [`IMPOSSIBLE`] if a required tile fits none.
    pub sunk_cost: Cost,
    /// The same for the tiles from each number on, once no joker is left or only one.
    stranded: [[Cost; 16]; 2],
}

impl<'a> Problem<'a> {
    pub fn new(solver: &'a Solver, required: &Bag, optional: &Bag, mode: Mode) -> Self {
        let counts = |bag: &Bag| solver.palette.0.map(|color| bag.row(color));
        let all = required.plus(optional);
        let mut problem = Self {
            solver,
            mode,
            required: counts(required),
            available: counts(&all),
            required_jokers: required.count(Piece::JOKER),
            jokers: all.count(Piece::JOKER),
            sunk_cost: 0,
            stranded: [[0; 16]; 2],
        };
        if problem.jokers < 2 {
            for (color, value) in problem.hopeless_tiles(problem.jokers) {
                problem.sunk_cost =
                    IMPOSSIBLE.min(problem.sunk_cost + problem.cost_of(color, value));
                problem.available[color][value] = 0;
            }
        }
        for jokers in 0..problem.jokers.min(2) {
            problem.stranded[usize::from(jokers)] = problem.stranded_with(jokers);
        }
        problem
    }

    /// No melds from this number on can be worth more.
    pub fn most_points(&self, from: u8, jokers: u8) -> u32 {
        let tiles = |value: u8| {
            self.available.iter().map(|row| u32::from(row[usize::from(value)])).sum::<u32>()
        };
        (from..=13).map(|value| u32::from(value) * tiles(value)).sum::<u32>()
            + 13 * u32::from(jokers)
    }

    /// The numbers from this one on cannot cost less. A run that is open may take a tile at this
    /// number or the next, but a later tile needs melds of its own.
    pub fn least_cost(&self, from: u8, jokers: u8) -> Cost {
        self.stranded.get(usize::from(jokers)).map_or(0, |costs| costs[usize::from(from) + 2])
    }

    /// What it costs to leave out every copy of a tile.
    fn cost_of(&self, color: usize, value: usize) -> Cost {
        match self.required[color][value] {
            0 => self.solver.cost_of_value(value as u16) * Cost::from(self.available[color][value]),
            _ => IMPOSSIBLE,
        }
    }

    fn stranded_with(&self, jokers: u8) -> [Cost; 16] {
        let mut costs = [0; 16];
        for (color, value) in self.hopeless_tiles(jokers) {
            costs[value] = IMPOSSIBLE.min(costs[value] + self.cost_of(color, value));
        }
        for value in (1..13).rev() {
            costs[value] = IMPOSSIBLE.min(costs[value] + costs[value + 1]);
        }
        costs
    }

    /// The colour and number of each tile that fits no meld with so many jokers.
    fn hopeless_tiles(&self, jokers: u8) -> impl Iterator<Item = (usize, usize)> + use<> {
        let present = self.available.map(|row| u128::from_le_bytes(row.map(|it| it.min(1))));
        // This carries each sum that makes 3 with the jokers into the bit for 8.
        let is_enough = |sums: u128| (sums + ONES * u128::from(5 + jokers)) >> 3 & ONES;
        let in_groups = is_enough(present.iter().sum());
        let hopeless = present.iter().rev().fold(0, |hopeless, &present| {
            let starts = is_enough(present + (present >> 8) + (present >> 16));
            let bytes = present & !(in_groups | starts | starts << 8 | starts << 16);
            hopeless << 16 | where_true(&bytes.to_le_bytes().map(|it| it > 0)) as u64
        });
        ones(hopeless).map(|bit| (bit / 16, bit % 16))
    }
}
