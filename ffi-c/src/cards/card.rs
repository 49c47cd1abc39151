use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::cards::PlayingCard;

use crate::boundary::{Handle, Outcome, Output, answer, array, given, load, text, whole};
use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};
use crate::warnings::ParlourWarnings;

/// A playing card's parts. Elsewhere a card is just its number, or -1 if it is face down.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ParlourCard {
    /// 0 to 51.
    pub number: i32,
    /// number % 13, in the order A23456789TJQK.
    pub rank: i32,
    /// number % 4, in the order CSHD.
    pub suit: i32,
    /// 11 for an ace and 10 for a court card, unless the card has other scores.
    pub value: i32,
}

impl Output<ParlourCard> for PlayingCard {
    fn into_c(self) -> ParlourCard {
        let (rank, suit) = (self.rank() as i32, self.suit() as i32);
        ParlourCard { number: self.number().into(), rank, suit, value: self.value() }
    }
}

impl Output<i32> for PlayingCard {
    fn into_c(self) -> i32 {
        self.number().into()
    }
}

impl Output<i32> for Option<PlayingCard> {
    fn into_c(self) -> i32 {
        self.map_or(-1, Output::into_c)
    }
}

fn read_scored(card: In<ParlourCard>) -> Outcome<PlayingCard> {
    let ParlourCard { number, value, .. } = given("card", card)?;
    Ok(PlayingCard::with_scores(whole("a card's number", number)?, &[value; 13])?)
}

pub(super) fn read_card(number: i32) -> Outcome<PlayingCard> {
    Ok(PlayingCard::new(whole("a card's number", number)?)?)
}

/// The parts of the card with this number, from 0 to 51.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_of(number: i32, out: Out<ParlourCard>) -> ParlourStatus {
    answer(out, || read_card(number))
}

/// The card with its value from 13 scores, ace to king.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_card_with_scores(
    number: i32,
    scores: *const i32,
    scores_len: usize,
    out: Out<ParlourCard>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let scores = unsafe { array("scores", scores, scores_len) };
    answer(out, || {
        let scores = scores?;
        Ok(PlayingCard::with_scores(whole("a card's number", number)?, scores)?)
    })
}

/// Reads "TH", "10h" or a rank with a suit's symbol.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_parse(spelling: Text, out: Out<ParlourCard>) -> ParlourStatus {
    answer(out, || Ok(text("spelling", spelling)?.parse::<PlayingCard>()?))
}

/// The card as text, such as "3H".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_to_string(number: i32, out: Out<*mut c_char>) -> ParlourStatus {
    answer(out, || Ok(read_card(number)?.to_string()))
}

/// Cards as text, such as "AS 5H", which is how a blackjack hand goes in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_card_list_to_string(
    cards: *const i32,
    cards_len: usize,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let cards = unsafe { array("cards", cards, cards_len) };
    answer(out, || {
        let cards = cards?.iter();
        let names = cards.map(|&number| Ok(read_card(number)?.to_string()));
        Ok(names.collect::<Outcome<Vec<_>>>()?.join(" "))
    })
}

/// Saves the card's number and value.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_to_json(
    card: In<ParlourCard>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(read_scored(card)?.to_json()))
}

/// Loads a saved card.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_from_json(json: Text, out: Out<ParlourCard>) -> ParlourStatus {
    answer(out, || load::<PlayingCard>(json))
}

/// The warnings for putting this card in a blackjack hand, which does not use a score of its own.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_get_warnings_in_a_hand(
    card: In<ParlourCard>,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourWarnings::wrap(read_scored(card)?.warnings_in_a_hand())))
}
