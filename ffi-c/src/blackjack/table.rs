use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::Saved;
use parlour_core::blackjack::{Phase, Table};
use parlour_core::cards::PlayingCard;

use super::events::{ParlourAction, ParlourEvents, action_number};
use super::rules::{ParlourBlackjackRules, read_rules};
use super::view::ParlourTableView;
use crate::boundary::{
    Handle, answer, handle, load, lock, mirror, optional, optional_text, raw, run, text, whole,
};
use crate::common::{ParlourIntList, ParlourStatus};

/// A blackjack table of up to seven seats. Money is in cents.
pub struct ParlourTable(Mutex<Table>);
handle!(ParlourTable(Mutex<Table>), "table");

/// Where a blackjack table is in a round.
#[repr(C)]
pub enum ParlourPhase {
    /// Between rounds. The last round's cards are still on show.
    Betting = 0,
    /// Insurance or early surrender is on offer.
    Offers = 1,
    Playing = 2,
}
mirror!(ParlourPhase = Phase { Betting, Offers, Playing });

/// An empty table. With is_seeded, the seed gives the same cards in every language and version;
/// without, the system's randomness does. Stacked cards, such as "TS AH", go on top of the shoe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_new(
    rules_or_null: Option<&ParlourBlackjackRules>,
    is_seeded: bool,
    seed: u64,
    stacked_or_null: *const c_char,
    out: *mut *mut ParlourTable,
) -> ParlourStatus {
    answer(out, || {
        let top =
            PlayingCard::parse_many(optional_text("stacked", stacked_or_null)?.unwrap_or(""))?;
        let table = Table::stacked(read_rules(rules_or_null)?, is_seeded.then_some(seed), &top)?;
        Ok(ParlourTable::wrap(table.into()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_table_free(table: Option<Box<ParlourTable>>) {
    drop(table);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_get_rules(
    table: Option<&ParlourTable>,
    out: *mut ParlourBlackjackRules,
) -> ParlourStatus {
    answer(out, || Ok(*lock(table)?.rules()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_get_phase(
    table: Option<&ParlourTable>,
    out: *mut ParlourPhase,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.phase()))
}

/// The seat that has a decision to make, or -1 between rounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_get_current_player(
    table: Option<&ParlourTable>,
    out: *mut i32,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.current_player()))
}

/// What the house has won so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_get_house(
    table: Option<&ParlourTable>,
    out: *mut i64,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.house()))
}

/// A seat's chips, less what it has staked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_get_chips(
    table: Option<&ParlourTable>,
    seat: i32,
    out: *mut i64,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.chips(whole("seat", seat)?)?))
}

/// Seats a player in the given seat or, for -1, the first free one, and gives the seat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_sit(
    table: *mut ParlourTable,
    name: *const c_char,
    chips: i64,
    seat: i32,
    out: *mut i32,
) -> ParlourStatus {
    answer(out, || {
        Ok(lock(table.as_ref())?.sit(text("name", name)?, chips, optional("seat", seat)?)?)
    })
}

/// Frees a seat that has no cards in play, and gives its chips.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_leave(
    table: *mut ParlourTable,
    seat: i32,
    out: *mut i64,
) -> ParlourStatus {
    answer(out, || Ok(lock(table.as_ref())?.leave(whole("seat", seat)?)?))
}

/// Places or replaces a seat's bet on the next round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_bet(
    table: *mut ParlourTable,
    seat: i32,
    amount: i64,
) -> ParlourStatus {
    run(|| Ok(lock(table.as_ref())?.bet(whole("seat", seat)?, amount)?))
}

/// Takes a seat's bet back, so that it sits the next round out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_clear_bet(
    table: *mut ParlourTable,
    seat: i32,
) -> ParlourStatus {
    run(|| Ok(lock(table.as_ref())?.clear_bet(whole("seat", seat)?)?))
}

/// Deals to every seat that has bet, and plays on until someone has a decision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_deal(
    table: *mut ParlourTable,
    out: *mut *mut ParlourEvents,
) -> ParlourStatus {
    answer(out, || Ok(ParlourEvents::wrap(lock(table.as_ref())?.deal()?)))
}

/// What a seat may do now, as ParlourAction numbers; none out of turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_legal_actions(
    table: Option<&ParlourTable>,
    seat: i32,
    out: *mut ParlourIntList,
) -> ParlourStatus {
    answer(out, || {
        let actions = lock(table)?.legal_actions(whole("seat", seat)?)?;
        Ok(actions.into_iter().map(action_number).collect::<Vec<_>>())
    })
}

/// Makes a decision. After the last one, the dealer plays and the bets are settled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_act(
    table: *mut ParlourTable,
    seat: i32,
    action: raw::ParlourAction,
    out: *mut *mut ParlourEvents,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourEvents::wrap(
            lock(table.as_ref())?.act(whole("seat", seat)?, ParlourAction::read(action)?)?,
        ))
    })
}

/// What a seat sees now or, for -1, an onlooker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_view(
    table: Option<&ParlourTable>,
    seat: i32,
    out: *mut *mut ParlourTableView,
) -> ParlourStatus {
    answer(out, || Ok(ParlourTableView::wrap(lock(table)?.view(optional("seat", seat)?)?)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_to_json(
    table: Option<&ParlourTable>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.to_json()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_table_from_json(
    json: *const c_char,
    out: *mut *mut ParlourTable,
) -> ParlourStatus {
    answer(out, || Ok(ParlourTable::wrap(load::<Table>(json)?.into())))
}
