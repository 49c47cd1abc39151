use parlour_core::Data;
use parlour_core::settlers::review;
use serde_json::json;

use super::table::{ParlourSettlersBot, ParlourSettlersTable};
use crate::boundary::{
    Handle, answer, lock, optional, optional_seat, raw, seat_number, text, whole,
};
use crate::common::{ParlourDoubleList, ParlourStatus};
use crate::data::ParlourData;
use crate::pointers::{Out, Text};
use crate::record::ParlourRecord;

/// A game that looks the same from this seat, or for PARLOUR_NONE to an onlooker, with the cards
/// that it cannot see dealt afresh. It is what its view would give, made far more quickly.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_guess(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    is_seeded: bool,
    seed: u64,
    out: Out<*mut ParlourSettlersTable>,
) -> ParlourStatus {
    answer(out, || {
        let guess = lock(table)?.guess(optional_seat(seat)?, is_seeded.then_some(seed))?;
        Ok(ParlourSettlersTable::wrap(guess.into()))
    })
}

/// A list of the ways that an action can turn out. Each has an "outcome" as text, which is null if
/// the action needs no chance, and a "probability". The odds of "buy_card" and "rob" come from this
/// table's hidden cards, so a fair bot asks a guess.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_outcomes(
    table: Option<&ParlourSettlersTable>,
    action: Text,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || {
        let outcomes = lock(table)?.outcomes(text("action", action)?.parse()?)?.into_iter();
        let named = outcomes.map(|(outcome, probability)| {
            json!({"outcome": outcome.map(|it| it.to_string()), "probability": probability})
        });
        Ok(Data::of(&named.collect::<Vec<_>>()))
    })
}

/// Each seat's share of the wins when one bot plays every seat to the end, 1 to 1,000,000 times.
/// Each game starts from a new guess for the seat. It uses so many threads, or every core for -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_rollouts(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    bot: raw::ParlourSettlersBot,
    games: i32,
    seed: u64,
    threads: i32,
    out: Out<ParlourDoubleList>,
) -> ParlourStatus {
    answer(out, || {
        let (table, bot) = (lock(table)?.clone(), ParlourSettlersBot::read(bot)?);
        let (games, threads) = (whole("games", games)?, optional("threads", threads)?);
        Ok(table.rollouts(optional_seat(seat)?, bot, games, seed, threads)?)
    })
}

/// Each seat's chance of winning if all play like the master, judged from what this seat knows or,
/// for PARLOUR_NONE, an onlooker.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_win_chances(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    out: Out<ParlourDoubleList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.win_chances(optional_seat(seat)?)?))
}

/// A list of the seat's legal actions, the best first. Each has an "action" and a "win_chance".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_advise(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(&lock(table)?.advise(seat_number(seat)?)?)))
}

/// Goes through a record of Settlers as one seat saw it. The review has every seat's chances at the
/// "start", and its "chances" after each action. It has the seat's "luck", its "mistakes" with the
/// costliest first, and their "cost". A mistake has the "position" of the record before it, the
/// "action", its "win_chance", the "better" action and the "cost".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_review(
    record: Option<&ParlourRecord>,
    seat: i32,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::showing(&review(&*lock(record)?, seat_number(seat)?)?)))
}
