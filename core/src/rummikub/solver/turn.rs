//! The best moves of one turn, by its rules and options.

use std::cell::Cell;
use std::ops::Range;

use super::{Bag, Cost, IMPOSSIBLE, Meld, Solver};
use crate::rummikub::new_set::OldTable;
use crate::rummikub::{SolveOptions, lock};
use crate::{Error, Reason, Result};

/// Bounds the work for the joker rules. Only sets with more than two jokers have been seen to reach it.
const MAX_SEARCHES: u32 = 100_000;

/// A part of the rack to choose from: a move plays at least `least`, and at most `most`.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub least: Bag,
    pub most: Bag,
}

/// Pieces that may be arranged freely.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub table: Bag,
    pub share: Share,
    /// Pieces that are already played elsewhere, and that count toward an opening.
    pub also_played: Bag,
}

impl Supply {
    pub fn required(&self) -> Bag {
        self.table.plus(&self.share.least)
    }

    pub fn optional(&self) -> Bag {
        self.share.most.minus(&self.share.least)
    }

    /// What is left once these pieces are laid. Of two twin tiles, this uses the table's.
    pub fn without(&self, pieces: &Bag) -> Self {
        let (from_rack, Share { least, most }) = (pieces.minus(&self.table), self.share);
        Self {
            table: self.table.minus(pieces),
            share: Share { least: least.minus(&from_rack), most: most.minus(&from_rack) },
            also_played: self.also_played.plus(&from_rack),
        }
    }
}

pub(in crate::rummikub) struct Turn<'a> {
    pub(super) solver: &'a Solver,
    pub(super) options: &'a SolveOptions,
    /// The table, as valid melds.
    pub(super) table: &'a [Meld],
    /// The melds that the player sees on it.
    pub(super) familiar: &'a [Meld],
    /// The melds whose jokers must go into new ones if they are taken back.
    old: Option<OldTable>,
    on_table: Bag,
    share: Share,
    searches_left: Cell<u32>,
}

impl<'a> Turn<'a> {
    pub fn new(
        solver: &'a Solver,
        options: &'a SolveOptions,
        (table, familiar): (&'a [Meld], &'a [Meld]),
        (on_table, rack): (Bag, Bag),
        old: Option<OldTable>,
    ) -> Result<Self> {
        let (keep, must) = (options.keep.0, options.must.0);
        let missing = keep.plus(&must).minus(&rack);
        if !missing.is_empty() {
            let message = format!("keep and must name more than the rack has: it lacks {missing}");
            return Err(Error::invalid(Reason::NotOnRack, message));
        }
        let share = Share { least: must, most: rack.minus(&keep) };
        let searches_left = Cell::new(MAX_SEARCHES);
        Ok(Self { solver, options, table, familiar, old, on_table, share, searches_left })
    }

    /// The table after the best move, or `None` if nothing can be played.
    pub fn best_table(&self) -> Result<Option<Vec<Meld>>> {
        self.best_in(self.share, IMPOSSIBLE, self.options.tidy)
    }

    /// The tables after the best moves, best first, of which no two play the same pieces.
    ///
    /// This is Lawler's method. Once a move is taken from a share, the rest of that share is cut
    /// into smaller ones, and the next move is the best of all the shares that are waiting.
    pub fn best_tables(&self, count: usize) -> Result<Vec<Vec<Meld>>> {
        let (mut tables, mut waiting) = (Vec::new(), vec![(0, self.share)]);
        while tables.len() < count && !waiting.is_empty() {
            let (_, share) = waiting.remove(0);
            let Some(table) = self.best_in(share, IMPOSSIBLE, self.options.tidy)? else { break };
            let played = self.played(&table);
            tables.push(table);
            let Some(last_wanted) = count.checked_sub(tables.len() + 1) else { break };

            for part in share.without(&played) {
                let withheld = self.solver.cost_of(&self.share.most.minus(&part.most));
                let limit = waiting.get(last_wanted).map_or(IMPOSSIBLE, |&(cost, _)| cost);
                if limit > withheld
                    && let Some(table) = self.best_in(part, limit - withheld, false)?
                {
                    let cost = self.solver.cost_of(&self.share.most.minus(&self.played(&table)));
                    waiting.insert(waiting.partition_point(|it| it.0 <= cost), (cost, part));
                }
            }
        }
        Ok(tables)
    }

    fn played(&self, table: &[Meld]) -> Bag {
        Bag::of_melds(table).minus(&self.on_table)
    }

    /// The table after the best move in a share, if what it leaves of it costs less than `limit`.
    fn best_in(&self, share: Share, limit: Cost, tidy: bool) -> Result<Option<Vec<Meld>>> {
        let rules = &self.options.rules;
        let supply = Supply { table: self.on_table, share, also_played: Bag::EMPTY };
        if !self.options.opened && !rules.opening_may_use_table {
            let opening = self.solver.opening_in(share, rules.opening_points, limit);
            return Ok(opening.map(|opening| [self.table, &opening].concat()));
        }
        let plays = |melds: &Vec<Meld>| {
            melds.iter().map(|meld| meld.pieces().len()).sum::<usize>() > self.on_table.len()
        };
        if self.table.iter().any(|meld| lock::is_locked(meld, rules)) {
            return Ok(self.around_locks(supply, limit, tidy)?.filter(plays));
        }
        let melds = self.arranged(&supply, 0..limit).filter(plays);
        let melds = melds.map(|it| if tidy { self.tidied(&supply, it, self.familiar) } else { it });
        match (melds, &self.old) {
            (Some(free), Some(old)) => self.with_new_sets(old, supply, free, (limit, tidy)),
            (melds, _) => Ok(melds),
        }
    }

    /// The best melds from a supply, which hold an opening if one is needed.
    pub(super) fn arranged(&self, supply: &Supply, costs: Range<Cost>) -> Option<Vec<Meld>> {
        match self.options.opened {
            true => self.solver.best(&supply.required(), &supply.optional(), costs),
            false => {
                self.solver.opening_then_free(supply, self.options.rules.opening_points, costs.end)
            }
        }
    }

    pub(super) fn tidied(&self, supply: &Supply, melds: Vec<Meld>, familiar: &[Meld]) -> Vec<Meld> {
        self.solver.tidy(self.to_tidy(supply, &melds), &melds, familiar, None)
    }

    /// The pieces that a tidier table must have, and those that it may.
    pub(super) fn to_tidy(&self, supply: &Supply, melds: &[Meld]) -> (Bag, Bag) {
        match self.options.opened {
            true => (supply.required(), supply.optional()),
            // Other pieces of the same worth might not hold an opening.
            false => (Bag::of_melds(melds), Bag::EMPTY),
        }
    }

    pub(super) fn searches_left(&self) -> u32 {
        self.searches_left.get()
    }

    pub(super) fn set_searches_left(&self, searches: u32) {
        self.searches_left.set(searches);
    }

    pub(super) fn count_search(&self) -> Result<()> {
        self.set_searches_left(self.searches_left().checked_sub(1).ok_or_else(too_many_ways)?);
        Ok(())
    }
}

pub(super) fn too_many_ways() -> Error {
    let message = "the table's jokers can be used in too many ways to try them all; \
        name some tiles to keep, such as one that would free a joker";
    Error::invalid(Reason::TooLarge, message)
}

impl Share {
    /// Shares that together hold every choice of this one but `played`, each just once.
    fn without(mut self, played: &Bag) -> Vec<Self> {
        let mut parts = Vec::new();
        for piece in self.most.minus(&self.least).kinds() {
            let count = played.count(piece);
            if count > self.least.count(piece) {
                parts.push(Self { most: self.most.with_count(piece, count - 1), ..self });
            }
            if count < self.most.count(piece) {
                parts.push(Self { least: self.least.with_count(piece, count + 1), ..self });
            }
            self.least = self.least.with_count(piece, count);
            self.most = self.most.with_count(piece, count);
        }
        parts
    }
}
