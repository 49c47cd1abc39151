//! What the search may do with the tiles of one number that the runs did not take.

use super::choices::RunChoice;
use super::problem::{Mode, Problem};

/// The groups at this number.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupChoice {
    pub groups: u8,
    pub tiles: u8,
    pub jokers: u8,
}

/// Up to three tiles of each colour, in two bits each, so that facts about them are looked up.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(u8);

/// For each tally: its largest count, and then how many of its tiles fit in 1, 2 and 3 groups.
static FACTS: [[u8; 4]; 256] = {
    let (mut facts, mut cell) = ([[0; 4]; 256], 0);
    while cell < 256 * 4 {
        let (tally, color) = (cell / 4, cell % 4);
        let count = (tally >> (2 * color) & 3) as u8;
        let [largest, one, two, three] = facts[tally];
        let largest = if count > largest { count } else { largest };
        facts[tally] = [largest, one + (count > 0) as u8, two + count - count / 3, three + count];
        cell += 1;
    }
    facts
};

impl Tally {
    pub fn of(self, color: usize) -> u8 {
        self.0 >> (2 * color) & 3
    }

    pub fn total(self) -> u8 {
        FACTS[usize::from(self.0)][3]
    }

    fn largest(self) -> u8 {
        FACTS[usize::from(self.0)][0]
    }

    /// How many tiles fit in so many groups: one of each colour in each.
    fn fitting(self, groups: u8) -> u8 {
        FACTS[usize::from(self.0)][usize::from(groups.min(3))] * u8::from(groups > 0)
    }

    fn with(self, color: usize, count: u8) -> Self {
        Self(self.0 | count << (2 * color))
    }
}

/// The tiles of one number that the runs did not take.
#[derive(Clone, Copy, Default)]
pub(super) struct Remainder {
    pub available: Tally,
    pub required: Tally,
    /// Those of the colours in which a run ends although a tile could have extended it.
    held_back: Tally,
}

impl Remainder {
    pub fn new(problem: &Problem<'_>, value: usize, runs: &[RunChoice; 4]) -> Self {
        (0..4).fold(Self::default(), |it, color| it.with(problem, value, color, runs[color]))
    }

    /// Adds what one colour's runs leave.
    pub fn with(self, problem: &Problem<'_>, value: usize, color: usize, run: RunChoice) -> Self {
        let available = problem.available[color][value] - run.tiles;
        let required = problem.required[color][value].saturating_sub(run.tiles);
        Self {
            available: self.available.with(color, available),
            required: self.required.with(color, required),
            held_back: self.held_back.with(color, available * u8::from(run.holds_back)),
        }
    }

    /// Offers each choice, the fullest first, until `take` returns true.
    pub fn offer_groups(
        self,
        mode: Mode,
        jokers_left: u8,
        mut take: impl FnMut(GroupChoice) -> bool,
    ) -> bool {
        let Self { available, required, held_back } = self;
        if mode != Mode::Quick {
            let most = (available.total() + jokers_left) / 3;
            return (required.largest()..=most).rev().any(|groups| {
                (0..=jokers_left.min(3 * groups)).any(|jokers| {
                    let tiles = available.fitting(groups).min(4 * groups - jokers);
                    let is_valid =
                        tiles >= required.total().max(groups) && tiles + jokers >= 3 * groups;
                    is_valid && take(GroupChoice { groups, tiles, jokers })
                })
            });
        }

        // A tile is held back from a run only for a group that cannot do without it.
        let held_back = held_back.largest();
        for groups in (required.largest().max(held_back)..available.largest() + 1).rev() {
            let tiles = available.fitting(groups);
            let jokers = (3 * groups).saturating_sub(tiles);
            let is_useful = jokers <= jokers_left && (held_back == 0 || tiles <= 3 * groups);
            if is_useful && take(GroupChoice { groups, tiles, jokers }) {
                return true;
            }
            if jokers == 0 {
                break;
            }
        }
        false
    }
}
