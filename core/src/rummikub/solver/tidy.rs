//! Among equally good moves, finds one that disturbs the table little.

use super::sketch::{Pieces, Sketch};
use super::{Bag, Cost, Meld, Palette, Solver};

/// Three more tiles at one end of a run would be a run of their own.
const MOST_ADDED: u32 = 4;

/// Given the melds that are set aside, lays the required pieces and some optional ones, so that
/// what is left has this cost.
type Lay<'a> = &'a dyn Fn(&[Meld], &Bag, &Bag, Cost) -> Option<Vec<Meld>>;

impl Solver {
    /// Melds as good as `melds`, which change a `familiar` meld only if it cannot stay as it is, and
    /// break one up only if it cannot stay with pieces added. If a joker rule forbids some tables,
    /// `lawfully` must lay only those that it allows.
    pub(super) fn tidy(
        &self,
        (required, optional): (Bag, Bag),
        melds: &[Meld],
        familiar: &[Meld],
        lawfully: Option<Lay>,
    ) -> Vec<Meld> {
        let available = required.plus(&optional);
        let old = |meld| Old { meld, pieces: Pieces::of(meld, self.palette), becomes: None };
        let mut table: Vec<_> = familiar.iter().map(old).collect();
        let mut rest = Unfixed {
            solver: self,
            lawfully,
            fixed: Vec::with_capacity(familiar.len()),
            required,
            available,
            optimum: self.cost_of(&available.minus(&Bag::of_melds(melds))),
            best: Sketch::of(melds, self.palette),
        };
        rest.keep_each(&mut table, Unfixed::keep_if_laid);
        rest.keep_all(&mut table, Unfixed::keep_by_mending, |rest, old| rest.fix(old, old.pieces));
        rest.keep_all(&mut table, Unfixed::keep_if_extended, Unfixed::keep_by_extending);
        let new = rest.best.melds().map(|meld| meld.to_meld(self.palette));
        table.into_iter().filter_map(|old| old.becomes).chain(new).collect()
    }
}

/// A meld that the player sees on the table.
struct Old<'a> {
    meld: &'a Meld,
    pieces: Pieces,
    /// What it is afterwards, once it is known to be kept.
    becomes: Option<Meld>,
}

impl Old<'_> {
    /// Adds the missing pieces one at a time, so that the old ones keep their order where they can.
    fn extended(&self, longer: Pieces, palette: Palette) -> Meld {
        let (mut meld, mut missing) = (self.meld.clone(), longer.minus(self.pieces));
        while !missing.is_empty() {
            let next = missing.each(palette).find_map(|piece| meld.with(piece));
            meld = next.unwrap_or_else(|| longer.to_meld(palette));
            missing = longer.minus(Pieces::of(&meld, palette));
        }
        meld
    }
}

/// The pieces that are in no fixed meld yet, and one best way to lay them.
struct Unfixed<'a> {
    solver: &'a Solver,
    lawfully: Option<Lay<'a>>,
    fixed: Vec<Meld>,
    required: Bag,
    available: Bag,
    optimum: Cost,
    best: Sketch,
}

impl Unfixed<'_> {
    /// Searches for a way to keep each old meld. Those that need no search are always kept first,
    /// which makes the searches smaller.
    fn keep_all(
        &mut self,
        table: &mut [Old],
        quickly: impl Fn(&mut Self, &Old) -> Option<Meld>,
        by_search: impl Fn(&mut Self, &Old) -> Option<Meld>,
    ) {
        self.keep_each(table, &quickly);
        for place in 0..table.len() {
            if self.keep_each(&mut table[place..=place], &by_search) {
                self.keep_each(&mut table[place..], &quickly);
            }
        }
    }

    /// Tries one way on each meld that is not kept yet, and says whether it kept any.
    fn keep_each(
        &mut self,
        table: &mut [Old],
        way: impl Fn(&mut Self, &Old) -> Option<Meld>,
    ) -> bool {
        let fixed_before = self.fixed.len();
        for old in table.iter_mut().filter(|old| old.becomes.is_none()) {
            old.becomes = way(self, old);
        }
        self.fixed.len() > fixed_before
    }

    fn keep_if_laid(&mut self, old: &Old) -> Option<Meld> {
        self.best.take(old.pieces).then(|| self.set_aside(old, old.pieces))
    }

    /// Mending knows nothing of the joker rules.
    fn keep_by_mending(&mut self, old: &Old) -> Option<Meld> {
        if self.lawfully.is_some() {
            return self.keep_if_laid(old);
        }
        self.best.take_and_mend(old.pieces).then(|| self.set_aside(old, old.pieces))
    }

    fn keep_if_extended(&mut self, old: &Old) -> Option<Meld> {
        let longer = self.best.holder_of(old.pieces)?;
        self.best.take(longer).then(|| self.set_aside(old, longer))
    }

    /// Tries the shortest extensions first.
    fn keep_by_extending(&mut self, old: &Old) -> Option<Meld> {
        let available = Pieces::among(&self.available, self.solver.palette);
        if !available.contains(old.pieces) {
            return None;
        }
        let (mut candidates, mut tried) = (vec![old.pieces], 0);
        while let Some(&meld) = candidates.get(tried) {
            if tried > 0
                && let Some(meld) = self.fix(old, meld)
            {
                return Some(meld);
            }
            if meld.len() < old.pieces.len() + MOST_ADDED {
                for longer in meld.longer(available.minus(meld)) {
                    if !candidates.contains(&longer) {
                        candidates.push(longer);
                    }
                }
            }
            tried += 1;
        }
        None
    }

    /// Keeps an old meld with these pieces, if a search finds that the optimum holds without them.
    fn fix(&mut self, old: &Old, pieces: Pieces) -> Option<Meld> {
        let (palette, cost) = (self.solver.palette, self.optimum);
        let bag = pieces.each(palette).collect();
        if !self.available.contains(&bag) {
            return None;
        }
        let required = self.required.minus(&bag);
        let optional = self.available.minus(&bag).minus(&required);
        let melds = match self.lawfully {
            Some(lay) => {
                let fixed = [&self.fixed[..], &[old.extended(pieces, palette)]].concat();
                lay(&fixed, &required, &optional, cost)?
            }
            None => self.solver.best(&required, &optional, cost..cost + 1)?,
        };
        self.best = Sketch::of(&melds, palette);
        Some(self.set_aside(old, pieces))
    }

    fn set_aside(&mut self, old: &Old, pieces: Pieces) -> Meld {
        let meld = old.extended(pieces, self.solver.palette);
        let pieces = Bag::of(meld.pieces());
        self.required = self.required.minus(&pieces);
        self.available = self.available.minus(&pieces);
        self.fixed.push(meld.clone());
        meld
    }
}
