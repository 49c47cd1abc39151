//! What a saved table must satisfy, so that play can go on from it.

use super::seat::Seat;
use super::{MAX_HOUSE, State, Table, check_name};
use crate::blackjack::MAX_CHIPS;
use crate::{Error, Reason, Result, check};

/// More than one round can win or leave at one seat.
const MAX_SUM: i64 = 8 * MAX_CHIPS;
const MAX_HAND_CARDS: usize = 22;

fn require(holds: bool, fault: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(Reason::BadJson, fault)) }
}

impl TryFrom<State> for Table {
    type Error = Error;

    fn try_from(state: State) -> Result<Self> {
        check::in_range("house", state.house, -2 * MAX_HOUSE..=2 * MAX_HOUSE)?;
        check::at_most("the dealer's hand", state.dealer.len(), MAX_HAND_CARDS, "cards")?;
        require(
            !state.in_round || state.dealer.len() == 2,
            "in a round, the dealer has two cards",
        )?;
        for (index, seat) in state.taken_seats() {
            check_seat(seat, &state).map_err(|error| error.within(format!("seat {index}")))?;
        }

        let out = || state.dealt_cards().filter(|_| state.in_round).chain(state.discards.clone());
        state.shoe.check_with(out())?;
        let is_whole = state.shoe.len() + out().count() == 52 * usize::from(state.rules.decks);
        require(
            is_whole && state.shoe.decks() == state.rules.decks,
            "the cards are not the rules' decks",
        )?;
        if state.in_round {
            let hand = state.turn().and_then(|(seat, hand)| state.seat(seat).ok()?.hands.get(hand));
            require(hand.is_some_and(|hand| hand.cards.len() >= 2), "the round waits for no hand")?;
        }
        Ok(Self(state))
    }
}

fn check_seat(seat: &Seat, state: &State) -> Result<()> {
    check_name(&seat.name)?;
    check::in_range("chips", seat.chips, 0..=MAX_SUM)?;
    check::in_range("net", seat.net, -MAX_SUM..=MAX_SUM)?;
    check::in_range("bet", seat.bet, 0..=if state.in_round { 0 } else { MAX_CHIPS })?;
    let is_playing = state.in_round && !seat.hands.is_empty();
    check::in_range("insurance", seat.insurance, 0..=if is_playing { MAX_CHIPS } else { 0 })?;
    check::in_range("hands", seat.hands.len(), 0..=state.rules.max_hands.into())?;
    for hand in &seat.hands {
        check::in_range("a hand's bet", hand.bet, 1..=MAX_CHIPS)?;
        check::in_range("a hand's cards", hand.cards.len(), 1..=MAX_HAND_CARDS)?;
        let is_settled = hand.outcome.is_some();
        require(hand.is_done || !is_settled, "a settled hand is still being played")?;
        let may_wait =
            !hand.total().is_bust() || (hand.is_done && state.rules.returns_extra_bets());
        require(is_settled || (state.in_round && may_wait), "a hand is not settled")?;
    }
    let may_have_offer = || {
        let is_new = matches!(&seat.hands[..], [hand] if hand.cards.len() == 2 && !hand.is_done);
        is_playing
            && is_new
            && seat.insurance == 0
            && !seat.offers(&state.rules, state.upcard()).is_empty()
    };
    require(!seat.has_offer || may_have_offer(), "there is nothing to offer")
}
