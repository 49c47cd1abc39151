//! Rummikub by brute force, on plain pairs. It shares no logic with the library.

use std::collections::HashMap;

use parlour_core::Saved;
use parlour_core::rummikub::{Meld, Move, Piece, Step, StepKind};

/// A colour's letter and a number; the joker is `('J', 0)`.
pub type Tile = (char, u32);

pub fn plain(pieces: &[Piece]) -> Vec<Tile> {
    let read = |text: String| (text.as_bytes()[0].into(), text[1..].parse().unwrap_or(0));
    pieces.iter().map(|piece| read(piece.to_string())).collect()
}

pub fn sorted(parts: &[&[Piece]]) -> Vec<Piece> {
    let mut pieces = parts.concat();
    pieces.sort();
    pieces
}

pub fn flat(melds: &[Meld]) -> Vec<Piece> {
    sorted(&melds.iter().map(Meld::pieces).collect::<Vec<_>>())
}

/// The most that these tiles are worth as one meld, in any order.
pub fn worth(tiles: &[Tile]) -> Option<u32> {
    let real: Vec<_> = tiles.iter().filter(|tile| tile.0 != 'J').collect();
    let size = tiles.len() as u32;
    if !(3..=13).contains(&size)
        || real.is_empty()
        || (1..real.len()).any(|i| real[..i].contains(&real[i]))
    {
        return None;
    }
    let is_group = size <= 4 && real.iter().all(|tile| tile.1 == real[0].1);
    let fits =
        |run: &std::ops::Range<u32>| real.iter().all(|t| t.0 == real[0].0 && run.contains(&t.1));
    let runs = (1..=14 - size).map(|first| first..first + size).filter(fits);
    runs.map(Iterator::sum).chain(is_group.then(|| real[0].1 * size)).max()
}

pub fn is_in_order(tiles: &[Tile]) -> bool {
    let real = || (0..).zip(tiles).filter(|(_, tile)| tile.0 != 'J');
    let is_group = tiles.len() <= 4 && real().all(|(_, a)| real().all(|(_, b)| a.1 == b.1));
    is_group || (1..=14 - tiles.len() as u32).any(|first| real().all(|(at, t)| t.1 == first + at))
}

/// Checks that the melds are legal, that no tile is lost or invented, and that the steps work.
pub fn validate(rack: &[Piece], table: &[Vec<Piece>], answer: &Move) {
    for meld in answer.table() {
        let tiles = plain(meld.pieces());
        assert!(worth(&tiles).is_some() && is_in_order(&tiles), "{meld} is no meld");
    }
    assert_eq!(sorted(&[answer.played(), answer.rack()]), sorted(&[rack]));
    assert_eq!(flat(answer.table()), sorted(&[&table.concat(), answer.played()]));
    carry_out(rack, table, answer);
}

fn remove<T: PartialEq + std::fmt::Debug>(from: &mut Vec<T>, items: &[T]) {
    for item in items {
        let place = from.iter().position(|it| it == item);
        from.remove(place.unwrap_or_else(|| panic!("{item:?} is not among {from:?}")));
    }
}

/// Takes the steps one at a time, as a person would, and must reach the move's table.
fn carry_out(rack: &[Piece], table: &[Vec<Piece>], answer: &Move) {
    let (melds, piles): (Vec<_>, Vec<_>) = table.iter().partition(|it| worth(&plain(it)).is_some());
    let mut melds: Vec<_> = melds.into_iter().map(|meld| sorted(&[meld])).collect();
    let mut loose: Vec<_> = piles.into_iter().flatten().copied().collect();
    let (mut rack, mut left_alone) = (rack.to_vec(), Vec::new());
    let tiles_of = |melds: [&Option<Meld>; 2]| -> Vec<_> {
        melds.into_iter().flatten().map(|meld| sorted(&[meld.pieces()])).collect()
    };
    for step in answer.steps() {
        let picked_up = tiles_of([&step.before, &step.other_before]);
        let put_down = tiles_of([&step.after, &step.other_after]);
        remove(&mut melds, &picked_up);
        remove(&mut rack, &step.from_rack);
        remove(&mut loose, &step.from_table);
        assert_eq!(
            sorted(&[&picked_up.concat(), &step.from_rack, &step.from_table]),
            sorted(&[&put_down.concat(), &step.set_aside]),
            "{step}"
        );
        for meld in [&step.after, &step.other_after].into_iter().flatten() {
            assert!(worth(&plain(meld.pieces())).is_some() && is_in_order(&plain(meld.pieces())));
        }
        assert_eq!(Step::from_json(&step.to_json()).as_ref(), Ok(&step));
        loose.extend(&step.set_aside);
        if step.kind == StepKind::Leave { &mut left_alone } else { &mut melds }.extend(put_down);
    }
    let mut wanted: Vec<_> = answer.table().iter().map(|meld| sorted(&[meld.pieces()])).collect();
    melds.append(&mut left_alone);
    wanted.sort();
    melds.sort();
    assert_eq!((melds, loose, sorted(&[&rack])), (wanted, Vec::new(), answer.rack().to_vec()));

    let marks = answer.marks().concat();
    let pieces = answer.table().iter().flat_map(Meld::pieces);
    let marked: Vec<_> = pieces.zip(marks).filter(|it| it.1).map(|it| *it.0).collect();
    assert_eq!(sorted(&[&marked]), answer.played());
}

/// For each subset of `tiles` that splits wholly into melds, the most that they can be worth.
pub fn splittable(tiles: &[Tile]) -> HashMap<u32, u32> {
    splittable_into(tiles, |_| true)
}

/// The same, with only the melds that are allowed. A meld has a bit for each of its tiles.
pub fn splittable_into(tiles: &[Tile], is_allowed: impl Fn(u32) -> bool) -> HashMap<u32, u32> {
    let pick = |set: u32| {
        (0..tiles.len()).filter(|i| set >> i & 1 == 1).map(|i| tiles[i]).collect::<Vec<_>>()
    };
    let mut found = HashMap::from([(0, 0)]);
    for meld in (1..1u32 << tiles.len()).filter(|&meld| is_allowed(meld)) {
        let Some(points) = worth(&pick(meld)) else { continue };
        for (set, before) in found.clone().into_iter().filter(|(set, _)| set & meld == 0) {
            let best = found.entry(set | meld).or_default();
            *best = (before + points).max(*best);
        }
    }
    found
}
