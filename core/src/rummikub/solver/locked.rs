//! The best move under the `replace` rule.
//!
//! The search lets jokers go anywhere, so this decides the locked melds first: which jokers are
//! freed, what is added to the melds that stay locked, and which melds the freed jokers start. The
//! search arranges the rest. Its answer for undecided jokers is a bound that prunes most choices.

use super::turn::{Share, Supply, Turn};
use super::{ANY_COST, Bag, Cost, Meld, Palette, Piece, shapes};
use crate::Result;
use crate::rummikub::lock;

#[derive(Clone, Copy)]
enum Decision {
    /// Which jokers of the locked meld at this index are freed.
    Swap(usize),
    /// What is added to it.
    Extend(usize),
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
        draft.supply = draft.supply.without(&Bag::of(longer.pieces()).minus(&old));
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

    /// Each way to make the next decision, unless only the freed jokers are left to place. The
    /// gentlest comes first, so that it wins a tie.
    fn choices(
        &self,
        next: Decision,
        ideal: &[Meld],
        palette: Palette,
    ) -> Option<Vec<(Self, Decision)>> {
        let Supply { table, share, .. } = &self.supply;
        match next {
            Decision::Swap(index) if index < self.locked.len() => {
                let swaps = lock::swaps(&self.locked[index], &share.most, palette).into_iter();
                Some(swaps.map(|it| (self.swapped(index, it), Decision::Swap(index + 1))).collect())
            }
            Decision::Swap(_) => self.choices(Decision::Extend(0), ideal, palette),
            Decision::Extend(from) => {
                let index = (from..self.locked.len()).find(|&at| self.locked[at].has_joker())?;
                let supply = table.plus(&share.most);
                let mut melds = shapes::extensions(&self.locked[index], &supply, palette);
                melds[1..].sort_by_key(|meld| is_unlikely(meld, ideal));
                let then = Decision::Extend(index + 1);
                Some(melds.iter().map(|longer| (self.extended(index, longer), then)).collect())
            }
        }
    }

    /// What stays on the rack if the undecided pieces and the supply make `melds`.
    fn leftover(&self, melds: &[Meld]) -> Bag {
        let all = self.undecided.plus(&self.supply.table).plus(&self.supply.share.most);
        all.minus(&Bag::of_melds(melds))
    }
}

struct Branching<'a> {
    turn: &'a Turn<'a>,
    /// While melds are chosen for the freed jokers, the tiles that no other meld can take.
    stranded: Bag,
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
        let mut branching = Branching { turn: self, stranded: Bag::EMPTY, limit, best: None };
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
    /// The best table if the undecided pieces were free, and its cost, if that beats the limit. The
    /// draft is known to cost at least `floor`. If nothing is undecided, it becomes the best so far.
    fn relax(&mut self, draft: &Draft, floor: Cost) -> Result<Option<(Vec<Meld>, Cost)>> {
        let (solver, supply) = (self.turn.solver, &draft.supply);
        if floor >= self.limit {
            return Ok(None);
        }
        self.turn.count_search()?;
        if draft.undecided.is_empty() {
            if let Some(melds) = self.turn.arranged(supply, floor..self.limit) {
                self.limit = solver.cost_of(&draft.leftover(&melds));
                self.best = Some((draft.clone(), melds));
            }
            return Ok(None);
        }
        let required = supply.required().plus(&draft.undecided);
        let ideal = solver.best(&required, &supply.optional(), floor..self.limit);
        Ok(ideal.map(|ideal| {
            let cost = solver.cost_of(&draft.leftover(&ideal)).max(floor);
            (ideal, cost)
        }))
    }

    /// Tries every way to go on from a draft.
    fn explore(&mut self, draft: &Draft, decision: Decision, floor: Cost) -> Result<()> {
        let Some((ideal, floor)) = self.relax(draft, floor)? else { return Ok(()) };
        let palette = self.turn.solver.palette;
        let Some(choices) = draft.choices(decision, &ideal, palette) else {
            let homes = shapes::homes(&draft.supply.share.most, palette);
            self.stranded = self.stranded(draft);
            let hopeless = self.stranded.minus(&Bag::of_melds(&homes));
            let floor = floor.max(self.turn.solver.cost_of(&hopeless));
            let homes = homes.iter().map(|home| (home, floor)).collect();
            return self.house(draft, homes, &ideal, floor);
        };
        choices.iter().try_for_each(|(next, decision)| self.explore(next, *decision, floor))
    }

    /// The rack tiles that can be played only with a freed joker. A joker that is really free can
    /// often place them, so without this bound nearly every pair of melds would be tried.
    fn stranded(&self, draft: &Draft) -> Bag {
        let (solver, table, rack) = (self.turn.solver, draft.supply.table, draft.supply.share.most);
        let play = |tiles: Bag| solver.best(&table.plus(&tiles), &rack.minus(&tiles), ANY_COST);
        let Some(melds) = (draft.undecided.len() > 1).then(|| play(Bag::EMPTY)).flatten() else {
            return Bag::EMPTY;
        };
        let left = table.plus(&rack).minus(&Bag::of_melds(&melds));
        left.kinds().fold(Bag::EMPTY, |stranded, tile| {
            let copies = |left_out: u8| Bag::EMPTY.with_count(tile, rack.count(tile) - left_out);
            let too_many = (0..left.count(tile)).take_while(|&it| play(copies(it)).is_none());
            stranded.with_count(tile, too_many.count() as u8)
        })
    }

    /// Tries each meld that a freed joker could start. Each comes with the least that it costs.
    /// The next joker chooses among those tried so far that were not ruled out, so that each set
    /// of melds is tried once at most.
    fn house(
        &mut self,
        draft: &Draft,
        mut homes: Vec<(&Meld, Cost)>,
        ideal: &[Meld],
        floor: Cost,
    ) -> Result<()> {
        let supply = draft.supply.share.most.plus(&Bag::of(&[Piece::JOKER]));
        homes.retain(|(home, _)| supply.contains(&Bag::of(home.pieces())));
        homes.sort_by_cached_key(|&(home, least)| (is_unlikely(home, ideal), least));
        let mut hopeful = Vec::new();
        for (home, least) in homes {
            let next = draft.housed(home);
            let mut least = least.max(floor);
            if next.undecided.is_empty() {
                let left = self.stranded.minus(&Bag::of_melds(&next.homes));
                least = least.max(self.turn.solver.cost_of(&left));
            }
            if let Some((ideal, cost)) = self.relax(&next, least)? {
                hopeful.push((home, cost));
                self.house(&next, hopeful.clone(), &ideal, cost)?;
            }
        }
        Ok(())
    }
}

/// The melds of `ideal`, the best table with free jokers, are the likeliest to match its cost.
fn is_unlikely(meld: &Meld, ideal: &[Meld]) -> bool {
    let pieces = Bag::of(meld.pieces());
    ideal.iter().filter(|it| it.has_joker()).all(|it| Bag::of(it.pieces()) != pieces)
}
