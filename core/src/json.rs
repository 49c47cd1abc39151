//! Reads JSON, and words its errors for people.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{DeserializeOwned, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{Error, Reason, Result, check};

/// The longest JSON text that is read. The largest state that the setters allow is smaller.
pub const MAX_JSON_BYTES: usize = 16 << 20;

/// Each takes about 100 bytes once it is parsed, however short its text.
const MAX_VALUES: usize = 200_000;

pub(crate) fn parse(text: &str) -> Result<Value> {
    check::at_most("the JSON text", text.len(), MAX_JSON_BYTES, "bytes")?;
    check::at_most("the JSON text", count_values(text), MAX_VALUES, "values")?;
    let text = text.trim_start_matches('\u{feff}');
    let value = serde_json::from_str::<EachKeyOnce>(text).and_then(|_| serde_json::from_str(text));
    value.map_err(|error| bad_json(format!("not valid JSON: {error}")))
}

/// Every value but the outermost follows a comma or an opening bracket that is outside the strings.
fn count_values(text: &str) -> usize {
    let (mut count, mut in_string, mut bytes) = (1, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            _ => count += usize::from(!in_string && b",[{".contains(&byte)),
        }
    }
    count
}

/// Any JSON in which no object has a key twice. A [`Value`] would keep only the last, in silence.
struct EachKeyOnce;

impl<'de> Deserialize<'de> for EachKeyOnce {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($visit:ident($($value:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $value)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for EachKeyOnce {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    accept!(visit_unit(), visit_bool(bool), visit_str(&str));
    accept!(visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        let mut keys = BTreeSet::<String>::new();
        while let Some(key) = fields.next_key()? {
            if let Some(key) = keys.replace(key) {
                let key = check::quoted(&key);
                return Err(A::Error::custom(format!("an object has the same key twice, {key},")));
            }
            fields.next_value::<Self>()?;
        }
        Ok(self)
    }
}

pub(crate) fn decode<T: DeserializeOwned>(mut value: Value) -> Result<T> {
    make_whole(&mut value);
    serde_path_to_error::deserialize(value).map_err(|error| bad_json(in_words(error.to_string())))
}

/// Spreadsheets and pandas write 4 as `4.0`.
fn make_whole(value: &mut Value) {
    const LARGEST_EXACT: f64 = (1u64 << 53) as f64;
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() <= LARGEST_EXACT);
            *number = whole.map_or(number.clone(), |whole| (whole as i64).into());
        }
        _ => {}
    }
}

/// Serde names Rust's number types, which mean nothing in the other languages.
fn in_words(message: String) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message };
    let expected = match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number, neither negative nor too large",
        "i8" | "i32" | "i64" => "a whole number, not too large",
        "f64" => "a number",
        other => other,
    };
    format!("{found}, expected {expected}")
}

/// Serde quotes input verbatim, so its messages are cut short and kept to one line.
pub(crate) fn bad_json(message: String) -> Error {
    let line = message.chars().take(400).map(|c| if c.is_control() { ' ' } else { c });
    Error::invalid(Reason::BadJson, line.collect::<String>())
}

/// Serde writes an array as a tuple, which some formats tell apart from a list.
pub(crate) fn as_list<S: serde::Serializer>(
    items: &[impl serde::Serialize],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items)
}
