//! Exact advice at the table.

use super::{Phase, Table};
use crate::blackjack::shoe::Cards;
use crate::blackjack::total::{ACE, TEN, value_of};
use crate::blackjack::{Action, Advice, Hand, Shoe, Surrender, advise};
use crate::cards::PlayingCard;
use crate::{Error, Reason, Result};

impl Table {
    /// The value of each legal action for the seat to move, from the cards seen so far only.
    /// During the offers, the plays are those that would follow, and `best` answers the offer.
    /// If the shoe could run dry, the values are close rather than exact: they take the discards
    /// to be shuffled in already.
    ///
    /// # Errors
    /// As [`Table::act`] out of turn, or if nearly every card is on the table.
    pub fn advise(&self, seat: usize) -> Result<Advice> {
        self.advice_and_shoe(seat).map(|(advice, _)| advice)
    }

    /// During the offers, what the hand is worth if the seat declines them, as a fraction of its
    /// bet. Unlike the values of [`Table::advise`], it counts the chance of a dealer blackjack.
    ///
    /// # Errors
    /// As [`Table::advise`], or [`Reason::ActionNotAllowed`] if nothing is on offer.
    pub fn value_of_declining(&self, seat: usize) -> Result<f64> {
        let (advice, shoe) = self.advice_and_shoe(seat)?;
        if self.phase() != Phase::Offers {
            return Err(Error::illegal(Reason::ActionNotAllowed, "there is no offer to decline"));
        }
        let (rules, player, up) = (self.rules(), self.0.seat(seat)?, value_of(self.0.upcard()));
        let is_open =
            |it: &(Action, f64)| it.0 != Action::Surrender || rules.surrender == Surrender::Late;
        let playing_on =
            advice.plays().into_iter().filter(is_open).map(|it| it.1).fold(f64::MIN, f64::max);
        if !rules.dealer_peeks {
            return Ok(playing_on);
        }
        let unseen = shoe.without(Cards::of(&Hand::new(&player.hands[0].cards)?).with(up, 1))?;
        let blackjack =
            f64::from(unseen.0[if up == ACE { TEN } else { ACE }]) / f64::from(unseen.len());
        Ok((1.0 - blackjack) * playing_on - if player.has_blackjack() { 0.0 } else { blackjack })
    }

    /// The shoe is the cards that the advice is for, with the hand and the upcard.
    fn advice_and_shoe(&self, seat: usize) -> Result<(Advice, Shoe)> {
        let (place, state) = (self.hand_to_play(seat)?, &self.0);
        let (player, legal) = (state.seat(seat)?, self.legal_actions(seat)?);
        let cards = &player.hands[place].cards;
        let hand = Hand::new(cards)?;
        let most_hands = state.rules.most_hands(value_of(cards[0].rank()));
        let hands = (player.hands.len() as u8).min(most_hands);
        let advise_with = |discards: &[PlayingCard]| {
            let others = state.dealer.iter().chain(cards).chain(discards).copied();
            let unseen = Shoe::of(state.shoe.cards().chain(others));
            advise(&hand, state.upcard(), &state.rules, Some(&unseen), hands).map(|it| (it, unseen))
        };
        let (mut advice, shoe) = advise_with(&[]).or_else(|_| advise_with(&state.discards))?;

        advice.insurance = advice.insurance.filter(|_| legal.contains(&Action::Insure));
        if self.phase() != Phase::Offers {
            return Ok((advice.limited_to(&legal), shoe));
        }
        advice.best = match advice.best {
            Action::Surrender if legal.contains(&Action::Surrender) => Action::Surrender,
            _ if advice.insurance.is_some_and(|value| value > 0.0) => Action::Insure,
            _ => Action::Decline,
        };
        Ok((advice, shoe))
    }
}
