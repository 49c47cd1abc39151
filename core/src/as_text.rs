//! For types whose saved form is their printed form.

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

/// Lets an enum whose variants print as words be parsed, saved and used as an option.
macro_rules! word_enum {
    ($type:ty, $name:literal) => {
        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(word: &str) -> $crate::Result<Self> {
                $crate::check::choice($name, word)
            }
        }

        impl $crate::options::Field for $type {
            const KIND: $crate::options::Kind = $crate::options::Kind::Choice;

            fn choices() -> Vec<String> {
                <Self as strum::VariantArray>::VARIANTS.iter().map(Self::to_string).collect()
            }

            fn read(given: $crate::options::Given) -> $crate::Result<Self> {
                given.parse()
            }
        }

        $crate::as_text::serde_as_text!($type);
    };
}
pub(crate) use word_enum;
