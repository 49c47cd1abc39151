use super::game::ParlourSettlersGame;
use super::item::ParlourSpecialItem;
use super::player::ParlourPlayer;
use super::shortfalls::ParlourShortfalls;
use crate::boundary::{Handle, act, answer, get, run, seat_number, text, whole};
use crate::common::ParlourStatus;
use crate::pointers::{Changed, Out, Text};

/// Whether the player can pay the cost, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_check_cost(
    item: Option<&ParlourSpecialItem>,
    player: Option<&ParlourPlayer>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(item)?.beside(get(player)?, |item, player, _| item.check_cost(player))))
}

/// Whether the player meets the requirements and, with check_cost, can pay too. It fails as
/// parlour_requirements_are_met does.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_check_requirements(
    item: Option<&ParlourSpecialItem>,
    player: Option<&ParlourPlayer>,
    check_cost: bool,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || {
        Ok(get(item)?.beside(get(player)?, |item, player, board| {
            item.check_requirements(player, board, check_cost)
        })?)
    })
}

/// Every requirement that the player misses and, with check_cost, every resource.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_unmet(
    item: Option<&ParlourSpecialItem>,
    player: Option<&ParlourPlayer>,
    check_cost: bool,
    out: Out<*mut ParlourShortfalls>,
) -> ParlourStatus {
    answer(out, || {
        let unmet = get(item)?
            .beside(get(player)?, |item, player, board| item.unmet(player, board, check_cost))?;
        Ok(ParlourShortfalls::wrap(unmet))
    })
}

/// PICK: builds the next level of the wonder at game index gi (pi is 0), checks for a winner, and
/// gives whether a cost was paid. A refusal is PARLOUR_STATUS_ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_player_pick_item(
    type_key: Text,
    game: Changed<ParlourSettlersGame>,
    player: Option<&ParlourPlayer>,
    gi: i32,
    pi: i32,
    out_or_null: Out<bool>,
) -> ParlourStatus {
    act(out_or_null, || {
        let (type_key, game) = (text("type_key", type_key)?, get(game)?);
        let (seat, gi, pi) = (game.seat_of(get(player)?)?, gi.try_into().ok(), pi.try_into().ok());
        Ok(game.with(|game| game.pick_item(type_key, seat, gi, pi))?)
    })
}

/// SET or CLEAR. The wonders refuse both, with the reason "not_settable".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_special_item_player_set_item(
    type_key: Text,
    game: Changed<ParlourSettlersGame>,
    player: Option<&ParlourPlayer>,
    gi: i32,
    pi: i32,
    is_set: bool,
    out_or_null: Out<bool>,
) -> ParlourStatus {
    act(out_or_null, || {
        let (type_key, game) = (text("type_key", type_key)?, get(game)?);
        let (seat, gi, pi) = (game.seat_of(get(player)?)?, gi.try_into().ok(), pi.try_into().ok());
        Ok(game.with(|game| game.set_item(type_key, seat, gi, pi, is_set))?)
    })
}

/// Succeeds if the seat could build a level of that wonder on its turn, and else says why not.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_check_wonder(
    game: Option<&ParlourSettlersGame>,
    seat: i32,
    game_index: i32,
) -> ParlourStatus {
    run(|| {
        let (seat, index) = (seat_number(seat)?, whole("game_index", game_index)?);
        Ok(get(game)?.with(|game| game.check_wonder(seat, index))?)
    })
}

/// What a seat lacks for a wonder's next level: resources and, for the first, requirements.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_game_wonder_shortfalls(
    game: Option<&ParlourSettlersGame>,
    seat: i32,
    game_index: i32,
    out: Out<*mut ParlourShortfalls>,
) -> ParlourStatus {
    answer(out, || {
        let (seat, index) = (seat_number(seat)?, whole("game_index", game_index)?);
        Ok(ParlourShortfalls::wrap(get(game)?.with(|game| game.wonder_shortfalls(seat, index))?))
    })
}
