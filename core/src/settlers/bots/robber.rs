//! Where the robber or the pirate does most harm.

use crate::settlers::board::{EdgeSet, Hex};
use crate::settlers::play::{State, Way};

/// The production that the robber would stop on a hex, with each rival's weighted by `threat`.
fn stoppage<const W: usize>(
    state: &State<W>,
    seat: usize,
    hex: Hex,
    threat: impl Fn(usize) -> f32,
) -> f32 {
    let loss = |seat| f32::from(state.share_of(seat, hex) * state.map.pips(hex));
    state.rivals(seat).map(|rival| loss(rival) * threat(rival)).sum::<f32>() - 4.0 * loss(seat)
}

/// That, and the worth of any card that it would take.
pub(super) fn harm<const W: usize>(
    state: &State<W>,
    seat: usize,
    hex: Hex,
    threat: impl Fn(usize) -> f32,
) -> f32 {
    let has_loot = |rival| state.share_of(rival, hex) > 0 && state.seats[rival].hand.total() > 0;
    stoppage(state, seat, hex, threat) + if state.rivals(seat).any(has_loot) { 3.0 } else { 0.0 }
}

/// The same for the pirate. It takes a card and holds up ships, but leaves the robber where it is.
pub(super) fn pirate_harm<const W: usize>(
    state: &State<W>,
    seat: usize,
    hex: Hex,
    threat: impl Fn(usize) -> f32,
) -> f32 {
    let around: EdgeSet<W> = hex.edges().into_iter().collect();
    let ships = |seat: usize| (state.seats[seat].ways(Way::Ship) & around).len().min(2) as f32;
    let has_loot = |rival| ships(rival) > 0.0 && state.seats[rival].hand.total() > 0;
    let loot = if state.rivals(seat).any(has_loot) { 3.0 } else { 0.0 };
    let staying = state.robber.map_or(0.0, |robber| stoppage(state, seat, robber, &threat));
    staying + loot + state.rivals(seat).map(|rival| ships(rival) * threat(rival)).sum::<f32>()
        - 4.0 * ships(seat)
}

/// How near a seat seems to winning, from 0 to about 1.
pub(super) fn progress<const W: usize>(state: &State<W>, seat: usize) -> f32 {
    let by_points = f32::from(state.open_points(seat)) / f32::from(state.target);
    let own = &state.seats[seat];
    let levels = own.wonder.map_or(4, |index| state.wonder(index).levels);
    by_points.max(f32::from(own.level + 1) / (f32::from(levels) + 0.5))
}
