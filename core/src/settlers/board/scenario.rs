//! The games that come with the library.

use crate::as_text::word_enum;

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Scenario {
    /// Islands, ships, gold and the wonders.
    #[default]
    Wonders,
    /// One island, on which points alone win.
    Classic,
}

word_enum!(Scenario, "scenario");
