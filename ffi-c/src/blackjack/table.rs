use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::blackjack::{Phase, Table};
use parlour_core::cards::PlayingCard;
use parlour_core::{Saved, TurnBased};

use super::action::{ParlourBlackjackAction, action_number};
use super::events::ParlourBlackjackEvents;
use super::rules::{ParlourBlackjackRules, read_rules};
use super::view::ParlourBlackjackView;
use crate::boundary::{
    Handle, act, answer, handle, load, lock, mirror, optional_seat, optional_text, raw, run,
    seat_number, text,
};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Changed, In, Out, Text};

/// A blackjack table's seats are numbered from 0.
pub const PARLOUR_BLACKJACK_SEATS: i32 = 7;
const _: () = assert!(PARLOUR_BLACKJACK_SEATS as usize == Table::SEATS);

/// A blackjack table. Money is in cents.
pub struct ParlourBlackjackTable(Mutex<Table>);
handle!(ParlourBlackjackTable(Mutex<Table>), "table");

/// Where a blackjack table is in a round.
#[repr(i32)]
pub enum ParlourBlackjackPhase {
    /// Between rounds. The last round's cards are still on show.
    Betting = 0,
    /// Insurance or early surrender is on offer.
    Offers = 1,
    Playing = 2,
}
mirror!(ParlourBlackjackPhase = Phase { Betting, Offers, Playing });

/// An empty table. With is_seeded, the seed gives the same cards in every language and version;
/// without, the system's randomness does. Stacked cards, with suits as in "TS AH", go on top of
/// the shoe.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_new(
    rules_or_null: In<ParlourBlackjackRules>,
    is_seeded: bool,
    seed: u64,
    stacked_or_null: Text,
    out: Out<*mut ParlourBlackjackTable>,
) -> ParlourStatus {
    answer(out, || {
        let top =
            PlayingCard::parse_many(optional_text("stacked", stacked_or_null)?.unwrap_or(""))?;
        let table = Table::stacked(read_rules(rules_or_null)?, is_seeded.then_some(seed), &top)?;
        Ok(ParlourBlackjackTable::wrap(table.into()))
    })
}

/// An independent copy, which will deal the same cards.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_clone(
    table: Option<&ParlourBlackjackTable>,
    out: Out<*mut ParlourBlackjackTable>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourBlackjackTable::wrap(lock(table)?.clone().into())))
}

/// Frees the table.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_free(table: Option<Box<ParlourBlackjackTable>>) {
    drop(table);
}

/// The table's rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_get_rules(
    table: Option<&ParlourBlackjackTable>,
    out: Out<ParlourBlackjackRules>,
) -> ParlourStatus {
    answer(out, || Ok(*lock(table)?.rules()))
}

/// Where the table is in a round.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_get_phase(
    table: Option<&ParlourBlackjackTable>,
    out: Out<ParlourBlackjackPhase>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.phase()))
}

/// The seat that has a decision to make, or -1 between rounds.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_get_current_player(
    table: Option<&ParlourBlackjackTable>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.current_player()))
}

/// What the house has won so far.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_get_house(
    table: Option<&ParlourBlackjackTable>,
    out: Out<i64>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.house()))
}

/// A seat's chips, less what it has staked.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_get_chips(
    table: Option<&ParlourBlackjackTable>,
    seat: i32,
    out: Out<i64>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.chips(seat_number(seat)?)?))
}

/// Seats a player in the given seat or, for -1, the first free one, and gives the seat. A name is
/// one line of 1 to 40 characters, and need not be unique.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_sit(
    table: Changed<ParlourBlackjackTable>,
    name: Text,
    chips: i64,
    seat: i32,
    out_or_null: Out<i32>,
) -> ParlourStatus {
    act(out_or_null, || Ok(lock(table)?.sit(text("name", name)?, chips, optional_seat(seat)?)?))
}

/// Frees a seat that has no cards in play, and gives its chips.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_leave(
    table: Changed<ParlourBlackjackTable>,
    seat: i32,
    out_or_null: Out<i64>,
) -> ParlourStatus {
    act(out_or_null, || Ok(lock(table)?.leave(seat_number(seat)?)?))
}

/// Brings more chips to a seat, between rounds.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_add_chips(
    table: Changed<ParlourBlackjackTable>,
    seat: i32,
    amount: i64,
) -> ParlourStatus {
    run(|| Ok(lock(table)?.add_chips(seat_number(seat)?, amount)?))
}

/// Places or replaces a seat's bet on the next round.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_bet(
    table: Changed<ParlourBlackjackTable>,
    seat: i32,
    amount: i64,
) -> ParlourStatus {
    run(|| Ok(lock(table)?.bet(seat_number(seat)?, amount)?))
}

/// Takes a seat's bet back, so that it sits the next round out.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_clear_bet(
    table: Changed<ParlourBlackjackTable>,
    seat: i32,
) -> ParlourStatus {
    run(|| Ok(lock(table)?.clear_bet(seat_number(seat)?)?))
}

/// Deals to every seat that has bet, and plays on until someone has a decision.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_deal(
    table: Changed<ParlourBlackjackTable>,
    out_or_null: Out<*mut ParlourBlackjackEvents>,
) -> ParlourStatus {
    act(out_or_null, || Ok(ParlourBlackjackEvents::wrap(lock(table)?.deal()?)))
}

/// What a seat may do now, as ParlourBlackjackAction numbers; none out of turn.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_legal_actions(
    table: Option<&ParlourBlackjackTable>,
    seat: i32,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || {
        let actions = lock(table)?.legal_actions(seat_number(seat)?)?;
        Ok(actions.into_iter().map(action_number).collect::<Vec<_>>())
    })
}

/// Makes a decision. After the last one, the dealer plays and the bets are settled.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_act(
    table: Changed<ParlourBlackjackTable>,
    seat: i32,
    action: raw::ParlourBlackjackAction,
    out_or_null: Out<*mut ParlourBlackjackEvents>,
) -> ParlourStatus {
    act(out_or_null, || {
        Ok(ParlourBlackjackEvents::wrap(
            lock(table)?.act(seat_number(seat)?, ParlourBlackjackAction::read(action)?)?,
        ))
    })
}

/// During the offers, what the hand is worth if the seat declines them, as a fraction of its bet.
/// Unlike the values of advice, it counts the chance of a dealer blackjack.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_value_of_declining(
    table: Option<&ParlourBlackjackTable>,
    seat: i32,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || {
        let table = lock(table)?.clone();
        Ok(table.value_of_declining(seat_number(seat)?)?)
    })
}

/// What a seat sees now or, for -1, an onlooker.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_view(
    table: Option<&ParlourBlackjackTable>,
    seat: i32,
    out: Out<*mut ParlourBlackjackView>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourBlackjackView::wrap(lock(table)?.view(optional_seat(seat)?)?)))
}

/// One line about the players, the phase and the rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_to_string(
    table: Option<&ParlourBlackjackTable>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.to_string()))
}

/// Saves the table, at any point of a round. The save holds the cards to come.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_to_json(
    table: Option<&ParlourBlackjackTable>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.to_json()))
}

/// Loads a saved table.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_from_json(
    json: Text,
    out: Out<*mut ParlourBlackjackTable>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourBlackjackTable::wrap(load::<Table>(json)?.into())))
}

/// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_default_action(
    table: Option<&ParlourBlackjackTable>,
    seat: i32,
    out: Out<ParlourBlackjackAction>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.default_action(seat_number(seat)?)?))
}
