//! Who wins, and how much.

use super::EventKind;
use super::round::{Ending, Round};
use super::seat::{SeatHand, is_blackjack};
use crate::blackjack::outcome::{House, Outcome, Shown};
use crate::blackjack::total::{ACE, TEN, Total, value_of};

impl SeatHand {
    fn shown(&self) -> Shown {
        Shown::Cards { total: self.total(), count: self.cards.len() }
    }
}

impl Round<'_> {
    /// Pays what is still open, and clears the table.
    pub fn settle(&mut self, ending: &Ending) {
        self.settle_insurance();
        let rules = self.state.rules;
        let house = match ending {
            _ if is_blackjack(&self.state.dealer) => House::Blackjack,
            Ending::OutOfCards => House::Drawing,
            _ => House::Ended(Total::of(&self.state.dealer)),
        };
        for index in self.playing_seats() {
            let is_spared = house == House::Blackjack && rules.returns_extra_bets();
            if is_spared {
                self.take_back_double(index);
            }
            for place in 0..self.seat(index).hands.len() {
                let seat = self.seat(index);
                let hand = &seat.hands[place];
                if hand.outcome.is_some() {
                    continue;
                }
                let shown = if seat.has_blackjack() { Shown::Blackjack } else { hand.shown() };
                let outcome = match is_spared && place > 0 {
                    true => Outcome::Push,
                    false => Outcome::of(shown, house, &rules).unwrap_or(Outcome::Void),
                };
                self.settle_hand(index, place, outcome);
            }
        }

        let mut discards = std::mem::take(&mut self.state.discards);
        discards.extend(self.state.dealt_cards());
        self.state.discards = discards;
        self.state.in_round = false;
        // Shuffling now, not at the next deal, lets a counter see it before betting.
        if std::mem::take(&mut self.state.cut_card_is_out) {
            self.state.discards.clear();
            self.state.shoe.shuffle();
            self.tell(EventKind::Shuffle);
        }
    }

    /// Settles a hand that has just bust or made a Charlie, unless the hole card could yet change
    /// what it wins or loses.
    pub fn settle_if_decided(&mut self, index: usize, place: usize) {
        let (rules, upcard) = (self.state.rules, self.state.dealer.first().copied());
        let may_meet_blackjack = !rules.dealer_peeks
            && upcard.is_some_and(|it| matches!(value_of(it.rank()), ACE | TEN));
        let hands = &mut self.seat(index).hands;
        let has_extra_bet = hands.len() > 1 || hands[place].is_doubled;
        let Some(outcome) = Outcome::of(hands[place].shown(), House::Drawing, &rules) else {
            return;
        };
        let must_wait = outcome == Outcome::Win || (rules.original_bets_only && has_extra_bet);

        hands[place].is_done = true;
        if !(must_wait && may_meet_blackjack) {
            self.settle_hand(index, place, outcome);
        }
    }

    fn take_back_double(&mut self, index: usize) {
        let seat = self.seat(index);
        if let SeatHand { is_doubled: doubled @ true, bet, outcome: None, .. } = &mut seat.hands[0]
        {
            seat.chips += *bet / 2;
            (*doubled, *bet) = (false, *bet - *bet / 2);
        }
    }

    pub fn settle_hand(&mut self, seat: usize, hand: usize, outcome: Outcome) {
        let settled = &mut self.seat(seat).hands[hand];
        (settled.outcome, settled.is_done) = (Some(outcome), true);
        let bet = settled.bet;
        let net = outcome.net(bet, &self.state.rules);
        self.pay(seat, bet, net);
        self.tell(EventKind::Result { seat, hand, outcome, net });
    }

    pub fn settle_insurance(&mut self) {
        for seat in self.playing_seats() {
            let stake = std::mem::take(&mut self.seat(seat).insurance);
            if stake > 0 {
                let odds = if is_blackjack(&self.state.dealer) { 2 } else { -1 };
                self.pay(seat, stake, odds * stake);
                self.tell(EventKind::Insurance { seat, net: odds * stake });
            }
        }
    }

    fn pay(&mut self, seat: usize, stake: i64, net: i64) {
        self.state.house -= net;
        let seat = self.seat(seat);
        seat.chips += stake + net;
        seat.net += net;
    }
}
