//! The types that an option may have.

use serde::Serialize;

use super::Given;
use crate::Result;

/// What sort of value an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// True or false.
    Flag,
    /// A whole number.
    Whole,
    /// A whole number of cents.
    Cents,
    /// Any number.
    Number,
    /// A number, which may also be written like `3:2`.
    Ratio,
    /// One of a few words.
    Choice,
    /// Something with a form of its own, which the help describes.
    Other,
}

pub(crate) trait Field: Sized {
    const KIND: Kind = Kind::Other;

    fn choices() -> Vec<String> {
        Vec::new()
    }

    fn read(given: Given) -> Result<Self>;
}

macro_rules! simple_fields {
    ($($type:ty: $kind:ident, $read:ident;)*) => {$(
        impl Field for $type {
            const KIND: Kind = Kind::$kind;

            fn read(given: Given) -> Result<Self> {
                given.$read()
            }
        }
    )*};
}

simple_fields! {
    bool: Flag, flag;
    f64: Number, number;
    u8: Whole, whole;
    u16: Whole, whole;
    u32: Whole, whole;
    u64: Whole, whole;
    i32: Whole, whole;
    i64: Whole, whole;
}

impl<T: Field> Field for Option<T> {
    const KIND: Kind = T::KIND;

    fn choices() -> Vec<String> {
        T::choices()
    }

    fn read(given: Given) -> Result<Self> {
        (!given.value.is_null()).then(|| T::read(given)).transpose()
    }
}
