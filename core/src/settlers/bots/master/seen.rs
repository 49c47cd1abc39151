//! A game as one observer knows it.
//!
//! The master reads nothing else, so it cannot cheat. Every card that the observer cannot see is
//! replaced in a fixed way, and two games that look the same to it become equal.

use strum::VariantArray;

use crate::settlers::bots::outlook::{Amounts, amounts, plus};
use crate::settlers::items::Resource;
use crate::settlers::play::{Card, Cards, Hand, State};

/// The hidden development cards all become knights, of which only the number means anything.
pub(super) fn seen_by<const W: usize>(state: &State<W>, observer: Option<usize>) -> State<W> {
    let (mut seen, mut pool) = (state.clone(), secret_pool(state, observer));
    let blank = |cards: Cards| Cards([cards.total(), 0, 0, 0, 0]);
    seen.deck = blank(seen.deck);
    for seat in others(state, observer) {
        let hidden = &mut seen.seats[seat];
        (hidden.cards, hidden.new_cards) = (blank(hidden.cards), blank(hidden.new_cards));
        let (known, mut secret) = (hidden.known(), Hand::default());
        for _ in 0..hidden.secret.total() {
            secret += commonest(pool - secret);
        }
        (hidden.hand, hidden.secret, pool) = (known + secret, secret, pool - secret);
    }
    seen
}

fn commonest(cards: Hand) -> Hand {
    let kind = cards.held().max_by_key(|&kind| cards.get(kind));
    kind.map(|kind| Hand::of(1, kind)).unwrap_or_default()
}

fn others<const W: usize>(
    state: &State<W>,
    observer: Option<usize>,
) -> impl Iterator<Item = usize> + use<W> {
    (0..state.players).filter(move |&seat| Some(seat) != observer)
}

/// The other seats' secret resources together. The bank is open, so the observer can tell these.
pub(super) fn secret_pool<const W: usize>(state: &State<W>, observer: Option<usize>) -> Hand {
    others(state, observer).fold(Hand::default(), |pool, seat| pool + state.seats[seat].secret)
}

/// What a seat holds on average, if it has so many secret cards from the pool.
pub(super) fn expected_hand(known: Hand, secrets: u16, pool: Hand) -> Amounts {
    plus(amounts(known), f32::from(secrets) / f32::from(pool.total().max(1)), amounts(pool))
}

/// The same for a rival of the observer.
pub(super) fn likely_hand<const W: usize>(
    state: &State<W>,
    observer: usize,
    seat: usize,
) -> Amounts {
    let rival = &state.seats[seat];
    expected_hand(rival.known(), rival.secret.total(), secret_pool(state, Some(observer)))
}

/// The development cards that are in the deck or in the other seats' hands.
pub(super) fn unseen_cards<const W: usize>(state: &State<W>, observer: Option<usize>) -> Cards {
    let own = observer.map(|seat| state.seats[seat].held_cards()).unwrap_or_default();
    let seen = state.seated().iter().fold(own, |seen, seat| seen.plus(seat.played));
    let mut unseen = Cards::deck(state.players);
    Card::VARIANTS.iter().for_each(|&card| unseen[card] -= seen[card]);
    unseen
}

/// Swaps secret cards among the observer's rivals until this one holds `cards`. Returns false if it
/// cannot hold them.
pub(super) fn suppose_it_holds<const W: usize>(
    state: &mut State<W>,
    observer: usize,
    seat: usize,
    cards: Hand,
) -> bool {
    loop {
        let own = &state.seats[seat];
        let Some(kind) = cards.beyond(own.hand).held().next() else { return true };
        let spare = commonest(own.secret.at_most(own.hand.beyond(cards)));
        let Some(holder) = holder_of(state, [observer, seat], kind).filter(|_| !spare.is_empty())
        else {
            return false;
        };
        for (seat, lost, gained) in
            [(seat, spare, Hand::of(1, kind)), (holder, Hand::of(1, kind), spare)]
        {
            let it = &mut state.seats[seat];
            (it.hand, it.secret) = (it.hand + gained - lost, it.secret + gained - lost);
        }
    }
}

fn holder_of<const W: usize>(state: &State<W>, but: [usize; 2], kind: Resource) -> Option<usize> {
    (0..state.players).find(|seat| !but.contains(seat) && state.seats[*seat].secret.get(kind) > 0)
}
