//! The melds that the searches for the joker rules must try one by one.
//!
//! A meld that could be cut in two is left out, because the search can lay the other part itself.

use rustc_hash::FxHashSet;

use super::{Bag, Meld, Palette, Piece};
use crate::rummikub::meld::Row;
use crate::rummikub::new_set::OldTable;
use crate::rummikub::{Color, MeldKind};

/// A locked meld with pieces of `supply` added. The first has none added.
pub(super) fn extensions(locked: &Meld, supply: &Bag, palette: Palette) -> Vec<Meld> {
    let pieces = locked.pieces();
    let mut rows = Vec::new();
    match locked.as_run().filter(|_| locked.kind() == MeldKind::Run) {
        Some((color, first)) => {
            let above = ends(color, first + pieces.len() as u8..=13);
            for mut below in ends(color, (1..first).rev()) {
                below.reverse();
                rows.extend(above.iter().map(|above| [&below, pieces, above].concat()));
            }
        }
        None => {
            let value = pieces.iter().find_map(|piece| piece.value()).unwrap_or_default();
            let fourths = palette.0.map(|color| Piece::of(color, value));
            rows.push(pieces.to_vec());
            if pieces.len() == 3 {
                let fourths = fourths.into_iter().chain([Piece::JOKER]);
                rows.extend(fourths.map(|fourth| [pieces, &[fourth]].concat()));
            }
        }
    }
    distinct_melds(&rows, &supply.plus(&Bag::of(pieces)))
}

/// What may be added at one end of a run, going outward: up to two pieces, or three jokers.
fn ends(color: Color, values: impl Iterator<Item = u8>) -> Vec<Vec<Piece>> {
    let mut ends = vec![Vec::new()];
    for (length, value) in values.take(3).enumerate() {
        for shorter in ends.clone().iter().filter(|end| end.len() == length) {
            let longer =
                [Piece::of(color, value), Piece::JOKER].map(|it| [shorter, &[it][..]].concat());
            ends.extend(longer.into_iter().filter(|end| !could_stand_alone(end)));
        }
    }
    ends
}

/// The melds of one freed joker and pieces of `rack`.
pub(super) fn homes(rack: &Bag, palette: Palette) -> Vec<Meld> {
    let supply = rack.plus(&Bag::of(&[Piece::JOKER]));
    let mut rows = Vec::new();
    for value in 1..=13 {
        for color in palette.0 {
            grow_runs(&mut Vec::new(), (color, value), &supply, &mut rows);
        }
        for subset in 1..16 {
            let colors = (0..4).filter(|bit| subset >> bit & 1 == 1).map(|bit| palette.0[bit]);
            let mut group: Vec<_> = colors.map(|color| Piece::of(color, value)).collect();
            while group.len() < 4 {
                group.push(Piece::JOKER);
                rows.push(group.clone());
            }
        }
    }
    rows.retain(|row| row.len() >= 3 && row.contains(&Piece::JOKER));
    // Of two runs with the same pieces, this keeps the one that is worth more.
    rows.reverse();
    distinct_melds(&rows, &supply)
}

/// The melds of `supply` that hold this tile, with the fewest jokers and then the shortest first.
pub(super) fn holding(tile: Piece, supply: &Bag, palette: Palette, old: &OldTable) -> Vec<Meld> {
    let Some((color, value)) = tile.face() else { return Vec::new() };
    let mut rows = Vec::new();
    for subset in 1..16 {
        let colors = (0..4).filter(|bit| subset >> bit & 1 == 1).map(|bit| palette.0[bit]);
        let group: Vec<_> = colors.map(|color| Piece::of(color, value)).collect();
        rows.extend(
            (group.len().max(3)..=4)
                .map(|size| [&group[..], &[Piece::JOKER; 3][..size - group.len()]].concat()),
        );
    }
    for first in (1..=value).rev() {
        let mut runs = vec![Vec::new()];
        for next in first..=13 {
            let longer = |run: &Vec<Piece>| {
                let pieces = [Piece::of(color, next), Piece::JOKER];
                let pieces = pieces.into_iter().take(if next == value { 1 } else { 2 });
                pieces.map(|piece| [run, &[piece][..]].concat()).collect::<Vec<_>>()
            };
            runs =
                runs.iter().flat_map(longer).filter(|it| supply.contains(&Bag::of(it))).collect();
            let is_whole =
                |run: &&Vec<Piece>| next >= value && run.len() >= 3 && !can_be_cut(run, old);
            rows.extend(runs.iter().filter(is_whole).cloned());
        }
    }
    rows.retain(|row| row.contains(&tile));
    rows.sort_by_key(|row| (row.iter().filter(|piece| piece.is_joker()).count(), row.len()));
    distinct_melds(&rows, supply)
}

/// Whether a run can be cut into two melds, so that a legal table is sure to stay legal. A part
/// that is still suspect must keep its jokers, and every tile that could excuse them.
fn can_be_cut(run: &[Piece], old: &OldTable) -> bool {
    let can_spare = |other: &[Piece], part: &[Piece]| {
        !old.suspects(&Bag::of(part)) || !other.iter().any(|&it| old.is_a_companion(it))
    };
    (3..run.len().saturating_sub(2)).map(|at| run.split_at(at)).any(|(low, high)| {
        could_stand_alone(low)
            && could_stand_alone(high)
            && can_spare(low, high)
            && can_spare(high, low)
    })
}

fn grow_runs(run: &mut Vec<Piece>, next: (Color, u8), supply: &Bag, rows: &mut Vec<Vec<Piece>>) {
    let (color, value @ ..=13) = next else { return };
    for piece in [Piece::of(color, value), Piece::JOKER] {
        run.push(piece);
        let cuts = |at| could_stand_alone(&run[..at]) && could_stand_alone(&run[at..]);
        if supply.contains(&Bag::of(run)) && !(0..run.len()).any(cuts) {
            rows.push(run.clone());
            grow_runs(run, (color, value + 1), supply, rows);
        }
        run.pop();
    }
}

fn could_stand_alone(part_of_run: &[Piece]) -> bool {
    part_of_run.len() >= 3 && part_of_run.iter().any(|piece| !piece.is_joker())
}

fn distinct_melds(rows: &[Vec<Piece>], supply: &Bag) -> Vec<Meld> {
    let mut seen = FxHashSet::default();
    let is_wanted = |row: &&Vec<Piece>| supply.contains(&Bag::of(row)) && seen.insert(Bag::of(row));
    let meld = |row: &Vec<Piece>| Meld::in_order(Row::try_from(&row[..]).ok()?);
    rows.iter().filter(is_wanted).filter_map(meld).collect()
}
