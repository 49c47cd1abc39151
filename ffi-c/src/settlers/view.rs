use std::ffi::c_char;

use parlour_core::Data;
use parlour_core::settlers::{Card, View};
use parlour_core::{Error, Reason};

use super::resources::ParlourResources;
use super::rules::ParlourSettlersRules;
use super::table::ParlourSettlersPhase;
use crate::boundary::{Handle, Output, answer, element, get, handle, lines, mirror, text};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::data::ParlourData;
use crate::pointers::{Out, Text};

/// A game of Settlers at one moment, with only the counts of the other hands. It never changes.
pub struct ParlourSettlersView(View);
handle!(ParlourSettlersView(View), "view");

/// A development card.
#[repr(i32)]
pub enum ParlourDevelopmentCard {
    /// It moves the robber, and counts toward the largest army.
    Knight = 0,
    /// It gives two free roads or ships.
    RoadBuilding = 1,
    /// It gives two resources from the bank.
    YearOfPlenty = 2,
    /// It takes all of one resource from the other players.
    Monopoly = 3,
    /// It is never played, and counts as a point that the others cannot see.
    VictoryPoint = 4,
}
mirror!(
    ParlourDevelopmentCard = Card { Knight, RoadBuilding, YearOfPlenty, Monopoly, VictoryPoint }
);

pub(super) fn card_codes(cards: &[Card]) -> Vec<i32> {
    cards.iter().map(|&card| Output::<ParlourDevelopmentCard>::into_c(card) as i32).collect()
}

/// The figures of a Settlers view. A seat or a roll that there is none of is -1.
#[repr(C)]
pub struct ParlourSettlersSummary {
    /// Whose view it is.
    pub seat: i32,
    pub players: i32,
    pub phase: ParlourSettlersPhase,
    /// Whose turn it is.
    pub turn: i32,
    /// The first seat that has something to decide.
    pub current_player: i32,
    pub winner: i32,
    /// This turn's roll.
    pub roll: i32,
    /// Whether a development card has been played in this turn.
    pub card_played: bool,
    /// Whether a ship has been moved in this turn.
    pub ship_moved: bool,
    /// Whether the view's seat may make an offer now, or answer one with terms of its own.
    pub may_offer: bool,
    /// How many pieces road building still gives.
    pub free_pieces: i32,
    /// The seat that holds it.
    pub longest_route: i32,
    /// The seat that holds it.
    pub largest_army: i32,
    /// How many development cards are left to buy.
    pub deck_size: i32,
    /// How many wonders there are. Their indices start at 1.
    pub wonders: i32,
}

/// Frees the view.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_free(view: Option<Box<ParlourSettlersView>>) {
    drop(view);
}

/// Whose view it is, how the turn stands, and who holds the awards.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_summary(
    view: Option<&ParlourSettlersView>,
    out: Out<ParlourSettlersSummary>,
) -> ParlourStatus {
    answer(out, || {
        let view = get(view)?;
        Ok(ParlourSettlersSummary {
            seat: view.seat.into_c(),
            players: view.seats.len().into_c(),
            phase: view.phase.into_c(),
            turn: view.turn.into_c(),
            current_player: view.current_player.into_c(),
            winner: view.winner.into_c(),
            roll: view.roll.into_c(),
            card_played: view.card_played,
            ship_moved: view.ship_moved,
            may_offer: view.may_offer,
            free_pieces: view.free_pieces.into_c(),
            longest_route: view.longest_route.into_c(),
            largest_army: view.largest_army.into_c(),
            deck_size: view.deck_size.into_c(),
            wonders: view.wonders.len().into_c(),
        })
    })
}

/// The resource cards of the view's own seat. An onlooker has none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_resources(
    view: Option<&ParlourSettlersView>,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.resources))
}

/// Its development cards but for the new ones, each a ParlourDevelopmentCard.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_cards(
    view: Option<&ParlourSettlersView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(card_codes(&get(view)?.cards)))
}

/// The cards that it bought in this turn, and cannot play yet.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_new_cards(
    view: Option<&ParlourSettlersView>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(card_codes(&get(view)?.new_cards)))
}

/// What it may do now, one action to a line, except for making offers.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_legal_actions(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(&get(view)?.legal_actions)))
}

/// The requirements of a wonder that it misses, one to a line, like "needs 2 cities, has 1".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_unmet(
    view: Option<&ParlourSettlersView>,
    wonder: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || {
        let found = element(&get(view)?.wonders, wonder.saturating_sub(1));
        let message = || format!("this game has no wonder {wonder}");
        Ok(lines(&found.map_err(|_| Error::invalid(Reason::BadIndex, message()))?.unmet))
    })
}

/// The ships that were built in this turn, one edge to a line.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_new_ships(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(&get(view)?.new_ships)))
}

/// The robber's hex, or NULL while it is off the board.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_robber(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.robber.map(|hex| hex.to_string())))
}

/// The resources in the bank.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_bank(
    view: Option<&ParlourSettlersView>,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.bank))
}

/// Each hex with its terrain and its number, one to a line, like "0x305 wood 6".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_hexes(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || {
        let hexes = get(view)?.board.hexes.iter();
        Ok(lines(hexes.map(|(hex, terrain, number)| format!("{hex} {terrain} {number}"))))
    })
}

/// Each port, one to a line, like "0x204-0x205 any" or "0x207-0x208 wood".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_ports(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || {
        Ok(lines(get(view)?.board.ports.iter().map(|(edge, port)| format!("{edge} {port}"))))
    })
}

/// The hexes and the ports as JSON, with which a new table can start.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_board(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(serde_json::json!(get(view)?.board).to_string()))
}

/// The scenario and the house rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_rules(
    view: Option<&ParlourSettlersView>,
    out: Out<ParlourSettlersRules>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.rules))
}

/// The whole view as JSON, to send to its player.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_to_json(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(view)?.to_json()))
}

/// Reads a view from that JSON, and checks that a game could have given it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_from_json(
    json: Text,
    out: Out<*mut ParlourSettlersView>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersView::wrap(View::parse(text("json", json)?)?)))
}

/// The view as data, whose fields are read by name. It also prints as a terminal shows it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_data(
    view: Option<&ParlourSettlersView>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::showing(get(view)?)))
}
