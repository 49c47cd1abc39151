//! A table's stored form.

use serde::{Deserialize, Serialize};

use super::seat::{Seat, SeatHand};
use super::{Outcome, State, Table};
use crate::blackjack::Rules;
use crate::cards::{CardDeck, PlayingCard};
use crate::save::stored_form;
use crate::{Error, Result, Saved};

impl Saved for Table {
    const TYPE: &'static str = "blackjack_table";

    fn oldest_format(&self) -> u64 {
        self.rules().oldest_format()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a blackjack table")]
pub(super) struct SavedTable {
    rules: Rules,
    seats: [Option<SavedSeat>; Table::SEATS],
    dealer: Vec<PlayingCard>,
    in_round: bool,
    rounds_dealt: u64,
    house: i64,
    shoe: CardDeck,
    discards: Vec<PlayingCard>,
    cut_card_is_out: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seat")]
struct SavedSeat {
    name: String,
    chips: i64,
    bet: i64,
    insurance: i64,
    has_offer: bool,
    hands: Vec<SavedHand>,
    net: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hand")]
struct SavedHand {
    cards: Vec<PlayingCard>,
    bet: i64,
    is_doubled: bool,
    is_done: bool,
    outcome: Option<Outcome>,
}

stored_form!(SavedTable = State {
    rules, dealer, in_round, rounds_dealt, house, shoe, discards, cut_card_is_out;
    seats: seats.map(|seat| seat.map(Into::into))
});
stored_form!(SavedSeat = Seat {
    name, chips, bet, insurance, has_offer, net;
    hands: hands.into_iter().map(Into::into).collect()
});
stored_form!(SavedHand = SeatHand { cards, bet, is_doubled, is_done, outcome });

impl From<Table> for SavedTable {
    fn from(Table(state): Table) -> Self {
        state.into()
    }
}

impl TryFrom<SavedTable> for Table {
    type Error = Error;

    fn try_from(saved: SavedTable) -> Result<Self> {
        State::from(saved).try_into()
    }
}
