//! One round: the deal, the offers, the peek, the players' hands and the dealer's.

use super::seat::{Seat, SeatHand, is_blackjack};
use super::{Event, EventKind, Outcome, State, Table};
use crate::bits::ones;
use crate::blackjack::Action;
use crate::blackjack::total::{ACE, TEN, Total, value_of};
use crate::cards::{PlayingCard, Rank};
use crate::{Error, Reason, Result, check};

impl Table {
    /// Deals to every seat that has bet, and plays on until someone has a decision.
    ///
    /// # Errors
    /// [`Reason::WrongState`] or [`Reason::NoBets`].
    pub fn deal(&mut self) -> Result<Vec<Event>> {
        self.check_between_rounds()?;
        if self.0.taken_seats().all(|(_, seat)| seat.bet == 0) {
            return Err(Error::illegal(Reason::NoBets, "nobody has bet"));
        }
        Ok(Round::run(&mut self.0, true, Round::deal))
    }

    /// The seat that has a decision to make.
    pub fn current_player(&self) -> Option<usize> {
        self.0.turn().map(|(seat, _)| seat)
    }

    /// What a seat may do now; nothing out of turn.
    pub fn legal_actions(&self, seat: usize) -> Result<Vec<Action>> {
        let (player, state) = (self.0.seat(seat)?, &self.0);
        Ok(match state.turn() {
            Some((current, _)) if current == seat && player.has_offer => {
                player.offers(&state.rules, state.upcard())
            }
            Some((current, hand)) if current == seat => {
                player.plays(hand, &state.rules, state.upcard()).actions()
            }
            _ => Vec::new(),
        })
    }

    /// Makes a decision. After the last one, the dealer plays and the bets are settled.
    ///
    /// # Errors
    /// [`Reason::WrongState`], [`Reason::NotYourTurn`] or [`Reason::ActionNotAllowed`].
    pub fn act(&mut self, seat: usize, action: Action) -> Result<Vec<Event>> {
        let hand = self.hand_to_play(seat)?;
        let legal = self.legal_actions(seat)?;
        if !legal.contains(&action) {
            let message =
                format!("cannot {action} now; choose from {}", check::joined(legal, ", "));
            return Err(Error::illegal(Reason::ActionNotAllowed, message));
        }
        Ok(Round::run(&mut self.0, true, |round| round.act(seat, hand, action)))
    }

    pub(super) fn hand_to_play(&self, seat: usize) -> Result<usize> {
        self.0.seat(seat)?;
        let no_round =
            || Error::illegal(Reason::WrongState, "no round is being played; bet and deal");
        let (current, hand) = self.0.turn().ok_or_else(no_round)?;
        check::turn(seat, current).map(|()| hand)
    }
}

impl State {
    pub(super) fn upcard(&self) -> Rank {
        self.dealer[0].rank()
    }

    pub(super) fn seat_with_offer(&self) -> Option<usize> {
        self.taken_seats().find(|(_, seat)| seat.has_offer).map(|(index, _)| index)
    }

    /// The seat and the hand that the round is waiting for.
    pub(super) fn turn(&self) -> Option<(usize, usize)> {
        let unfinished = |(index, seat): (usize, &Seat)| {
            Some((index, seat.hands.iter().position(|hand| !hand.is_done)?))
        };
        if !self.in_round {
            return None;
        }
        let offered = self.seat_with_offer().map(|seat| (seat, 0));
        offered.or_else(|| self.taken_seats().find_map(unfinished))
    }
}

/// Why a round ends.
pub(super) enum Ending {
    Played,
    /// Every card is on the table, and another is needed.
    OutOfCards,
}

/// `Err` ends the round, and `Ok` waits for a decision.
pub(super) type Progress<T = ()> = std::result::Result<T, Ending>;

pub(super) struct Round<'a> {
    pub state: &'a mut State,
    /// `None` if nobody listens, which saves putting them into words.
    events: Option<Vec<Event>>,
}

impl<'a> Round<'a> {
    pub fn run(
        state: &'a mut State,
        is_told: bool,
        step: impl FnOnce(&mut Self) -> Progress,
    ) -> Vec<Event> {
        let mut round = Self { state, events: is_told.then(Vec::new) };
        if let Err(ending) = step(&mut round) {
            round.settle(&ending);
        }
        round.events.unwrap_or_default()
    }

    #[inline(always)]
    pub fn tell(&mut self, kind: EventKind) {
        if let Some(events) = &mut self.events {
            events.push(Event::new(kind, self.state));
        }
    }

    pub fn seat(&mut self, seat: usize) -> &mut Seat {
        self.state.seats[seat].as_mut().expect("a seat with cards is taken")
    }

    /// The seats that have hands. They are held as bits, so that the round can change meanwhile.
    pub fn playing_seats(&self) -> impl Iterator<Item = usize> + use<> {
        let playing = self.state.taken_seats().filter(|(_, seat)| !seat.hands.is_empty());
        ones(playing.fold(0, |bits, (index, _)| bits | 1 << index))
    }

    pub fn deal(&mut self) -> Progress {
        let state = &mut *self.state;
        (state.in_round, state.rounds_dealt) = (true, state.rounds_dealt.saturating_add(1));
        state.dealer.clear();
        state.seats.iter_mut().flatten().for_each(Seat::start_round);
        for is_face_up in [true, false] {
            self.playing_seats().try_for_each(|seat| self.hit(seat, 0))?;
            self.hit_dealer(is_face_up)?;
        }

        let (rules, upcard) = (self.state.rules, self.state.upcard());
        for index in self.playing_seats() {
            let seat = self.seat(index);
            seat.has_offer = !seat.offers(&rules, upcard).is_empty();
        }
        self.after_offer()
    }

    pub fn act(&mut self, index: usize, hand: usize, action: Action) -> Progress {
        self.tell(EventKind::Action { seat: index, hand, action });
        let seat = self.seat(index);
        let (was_offer, bet) = (std::mem::take(&mut seat.has_offer), seat.hands[hand].bet);
        match action {
            Action::Insure => (seat.chips, seat.insurance) = (seat.chips - bet / 2, bet / 2),
            Action::Decline => {}
            Action::Hit => self.hit(index, hand)?,
            Action::Stand => seat.hands[hand].is_done = true,
            Action::Double => {
                seat.chips -= bet;
                let doubled = &mut seat.hands[hand];
                (doubled.bet, doubled.is_doubled, doubled.is_done) = (2 * bet, true, true);
                self.hit(index, hand)?;
            }
            Action::Split => {
                seat.chips -= bet;
                let cards = seat.hands[hand].cards.split_off(1);
                seat.hands.insert(hand + 1, SeatHand { cards, bet, ..SeatHand::default() });
            }
            Action::Surrender => self.settle_hand(index, hand, Outcome::Surrender),
        }
        if was_offer { self.after_offer() } else { self.next_decision() }
    }

    fn after_offer(&mut self) -> Progress {
        if self.state.seat_with_offer().is_some() {
            return Ok(());
        }
        if self.state.rules.dealer_peeks && matches!(value_of(self.state.upcard()), ACE | TEN) {
            self.tell(EventKind::Peek);
            if is_blackjack(&self.state.dealer) {
                self.reveal();
                return Err(Ending::Played);
            }
            self.settle_insurance();
        }
        self.next_decision()
    }

    /// Gives a split hand its second card, and passes over the hands that have no choice.
    fn next_decision(&mut self) -> Progress {
        let (rules, upcard) = (self.state.rules, self.state.upcard());
        while let Some((index, hand)) = self.state.turn() {
            if self.seat(index).hands[hand].cards.len() == 1 {
                self.hit(index, hand)?;
            }
            let seat = self.seat(index);
            if seat.plays(hand, &rules, upcard).has_a_choice() {
                return Ok(());
            }
            seat.hands[hand].is_done = true;
        }

        self.reveal();
        let is_open = |hand: &SeatHand| {
            hand.outcome.is_none() && !hand.total().is_bust() && !rules.is_charlie(hand.cards.len())
        };
        let is_contested = (self.state.taken_seats())
            .any(|(_, seat)| !seat.has_blackjack() && seat.hands.iter().any(is_open));
        while is_contested && rules.dealer_hits(Total::of(&self.state.dealer)) {
            self.hit_dealer(true)?;
        }
        Err(Ending::Played)
    }

    fn reveal(&mut self) {
        self.tell(EventKind::Reveal { card: self.state.dealer[1] });
    }

    fn hit(&mut self, seat: usize, hand: usize) -> Progress {
        let card = self.draw()?;
        self.seat(seat).hands[hand].cards.push(card);
        self.tell(EventKind::Card { seat: Some(seat), hand, card: Some(card) });
        self.settle_if_decided(seat, hand);
        Ok(())
    }

    fn hit_dealer(&mut self, is_face_up: bool) -> Progress {
        let card = self.draw()?;
        self.state.dealer.push(card);
        self.tell(EventKind::Card { seat: None, hand: 0, card: is_face_up.then_some(card) });
        Ok(())
    }

    #[inline]
    fn draw(&mut self) -> Progress<PlayingCard> {
        if self.state.shoe.is_empty() && !self.state.discards.is_empty() {
            self.state.shoe.shuffle_in(&mut self.state.discards);
            self.tell(EventKind::Shuffle);
        }
        let State { shoe, rules, cut_card_is_out, .. } = &mut *self.state;
        let card = shoe.deal().map_err(|_| Ending::OutOfCards)?;
        *cut_card_is_out |= 52 * usize::from(rules.decks) - shoe.len() >= rules.cut_card();
        Ok(card)
    }
}
