use std::ffi::c_char;

use parlour_core::settlers::{Action, Blueprint, Grant, Setup};
use parlour_core::{Data, Saved};

use super::events::ParlourSettlersEvents;
use super::item::ParlourSpecialItem;
use super::resources::ParlourResources;
use super::rules::{ParlourScenario, ParlourSettlersRules, read_rules};
use super::table::{ParlourSettlersTable, start};
use crate::boundary::{
    Handle, Outcome, Output, act, answer, get, handle, lock, raw, seat_number, text, whole,
};
use crate::common::ParlourStatus;
use crate::data::ParlourData;
use crate::pointers::{Changed, In, Out, Text};
use crate::record::ParlourRecord;

/// A scenario of Settlers: a map, its regions, the pirate and the wonders. It never changes, and
/// one that exists can be played.
pub struct ParlourBlueprint(Blueprint);
handle!(ParlourBlueprint(Blueprint), "blueprint");

impl Output<*mut ParlourBlueprint> for Blueprint {
    fn into_c(self) -> *mut ParlourBlueprint {
        ParlourBlueprint::wrap(self).into_c()
    }
}

pub(super) fn read_setup(
    rules: In<ParlourSettlersRules>,
    blueprint: Option<&ParlourBlueprint>,
) -> Outcome<Setup> {
    Ok(Setup::new(read_rules(rules)?, Some(get(blueprint)?.clone()))?)
}

fn read_grant(resources: In<ParlourResources>, points: i32) -> Outcome<Grant> {
    let resources = resources.copied().map(ParlourResources::read).transpose()?.unwrap_or_default();
    Ok(Grant { resources, points: whole("points", points)? })
}

/// The blueprint that a built-in scenario uses for so many players.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blueprint_built_in(
    scenario: raw::ParlourScenario,
    players: i32,
    out: Out<*mut ParlourBlueprint>,
) -> ParlourStatus {
    answer(out, || {
        Ok(Blueprint::built_in(ParlourScenario::read(scenario)?, whole("players", players)?)?)
    })
}

/// Reads a map that is drawn as rows of text, or JSON: a blueprint's keys, or its save.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blueprint_parse(
    source: Text,
    out: Out<*mut ParlourBlueprint>,
) -> ParlourStatus {
    answer(out, || Ok(Blueprint::parse(text("source", source)?)?))
}

/// A copy with one more wonder, whose name is the item's string value. It has so many levels, and
/// each is worth so many points.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blueprint_with_wonder(
    blueprint: Option<&ParlourBlueprint>,
    item: Option<&ParlourSpecialItem>,
    levels: i32,
    points: i32,
    out: Out<*mut ParlourBlueprint>,
) -> ParlourStatus {
    answer(out, || {
        Ok(get(blueprint)?.with_wonder(
            &get(item)?.get(),
            whole("levels", levels)?,
            whole("points", points)?,
        )?)
    })
}

/// Frees the blueprint.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blueprint_free(blueprint: Option<Box<ParlourBlueprint>>) {
    drop(blueprint);
}

/// Its keys, such as "name" and "wonders".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blueprint_get_data(
    blueprint: Option<&ParlourBlueprint>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(get(blueprint)?)))
}

/// One line about it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blueprint_to_string(
    blueprint: Option<&ParlourBlueprint>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(blueprint)?.to_string()))
}

/// Saves it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_blueprint_to_json(
    blueprint: Option<&ParlourBlueprint>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(blueprint)?.to_json()))
}

/// As parlour_settlers_table_new, with the blueprint in the place of the rules' scenario.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_new_on(
    blueprint: Option<&ParlourBlueprint>,
    players: i32,
    rules_or_null: In<ParlourSettlersRules>,
    is_seeded: bool,
    seed: u64,
    board_or_null: Text,
    out: Out<*mut ParlourSettlersTable>,
) -> ParlourStatus {
    answer(out, || {
        let setup = read_setup(rules_or_null, blueprint)?;
        start(&setup, players, is_seeded.then_some(seed), board_or_null)
    })
}

/// The blueprint that a game is played on.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_blueprint(
    table: Option<&ParlourSettlersTable>,
    out: Out<*mut ParlourBlueprint>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.blueprint()))
}

/// How the board fits together, the sea included. "hexes.0x305" has a "terrain", a "number",
/// "nodes" and a "centre". "nodes.0x405" has "hexes", "edges", "neighbours", a "centre", a "port",
/// a "region" and a "description". "edges.0x405-0x406" has "ends" and a "centre". "node_lists.N1"
/// has "words" and "nodes". A centre is x and y, in units of a hex's side.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_topology(
    table: Option<&ParlourSettlersTable>,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(&lock(table)?.board())))
}

/// Gives a seat resources from the bank, or points, for a host's own rules. That can be done before
/// a roll, and while a seat builds.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_grant(
    table: Changed<ParlourSettlersTable>,
    seat: i32,
    resources_or_null: In<ParlourResources>,
    points: i32,
    out_or_null: Out<*mut ParlourSettlersEvents>,
) -> ParlourStatus {
    act(out_or_null, || {
        let events =
            lock(table)?.grant(seat_number(seat)?, read_grant(resources_or_null, points)?)?;
        Ok(ParlourSettlersEvents::wrap(events))
    })
}

/// Makes the same grant in a record of Settlers, and notes it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_grant(
    record: Changed<ParlourRecord>,
    seat: i32,
    resources_or_null: In<ParlourResources>,
    points: i32,
    out_or_null: Out<*mut ParlourData>,
) -> ParlourStatus {
    act(out_or_null, || {
        Ok(lock(record)?.grant(seat_number(seat)?, read_grant(resources_or_null, points)?)?)
    })
}

/// An action taken apart: its "text" and "kind", and then its "place", "origin", "resource",
/// "wanted", "number", "give" and "get", each null if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_action_parse(
    action: Text,
    out: Out<*mut ParlourData>,
) -> ParlourStatus {
    answer(out, || Ok(Data::of(&text("action", action)?.parse::<Action>()?.parts())))
}
