//! Options by name, from a JSON object.
//!
//! Serde would make every mistake [`Reason::BadJson`]. Here that is only an unknown name or a wrong
//! type, and a bad value has the reason that it has anywhere else.

use std::str::FromStr;

use serde::Serialize;
use serde_json::{Value, json};

use crate::json::{self, bad_json};
use crate::{Error, Reason, Result, check};

/// Gives `apply` each field of the object.
pub(crate) fn each(object: &str, mut apply: impl FnMut(Setting) -> Result<()>) -> Result<()> {
    let object = json::parse(object)?;
    let mut fields = Setting { name: "the options", value: &object }.fields()?;
    fields.try_for_each(|(name, field)| apply(Setting { name, ..field }))
}

#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub name: &'a str,
    value: &'a Value,
}

impl<'a> Setting<'a> {
    pub fn is_text(self) -> bool {
        self.value.is_string()
    }

    pub fn unless_null<T>(self, read: impl FnOnce(Self) -> Result<T>) -> Result<Option<T>> {
        (!self.value.is_null()).then(|| read(self)).transpose()
    }

    pub fn flag(self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.is_not("true or false"))
    }

    pub fn text(self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.is_not("text"))
    }

    pub fn parse<T: FromStr<Err = Error>>(self) -> Result<T> {
        self.text()?.parse()
    }

    /// JSON has no NaN or infinity, so those come as text, to be refused by a range check.
    pub fn number(self) -> Result<f64> {
        let not_finite = || self.value.as_str()?.parse().ok().filter(|it: &f64| !it.is_finite());
        self.value.as_f64().or_else(not_finite).ok_or_else(|| self.is_not("a number"))
    }

    pub fn whole<T: TryFrom<i128>>(self) -> Result<T> {
        let exact = self.value.as_number().and_then(serde_json::Number::as_i128);
        let integral = self.value.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i128);
        let whole = exact.or(integral).ok_or_else(|| self.is_not("a whole number"))?;
        whole.try_into().map_err(|_| {
            let fault = if whole < 0 { "too small" } else { "too large" };
            Error::invalid(Reason::OutOfRange, format!("{} is {fault}: {}", self.name, self.value))
        })
    }

    pub fn items(self) -> Result<impl Iterator<Item = Self>> {
        let items = self.value.as_array().ok_or_else(|| self.is_not("a list"))?;
        Ok(items.iter().map(move |value| Self { value, ..self }))
    }

    pub fn fields(self) -> Result<impl Iterator<Item = (&'a str, Self)>> {
        let fields = self.value.as_object().ok_or_else(|| self.is_not("a mapping"))?;
        Ok(fields.iter().map(move |(key, value)| (key.as_str(), Self { value, ..self })))
    }

    /// The error for a name that is not a field of `options`.
    pub fn is_unknown_to(self, options: &impl Serialize) -> Error {
        let options = json!(options);
        let names = check::joined(options.as_object().into_iter().flat_map(|it| it.keys()), ", ");
        bad_json(format!("there is no option {}; choose from {names}", check::quoted(self.name)))
    }

    fn is_not(self, expected: &str) -> Error {
        let found = match self.value {
            Value::String(text) => check::quoted(text),
            Value::Array(_) => "a list".into(),
            Value::Object(_) => "a mapping".into(),
            plain => plain.to_string(),
        };
        bad_json(format!("{}: expected {expected}, not {found}", self.name))
    }
}
