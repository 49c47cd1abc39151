//! Exact advice at the table.

use super::{Phase, Table};
use crate::Result;
use crate::blackjack::total::value_of;
use crate::blackjack::{Action, Advice, Hand, Shoe, advise};
use crate::cards::PlayingCard;

impl Table {
    /// The value of each legal action for the seat to move, from the cards seen so far only.
    /// During the offers, the plays are those that would follow, and `best` answers the offer.
    /// If the shoe could run dry, the values are close rather than exact: they take the discards
    /// to be shuffled in already.
    ///
    /// # Errors
    /// As [`Table::act`] out of turn, or if nearly every card is on the table.
    pub fn advise(&self, seat: usize) -> Result<Advice> {
        let (place, state) = (self.hand_to_play(seat)?, &self.0);
        let (player, legal) = (state.seat(seat)?, self.legal_actions(seat)?);
        let cards = &player.hands[place].cards;
        let hand = Hand::new(cards)?;
        let most_hands = state.rules.most_hands(value_of(cards[0].rank()));
        let hands = (player.hands.len() as u8).min(most_hands);
        let advise_with = |discards: &[PlayingCard]| {
            let mut unseen = [0; 10];
            let others = state.dealer.iter().chain(cards).chain(discards).copied();
            state.shoe.cards().chain(others).for_each(|card| unseen[value_of(card.rank())] += 1);
            advise(&hand, state.upcard(), &state.rules, Some(&Shoe(unseen)), hands)
        };
        let mut advice = advise_with(&[]).or_else(|_| advise_with(&state.discards))?;

        advice.insurance = advice.insurance.filter(|_| legal.contains(&Action::Insure));
        if self.phase() != Phase::Offers {
            return Ok(advice.limited_to(&legal));
        }
        advice.best = match advice.best {
            Action::Surrender if legal.contains(&Action::Surrender) => Action::Surrender,
            _ if advice.insurance.is_some_and(|value| value > 0.0) => Action::Insure,
            _ => Action::Decline,
        };
        Ok(advice)
    }
}
