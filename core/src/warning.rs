//! Warnings, for input that is legal but almost surely a mistake.

use std::fmt;

/// What a warning is about. The words of [`Concern::as_str`] never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Concern {
    /// The rules have table limits, which a simulation does not apply.
    LimitsIgnored,
}

impl Concern {
    /// The concern as a `snake_case` word, the same in every language.
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

/// Something that was accepted, but that the user should hear about. It prints as its message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    reason: Concern,
    message: String,
}

impl Warning {
    pub(crate) fn new(reason: Concern, message: impl Into<String>) -> Self {
        Self { reason, message: message.into() }
    }

    /// The cause, for programs.
    pub fn reason(&self) -> Concern {
        self.reason
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
