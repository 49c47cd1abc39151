use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::settlers::{Bot, Phase, Setup, Table};
use parlour_core::{Saved, TurnBased};

use super::events::ParlourSettlersEvents;
use super::game::{ParlourSettlersGame, share};
use super::rules::{ParlourSettlersRules, read_rules};
use super::view::ParlourSettlersView;
use crate::boundary::{
    Handle, Outcome, act, answer, get, handle, lines, load, lock, mirror, optional_seat,
    optional_text, raw, run, seat_number, text, whole,
};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Changed, In, Out, Text};

/// A game of Settlers in play, for 2 to 6 players.
pub struct ParlourSettlersTable(Mutex<Table>);
handle!(ParlourSettlersTable(Mutex<Table>), "table");

/// What a game of Settlers is waiting for.
#[repr(i32)]
pub enum ParlourSettlersPhase {
    /// A seat places one of its first two settlements.
    SetupSettlement = 0,
    /// It places a road or a ship beside that settlement.
    SetupRoad = 1,
    /// The turn has begun. The seat rolls, or first plays a card.
    Roll = 2,
    /// Seats discard after a 7.
    Discard = 3,
    /// The seat moves the robber.
    Robber = 4,
    /// It chooses whom to rob.
    Rob = 5,
    /// Seats take what gold or a year of plenty has earned them.
    Take = 6,
    /// The dice are rolled. The seat builds and trades until it ends its turn.
    Build = 7,
    /// It places the free pieces of "road_building".
    RoadBuilding = 8,
    /// Its offer is open.
    Offer = 9,
    /// With 5 or 6 players, another seat builds between turns.
    SpecialBuilding = 10,
    /// The seat whose turn it was has won.
    Over = 11,
}
mirror!(
    ParlourSettlersPhase = Phase {
        SetupSettlement,
        SetupRoad,
        Roll,
        Discard,
        Robber,
        Rob,
        Take,
        Build,
        RoadBuilding,
        Offer,
        SpecialBuilding,
        Over
    }
);

/// A computer player of Settlers. It uses only what its seat may know.
#[repr(i32)]
pub enum ParlourSettlersBot {
    /// Takes any legal action, each as likely as another.
    Random = 0,
    /// Settles on good numbers and builds what it can, with no plan.
    Simple = 1,
    /// Works out its quickest way to win, and builds, trades and answers offers to suit that.
    Strong = 2,
    /// Searches its turn with a network that it learned by playing itself. It alone makes offers.
    Master = 3,
    /// The master, which answers offers but opens none.
    QuietMaster = 4,
}
mirror!(ParlourSettlersBot = Bot { Random, Simple, Strong, Master, QuietMaster });

/// Starts a game. With is_seeded, the seed gives the same game in every language and version;
/// without, the system's randomness does. A board is JSON, as a view gives it, or rows like
/// "ore 10, wool 2 / ...". By default, one is shuffled.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_new(
    players: i32,
    rules_or_null: In<ParlourSettlersRules>,
    is_seeded: bool,
    seed: u64,
    board_or_null: Text,
    out: Out<*mut ParlourSettlersTable>,
) -> ParlourStatus {
    answer(out, || {
        let setup = read_rules(rules_or_null)?.into();
        start(&setup, players, is_seeded.then_some(seed), board_or_null)
    })
}

pub(super) fn start(
    setup: &Setup,
    players: i32,
    seed: Option<u64>,
    board: Text,
) -> Outcome<Box<ParlourSettlersTable>> {
    let players = whole("players", players)?;
    let table = match optional_text("board", board)? {
        Some(text) => setup.deal_on(players, seed, &setup.blueprint(players)?.read_board(text)?),
        None => setup.deal(players, seed),
    };
    Ok(ParlourSettlersTable::wrap(table?.into()))
}

/// A game that looks the same from the view's seat, with the cards that it cannot see dealt at
/// random. A bot can try actions and look ahead in it without cheating.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_from_view(
    view: Option<&ParlourSettlersView>,
    is_seeded: bool,
    seed: u64,
    out: Out<*mut ParlourSettlersTable>,
) -> ParlourStatus {
    answer(out, || {
        let table = Table::from_view(get(view)?, is_seeded.then_some(seed))?;
        Ok(ParlourSettlersTable::wrap(table.into()))
    })
}

/// An independent copy, with the same dice to come until it is reseeded.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_clone(
    table: Option<&ParlourSettlersTable>,
    out: Out<*mut ParlourSettlersTable>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersTable::wrap(lock(table)?.clone().into())))
}

/// Gives the game new dice and draws. The cards that the seats hold stay as they are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_reseed(
    table: Changed<ParlourSettlersTable>,
    is_seeded: bool,
    seed: u64,
) -> ParlourStatus {
    run(|| Ok(lock(table)?.reseed(is_seeded.then_some(seed))?))
}

/// Frees the table.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_free(table: Option<Box<ParlourSettlersTable>>) {
    drop(table);
}

/// The number of seats.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_players(
    table: Option<&ParlourSettlersTable>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.players()))
}

/// The scenario and the house rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_rules(
    table: Option<&ParlourSettlersTable>,
    out: Out<ParlourSettlersRules>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.rules()))
}

/// What the game is waiting for.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_phase(
    table: Option<&ParlourSettlersTable>,
    out: Out<ParlourSettlersPhase>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.phase()))
}

/// The seat to decide, or -1 once the game is over. Several seats may have to discard, take or
/// answer at once, and this is then the first of them.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_current_player(
    table: Option<&ParlourSettlersTable>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.current_player()))
}

/// Every seat that has a decision, with the current player first.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_seats_to_act(
    table: Option<&ParlourSettlersTable>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.seats_to_act()))
}

/// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_default_action(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.default_action(seat_number(seat)?)?.to_string()))
}

/// Whether somebody has won.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_is_over(
    table: Option<&ParlourSettlersTable>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.is_over()))
}

/// The winner's seat, or -1 until the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_winner(
    table: Option<&ParlourSettlersTable>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.winner()))
}

/// Everything that the seat may do now, one action to a line, except for making offers.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_legal_actions(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(lock(table)?.legal_actions(seat_number(seat)?)?)))
}

/// Takes an action, such as "road 0x405-0x406", and gives its events. An outcome takes the place of
/// chance: "2" to "12" for a roll, the card that is bought, or the resource that is stolen.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_act(
    table: Changed<ParlourSettlersTable>,
    seat: i32,
    action: Text,
    outcome_or_null: Text,
    out_or_null: Out<*mut ParlourSettlersEvents>,
) -> ParlourStatus {
    act(out_or_null, || {
        let (mut table, action) = (lock(table)?, text("action", action)?);
        let outcome = optional_text("outcome", outcome_or_null)?.map(str::parse).transpose()?;
        let events = table.act_with(seat_number(seat)?, action.parse()?, outcome)?;
        Ok(ParlourSettlersEvents::wrap(events))
    })
}

/// What a bot would do for the seat.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_bot_action(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    bot: raw::ParlourSettlersBot,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || {
        let action = lock(table)?.bot_action(seat_number(seat)?, ParlourSettlersBot::read(bot)?)?;
        Ok(action.to_string())
    })
}

/// Lets a bot take one action for the seat, and gives its events.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_play_bot(
    table: Changed<ParlourSettlersTable>,
    seat: i32,
    bot: raw::ParlourSettlersBot,
    out_or_null: Out<*mut ParlourSettlersEvents>,
) -> ParlourStatus {
    act(out_or_null, || {
        let events = lock(table)?.play_bot(seat_number(seat)?, ParlourSettlersBot::read(bot)?)?;
        Ok(ParlourSettlersEvents::wrap(events))
    })
}

/// Only what a seat may see or, for PARLOUR_NONE, an onlooker.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_view(
    table: Option<&ParlourSettlersTable>,
    seat: i32,
    out: Out<*mut ParlourSettlersView>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersView::wrap(lock(table)?.view(optional_seat(seat)?)?)))
}

/// A copy of the position, whose wonders are special items. It has 4 or 6 seats, and shows every
/// seat's resources and hidden points.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_position(
    table: Option<&ParlourSettlersTable>,
    out: Out<*mut ParlourSettlersGame>,
) -> ParlourStatus {
    answer(out, || Ok(share(lock(table)?.position()?)))
}

/// One line about the game, and who must do what.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_to_string(
    table: Option<&ParlourSettlersTable>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.to_string()))
}

/// Saves the game. The save holds every hand and the dice to come.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_to_json(
    table: Option<&ParlourSettlersTable>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.to_json()))
}

/// Loads a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_from_json(
    json: Text,
    out: Out<*mut ParlourSettlersTable>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersTable::wrap(load::<Table>(json)?.into())))
}
