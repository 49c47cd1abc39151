//! Saving and loading as JSON: `{"format": 1, "type": "tile", "data": ...}`.
//!
//! A type serializes through a stored form, so that its fields in memory are free to change. A
//! value is saved in the oldest format that can hold it, so that older versions open all they can.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::json::{bad_json, decode, parse};
use crate::{Error, Reason, Result, check};

/// The newest format. This version reads it and every earlier one.
pub const FORMAT: u64 = 3;

/// A format, and how to rewrite data that is older than it.
pub(crate) type StepUp = (u64, fn(&mut Value));

/// A value that can be saved, and loaded again in any language or later version.
pub trait Saved: Serialize + DeserializeOwned {
    /// The `"type"` field of the save.
    const TYPE: &'static str;

    /// The steps up from older formats, oldest first. A format that only added fields with
    /// defaults needs none.
    #[doc(hidden)]
    const STEPS_UP: &'static [StepUp] = &[];

    /// The oldest format that can hold this value.
    #[doc(hidden)]
    fn oldest_format(&self) -> u64 {
        1
    }

    /// Saves the value.
    fn to_json(&self) -> String {
        json!({"format": self.oldest_format(), "type": Self::TYPE, "data": self}).to_string()
    }

    /// Loads a value, checking it as the constructors and setters do.
    ///
    /// # Errors
    /// [`Reason::BadJson`], [`Reason::NewerFormat`] or [`Reason::TooLarge`].
    fn from_json(text: &str) -> Result<Self> {
        load(parse(text)?, FORMAT)
    }
}

/// Loads a save that is already parsed.
pub(crate) fn load_value<T: Saved>(save: Value) -> Result<T> {
    load(save, FORMAT)
}

fn load<T: Saved>(mut save: Value, newest: u64) -> Result<T> {
    let Some(format @ 1..) = save["format"].as_u64() else {
        return Err(bad_json("not a parlour save: it has no \"format\" number".into()));
    };
    if format > newest {
        let message = format!(
            "this save has format {format}, and this version reads up to {newest}; \
             upgrade parlour to open it"
        );
        return Err(Error::invalid(Reason::NewerFormat, message));
    }
    let found = save["type"].as_str().unwrap_or_default();
    if found != T::TYPE {
        return Err(bad_json(format!(
            "expected a saved {}, not {}",
            T::TYPE,
            check::quoted(found)
        )));
    }
    let mut data = save["data"].take();
    T::STEPS_UP.iter().filter(|&&(to, _)| to > format).for_each(|(_, step)| step(&mut data));
    decode(data).map_err(|error| error.within(format!("saved {}", T::TYPE)))
}

/// Converts both ways between a stored form and a live struct with the same field names. A field
/// after the semicolon is converted by its expression. Once the two differ, this no longer
/// compiles, and the conversions must be written out.
macro_rules! stored_form {
    ($stored:ident = $live:ident $fields:tt) => {
        stored_form!($live => $stored $fields);
        stored_form!($stored => $live $fields);
    };
    ($from:ident => $to:ident { $($same:ident),* $(; $name:ident: $converted:expr)? }) => {
        impl From<$from> for $to {
            fn from($from { $($same,)* $($name)? }: $from) -> Self {
                Self { $($same,)* $($name: $converted)? }
            }
        }
    };
}
pub(crate) use stored_form;

#[cfg(test)]
mod tests {
    use super::*;

    /// Format 2 changed dollars to cents, and format 4 put the cents in a list.
    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Purse(Vec<u64>);

    impl Saved for Purse {
        const TYPE: &'static str = stringify!(purse);
        const STEPS_UP: &'static [StepUp] = &[
            (2, |data| *data = json!(data.as_u64().map(|dollars| 100 * dollars))),
            (4, |data| *data = json!([data])),
        ];
    }

    #[test]
    fn every_older_format_is_stepped_up_and_a_newer_one_is_refused() {
        let load = |format: u64, data: Value| {
            load::<Purse>(json!({"format": format, "type": "purse", "data": data}), 4)
        };
        for (format, data) in (1..).zip([json!(5), json!(500), json!(500), json!([500])]) {
            assert_eq!(load(format, data), Ok(Purse(vec![500])));
        }
        assert_eq!(load(5, json!([500])).unwrap_err().reason(), Reason::NewerFormat);
        assert_eq!(load(0, json!(5)).unwrap_err().reason(), Reason::BadJson);
    }
}
