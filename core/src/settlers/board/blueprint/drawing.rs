//! Reads a blueprint that is drawn as rows of hexes, with lines like `name: Twin Isles` around them.

use std::collections::BTreeSet;

use super::draft::{Draft, Group, NamedNodes, RobberStart};
use super::plan::is_coast;
use super::wonder::{WonderDraft, usual_levels};
use crate::settlers::board::rows::{self, Cell, Content, Mark};
use crate::settlers::board::written::bad_board;
use crate::settlers::board::{Hex, Terrain};
use crate::settlers::items::Resources;
use crate::{Result, check};

/// The hexes that are written `?` get these in turn, which keeps near the classic game's mix.
const TERRAINS: [Terrain; 5] =
    [Terrain::Wood, Terrain::Wheat, Terrain::Sheep, Terrain::Clay, Terrain::Ore];
const NUMBERS: [u8; 18] = [5, 9, 4, 10, 6, 3, 11, 2, 8, 12, 5, 9, 4, 6, 10, 3, 11, 8];

/// What a line may set, apart from the words of a node list.
const KEYS: [&str; 7] = ["name", "players", "target", "island bonus", "robber", "pirate", "wonder"];

struct Row {
    line: usize,
    indent: usize,
    cells: Vec<Cell>,
}

pub(super) fn read(text: &str) -> Result<Draft> {
    let (mut draft, mut rows, mut keys) = (Draft::default(), Vec::new(), BTreeSet::new());
    for (line, text) in rows::lines(text) {
        let in_line = |error: crate::Error| error.within(format!("line {line}"));
        match setting(text) {
            Some((key, _)) if key != "wonder" && !keys.insert(key.clone()) => {
                return Err(in_line(bad_board(format!("{key} is given twice"))));
            }
            Some((key, value)) => set(&mut draft, &key, value).map_err(in_line)?,
            None => {
                check_has_no_key(text).map_err(in_line)?;
                for row in text.split('/').filter(|row| !row.trim().is_empty()) {
                    let indent = row.chars().take_while(|c| c.is_whitespace()).count();
                    rows.push(Row { line, indent, cells: rows::read_row(row).map_err(in_line)? });
                }
            }
        }
    }
    let cells = placed(&rows)?;
    check_ports(&rows, &cells)?;
    lay(&mut draft, &cells).map(|()| draft)
}

fn check_has_no_key(row: &str) -> Result<()> {
    let row = row.trim_start_matches(rows::is_separator).to_ascii_lowercase();
    let key = KEYS.into_iter().find(|key| row.starts_with(key));
    key.map_or(Ok(()), |key| Err(bad_board(format!("put a colon after {key}"))))
}

fn land(cells: &[(Hex, &Cell)]) -> BTreeSet<Hex> {
    let is_land =
        |cell: &Cell| !matches!(cell.content, Content::Nothing | Content::Known(Terrain::Sea, _));
    cells.iter().filter(|it| is_land(it.1)).map(|it| it.0).collect()
}

/// The blueprint's own check would find the same, but could not name the line.
fn check_ports(rows: &[Row], cells: &[(Hex, &Cell)]) -> Result<()> {
    let land = land(cells);
    for &(hex, cell) in cells {
        if cell.ports(hex).any(|(edge, _)| !is_coast(edge, &land)) {
            let line = rows[usize::from(hex.0.row())].line;
            return Err(bad_board(format!("line {line}: a port is not on a coast")));
        }
    }
    Ok(())
}

/// The colon of `3:1` is in brackets, so one before any bracket ends a key.
fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':').filter(|(key, _)| !key.contains('('))?;
    let key = key.trim_matches(rows::is_separator).to_ascii_lowercase().replace('_', " ");
    Some((key, value.trim_matches(rows::is_separator)))
}

fn set(draft: &mut Draft, key: &str, value: &str) -> Result<()> {
    match key {
        "name" => draft.name = value.into(),
        "players" => draft.players = Some(players(value)?),
        "target" | "vp to win" => draft.vp_to_win = number(key, value)?,
        "island bonus" => draft.region_bonus = number(key, value)?,
        "wonder" => draft.wonders.push(wonder(value)?),
        "pirate" if value.eq_ignore_ascii_case("off the board") => draft.pirate = Some(None),
        "robber" if value.eq_ignore_ascii_case("off the board") => {
            draft.robber = RobberStart::OffTheBoard
        }
        "pirate" | "robber" => {
            return Err(bad_board(format!(
                "write \"{key}: off the board\", or mark its hex with ({key})"
            )));
        }
        _ => {
            let known = format!("{} and N1 to N9", KEYS.join(", "));
            let unknown = |_| bad_board(format!("{} is none of {known}", check::quoted(key)));
            let list = key.to_ascii_uppercase().parse().map_err(unknown)?;
            draft.node_lists.insert(list, NamedNodes { words: value.into(), nodes: Vec::new() });
        }
    }
    Ok(())
}

fn number(name: &str, text: &str) -> Result<u8> {
    let fault =
        |_| bad_board(format!("{name} is a small whole number, not {}", check::quoted(text)));
    text.trim().parse().map_err(fault)
}

/// Reads `3`, `2-4`, `2 to 4` or `3, 4`.
fn players(text: &str) -> Result<Vec<usize>> {
    let count = |text| number("players", text).map(usize::from);
    match text.split_once(['-', '–']).or(text.split_once(" to ")) {
        Some((one, other)) => {
            let (one, other) = (count(one)?, count(other)?);
            Ok((one.min(other)..=one.max(other)).collect())
        }
        None => text.split(rows::is_separator).filter(|it| !it.is_empty()).map(count).collect(),
    }
}

/// Reads `Lighthouse; cost 2 ore, 2 wood; needs C@P; levels 3; points 1`.
fn wonder(text: &str) -> Result<WonderDraft> {
    let (name, parts) = text.split_once(';').unwrap_or((text, ""));
    let mut wonder = WonderDraft {
        name: name.trim().into(),
        cost: Resources::default(),
        requirements: String::new(),
        levels: usual_levels(),
        points: 0,
    };
    let mut keys = BTreeSet::new();
    for part in parts.split(';').map(str::trim).filter(|part| !part.is_empty()) {
        let (key, value) = part.split_once([' ', ':']).unwrap_or((part, ""));
        match key.to_ascii_lowercase().as_str() {
            key if !keys.insert(key.to_owned()) => {
                return Err(bad_board(format!("{key} is given twice")));
            }
            "cost" => wonder.cost = Resources::from_words(value)?,
            "needs" => wonder.requirements = value.replace(' ', "").to_ascii_uppercase(),
            "levels" => wonder.levels = number("levels", value)?,
            "points" => wonder.points = number("points", value)?,
            _ => {
                let hint = "a wonder has its name, and then cost, needs, levels or points";
                return Err(bad_board(format!("cannot read {}: {hint}", check::quoted(part))));
            }
        }
    }
    if !keys.contains("cost") {
        return Err(bad_board(
            "a wonder needs a cost after a semicolon, like \"Granary; cost 2 wheat\"",
        ));
    }
    Ok(wonder)
}

/// Rows are centred on each other. Of two of one length, the more indented lies to the right.
fn placed(rows: &[Row]) -> Result<Vec<(Hex, &Cell)>> {
    let mut lefts = vec![0];
    for pair in rows.windows(2) {
        let [above, below] = [&pair[0], &pair[1]].map(|row| row.cells.len() as i64);
        let shift =
            if above == below { pair[1].indent.cmp(&pair[0].indent) as i64 } else { above - below };
        if shift % 2 == 0 {
            return Err(bad_board(format!(
                "line {}: a row of {below} cannot be centred under a row of {above}; make them \
                 differ by one, with - for no hex, or indent one of two rows of the same length",
                pair[1].line
            )));
        }
        lefts.push(lefts[lefts.len() - 1] + shift);
    }
    // The first row's hexes have even columns, and no column is 0.
    let least = lefts.iter().min().copied().unwrap_or_default();
    let origin = if least % 2 == 0 { 2 - least } else { 1 - least };
    let mut placed = Vec::new();
    for ((index, row), left) in (0..).zip(rows).zip(lefts) {
        for (column, cell) in (origin + left..).step_by(2).zip(&row.cells) {
            let hex = Hex::new(((2 * index + 1) << 8 | column.min(0xFF)) as u32).map_err(|_| {
                bad_board(format!("line {}: a map has at most 18 rows of 17 hexes", row.line))
            })?;
            placed.push((hex, cell));
        }
    }
    Ok(placed)
}

fn lay(draft: &mut Draft, cells: &[(Hex, &Cell)]) -> Result<()> {
    let (mut shuffled, mut robber, mut pirate) = (Group::default(), None, None);
    for &(hex, cell) in cells {
        match cell.content {
            Content::Nothing => {}
            Content::Known(Terrain::Sea, _) => draft.sea_hexes.push(hex),
            Content::Known(terrain, number) => draft.fixed_hexes.push((hex, terrain, number)),
            Content::Shuffled => {
                let count = shuffled.numbers.len();
                *shuffled.terrains.0.entry(TERRAINS[count % TERRAINS.len()]).or_default() += 1;
                shuffled.numbers.push(NUMBERS[count % NUMBERS.len()]);
                shuffled.shuffled_hexes.push(hex);
            }
        }
        draft.fixed_ports.extend(cell.ports(hex));
        for (list, node) in cell.listed(hex) {
            let unnamed =
                || bad_board(format!("{list} needs its words, like \"{list}: at the cape\""));
            draft.node_lists.get_mut(&list).ok_or_else(unnamed)?.nodes.push(node);
        }
        cell.note_start(Mark::Robber, hex, &mut robber)?;
        cell.note_start(Mark::Pirate, hex, &mut pirate)?;
    }
    if robber.is_some() && draft.robber == RobberStart::OffTheBoard
        || pirate.is_some() && draft.pirate.is_some()
    {
        return Err(bad_board("a piece that starts off the board cannot also be marked on a hex"));
    }
    draft.robber = robber.map_or(draft.robber, RobberStart::On);
    draft.pirate = pirate.map(Some).or(draft.pirate);
    draft.groups.extend((!shuffled.numbers.is_empty()).then_some(shuffled));
    lay_regions(draft, cells)
}

/// Each island is a region, if the drawing has a bonus for them or says where to start.
fn lay_regions(draft: &mut Draft, cells: &[(Hex, &Cell)]) -> Result<()> {
    let marked = cells.iter().filter(|it| it.1.marks.contains(&Mark::Start)).map(|it| it.0);
    let marked: Vec<_> = marked.collect();
    if marked.is_empty() && draft.region_bonus == 0 {
        return Ok(());
    }
    let mut unvisited = land(cells);
    while let Some(first) = unvisited.pop_first() {
        let (mut island, mut next) = (vec![first], 0);
        while let Some(hex) = island.get(next).copied() {
            island.extend(
                hex.nodes().into_iter().flat_map(|it| it.hexes()).filter(|it| unvisited.remove(it)),
            );
            next += 1;
        }
        island.sort_unstable();
        draft.regions.push(island);
    }
    if draft.region_bonus > 0 && draft.regions.len() == 1 {
        return Err(bad_board("there is an island bonus, but only one island"));
    }
    for hex in marked {
        let region = draft.regions.iter().position(|region| region.contains(&hex));
        let region = region.ok_or_else(|| bad_board("(start) marks a hex of land, not of sea"))?;
        draft.start_regions.get_or_insert_default().push(region);
    }
    Ok(())
}
