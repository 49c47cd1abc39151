//! Exact advice at the table.

use super::{Phase, Table};
use crate::Result;
use crate::blackjack::shoe::value_of;
use crate::blackjack::{Action, Advice, Hand, Shoe, advise};

impl Table {
    /// The value of each legal action for the seat to move, from the cards seen so far only.
    /// During the offers, the plays are those that would follow, and `best` answers the offer.
    ///
    /// # Errors
    /// As [`Table::act`] out of turn, or if the shoe is nearly empty.
    pub fn advise(&self, seat: usize) -> Result<Advice> {
        let (place, state) = (self.hand_to_play(seat)?, &self.0);
        let (player, legal) = (state.seat(seat)?, self.legal_actions(seat)?);
        let cards = &player.hands[place].cards;
        let mut unseen = [0; 10];
        for card in state.shoe.cards().chain(state.dealer.iter().chain(cards).copied()) {
            unseen[value_of(card.rank())] += 1;
        }
        let hands =
            player.hands.len().min(state.rules.most_hands(cards[0].rank().hard_value()).into());
        let mut advice = advise(
            &Hand::new(cards)?,
            state.upcard(),
            &state.rules,
            Some(&Shoe(unseen)),
            hands as u8,
        )?;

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
