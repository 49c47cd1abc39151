//! Saving and loading as JSON: `{"format": 1, "type": "tile", "data": ...}`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::json::{bad_json, decode, parse};
use crate::{Error, Reason, Result, check};

/// The format that this version writes. It reads this one and every earlier one.
pub const FORMAT: u64 = 1;

/// A value that can be saved, and loaded again in any language or later version.
pub trait Saved: Serialize + DeserializeOwned {
    /// The `"type"` field of the save.
    const TYPE: &'static str;

    /// Saves the value.
    fn to_json(&self) -> String {
        json!({"format": FORMAT, "type": Self::TYPE, "data": self}).to_string()
    }

    /// Loads a value, checking it as the constructors and setters do.
    ///
    /// # Errors
    /// [`Reason::BadJson`], [`Reason::NewerFormat`] or [`Reason::TooLarge`].
    fn from_json(text: &str) -> Result<Self> {
        let mut save = parse(text)?;
        match save["format"].as_u64() {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => {
                let message = format!(
                    "this save has format {format}, and this version reads up to {FORMAT}; \
                     upgrade parlour to open it"
                );
                return Err(Error::invalid(Reason::NewerFormat, message));
            }
            _ => return Err(bad_json(format!("not a parlour save: no \"format\": {FORMAT}"))),
        }
        let found = save["type"].as_str().unwrap_or_default();
        if found != Self::TYPE {
            let found = check::quoted(found);
            return Err(bad_json(format!("expected a saved {}, not {found}", Self::TYPE)));
        }
        decode(save["data"].take()).map_err(|error| error.within(format!("saved {}", Self::TYPE)))
    }
}
