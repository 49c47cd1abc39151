use parlour_core::settlers::Holder;
use parlour_core::settlers::live::LiveGame;

use super::game::ParlourSettlersGame;
use super::item::ParlourSpecialItem;
use super::player::ParlourPlayer;
use crate::boundary::{Handle, Outcome, answer, get, run, text, whole};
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
