//! Links the C ABI into `libparlour`.
//!
//! This is a crate of its own because cargo skips link-time optimisation for a crate that is also
//! a Rust library, and the JNI library needs `parlour-ffi` to be one.

extern crate parlour_ffi;
