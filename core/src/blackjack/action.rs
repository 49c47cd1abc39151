//! What a player may decide.

use crate::as_text::word_enum;

/// A player's decision.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Stake half the bet, at 2:1, on the dealer's having blackjack.
    Insure,
    /// Take neither insurance nor early surrender.
    Decline,
    /// Take a card.
    Hit,
    /// Take no more.
    Stand,
    /// Double the bet, and take one last card.
    Double,
    /// Make two hands of a pair.
    Split,
    /// Give up half the bet.
    Surrender,
}

word_enum!(Action, "action");
