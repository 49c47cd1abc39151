//! Finds the first part of a blueprint that disagrees with the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::plan::is_coast;
use super::{Group, Plan, RobberStart};
use crate::settlers::board::written::{bad_board, is_token};
use crate::settlers::board::{Edge, Hex, Node, Terrain};
use crate::{Error, Reason, Result, check};

const MAX_CHARACTERS: usize = 40;

/// Refuses the blueprint, with a message like `format!`'s, unless the condition holds.
macro_rules! need {
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => return Err(bad_board(format!($($message)+))),
        }
    };
}

pub(super) fn all(plan: &Plan) -> Result<()> {
    check_words("name", &plan.name)?;
    check::in_range("vp_to_win", plan.vp_to_win, 3..=20)?;
    hexes(plan)?;
    for (index, group) in plan.groups.iter().enumerate() {
        check_group(group).map_err(|error| error.within(format!("groups[{index}]")))?;
    }
    let (edges, kinds) = (plan.port_edges.len(), plan.port_kinds.len());
    need!(edges == kinds, "there are {edges} port_edges, but {kinds} port_kinds");
    ports(plan, plan.port_edges.iter().copied().chain(plan.fixed_ports.iter().map(|it| it.0)))?;
    regions(plan)?;
    nodes(plan, "no_start", &plan.no_start)?;
    for (name, list) in &plan.node_lists {
        check_words(&format!("the words of {name}"), &list.words)?;
        need!(!list.nodes.is_empty(), "{name} has no nodes");
        nodes(plan, name, &list.nodes)?;
    }
    robber_and_pirate(plan)
}

/// Text that players are shown.
pub(super) fn check_words(name: &str, text: &str) -> Result<()> {
    check::at_most(name, text.chars().count(), MAX_CHARACTERS, "characters")?;
    let is_unseen =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{fffe}' | '\u{ffff}');
    if text.trim().is_empty() || text.contains(is_unseen) {
        let message =
            format!("{name} must be one line that is not blank, not {}", check::quoted(text));
        return Err(Error::invalid(Reason::BadText, message));
    }
    Ok(())
}

pub(super) fn distinct<T: Ord + Display + Copy>(
    what: &str,
    all: impl IntoIterator<Item = T>,
) -> Result<()> {
    let mut seen = BTreeSet::new();
    for item in all {
        need!(seen.insert(item), "{what} {item} is listed twice");
    }
    Ok(())
}

fn hexes(plan: &Plan) -> Result<()> {
    for &(hex, terrain, number) in &plan.fixed_hexes {
        need!(terrain != Terrain::Sea, "hex {hex} is sea, so it belongs in sea_hexes");
        terrain.check_number(hex, number)?;
    }
    let yields = plan.fixed_hexes.iter().any(|fixed| fixed.1.yields());
    need!(yields || plan.groups.iter().any(|it| !it.numbers.is_empty()), "no hex yields anything");
    for hex in &plan.never_6_or_8 {
        let is_shuffled = plan.groups.iter().any(|group| group.shuffled_hexes.contains(hex));
        need!(is_shuffled, "never_6_or_8 has {hex}, which is not a shuffled hex");
    }
    Ok(())
}

fn check_group(group: &Group) -> Result<()> {
    let (hexes, terrains) = (group.shuffled_hexes.len(), group.terrains.total());
    need!(hexes == terrains, "it has {hexes} hexes, but {terrains} terrains");
    need!(!group.terrains.0.contains_key(&Terrain::Sea), "the sea cannot be shuffled");
    let yielding = group.terrains.listed().into_iter().filter(|it| it.yields()).count();
    let numbers = group.numbers.len();
    need!(yielding == numbers, "{yielding} of its terrains need a number, but it has {numbers}");
    for &number in &group.numbers {
        need!(is_token(number), "a number is 2 to 12 but not 7, so it cannot be {number}");
    }
    for hex in group.gold_only_on.iter().flatten() {
        need!(
            group.shuffled_hexes.contains(hex),
            "gold_only_on has {hex}, which is not among its hexes"
        );
    }
    if !(group.number_path.is_empty() && group.number_order.is_empty()) {
        let is_whole = sorted(&group.number_path) == sorted(&group.shuffled_hexes);
        need!(is_whole, "number_path must pass each of its hexes once");
        need!(
            sorted(&group.number_order) == sorted(&group.numbers),
            "number_order must have just its numbers"
        );
    }
    Ok(())
}

fn sorted<T: Ord + Copy>(items: &[T]) -> Vec<T> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    sorted
}

pub(super) fn ports(plan: &Plan, edges: impl Iterator<Item = Edge> + Clone) -> Result<()> {
    let mut nodes = BTreeSet::new();
    for edge in edges {
        need!(is_coast(edge, &plan.land), "the port at {edge} is not on a coast");
        need!(
            edge.nodes().map(|node| nodes.insert(node)) == [true; 2],
            "the port at {edge} shares a node with another"
        );
    }
    Ok(())
}

fn regions(plan: &Plan) -> Result<()> {
    distinct("in the regions, hex", plan.regions.iter().flatten())?;
    check::in_range("region_bonus", plan.region_bonus, 0..=5)?;
    need!(
        plan.region_bonus == 0 || !plan.regions.is_empty(),
        "there is a region_bonus, but no region"
    );
    let mut owners = BTreeMap::<Node, (usize, Hex)>::new();
    for (index, region) in plan.regions.iter().enumerate() {
        need!(!region.is_empty(), "region {index} has no hexes");
        for &hex in region {
            need!(plan.land.contains(&hex), "region {index} has {hex}, which is not land");
            for node in hex.nodes() {
                let (other, beside) = *owners.entry(node).or_insert((index, hex));
                need!(
                    other == index,
                    "regions {other} and {index} touch, where {beside} meets {hex}"
                );
            }
        }
    }
    for &index in plan.start_regions.iter().flatten() {
        need!(
            index < plan.regions.len(),
            "start_regions has {index}, but there is no such region; they count from 0"
        );
    }
    Ok(())
}

fn nodes(plan: &Plan, name: impl Display, nodes: &[Node]) -> Result<()> {
    for &node in nodes {
        need!(plan.is_on_land(node), "{name} has the node {node}, which is not on land");
    }
    distinct(&format!("in {name}, node"), nodes)
}

fn robber_and_pirate(plan: &Plan) -> Result<()> {
    need!(!plan.has_ships() || !plan.sea.is_empty(), "ships need sea hexes");
    if let RobberStart::On(hex) = plan.robber {
        need!(plan.land.contains(&hex), "the robber starts on {hex}, which is not land");
    }
    if let Some(start) = plan.pirate {
        need!(plan.has_ships() && plan.sea.len() >= 2, "the pirate needs ships, and two sea hexes");
        if let Some(hex) = start {
            need!(plan.sea.contains(&hex), "the pirate starts on {hex}, which is not sea");
        }
    }
    Ok(())
}
