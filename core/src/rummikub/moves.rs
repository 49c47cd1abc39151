//! What a player lays in one turn.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::bag::Bag;
use super::color::Palette;
use super::lock::Change;
use super::{Color, Meld, Piece, Rules, Step, notation, step};
use crate::save::stored_form;
use crate::{Error, Reason, Result, Saved};

/// What a player lays in one turn, and the table that it leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SavedMove", try_from = "SavedMove")]
pub struct Move {
    before: Vec<Meld>,
    played: Vec<Piece>,
    rack: Vec<Piece>,
    table: Vec<Meld>,
    rules: Rules,
    colors: [Color; 4],
    /// Whether this is an opening that may use the table, so that its steps must open first.
    opens_first: bool,
}

impl Move {
    pub(super) fn new(
        before: Vec<Meld>,
        played: Vec<Piece>,
        rack: Vec<Piece>,
        table: Vec<Meld>,
        rules: Rules,
        palette: Palette,
    ) -> Self {
        let recolor =
            |melds: Vec<Meld>| melds.into_iter().map(|it| it.in_colors(palette)).collect();
        Self {
            before: recolor(before),
            played,
            rack,
            table: recolor(table),
            rules,
            colors: palette.0,
            opens_first: false,
        }
    }

    pub(super) fn by_player_who(self, has_opened: bool) -> Self {
        let is_opening = !has_opened && !self.played.is_empty();
        Self { opens_first: is_opening && self.rules.opening_may_use_table, ..self }
    }

    /// The rack pieces that are played, sorted; none if there is no move.
    pub fn played(&self) -> &[Piece] {
        &self.played
    }

    /// The pieces that stay on the rack, sorted.
    pub fn rack(&self) -> &[Piece] {
        &self.rack
    }

    /// The whole table afterwards.
    pub fn table(&self) -> &[Meld] {
        &self.table
    }

    /// The rack value that is shed, with a joker at its penalty.
    pub fn points(&self) -> u32 {
        self.rules.rack_value(&self.played)
    }

    /// How a person gets there. The melds to leave alone come first, and then an opening. Every
    /// step leaves valid melds, and perhaps some loose pieces that later steps use.
    pub fn steps(&self) -> Vec<Step> {
        self.plan().steps
    }

    /// For each piece of [`Move::table`], whether the steps bring it from the rack.
    #[doc(hidden)]
    pub fn marks(&self) -> Vec<Vec<bool>> {
        self.plan().marks
    }

    fn plan(&self) -> step::Plan {
        let (before, after, rules) = (&self.before[..], &self.table[..], &self.rules);
        let (played, palette) = (Bag::of(&self.played), Palette(self.colors));
        step::plan(&Change { before, after, played, rules, palette }, self.opens_first)
    }
}

/// Prints like `Play R4 J`, or `No move`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.played[..] {
            [] => f.write_str("No move"),
            _ => write!(f, "Play {}", notation::write_pieces(&self.played)),
        }
    }
}

impl Saved for Move {
    const TYPE: &'static str = "rummikub_move";

    fn oldest_format(&self) -> u64 {
        self.rules.oldest_format().max(if self.opens_first { 2 } else { 1 })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a Rummikub move")]
struct SavedMove {
    before: Vec<Meld>,
    played: Vec<Piece>,
    rack: Vec<Piece>,
    table: Vec<Meld>,
    rules: Rules,
    colors: [Color; 4],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    opens_first: bool,
}

stored_form!(Move => SavedMove { before, played, rack, table, rules, colors, opens_first });

impl TryFrom<SavedMove> for Move {
    type Error = Error;

    fn try_from(saved: SavedMove) -> Result<Self> {
        let SavedMove { before, played, rack, table, rules, colors, opens_first } = saved;
        let (palette, laid) = (Palette::of(colors)?, Bag::of_melds(&table));
        let is_one_set = Bag::full_set(palette, &rules).contains(&laid.plus(&Bag::of(&rack)));
        if !is_one_set || !laid.contains(&Bag::of_melds(&before).plus(&Bag::of(&played))) {
            return Err(Error::invalid(Reason::BadJson, "the move's tiles do not add up"));
        }
        Ok(Self { opens_first, ..Self::new(before, played, rack, table, rules, palette) })
    }
}
