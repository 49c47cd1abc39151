//! A scenario as data.

mod checks;
mod draft;
mod drawing;
mod plan;
mod wonder;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{HexBoard, LARGE, Layout, OnGrid, SMALL, Scenario, on_grid, rows};
use crate::settlers::items::SpecialItem;
use crate::{Result, Saved, check, json};
use draft::Draft;
pub(super) use draft::{Group, RobberStart};
pub(crate) use plan::Plan;
use wonder::WonderDraft;
pub(crate) use wonder::{MAX_WONDERS, Wonder};

/// The largest map, written as JSON with every list full, is a fifth of this.
const MAX_BYTES: usize = 200_000;

/// A scenario: a map, its regions, the pirate and the wonders. One that exists can be played.
///
/// ```
/// use parlour_core::settlers::{Blueprint, Rules, Setup};
///
/// let blueprint = Blueprint::parse(
///     "name: Rock
///      ore 10, wool 2 (3:1 ne) / grain 9, desert, hills 6 / forest 8, grain 4
///      wonder: Lighthouse; cost 2 ore, 2 wood; needs C@P; levels 3",
/// )?;
/// let table = Setup::new(Rules::default(), Some(blueprint))?.deal(2, Some(1))?;
/// assert_eq!(table.to_string(), "Rock for 2, seat 0 must place a settlement");
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Blueprint(pub(crate) OnGrid<Arc<Layout<SMALL>>, Arc<Layout<LARGE>>>);

impl Blueprint {
    /// The blueprint that a built-in scenario uses for so many players.
    pub fn built_in(scenario: Scenario, players: usize) -> Result<Self> {
        scenario.blueprint(players).cloned()
    }

    /// Reads a map that is drawn as rows of text, or JSON: a blueprint's keys, or its save.
    ///
    /// # Errors
    /// The first thing that cannot be read, or that would stop a game from being played. The limit
    /// is 200,000 bytes.
    pub fn parse(text: &str) -> Result<Self> {
        check::at_most("the blueprint", text.len(), MAX_BYTES, "bytes")?;
        if !is_json(text) {
            return drawing::read(text).and_then(Self::new);
        }
        match json::parse(text)? {
            save if save.get("format").is_some() => Self::from_json(text),
            keys => Self::from_plain(keys),
        }
    }

    /// As [`Blueprint::parse`], for keys that are already in memory.
    #[doc(hidden)]
    pub fn from_plain(keys: Value) -> Result<Self> {
        Draft::from_plain(keys).and_then(Self::new)
    }

    fn new(draft: Draft) -> Result<Self> {
        let plan = Plan::new(draft)?;
        Ok(Self(match plan.fits(SMALL) {
            true => OnGrid::Small(Layout::new(plan)?.into()),
            false => OnGrid::Large(Layout::new(plan)?.into()),
        }))
    }

    pub(crate) fn plan(&self) -> &Plan {
        on_grid!(&self.0, layout => &layout.plan)
    }

    /// This blueprint with one more wonder. The item's `string_value` is its name. It has so many
    /// levels, and each is worth so many points.
    pub fn with_wonder(&self, item: &SpecialItem, levels: u8, points: u8) -> Result<Self> {
        let mut draft = self.plan().draft.clone();
        draft.wonders.push(WonderDraft { levels, points, ..WonderDraft::of(item)? });
        Self::new(draft)
    }

    /// Its name, which players are shown.
    pub fn name(&self) -> &str {
        &self.plan().name
    }

    /// The numbers of players that it is for.
    pub fn players(&self) -> &[usize] {
        on_grid!(&self.0, layout => &layout.players)
    }

    /// The points that win, unless the rules say otherwise.
    pub fn vp_to_win(&self) -> u8 {
        self.plan().vp_to_win
    }

    /// Reads one board of this blueprint, from JSON or from rows of its land like
    /// `ore 10, wool 2 (3:1 ne), forest 9 / grain 12, …`. Starting a game on it checks the rest.
    pub fn read_board(&self, text: &str) -> Result<HexBoard> {
        if is_json(text) {
            return HexBoard::parse(text);
        }
        check::at_most("the board", text.len(), MAX_BYTES, "bytes")?;
        rows::read_board(self.plan(), text).map_err(|error| error.within("board"))
    }
}

fn is_json(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(['{', '['])
}

impl PartialEq for Blueprint {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.plan(), other.plan()) || self.plan().draft == other.plan().draft
    }
}

/// Prints like `classic: 19 hexes of land, for 2, 3, 4 players, to 10 points`.
impl fmt::Display for Blueprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (land, players) = (self.plan().land.len(), check::joined(self.players(), ", "));
        write!(f, "{}: {land} hexes of land, for {players} players", self.name())?;
        write!(f, ", to {} points", self.vp_to_win())
    }
}

impl fmt::Debug for Blueprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blueprint({self})")
    }
}

/// Goes through JSON's values, because Python would otherwise get tuples in the place of lists.
impl Serialize for Blueprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!(self.plan().draft).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Blueprint {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::from_plain(Value::deserialize(source)?).map_err(serde::de::Error::custom)
    }
}

impl Saved for Blueprint {
    const TYPE: &'static str = "blueprint";

    fn oldest_format(&self) -> u64 {
        3
    }
}
