//! The options that a table's rules are made of.

use serde::{Deserialize, Serialize};

use super::{MAX_CHIPS, Odds};
use crate::as_text::word_enum;
use crate::options::options;

/// Which hands may be doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[non_exhaustive]
pub enum DoubleOn {
    /// `any`
    #[strum(to_string = "any")]
    Any,
    /// `9-11`: those hard totals.
    #[strum(to_string = "9-11")]
    NineToEleven,
    /// `10-11`: those hard totals.
    #[strum(to_string = "10-11")]
    TenToEleven,
    /// `9-10`: those hard totals.
    #[strum(to_string = "9-10")]
    NineToTen,
    /// `none`: no hand may be doubled.
    #[strum(to_string = "none")]
    None,
}

word_enum!(DoubleOn, "double_on");

/// When the first two cards may be given up for half the bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Surrender {
    /// Never.
    None,
    /// After the dealer has peeked.
    Late,
    /// Before the peek, instead of insurance.
    Early,
    /// `early-10`: as `Early`, but there is no surrender at all against an ace.
    #[strum(to_string = "early-10")]
    EarlyTen,
}

word_enum!(Surrender, "surrender");

options! {
    /// A draft of the rules, to edit freely and then turn into [`Rules`](super::Rules).
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "blackjack rules")]
    pub struct RuleOptions {
        /// How many decks the shoe has.
        decks: u8 = 6, "Decks", in 1..=8;
        /// Whether the dealer hits a soft 17 (H17), rather than standing on it (S17).
        dealer_hits_soft_17: bool = false, "Dealer hits soft 17";
        /// Which hands may be doubled. The totals are hard ones.
        double_on: DoubleOn = DoubleOn::Any, "Double on";
        /// Whether a split hand may be doubled.
        double_after_split: bool = true, "Double after a split";
        /// How many hands splitting may make. Any two ten-values may split, and a split 21 pays
        /// 1:1.
        max_hands: u8 = 4, "Split up to", in 1..=4;
        /// Whether split aces may be split again.
        resplit_aces: bool = false, "Resplit aces";
        /// Whether split aces are played on, rather than given one card each.
        hit_split_aces: bool = false, "Hit split aces";
        /// When the first two cards may be given up for half the bet. Late surrender comes after
        /// the peek, and so needs one. Early surrender comes before it, instead of insurance.
        /// With early-10 it is early, but there is none against an ace.
        surrender: Surrender = Surrender::None, "Surrender";
        /// What a blackjack wins for each unit bet, from 1 to 3, such as 1.2 for 6:5.
        blackjack_pays: Odds = Odds::THREE_TO_TWO, "Blackjack pays";
        /// Whether the dealer checks for blackjack first. Without a peek, a dealer blackjack takes
        /// doubles and splits too.
        dealer_peeks: bool = true, "Dealer peeks";
        /// The part of the shoe that comes before the cut card. 0 shuffles after every round.
        penetration: f64 = 0.75, "Penetration", in 0.0..=1.0;
        /// The smallest bet.
        min_bet: i64 = 1, "Smallest bet", in 1..=MAX_CHIPS, as Cents;
        /// The largest first bet, if there is a limit. A double or a split may go beyond it.
        max_bet: Option<i64> = None, "Largest bet", in 1..=MAX_CHIPS, as Cents;
        /// A hand of 5, 6 or 7 cards that is not bust wins at once, though not against a dealer
        /// blackjack. 0 turns the rule off.
        charlie: u8 = 0, "Charlie", in 0..=7, since 2;
        /// Whether a hand may still be doubled after a hit.
        double_any_cards: bool = false, "Double after a hit", since 2;
        /// Whether a dealer blackjack takes only the first bet even without a peek. The bets of
        /// doubles and splits are then returned, even if those hands are bust.
        original_bets_only: bool = false, "Original bets only", since 2;
        /// Whether insurance is offered against an ace.
        insurance: bool = true, "Insurance", since 2;
    }
}
