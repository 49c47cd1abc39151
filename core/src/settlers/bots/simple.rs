//! The bot that builds what it can.

use std::cell::LazyCell;

use super::paths::Paths;
use super::{best, robber};
use crate::settlers::board::{Edge, Node};
use crate::settlers::play::{Action, Choices, Phase, State, Way};

pub(super) fn choose<const W: usize>(
    state: &State<W>,
    seat: usize,
    choices: &Choices<W>,
) -> Action {
    let hand = state.seats[seat].hand;
    let held = |kind| f32::from(hand.get(kind));
    // Where there are wonders, points alone do not win, and a new region is not worth a voyage.
    let bonus = |node| if state.has_wonders { 0 } else { 5 * state.bonus_at(seat, node) };
    let pips = |node: Node| {
        f32::from(node.hexes().map(|hex| state.map.pips(hex)).sum::<u8>() + bonus(node))
    };
    let voyage = LazyCell::new(|| {
        let paths = Paths::new(state, seat, Way::Ship);
        let shores = state.open_nodes.iter().filter(|&node| bonus(node) > 0);
        shores.filter_map(|node| paths.to(node)).min_by_key(|ships| ships.len())?.first().copied()
    });
    let prospects = |edge: Edge| {
        let open = edge.nodes().into_iter().filter(|&node| state.open_nodes.contains(node));
        open.map(pips).fold(0.0, f32::max)
    };
    let must_build = matches!(state.phase, Phase::SetupRoad | Phase::RoadBuilding);
    let wants_room = must_build || state.settlement_sites(seat).is_empty();
    best(choices, |action| match action {
        Action::Wonder(_) => 700.0,
        Action::City(node) => 600.0 + pips(node),
        Action::Settlement(node) => 500.0 + pips(node),
        Action::Ship(edge) if *voyage == Some(edge) => 450.0,
        Action::Road(edge) | Action::Ship(edge) if wants_room => 400.0 + prospects(edge),
        Action::BuyCard => 300.0,
        Action::Knight | Action::RoadBuilding | Action::YearOfPlenty => 200.0,
        Action::Monopoly(kind) => 200.0 - held(kind),
        Action::Trade(give, get)
            if hand.get(get) == 0 && hand.get(give) > state.seats[seat].rates.get(give) =>
        {
            100.0
        }
        Action::Discard(kind) => held(kind),
        Action::Take(kind) => -held(kind),
        Action::Robber(hex) => robber::harm(state, seat, hex, |_| 1.0),
        Action::Pirate(hex) => robber::pirate_harm(state, seat, hex, |_| 1.0),
        Action::Rob(victim) => state.open_points(victim.into()).into(),
        Action::Roll | Action::EndTurn | Action::Decline | Action::Cancel => 1.0,
        _ => 0.0,
    })
}
