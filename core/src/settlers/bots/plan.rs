//! The things that a seat could save up for, and how soon it would win after each.

use super::outlook::{Amounts, Economy, NEVER, Outlook, amounts, plus};
use super::paths::Paths;
use crate::settlers::items::RequirementKind;
use crate::settlers::play::{
    Action, Card, Hand, SHORTEST_LONGEST_ROUTE, Silence, State, Way, route,
};

/// Only so many roads or ships are planned ahead, to a settlement or for the longest route.
const LONGEST_PLAN: usize = 4;
/// A roll spent saving up counts as this many later ones. The estimate of those ignores all later
/// growth, so it runs long.
const IMPATIENCE: f32 = 3.5;
/// What a development card is worth, in points and in cards of each resource.
const CARD_POINTS: f32 = 0.65;
const CARD_REFUND: f32 = 0.25;

pub(super) struct Project {
    /// The first thing to build or buy.
    pub step: Action,
    /// What all of its steps cost.
    pub cost: Hand,
    after: Outlook,
}

pub(super) struct Plan {
    economy: Economy,
    projects: Vec<Project>,
}

impl Plan {
    pub fn new<const W: usize>(state: &State<W>, seat: usize) -> Self {
        let own = &state.seats[seat];
        let mut all: Vec<Vec<Action>> = Vec::new();
        let may_build = |&index: &u8| {
            let mut pick = state.pick(seat, index);
            pick.resources = state.wonder(index).price.resources();
            matches!(pick.obstacle(), Ok(None))
        };
        all.extend(
            state.wonder_indices().filter(may_build).map(|index| vec![Action::Wonder(index)]),
        );
        if own.cities_left > 0 {
            all.extend(own.settlements.iter().map(|node| vec![Action::City(node)]));
        }
        for way in Way::BOTH {
            if own.settlements_left > 0 {
                all.extend(settlements(state, seat, way));
            }
            all.extend(longer_routes(state, seat, way));
        }
        all.extend((!state.deck.is_empty()).then(|| vec![Action::BuyCard]));
        let projects = all.iter().map(|steps| Project::new(state, seat, steps)).collect();
        Self { economy: Economy::of(state, seat), projects }
    }

    /// The projects, the most promising first, each with the rolls that winning would then take.
    pub fn ranked(&self, hand: Hand) -> Vec<(&Project, f32)> {
        let mut ranked: Vec<_> =
            self.projects.iter().map(|it| (it, self.rolls_by(it, hand))).collect();
        ranked.sort_by(|one, other| one.1.total_cmp(&other.1));
        ranked
    }

    pub fn rolls_to_win(&self, hand: Hand) -> f32 {
        self.projects.iter().map(|project| self.rolls_by(project, hand)).fold(2.0 * NEVER, f32::min)
    }

    /// The rolls until the hand could pay a cost.
    pub fn wait_for(&self, cost: Hand, hand: Hand) -> f32 {
        self.economy.rolls_to_clear(plus(amounts(hand), -1.0, amounts(cost)))
    }

    fn rolls_by(&self, project: &Project, hand: Hand) -> f32 {
        let wait = self.wait_for(project.cost, hand);
        let refund = if project.step == Action::BuyCard { CARD_REFUND } else { 0.0 };
        let spare = plus([refund + self.economy.gold * wait / 5.0; 5], 1.0, amounts(hand));
        let left: Amounts =
            plus(plus(spare, -1.0, amounts(project.cost)), wait, self.economy.income);
        IMPATIENCE * wait + project.after.rolls_to_win(left)
    }
}

impl Project {
    fn new<const W: usize>(state: &State<W>, seat: usize, steps: &[Action]) -> Self {
        let mut after = state.clone();
        let mut hoped = hoped_points(state, seat);
        for &step in steps {
            match step {
                Action::Settlement(node) => _ = after.settle(seat, node),
                Action::City(node) => after.put_city(seat, node),
                Action::Road(edge) => after.put_way(seat, Way::Road, edge),
                Action::Ship(edge) => after.put_way(seat, Way::Ship, edge),
                Action::Wonder(index) => after.add_level(seat, index),
                _ => hoped += CARD_POINTS,
            }
        }
        after.award_longest_route(&mut Silence);
        let cost = steps.iter().fold(Hand::default(), |cost, step| cost + state.price(*step));
        Self { step: steps[0], cost, after: Outlook::of(&after, seat, hoped) }
    }
}

/// Knights that are not yet played may still win the largest army.
fn hoped_points<const W: usize>(state: &State<W>, seat: usize) -> f32 {
    let own = &state.seats[seat];
    let knights = own.cards[Card::Knight] + own.new_cards[Card::Knight];
    if state.largest_army == Some(seat) { 0.0 } else { 0.2 * f32::from(knights.min(3)) }
}

fn settlements<const W: usize>(
    state: &State<W>,
    seat: usize,
    way: Way,
) -> impl Iterator<Item = Vec<Action>> {
    let paths = Paths::new(state, seat, way);
    state.open_nodes.iter().filter_map(move |node| {
        let edges = paths.to(node).filter(|edges| edges.len() <= LONGEST_PLAN)?;
        Some(edges.into_iter().map(|edge| way.on(edge)).chain([Action::Settlement(node)]).collect())
    })
}

/// Adds whichever piece lengthens the route most, again and again. The steps so far make a project
/// once they win the award, or reach the length that a wonder requires.
fn longer_routes<const W: usize>(state: &State<W>, seat: usize, way: Way) -> Option<Vec<Action>> {
    let required = state.wonder_indices().flat_map(|index| state.wonder(index).item.requirements());
    let required = required.filter(|it| it.kind() == RequirementKind::LongestRoute);
    let goal = required.map(|it| it.count() as u8).min().unwrap_or(SHORTEST_LONGEST_ROUTE);
    let (mut after, mut steps) = (state.clone(), Vec::new());
    while steps.len() < LONGEST_PLAN && state.longest_route != Some(seat) {
        let length = |edge| route::longest_through(&after.seats[seat], after.buildings, way, edge);
        let edge = after.way_sites(seat, way).iter().max_by_key(|&edge| length(edge))?;
        after.put_way(seat, way, edge);
        steps.push(way.on(edge));
        let is_long_enough = state.seats[seat].route < goal && after.seats[seat].route >= goal;
        if after.rightful_route_holder() == Some(seat) || is_long_enough {
            return Some(steps);
        }
    }
    None
}
