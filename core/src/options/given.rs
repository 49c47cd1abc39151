//! A value that a user gave for an option, before it is known to have the option's type.

use std::str::FromStr;

use serde_json::Value;

use crate::json::bad_json;
use crate::{Error, Reason, Result, check};

#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub name: &'a str,
    pub value: &'a Value,
}

impl<'a> Given<'a> {
    pub fn is_text(self) -> bool {
        self.value.is_string()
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
