use std::ffi::c_char;

use parlour_core::Data;

use crate::boundary::{Handle, Output, answer, get, handle, lines, text};
use crate::common::ParlourStatus;
use crate::pointers::{Out, Text};

/// A view, a list of events or other plain data, whose fields are read by name. It never changes.
/// A path is field names and list indices with dots between, like "seats.1.points", and "" is the
/// whole. One that leads nowhere, or to another kind of value, fails with the reason "bad_field".
pub struct ParlourData(Data);
handle!(ParlourData(Data), "data");

impl Output<*mut ParlourData> for Data {
    fn into_c(self) -> *mut ParlourData {
        ParlourData::wrap(self).into_c()
    }
}

/// Reads any JSON text.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_from_json(json: Text, out: Out<*mut ParlourData>) -> ParlourStatus {
    answer(out, || Ok(Data::parse(text("json", json)?)?))
}

/// Frees the data.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_free(data: Option<Box<ParlourData>>) {
    drop(data);
}

/// Whether a value is null, as a view's "winner" is until the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_is_null(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.is_null(text("path", path)?)?))
}

/// Some text.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_get_text(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.text(text("path", path)?)?))
}

/// A whole number.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_get_int(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<i64>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.int(text("path", path)?)?))
}

/// Any number.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_get_double(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.number(text("path", path)?)?))
}

/// True or false.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_get_bool(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.flag(text("path", path)?)?))
}

/// How many items a list has.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_len(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.len(text("path", path)?)?))
}

/// The names of an object's fields, one to a line.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_get_names(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(get(data)?.names(text("path", path)?)?)))
}

/// A copy of one part.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_get_part(
    data: Option<&ParlourData>,
    path: Text,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.part(text("path", path)?)?))
}

/// The data as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_to_json(
    data: Option<&ParlourData>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.to_json()))
}

/// A view as a terminal shows it. Other data is given as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_data_to_string(
    data: Option<&ParlourData>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(data)?.to_string()))
}
