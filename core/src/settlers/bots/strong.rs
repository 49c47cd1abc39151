//! The bot that takes whichever action brings its estimated win nearest.
//!
//! The constants here, in `plan` and in `outlook` were tuned by matches against the simple bot.

use super::outlook::{Outlook, amounts};
use super::plan::{Plan, Project};
use super::{best, robber};
use crate::settlers::board::Node;
use crate::settlers::items::Resource;
use crate::settlers::play::{Action, Choices, Hand, Offer, Phase, State, Way, full_bank};

/// A project that is this many rolls worse than the best is still good enough to start at once.
const GOOD_ENOUGH: f32 = 1.0;
/// With a hand that a 7 would halve, it settles for less.
const GOOD_ENOUGH_AT_RISK: f32 = 16.0;
/// It keeps a monopoly until that would bring about this many cards.
const WORTH_A_MONOPOLY: u16 = 7;
/// It trades with nobody who is this far on the way to winning.
const TOO_NEAR_TO_WINNING: f32 = 0.75;

#[inline(never)]
pub(super) fn choose<const W: usize>(
    state: &State<W>,
    seat: usize,
    choices: &Choices<W>,
) -> Action {
    let hand = state.seats[seat].hand;
    let threat = |rival| 0.2 + 2.0 * robber::progress(state, rival).powi(2);
    match state.phase {
        _ if choices.len() == 1 => choices.nth(0),
        Phase::SetupSettlement => best(choices, |action| match action {
            Action::Settlement(node) => -rolls_after_starting_at(state, seat, node),
            _ => 0.0,
        }),
        Phase::SetupRoad | Phase::RoadBuilding => best(choices, |action| {
            let mut after = state.clone();
            match action {
                Action::Ship(edge) => after.put_way(seat, Way::Ship, edge),
                Action::Road(edge) => after.put_way(seat, Way::Road, edge),
                _ => {}
            }
            after.longest_route = after.rightful_route_holder();
            after.phase = Phase::Build;
            // Several edges may serve the best project, so the next best ones count a little too.
            let plan = Plan::new(&after, seat);
            let ranked = plan.ranked(hand + Hand::SETTLEMENT);
            -ranked.iter().zip([1.0, 0.2, 0.1]).map(|(it, weight)| it.1 * weight).sum::<f32>()
        }),
        Phase::Roll => {
            let is_blocked = state.robber.is_some_and(|hex| state.share_of(seat, hex) > 0);
            if is_blocked && choices.contains(Action::Knight) {
                Action::Knight
            } else {
                Action::Roll
            }
        }
        Phase::Robber | Phase::Rob => best(choices, |action| match action {
            Action::Robber(hex) => robber::harm(state, seat, hex, threat),
            Action::Pirate(hex) => robber::pirate_harm(state, seat, hex, threat),
            Action::Rob(victim) => threat(victim.into()),
            _ => 0.0,
        }),
        Phase::Discard | Phase::Take | Phase::Offer => change_hand(state, seat, choices),
        _ => spend(state, seat, choices),
    }
}

fn rolls_after_starting_at<const W: usize>(state: &State<W>, seat: usize, node: Node) -> f32 {
    let mut after = state.clone();
    after.put_settlement(seat, node);
    let mut outlook = Outlook::of(&after, seat, 0.0);
    // Later buildings will bring some of everything, so no single lack is ruinous.
    let later = if state.seats[seat].settlements.is_empty() { 0.06 } else { 0.015 };
    outlook.economy.income = outlook.economy.income.map(|income| income + later);
    let growing = Hand::ROAD + Hand::ROAD + Hand::SETTLEMENT + Hand::CITY;
    outlook.rolls_to_win([0.0; 5])
        + 2.7 * outlook.economy.rolls_to_clear(amounts(growing).map(|it| -it))
}

fn change_hand<const W: usize>(state: &State<W>, seat: usize, choices: &Choices<W>) -> Action {
    let (plan, hand) = (Plan::new(state, seat), state.seats[seat].hand);
    let gain = |after| plan.rolls_to_win(hand) - plan.rolls_to_win(after);
    let trade = |partner: usize, terms: Option<Offer>| match terms {
        Some(terms) if robber::progress(state, partner) < TOO_NEAR_TO_WINNING => {
            let cards_lost = f32::from(terms.wanted().total()) - f32::from(terms.given().total());
            gain(hand + terms.given() - terms.wanted()) - 0.5 - cards_lost.max(0.0)
        }
        _ => -1.0,
    };
    best(choices, |action| match action {
        Action::Discard(kind) => gain(hand - Hand::of(1, kind)) + 0.01 * f32::from(hand.get(kind)),
        Action::Take(kind) => gain(hand + Hand::of(1, kind)) - 0.01 * f32::from(hand.get(kind)),
        Action::Accept => trade(state.offerer(), state.offer),
        Action::Confirm(partner) => trade(partner.into(), state.terms_of(partner.into())),
        _ => 0.0,
    })
}

fn spend<const W: usize>(state: &State<W>, seat: usize, choices: &Choices<W>) -> Action {
    let (plan, hand) = (Plan::new(state, seat), state.seats[seat].hand);
    let ranked = plan.ranked(hand);
    let Some(&(favourite, soonest)) = ranked.first() else { return Action::EndTurn };
    let slack = if hand.total() > state.rules.discard_limit.into() {
        GOOD_ENOUGH_AT_RISK
    } else {
        GOOD_ENOUGH
    };
    let mut good = ranked.iter().take_while(|it| it.1 <= soonest + slack);
    card_to_play(state, seat, favourite, choices)
        .or_else(|| good.find_map(|(project, _)| advance(state, seat, project, choices)))
        .unwrap_or(Action::EndTurn)
}

fn card_to_play<const W: usize>(
    state: &State<W>,
    seat: usize,
    project: &Project,
    choices: &Choices<W>,
) -> Option<Action> {
    let hand = state.seats[seat].hand;
    // Whatever is neither in the bank nor in its own hand is in the others'.
    let elsewhere = full_bank(state.players, state.rules) - state.bank - hand;
    let is_needed = |kind| project.cost.get(kind) > hand.get(kind);
    let haul = |kind| elsewhere.get(kind) + 2 * u16::from(is_needed(kind));
    let richest = Resource::ALL
        .into_iter()
        .max_by_key(|&kind| haul(kind))
        .filter(|&kind| haul(kind) >= WORTH_A_MONOPOLY);
    let plenty = (!hand.covers(project.cost)).then_some(Action::YearOfPlenty);
    let wanted =
        [richest.map(Action::Monopoly), plenty, Some(Action::RoadBuilding), Some(Action::Knight)];
    wanted.into_iter().flatten().find(|&action| choices.contains(action))
}

/// The project's next step, or a trade with the bank if trades alone would pay for that step.
fn advance<const W: usize>(
    state: &State<W>,
    seat: usize,
    project: &Project,
    choices: &Choices<W>,
) -> Option<Action> {
    if let Action::Ship(berth) = project.step
        && state.longest_route != Some(seat)
        && let Some(free) =
            choices.iter().find(|it| matches!(it, Action::MoveShip(_, to) if *to == berth))
    {
        return Some(free);
    }
    if choices.contains(project.step) {
        return Some(project.step);
    }
    let (own, price) = (&state.seats[seat], state.price(project.step));
    let lacking = |kind| price.get(kind).saturating_sub(own.hand.get(kind));
    let spare_lots =
        |kind| own.hand.get(kind).saturating_sub(project.cost.get(kind)) / own.rates.get(kind);
    let get = Resource::ALL.into_iter().max_by_key(|&kind| lacking(kind))?;
    let give = Resource::ALL.into_iter().max_by_key(|&kind| spare_lots(kind))?;
    let [lacks, lots] = [Resource::ALL.map(lacking), Resource::ALL.map(spare_lots)]
        .map(|it| it.iter().sum::<u16>());
    let is_worthwhile = lacks > 0
        && (lots >= lacks || own.hand.total() > state.rules.discard_limit.into() && lots > 0);
    Some(Action::Trade(give, get)).filter(|&trade| is_worthwhile && choices.contains(trade))
}
