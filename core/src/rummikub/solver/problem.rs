//! One search's input, as counts by number and colour.

use super::{Bag, Cost, Piece, Solver};

/// How the search treats jokers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// Uses a joker only where a tile needs it, and trusts that the spare ones will fit somewhere.
    /// They nearly always do, and then the answer is optimal.
    Quick,
    /// Tries every place for every joker, and makes melds worth at least `points`.
    Thorough { points: u8 },
}

/// Indexed by number, with zeros on both sides of 1 to 13 for looking ahead, and then by colour.
type Counts = [[u8; 4]; 16];

pub(super) struct Problem<'a> {
    pub solver: &'a Solver,
    pub mode: Mode,
    pub required: Counts,
    /// The required tiles and the optional ones together.
    pub available: Counts,
    /// `available` again, with a byte for each number.
    pub by_color: [u128; 4],
    pub required_jokers: u8,
    pub jokers: u8,
    /// The cost of the optional tiles that fit no meld at all, which are left out of `available`.
    pub sunk_cost: Cost,
}

impl<'a> Problem<'a> {
    pub fn new(solver: &'a Solver, required: &Bag, optional: &Bag, mode: Mode) -> Self {
        let counts = |bag: &Bag| {
            let mut counts = Counts::default();
            for value in 1..=13 {
                let row = solver.palette.0.map(|color| bag.count(Piece::of(color, value)));
                counts[usize::from(value)] = row;
            }
            counts
        };
        let all = required.plus(optional);
        let mut problem = Self {
            solver,
            mode,
            required: counts(required),
            available: counts(&all),
            by_color: [0; 4],
            required_jokers: required.count(Piece::JOKER),
            jokers: all.count(Piece::JOKER),
            sunk_cost: 0,
        };
        if problem.jokers < 2 {
            problem.drop_hopeless_tiles();
        }
        let column = |color| std::array::from_fn(|value| problem.available[value][color]);
        problem.by_color = [0, 1, 2, 3].map(column).map(u128::from_le_bytes);
        problem
    }

    /// No melds from this number on can be worth more.
    pub fn most_points(&self, from: u8, jokers: u8) -> u32 {
        let tiles = |value: u8| u32::from(self.available[usize::from(value)].iter().sum::<u8>());
        (from..=13).map(|value| u32::from(value) * tiles(value)).sum::<u32>()
            + 13 * u32::from(jokers)
    }

    fn drop_hopeless_tiles(&mut self) {
        let present = self.available.map(|row| row.map(|count| count.min(1)));
        let enough = 3 - self.jokers;
        for value in 1..=13 {
            if present[value].iter().sum::<u8>() >= enough {
                continue;
            }
            for color in (0..4).filter(|&color| present[value][color] > 0) {
                let fits = |run: &[[u8; 4]]| run.iter().map(|row| row[color]).sum::<u8>() >= enough;
                if !present[value.saturating_sub(2)..=value + 2].windows(3).any(fits) {
                    let hopeless = self.available[value][color] - self.required[value][color];
                    self.available[value][color] -= hopeless;
                    self.sunk_cost +=
                        self.solver.cost_of_value(value as u16) * Cost::from(hopeless);
                }
            }
        }
    }
}
