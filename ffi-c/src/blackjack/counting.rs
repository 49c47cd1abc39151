use parlour_core::blackjack::{
    Count, CountReading, Counting, DeckEstimate, Efficiency, Rounding, efficiency,
};

use super::rules::{ParlourBlackjackRules, read_rules};
use super::view::ParlourBlackjackView;
use crate::boundary::{Handle, answer, get, mirror, optional_text, raw, text};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{In, Out, Text};
use crate::warnings::ParlourWarnings;

/// How closely a counter judges the decks that are left: to the nearest such part, and never 0.
#[repr(i32)]
pub enum ParlourDeckEstimate {
    Exact = 0,
    Quarter = 1,
    Half = 2,
    Whole = 3,
}
mirror!(ParlourDeckEstimate = DeckEstimate { Exact, Quarter, Half, Whole });

/// How a true count becomes a whole number: down, toward zero, or to the nearest.
#[repr(i32)]
pub enum ParlourRounding {
    Floor = 0,
    Truncate = 1,
    Round = 2,
}
mirror!(ParlourRounding = Rounding { Floor, Truncate, Round });

/// A card count at one moment.
#[repr(C)]
pub struct ParlourCountReading {
    /// The sum of the tags seen. An unbalanced count starts below 0.
    pub running_count: f64,
    /// What bets and index plays go by. For an unbalanced count it is the running count, rounded.
    pub true_count: i32,
    /// The decks that have not been seen, as the counter estimates them.
    pub decks_left: f64,
}

/// How many of A, 2 to 9 and the ten-values have not been seen since the shuffle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_get_unseen(
    view: Option<&ParlourBlackjackView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.unseen.map(|cards| cards as i32).to_vec()))
}

/// The count of the cards seen since the shuffle. `count` is a name like "hi-lo", or ten tags for
/// A, 2 to 9 and T.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_view_count(
    view: Option<&ParlourBlackjackView>,
    count: Text,
    deck_estimate: raw::ParlourDeckEstimate,
    rounding: raw::ParlourRounding,
    out: Out<ParlourCountReading>,
) -> ParlourStatus {
    answer(out, || {
        let (view, count) = (get(view)?, text("count", count)?);
        let (estimate, rounding) =
            (ParlourDeckEstimate::read(deck_estimate)?, ParlourRounding::read(rounding)?);
        let CountReading { running_count, true_count, decks_left, .. } =
            view.count(Counting::new(count.parse()?, estimate, rounding));
        Ok(ParlourCountReading { running_count, true_count, decks_left })
    })
}

/// A count's correlations with the effects of removing each card. 1 is perfect.
#[repr(C)]
pub struct ParlourEfficiency {
    pub betting: f64,
    pub insurance: f64,
}

/// How well a count suits these rules. The side count is "aces", or null for none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_count_efficiency(
    count: Text,
    rules_or_null: In<ParlourBlackjackRules>,
    side_count_or_null: Text,
    out: Out<ParlourEfficiency>,
) -> ParlourStatus {
    answer(out, || {
        let (count, rules) = (text("count", count)?.parse()?, read_rules(rules_or_null)?);
        let side_count =
            optional_text("side_count", side_count_or_null)?.map(str::parse).transpose()?;
        let Efficiency { betting, insurance, .. } = efficiency(count, &rules, side_count)?;
        Ok(ParlourEfficiency { betting, insurance })
    })
}

/// What is almost surely a mistake in a count, such as tags that were typed from 2 to A.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_count_get_warnings(
    count: Text,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourWarnings::wrap(text("count", count)?.parse::<Count>()?.warnings())))
}
