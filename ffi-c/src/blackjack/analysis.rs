use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::blackjack::{Advice, Analysis, Shoe, advise};

use super::action::ParlourBlackjackAction;
use super::chart::ParlourChart;
use super::hand::read_hand;
use super::rules::{ParlourBlackjackRules, read_rules};
use super::table::ParlourBlackjackTable;
use crate::boundary::{
    Handle, Outcome, Output, answer, array, get, handle, load, lock, optional, seat_number, text,
    whole,
};
use crate::common::{ParlourDoubleList, ParlourIntList, ParlourStatus};
use crate::pointers::{In, Out, Text};

/// The exact value of each blackjack action, as a fraction of the hand's bet; NaN if it is not
/// allowed. If the dealer peeks, the values are those after the peek has found no blackjack.
#[repr(C)]
pub struct ParlourAdvice {
    pub best: ParlourBlackjackAction,
    /// For a blackjack, its payout.
    pub stand: f64,
    /// Hit, and then play best.
    pub hit: f64,
    pub double_down: f64,
    pub split: f64,
    pub surrender: f64,
    /// Against an ace, of each unit staked on insurance.
    pub insurance: f64,
}

impl Output<ParlourAdvice> for Advice {
    fn into_c(self) -> ParlourAdvice {
        let values = [self.hit, self.double, self.split, self.surrender, self.insurance];
        let [hit, double_down, split, surrender, insurance] =
            values.map(|it| it.unwrap_or(f64::NAN));
        ParlourAdvice {
            best: self.best.into_c(),
            stand: self.stand,
            hit,
            double_down,
            split,
            surrender,
            insurance,
        }
    }
}

/// The exact value of every blackjack hand against every upcard, for one shoe. It never changes.
pub struct ParlourAnalysis(Analysis);
handle!(ParlourAnalysis(Analysis), "analysis");

fn read_shoe(counts: &[i32]) -> Outcome<Option<Shoe>> {
    let counts = counts.iter().map(|&count| whole("a count", count));
    let counts = counts.collect::<Result<Vec<_>, _>>()?;
    Ok((!counts.is_empty()).then(|| Shoe::new(&counts)).transpose()?)
}

/// The value of each action for one hand, such as "T 6", computing only what that needs. The shoe
/// is ten counts, of A, 2 to 9 and T, before the hand and the upcard were taken out; or none, for
/// the rules' decks. `hands` above 1 means that the hand is one of so many from a split.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_blackjack_advise(
    hand: Text,
    upcard: Text,
    rules_or_null: In<ParlourBlackjackRules>,
    shoe: *const i32,
    shoe_len: usize,
    hands: i32,
    out: Out<ParlourAdvice>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let shoe = unsafe { array("shoe", shoe, shoe_len) };
    answer(out, || {
        let (hand, upcard) = (read_hand(hand)?, text("upcard", upcard)?.parse()?);
        let (rules, shoe) = (read_rules(rules_or_null)?, read_shoe(shoe?)?);
        Ok(advise(&hand, upcard, &rules, shoe.as_ref(), whole("hands", hands)?)?)
    })
}

/// The value of each action for the seat to move, from the cards seen so far only. During the
/// offers, `best` answers the offer, and the plays are those that would follow. Other threads are
/// not held up.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_table_advise(
    table: Option<&ParlourBlackjackTable>,
    seat: i32,
    out: Out<ParlourAdvice>,
) -> ParlourStatus {
    answer(out, || {
        let table = lock(table)?.clone();
        Ok(table.advise(seat_number(seat)?)?)
    })
}

/// Analyses every hand, on so many threads, or on every core for -1. The shoe is given as for
/// parlour_blackjack_advise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_analysis_new(
    rules_or_null: In<ParlourBlackjackRules>,
    shoe: *const i32,
    shoe_len: usize,
    threads: i32,
    out: Out<*mut ParlourAnalysis>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let shoe = unsafe { array("shoe", shoe, shoe_len) };
    answer(out, || {
        let (rules, shoe) = (read_rules(rules_or_null)?, read_shoe(shoe?)?);
        Ok(ParlourAnalysis::wrap(Analysis::new(
            &rules,
            shoe.as_ref(),
            optional("threads", threads)?,
        )?))
    })
}

/// Frees the analysis.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_free(analysis: Option<Box<ParlourAnalysis>>) {
    drop(analysis);
}

/// The value of a round with best play and no insurance, as a fraction of the first bet.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_get_ev(
    analysis: Option<&ParlourAnalysis>,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.ev()))
}

/// The value of each unit staked on insurance, knowing only the ace; NaN if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_get_insurance(
    analysis: Option<&ParlourAnalysis>,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.insurance().unwrap_or(f64::NAN)))
}

/// The value of each action for a hand that was not split.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_hand(
    analysis: Option<&ParlourAnalysis>,
    hand: Text,
    upcard: Text,
    out: Out<ParlourAdvice>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.hand(&read_hand(hand)?, text("upcard", upcard)?.parse()?)?))
}

/// Basic strategy for these rules and this shoe.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_chart(
    analysis: Option<&ParlourAnalysis>,
    out: Out<*mut ParlourChart>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourChart::wrap(get(analysis)?.chart())))
}

/// The value of a round that is played by this chart, with no insurance.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_ev_of(
    analysis: Option<&ParlourAnalysis>,
    chart: Option<&ParlourChart>,
    out: Out<f64>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.ev_of(get(chart)?)?))
}

/// How the EV changes without one A, 2 to 9 or ten-value. It takes ten more analyses.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_effects_of_removal(
    analysis: Option<&ParlourAnalysis>,
    threads: i32,
    out: Out<ParlourDoubleList>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.effects_of_removal(optional("threads", threads)?)?.to_vec()))
}

/// The rules that were analysed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_get_rules(
    analysis: Option<&ParlourAnalysis>,
    out: Out<ParlourBlackjackRules>,
) -> ParlourStatus {
    answer(out, || Ok(*get(analysis)?.rules()))
}

/// The counts of A, 2 to 9 and T.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_get_shoe(
    analysis: Option<&ParlourAnalysis>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.shoe().counts().to_vec()))
}

/// One line with the EV and the rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_to_string(
    analysis: Option<&ParlourAnalysis>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.to_string()))
}

/// Saves the rules and the shoe, from which loading repeats the analysis.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_to_json(
    analysis: Option<&ParlourAnalysis>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(analysis)?.to_json()))
}

/// Loads a saved analysis.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_from_json(
    json: Text,
    out: Out<*mut ParlourAnalysis>,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourAnalysis::wrap))
}
