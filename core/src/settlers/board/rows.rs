//! Hexes as people write them, row by row: `ore 10, wool 2 (3:1 ne), forest 9 / grain 12, …`.

use super::written::bad_board;
use super::{Edge, Hex, HexBoard, Node, Plan, Port, Terrain};
use crate::settlers::items::NodeList;
use crate::{Result, check};

const SIDES: [&str; 6] = ["ne", "e", "se", "sw", "w", "nw"];
const CORNERS: [&str; 6] = ["n", "ne", "se", "s", "sw", "nw"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    /// Written `-`: the map has no hex there.
    Nothing,
    /// Written `?`: land that is shuffled for each game.
    Shuffled,
    Known(Terrain, u8),
}

/// Something in brackets after a hex. A side or a corner counts clockwise from the top.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Port { kind: Port, side: usize },
    Listed { list: NodeList, corner: usize },
    Robber,
    Pirate,
    Start,
}

pub(super) struct Cell {
    pub content: Content,
    pub marks: Vec<Mark>,
}

impl Cell {
    pub fn ports(&self, hex: Hex) -> impl Iterator<Item = (Edge, Port)> {
        self.marks.iter().filter_map(move |mark| match *mark {
            Mark::Port { kind, side } => Some((hex.edges()[side], kind)),
            _ => None,
        })
    }

    pub fn listed(&self, hex: Hex) -> impl Iterator<Item = (NodeList, Node)> {
        self.marks.iter().filter_map(move |mark| match *mark {
            Mark::Listed { list, corner } => Some((list, hex.nodes()[corner])),
            _ => None,
        })
    }

    /// Notes where the robber or the pirate starts, which only one hex may say.
    pub fn note_start(&self, mark: Mark, hex: Hex, start: &mut Option<Hex>) -> Result<()> {
        if self.marks.contains(&mark) && start.replace(hex).is_some() {
            let piece = if mark == Mark::Robber { "robber" } else { "pirate" };
            return Err(bad_board(format!("two hexes are marked with the {piece}")));
        }
        Ok(())
    }
}

/// Each line's number and its text, less any comment. Blank lines are left out.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let numbered =
        (1..).zip(lines.map(|line| if line.trim_start().starts_with('#') { "" } else { line }));
    numbered.filter(|(_, line)| !line.trim_matches(is_separator).is_empty())
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"')
}

pub(super) fn read_row(text: &str) -> Result<Vec<Cell>> {
    let (mut cells, mut rest) = (Vec::new(), text);
    loop {
        let (plain, bracketed) = rest.split_once('(').unwrap_or((rest, ""));
        read_hexes(plain, &mut cells)?;
        if plain.len() == rest.len() {
            return Ok(cells);
        }
        let (marks, after) = bracketed.split_once(')').ok_or_else(|| bad_board("a ( has no )"))?;
        let cell = cells.last_mut().filter(|cell| cell.content != Content::Nothing);
        let cell = cell.ok_or_else(|| bad_board("a mark in brackets goes after its hex"))?;
        for mark in marks.split([',', ';']) {
            cell.marks.push(read_mark(mark)?);
        }
        rest = after;
    }
}

fn read_hexes(text: &str, cells: &mut Vec<Cell>) -> Result<()> {
    let mut words = text
        .split(is_separator)
        .flat_map(letters_then_digits)
        .filter(|it| !it.is_empty())
        .peekable();
    while let Some(word) = words.next() {
        let content = match word {
            "-" => Content::Nothing,
            "?" => Content::Shuffled,
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
                let hint =
                    "write a hex like \"ore 10\", and a port after its hex like \"(3:1 ne)\"";
                return Err(bad_board(format!("cannot place {}: {hint}", check::quoted(word))));
            }
            _ => {
                let terrain: Terrain = word.parse()?;
                let number =
                    words.next_if(|it| it.parse::<u8>().is_ok()).and_then(|it| it.parse().ok());
                if terrain.yields() && number.is_none() {
                    return Err(bad_board(format!(
                        "{word} needs a number after it, like \"{word} 10\""
                    )));
                }
                terrain.check_number(cells.len() + 1, number.unwrap_or(0))?;
                Content::Known(terrain, number.unwrap_or(0))
            }
        };
        cells.push(Cell { content, marks: Vec::new() });
    }
    Ok(())
}

/// Takes `ore10` apart.
fn letters_then_digits(word: &str) -> [&str; 2] {
    word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len())).into()
}

fn read_mark(text: &str) -> Result<Mark> {
    let lower = text.to_ascii_lowercase();
    let words: Vec<_> = lower.split_whitespace().filter(|&word| word != "port").collect();
    let direction = |names: [&str; 6], word: &str, what: &str| {
        names.iter().position(|&name| name == word).ok_or_else(|| {
            let (names, word) = (names.join(", "), check::quoted(word));
            bad_board(format!("{what} is one of {names}, not {word}"))
        })
    };
    Ok(match words[..] {
        ["robber"] => Mark::Robber,
        ["pirate"] => Mark::Pirate,
        ["start"] => Mark::Start,
        [list, corner] if list.starts_with('n') => Mark::Listed {
            list: list.to_ascii_uppercase().parse()?,
            corner: direction(CORNERS, corner, "a hex's corner")?,
        },
        [ref kind @ .., side] if !kind.is_empty() => Mark::Port {
            side: direction(SIDES, side, "a port's side")?,
            kind: kind.join(" ").parse()?,
        },
        _ => {
            let hint = "a mark is like (3:1 ne), (wheat w), (N1 s), (robber), (pirate) or (start)";
            return Err(bad_board(format!("cannot read {}: {hint}", check::quoted(text))));
        }
    })
}

/// The rows give the blueprint's land from the top left. The sea may be left out.
pub(super) fn read_board(plan: &Plan, text: &str) -> Result<HexBoard> {
    let mut rows = Vec::new();
    for (number, row) in (1..).zip(lines(text).flat_map(|(_, line)| line.split('/'))) {
        let mut cells = read_row(row).map_err(|error| error.within(format!("row {number}")))?;
        let is_land =
            |it: &Cell| !matches!(it.content, Content::Nothing | Content::Known(Terrain::Sea, _));
        if cells.iter().any(|cell| !is_land(cell) && !cell.marks.is_empty()) {
            return Err(bad_board(format!("row {number}: on a board, only land takes a mark")));
        }
        cells.retain(is_land);
        rows.extend((!cells.is_empty()).then_some((number, cells)));
    }
    let land: Vec<_> = plan.land.iter().copied().collect();
    let places: Vec<_> = land.chunk_by(|one, next| one.0.row() == next.0.row()).collect();
    let given = check::joined(rows.iter().map(|row| row.1.len()), ", ");
    let needed = check::joined(places.iter().map(|row| row.len()), ", ");
    if given != needed {
        let given = check::quoted(&given);
        return Err(bad_board(format!("its rows of land must have {needed} hexes, not {given}")));
    }
    let mut board = HexBoard::default();
    for ((number, cells), hexes) in rows.into_iter().zip(places) {
        for (cell, &hex) in cells.iter().zip(hexes) {
            let suits_a_board = |mark: &Mark| matches!(mark, Mark::Port { .. } | Mark::Robber);
            let (Content::Known(terrain, token), true) =
                (cell.content, cell.marks.iter().all(suits_a_board))
            else {
                let why = "a board has no ?, and marks only its ports and the robber";
                return Err(bad_board(format!("row {number}: {why}")));
            };
            board.hexes.push((hex, terrain, token));
            board.ports.extend(cell.ports(hex));
            cell.note_start(Mark::Robber, hex, &mut board.robber)?;
        }
    }
    Ok(board)
}
