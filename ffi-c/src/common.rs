//! Statuses, errors, strings and lists: what every game's functions share.

use std::ffi::{CString, c_char};

use crate::boundary::{Output, last_failure, leak, reclaim};

/// No seat, no card, no limit, no index, or every core.
#[expect(dead_code, reason = "it is for the header")]
pub const PARLOUR_NONE: i32 = -1;

/// How a call ended.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum ParlourStatus {
    Ok = 0,
    /// An input is malformed or out of range.
    InvalidValue = 1,
    /// The rules forbid this now.
    IllegalMove = 2,
    /// The rules leave this case undefined.
    Unsupported = 3,
    NullPointer = 4,
    InvalidUtf8 = 5,
    InvalidEnum = 6,
    /// A bug in the library, stopped at the boundary.
    Panic = 7,
}

/// A list of numbers. Free it with parlour_int_list_free.
#[repr(C)]
pub struct ParlourIntList {
    pub data: *mut i32,
    pub len: usize,
}

impl<T: Output<i32>> Output<ParlourIntList> for Vec<T> {
    fn into_c(self) -> ParlourIntList {
        let (data, len) = leak(self.into_iter().map(Output::into_c).collect());
        ParlourIntList { data, len }
    }
}

/// A list of fractions. Free it with parlour_double_list_free.
#[repr(C)]
pub struct ParlourDoubleList {
    pub data: *mut f64,
    pub len: usize,
}

impl Output<ParlourDoubleList> for Vec<f64> {
    fn into_c(self) -> ParlourDoubleList {
        let (data, len) = leak(self);
        ParlourDoubleList { data, len }
    }
}

/// The bytes of a file, or of pixels. Free them with parlour_bytes_free.
#[repr(C)]
pub struct ParlourBytes {
    pub data: *mut u8,
    pub len: usize,
}

impl Output<ParlourBytes> for Vec<u8> {
    fn into_c(self) -> ParlourBytes {
        let (data, len) = leak(self);
        ParlourBytes { data, len }
    }
}

/// Why this thread's last failed call failed, for people; "" before any failure. Do not free it.
/// It is valid until the thread's next failure. Each OS thread has its own, so where a task can
/// move between threads, as a goroutine can, pin it across the call and this one.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_last_error_message() -> *const c_char {
    last_failure(|failure| &failure.message)
}

/// The same cause as a stable word, such as "not_your_turn", with the same lifetime.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_last_error_reason() -> *const c_char {
    last_failure(|failure| &failure.reason)
}

/// The version of the library that is linked, such as "1.2.3". Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Frees a string that came from this library. Do not change its length first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_string_free(string: *mut c_char) {
    if !string.is_null() {
        // SAFETY: The caller gives back a string that we made with `into_raw`.
        drop(unsafe { CString::from_raw(string) });
    }
}

/// Frees the list's numbers, and leaves it empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_int_list_free(list: Option<&mut ParlourIntList>) {
    if let Some(list) = list {
        // SAFETY: The caller gives the list back as we made it.
        unsafe { reclaim(&mut list.data, &mut list.len) };
    }
}

/// Frees the bytes, and leaves none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_bytes_free(bytes: Option<&mut ParlourBytes>) {
    if let Some(bytes) = bytes {
        // SAFETY: The caller gives the list back as we made it.
        unsafe { reclaim(&mut bytes.data, &mut bytes.len) };
    }
}

/// Frees the list's fractions, and leaves it empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_double_list_free(list: Option<&mut ParlourDoubleList>) {
    if let Some(list) = list {
        // SAFETY: The caller gives the list back as we made it.
        unsafe { reclaim(&mut list.data, &mut list.len) };
    }
}
