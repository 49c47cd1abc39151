//! Warnings, for input that is legal but almost surely a mistake.

use std::fmt;

/// What a warning is about. The words of [`Concern::as_str`] never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Concern {
    /// The rules have table limits, which a simulation does not apply.
    LimitsIgnored,
    /// Some index plays do not fit the rules, and have no effect.
    PlaysLeftOut,
    /// Index plays for one count are used with another.
    OtherCount,
    /// The ace has a positive tag, so the tags were probably typed from 2 to the ace.
    AceCountsUp,
    /// A ramp bets more than one unit at every low count.
    HighLowestBet,
    /// A report holds the same rounds more than once.
    SameRounds,
    /// A card has scores of its own, which a blackjack hand does not use.
    ScoresIgnored,
    /// The cells of a sprite sheet are not the shape of cards.
    NotCardShaped,
    /// A table is given in parts, and some of them are not melds.
    NotMelds,
    /// A key looks like an option, but is none.
    NotAnOption,
    /// An unbalanced count is used as it runs, so the estimate of the decks has no effect.
    EstimateIgnored,
    /// A search for indices has too few rounds for its plays to be relied on.
    FewRounds,
    /// A chart loses far more than the rules' own.
    CostlyChart,
    /// A joker lies in an unsorted pile, so the rule for jokers on the table cannot be applied.
    JokerInPile,
    /// The red cards of a sprite sheet are not where its order of suits puts them.
    SuitColors,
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

    /// Says which part of a larger input the warning is about.
    #[doc(hidden)]
    pub fn within(self, part: impl fmt::Display) -> Self {
        Self { message: format!("{part}: {}", self.message), ..self }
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
