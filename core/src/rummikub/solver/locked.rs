//! The best move under the strict joker rule.
//!
//! The search lets jokers go anywhere, so this decides the locked melds first: which jokers are
//! freed, what is added to the melds that stay locked, and which melds the freed jokers start. The
//! search arranges the rest. Its answer for undecided jokers is a bound that prunes most choices.

use super::turn::{Share, Supply, Turn};
use super::{Bag, Cost, Meld, Piece, shapes};
use crate::Result;
use crate::rummikub::lock;

#[derive(Clone, Copy)]
enum Decision {
    /// Which jokers of the locked meld at this index are freed.
    Swap(usize),
    /// What is added to it.
    Extend(usize),
    /// Which meld a freed joker starts. To try each set of them once, they come in order.
    Home { from: usize },
}

/// A turn in which some of the decisions are made.
#[derive(Clone)]
struct Draft {
    /// The melds that were locked as the turn began, as they stand now.
    locked: Vec<Meld>,
    homes: Vec<Meld>,
    /// The pieces of the locked melds that are not final yet, and the freed jokers in no meld.
    undecided: Bag,
    supply: Supply,
}

impl Draft {
    fn play_from_rack(&mut self, pieces: &Bag) {
        let Share { least, most } = self.supply.share;
        self.supply.share = Share { least: least.minus(pieces), most: most.minus(pieces) };
    }

    fn swapped(&self, index: usize, swap: lock::Swap) -> Self {
        let mut draft = self.clone();
        draft.play_from_rack(&swap.tiles);
        draft.undecided = draft.undecided.plus(&swap.tiles);
        if !swap.meld.has_joker() {
            draft.undecided = draft.undecided.minus(&Bag::of(swap.meld.pieces()));
            draft.supply.table = draft.supply.table.plus(&Bag::of(swap.meld.pieces()));
        }
        draft.locked[index] = swap.meld;
        draft
    }

    /// Of two twin tiles this uses the table's, since only the rack's can join a freed joker.
    fn extended(&self, index: usize, longer: &Meld) -> Self {
        let (mut draft, old) = (self.clone(), Bag::of(self.locked[index].pieces()));
        let added = Bag::of(longer.pieces()).minus(&old);
        let from_rack = added.minus(&draft.supply.table);
        draft.play_from_rack(&from_rack);
        draft.supply.also_played = draft.supply.also_played.plus(&from_rack);
        draft.supply.table = draft.supply.table.minus(&added);
        draft.undecided = draft.undecided.minus(&old);
        draft.locked[index] = longer.clone();
        draft
    }

    fn housed(&self, home: &Meld) -> Self {
        let (mut draft, joker) = (self.clone(), Bag::of(&[Piece::JOKER]));
        draft.play_from_rack(&Bag::of(home.pieces()).minus(&joker));
        draft.undecided = draft.undecided.minus(&joker);
        draft.homes.push(home.clone());
        draft
    }

    /// What stays on the rack if the undecided pieces and the supply make `melds`.
    fn leftover(&self, melds: &[Meld]) -> Bag {
        let all = self.undecided.plus(&self.supply.table).plus(&self.supply.share.most);
        all.minus(&Bag::of_melds(melds))
    }
}

struct Branching<'a> {
    turn: &'a Turn<'a>,
    /// Every meld that a freed joker could start, once one has been asked for.
    homes: Option<Vec<Meld>>,
    rack: Bag,
    limit: Cost,
    best: Option<(Draft, Vec<Meld>)>,
}

impl Turn<'_> {
    /// The whole table after the best move, if what it leaves on the rack costs less than `limit`.
    pub(super) fn around_locks(
        &self,
        supply: Supply,
        limit: Cost,
        tidy: bool,
    ) -> Result<Option<Vec<Meld>>> {
        let locked: Vec<_> = self.table.iter().filter(|it| it.has_joker()).cloned().collect();
        let undecided = Bag::of_melds(&locked);
        let supply = Supply { table: supply.table.minus(&undecided), ..supply };
        let start = Draft { locked, homes: Vec::new(), undecided, supply };
        let rack = supply.share.most;
        let mut branching = Branching { turn: self, homes: None, rack, limit, best: None };
        branching.explore(&start, Decision::Swap(0), 0)?;
        Ok(branching.best.map(|(draft, melds)| self.assembled(draft, melds, tidy)))
    }

    /// Puts each meld that is still locked back in its place on the table.
    fn assembled(&self, draft: Draft, mut melds: Vec<Meld>, tidy: bool) -> Vec<Meld> {
        let mut decided = draft.locked.into_iter();
        let now =
            |old: &Meld| old.has_joker().then(|| decided.next()).flatten().unwrap_or(old.clone());
        let (locked, free): (Vec<_>, Vec<_>) =
            self.familiar.iter().map(now).enumerate().partition(|(_, meld)| meld.has_joker());
        if tidy {
            let free: Vec<_> = free.into_iter().map(|(_, meld)| meld).collect();
            melds = self.tidied(&draft.supply, melds, &free);
        }
        locked.into_iter().for_each(|(place, meld)| melds.insert(place.min(melds.len()), meld));
        [melds, draft.homes].concat()
    }
}

impl Branching<'_> {
    /// Tries every way to go on from a draft, which is known to cost at least `floor`.
    fn explore(&mut self, draft: &Draft, decision: Decision, floor: Cost) -> Result<()> {
        let (solver, supply) = (self.turn.solver, &draft.supply);
        self.turn.count_search()?;
        if draft.undecided.is_empty() {
            if let Some(melds) = self.turn.arranged(supply, floor..self.limit) {
                self.limit = solver.cost_of(&draft.leftover(&melds));
                self.best = Some((draft.clone(), melds));
            }
            return Ok(());
        }
        let required = supply.required().plus(&draft.undecided);
        let Some(ideal) = solver.best(&required, &supply.optional(), floor..self.limit) else {
            return Ok(());
        };
        let floor = solver.cost_of(&draft.leftover(&ideal));
        for (next, decision) in self.choices(draft, decision, &ideal) {
            if floor < self.limit {
                self.explore(&next, decision, floor)?;
            }
        }
        Ok(())
    }

    /// The gentlest choice comes first, so that it wins a tie. Then come the melds of `ideal`, the
    /// best table if the undecided jokers were free, as they are the likeliest to match its cost.
    fn choices(&mut self, draft: &Draft, next: Decision, ideal: &[Meld]) -> Vec<(Draft, Decision)> {
        let (palette, Supply { table, share, .. }) = (self.turn.solver.palette, &draft.supply);
        let is_unlikely = |meld: &Meld| {
            let pieces = Bag::of(meld.pieces());
            ideal.iter().filter(|it| it.has_joker()).all(|it| Bag::of(it.pieces()) != pieces)
        };
        match next {
            Decision::Swap(index) => match draft.locked.get(index) {
                Some(locked) => lock::swaps(locked, &share.most, palette)
                    .into_iter()
                    .map(|swap| (draft.swapped(index, swap), Decision::Swap(index + 1)))
                    .collect(),
                None => self.choices(draft, Decision::Extend(0), ideal),
            },
            Decision::Extend(index) => match draft.locked.get(index) {
                Some(locked) if locked.has_joker() => {
                    let mut melds = shapes::extensions(locked, &table.plus(&share.most), palette);
                    melds[1..].sort_by_key(is_unlikely);
                    let then = Decision::Extend(index + 1);
                    melds.iter().map(|longer| (draft.extended(index, longer), then)).collect()
                }
                Some(_) => self.choices(draft, Decision::Extend(index + 1), ideal),
                None => self.choices(draft, Decision::Home { from: 0 }, ideal),
            },
            Decision::Home { from } => {
                let homes = self.homes.get_or_insert_with(|| shapes::homes(&self.rack, palette));
                let supply = share.most.plus(&Bag::of(&[Piece::JOKER]));
                let mut homes: Vec<_> = homes.iter().enumerate().skip(from).collect();
                homes.retain(|(_, home)| supply.contains(&Bag::of(home.pieces())));
                homes.sort_by_cached_key(|(_, home)| is_unlikely(home));
                let choice = |(from, home)| (draft.housed(home), Decision::Home { from });
                homes.into_iter().map(choice).collect()
            }
        }
    }
}
