//! Offers. A trade is worth making when it raises the seat's chance of winning, and worth asking
//! for when it raises the partner's too.

use super::{Decision, Search, best, keep_best};
use crate::settlers::bots::master::chances::Chances;
use crate::settlers::bots::master::seen::{likely_hand, suppose_it_holds};
use crate::settlers::items::Resource;
use crate::settlers::play::{Action, Hand, Offer, Phase, Silence, State};

const OFFERS_IN_A_TURN: u8 = 2;
/// The seat agrees to a trade that raises its chance by this fraction of itself.
const WORTH_TAKING: f32 = 0.005;
/// It asks for one only if its own chance and the partner's rise by these fractions.
const WORTH_ASKING: f32 = 0.02;
const WORTH_A_REASON: f32 = 0.01;
/// So many of the most promising offers are tried with the rest of the turn.
const FINALISTS: usize = 4;

impl<const W: usize> Search<'_, W> {
    pub(super) fn answer(&mut self, state: &State<W>) -> Decision {
        let seat = self.seat;
        let rate = |action| {
            let chances = self.chances_playing_on(&after_answer(state, seat, action));
            let is_trade = matches!(action, Action::Accept | Action::Confirm(_));
            Decision::one(action, chances * if is_trade { 1.0 / (1.0 + WORTH_TAKING) } else { 1.0 })
        };
        best(state.answers(seat).into_iter().rev().map(rate), seat)
    }

    /// An offer, or other terms for the open one, if there is one that beats the decision.
    pub fn offer(&mut self, state: &State<W>, decision: &Decision) -> Option<Offer> {
        let (seat, closed) = (self.seat, without_offer(state));
        let is_answer = state.phase == Phase::Offer;
        let has_asked_enough = state.so_far.offers >= OFFERS_IN_A_TURN + u8::from(is_answer);
        // A card may bring what the seat would ask for.
        let plays_a_card = matches!(
            decision.steps[0],
            Action::Knight | Action::Monopoly(_) | Action::YearOfPlenty | Action::RoadBuilding
        );
        if has_asked_enough || plays_a_card || decision.steps[0] == Action::Accept {
            return None;
        }
        let now = self.chances(&closed);
        let mut rated = Vec::new();
        for terms in small_offers(state.seats[seat].hand) {
            // Other terms still give the offerer something that it asked for.
            let is_to_the_point =
                state.offer.is_none_or(|it| it.wanted().kinds() & terms.given().kinds() != 0);
            if !is_to_the_point || state.refused[seat].contains(&Some(terms)) {
                continue;
            }
            for partner in state.rivals(seat).filter(|&it| !is_answer || it == state.offerer()) {
                let held = likely_hand(state, seat, partner);
                let odds =
                    terms.wanted().held().map(|kind| held[kind as usize].min(1.0)).product::<f32>();
                let Some(traded) = traded(&closed, seat, partner, terms).filter(|_| odds >= 0.5)
                else {
                    continue;
                };
                let gain = self.chances(&traded) - now;
                if gain[seat] > 0.0 && gain[partner] > WORTH_A_REASON * now[partner] {
                    rated.push(((terms, partner), gain * odds));
                }
            }
        }
        keep_best(&mut rated, seat, FINALISTS);
        let mut tried: Vec<(Offer, Chances)> = Vec::new();
        for ((terms, partner), _) in rated {
            tried.push((terms, self.chances_playing_on(&traded(&closed, seat, partner, terms)?)));
        }
        keep_best(&mut tried, seat, 1);
        let bar = (1.0 + WORTH_ASKING) * decision.chances[seat];
        tried.pop().filter(|it| it.1[seat] > bar).map(|it| it.0)
    }
}

/// One card or two from the hand, for one of another kind.
fn small_offers(hand: Hand) -> Vec<Offer> {
    let mut gifts = Vec::new();
    for first in hand.held() {
        let one = Hand::of(1, first);
        let seconds = (hand - one).held().filter(|&second| second as usize >= first as usize);
        gifts.extend([one].into_iter().chain(seconds.map(|second| one + Hand::of(1, second))));
    }
    let for_each_other_kind = |gift: Hand| {
        let wanted = Resource::ALL.into_iter().filter(move |&kind| gift.get(kind) == 0);
        wanted.map(move |kind| Offer::of(gift, Hand::of(1, kind)))
    };
    gifts.into_iter().flat_map(for_each_other_kind).collect()
}

/// The game as it would go on if nothing came of the open offer.
pub fn without_offer<const W: usize>(state: &State<W>) -> State<W> {
    let mut closed = state.clone();
    if closed.phase == Phase::Offer {
        closed.cancel(&mut Silence);
    }
    closed
}

/// The same after a seat's answer. An offer that it accepts is taken to be confirmed.
pub fn after_answer<const W: usize>(state: &State<W>, seat: usize, answer: Action) -> State<W> {
    let closed = without_offer(state);
    let (partner, theirs) = match answer {
        Action::Accept => (state.offerer(), state.offer),
        Action::Confirm(partner) => (partner.into(), state.terms_of(partner.into())),
        _ => return closed,
    };
    theirs.and_then(|terms| traded(&closed, seat, partner, terms.reversed())).unwrap_or(closed)
}

/// The terms are from the seat's side. There is no trade if the partner cannot have the cards.
fn traded<const W: usize>(
    state: &State<W>,
    seat: usize,
    partner: usize,
    terms: Offer,
) -> Option<State<W>> {
    let mut after = state.clone();
    suppose_it_holds(&mut after, seat, partner, terms.wanted()).then(|| {
        after.hand_over(seat, partner, terms.given());
        after.hand_over(partner, seat, terms.wanted());
        after
    })
}
