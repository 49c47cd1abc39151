//! Trades between players. The seat whose turn it is makes an offer, the others answer, and it
//! confirms one answer or withdraws.

use super::{Action, Answer, Deed, Log, Offer, Phase, State};

impl State {
    /// Whether the seat may open an offer now, or answer one with terms of its own.
    pub fn takes_offers_from(&self, seat: usize) -> bool {
        match self.phase {
            Phase::Build => seat == self.turn,
            Phase::Offer => seat != self.turn && self.may_act(seat),
            _ => false,
        }
    }

    /// What a seat that may act can do about the open offer.
    pub fn answers(&self, seat: usize) -> Vec<Action> {
        let can_pay = |terms: Offer| self.seats[seat].hand.covers(terms.wanted());
        if seat != self.turn {
            let accept = self.offer.is_some_and(can_pay).then_some(Action::Accept);
            return accept.into_iter().chain([Action::Decline]).collect();
        }
        let partners = self.rivals(seat).filter(|&rival| self.terms_of(rival).is_some_and(can_pay));
        partners.map(|rival| Action::Confirm(rival as u8)).chain([Action::Cancel]).collect()
    }

    /// The trade that a seat has agreed to or named, from its own side.
    pub fn terms_of(&self, seat: usize) -> Option<Offer> {
        match self.seats[seat].answer? {
            Answer::Accept => self.offer.map(Offer::reversed),
            Answer::Counter(terms) => Some(terms),
            Answer::Decline => None,
        }
    }

    pub fn open_offer(&mut self, offer: Offer, log: &mut impl Log) {
        log.note(self.turn, Deed::Offer(offer));
        (self.phase, self.offer) = (Phase::Offer, Some(offer));
        self.actor = self.next_to_answer();
    }

    pub fn answer(&mut self, seat: usize, answer: Answer, log: &mut impl Log) {
        log.note(seat, Deed::Answer(answer));
        self.seats[seat].answer = Some(answer);
        self.actor = self.next_to_answer();
        if self.have_all_declined() {
            self.close_offer();
        }
    }

    pub fn have_all_declined(&self) -> bool {
        self.rivals(self.turn).all(|rival| self.seats[rival].answer == Some(Answer::Decline))
    }

    pub fn next_to_answer(&self) -> usize {
        self.rivals(self.turn).find(|&rival| self.may_act(rival)).unwrap_or(self.turn)
    }

    pub fn confirm(&mut self, partner: usize, log: &mut impl Log) {
        if let Some(terms) = self.terms_of(partner).map(Offer::reversed) {
            self.hand_over(self.turn, partner, terms.given());
            self.hand_over(partner, self.turn, terms.wanted());
            log.note(self.turn, Deed::Confirm { partner, terms });
        }
        self.close_offer();
    }

    pub fn cancel(&mut self, log: &mut impl Log) {
        log.note(self.turn, Deed::Cancel);
        self.close_offer();
    }

    fn close_offer(&mut self) {
        self.offer = None;
        self.seats.iter_mut().for_each(|seat| seat.answer = None);
        self.resume();
    }
}
