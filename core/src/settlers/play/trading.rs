//! Trades between players. One seat makes an offer, those that it asks answer, and it confirms one
//! answer or withdraws. The seat whose turn it is asks everyone, and a rival asks only that seat.

use super::{Action, Answer, Deed, Log, Offer, Phase, State};

impl<const W: usize> State<W> {
    /// For a game with an open offer.
    pub fn offerer(&self) -> usize {
        self.offerer.into()
    }

    /// Whether the open offer is put to this seat.
    pub fn is_asked(&self, seat: usize) -> bool {
        seat != self.offerer() && (self.offerer() == self.turn || seat == self.turn)
    }

    fn asked(&self) -> impl Iterator<Item = usize> {
        self.rivals(self.offerer()).filter(|&seat| self.is_asked(seat))
    }

    /// Whether the seat may open an offer now, or answer one with terms of its own.
    pub fn takes_offers_from(&self, seat: usize) -> bool {
        match self.phase {
            Phase::Build => self.rules.player_trades && !self.so_far.is_paired,
            Phase::Offer => self.is_asked(seat) && self.may_act(seat),
            _ => false,
        }
    }

    /// What a seat that may act can do about the open offer.
    pub fn answers(&self, seat: usize) -> Vec<Action> {
        let can_pay = |terms: Offer| self.seats[seat].hand.covers(terms.wanted());
        if seat != self.offerer() {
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

    pub fn open_offer(&mut self, seat: usize, offer: Offer, log: &mut impl Log) {
        log.note(seat, Deed::Offer(offer));
        self.seats[seat].reveal(offer.given());
        self.so_far.offers = self.so_far.offers.saturating_add(u8::from(seat == self.turn));
        (self.phase, self.offer, self.offerer) = (Phase::Offer, Some(offer), seat as u8);
        self.actor = self.next_to_answer();
    }

    pub fn answer(&mut self, seat: usize, answer: Answer, log: &mut impl Log) {
        log.note(seat, Deed::Answer(answer));
        self.seats[seat].answer = Some(answer);
        if let Some(terms) = self.terms_of(seat) {
            self.seats[seat].reveal(terms.given());
        }
        self.actor = self.next_to_answer();
        if self.have_all_declined() {
            self.close_offer(None);
        }
    }

    pub fn have_all_declined(&self) -> bool {
        self.asked().all(|rival| self.seats[rival].answer == Some(Answer::Decline))
    }

    pub fn next_to_answer(&self) -> usize {
        self.asked().find(|&rival| self.may_act(rival)).unwrap_or(self.offerer())
    }

    pub fn confirm(&mut self, partner: usize, log: &mut impl Log) {
        if let Some(terms) = self.terms_of(partner).map(Offer::reversed) {
            self.hand_over(self.offerer(), partner, terms.given());
            self.hand_over(partner, self.offerer(), terms.wanted());
            log.note(self.offerer(), Deed::Confirm { partner, terms });
        }
        self.close_offer(Some(partner));
    }

    pub fn cancel(&mut self, log: &mut impl Log) {
        log.note(self.offerer(), Deed::Cancel);
        self.close_offer(None);
    }

    fn close_offer(&mut self, partner: Option<usize>) {
        for seat in 0..self.players {
            let refused = match self.seats[seat].answer {
                Some(Answer::Counter(terms)) if partner != Some(seat) => Some(terms),
                _ => self.offer.filter(|_| seat == self.offerer() && partner.is_none()),
            };
            if refused.is_some() && refused != self.refused[seat][0] {
                self.refused[seat] = [refused, self.refused[seat][0]];
            }
        }
        (self.offer, self.offerer) = (None, 0);
        self.seats.iter_mut().for_each(|seat| seat.answer = None);
        self.resume();
    }
}
