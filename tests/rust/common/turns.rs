//! Every legal turn by brute force, under each joker rule. It shares no logic with the library.

use std::collections::HashSet;

use parlour_core::rummikub::JokerRule;

use super::referee::{Tile, splittable_into, worth};

const JOKER: Tile = ('J', 0);

/// A set of tiles, with a bit for each.
type Set = u32;

/// The rack's tiles have the lowest bits, and the melds' tiles follow in order.
struct Turn {
    tiles: Vec<Tile>,
    rack: Set,
}

/// A turn in which the locked melds so far have been dealt with.
#[derive(Clone, Copy, Default)]
struct Partial {
    /// The tiles in melds that are final.
    settled: Set,
    /// The rack tiles that have replaced a joker or joined a freed one.
    spent: Set,
}

fn subsets(set: Set) -> impl Iterator<Item = Set> {
    std::iter::successors(Some(set), move |&part| part.checked_sub(1).map(|below| below & set))
}

/// Every legal turn: the rack tiles played, and those of them that could count toward an opening.
pub fn legal(rack: &[Tile], table: &[Vec<Tile>], rule: JokerRule) -> HashSet<(Set, Set)> {
    let tiles = [rack, &table.concat()].concat();
    let turn = Turn { rack: (1 << rack.len()) - 1, tiles };
    let (mut partials, mut next) = (vec![Partial::default()], rack.len());
    for meld in table {
        let places: Vec<_> = (next..next + meld.len()).collect();
        next += meld.len();
        if rule == JokerRule::Replace && meld.contains(&JOKER) {
            partials = partials.iter().flat_map(|&it| turn.fates(it, &places, meld)).collect();
        }
    }
    let on_table = (1 << turn.tiles.len()) - 1 - turn.rack;
    let is_allowed = |meld| rule != JokerRule::NewSet || is_a_fair_home(meld, rack.len(), table);
    let splittable = splittable_into(&turn.tiles, is_allowed);
    let mut found = HashSet::new();
    for Partial { settled, spent } in partials {
        for free in splittable.keys().filter(|&free| free & settled == 0) {
            let laid = free | settled;
            if laid & (on_table | spent) == on_table | spent {
                found.insert((laid & turn.rack, laid & turn.rack & !spent));
            }
        }
    }
    found
}

/// Whether each table joker in this meld still has a tile that it lay with, or the meld holds no
/// old one whole. Twins have bits of their own, so trying every meld tries every matching.
pub fn is_a_fair_home(meld: Set, first_table_bit: usize, table: &[Vec<Tile>]) -> bool {
    let (mut next, mut has_taken_back, mut holds_an_old_one) = (first_table_bit, false, false);
    for old in table {
        let held: Vec<_> = (next..).zip(old).filter(|it| meld >> it.0 & 1 == 1).collect();
        has_taken_back |= !held.is_empty() && held.iter().all(|it| *it.1 == JOKER);
        holds_an_old_one |= held.len() == old.len();
        next += old.len();
    }
    !(has_taken_back && holds_an_old_one)
}

impl Turn {
    fn pick(&self, set: Set) -> Vec<Tile> {
        (0..self.tiles.len()).filter(|i| set >> i & 1 == 1).map(|i| self.tiles[i]).collect()
    }

    /// `places` are the meld's tiles now, and `old` is how it stood as the turn began.
    fn fates(&self, partial: Partial, places: &[usize], old: &[Tile]) -> Vec<Partial> {
        let set = places.iter().map(|place| 1 << place).sum::<Set>();
        let jokers = (0..places.len()).filter(|&at| self.tiles[places[at]] == JOKER);
        if jokers.clone().count() == 0 {
            return vec![partial];
        }
        let mut found = Vec::new();
        for at in jokers.filter(|&at| partial.settled >> places[at] & 1 == 0) {
            let unused = self.rack & !partial.settled & !partial.spent;
            for tile in (0..self.tiles.len()).filter(|tile| unused >> tile & 1 == 1) {
                let mut swapped = places.to_vec();
                swapped[at] = tile;
                let now: Vec<_> = swapped.iter().map(|&place| self.tiles[place]).collect();
                if self.tiles[tile] == JOKER || !self.still_reads(old, &now, &[]) {
                    continue;
                }
                for mates in subsets(unused & !(1 << tile)) {
                    let home = mates | 1 << places[at];
                    if worth(&self.pick(home)).is_some() {
                        let (settled, spent) =
                            (partial.settled | home, partial.spent | mates | 1 << tile);
                        found.extend(self.fates(Partial { settled, spent }, &swapped, old));
                    }
                }
            }
        }
        if set & partial.settled == 0 {
            let now: Vec<_> = places.iter().map(|&place| self.tiles[place]).collect();
            for added in subsets((1 << self.tiles.len()) - 1 - set - partial.settled) {
                if self.still_reads(old, &now, &self.pick(added)) {
                    found.push(Partial { settled: partial.settled | set | added, ..partial });
                }
            }
        }
        found
    }

    /// Whether the meld, with these tiles added, is one in which each joker means what it did.
    fn still_reads(&self, old: &[Tile], now: &[Tile], added: &[Tile]) -> bool {
        let (at, &(color, value)) = (0..).zip(old).find(|(_, tile)| **tile != JOKER).unwrap();
        let all = [now, added].concat();
        let real = || all.iter().filter(|&&tile| tile != JOKER);
        if is_group(old) {
            return all.len() <= 4 && worth(&all).is_some() && real().all(|tile| tile.1 == value);
        }
        let (first, size) = (value - at, all.len() as u32);
        let stays = (first..).zip(now).all(|(value, &it)| it == JOKER || it == (color, value));
        let old_span = first..first + now.len() as u32;
        let fits = |span: std::ops::Range<u32>| {
            let is_outside = |it: &Tile| span.contains(&it.1) && !old_span.contains(&it.1);
            span.start <= old_span.start
                && old_span.end <= span.end
                && added.iter().all(|it| *it == JOKER || (it.0 == color && is_outside(it)))
        };
        stays && worth(&all).is_some() && (1..=14 - size).any(|start| fits(start..start + size))
    }
}

/// One tile among jokers is a run if it can be one where it stands, unless a group is worth more.
fn is_group(meld: &[Tile]) -> bool {
    let real: Vec<_> = (0..).zip(meld).filter(|(_, tile)| **tile != JOKER).collect();
    let ((at, &(_, value)), size) = (real[0], meld.len() as u32);
    if real.len() > 1 {
        return real[1].1.1 == value;
    }
    let is_run = value > at && value - at + size <= 14;
    size <= 4 && (!is_run || value * size > (value - at..value - at + size).sum())
}
