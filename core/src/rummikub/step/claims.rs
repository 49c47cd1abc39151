//! Which tiles of the old melds stay together, and in which new meld.

use super::bench::{Bench, Group, Slot};
use super::{Sources, Step, StepKind};
use crate::rummikub::bag::Bag;
use crate::rummikub::{Meld, MeldKind, Piece};

/// One tile that stays would only make the steps harder to follow.
const FEWEST_WORTH_KEEPING: usize = 2;

/// Cells of one group, each with its place in one new meld.
struct Claim {
    group: usize,
    meld: usize,
    places: Vec<(usize, usize)>,
    /// How many of those cells already hold the right piece.
    kept: usize,
    /// Whether the cells keep their order. If not, a joker shifts, and the meld takes no others.
    is_aligned: bool,
}

impl Bench<'_> {
    /// Claims the cells that stay. Returns a step for each old meld that is left alone.
    pub fn claim(&mut self) -> Vec<Step> {
        let is_same = |old: &Meld, new: &Meld| old == new;
        let has_same_pieces =
            |old: &Meld, new: &Meld| Bag::of(old.pieces()) == Bag::of(new.pieces());
        for matches in [is_same, has_same_pieces] {
            for group in 0..self.groups.len() {
                let fits = |&meld: &usize| matches(&self.groups[group].meld, &self.goal[meld]);
                let melds = (0..self.goal.len()).filter(fits);
                if let Some(claim) = melds.filter_map(|meld| self.as_a_whole(group, meld)).next() {
                    self.grant(claim);
                }
            }
        }
        while let Some(claim) = self.best_claim() {
            self.grant(claim);
        }

        let left_alone = |group: &Group| {
            let new = &self.goal[group.cells[0].slot?.meld];
            let is_whole = group.only_meld().is_some() && has_same_pieces(&group.meld, new);
            let (before, after) = ([Some(group.meld.clone()), None], [Some(new.clone()), None]);
            let step = Step::new(StepKind::Leave, before, after, Sources::default());
            (is_whole && group.is_untouched && self.is_right(group)).then_some(step)
        };
        self.groups.iter().filter_map(left_alone).collect()
    }

    /// Keeps a locked meld whole, in the new meld that holds it.
    pub fn keep_within(&mut self, group: usize, meld: usize) {
        let in_place =
            self.along_run(group, meld).filter(|it| it.kept == self.groups[group].cells.len());
        if let Some(claim) = in_place.or_else(|| self.as_a_whole(group, meld)) {
            self.grant(claim);
        }
    }

    fn grant(&mut self, claim: Claim) {
        let group = &mut self.groups[claim.group];
        for (cell, place) in claim.places {
            group.cells[cell].slot = Some(Slot { meld: claim.meld, place });
        }
        self.is_exclusive[claim.meld] |= !claim.is_aligned;
    }

    fn best_claim(&self) -> Option<Claim> {
        let pairs = (0..self.groups.len()).flat_map(|g| (0..self.goal.len()).map(move |m| (g, m)));
        let claims = pairs.flat_map(|(group, meld)| {
            [
                self.along_run(group, meld),
                self.within_group(group, meld),
                self.as_a_whole(group, meld),
                self.with_shifting_joker(group, meld),
            ]
        });
        let claims = claims.flatten().filter(|claim| claim.kept >= FEWEST_WORTH_KEEPING);
        claims.min_by_key(|claim| (std::cmp::Reverse(claim.kept), !claim.is_aligned))
    }

    /// The longest stretch in which an old run and a new one have the same numbers unclaimed.
    fn along_run(&self, group: usize, meld: usize) -> Option<Claim> {
        let (old, new) = (&self.groups[group], &self.goal[meld]);
        let ((color, first), (new_color, new_first)) = (old.meld.as_run()?, new.as_run()?);
        let has_claim = old.cells.iter().any(|cell| cell.slot.is_some_and(|it| it.meld == meld));
        let are_runs = old.meld.kind() == MeldKind::Run && new.kind() == MeldKind::Run;
        if color != new_color || !are_runs || has_claim || self.is_exclusive[meld] {
            return None;
        }
        let pair = |cell: usize| {
            let place = (cell + usize::from(first)).checked_sub(new_first.into())?;
            let is_open = place < new.pieces().len() && !self.is_filled(Slot { meld, place });
            (is_open && old.cells[cell].slot.is_none()).then_some((cell, place))
        };
        let pairs: Vec<_> = (0..old.cells.len()).map(pair).collect();
        let places: Vec<_> = pairs
            .split(Option::is_none)
            .max_by_key(|it| it.len())?
            .iter()
            .flatten()
            .copied()
            .collect();
        let is_kept =
            |&&(cell, place): &&(usize, usize)| old.cells[cell].piece == new.pieces()[place];
        Some(Claim {
            group,
            meld,
            kept: places.iter().filter(is_kept).count(),
            places,
            is_aligned: true,
        })
    }

    /// A joker that leaves a group is swapped for a tile that the group gains, if it gains one.
    fn within_group(&self, group: usize, meld: usize) -> Option<Claim> {
        let (old, new) = (&self.groups[group], &self.goal[meld]);
        let value = |meld: &Meld| meld.pieces().iter().find_map(|piece| piece.value());
        let are_groups = old.meld.kind() == MeldKind::Group && new.kind() == MeldKind::Group;
        if !are_groups || value(&old.meld) != value(new) {
            return None;
        }
        let mut claim = self.by_pieces(group, meld)?;
        for cell in (0..old.cells.len()).filter(|&cell| old.cells[cell].piece == Piece::JOKER) {
            let is_open = |place: &usize| claim.places.iter().all(|it| it.1 != *place);
            let gained = (0..new.pieces().len()).find(is_open);
            if claim.places.iter().all(|it| it.0 != cell) {
                claim.places.extend(gained.map(|place| (cell, place)));
            }
        }
        Some(claim)
    }

    /// A part of a run that is a meld by itself, and whose joker then moves to another place.
    fn with_shifting_joker(&self, group: usize, meld: usize) -> Option<Claim> {
        let old = &self.groups[group];
        if !old.meld.has_joker() || old.meld.kind() != MeldKind::Run {
            return None;
        }
        let claim = self.by_pieces(group, meld).filter(|claim| claim.kept >= 3)?;
        let part = claim.places.iter().map(|&(cell, _)| old.cells[cell].piece).collect();
        Meld::in_order(part).filter(Meld::has_joker).map(|_| claim)
    }

    fn as_a_whole(&self, group: usize, meld: usize) -> Option<Claim> {
        self.by_pieces(group, meld).filter(|claim| claim.kept == self.groups[group].cells.len())
    }

    /// Pairs equal pieces, wherever they stand, if nothing is claimed on either side.
    fn by_pieces(&self, group: usize, meld: usize) -> Option<Claim> {
        let (cells, new) = (&self.groups[group].cells, self.goal[meld].pieces());
        let is_begun = (0..new.len()).any(|place| self.is_filled(Slot { meld, place }));
        if is_begun || cells.iter().any(|cell| cell.slot.is_some()) {
            return None;
        }
        let mut places: Vec<(usize, usize)> = Vec::new();
        for (at, cell) in cells.iter().enumerate() {
            let fits =
                |place: &usize| new[*place] == cell.piece && places.iter().all(|it| it.1 != *place);
            let place = (0..new.len()).find(fits);
            places.extend(place.map(|place| (at, place)));
        }
        Some(Claim { group, meld, kept: places.len(), places, is_aligned: false })
    }
}
