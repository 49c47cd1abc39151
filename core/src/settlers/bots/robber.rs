//! Where the robber does most harm.

use crate::settlers::board::Hex;
use crate::settlers::play::State;

/// The production that the robber would stop on a hex, with each rival's weighted by `threat`.
pub(super) fn harm(state: &State, seat: usize, hex: Hex, threat: impl Fn(usize) -> f32) -> f32 {
    let loss = |seat| f32::from(state.share_of(seat, hex) * state.map.pips(hex));
    let has_loot = |rival| state.share_of(rival, hex) > 0 && state.seats[rival].hand.total() > 0;
    let loot = if state.rivals(seat).any(has_loot) { 3.0 } else { 0.0 };
    state.rivals(seat).map(|rival| loss(rival) * threat(rival)).sum::<f32>() + loot
        - 4.0 * loss(seat)
}

/// How near a seat seems to winning, from 0 to about 1.
pub(super) fn progress(state: &State, seat: usize) -> f32 {
    let by_points = f32::from(state.open_points(seat)) / f32::from(state.rules.vp_to_win);
    by_points.max(f32::from(state.seats[seat].level + 1) / 4.5)
}
