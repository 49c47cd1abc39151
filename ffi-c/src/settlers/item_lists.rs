use std::ffi::c_char;

use parlour_core::settlers::Holder;
use parlour_core::settlers::live::{LiveGame, LiveItem};

use super::game::ParlourSettlersGame;
use super::item::ParlourSpecialItem;
use super::player::ParlourPlayer;
use crate::boundary::{
    Handle, Outcome, answer, element, get, handle, optional_seat, run, text, whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{Changed, Out, Text};

fn listed(
    game: &LiveGame,
    holder: Holder,
    type_key: Text,
    index: i32,
) -> Outcome<Option<Box<ParlourSpecialItem>>> {
    let type_key = text("type_key", type_key)?;
    let item = index.try_into().ok().and_then(|index| game.special_item(holder, type_key, index));
    Ok(item.map(ParlourSpecialItem::wrap))
}

fn list(
    game: &LiveGame,
    holder: Holder,
    type_key: Text,
    index: i32,
    item: Option<&ParlourSpecialItem>,
) -> Outcome<()> {
    let (type_key, index) = (text("type_key", type_key)?, whole("index", index)?);
    Ok(game.set_special_item(holder, type_key, index, item.map(ParlourSpecialItem::inner))?)
}

/// The live item in the game's list, or NULL if that slot is empty.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_special_item(
    game: Option<&ParlourSettlersGame>,
    type_key: Text,
    index: i32,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || listed(get(game)?, Holder::Game, type_key, index))
}

/// The live item at gi in the game's list or, if there is none, the one at pi in a seat's list.
/// Any of the three numbers may be -1. It gives NULL if both slots are empty.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_find_special_item(
    game: Option<&ParlourSettlersGame>,
    type_key: Text,
    gi: i32,
    pi: i32,
    seat: i32,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || {
        let (game, type_key) = (get(game)?, text("type_key", type_key)?);
        let item =
            game.find_item(type_key, gi.try_into().ok(), pi.try_into().ok(), optional_seat(seat)?)?;
        Ok(item.map(ParlourSpecialItem::wrap))
    })
}

/// Fills or clears a slot of the game's list, and makes the item's handle live.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_set_special_item(
    game: Changed<ParlourSettlersGame>,
    type_key: Text,
    index: i32,
    item_or_null: Option<&ParlourSpecialItem>,
) -> ParlourStatus {
    run(|| list(get(game)?, Holder::Game, type_key, index, item_or_null))
}

/// The live item in the player's list, or NULL if that slot is empty.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_special_item(
    player: Option<&ParlourPlayer>,
    type_key: Text,
    index: i32,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || {
        let player = get(player)?;
        listed(player.game(), Holder::Player(player.seat()), type_key, index)
    })
}

/// Fills or clears a slot of the player's list, and makes the item's handle live.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_set_special_item(
    player: Changed<ParlourPlayer>,
    type_key: Text,
    index: i32,
    item_or_null: Option<&ParlourSpecialItem>,
) -> ParlourStatus {
    run(|| {
        let player = get(player)?;
        list(player.game(), Holder::Player(player.seat()), type_key, index, item_or_null)
    })
}

/// The filled slots of a list at one moment, in order of type key and index. The items are live.
pub struct ParlourSpecialItems(Vec<(String, usize, LiveItem)>);
handle!(ParlourSpecialItems(Vec<(String, usize, LiveItem)>), "items");

/// Every item in the game's list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_get_special_items(
    game: Option<&ParlourSettlersGame>,
    out: Out<*mut ParlourSpecialItems>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSpecialItems::wrap(get(game)?.special_items(Holder::Game))))
}

/// Every item in the player's list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_special_items(
    player: Option<&ParlourPlayer>,
    out: Out<*mut ParlourSpecialItems>,
) -> ParlourStatus {
    answer(out, || {
        let player = get(player)?;
        Ok(ParlourSpecialItems::wrap(player.game().special_items(Holder::Player(player.seat()))))
    })
}

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_items_free(items: Option<Box<ParlourSpecialItems>>) {
    drop(items);
}

/// How many slots are filled.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_items_len(
    items: Option<&ParlourSpecialItems>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(items)?.len()))
}

/// The item at a place in this list, counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_items_get(
    items: Option<&ParlourSpecialItems>,
    index: i32,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSpecialItem::wrap(element(get(items)?, index)?.2.clone())))
}

/// The type key of that item's slot.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_items_get_type_key(
    items: Option<&ParlourSpecialItems>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(items)?, index)?.0.as_str()))
}

/// The index of that item's slot.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_items_get_slot(
    items: Option<&ParlourSpecialItems>,
    index: i32,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(items)?, index)?.1))
}
