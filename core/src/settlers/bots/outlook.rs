//! Estimates how many rolls a seat needs to win, from what it earns and what it must still buy.

use std::array::from_fn;

use super::paths::Paths;
use crate::settlers::board::NodeSet;
use crate::settlers::items::{RequirementKind, Shortfall};
use crate::settlers::play::{Hand, State, Way, pips};

/// An amount of each resource, which may be a fraction or a debt.
pub(super) type Amounts = [f32; 5];

pub(super) const NEVER: f32 = 10_000.0;
/// What a victory point costs on average, with the roads that lead to it.
pub(super) const POINT: Amounts = [0.45, 1.6, 1.2, 1.5, 0.45];
/// Cards trade only in whole lots, which wastes about this many in each trade.
const TRADING_WASTE: f32 = 0.5;

pub(super) fn amounts(hand: Hand) -> Amounts {
    hand.amounts().map(f32::from)
}

pub(super) fn plus(one: Amounts, times: f32, other: Amounts) -> Amounts {
    from_fn(|kind| one[kind] + times * other[kind])
}

/// What a seat earns with each roll, on average.
#[derive(Clone, Copy)]
pub(super) struct Economy {
    pub income: Amounts,
    pub gold: f32,
    /// What a spare card of each resource fetches from the bank.
    worth: Amounts,
}

impl Economy {
    pub fn of<const W: usize>(state: &State<W>, seat: usize) -> Self {
        let worth = amounts(state.seats[seat].rates).map(|rate| 1.0 / (rate + TRADING_WASTE));
        let mut economy = Self { income: [0.0; 5], gold: 0.0, worth };
        for sum in 2..=12 {
            let (chance, payout) = (f32::from(pips(sum)) / 36.0, &state.payouts[usize::from(sum)]);
            economy.income = plus(economy.income, chance, amounts(payout.cards[seat]));
            economy.gold += chance * f32::from(payout.gold[seat]);
        }
        economy
    }

    /// The rolls until earnings and trades make up every debt in a balance.
    pub fn rolls_to_clear(&self, balance: Amounts) -> f32 {
        // The balance's worth rises ever more slowly, so Newton's steps never overshoot.
        let mut rolls = 0.0;
        for _ in 0..=balance.len() {
            let (mut worth, mut slope) = (self.gold * rolls, self.gold);
            for (kind, held) in plus(balance, rolls, self.income).into_iter().enumerate() {
                let rate = if held < 0.0 { 1.0 } else { self.worth[kind] };
                (worth, slope) = (worth + rate * held, slope + rate * self.income[kind]);
            }
            if worth > -0.01 {
                break;
            }
            rolls -= worth / slope.max(0.001);
        }
        rolls
    }
}

/// A seat's economy, and what each way of winning would still cost it.
pub(super) struct Outlook {
    pub economy: Economy,
    bills: Vec<Amounts>,
}

impl Outlook {
    /// `hoped_points` are those that cards not yet bought or played may bring.
    pub fn of<const W: usize>(state: &State<W>, seat: usize, hoped_points: f32) -> Self {
        let points = f32::from(state.points(seat)) + hoped_points;
        let lacking = (f32::from(state.target) - points).max(0.0);
        let economy = Economy::of(state, seat);
        if !state.has_wonders {
            return Self { economy, bills: vec![plus([0.0; 5], lacking, POINT)] };
        }
        let (own, paths) = (&state.seats[seat], Way::BOTH.map(|way| Paths::new(state, seat, way)));
        let rival_level = state.rivals(seat).map(|rival| state.seats[rival].level).max();
        let levels_to = |level: u8| f32::from(level.saturating_sub(own.level));
        let to_lead = levels_to(rival_level.unwrap_or_default() + 1);
        let mut bills = Vec::new();
        for index in state.wonder_indices() {
            let Some((entry, points_on_the_way)) = entry_cost(state, seat, index, &paths) else {
                continue;
            };
            let wonder = state.wonder(index);
            let level = amounts(wonder.price);
            let points_on_the_way = points_on_the_way + to_lead * f32::from(wonder.points);
            bills.push(plus(entry, levels_to(wonder.levels), level));
            bills.push(plus(
                plus(entry, to_lead, level),
                (lacking - points_on_the_way).max(0.0),
                POINT,
            ));
        }
        Self { economy, bills }
    }

    pub fn rolls_to_win(&self, balance: Amounts) -> f32 {
        let rolls = |&bill: &Amounts| self.economy.rolls_to_clear(plus(balance, -1.0, bill));
        self.bills.iter().map(rolls).fold(NEVER, f32::min)
    }
}

/// What the seat must spend to meet a wonder's requirements, and the points that this brings.
pub(super) fn entry_cost<const W: usize>(
    state: &State<W>,
    seat: usize,
    index: u8,
    paths: &[Paths<W>; 2],
) -> Option<(Amounts, f32)> {
    let (own, pick) = (&state.seats[seat], state.pick(seat, index));
    if pick.rival_owner.is_some()
        || pick.other_wonder.is_some()
        || (pick.is_start && pick.ships_left == 0)
    {
        return None;
    }
    let settlement_among = |nodes: NodeSet<W>| {
        let distance =
            |way: Way| Some((paths[way as usize].distance_to(nodes & state.open_nodes)?, way));
        let (pieces, way) = Way::BOTH.into_iter().filter_map(distance).min_by_key(|it| it.0)?;
        let making_room = if own.settlements_left == 0 { Hand::CITY } else { Hand::default() };
        Some(plus(amounts(Hand::SETTLEMENT + making_room), pieces as f32, amounts(way.price())))
    };
    let (mut cost, mut points) = ([0.0; 5], 0.0);
    for shortfall in pick.unmet().ok()? {
        let lacking = (shortfall.needed() - shortfall.has()) as f32;
        let (times, each, earned) = match shortfall {
            Shortfall::Count { kind: RequirementKind::Cities, .. } => {
                (lacking, amounts(Hand::CITY), lacking)
            }
            Shortfall::Count { kind: RequirementKind::LongestRoute, .. } => {
                (lacking, amounts(Hand::ROAD), 0.0)
            }
            Shortfall::Location { kind: RequirementKind::Cities, at } => match state.nodes_at(at) {
                nodes if own.settlements.meets(nodes) => (1.0, amounts(Hand::CITY), 1.0),
                nodes => (1.0, plus(settlement_among(nodes)?, 1.0, amounts(Hand::CITY)), 2.0),
            },
            Shortfall::Location { at, .. } => (1.0, settlement_among(state.nodes_at(at))?, 1.0),
            _ => (lacking - points, POINT, lacking - points),
        };
        (cost, points) = (plus(cost, times, each), points + earned);
    }
    Some((cost, points))
}
