//! What a seat may see.

use serde::Serialize;

use super::seat::{Seat, SeatHand};
use super::{Outcome, Table};
use crate::Result;
use crate::blackjack::hand::Total;
use crate::blackjack::{Action, Rules};
use crate::cards::PlayingCard;
use crate::save::word_enum;

/// Where the table is in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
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
    /// The rules.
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
    pub bet: i64,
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
    /// The view as a JSON object with these fields.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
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
            seats: state.taken_seats().map(|(index, seat)| self.seat_view(index, seat)).collect(),
            current_player: self.current_player(),
            current_hand: state.turn().map(|(_, hand)| hand),
            legal_actions: seat.map_or(Ok(Vec::new()), |seat| self.legal_actions(seat))?,
            cards_left: state.shoe.len(),
            rules: state.rules,
        })
    }

    fn seat_view(&self, index: usize, seat: &Seat) -> SeatView {
        let hand_view = |hand: &SeatHand| HandView {
            cards: hand.cards.clone(),
            total: hand.total().best(),
            is_soft: hand.total().is_soft(),
            bet: hand.bet,
            is_doubled: hand.is_doubled,
            outcome: hand.outcome,
            net: hand.outcome.map(|outcome| outcome.net(hand.bet, self.rules())),
        };
        let Seat { chips, bet, insurance, net, .. } = *seat;
        let (name, hands) = (seat.name.clone(), seat.hands.iter().map(hand_view).collect());
        SeatView { seat: index, name, chips, bet, insurance, hands, net }
    }
}
