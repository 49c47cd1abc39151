//! Plain data whose fields are read by name, so that a new field needs no new binding.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::{Error, Reason, Result, check, json};

/// A view, an event or a list of them, as JSON would have it.
///
/// A path is field names and list indices with dots between, like `seats.1.points`. The empty path
/// is the whole.
///
/// ```
/// use parlour_core::{AnyGame, GameKind};
///
/// let view = AnyGame::new(GameKind::Settlers, 4, "{}", Some(1))?.view(Some(0))?;
/// assert_eq!(view.text("wonders.0.name")?, "Theater");
/// assert_eq!(view.len("seats")?, 4);
/// assert!(view.is_null("winner")?);
/// # Ok::<(), parlour_core::Error>(())
/// ```
///
/// # Errors
/// Each reader gives [`Reason::BadField`] if the path leads nowhere, or to another kind of value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Data {
    value: Value,
    #[serde(skip)]
    shown: Option<String>,
}

impl Data {
    /// Anything that serializes, such as a list of events.
    pub fn of(value: &impl Serialize) -> Self {
        Self { value: serde_json::json!(value), shown: None }
    }

    /// As [`Data::of`], for a value such as a view, whose own way of printing is kept.
    pub fn showing(value: &(impl Serialize + fmt::Display)) -> Self {
        Self { shown: Some(value.to_string()), ..Self::of(value) }
    }

    /// Reads any JSON text.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self { value: json::parse(text)?, shown: None })
    }

    /// The data as JSON text.
    pub fn to_json(&self) -> String {
        self.value.to_string()
    }

    /// A copy of one part.
    pub fn part(&self, path: &str) -> Result<Self> {
        Ok(Self { value: self.find(path)?.clone(), shown: None })
    }

    /// Whether the value is null, as `winner` is until the game is over.
    pub fn is_null(&self, path: &str) -> Result<bool> {
        Ok(self.find(path)?.is_null())
    }

    /// Some text.
    pub fn text(&self, path: &str) -> Result<&str> {
        self.read(path, "text", Value::as_str)
    }

    /// A whole number.
    pub fn int(&self, path: &str) -> Result<i64> {
        self.read(path, "a whole number", Value::as_i64)
    }

    /// Any number.
    pub fn number(&self, path: &str) -> Result<f64> {
        self.read(path, "a number", Value::as_f64)
    }

    /// True or false.
    pub fn flag(&self, path: &str) -> Result<bool> {
        self.read(path, "true or false", Value::as_bool)
    }

    /// How many items a list has.
    pub fn len(&self, path: &str) -> Result<usize> {
        self.read(path, "a list", Value::as_array).map(Vec::len)
    }

    /// The names of an object's fields.
    pub fn names(&self, path: &str) -> Result<Vec<&str>> {
        Ok(self.read(path, "an object", Value::as_object)?.keys().map(String::as_str).collect())
    }

    fn read<'a, T>(
        &'a self,
        path: &str,
        kind: &str,
        read: fn(&'a Value) -> Option<T>,
    ) -> Result<T> {
        let found = self.find(path)?;
        read(found).ok_or_else(|| bad_field(path, format!("it is {}, not {kind}", outline(found))))
    }

    fn find(&self, path: &str) -> Result<&Value> {
        let mut steps = path.split('.').filter(|_| !path.is_empty());
        steps.try_fold(&self.value, |value, step| {
            let next = match value {
                Value::Array(items) => step.parse().ok().and_then(|index: usize| items.get(index)),
                _ => value.get(step),
            };
            let why = || format!("there is no {} in {}", check::quoted(step), outline(value));
            next.ok_or_else(|| bad_field(path, why()))
        })
    }
}

fn outline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Object(fields) => {
            let names = fields.keys().take(40).map(|name| check::quoted(name));
            format!("an object with {}", check::joined(names, ", "))
        }
        Value::String(text) => check::quoted(text),
        _ => value.to_string(),
    }
}

fn bad_field(path: &str, why: String) -> Error {
    Error::invalid(Reason::BadField, format!("cannot read {}: {why}", check::quoted(path)))
}

/// A view prints as a terminal shows it, and other data as JSON.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.shown {
            Some(shown) => f.write_str(shown),
            None => self.value.fmt(f),
        }
    }
}
