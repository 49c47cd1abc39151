use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::Saved;
use parlour_core::cards::CardDeck;

use crate::boundary::{Handle, act, answer, handle, load, lock, run, whole};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Changed, Out, Text};

/// 1 to 8 decks of playing cards.
pub struct ParlourCardDeck(Mutex<CardDeck>);
handle!(ParlourCardDeck(Mutex<CardDeck>), "deck");

/// The cards start in order of number. With is_seeded, the seed gives the same shuffles in every
/// language and version; without, the system's randomness does.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_new(
    decks: i32,
    is_seeded: bool,
    seed: u64,
    out: Out<*mut ParlourCardDeck>,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourCardDeck::wrap(
            CardDeck::new(whole("decks", decks)?, is_seeded.then_some(seed))?.into(),
        ))
    })
}

/// An independent copy, which will deal and shuffle the same.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_clone(
    deck: Option<&ParlourCardDeck>,
    out: Out<*mut ParlourCardDeck>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourCardDeck::wrap(lock(deck)?.clone().into())))
}

/// Frees the deck.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_free(deck: Option<Box<ParlourCardDeck>>) {
    drop(deck);
}

/// Takes the dealt cards back, and shuffles them all.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_shuffle(deck: Changed<ParlourCardDeck>) -> ParlourStatus {
    run(|| lock(deck).map(|mut deck| deck.shuffle()))
}

/// Takes the top card.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_deal(
    deck: Changed<ParlourCardDeck>,
    out_or_null: Out<i32>,
) -> ParlourStatus {
    act(out_or_null, || Ok(lock(deck)?.deal()?))
}

/// How many cards are left.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_len(
    deck: Option<&ParlourCardDeck>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(deck)?.len()))
}

/// The cards that are left, from the top.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_get_cards(
    deck: Option<&ParlourCardDeck>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(deck)?.cards().collect::<Vec<_>>()))
}

/// Saves the deck.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_to_json(
    deck: Option<&ParlourCardDeck>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(deck)?.to_json()))
}

/// Loads a saved deck.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_from_json(
    json: Text,
    out: Out<*mut ParlourCardDeck>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourCardDeck::wrap(load::<CardDeck>(json)?.into())))
}
