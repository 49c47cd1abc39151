//! Checks that a board which somebody gives is an arrangement of its blueprint's own tiles.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::blueprint::RobberStart;
use super::written::bad_board;
use super::{HexBoard, Plan, Terrain, Tiles};
use crate::Result;

pub(super) fn tiles(plan: &Plan, board: &HexBoard) -> Result<Tiles> {
    let mut tiles = hexes(plan, board)?;
    for group in &plan.groups {
        let hexes = || group.shuffled_hexes.iter().copied();
        let terrains: Vec<_> = hexes().map(|hex| tiles.terrain(hex)).collect();
        same_counts("shuffled hexes of", &terrains, &group.terrains.listed())?;
        let numbers: Vec<_> = hexes().map(|hex| tiles.number(hex)).filter(|&it| it > 0).collect();
        same_counts("shuffled hexes numbered", &numbers, &group.numbers)?;
    }
    plan.check_ports(board.ports.iter().map(|port| port.0))?;
    let kinds: Vec<_> = board.ports.iter().map(|port| port.1).collect();
    let fixed = plan.fixed_ports.iter().map(|port| port.1);
    same_counts("ports for", &kinds, &fixed.chain(plan.port_kinds.clone()).collect::<Vec<_>>())?;
    tiles.ports.clone_from(&board.ports);
    tiles.ports.sort_by_key(|port| port.0);
    check_starts(plan, board, &tiles).map(|()| tiles)
}

fn hexes(plan: &Plan, board: &HexBoard) -> Result<Tiles> {
    let (mut tiles, mut listed) = (Tiles::bare(plan), BTreeSet::new());
    for &(hex, terrain, number) in &board.hexes {
        let fault = |why: String| Err(bad_board(format!("hex {hex} {why}")));
        let (fixed, fixed_number) = *tiles.at(hex);
        if !listed.insert(hex) {
            return fault("is listed twice".into());
        } else if !plan.land.contains(&hex) && !plan.sea.contains(&hex) {
            return fault("is not on the board for this scenario and number of players".into());
        } else if plan.land.contains(&hex) && fixed == Terrain::Sea {
            if (number > 0) != terrain.yields() {
                terrain.check_number(hex, number)?;
            }
            *tiles.at(hex) = (terrain, number);
        } else if (terrain, number) != (fixed, fixed_number) {
            return fault(format!("is always {fixed} {fixed_number}, not {terrain} {number}"));
        }
    }
    match plan.land.difference(&listed).next() {
        Some(hex) => Err(bad_board(format!("hex {hex} is missing"))),
        None => Ok(tiles),
    }
}

fn check_starts(plan: &Plan, board: &HexBoard, tiles: &Tiles) -> Result<()> {
    let needs_desert = plan.robber == RobberStart::Desert;
    Err(bad_board(match (board.robber, board.pirate) {
        (Some(hex), _) if needs_desert && tiles.terrain(hex) != Terrain::Desert => {
            format!("the robber starts on a desert, not on {hex}")
        }
        (Some(hex), _) if !plan.land.contains(&hex) => {
            format!("the robber starts on land, not on {hex}")
        }
        (_, Some(_)) if plan.pirate.is_none() => "this scenario has no pirate".into(),
        (_, Some(hex)) if !plan.sea.contains(&hex) => {
            format!("the pirate starts at sea, not on {hex}")
        }
        _ => return Ok(()),
    }))
}

fn same_counts<T: PartialEq + Display>(what: &str, given: &[T], wanted: &[T]) -> Result<()> {
    for item in wanted.iter().chain(given) {
        let [has, needs] = [given, wanted].map(|all| all.iter().filter(|&it| it == item).count());
        if has != needs {
            return Err(bad_board(format!("the {what} {item} must number {needs}, not {has}")));
        }
    }
    Ok(())
}
