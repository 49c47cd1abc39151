//! A player's first move, which must be worth enough from the rack alone.

use super::{ANY_COST, Bag, Cost, IMPOSSIBLE, Meld, Solver};

impl Solver {
    /// The best melds from the rack alone that are worth `points`, laid in their best readings.
    pub fn opening(&self, rack: &Bag, points: u8) -> Option<Vec<Meld>> {
        let at_best = |melds: Vec<Meld>| melds.iter().map(Meld::best).collect::<Vec<_>>();
        let most = at_best(self.best(&Bag::EMPTY, rack, ANY_COST)?);
        if most.is_empty() {
            return None;
        }
        if most.iter().map(Meld::points).sum::<u32>() >= points.into() {
            return Some(most);
        }
        self.thorough(&Bag::EMPTY, rack, points, ANY_COST).map(at_best)
    }

    /// The best table among those whose played pieces hold an opening.
    pub(super) fn opening_then_free(
        &self,
        table: &Bag,
        rack: &Bag,
        points: u8,
    ) -> Option<Vec<Meld>> {
        let mut search =
            FreeOpening { solver: self, table, rack, points, limit: IMPOSSIBLE, best: None };
        // Any opening gives a limit to prune with.
        search.explore(Bag::of_melds(&self.opening(rack, points)?), *rack);
        search.explore(Bag::EMPTY, *rack);
        search.best
    }
}

struct FreeOpening<'a> {
    solver: &'a Solver,
    table: &'a Bag,
    rack: &'a Bag,
    points: u8,
    limit: Cost,
    best: Option<Vec<Meld>>,
}

impl FreeOpening<'_> {
    /// Considers the moves that play at least `least` and at most `most` of the rack.
    fn explore(&mut self, least: Bag, mut most: Bag) -> Option<()> {
        let solver = self.solver;
        solver.opening(&most, self.points)?;
        let limit = self.limit.checked_sub(solver.cost_of(&self.rack.minus(&most)))?;
        let melds = solver.best(&self.table.plus(&least), &most.minus(&least), 0..limit)?;
        let played = Bag::of_melds(&melds).minus(self.table);
        if solver.opening(&played, self.points).is_some() {
            (self.limit, self.best) = (solver.cost_of(&self.rack.minus(&played)), Some(melds));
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
