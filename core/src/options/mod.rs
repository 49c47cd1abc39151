//! One description of each option, for the games' rules, the solver and the simulator.
//!
//! An entry in `options!` gives an option's name, type, default, label, range and help. Setting
//! it by name, checking it and saving it follow from that entry. So do Python's attributes, the
//! command's flags and the web form, and `make format` writes Java's withers, the stubs and the
//! manual's tables from it.

mod field;
mod given;

use std::ops::{Deref, RangeInclusive};

use serde::Serialize;
use serde_json::{Map, Value};

use crate::json::{self, bad_json};
use crate::{Error, Result, check};
pub(crate) use field::Field;
pub use field::Kind;
pub(crate) use given::Given;

/// What a form, a flag or a manual needs to know about an option.
#[derive(Clone, Debug, Serialize)]
pub struct Description {
    /// Its name in every language, in `snake_case`.
    pub name: &'static str,
    /// A few words to put beside it in a form.
    pub label: &'static str,
    /// What it means, in full sentences.
    pub help: String,
    /// What sort of value it takes.
    pub kind: Kind,
    /// Its value when it is not given. Null means that it may be left unset.
    pub default: Value,
    /// The words that it takes, if it is a choice.
    pub choices: Vec<String>,
    /// The least and the greatest value, if it is a number with limits.
    pub range: Option<[Value; 2]>,
    /// The first save format that has it.
    #[serde(skip)]
    pub since: u64,
}

/// A struct that `options!` declared.
pub trait Options: Default + Serialize {
    /// Every option, in order.
    fn descriptions() -> &'static [Description];

    /// Changes one option, whose range is not checked yet.
    ///
    /// # Errors
    /// [`Reason::BadJson`](crate::Reason::BadJson) for an unknown name or a wrong type. A bad value
    /// has the reason that it has anywhere else.
    fn set(&mut self, name: &str, value: &Value) -> Result<()>;

    /// Checks that each option is in its range.
    fn check_ranges(&self) -> Result<()>;

    /// Changes the options that a JSON object names.
    fn set_json(&mut self, object: &str) -> Result<()> {
        self.set_all(&json::parse(object)?)
    }

    /// Changes the options that a mapping names.
    fn set_all(&mut self, mapping: &Value) -> Result<()> {
        let mut fields = Given { name: "the options", value: mapping }.fields()?;
        fields.try_for_each(|(name, given)| self.set(name, given.value))
    }

    /// Every option, by name.
    fn to_map(&self) -> Map<String, Value> {
        let mut all = serde_json::json!(self);
        all.as_object_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The options as a save holds them. One that came after format 1 is left out while it has its
    /// default, so that earlier versions can still open the save.
    fn stored(&self) -> Map<String, Value> {
        let mut stored = self.to_map();
        for option in Self::descriptions() {
            if option.since > 1 && stored.get(option.name) == Some(&option.default) {
                stored.shift_remove(option.name);
            }
        }
        stored
    }

    /// The oldest save format that can hold these options.
    fn oldest_format(&self) -> u64 {
        let stored = self.stored();
        let used = Self::descriptions().iter().filter(|it| stored.contains_key(it.name));
        used.map(|option| option.since).max().unwrap_or(1)
    }
}

pub(crate) fn as_stored<S: serde::Serializer>(
    options: &impl Options,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    options.stored().serialize(serializer)
}

/// Writes every option of some rules, where a save would leave the later ones out.
pub(crate) fn in_full<S: serde::Serializer>(
    rules: &impl Deref<Target: Options>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    rules.deref().serialize(serializer)
}

/// The error for a name that is not among the options.
pub(crate) fn unknown(name: &str, options: &[Description]) -> Error {
    let names = check::joined(options.iter().map(|option| option.name), ", ");
    bad_json(format!("there is no option {}; choose from {names}", check::quoted(name)))
}

/// An option that is left unset is in range.
pub(crate) fn check_range<T: PartialOrd + std::fmt::Display>(
    name: &str,
    value: impl Into<Option<T>>,
    range: RangeInclusive<T>,
) -> Result<()> {
    value.into().map_or(Ok(()), |value| check::in_range(name, value, range).map(drop))
}

/// Declares a struct of options. Each entry is its help, and then:
///
/// ```text
/// name: Type = default, "Label" [, in LOW..=HIGH] [, as Kind] [, since FORMAT];
/// ```
macro_rules! options {
    (
        $(#[$attribute:meta])*
        pub struct $options:ident {$(
            $(#[doc = $help:literal])+
            $name:ident: $type:ty = $default:expr, $label:literal
            $(, in $range:expr)? $(, as $kind:ident)? $(, since $format:literal)?;
        )*}
    ) => {
        $(#[$attribute])*
        #[non_exhaustive]
        pub struct $options {$(
            $(#[doc = $help])+
            $(#[doc = concat!("\nIts range is `", stringify!($range), "`.")])?
            pub $name: $type,
        )*}

        impl Default for $options {
            fn default() -> Self {
                Self { $($name: $default),* }
            }
        }

        impl $crate::options::Options for $options {
            fn descriptions() -> &'static [$crate::options::Description] {
                use $crate::options::{Description, Field};
                use serde_json::json;

                static ALL: std::sync::LazyLock<Vec<Description>> = std::sync::LazyLock::new(|| {
                    vec![$(Description {
                        name: stringify!($name),
                        label: $label,
                        help: [$($help.trim()),+].join(" "),
                        kind: [$($crate::options::Kind::$kind,)? <$type as Field>::KIND][0],
                        default: json!($options::default().$name),
                        choices: <$type as Field>::choices(),
                        range: None$(.or(Some([json!($range.start()), json!($range.end())])))?,
                        since: [$($format,)? 1][0],
                    }),*]
                });
                &ALL
            }

            fn set(&mut self, name: &str, value: &serde_json::Value) -> $crate::Result<()> {
                let given = $crate::options::Given { name, value };
                match name {
                    $(stringify!($name) => self.$name = $crate::options::Field::read(given)?,)*
                    _ => return Err($crate::options::unknown(name, Self::descriptions())),
                }
                Ok(())
            }

            fn check_ranges(&self) -> $crate::Result<()> {
                $($($crate::options::check_range(stringify!($name), self.$name, $range)?;)?)*
                Ok(())
            }
        }
    };
}
pub(crate) use options;

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    options! {
        #[derive(Serialize)]
        pub struct Grown {
            /// It has always been there.
            old: u8 = 1, "Old";
            /// It came later.
            new: bool = true, "New", since 3;
        }
    }

    #[test]
    fn a_later_option_is_saved_only_when_it_is_used() {
        let saved = |options: Grown| (json!(options.stored()), options.oldest_format());
        assert_eq!(saved(Grown { old: 1, new: true }), (json!({"old": 1}), 1));
        assert_eq!(saved(Grown { old: 1, new: false }), (json!({"old": 1, "new": false}), 3));
    }
}
