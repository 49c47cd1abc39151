//! What a round can win, and how many rounds won each amount.

use serde::{Deserialize, Serialize};

use super::MAX_ROUNDS;
use super::spots::MAX_SPOTS;
use crate::blackjack::Odds;
use crate::{Error, Result, check};

/// Stands for one [`Winnings`].
pub(super) type Slot = usize;
/// Four doubled hands and insurance win or lose at most so many half units.
const MOST: i8 = 18;
/// One spot needs a slot for each of those amounts, then one for a blackjack and one for an
/// insured blackjack. Saves hold the slots in this order.
pub(super) const ONE_SPOT_SLOTS: usize = 39;
/// The rest are for several spots: a range of amounts for each number of blackjacks.
const WIDEST: usize = 2 * MOST as usize * MAX_SPOTS as usize + 1;
pub(super) const SLOTS: usize = ONE_SPOT_SLOTS + WIDEST * (MAX_SPOTS as usize + 1);

/// What a round won, for a bet of one unit on each spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Winnings {
    pub half_units: i8,
    /// How many blackjacks' payouts come on top.
    pub blackjacks: u8,
}

impl Winnings {
    pub fn slot(self) -> Slot {
        match (self.blackjacks, self.half_units) {
            (0, halves) if halves.abs() <= MOST => (halves + MOST) as Slot,
            (1, 0) => ONE_SPOT_SLOTS - 2,
            (1, -1) => ONE_SPOT_SLOTS - 1,
            (blackjacks, halves) => {
                let amount = (halves + MOST * MAX_SPOTS as i8) as Slot;
                ONE_SPOT_SLOTS + WIDEST * usize::from(blackjacks) + amount
            }
        }
    }

    pub fn of(slot: Slot) -> Self {
        let (blackjacks, half_units) = match slot.checked_sub(ONE_SPOT_SLOTS) {
            Some(rest) => (rest / WIDEST, (rest % WIDEST) as i8 - MOST * MAX_SPOTS as i8),
            None if slot >= ONE_SPOT_SLOTS - 2 => (1, (ONE_SPOT_SLOTS - 2) as i8 - slot as i8),
            None => (0, slot as i8 - MOST),
        };
        Self { half_units, blackjacks: blackjacks as u8 }
    }

    pub fn units(self, blackjack_pays: Odds) -> f64 {
        f64::from(self.half_units) / 2.0 + f64::from(self.blackjacks) * f64::from(blackjack_pays)
    }
}

/// The rounds in each slot. It has at least one round, and no needless slots at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u64>")]
pub(super) struct Tally(Vec<u64>);

impl Tally {
    pub fn new(mut slots: Vec<u64>) -> Option<Self> {
        let last = slots.iter().rposition(|&rounds| rounds > 0)?;
        slots.resize(ONE_SPOT_SLOTS.max(last + 1), 0);
        Some(Self(slots))
    }

    pub fn add(&mut self, more: &Self) {
        self.0.resize(self.0.len().max(more.0.len()), 0);
        self.0.iter_mut().zip(&more.0).for_each(|(rounds, more)| *rounds += more);
    }

    pub fn rounds(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The sum, over the rounds, of a function of the units won.
    pub fn sum(&self, blackjack_pays: Odds, of: impl Fn(f64) -> f64) -> f64 {
        let term = |(slot, &rounds)| rounds as f64 * of(Winnings::of(slot).units(blackjack_pays));
        self.0.iter().enumerate().map(term).sum()
    }
}

impl TryFrom<Vec<u64>> for Tally {
    type Error = Error;

    fn try_from(slots: Vec<u64>) -> Result<Self> {
        check::in_range("the number of tallies", slots.len(), ONE_SPOT_SLOTS..=SLOTS)?;
        check::in_range(
            "rounds",
            slots.iter().copied().fold(0, u64::saturating_add),
            1..=MAX_ROUNDS,
        )?;
        Ok(Self::new(slots).expect("there is a round"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_amount_has_a_slot_of_its_own() {
        for (blackjacks, half_units) in
            (0..=3).flat_map(|it| (-54..=54).map(move |halves| (it, halves)))
        {
            let winnings = Winnings { half_units, blackjacks };
            assert!(winnings.slot() < SLOTS && Winnings::of(winnings.slot()) == winnings);
        }
    }
}
