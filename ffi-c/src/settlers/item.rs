use std::ffi::c_char;

use parlour_core::settlers::live::LiveItem;
use parlour_core::{Saved, SpecialItem};

use super::player::ParlourPlayer;
use super::requirements::ParlourRequirements;
use super::resources::ParlourResources;
use crate::boundary::{
    Handle, answer, get, handle, load, optional, optional_text, run, text, whole,
};
use crate::common::ParlourStatus;
use crate::pointers::{Changed, In, Out, Text};

/// The level of a wonder that wins the game.
pub const PARLOUR_SC_WOND_WIN_LEVEL: i32 = 4;
const _: () = assert!(PARLOUR_SC_WOND_WIN_LEVEL as u32 == SpecialItem::SC_WOND_WIN_LEVEL);

/// A Settlers special item. Once in a game, it is live: every handle to it sees every change, and
/// keeps the game alive.
pub struct ParlourSpecialItem(LiveItem);
handle!(ParlourSpecialItem(LiveItem), "item");

fn share(item: SpecialItem) -> Box<ParlourSpecialItem> {
    ParlourSpecialItem::wrap(LiveItem::new(item))
}

/// An item at level 0 with no string value.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_new(
    player_or_null: Option<&ParlourPlayer>,
    coordinates: i32,
    cost_or_null: In<ParlourResources>,
    requirements_or_null: Text,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    parlour_special_item_new_with_level(
        player_or_null,
        coordinates,
        0,
        Text::NULL,
        cost_or_null,
        requirements_or_null,
        out,
    )
}

/// An item with a level and a string value too, each checked as by its setter.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_new_with_level(
    player_or_null: Option<&ParlourPlayer>,
    coordinates: i32,
    level: i32,
    string_value_or_null: Text,
    cost_or_null: In<ParlourResources>,
    requirements_or_null: Text,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || {
        let item = share(SpecialItem::with_level(
            None,
            optional("coordinates", coordinates)?,
            whole("level", level)?,
            optional_text("string_value", string_value_or_null)?,
            cost_or_null.copied().map(ParlourResources::read).transpose()?,
            optional_text("requirements", requirements_or_null)?,
        )?);
        item.0.set_player(player_or_null.map(ParlourPlayer::inner))?;
        Ok(item)
    })
}

/// A scenario's item. An unknown type key or index gives one with no cost and no requirements.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_make_known_item(
    type_key: Text,
    index: i32,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || {
        let (type_key, index) = (text("type_key", type_key)?, optional("index", index)?);
        Ok(share(SpecialItem::make_known_item(type_key, index)?))
    })
}

/// An independent item with the same fields and owner, in no list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_clone(
    item: Option<&ParlourSpecialItem>,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSpecialItem::wrap(get(item)?.duplicate()?)))
}

/// Frees this handle. An item in a list stays there.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_free(item: Option<Box<ParlourSpecialItem>>) {
    drop(item);
}

/// The owner, or NULL. An item that was loaded alone knows only its owner's seat.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_player(
    item: Option<&ParlourSpecialItem>,
    out: Out<*mut ParlourPlayer>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.player().map(ParlourPlayer::wrap)))
}

/// Sets or clears the owner. An item in a game's list refuses a player of another game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_set_player(
    item: Changed<ParlourSpecialItem>,
    player_or_null: Option<&ParlourPlayer>,
) -> ParlourStatus {
    run(|| Ok(get(item)?.set_player(player_or_null.map(ParlourPlayer::inner))?))
}

/// The owner's seat, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_seat(
    item: Option<&ParlourSpecialItem>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().player()))
}

/// The node or edge where the item stands, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_coordinates(
    item: Option<&ParlourSpecialItem>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().coordinates()))
}

/// Sets the node or edge, or clears it with -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_set_coordinates(
    item: Changed<ParlourSpecialItem>,
    coordinates: i32,
) -> ParlourStatus {
    run(|| Ok(get(item)?.edit(|item| item.set_coordinates(optional("coordinates", coordinates)?))?))
}

/// How far the item is built, or how strong it is.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_level(
    item: Option<&ParlourSpecialItem>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().level()))
}

/// Sets the level: 0 or more.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_set_level(
    item: Changed<ParlourSpecialItem>,
    level: i32,
) -> ParlourStatus {
    run(|| Ok(get(item)?.edit(|item| item.set_level(whole("level", level)?))?))
}

/// The scenario's text for the item, such as "w1", or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_string_value(
    item: Option<&ParlourSpecialItem>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().string_value().map(String::from)))
}

/// Sets or clears it: one line of 1 to 1,000 bytes, with no comma, bar or control character.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_set_string_value(
    item: Changed<ParlourSpecialItem>,
    string_value_or_null: Text,
) -> ParlourStatus {
    run(|| {
        let string_value = optional_text("string_value", string_value_or_null)?;
        Ok(get(item)?.edit(|item| item.set_string_value(string_value))?)
    })
}

/// The English name, such as "Theater", or NULL if the string value is not a wonder's.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_wonder_name(
    item: Option<&ParlourSpecialItem>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().wonder_name()))
}

/// Whether the item has a cost.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_has_cost(
    item: Option<&ParlourSpecialItem>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().cost().is_some()))
}

/// The cost of the item or of its next level; all zeros if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_cost(
    item: Option<&ParlourSpecialItem>,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().cost().unwrap_or_default()))
}

/// Sets or clears the cost.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_set_cost(
    item: Changed<ParlourSpecialItem>,
    cost_or_null: In<ParlourResources>,
) -> ParlourStatus {
    run(|| {
        let cost = cost_or_null.copied().map(ParlourResources::read).transpose()?;
        Ok(get(item)?.edit(|item| {
            item.set_cost(cost);
            Ok(())
        })?)
    })
}

/// The item's index in its game's list, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_game_index(
    item: Option<&ParlourSpecialItem>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().game_index()))
}

/// Sets the game index, or clears it with -1. This does not move the item.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_set_game_index(
    item: Changed<ParlourSpecialItem>,
    index: i32,
) -> ParlourStatus {
    run(|| {
        let index = optional("game_index", index)?;
        Ok(get(item)?.edit(|item| item.set_game_index(index))?)
    })
}

/// What a player must have to get the item.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_get_requirements(
    item: Option<&ParlourSpecialItem>,
    out: Out<*mut ParlourRequirements>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourRequirements::wrap(get(item)?.get().requirements().to_vec())))
}

/// Whether the coordinates, the owner's seat and the level are the same.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_equals(
    item: Option<&ParlourSpecialItem>,
    other: Option<&ParlourSpecialItem>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.equals(get(other)?)))
}

/// One line about the item.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_to_string(
    item: Option<&ParlourSpecialItem>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().to_string()))
}

/// Saves the item.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_to_json(
    item: Option<&ParlourSpecialItem>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.get().to_json()))
}

/// Loads a saved item.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_from_json(
    json: Text,
    out: Out<*mut ParlourSpecialItem>,
) -> ParlourStatus {
    answer(out, || load(json).map(share))
}
