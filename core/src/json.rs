//! Reads JSON, and words its errors for people.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Error, Reason, Result, check};

/// The longest JSON text that is read. The largest state that the setters allow is smaller.
pub const MAX_JSON_BYTES: usize = 16 << 20;

/// Each takes about 100 bytes once it is parsed, however short its text.
const MAX_VALUES: usize = 200_000;

pub(crate) fn parse(text: &str) -> Result<Value> {
    check::at_most("the JSON text", text.len(), MAX_JSON_BYTES, "bytes")?;
    // Every value but the outermost follows a comma or an opening bracket.
    check::at_most("the JSON text", 1 + count_marks(text, b",[{"), MAX_VALUES, "values")?;
    let value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| bad_json(format!("not valid JSON: {error}")))?;
    // The parser keeps only the last value of a key.
    if count_keys(&value) < count_marks(text, b":") {
        return Err(bad_json("an object in the JSON text has the same key twice".into()));
    }
    Ok(value)
}

fn count_keys(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(count_keys).sum(),
        Value::Object(fields) => fields.len() + fields.values().map(count_keys).sum::<usize>(),
        _ => 0,
    }
}

/// How many of these bytes there are outside the strings.
fn count_marks(text: &str, marks: &[u8]) -> usize {
    let (mut count, mut in_string, mut bytes) = (0, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            _ => count += usize::from(!in_string && marks.contains(&byte)),
        }
    }
    count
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
