//! The pointers that C passes in, each as a type that is safe to use.
//!
//! Rust code cannot make one that points anywhere, so each comes from a C caller, who has promised
//! that it is null or valid during the call. `tests/header.rs` writes them as plain pointers.
//!
//! An output may be the same memory as an input. So none of these holds a Rust reference to the
//! caller's memory, and the output is written only after the inputs have been read.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;

/// Where the caller wants a result: `T *`.
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    pub(crate) fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub(crate) fn write(self, value: T) {
        if !self.is_null() {
            // SAFETY: The caller gave room for a `T`, and no reference to it is alive.
            unsafe { self.0.write(value) }
        }
    }
}

/// A struct of the caller's: `const T *`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct In<T>(*const T);

impl<T: Copy> In<T> {
    pub(crate) fn copied(self) -> Option<T> {
        // SAFETY: The caller gave null or a valid `T`.
        (!self.0.is_null()).then(|| unsafe { self.0.read() })
    }
}

/// NUL-terminated text: `const char *`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text<'call>(*const c_char, PhantomData<&'call CStr>);

impl<'call> Text<'call> {
    pub(crate) const NULL: Self = Self(std::ptr::null(), PhantomData);

    pub(crate) fn get(self) -> Option<&'call CStr> {
        // SAFETY: The caller gave null, or NUL-terminated text that lasts for the call.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) })
    }
}

/// A handle that the call changes: `H *`. It has a lock inside, so a shared reference is enough.
/// Its memory is ours, so an output never overlaps it.
pub type Changed<'call, H> = Option<&'call H>;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundary::{Outcome, answer};
    use crate::common::ParlourStatus;

    #[test]
    fn a_panic_becomes_a_status() {
        let mut out = 7;
        let status = answer(Out(&raw mut out), || -> Outcome<i32> { panic!("a bug") });
        assert!(matches!(status, ParlourStatus::Panic));
        assert_eq!(out, 7);
    }
}
