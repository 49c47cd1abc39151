//! This crate has no code. See its manifest.
