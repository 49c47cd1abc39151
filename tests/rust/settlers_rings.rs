//! Ships in a ring, by the official FAQ.

use std::collections::BTreeSet;

use parlour_core::settlers::{Action, Edge, Node, Phase, Table};
use parlour_core::{Saved, TurnBased};

use crate::common;

/// Every path along these ships that passes no node twice and no building, as its nodes.
fn paths(ships: &[Edge], buildings: &[Node]) -> Vec<Vec<Node>> {
    let steps: Vec<_> =
        ships.iter().map(|it| it.nodes()).flat_map(|[a, b]| [[a, b], [b, a]]).collect();
    let mut paths: Vec<_> = steps.iter().map(|step| step.to_vec()).collect();
    let mut next = 0;
    while let Some(path) = paths.get(next).cloned() {
        let end = path[path.len() - 1];
        let goes_on =
            |it: &&[Node; 2]| it[0] == end && !path.contains(&it[1]) && !buildings.contains(&end);
        paths.extend(steps.iter().filter(goes_on).map(|step| [&path[..], &step[1..]].concat()));
        next += 1;
    }
    paths
}

/// The moves of the ships that have no open end, worked out from the view alone.
pub fn moves_out_of_rings(table: &Table, seat: usize) -> Vec<String> {
    let view = table.view(Some(seat)).unwrap();
    if view.phase != Phase::Build || view.ship_moved {
        return Vec::new();
    }
    let buildings_of =
        |seat: usize| [&view.seats[seat].settlements[..], &view.seats[seat].cities].concat();
    let (ships, own) = (&view.seats[seat].ships, buildings_of(seat));
    let paths = paths(ships, &own);
    let is = |ship: Edge, a: Node, b: Node| ship.nodes() == [a, b] || ship.nodes() == [b, a];
    let may_leave = |&&ship: &&Edge| {
        let ends = |path: &[Node]| (path[0], path[path.len() - 1]);
        let closes = |path: &Vec<Node>| path.len() > 2 && is(ship, ends(path).0, ends(path).1);
        let joins = |path: &Vec<Node>| own.contains(&ends(path).0) && own.contains(&ends(path).1);
        let uses = |path: &Vec<Node>| path.windows(2).any(|it| is(ship, it[0], it[1]));
        paths.iter().any(closes)
            && !paths.iter().any(|it| joins(it) && uses(it))
            && !view.new_ships.contains(&ship)
    };

    let taken: Vec<_> = view.seats.iter().flat_map(|it| it.roads.iter().chain(&it.ships)).collect();
    let built: Vec<_> = (0..view.seats.len()).flat_map(buildings_of).collect();
    let mut moves = Vec::new();
    for &ship in ships.iter().filter(may_leave) {
        let others = ships.iter().filter(|&&it| it != ship).flat_map(|it| it.nodes());
        let heads: Vec<_> = others.filter(|it| !built.contains(it)).chain(own.clone()).collect();
        let is_berth =
            |it: &Edge| !taken.contains(&it) && it.nodes().iter().any(|end| heads.contains(end));
        moves.extend(
            sea_edges(table)
                .into_iter()
                .filter(is_berth)
                .map(|to| format!("move_ship {ship} {to}")),
        );
    }
    moves
}

/// The edges that have the sea on at least one side.
fn sea_edges(table: &Table) -> Vec<Edge> {
    let board = serde_json::json!(table.view(None).unwrap().board);
    let hexes = board["hexes"].as_array().unwrap().iter();
    let sides = |hex: &serde_json::Value| {
        let at = u32::from_str_radix(&hex[0].as_str().unwrap()[2..], 16).unwrap();
        let (top, bottom) = (at - 0x100, at + 0x100);
        let across = [top - 1, top, bottom - 1, bottom].map(|it| (it, it + 1));
        let all = across.into_iter().chain([(top - 1, bottom - 1), (top + 1, bottom + 1)]);
        all.map(|(a, b)| format!("0x{a:03X}-0x{b:03X}")).collect::<Vec<_>>()
    };
    let (sea, land): (Vec<_>, Vec<_>) = hexes.partition(|hex| hex[1] == "sea");
    let land: Vec<_> = land.into_iter().flat_map(sides).collect();
    let shores =
        land.iter().filter(|side| land.iter().filter(|it| it == side).count() == 1).cloned();
    let names: BTreeSet<_> = sea.into_iter().flat_map(sides).chain(shores).collect();
    names.iter().filter_map(|name| name.parse().ok()).collect()
}

#[test]
fn a_ring_frees_the_ships_at_its_building_or_else_all_of_them() {
    for (name, count) in [("at-a-settlement", 2), ("on-a-stalk", 6)] {
        let table = Table::from_json(&common::data(&format!("rings/{name}.json"))).unwrap();
        let moved = |action| {
            if let Action::MoveShip(from, _) = action { Some(from.to_string()) } else { None }
        };
        let ships: BTreeSet<_> =
            table.legal_actions(0).unwrap().into_iter().filter_map(moved).collect();
        assert_eq!(ships.len(), count, "{ships:?}");
        assert!(count == 6 || ships.iter().all(|ship| ship.contains("0x609")));
        assert!(!ships.contains("0x60B-0x60C"));
        for action in moves_out_of_rings(&table, 0) {
            let mut moved = table.clone();
            moved.act(0, action.parse().unwrap()).unwrap();
            assert_eq!(Table::from_json(&moved.to_json()).unwrap(), moved);
        }
    }
}
