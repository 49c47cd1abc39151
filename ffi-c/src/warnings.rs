use std::ffi::c_char;

use parlour_core::Warning;

use crate::boundary::{answer, element, get, handle};
use crate::common::ParlourStatus;
use crate::pointers::Out;

/// Warnings about input that was legal, but is almost surely a mistake. The list never changes.
pub struct ParlourWarnings(Vec<Warning>);
handle!(ParlourWarnings(Vec<Warning>), "warnings");

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_warnings_free(warnings: Option<Box<ParlourWarnings>>) {
    drop(warnings);
}

/// How many warnings there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_warnings_len(
    warnings: Option<&ParlourWarnings>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(warnings)?.len()))
}

/// A warning's cause as a stable word, such as "limits_ignored".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_warnings_get_reason(
    warnings: Option<&ParlourWarnings>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(warnings)?, index)?.reason().as_str()))
}

/// A warning's message, for people.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_warnings_get_message(
    warnings: Option<&ParlourWarnings>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(warnings)?, index)?.to_string()))
}
