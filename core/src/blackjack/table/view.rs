//! What a seat may see.

use serde::Serialize;

use super::seat::{Seat, SeatHand};
use super::{Outcome, State, Table, empty};
use crate::as_text::word_enum;
use crate::blackjack::total::Total;
use crate::blackjack::{Action, CountReading, Counting, Rules, Shoe};
use crate::cards::PlayingCard;
use crate::{Result, check};

/// Where the table is in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Between rounds. The last round's cards are still on show.
    Betting,
    /// Insurance or early surrender is on offer.
    Offers,
    /// The hands are being played.
    Playing,
}

word_enum!(Phase, "phase");

/// The table as a player sees it. It never holds the hole card, or the order of the shoe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view this is; `None` for an onlooker's.
    pub seat: Option<usize>,
    /// Where the table is in a round.
    pub phase: Phase,
    /// How many rounds have been dealt.
    pub round: u64,
    /// The dealer's cards; the hole card is `None` until the round ends.
    pub dealer: Vec<Option<PlayingCard>>,
    /// The total of those that are face up.
    pub dealer_total: u16,
    /// Whether an ace among those counts as 11.
    pub dealer_is_soft: bool,
    /// The seats that are taken.
    pub seats: Vec<SeatView>,
    /// The seat that has a decision to make.
    pub current_player: Option<usize>,
    /// Which of that seat's hands it is about.
    pub current_hand: Option<usize>,
    /// What this view's seat may do now.
    pub legal_actions: Vec<Action>,
    /// How many cards are left in the shoe.
    pub cards_left: usize,
    /// How many of A, 2 to 9 and the ten-values have not been seen since the shuffle. They are in
    /// the shoe, but for the hole card. [`View::count`] makes a card count of them.
    #[serde(serialize_with = "crate::json::as_list")]
    pub unseen: [u32; 10],
    /// The rules.
    #[serde(serialize_with = "crate::options::in_full")]
    pub rules: Rules,
}

/// One player, as everyone sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SeatView {
    /// The seat's number.
    pub seat: usize,
    /// The player's name.
    pub name: String,
    /// The chips that are not staked.
    pub chips: i64,
    /// The bet on the next round.
    pub next_bet: i64,
    /// The insurance bet, until it is settled.
    pub insurance: i64,
    /// The hands of this round, or else of the last.
    pub hands: Vec<HandView>,
    /// What that round has won so far, insurance included.
    pub net: i64,
}

/// One of a player's hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HandView {
    /// The cards, in the order dealt.
    pub cards: Vec<PlayingCard>,
    /// Their best total.
    pub total: u16,
    /// Whether an ace counts as 11.
    pub is_soft: bool,
    /// Whether it is 21 in two cards, and was not split.
    pub is_blackjack: bool,
    /// The stake, with any double.
    pub bet: i64,
    /// Whether it was doubled.
    pub is_doubled: bool,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// What it won, once it has ended.
    pub net: Option<i64>,
}

impl View {
    /// The player in a seat.
    ///
    /// # Errors
    /// If there is no such seat, or it is empty.
    pub fn player(&self, seat: usize) -> Result<&SeatView> {
        check::seat(seat, Table::SEATS)?;
        self.seats.iter().find(|player| player.seat == seat).ok_or_else(|| empty(seat))
    }

    /// The running and the true count of the cards seen since the shuffle.
    pub fn count(&self, counting: Counting) -> CountReading {
        counting.read(self.rules.decks, &Shoe(self.unseen))
    }

    /// The view as a JSON object with these fields.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl State {
    pub(super) fn unseen(&self) -> Shoe {
        Shoe::of(self.shoe.cards().chain(self.dealer.get(1).copied().filter(|_| self.in_round)))
    }
}

impl Table {
    /// Where the table is in a round.
    pub fn phase(&self) -> Phase {
        match (self.0.in_round, self.0.seat_with_offer()) {
            (false, _) => Phase::Betting,
            (true, Some(_)) => Phase::Offers,
            (true, None) => Phase::Playing,
        }
    }

    /// What a seat sees or, with `None`, an onlooker.
    pub fn view(&self, seat: Option<usize>) -> Result<View> {
        let state = &self.0;
        let face_up = &state.dealer[..if state.in_round { 1 } else { state.dealer.len() }];
        Ok(View {
            seat,
            phase: self.phase(),
            round: state.rounds_dealt,
            dealer: (0..state.dealer.len()).map(|place| face_up.get(place).copied()).collect(),
            dealer_total: Total::of(face_up).best(),
            dealer_is_soft: Total::of(face_up).is_soft(),
            seats: state.taken_seats().map(|(index, seat)| self.seat_view(index, seat)).collect(),
            current_player: self.current_player(),
            current_hand: state.turn().map(|(_, hand)| hand),
            legal_actions: seat.map_or(Ok(Vec::new()), |seat| self.legal_actions(seat))?,
            cards_left: state.shoe.len(),
            unseen: state.unseen().0,
            rules: state.rules,
        })
    }

    fn seat_view(&self, index: usize, seat: &Seat) -> SeatView {
        let hand_view = |hand: &SeatHand| HandView {
            cards: hand.cards.clone(),
            total: hand.total().best(),
            is_soft: hand.total().is_soft(),
            is_blackjack: seat.has_blackjack(),
            bet: hand.bet,
            is_doubled: hand.is_doubled,
            outcome: hand.outcome,
            net: hand.outcome.map(|outcome| outcome.net(hand.bet, self.rules())),
        };
        let Seat { chips, bet, insurance, net, .. } = *seat;
        let (name, hands) = (seat.name.clone(), seat.hands.iter().map(hand_view).collect());
        SeatView { seat: index, name, chips, next_bet: bet, insurance, hands, net }
    }
}
