use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::{Data, Record, Saved};

use crate::boundary::{
    Handle, Output, act, answer, handle, load, lock, optional_text, seat_number, text, whole,
};
use crate::common::ParlourStatus;
use crate::data::ParlourData;
use crate::game::ParlourGame;
use crate::pointers::{Changed, Out, Text};

/// The start of a game of Rummikub or Settlers, and up to 40,000 actions since. Like a save, it
/// gives away hidden cards.
pub struct ParlourRecord(Mutex<Record>);
handle!(ParlourRecord(Mutex<Record>), "record");

impl Output<*mut ParlourRecord> for Record {
    fn into_c(self) -> *mut ParlourRecord {
        ParlourRecord::wrap(self.into()).into_c()
    }
}

/// Starts a record from a copy of the game as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_new(
    game: Option<&ParlourGame>,
    out: Out<*mut ParlourRecord>,
) -> ParlourStatus {
    answer(out, || Ok(Record::new(lock(game)?.clone())?))
}

/// Frees the record.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_free(record: Option<Box<ParlourRecord>>) {
    drop(record);
}

/// Plays an action as parlour_game_act does, and notes it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_act(
    record: Changed<ParlourRecord>,
    seat: i32,
    action: Text,
    outcome_or_null: Text,
    out_or_null: Out<*mut ParlourData>,
) -> ParlourStatus {
    act(out_or_null, || {
        let (action, outcome) =
            (text("action", action)?, optional_text("outcome", outcome_or_null)?);
        Ok(lock(record)?.act(seat_number(seat)?, action, outcome)?)
    })
}

/// A copy of the game after the last action.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_get_game(
    record: Option<&ParlourRecord>,
    out: Out<*mut ParlourGame>,
) -> ParlourStatus {
    answer(out, || Ok(lock(record)?.game().clone()))
}

/// How many actions there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_len(
    record: Option<&ParlourRecord>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(record)?.len()))
}

/// A list of them. Each has a "seat" and an "action", and an "outcome" if one was given.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_get_actions(
    record: Option<&ParlourRecord>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(&lock(record)?.actions())))
}

/// A copy of the game after so many actions.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_at(
    record: Option<&ParlourRecord>,
    actions: i32,
    out: Out<*mut ParlourGame>,
) -> ParlourStatus {
    answer(out, || Ok(lock(record)?.at(whole("the position", actions)?)?))
}

/// One line about the record.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_to_string(
    record: Option<&ParlourRecord>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(record)?.to_string()))
}

/// Saves the record.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_to_json(
    record: Option<&ParlourRecord>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(record)?.to_json()))
}

/// Loads a record by replaying it, and refuses one that breaks a rule.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_from_json(
    json: Text,
    out: Out<*mut ParlourRecord>,
) -> ParlourStatus {
    answer(out, || load::<Record>(json))
}
