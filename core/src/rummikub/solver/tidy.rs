//! Among equally good moves, finds one that disturbs the table little.

use rustc_hash::FxHashSet;

use super::{Bag, Cost, Meld, Solver};

/// Three more tiles at one end of a run would be a run of their own.
const MOST_ADDED: usize = 4;

impl Solver {
    /// Melds as good as `melds`, in which each `familiar` meld in turn is kept if it can be:
    /// first as it is, and failing that with pieces added.
    pub(super) fn tidy(
        &self,
        required: &Bag,
        optional: &Bag,
        melds: Vec<Meld>,
        familiar: &[Meld],
    ) -> Vec<Meld> {
        let available = required.plus(optional);
        let optimum = self.cost_of(&available.minus(&Bag::of_melds(&melds)));
        let mut rest = Unfixed { solver: self, required: *required, available, optimum, melds };

        let mut kept: Vec<_> =
            familiar.iter().map(|old| rest.fix(old).then(|| old.clone())).collect();
        for (old, kept) in familiar.iter().zip(&mut kept).filter(|(_, kept)| kept.is_none()) {
            *kept = rest.fix_extension(old);
        }
        kept.into_iter().flatten().chain(rest.melds).collect()
    }
}

/// The pieces that are in no fixed meld yet, and one best way to lay them.
struct Unfixed<'a> {
    solver: &'a Solver,
    required: Bag,
    available: Bag,
    optimum: Cost,
    melds: Vec<Meld>,
}

impl Unfixed<'_> {
    /// Sets a meld aside, if the optimum holds without its pieces.
    fn fix(&mut self, meld: &Meld) -> bool {
        let pieces = Bag::of(meld.pieces());
        if !self.available.contains(&pieces) {
            return false;
        }
        let (required, available) = (self.required.minus(&pieces), self.available.minus(&pieces));
        if let Some(index) = self.melds.iter().position(|it| Bag::of(it.pieces()) == pieces) {
            self.melds.remove(index);
        } else {
            let optional = available.minus(&required);
            let Some(melds) =
                self.solver.best(&required, &optional, self.optimum..self.optimum + 1)
            else {
                return false;
            };
            self.melds = melds;
        }
        (self.required, self.available) = (required, available);
        true
    }

    /// Sets aside the shortest extension of `old` that keeps the optimum.
    fn fix_extension(&mut self, old: &Meld) -> Option<Meld> {
        let mut seen = FxHashSet::default();
        let mut shorter = vec![old.clone()];
        for _ in 0..MOST_ADDED {
            let mut longer = Vec::new();
            for meld in &shorter {
                let spare = self.available.minus(&Bag::of(meld.pieces()));
                longer.extend(spare.kinds().filter_map(|piece| meld.with(piece)));
            }
            longer.retain(|meld| seen.insert(Bag::of(meld.pieces())));
            if let Some(index) = longer.iter().position(|meld| self.fix(meld)) {
                return Some(longer.swap_remove(index));
            }
            shorter = longer;
        }
        None
    }
}
