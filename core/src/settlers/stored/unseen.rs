//! Deals the cards that a seat cannot see, in keeping with all that it can.

use arrayvec::ArrayVec;
use strum::VariantArray;

use super::loading::require;
use crate::Result;
use crate::random::Random;
use crate::settlers::items::{MAX_PLAYERS, Resource};
use crate::settlers::play::{Card, Hand, Phase, State, draw};

/// What everyone can see of one seat's cards.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub resources: u16,
    /// Its development cards, the new ones included.
    pub cards: u8,
    pub new_cards: u8,
    /// This is read only once the game is over, when it counts the victory point cards.
    pub points: u8,
}

/// What is missing from a game whose hidden cards are back in the bank and the deck.
pub(super) struct Unseen {
    pub viewer: Option<usize>,
    /// The bank as it must be after the deal.
    pub bank: Hand,
    pub counts: ArrayVec<Counts, MAX_PLAYERS>,
}

impl Unseen {
    pub fn take_from<const W: usize>(state: &mut State<W>, viewer: Option<usize>) -> Self {
        let counts = state.seated().iter().enumerate().map(|(index, seat)| Counts {
            resources: seat.hand.total(),
            cards: seat.held_cards().total(),
            new_cards: seat.new_cards.total(),
            points: state.points(index),
        });
        let unseen = Self { viewer, bank: state.bank, counts: counts.collect() };
        for seat in unseen.seats(state) {
            let hidden = &mut state.seats[seat];
            state.deck = state.deck.plus(hidden.held_cards());
            state.bank += hidden.secret;
            hidden.hand = hidden.known();
            (hidden.secret, hidden.cards, hidden.new_cards) = Default::default();
        }
        unseen
    }

    /// The seat whose turn it is goes first, because only some hands leave it short of winning.
    fn seats<const W: usize>(&self, state: &State<W>) -> ArrayVec<usize, MAX_PLAYERS> {
        let seats = [state.turn].into_iter().chain(state.rivals(state.turn));
        seats.filter(|&seat| Some(seat) != self.viewer).collect()
    }

    pub fn deal<const W: usize>(&self, state: &mut State<W>, random: &mut Random) -> Result<()> {
        let seats = self.seats(state);
        // An old save does not count the cards of an open offer as known.
        for &seat in &seats {
            let promised = if seat == state.offerer() { state.offer } else { state.terms_of(seat) };
            let promised = promised.map(|terms| terms.given()).unwrap_or_default();
            let lacking = promised.beyond(state.seats[seat].hand);
            let is_possible = (state.bank - self.bank).covers(lacking);
            require!(is_possible, "seat {seat} trades cards that it cannot have");
            give_in_secret(state, seat, lacking);
        }
        for &seat in &seats {
            for _ in state.seats[seat].hand.total()..self.counts[seat].resources {
                let left = state.bank - self.bank;
                require!(!left.is_empty(), "the seats hold more resources than the bank lacks");
                give_in_secret(
                    state,
                    seat,
                    Hand::of(1, Resource::ALL[draw(left.amounts(), random)]),
                );
            }
        }
        seats.into_iter().try_for_each(|seat| deal_cards(state, seat, self.counts[seat], random))
    }
}

fn give_in_secret<const W: usize>(state: &mut State<W>, seat: usize, cards: Hand) {
    state.collect(seat, cards);
    state.seats[seat].secret += cards;
}

fn deal_cards<const W: usize>(
    state: &mut State<W>,
    seat: usize,
    seen: Counts,
    random: &mut Random,
) -> Result<()> {
    let is_over = state.phase == Phase::Over;
    for dealt in 0..seen.cards {
        let (mut deck, points) = (state.deck, state.points(seat));
        let is_winning = seat == state.turn && state.phase != Phase::SpecialBuilding;
        if is_over && points < seen.points {
            deck.0[..Card::VictoryPoint as usize].fill(0);
        } else if is_over || (is_winning && state.would_win(seat, points + 1)) {
            deck[Card::VictoryPoint] = 0;
        }
        require!(!deck.is_empty(), "the deck has too few cards for the hand of seat {seat}");
        let (card, own) =
            (Card::VARIANTS[draw(deck.0.map(u16::from), random)], &mut state.seats[seat]);
        let hand = if dealt < seen.new_cards { &mut own.new_cards } else { &mut own.cards };
        hand[card] += 1;
        state.deck[card] -= 1;
    }
    Ok(())
}
