//! How a seat stands with the wonders.

use super::reach::Reach;
use super::{Inputs, speed};
use crate::settlers::bots::outlook::{Amounts, Economy, amounts, entry_cost, plus};
use crate::settlers::play::State;

const INPUTS: usize = 20;

/// What the description depends on, besides the seat's own pieces.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Progress {
    wonder: Option<u8>,
    level: u8,
    /// These three matter only until it has a wonder.
    taken: u16,
    points: u8,
    /// Three bits for each kind of place that may be required.
    distances: u64,
}

impl Progress {
    pub fn of<const W: usize>(state: &State<W>, seat: usize, reach: &Reach<W>) -> Self {
        let own = &state.seats[seat];
        let mut it =
            Self { wonder: own.wonder, level: own.level, taken: 0, points: 0, distances: 0 };
        if own.wonder.is_none() {
            it.taken = state.seated().iter().filter_map(|it| it.wonder).map(|it| 1 << it).sum();
            it.points = state.points(seat);
            for nodes in state.layout().node_lists().chain([state.map.port_nodes]) {
                let distance = reach.way_to(nodes & state.open_nodes).map_or(7, |it| it.0);
                it.distances = it.distances << 3 | distance as u64;
            }
        }
        it
    }
}

/// What the wonder that it could finish soonest would cost, with its requirements.
#[derive(Clone, Copy)]
pub(super) struct Bills {
    pub next_level: Amounts,
    pub all_levels: Amounts,
}

struct Prospect {
    bills: Bills,
    price: Amounts,
    entry: f32,
    levels: f32,
    points: f32,
    wait: f32,
}

pub(super) fn describe<const W: usize>(
    state: &State<W>,
    seat: usize,
    reach: &Reach<W>,
    economy: &Economy,
    inputs: &mut Inputs,
) -> Option<Bills> {
    let own = &state.seats[seat];
    let wait_for = |bill| economy.rolls_to_clear(plus([0.0; 5], -1.0, bill));
    let indices = state.wonder_indices().filter(|&index| own.wonder.is_none_or(|it| it == index));
    let prospects = indices.filter_map(|index| {
        let ((entry, _), wonder) =
            (entry_cost(state, seat, index, &reach.paths)?, state.wonder(index));
        let (price, levels) = (amounts(wonder.price), f32::from(wonder.levels - own.level));
        let bills =
            Bills { next_level: plus(entry, 1.0, price), all_levels: plus(entry, levels, price) };
        let (points, wait) = (wonder.points.into(), wait_for(bills.all_levels));
        Some(Prospect { bills, price, entry: entry.iter().sum(), levels, points, wait })
    });
    let mut prospects: Vec<_> = prospects.collect();
    prospects.sort_by(|one, other| one.wait.total_cmp(&other.wait));
    let Some(best) = prospects.first() else {
        inputs.add(state.has_wonders.into());
        inputs.skip(INPUTS - 1);
        return None;
    };
    let first_levels = prospects.iter().map(|it| speed(wait_for(it.bills.next_level), 10.0));
    let is_ready = |it: &&Prospect| it.entry == 0.0;
    inputs.all([false, own.wonder.is_some()]);
    inputs.all([1.0, 2.0, 3.0].map(|levels| best.levels <= levels));
    inputs.all([
        best.levels / 4.0,
        best.points / 2.0,
        speed(best.wait, 30.0),
        speed(best.wait, 8.0),
    ]);
    inputs.all([speed(wait_for(best.price), 8.0), best.entry / 10.0, f32::from(best.entry == 0.0)]);
    inputs.add(prospects.get(1).map_or(0.0, |it| speed(it.wait, 30.0)));
    inputs.add(prospects.iter().find(is_ready).map_or(0.0, |it| speed(it.wait, 30.0)));
    inputs.add(first_levels.fold(0.0, f32::max));
    inputs.all(best.price.map(|amount| amount / 3.0));
    Some(best.bills)
}
