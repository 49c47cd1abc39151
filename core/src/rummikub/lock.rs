//! The `replace` rule for jokers: which melds are locked, and what may become of them in a turn.

use super::bag::Bag;
use super::color::Palette;
use super::{JokerRule, Meld, MeldKind, Piece, Rules};
use crate::{Error, Reason, check};

pub(super) fn is_locked(meld: &Meld, rules: &Rules) -> bool {
    rules.joker_rule == JokerRule::Replace && meld.has_joker()
}

/// Whether `longer` holds all of `locked`, with each joker standing for the same tile.
pub(super) fn is_within(locked: &Meld, longer: &Meld) -> bool {
    let (inner, outer) = (locked.pieces(), longer.pieces());
    if locked.kind() == MeldKind::Group {
        let value = inner.iter().find_map(|piece| piece.value());
        let is_group = outer.iter().all(|piece| piece.is_joker() || piece.value() == value);
        return is_group && outer.len() <= 4 && Bag::of(outer).contains(&Bag::of(inner));
    }
    locked.as_run().zip(longer.as_run()).is_some_and(|((_, first), (_, outer_first))| {
        let from_there = first.checked_sub(outer_first).and_then(|at| outer.get(at.into()..));
        from_there.is_some_and(|rest| rest.starts_with(inner))
    })
}

/// The tiles that the joker in this place stands for.
pub(super) fn stand_ins(meld: &Meld, place: usize, palette: Palette) -> Vec<Piece> {
    let face = meld.faces()[place];
    match (meld.kind(), face.value()) {
        (MeldKind::Group, Some(value)) => {
            let group = palette.0.into_iter().map(|color| Piece::of(color, value));
            group.filter(|piece| !meld.pieces().contains(piece)).collect()
        }
        _ => vec![face],
    }
}

/// A locked meld after tiles have replaced some of its jokers, or none.
#[derive(Clone)]
pub(super) struct Swap {
    pub meld: Meld,
    /// One for each joker that is freed.
    pub tiles: Bag,
}

/// Each way to replace jokers with tiles of `rack`. The first replaces none.
pub(super) fn swaps(locked: &Meld, rack: &Bag, palette: Palette) -> Vec<Swap> {
    let mut swaps = vec![Swap { meld: locked.clone(), tiles: Bag::EMPTY }];
    for place in (0..locked.pieces().len()).filter(|&at| locked.pieces()[at].is_joker()) {
        for earlier in swaps.clone() {
            for tile in stand_ins(&earlier.meld, place, palette) {
                let tiles = earlier.tiles.plus(&Bag::of(&[tile]));
                let is_repeat = swaps.iter().any(|swap| swap.tiles == tiles);
                if rack.contains(&tiles) && !is_repeat {
                    swaps.push(Swap { meld: earlier.meld.replacing(place, tile), tiles });
                }
            }
        }
    }
    swaps
}

/// What became of one locked meld.
#[derive(Clone)]
pub(super) struct Fate {
    /// Its place on the old table.
    pub old: usize,
    pub swap: Swap,
    /// Its place on the new table, if it is still locked.
    pub new: Option<usize>,
}

/// One way in which a turn obeys the rule.
#[derive(Clone, Default)]
pub(super) struct Account {
    pub fates: Vec<Fate>,
    /// The places on the new table of the melds that the freed jokers start.
    pub homes: Vec<usize>,
    /// The played tiles that neither replace a joker nor join a freed one.
    pub other_tiles: Bag,
}

impl Account {
    fn uses(&self, new: usize) -> bool {
        self.homes.contains(&new) || self.fates.iter().any(|fate| fate.new == Some(new))
    }

    fn jokers_freed(&self) -> usize {
        self.fates.iter().map(|fate| fate.swap.tiles.len()).sum()
    }
}

/// A turn, to be checked against the rule.
pub(super) struct Change<'a> {
    pub before: &'a [Meld],
    pub after: &'a [Meld],
    pub played: Bag,
    pub rules: &'a Rules,
    pub palette: Palette,
}

impl Change<'_> {
    /// Every way in which the turn obeys the rule, with the fewest jokers freed first. Twin tiles
    /// can make several. Under the other rules there is always one.
    pub fn accounts(&self) -> Vec<Account> {
        let mut accounts = vec![Account { other_tiles: self.played, ..Account::default() }];
        for old in self.locked() {
            accounts = accounts.iter().flat_map(|account| self.with_fate(account, old)).collect();
        }
        accounts.sort_by_key(Account::jokers_freed);
        accounts.into_iter().flat_map(|account| self.with_homes(account)).collect()
    }

    /// Says which meld is locked, and how to free its joker.
    pub fn refusal(&self) -> Error {
        let is_kept = |old: &&Meld| self.after.iter().any(|new| is_within(old, new));
        let locked: Vec<_> = self.locked().map(|old| &self.before[old]).collect();
        let meld = locked.iter().find(|old| !is_kept(old)).unwrap_or(&locked[0]);
        let places = (0..meld.pieces().len()).filter(|&at| meld.pieces()[at].is_joker());
        let tiles: Bag = places.flat_map(|at| stand_ins(meld, at, self.palette)).collect();
        let message = format!(
            "{meld} is locked by its joker, so tiles may only be added to it; to free the joker, \
             replace it with {} from your rack, and lay it in a new meld with tiles from your rack",
            check::joined(tiles.kinds(), " or ")
        );
        Error::illegal(Reason::JokerLocked, message)
    }

    fn locked(&self) -> impl Iterator<Item = usize> {
        (0..self.before.len()).filter(|&old| is_locked(&self.before[old], self.rules))
    }

    fn with_fate(&self, account: &Account, old: usize) -> Vec<Account> {
        let mut accounts = Vec::new();
        for swap in swaps(&self.before[old], &account.other_tiles, self.palette) {
            let holds =
                |&new: &usize| !account.uses(new) && is_within(&swap.meld, &self.after[new]);
            let places = match swap.meld.has_joker() {
                true => (0..self.after.len()).filter(holds).map(Some).collect(),
                false => vec![None],
            };
            for new in places {
                let mut longer = account.clone();
                longer.other_tiles = account.other_tiles.minus(&swap.tiles);
                longer.fates.push(Fate { old, swap: swap.clone(), new });
                accounts.push(longer);
            }
        }
        accounts
    }

    fn with_homes(&self, account: Account) -> Vec<Account> {
        if account.homes.len() == account.jokers_freed() {
            return vec![account];
        }
        let mut accounts = Vec::new();
        for new in account.homes.last().map_or(0, |last| last + 1)..self.after.len() {
            let meld = &self.after[new];
            let companions = Bag::of(meld.pieces()).minus(&Bag::of(&[Piece::JOKER]));
            if meld.has_joker() && !account.uses(new) && account.other_tiles.contains(&companions) {
                let mut longer = account.clone();
                longer.other_tiles = account.other_tiles.minus(&companions);
                longer.homes.push(new);
                accounts.extend(self.with_homes(longer));
            }
        }
        accounts
    }
}
