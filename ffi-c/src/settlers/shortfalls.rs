use std::ffi::c_char;

use parlour_core::settlers::Shortfall;

use crate::boundary::{answer, element, get, handle};
use crate::common::ParlourStatus;
use crate::pointers::Out;

/// What a player lacks for an item, one entry for each lack. It never changes.
pub struct ParlourShortfalls(Vec<Shortfall>);
handle!(ParlourShortfalls(Vec<Shortfall>), "shortfalls");

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_shortfalls_free(shortfalls: Option<Box<ParlourShortfalls>>) {
    drop(shortfalls);
}

/// How many shortfalls there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_shortfalls_len(
    shortfalls: Option<&ParlourShortfalls>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(shortfalls)?.len()))
}

/// What is lacking: a resource's name, "settlements", "cities", "total_vp" or "longest_route".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_shortfalls_get_what(
    shortfalls: Option<&ParlourShortfalls>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(shortfalls)?, index)?.what()))
}

/// How many are needed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_shortfalls_get_needed(
    shortfalls: Option<&ParlourShortfalls>,
    index: i32,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(shortfalls)?, index)?.needed()))
}

/// How many the player has.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_shortfalls_get_has(
    shortfalls: Option<&ParlourShortfalls>,
    index: i32,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(shortfalls)?, index)?.has()))
}

/// Where they are counted: "P", a node list's name, or NULL for everywhere.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_shortfalls_get_location(
    shortfalls: Option<&ParlourShortfalls>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(shortfalls)?, index)?.location()))
}

/// The lack as text, such as "needs 2 cities, has 1".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_shortfalls_get_text(
    shortfalls: Option<&ParlourShortfalls>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(shortfalls)?, index)?.to_string()))
}
