use parlour_core::blackjack::{CountReading, Counting, DeckEstimate, Rounding};

use super::view::ParlourBlackjackView;
use crate::boundary::{answer, get, mirror, raw, text};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Out, Text};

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
