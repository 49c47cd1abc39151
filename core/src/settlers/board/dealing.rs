//! Shuffles a new board. Gold never touches gold or gets a 6 or an 8, and those numbers never touch.
//!
//! A seed must always give the same board, so the order of the draws here never changes.

use super::blueprint::Group;
use super::written::bad_board;
use super::{Edge, Hex, Layout, NodeSet, Plan, Port, Terrain, Tiles};
use crate::Result;
use crate::random::Random;

/// After so many fair draws of hexes that must not touch, they are picked one by one instead.
const FAIR_DRAWS: usize = 2000;
const ATTEMPTS: usize = 60;
/// In the later attempts, numbers that go in a given order may put a 6 beside an 8.
const STRICT_ATTEMPTS: usize = 40;

pub(super) fn check_can_be_dealt<const W: usize>(layout: &Layout<W>) -> Result<()> {
    surely(layout).map(drop)
}

pub(super) fn deal<const W: usize>(layout: &Layout<W>, random: &mut Random) -> Result<Tiles> {
    attempts(layout, random).map_or_else(|| surely(layout), Ok)
}

/// A crowded map may defeat some seeds. This one was tried when the blueprint was made.
fn surely<const W: usize>(layout: &Layout<W>) -> Result<Tiles> {
    attempts(layout, &mut Random::new(Some(0))?).ok_or_else(|| {
        bad_board(
            "the shuffled hexes are too few to keep gold from gold, and the 6s and 8s from gold \
             and from each other; use fewer of those, or fix some hexes",
        )
    })
}

fn attempts<const W: usize>(layout: &Layout<W>, random: &mut Random) -> Option<Tiles> {
    (0..ATTEMPTS).find_map(|attempt| {
        let (plan, is_strict) = (&layout.plan, attempt < STRICT_ATTEMPTS);
        let corners = |wanted: fn(Terrain, u8) -> bool| -> NodeSet<W> {
            let fixed = plan.fixed_hexes.iter().filter(|fixed| wanted(fixed.1, fixed.2));
            fixed.flat_map(|fixed| fixed.0.nodes()).collect()
        };
        let (gold, best) = (corners(|it, _| it == Terrain::Gold), corners(|_, it| is_best(it)));
        let mut dealer =
            Dealer { plan, random: &mut *random, tiles: Tiles::bare(plan), gold, best };
        plan.groups.iter().try_for_each(|group| dealer.lay_terrains(group))?;
        dealer.tiles.ports = ports(plan, dealer.random);
        let (ordered, free) =
            plan.groups.iter().partition::<Vec<_>, _>(|it| !it.number_path.is_empty());
        ordered.into_iter().try_for_each(|group| dealer.lay_numbers_in_order(group, is_strict))?;
        free.into_iter().try_for_each(|group| dealer.lay_numbers(group))?;
        Some(dealer.tiles)
    })
}

pub(super) fn ports(plan: &Plan, random: &mut Random) -> Vec<(Edge, Port)> {
    let mut kinds = plan.port_kinds.clone();
    random.shuffle(&mut kinds);
    let mut ports: Vec<_> = plan.port_edges.iter().copied().zip(kinds).collect();
    ports.extend(&plan.fixed_ports);
    ports.sort_by_key(|port| port.0);
    ports
}

fn is_best(number: u8) -> bool {
    matches!(number, 6 | 8)
}

struct Dealer<'a, const W: usize> {
    plan: &'a Plan,
    random: &'a mut Random,
    tiles: Tiles,
    /// The corners of the gold hexes so far.
    gold: NodeSet<W>,
    /// The corners of the 6s and 8s so far.
    best: NodeSet<W>,
}

impl<const W: usize> Dealer<'_, W> {
    fn lay_terrains(&mut self, group: &Group) -> Option<()> {
        let (gold, mut others): (Vec<_>, Vec<_>) =
            group.terrains.listed().into_iter().partition(|&it| it == Terrain::Gold);
        let mut hexes = group.shuffled_hexes.clone();
        let may_be_gold = |hex| group.gold_only_on.as_ref().is_none_or(|only| only.contains(&hex));
        self.gold = draw_apart(self.random, &mut hexes, gold.len(), self.gold, may_be_gold)?;
        self.random.shuffle(&mut others);
        for (hex, terrain) in hexes.into_iter().zip(gold.into_iter().chain(others)) {
            self.tiles.at(hex).0 = terrain;
        }
        Some(())
    }

    fn yielding(&self, hexes: &[Hex]) -> Vec<Hex> {
        hexes.iter().copied().filter(|&hex| self.tiles.terrain(hex).yields()).collect()
    }

    fn lay_numbers(&mut self, group: &Group) -> Option<()> {
        let mut hexes = self.yielding(&group.shuffled_hexes);
        let (best, mut others): (Vec<u8>, Vec<u8>) =
            group.numbers.iter().partition(|&&it| is_best(it));
        let suits = |hex| may_be_best(self.plan, &self.tiles, hex);
        self.best = draw_apart(self.random, &mut hexes, best.len(), self.best, suits)?;
        self.random.shuffle(&mut others);
        for (hex, number) in hexes.into_iter().zip(best.into_iter().chain(others)) {
            self.tiles.at(hex).1 = number;
        }
        Some(())
    }

    fn lay_numbers_in_order(&mut self, group: &Group, is_strict: bool) -> Option<()> {
        for (hex, &number) in self.yielding(&group.number_path).into_iter().zip(&group.number_order)
        {
            self.tiles.at(hex).1 = number;
            if is_best(number) {
                let is_apart = claim(&mut self.best, hex);
                (may_be_best(self.plan, &self.tiles, hex) && (is_apart || !is_strict))
                    .then_some(())?;
            }
        }
        Some(())
    }
}

fn may_be_best(plan: &Plan, tiles: &Tiles, hex: Hex) -> bool {
    tiles.terrain(hex) != Terrain::Gold && !plan.never_6_or_8.contains(&hex)
}

/// Adds a hex's corners to those that are taken, and says whether all of them were free.
fn claim<const W: usize>(taken: &mut NodeSet<W>, hex: Hex) -> bool {
    let corners: NodeSet<W> = hex.nodes().into_iter().collect();
    let is_free = !corners.meets(*taken);
    *taken = *taken | corners;
    is_free
}

/// Moves so many suitable hexes to the front, none of which touches another or a corner that is
/// taken. Returns the corners that are then taken.
fn draw_apart<const W: usize>(
    random: &mut Random,
    hexes: &mut [Hex],
    count: usize,
    taken: NodeSet<W>,
    suits: impl Fn(Hex) -> bool,
) -> Option<NodeSet<W>> {
    for _ in 0..FAIR_DRAWS {
        random.draw_to_front(hexes, count);
        let mut taken = taken;
        if hexes[..count].iter().all(|&hex| claim(&mut taken, hex) && suits(hex)) {
            return Some(taken);
        }
    }
    random.shuffle(hexes);
    (0..count).try_fold(taken, |mut taken, front| {
        let is_free = |&hex: &Hex| suits(hex) && claim(&mut taken.clone(), hex);
        hexes.swap(front, front + hexes[front..].iter().position(is_free)?);
        claim(&mut taken, hexes[front]);
        Some(taken)
    })
}
