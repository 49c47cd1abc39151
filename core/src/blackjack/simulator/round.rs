//! One round in full: any rule, other players, several spots, splits and index plays.

use arrayvec::ArrayVec;

use super::deck::Deck;
use super::players::Players;
use super::tally::Winnings;
use crate::blackjack::allowed::Holding;
use crate::blackjack::outcome::{House, Outcome, Shown};
use crate::blackjack::total::{Total, Value};
use crate::blackjack::{Action, Table};

/// The dealer's first two cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Dealer {
    pub up: Value,
    pub hole: Value,
}

impl Dealer {
    pub fn total(self) -> Total {
        Total::from_iter([self.up, self.hole])
    }

    pub fn has_blackjack(self) -> bool {
        self.total().best() == 21
    }
}

/// A seat whose hands have been played.
#[derive(Default)]
struct Played {
    /// The total and the units staked of each hand that waits for the dealer's.
    standing: ArrayVec<(Total, i8), 4>,
    /// What the other hands won.
    half_units: i8,
}

impl Played {
    fn settled(half_units: i8) -> Self {
        Self { half_units, ..Self::default() }
    }

    fn against(&self, dealer: Total) -> i8 {
        let won = self
            .standing
            .iter()
            .map(|&(total, stake)| stake * Outcome::of_totals(total, dealer).half_units());
        self.half_units + won.sum::<i8>()
    }
}

impl Players {
    /// Our player sits last, and plays so many spots.
    pub fn play_round(&self, deck: &mut Deck, spots: u8) -> Winnings {
        let (seats, others) = (usize::from(self.others + spots), usize::from(self.others));
        let mut cards = [[0; 2]; Table::SEATS];
        cards[..seats].iter_mut().for_each(|hand| hand[0] = deck.draw());
        let up = deck.draw();
        cards[..seats].iter_mut().for_each(|hand| hand[1] = deck.draw());
        let dealer = Dealer { up, hole: deck.draw() };
        let count = deck.count(Some(dealer.hole));

        let mut winnings = Winnings::default();
        let (mut ours, mut is_contested) = (ArrayVec::<Played, { Table::SEATS }>::new(), false);
        for (seat, &[first, second]) in cards[..seats].iter().enumerate() {
            let (hand, is_ours) = (Holding::dealt(first, second, 1), seat >= others);
            let answer = self.answer_offers(hand, up, is_ours.then_some(count));
            let is_blackjack = hand.total.best() == 21;
            let played = match answer {
                Action::Surrender => Played::settled(-1),
                _ if is_blackjack => Played::default(),
                _ => self.play_seat(deck, hand, None, dealer, is_ours),
            };
            is_contested |= !played.standing.is_empty();
            if is_ours {
                let insurance = if dealer.has_blackjack() { 2 } else { -1 };
                winnings.half_units += insurance * i8::from(answer == Action::Insure);
                winnings.blackjacks += u8::from(is_blackjack && !dealer.has_blackjack());
                ours.push(played);
            }
        }
        let total = if is_contested { self.dealer_draws(deck, dealer) } else { dealer.total() };
        winnings.half_units += ours.iter().map(|played| played.against(total)).sum::<i8>();
        winnings
    }

    /// The half units that a lone player wins by taking this action and then playing as usual, if
    /// the dealer is to end on this total.
    pub fn play_out(
        &self,
        deck: &mut Deck,
        hand: Holding,
        action: Action,
        dealer: Dealer,
        total: Total,
    ) -> i8 {
        self.play_seat(deck, hand, Some(action), dealer, false).against(total)
    }

    pub fn dealer_draws(&self, deck: &mut Deck, dealer: Dealer) -> Total {
        let mut total = dealer.total();
        while self.rules.dealer_hits(total) {
            total = total.plus(deck.draw());
        }
        total
    }

    #[inline]
    fn play_seat(
        &self,
        deck: &mut Deck,
        start: Holding,
        mut forced: Option<Action>,
        dealer: Dealer,
        is_ours: bool,
    ) -> Played {
        if dealer.has_blackjack() && self.rules.dealer_peeks {
            return Played::settled(-2);
        }
        let decide = |deck: &Deck, hand| {
            self.decide(hand, dealer.up, is_ours.then(|| deck.count(Some(dealer.hole))))
        };
        let slips = self.slips.as_ref().filter(|_| is_ours);
        let take = |meant, hand, deck: &mut Deck| {
            slips.map_or(meant, |slips| slips.apply(meant, hand, dealer.up, &self.rules, deck))
        };
        let (mut played, mut dealt) = (Played::default(), Some(start));
        let (mut hands, mut finished) = (1, 0);
        while finished < hands {
            let mut hand =
                dealt.take().unwrap_or_else(|| Holding::dealt(start.first, deck.draw(), hands));
            let mut action = forced.take().unwrap_or_else(|| take(decide(deck, hand), hand, deck));
            while action == Action::Hit {
                hand = hand.plus(deck.draw());
                let meant = self.after_a_hit(hand, dealer.up).unwrap_or_else(|| decide(deck, hand));
                action = take(meant, hand, deck);
            }
            let stake = match action {
                Action::Surrender => return Played::settled(-1),
                Action::Split => {
                    hands += 1;
                    continue;
                }
                Action::Double => {
                    hand = hand.plus(deck.draw());
                    2
                }
                _ => 1,
            };
            let shown = Shown::Cards { total: hand.total, count: hand.cards.into() };
            let house = if dealer.has_blackjack() { House::Blackjack } else { House::Drawing };
            match Outcome::of(shown, house, &self.rules) {
                Some(outcome) => played.half_units += stake * outcome.half_units(),
                None => played.standing.push((hand.total, stake)),
            }
            finished += 1;
        }
        if dealer.has_blackjack() && self.rules.original_bets_only {
            Played::settled(-2)
        } else {
            played
        }
    }
}
