//! Among equally good moves, finds one that disturbs the table little.

use rustc_hash::FxHashSet;

use super::{Bag, Cost, Meld, Solver};

/// Three more tiles at one end of a run would be a run of their own.
const MOST_ADDED: usize = 4;

/// Given the melds that are set aside, lays the required pieces and some optional ones, so that
/// what is left has this cost.
type Lay<'a> = &'a dyn Fn(&[Meld], &Bag, &Bag, Cost) -> Option<Vec<Meld>>;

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
        self.tidy_by(required, optional, melds, familiar, &|_, required, optional, cost| {
            self.best(required, optional, cost..cost + 1)
        })
    }

    /// As [`Solver::tidy`], where `lay` knows which tables are legal.
    pub(super) fn tidy_by(
        &self,
        required: &Bag,
        optional: &Bag,
        melds: Vec<Meld>,
        familiar: &[Meld],
        lay: Lay,
    ) -> Vec<Meld> {
        let available = required.plus(optional);
        let optimum = self.cost_of(&available.minus(&Bag::of_melds(&melds)));
        let fixed = Vec::with_capacity(familiar.len());
        let mut rest = Unfixed { lay, fixed, required: *required, available, optimum, melds };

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
    lay: Lay<'a>,
    fixed: Vec<Meld>,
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
        self.fixed.push(meld.clone());
        let is_alike = |it: &Meld| {
            it.pieces().len() == meld.pieces().len()
                && pieces.count(it.pieces()[0]) > 0
                && Bag::of(it.pieces()) == pieces
        };
        if let Some(index) = self.melds.iter().position(is_alike) {
            self.melds.remove(index);
        } else {
            let optional = available.minus(&required);
            let Some(melds) = (self.lay)(&self.fixed, &required, &optional, self.optimum) else {
                self.fixed.pop();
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
