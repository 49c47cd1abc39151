use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::blackjack::Hand;

use crate::boundary::{Outcome, answer, load, text};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Out, Text};

/// What a blackjack hand adds up to.
#[repr(C)]
pub struct ParlourHandTotal {
    /// With an ace as 11 if that does not bust the hand.
    pub total: i32,
    pub is_soft: bool,
    pub is_blackjack: bool,
    pub is_bust: bool,
}

pub(super) fn read_hand(hand: Text) -> Outcome<Hand> {
    Ok(text("hand", hand)?.parse()?)
}

/// Adds up a hand, which is text such as "A 5 10" or "AS 5H".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_hand_total(hand: Text, out: Out<ParlourHandTotal>) -> ParlourStatus {
    answer(out, || {
        let hand = read_hand(hand)?;
        Ok(ParlourHandTotal {
            total: hand.total().into(),
            is_soft: hand.is_soft(),
            is_blackjack: hand.is_blackjack(),
            is_bust: hand.is_bust(),
        })
    })
}

/// The hand's cards. Those given without a suit take the suits in turn.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_hand_get_cards(hand: Text, out: Out<ParlourIntList>) -> ParlourStatus {
    answer(out, || Ok(read_hand(hand)?.cards()))
}

/// The hand in its printed form.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_hand_to_string(hand: Text, out: Out<*mut c_char>) -> ParlourStatus {
    answer(out, || Ok(read_hand(hand)?.to_string()))
}

/// Saves the hand.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_hand_to_json(hand: Text, out: Out<*mut c_char>) -> ParlourStatus {
    answer(out, || Ok(read_hand(hand)?.to_json()))
}

/// Loads a saved hand, as text.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_hand_from_json(json: Text, out: Out<*mut c_char>) -> ParlourStatus {
    answer(out, || Ok(load::<Hand>(json)?.to_string()))
}
