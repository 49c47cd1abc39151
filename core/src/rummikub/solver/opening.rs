//! A player's first move, which must be worth enough from the rack alone.

use super::turn::{Share, Supply};
use super::{Bag, Cost, IMPOSSIBLE, Meld, Piece, Solver};

impl Solver {
    /// The best melds from the rack alone that are worth `points`, laid in their best readings.
    pub fn opening(&self, rack: &Bag, points: u8) -> Option<Vec<Meld>> {
        self.opening_in(Share { least: Bag::EMPTY, most: *rack }, points, IMPOSSIBLE)
    }

    /// An opening of which no part is one. It spares the jokers if it can.
    pub fn least_opening(&self, rack: &Bag, points: u8) -> Option<Vec<Meld>> {
        let (mut opening, mut allowed) = (self.opening(rack, points)?, *rack);
        let mut pieces = rack.to_vec();
        pieces.sort_by_key(|piece: &Piece| piece.value());
        for piece in pieces {
            let fewer = allowed.minus(&Bag::of(&[piece]));
            if let Some(smaller) = self.opening(&fewer, points) {
                (opening, allowed) = (smaller, fewer);
            }
        }
        Some(opening)
    }

    pub(super) fn opening_in(&self, share: Share, points: u8, limit: Cost) -> Option<Vec<Meld>> {
        let optional = share.most.minus(&share.least);
        let at_best = |melds: Vec<Meld>| melds.iter().map(Meld::best).collect::<Vec<_>>();
        let most = at_best(self.best(&share.least, &optional, 0..limit)?);
        if most.is_empty() {
            return None;
        }
        if most.iter().map(Meld::points).sum::<u32>() >= points.into() {
            return Some(most);
        }
        self.thorough(&share.least, &optional, points, 0..limit).map(at_best)
    }

    /// The best table among those whose played pieces hold an opening.
    pub(super) fn opening_then_free(
        &self,
        supply: &Supply,
        points: u8,
        limit: Cost,
    ) -> Option<Vec<Meld>> {
        let Share { least, most } = supply.share;
        let mut search = FreeOpening { solver: self, supply, points, limit, best: None };
        // Any opening gives a limit to prune with.
        let opening = Bag::of_melds(&self.opening(&most.plus(&supply.also_played), points)?);
        search.explore(least.plus(&opening.minus(&supply.also_played).minus(&least)), most);
        search.explore(least, most);
        search.best
    }
}

struct FreeOpening<'a> {
    solver: &'a Solver,
    supply: &'a Supply,
    points: u8,
    limit: Cost,
    best: Option<Vec<Meld>>,
}

impl FreeOpening<'_> {
    /// Considers the moves that play at least `least` and at most `most` of the rack.
    fn explore(&mut self, least: Bag, mut most: Bag) -> Option<()> {
        let (solver, Supply { table, share, also_played }) = (self.solver, self.supply);
        solver.opening(&most.plus(also_played), self.points)?;
        let limit = self.limit.checked_sub(solver.cost_of(&share.most.minus(&most)))?;
        let melds = solver.best(&table.plus(&least), &most.minus(&least), 0..limit)?;
        let played = Bag::of_melds(&melds).minus(table);
        if solver.opening(&played.plus(also_played), self.points).is_some() {
            (self.limit, self.best) = (solver.cost_of(&share.most.minus(&played)), Some(melds));
            return Some(());
        }
        // No part of `played` will do, so a move that opens plays more of some piece.
        for piece in most.minus(&played).kinds() {
            self.explore(least.with_count(piece, played.count(piece) + 1), most);
            most = most.with_count(piece, played.count(piece));
        }
        Some(())
    }
}
