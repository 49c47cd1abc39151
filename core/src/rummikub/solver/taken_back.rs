//! The best move when a joker that is taken back must go into a new meld.
//!
//! The best table with free jokers is an upper bound, and is nearly always legal. If it is not,
//! this takes a tile of the meld at fault, tries each meld that the tile could be in, and arranges
//! the rest freely again.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::turn::{Share, Supply, Turn, too_many_ways};
use super::{Bag, Cost, Meld, Piece, Solver, shapes};
use crate::Result;
use crate::rummikub::new_set::OldTable;

/// A search that only makes the table tidier gives up after so many tries.
const TRIES_FOR_TIDINESS: u32 = 200;

/// Arranges a supply with free jokers, within some costs.
type Arrange<'a> = &'a dyn Fn(&Supply, Range<Cost>) -> Option<Vec<Meld>>;

/// The melds worth trying for each tile, listed when they are first needed.
struct Shapes<'a> {
    solver: &'a Solver,
    old: &'a OldTable,
    pieces: Bag,
    known: RefCell<FxHashMap<Piece, Rc<[Meld]>>>,
}

impl Shapes<'_> {
    fn holding(&self, tile: Piece) -> Rc<[Meld]> {
        let list = || shapes::holding(tile, &self.pieces, self.solver.palette, self.old).into();
        self.known.borrow_mut().entry(tile).or_insert_with(list).clone()
    }
}

/// A table of which some melds are decided.
#[derive(Clone)]
struct Draft {
    fixed: Vec<Meld>,
    supply: Supply,
    /// The cost of the pieces that it has decided not to play.
    withheld: Cost,
}

impl Draft {
    fn with_meld(&self, meld: &Meld) -> Self {
        let fixed = [&self.fixed[..], std::slice::from_ref(meld)].concat();
        Self { fixed, supply: self.supply.without(&Bag::of(meld.pieces())), ..*self }
    }

    fn with_share(&self, share: Share, withheld: Cost) -> Self {
        let supply = Supply { share, ..self.supply };
        Self { fixed: self.fixed.clone(), supply, withheld: self.withheld + withheld }
    }
}

struct Search<'a> {
    shapes: &'a Shapes<'a>,
    rule: &'a OldTable,
    arrange: Arrange<'a>,
    tries_left: u32,
    limit: Cost,
    best: Option<Vec<Meld>>,
}

impl<'a> Search<'a> {
    fn new(shapes: &'a Shapes, rule: &'a OldTable, arrange: Arrange<'a>, tries_left: u32) -> Self {
        Self { shapes, rule, arrange, tries_left, limit: 0, best: None }
    }

    /// The best legal table that has the `fixed` melds first, if it costs less than `costs.end`.
    fn run(
        &mut self,
        fixed: &[Meld],
        supply: Supply,
        costs: Range<Cost>,
    ) -> Result<Option<Vec<Meld>>> {
        self.limit = costs.end;
        self.explore(&Draft { fixed: fixed.to_vec(), supply, withheld: 0 }, costs.start)?;
        Ok(self.best.take())
    }

    /// The draft is known to cost at least `floor`.
    fn explore(&mut self, draft: &Draft, floor: Cost) -> Result<()> {
        let Draft { fixed, supply, withheld } = draft;
        let available = supply.table.plus(&supply.share.most);
        if floor.max(*withheld) >= self.limit
            || !self.rule.allows_among(fixed, &available.plus(&Bag::of_melds(fixed)))
        {
            return Ok(());
        }
        self.tries_left = self.tries_left.checked_sub(1).ok_or_else(too_many_ways)?;
        let costs = floor.saturating_sub(*withheld)..self.limit - withheld;
        let Some(ideal) = (self.arrange)(supply, costs) else { return Ok(()) };
        let cost = withheld + self.shapes.solver.cost_of(&available.minus(&Bag::of_melds(&ideal)));
        let table = [&fixed[..], &ideal].concat();
        if self.rule.allows(&table) {
            (self.limit, self.best) = (cost, Some(table));
            return Ok(());
        }
        let drafts = match self.tile_at_fault(draft, &ideal) {
            Some(tile) => self.places_for(tile, draft),
            None => self.with_more_twins(draft, &ideal),
        };
        drafts.iter().try_for_each(|next| self.explore(next, cost))
    }

    /// A tile of an old meld that a suspect among the undecided melds holds. It is best taken from
    /// a suspect that is illegal by itself.
    fn tile_at_fault(&self, draft: &Draft, ideal: &[Meld]) -> Option<Piece> {
        let laid = Bag::of_melds(&draft.fixed).plus(&Bag::of_melds(ideal));
        let is_excused = |meld: &&Meld| self.rule.allows_among(&draft.with_meld(meld).fixed, &laid);
        let suspects = ideal.iter().filter(|meld| self.rule.suspects(&Bag::of(meld.pieces())));
        let pieces = Bag::of(suspects.min_by_key(is_excused)?.pieces());
        let tiles = self.rule.held_by(&pieces).next()?.kinds().filter(|it| !it.is_joker());
        tiles.max_by_key(|&tile| draft.supply.required().count(tile) > 0)
    }

    /// Each meld that the tile could be in and, if it need not be laid, the choice not to lay it.
    fn places_for(&self, tile: Piece, draft: &Draft) -> Vec<Draft> {
        let Supply { table, share, .. } = draft.supply;
        let (available, melds) = (table.plus(&share.most), self.shapes.holding(tile));
        let melds = melds.iter().filter(|meld| available.contains(&Bag::of(meld.pieces())));
        let mut drafts: Vec<_> = melds.map(|meld| draft.with_meld(meld)).collect();
        if draft.supply.required().count(tile) == 0 {
            let most = share.most.with_count(tile, 0);
            let withheld = self.shapes.solver.cost_of(&share.most.minus(&most));
            drafts.push(draft.with_share(Share { most, ..share }, withheld));
        }
        drafts
    }

    /// When only the decided melds are at fault, just one thing can still excuse them: that more
    /// twins of their pieces are played.
    fn with_more_twins(&self, draft: &Draft, ideal: &[Meld]) -> Vec<Draft> {
        let Supply { table, share, .. } = draft.supply;
        let played = Bag::of_melds(ideal).minus(&table);
        let suspects =
            draft.fixed.iter().filter(|meld| self.rule.suspects(&Bag::of(meld.pieces())));
        let pieces: Bag = suspects.flat_map(Meld::pieces).copied().collect();
        let with_one_more = |piece| {
            let least = share.least.with_count(piece, played.count(piece) + 1);
            draft.with_share(Share { least, ..share }, 0)
        };
        pieces.shared_with(&share.most.minus(&played)).kinds().map(with_one_more).collect()
    }
}

impl Turn<'_> {
    /// The best legal table that costs less than `limit`, given the best one with free jokers.
    pub(super) fn with_new_sets(
        &self,
        old: &OldTable,
        supply: Supply,
        free: Vec<Meld>,
        (limit, tidy): (Cost, bool),
    ) -> Result<Option<Vec<Meld>>> {
        let plain = old.without_swapping_twins();
        if if tidy { &plain } else { old }.allows(&free) {
            return Ok(Some(free));
        }
        let pieces = supply.table.plus(&supply.share.most);
        let shapes = Shapes { solver: self.solver, old, pieces, known: RefCell::default() };
        let cost = |table: &[Meld]| self.solver.cost_of(&pieces.minus(&Bag::of_melds(table)));
        let arrange = |supply: &Supply, costs| self.arranged(supply, costs);

        let playing_nothing = self.solver.cost_of(&supply.share.most);
        let mut search = Search::new(&shapes, old, &arrange, self.searches_left());
        let best = search.run(&[], supply, cost(&free)..limit.min(playing_nothing));
        self.set_searches_left(search.tries_left);
        let Some(best) = best? else { return Ok(None) };
        if !tidy {
            return Ok(Some(best));
        }
        let mut search = Search::new(&shapes, &plain, &arrange, TRIES_FOR_TIDINESS);
        Ok(Some(match search.run(&[], supply, cost(&best)..cost(&best) + 1) {
            Ok(Some(plainly_legal)) => self.tidied_within(&plain, &shapes, &supply, plainly_legal),
            _ => self.tidied_within(old, &shapes, &supply, best),
        }))
    }

    fn tidied_within(
        &self,
        rule: &OldTable,
        shapes: &Shapes,
        supply: &Supply,
        melds: Vec<Meld>,
    ) -> Vec<Meld> {
        let arrange =
            |supply: &Supply, costs| self.solver.best(&supply.table, &supply.share.most, costs);
        let lawfully = |fixed: &[Meld], table: &Bag, most: &Bag, cost: Cost| {
            let share = Share { least: Bag::EMPTY, most: *most };
            let supply = Supply { table: *table, share, also_played: Bag::EMPTY };
            let mut search = Search::new(shapes, rule, &arrange, TRIES_FOR_TIDINESS);
            Some(search.run(fixed, supply, cost..cost + 1).ok()??.split_off(fixed.len()))
        };
        self.solver.tidy(self.to_tidy(supply, &melds), &melds, self.familiar, Some(&lawfully))
    }
}
