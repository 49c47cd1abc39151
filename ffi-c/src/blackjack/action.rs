use std::ffi::c_char;

use parlour_core::blackjack::{Action, Outcome as HandOutcome};

use crate::boundary::{Output, answer, mirror, raw};
use crate::common::ParlourStatus;
use crate::pointers::Out;

/// A blackjack player's decision.
#[repr(i32)]
pub enum ParlourBlackjackAction {
    Insure = 0,
    /// Takes neither insurance nor early surrender.
    Decline = 1,
    Hit = 2,
    Stand = 3,
    Double = 4,
    Split = 5,
    Surrender = 6,
}
mirror!(ParlourBlackjackAction = Action { Insure, Decline, Hit, Stand, Double, Split, Surrender });

/// How a blackjack hand ended.
#[repr(i32)]
pub enum ParlourBlackjackOutcome {
    Blackjack = 0,
    Win = 1,
    Push = 2,
    Lose = 3,
    Bust = 4,
    Surrender = 5,
    /// Every card was on the table, so the bet was returned.
    Void = 6,
}
mirror!(
    ParlourBlackjackOutcome = HandOutcome { Blackjack, Win, Push, Lose, Bust, Surrender, Void }
);

pub(super) fn action_number(action: Action) -> i32 {
    Output::<ParlourBlackjackAction>::into_c(action) as i32
}

pub(super) fn outcome_number(outcome: HandOutcome) -> i32 {
    Output::<ParlourBlackjackOutcome>::into_c(outcome) as i32
}

/// The action as a word, such as "hit".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_action_to_string(
    action: raw::ParlourBlackjackAction,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourBlackjackAction::read(action)?.to_string()))
}

/// The outcome as a word, such as "push".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blackjack_outcome_to_string(
    outcome: raw::ParlourBlackjackOutcome,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourBlackjackOutcome::read(outcome)?.to_string()))
}
