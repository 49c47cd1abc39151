//! Saving and loading as JSON: `{"format": 1, "type": "tile", "data": ...}`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{Error, Reason, Result, check};

/// The format that this version writes. It reads this one and every earlier one.
pub const FORMAT: u64 = 1;

/// The longest JSON text that is read. The largest state that the setters allow is smaller.
pub const MAX_JSON_BYTES: usize = 16 << 20;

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

/// Reads JSON that has no envelope, such as a position or a set of options.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    decode(parse(text)?)
}

/// Reads a JSON object of options, taking those that it lacks from `base`.
pub(crate) fn read_over<T: Serialize + DeserializeOwned>(base: &T, text: &str) -> Result<T> {
    let (Value::Object(mut options), Value::Object(changes)) = (json!(base), parse(text)?) else {
        return Err(bad_json("the options must be a JSON object".into()));
    };
    options.extend(changes);
    decode(options.into())
}

fn parse(text: &str) -> Result<Value> {
    check::at_most("the JSON text", text.len(), MAX_JSON_BYTES, "bytes")?;
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| bad_json(format!("not valid JSON: {error}")))
}

fn decode<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| bad_json(error.to_string()))
}

/// Serde quotes input verbatim, so its messages are cut short and kept to one line.
fn bad_json(message: String) -> Error {
    let line = message.chars().take(400).map(|c| if c.is_control() { ' ' } else { c });
    Error::invalid(Reason::BadJson, line.collect::<String>())
}

/// Implements serde for a type through its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Implements `FromStr` and serde for an enum whose variants print as words.
macro_rules! word_enum {
    ($type:ty, $name:literal) => {
        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(word: &str) -> $crate::Result<Self> {
                $crate::check::choice($name, word)
            }
        }

        $crate::save::serde_as_text!($type);
    };
}
pub(crate) use word_enum;
