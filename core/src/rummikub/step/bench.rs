//! The table while a move is being made, and the gentle things that can be done to it.

use std::ops::Range;

use super::{Melds, Sources, Step, StepKind};
use crate::rummikub::bag::Bag;
use crate::rummikub::lock::{Account, Change};
use crate::rummikub::{Meld, MeldKind, Piece};

/// A place in a meld of the new table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    pub meld: usize,
    pub place: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub piece: Piece,
    /// Where the cell ends up, if it stays. A swap may change its piece on the way.
    pub slot: Option<Slot>,
    pub from_rack: bool,
    /// The old meld that its piece lay in.
    pub origin: Option<usize>,
}

/// A meld as it now lies on the table.
#[derive(Clone)]
pub(super) struct Group {
    pub meld: Meld,
    pub cells: Vec<Cell>,
    pub is_untouched: bool,
    /// How many steps had been made when it last changed.
    pub changed_at: usize,
}

impl Group {
    /// The new meld that all of it stays in, if there is one.
    pub fn only_meld(&self) -> Option<usize> {
        let meld = self.cells[0].slot?.meld;
        self.cells.iter().all(|cell| cell.slot.is_some_and(|it| it.meld == meld)).then_some(meld)
    }
}

/// The pieces that are in no meld yet.
#[derive(Clone, Default)]
pub(super) struct Hand {
    rack: Bag,
    loose: Vec<Cell>,
    /// What the step under way has taken.
    taken: Sources,
}

impl Hand {
    /// Takes a loose piece or the rack's, whichever is preferred and is there.
    fn take(&mut self, piece: Piece, slot: Option<Slot>, prefers_rack: bool) -> Option<Cell> {
        let (one, is_on_rack) = (Bag::of(&[piece]), self.rack.count(piece) > 0);
        match self.loose.iter().position(|cell| cell.piece == piece) {
            Some(at) if !(prefers_rack && is_on_rack) => {
                self.taken.loose = self.taken.loose.plus(&one);
                Some(Cell { slot, ..self.loose.remove(at) })
            }
            _ if is_on_rack => {
                (self.rack, self.taken.rack) = (self.rack.minus(&one), self.taken.rack.plus(&one));
                Some(Cell { piece, slot, from_rack: true, origin: None })
            }
            _ => None,
        }
    }
}

pub(super) struct Bench<'a> {
    pub goal: &'a [Meld],
    /// For each new meld, whether only one group may become part of it.
    pub is_exclusive: Vec<bool>,
    pub groups: Vec<Group>,
    pub steps: Vec<Step>,
    /// The pieces that were loose from the start.
    pub pile: Bag,
    hand: Hand,
}

impl<'a> Bench<'a> {
    pub fn new(change: &Change<'a>) -> Self {
        let cell = |piece, origin| Cell { piece, slot: None, from_rack: false, origin };
        let group = |(old, meld): (usize, &Meld)| Group {
            meld: meld.clone(),
            cells: meld.pieces().iter().map(|&piece| cell(piece, Some(old))).collect(),
            is_untouched: true,
            changed_at: 0,
        };
        let pile =
            Bag::of_melds(change.after).minus(&Bag::of_melds(change.before)).minus(&change.played);
        let loose = pile.to_vec().into_iter().map(|piece| cell(piece, None)).collect();
        Self {
            goal: change.after,
            is_exclusive: vec![false; change.after.len()],
            groups: change.before.iter().enumerate().map(group).collect(),
            steps: Vec::new(),
            pile,
            hand: Hand { rack: change.played, loose, taken: Sources::default() },
        }
    }

    pub fn is_filled(&self, slot: Slot) -> bool {
        self.groups.iter().flat_map(|group| &group.cells).any(|cell| cell.slot == Some(slot))
    }

    /// Whether each cell that stays already holds its final piece.
    pub fn is_right(&self, group: &Group) -> bool {
        group.cells.iter().all(|cell| cell.slot.is_none_or(|slot| self.wanted(slot) == cell.piece))
    }

    fn wanted(&self, slot: Slot) -> Piece {
        self.goal[slot.meld].pieces()[slot.place]
    }

    /// Replaces some groups with others, if those are valid melds, and records the step. The first
    /// new group takes the place of the first old one.
    fn carry_out(
        &mut self,
        kind: StepKind,
        old: &[usize],
        new: Vec<Vec<Cell>>,
        mut hand: Hand,
    ) -> Option<()> {
        let changed_at = self.steps.len() + 1;
        let group = |cells: Vec<Cell>| {
            let row = cells.iter().map(|cell| cell.piece).collect();
            let meld = Meld::in_order(row).filter(|_| cells.len() >= 3)?;
            Some(Group { meld, cells, is_untouched: false, changed_at })
        };
        let new = new.into_iter().map(group).collect::<Option<Vec<_>>>()?;
        let before: Melds = [0, 1].map(|at| Some(self.groups[*old.get(at)?].meld.clone()));
        let after: Melds = [0, 1].map(|at| Some(new.get(at)?.meld.clone()));
        self.steps.push(Step::new(kind, before, after, std::mem::take(&mut hand.taken)));
        self.hand = hand;

        let mut new = new.into_iter();
        for &index in old {
            match new.next() {
                Some(group) => self.groups[index] = group,
                None => drop(self.groups.remove(index)),
            }
        }
        self.groups.extend(new);
        Some(())
    }

    pub fn open_with(&mut self, meld: &Meld) {
        let mut hand = self.hand.clone();
        let cells = meld.pieces().iter().filter_map(|&it| hand.take(it, None, true)).collect();
        self.carry_out(StepKind::Make, &[], vec![cells], hand);
    }

    /// Does what the `replace` rule asks for, in the way that the account says.
    pub fn free_jokers(&mut self, account: &Account) {
        let mut homes = account.homes.iter();
        for fate in &account.fates {
            for (at, &tile) in fate.swap.meld.pieces().iter().enumerate() {
                if self.groups[fate.old].cells[at].piece != tile {
                    self.swap(fate.old, at, tile);
                    homes.next().and_then(|&meld| self.lay_with_freed_joker(meld));
                }
            }
            if let Some(meld) = fate.new {
                self.keep_within(fate.old, meld);
            }
        }
    }

    fn lay_with_freed_joker(&mut self, meld: usize) -> Option<()> {
        let (mut hand, pieces) = (self.hand.clone(), self.goal[meld].pieces());
        let freed = pieces.iter().position(|piece| piece.is_joker());
        let cell =
            |(place, &piece)| hand.take(piece, Some(Slot { meld, place }), Some(place) != freed);
        let cells = pieces.iter().enumerate().map(cell).collect::<Option<_>>()?;
        self.carry_out(StepKind::Make, &[], vec![cells], hand)
    }

    /// Frees every piece that has to move, until each group is a part of one new meld.
    pub fn loosen(&mut self) {
        type Attempt<'a> = fn(&mut Bench<'a>, usize) -> Option<()>;
        let from_gentlest: [Attempt; 7] = [
            Self::swap_any,
            Self::take_spare,
            Self::split,
            Self::extend_to_spare,
            Self::join,
            Self::break_up_if_unclaimed,
            Self::give_up_a_swap,
        ];
        loop {
            let count = self.groups.len();
            if from_gentlest.iter().any(|attempt| (0..count).any(|at| attempt(self, at).is_some()))
            {
                continue;
            }
            let is_stuck = |&at: &usize| {
                self.groups[at].only_meld().is_none() || !self.is_right(&self.groups[at])
            };
            let claimed = |&at: &usize| self.groups[at].cells.iter().flat_map(|it| it.slot).count();
            match (0..count).filter(is_stuck).min_by_key(claimed) {
                Some(at) => self.break_up(at),
                None => return,
            };
        }
    }

    fn swap(&mut self, group: usize, at: usize, piece: Piece) -> Option<()> {
        let (mut hand, mut cells) = (self.hand.clone(), self.groups[group].cells.clone());
        let put_in = hand.take(piece, cells[at].slot, true)?;
        hand.loose.push(std::mem::replace(&mut cells[at], put_in));
        self.carry_out(StepKind::SwapJoker, &[group], vec![cells], hand)
    }

    fn swap_any(&mut self, group: usize) -> Option<()> {
        (0..self.groups[group].cells.len()).find_map(|at| {
            let cell = self.groups[group].cells[at];
            let wanted = Some(self.wanted(cell.slot?)).filter(|&piece| piece != cell.piece)?;
            self.swap(group, at, wanted)
        })
    }

    /// The cells that stay and those that go, if some go and the rest stay in one new meld.
    fn core_and_spare(&self, group: usize) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let (core, spare): (Vec<Cell>, Vec<_>) =
            self.groups[group].cells.iter().partition(|cell| cell.slot.is_some());
        let meld = |cell: &Cell| cell.slot.map(|slot| slot.meld);
        (!spare.is_empty() && meld(core.first()?) == meld(core.last()?)).then_some((core, spare))
    }

    fn take_spare(&mut self, group: usize) -> Option<()> {
        let ((core, spare), mut hand) = (self.core_and_spare(group)?, self.hand.clone());
        hand.loose.extend(spare);
        self.carry_out(StepKind::Take, &[group], vec![core], hand)
    }

    /// Adds a piece that belongs there anyway, so that the meld can spare the pieces that go.
    fn extend_to_spare(&mut self, group: usize) -> Option<()> {
        let (core, _) = self.core_and_spare(group)?;
        let (cells, meld) = (self.groups[group].cells.clone(), core[0].slot?.meld);
        let places = match self.goal[meld].kind() {
            MeldKind::Group => (0..4).map(|place| (place, cells.len())).collect(),
            MeldKind::Run => {
                let after = cells[cells.len() - 1].slot.map(|it| (it.place + 1, cells.len()));
                let before = cells[0].slot.and_then(|it| Some((it.place.checked_sub(1)?, 0)));
                after.into_iter().chain(before).collect::<Vec<_>>()
            }
        };
        places.into_iter().find_map(|(place, at)| {
            let (mut hand, mut longer) = (self.hand.clone(), cells.clone());
            longer.insert(at, self.fill(&mut hand, Slot { meld, place })?);
            (longer.len() <= 13).then_some(())?;
            self.carry_out(StepKind::Extend, &[group], vec![longer], hand)
        })
    }

    fn fill(&self, hand: &mut Hand, slot: Slot) -> Option<Cell> {
        let piece = *self.goal[slot.meld].pieces().get(slot.place)?;
        (!self.is_filled(slot)).then(|| hand.take(piece, Some(slot), true))?
    }

    fn fill_all(&self, hand: &mut Hand, meld: usize, places: Range<usize>) -> Option<Vec<Cell>> {
        places.map(|place| self.fill(hand, Slot { meld, place })).collect()
    }

    fn split(&mut self, group: usize) -> Option<()> {
        let cells = self.groups[group].cells.clone();
        let meld_at = |at: usize| cells[at].slot.map(|slot| slot.meld);
        let claimed: Vec<_> = (0..cells.len()).filter(|&at| meld_at(at).is_some()).collect();
        claimed.windows(2).filter(|it| meld_at(it[0]) != meld_at(it[1])).find_map(|cut| {
            let mut hand = self.hand.clone();
            let low = self.grown(&mut hand, &cells[..=cut[0]])?;
            let high = self.grown(&mut hand, &cells[cut[1]..])?;
            hand.loose.extend(&cells[cut[0] + 1..cut[1]]);
            self.carry_out(StepKind::Split, &[group], vec![low, high], hand)
        })
    }

    /// A part of a run, with a piece added if it is one short of a meld.
    fn grown(&self, hand: &mut Hand, part: &[Cell]) -> Option<Vec<Cell>> {
        if part.len() >= 3 {
            return Some(part.to_vec());
        }
        let (first, last) = (part[0].slot?, part[part.len() - 1].slot?);
        if let Some(next) = self.fill(hand, Slot { place: last.place + 1, ..last }) {
            return Some([part, &[next]].concat());
        }
        let previous = self.fill(hand, Slot { place: first.place.checked_sub(1)?, ..first })?;
        Some([&[previous], part].concat())
    }

    fn join(&mut self, low: usize) -> Option<()> {
        let end = self.groups[low].cells.last()?.slot.filter(|it| !self.is_exclusive[it.meld])?;
        (0..self.groups.len()).find_map(|high| {
            let follows = |it: &Slot| it.meld == end.meld && it.place > end.place;
            let (start, mut hand) =
                (self.groups[high].cells[0].slot.filter(follows)?, self.hand.clone());
            let bridge = self.fill_all(&mut hand, end.meld, end.place + 1..start.place)?;
            let cells = [&self.groups[low].cells[..], &bridge, &self.groups[high].cells].concat();
            self.carry_out(StepKind::Join, &[low, high], vec![cells], hand)
        })
    }

    fn break_up_if_unclaimed(&mut self, group: usize) -> Option<()> {
        let is_unclaimed = self.groups[group].cells.iter().all(|cell| cell.slot.is_none());
        is_unclaimed.then(|| self.break_up(group))?
    }

    fn break_up(&mut self, group: usize) -> Option<()> {
        let mut hand = self.hand.clone();
        hand.loose.extend(&self.groups[group].cells);
        self.carry_out(StepKind::BreakUp, &[group], Vec::new(), hand)
    }

    /// Lets go of a cell that waits for a swap, if its piece could be taken out instead.
    fn give_up_a_swap(&mut self, group: usize) -> Option<()> {
        let Group { cells, meld, .. } = &self.groups[group];
        let meld_at = |at: usize| Some(cells.get(at)?.slot?.meld);
        let is_inside =
            |at: usize| at > 0 && meld_at(at - 1) == meld_at(at) && meld_at(at + 1) == meld_at(at);
        let waits =
            |&at: &usize| cells[at].slot.is_some_and(|it| self.wanted(it) != cells[at].piece);
        let at = (0..cells.len())
            .filter(waits)
            .find(|&at| meld.kind() == MeldKind::Group || !is_inside(at))?;
        self.groups[group].cells[at].slot = None;
        Some(())
    }

    /// The steps that complete each new meld, each with how many of the other steps it must wait
    /// for. Also gives the cells of the new table.
    pub fn finish(&mut self) -> (Vec<(usize, Step)>, Vec<Vec<Cell>>) {
        let (mut steps, mut table) = (Vec::new(), Vec::new());
        for (meld, new) in self.goal.iter().enumerate() {
            let group = self.groups.iter().find(|group| group.only_meld() == Some(meld));
            let is_own = group.is_none() && self.hand.rack.contains(&Bag::of(new.pieces()));
            let cell = |(place, &piece)| {
                let slot = Some(Slot { meld, place });
                let kept = group.and_then(|it| it.cells.iter().find(|cell| cell.slot == slot));
                // A joker that was taken back belongs in a new meld, so the rack's goes to an old one.
                let prefers_rack = if piece == Piece::JOKER { group.is_some() } else { is_own };
                kept.copied().or_else(|| self.hand.take(piece, slot, prefers_rack))
            };
            table.push(new.pieces().iter().enumerate().filter_map(cell).collect());

            let sources = std::mem::take(&mut self.hand.taken);
            if !sources.rack.plus(&sources.loose).is_empty() {
                let kind = if group.is_some() { StepKind::Extend } else { StepKind::Make };
                let before = [group.map(|it| it.meld.clone()), None];
                let step = Step::new(kind, before, [Some(new.clone()), None], sources);
                steps.push((group.map_or(0, |it| it.changed_at), step));
            }
        }
        (steps, table)
    }
}
