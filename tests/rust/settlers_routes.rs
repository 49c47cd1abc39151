//! Ships that may move, and the longest route.

use std::collections::BTreeSet;

use parlour_core::settlers::{Bot, Edge, Node, Scenario, SeatView, Table, View};
use parlour_core::{Reason, TurnBased};
use serde_json::json;

use crate::common::settling::{act, legal, path, positions, refusal, rules, stage};

fn movable(table: &Table) -> Vec<String> {
    let moves = legal(table, 0, "move_ship");
    let ships: BTreeSet<_> = moves.iter().map(|it| it.split(' ').nth(1).unwrap()).collect();
    ships.into_iter().map(String::from).collect()
}

fn routes(table: &Table) -> (Vec<u8>, Option<usize>) {
    let view = table.view(None).unwrap();
    (view.seats.iter().map(|seat| seat.route).collect(), view.longest_route)
}

#[test]
fn a_settlement_at_its_far_end_closes_a_ship_route() {
    let changes =
        json!({"/seats/0/ships": path("609 60A 60B"), "/seats/0/resources": [1, 0, 1, 1, 1]});
    let mut table = stage(changes).unwrap();
    assert_eq!(movable(&table), ["0x60A-0x60B"]);
    act(&mut table, 0, "settlement 0x60B");
    assert_eq!(movable(&table), [""; 0]);
    let error = refusal(&table, 0, "move_ship 0x60A-0x60B 0x409-0x609");
    assert!(error.to_string().contains("both ends"), "{error}");
}

#[test]
fn a_ring_may_open_at_its_building_unless_it_joins_two() {
    let ring = path("609 60A 60B 40B 40A 409 609");
    let table = stage(json!({"/seats/0/ships": ring, "/longest_route": 0})).unwrap();
    // The road at the settlement leads into the ring.
    assert_eq!((movable(&table).len(), routes(&table).0[0]), (2, 7));
    let ships = [ring, path("60B 60C")].concat();
    let table = stage(json!({"/seats/0/ships": ships, "/longest_route": 0})).unwrap();
    assert_eq!(movable(&table), ["0x409-0x609", "0x609-0x60A", "0x60B-0x60C"]);
    for other in ["0x60B", "0x60C"] {
        let settlements = ["0x609", "0xA0F", other];
        let changes = json!({"/seats/0/ships": ships, "/seats/0/settlements": settlements, "/longest_route": 0});
        let expected: &[&str] = if other == "0x60B" { &["0x60B-0x60C"] } else { &[] };
        assert_eq!(movable(&stage(changes).unwrap()), expected);
    }
}

#[test]
fn one_ship_moves_in_a_turn_and_never_a_new_one() {
    let changes = json!({"/seats/0/ships": path("609 60A"), "/seats/0/resources": [0, 0, 1, 0, 1]});
    let mut table = stage(changes).unwrap();
    assert_eq!(refusal(&table, 0, "move_ship 0x609-0x60A 0x60A-0x60B").reason(), Reason::BadPlace);
    act(&mut table, 0, "ship 0x409-0x609");
    assert_eq!(movable(&table), ["0x609-0x60A"]);
    act(&mut table, 0, "move_ship 0x609-0x60A 0x409-0x40A");
    assert_eq!(movable(&table), [""; 0]);
}

#[test]
fn roads_and_ships_join_only_at_a_building() {
    let mut table = stage(json!({
        "/seats/0/roads": path("609 60A 80A 80B, A0F A10"),
        "/seats/0/ships": path("609 409 40A 40B 60B"),
        "/seats/0/resources": [1, 0, 0, 0, 1],
        "/longest_route": 0,
    }))
    .unwrap();
    assert_eq!(routes(&table).0[0], 7);
    act(&mut table, 0, "road 0x60A-0x60B");
    assert_eq!(routes(&table).0[0], 7);
}

/// Seat 1 settles on the fifth node of seat 0's six roads.
fn after_a_cut(second_route: &str, third_route: &str) -> Table {
    let mut table = stage(json!({
        "/turn": 1,
        "/actor": 1,
        "/longest_route": 0,
        "/seats/0/settlements": ["0x807", "0xA0F"],
        "/seats/0/roads": path("807 808 809 80A 80B 80C 80D, A0F A10"),
        "/seats/1/roads": path(&format!("A0A A0B 80B, {second_route}")),
        "/seats/1/resources": [1, 0, 1, 1, 1],
        "/seats/2/roads": path(&format!("C08 C09, {third_route}")),
    }))
    .unwrap();
    act(&mut table, 1, "settlement 0x80B");
    table
}

#[test]
fn a_cut_route_goes_to_the_one_longest_or_to_nobody() {
    let (second, third) = ("208 408 407 607 608 609", "40F 410 411 611 610 60F");
    assert_eq!(routes(&after_a_cut("208 207", "40F 410")), (vec![4, 2, 1], None));
    assert_eq!(routes(&after_a_cut("208 207", third)), (vec![4, 2, 5], Some(2)));
    assert_eq!(routes(&after_a_cut(second, third)), (vec![4, 5, 5], None));
}

/// Tries every trail from every node, and shares no code with the core.
fn brute_force(view: &View, seat: &SeatView) -> u8 {
    type Piece = (Edge, bool);

    fn has(seat: &SeatView, node: Node) -> bool {
        seat.settlements.contains(&node) || seat.cities.contains(&node)
    }

    fn walk(view: &View, seat: &SeatView, at: Node, came_by: Option<bool>, left: &[Piece]) -> u8 {
        let is_own = has(seat, at);
        if came_by.is_some() && !is_own && view.seats.iter().any(|it| has(it, at)) {
            return 0;
        }
        let onward = left.iter().filter(|(edge, is_ship)| {
            edge.nodes().contains(&at) && (is_own || came_by.is_none_or(|it| it == *is_ship))
        });
        let lengths = onward.map(|piece| {
            let rest: Vec<_> = left.iter().copied().filter(|it| it != piece).collect();
            let next = piece.0.nodes().into_iter().find(|&node| node != at).unwrap();
            1 + walk(view, seat, next, Some(piece.1), &rest)
        });
        lengths.max().unwrap_or(0)
    }

    let ships = seat.ships.iter().map(|&edge| (edge, true));
    let pieces: Vec<_> = seat.roads.iter().map(|&edge| (edge, false)).chain(ships).collect();
    let starts = pieces.iter().flat_map(|piece| piece.0.nodes());
    starts.map(|node| walk(view, seat, node, None, &pieces)).max().unwrap_or(0)
}

#[test]
fn every_route_of_random_games_is_the_brute_force_one() {
    let mut longest = 0;
    for seed in 0..20 {
        let scenario = if seed % 4 == 0 { Scenario::Classic } else { Scenario::Wonders };
        let table = Table::new(2 + seed % 5, rules(scenario), Some(seed as u64)).unwrap();
        let mut checked = None;
        for table in positions(table, &[Bot::Random]).take(2500) {
            let view = table.view(None).unwrap();
            let pieces = |it: &SeatView| (it.settlements.len(), it.roads.len(), it.ships.clone());
            let pieces = Some(view.seats.iter().map(pieces).collect::<Vec<_>>());
            if std::mem::replace(&mut checked, pieces) != checked {
                for seat in &view.seats {
                    assert_eq!(seat.route, brute_force(&view, seat), "{seed}: {table:?}");
                    longest = longest.max(seat.route);
                }
            }
        }
    }
    assert!(longest > 15);
}
