use parlour_core::settlers::live::LivePlayer;

use super::board::read_nodes;
use super::game::ParlourSettlersGame;
use super::resources::ParlourResources;
use crate::boundary::{Handle, answer, array, get, given, handle, run, whole};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Changed, In, Out};

/// A seat of a Settlers game. It is live, and keeps its game alive.
pub struct ParlourPlayer(LivePlayer);
handle!(ParlourPlayer(LivePlayer), "player");

/// Frees this handle. The player stays in the game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_free(player: Option<Box<ParlourPlayer>>) {
    drop(player);
}

/// Whether both are the same seat of the same game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_equals(
    player: Option<&ParlourPlayer>,
    other: Option<&ParlourPlayer>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)? == get(other)?))
}

/// The seat's number.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_seat(
    player: Option<&ParlourPlayer>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)?.seat()))
}

/// Another handle to the player's game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_game(
    player: Option<&ParlourPlayer>,
    out: Out<*mut ParlourSettlersGame>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersGame::wrap(get(player)?.game().clone())))
}

/// The resource cards in hand.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_resources(
    player: Option<&ParlourPlayer>,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)?.with(|player| player.resources())))
}

/// Replaces the resource cards in hand.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_set_resources(
    player: Changed<ParlourPlayer>,
    resources: In<ParlourResources>,
) -> ParlourStatus {
    run(|| {
        let resources = given("resources", resources)?.read()?;
        get(player)?.with(|player| player.set_resources(resources));
        Ok(())
    })
}

/// The nodes with a settlement. A city is not a settlement.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_settlements(
    player: Option<&ParlourPlayer>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)?.with(|player| player.settlements().to_vec())))
}

/// Replaces the nodes with a settlement.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_player_set_settlements(
    player: Changed<ParlourPlayer>,
    nodes: *const i32,
    nodes_len: usize,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let nodes = unsafe { array("nodes", nodes, nodes_len) };
    run(|| {
        let nodes = read_nodes(nodes?)?;
        Ok(get(player)?.with(|player| player.set_settlements(nodes))?)
    })
}

/// The nodes with a city.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_cities(
    player: Option<&ParlourPlayer>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)?.with(|player| player.cities().to_vec())))
}

/// Replaces the nodes with a city.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_player_set_cities(
    player: Changed<ParlourPlayer>,
    nodes: *const i32,
    nodes_len: usize,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let nodes = unsafe { array("nodes", nodes, nodes_len) };
    run(|| {
        let nodes = read_nodes(nodes?)?;
        Ok(get(player)?.with(|player| player.set_cities(nodes))?)
    })
}

/// The length of the player's longest route of roads and ships.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_longest_route(
    player: Option<&ParlourPlayer>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)?.with(|player| player.longest_route())))
}

/// Sets the length of the longest route.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_set_longest_route(
    player: Changed<ParlourPlayer>,
    length: i32,
) -> ParlourStatus {
    run(|| {
        Ok(get(player)?.with(|player| player.set_longest_route(whole("longest_route", length)?))?)
    })
}

/// All victory points, hidden ones included.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_total_vp(
    player: Option<&ParlourPlayer>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)?.with(|player| player.total_vp())))
}

/// Sets the victory points. Follow it with parlour_settlers_game_check_for_winner.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_set_total_vp(
    player: Changed<ParlourPlayer>,
    points: i32,
) -> ParlourStatus {
    run(|| {
        let points = whole("total_vp", points)?;
        Ok(get(player)?.with(|player| player.set_total_vp(points))?)
    })
}

/// The ships not yet placed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_get_ships_left(
    player: Option<&ParlourPlayer>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(player)?.with(|player| player.ships_left())))
}

/// Sets the ships not yet placed: 0 to 15.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_player_set_ships_left(
    player: Changed<ParlourPlayer>,
    ships: i32,
) -> ParlourStatus {
    run(|| Ok(get(player)?.with(|player| player.set_ships_left(whole("ships_left", ships)?))?))
}
