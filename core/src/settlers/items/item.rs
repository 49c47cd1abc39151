//! A scenario's special item.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Board, Holdings, MAX_PLAYERS, Player, Requirement, Resources, Shortfall, known_wonders,
};
use crate::{Error, Reason, Result, Saved, check};

const MAX_STRING_BYTES: usize = 1000;

/// Something that a scenario lets players own, with an optional cost and requirements.
///
/// Two items are equal when their coordinates, owner's seat and level are; nothing else counts.
/// The setters refuse a number above `i32::MAX`.
///
/// ```
/// use parlour_core::settlers::{SpecialItem, WONDERS};
///
/// let mut monument = SpecialItem::make_known_item(WONDERS, Some(3))?;
/// assert_eq!(monument.cost().unwrap().to_string(), "2 ore, 3 wheat");
/// assert!(monument.set_string_value(Some("a,b")).is_err());
/// assert_eq!(monument.string_value(), Some("w3"));
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "SavedItem", try_from = "SavedItem")]
pub struct SpecialItem {
    player: Option<usize>,
    coordinates: Option<u32>,
    level: u32,
    string_value: Option<String>,
    cost: Option<Resources>,
    requirements: Vec<Requirement>,
    game_index: Option<u32>,
}

impl SpecialItem {
    /// The level of a wonder that wins the game.
    pub const SC_WOND_WIN_LEVEL: u32 = 4;

    /// An item at level 0 with no string value. `requirements` goes to [`Requirement::parse`].
    pub fn new(
        player: Option<usize>,
        coordinates: Option<u32>,
        cost: Option<Resources>,
        requirements: Option<&str>,
    ) -> Result<Self> {
        Self::with_level(player, coordinates, 0, None, cost, requirements)
    }

    /// An item with a level and a string value too, each checked as by its setter.
    pub fn with_level(
        player: Option<usize>,
        coordinates: Option<u32>,
        level: u32,
        string_value: Option<&str>,
        cost: Option<Resources>,
        requirements: Option<&str>,
    ) -> Result<Self> {
        let requirements = Requirement::parse(requirements.unwrap_or_default())?;
        let mut item = Self { cost, requirements, ..Self::default() };
        item.set_player(player)?;
        item.set_coordinates(coordinates)?;
        item.set_level(level)?;
        item.set_string_value(string_value)?;
        Ok(item)
    }

    /// A scenario's item with the given game index. An unknown type key or index gives an item
    /// with no cost and no requirements.
    pub fn make_known_item(type_key: &str, index: Option<u32>) -> Result<Self> {
        let mut item = match known_wonders::known(type_key, index) {
            Some(wonder) => wonder.item()?,
            None => Self::default(),
        };
        item.set_game_index(index)?;
        Ok(item)
    }

    /// The owner's seat.
    pub fn player(&self) -> Option<usize> {
        self.player
    }

    /// Sets or clears the owner's seat.
    pub fn set_player(&mut self, seat: Option<usize>) -> Result<()> {
        self.player = seat.map(|seat| check::seat(seat, MAX_PLAYERS)).transpose()?;
        Ok(())
    }

    /// The node or edge where the item stands.
    pub fn coordinates(&self) -> Option<u32> {
        self.coordinates
    }

    /// Sets or clears the coordinates.
    pub fn set_coordinates(&mut self, coordinates: Option<u32>) -> Result<()> {
        self.coordinates = coordinates.map(|at| check::count("coordinates", at)).transpose()?;
        Ok(())
    }

    /// How far the item is built, or how strong it is.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Sets the level.
    pub fn set_level(&mut self, level: u32) -> Result<()> {
        self.level = check::count("level", level)?;
        Ok(())
    }

    /// Text whose meaning is up to the scenario; for a wonder, `w1` to `w5`.
    pub fn string_value(&self) -> Option<&str> {
        self.string_value.as_deref()
    }

    /// Sets or clears the string value.
    ///
    /// # Errors
    /// If it is empty, is over 1,000 bytes, or holds `,`, `|`, a control character or a line break.
    pub fn set_string_value(&mut self, text: Option<&str>) -> Result<()> {
        if let Some(text) = text {
            check_single_line("string_value", text, MAX_STRING_BYTES)?;
        }
        self.string_value = text.map(String::from);
        Ok(())
    }

    /// The cost to get the item, or to build its next level.
    pub fn cost(&self) -> Option<Resources> {
        self.cost
    }

    /// Sets or clears the cost.
    pub fn set_cost(&mut self, cost: Option<Resources>) {
        self.cost = cost;
    }

    /// The item's index in its game's list.
    pub fn game_index(&self) -> Option<u32> {
        self.game_index
    }

    /// Sets or clears the game index. It does not move the item.
    pub fn set_game_index(&mut self, index: Option<u32>) -> Result<()> {
        self.game_index = index.map(|index| check::count("game_index", index)).transpose()?;
        Ok(())
    }

    /// What a player must have to get the item.
    pub fn requirements(&self) -> &[Requirement] {
        &self.requirements
    }

    /// The English name, such as `Theater`, if the string value is a wonder's.
    pub fn wonder_name(&self) -> Option<&'static str> {
        known_wonders::name_of(self.string_value()?)
    }

    /// Whether the player can pay the cost, if there is one.
    pub fn check_cost(&self, player: &Player) -> bool {
        player.resources().contains(self.cost.unwrap_or_default())
    }

    /// Whether the player meets the requirements and, with `check_cost`, can pay too.
    ///
    /// # Errors
    /// As [`Requirement::all_met`].
    pub fn check_requirements(
        &self,
        player: &Player,
        board: &Board,
        check_cost: bool,
    ) -> Result<bool> {
        if check_cost && !self.check_cost(player) {
            return Ok(false);
        }
        Requirement::all_met(&self.requirements, player, board)
    }

    /// Every requirement that the player misses and, with `check_cost`, every resource.
    ///
    /// # Errors
    /// As [`Requirement::all_met`]: only if all the requirements before the one at fault are met.
    pub fn unmet(
        &self,
        player: &Player,
        board: &Board,
        check_cost: bool,
    ) -> Result<Vec<Shortfall>> {
        let mut unmet = self.unmet_by(&(player, board))?;
        if check_cost {
            unmet.extend(player.resources().shortfalls(self.cost.unwrap_or_default()));
        }
        Ok(unmet)
    }

    pub(crate) fn unmet_by(&self, holdings: &impl Holdings) -> Result<Vec<Shortfall>> {
        let mut unmet = Vec::new();
        for requirement in &self.requirements {
            match requirement.shortfall_of(holdings) {
                Ok(shortfall) => unmet.extend(shortfall),
                Err(error) if unmet.is_empty() => return Err(error),
                Err(_) => {}
            }
        }
        Ok(unmet)
    }
}

/// Commas and bars separate fields in JSettlers' network messages.
pub(crate) fn check_single_line(name: &str, text: &str, max_bytes: usize) -> Result<()> {
    check::at_most(name, text.len(), max_bytes, "bytes")?;
    let forbidden = |c: &char| c.is_control() || matches!(c, ',' | '|' | '\u{2028}' | '\u{2029}');
    let message = match text.chars().find(forbidden) {
        Some(c) => format!("{name} {} may not hold {c:?}", check::quoted(text)),
        None if text.is_empty() => format!("{name} may not be empty"),
        None => return Ok(()),
    };
    Err(Error::invalid(Reason::BadText, message))
}

impl PartialEq for SpecialItem {
    fn eq(&self, other: &Self) -> bool {
        (self.coordinates, self.player, self.level)
            == (other.coordinates, other.player, other.level)
    }
}

impl Eq for SpecialItem {}

/// Prints like `Theater (w1): level 1; seat 0; costs 1 clay, 3 sheep, 1 wood; requires 2C`.
impl fmt::Display for SpecialItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.wonder_name().unwrap_or("Special item"))?;
        if let Some(text) = &self.string_value {
            write!(f, " ({text})")?;
        }
        write!(f, ": level {}", self.level)?;
        match self.player {
            Some(seat) => write!(f, "; seat {seat}")?,
            None => f.write_str("; unowned")?,
        }
        if let Some(coordinates) = self.coordinates {
            write!(f, "; at {coordinates:#X}")?;
        }
        if let Some(cost) = self.cost {
            write!(f, "; costs {cost}")?;
        }
        if !self.requirements.is_empty() {
            write!(f, "; requires {}", Requirement::spec(&self.requirements))?;
        }
        Ok(())
    }
}

impl Saved for SpecialItem {
    const TYPE: &'static str = "special_item";
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a special item")]
struct SavedItem {
    player: Option<usize>,
    coordinates: Option<u32>,
    level: u32,
    string_value: Option<String>,
    cost: Option<Resources>,
    requirements: String,
    game_index: Option<u32>,
}

impl From<SpecialItem> for SavedItem {
    fn from(item: SpecialItem) -> Self {
        let requirements = Requirement::spec(&item.requirements);
        let SpecialItem { player, coordinates, level, string_value, cost, game_index, .. } = item;
        Self { player, coordinates, level, string_value, cost, requirements, game_index }
    }
}

impl TryFrom<SavedItem> for SpecialItem {
    type Error = Error;

    fn try_from(saved: SavedItem) -> Result<Self> {
        let SavedItem { player, coordinates, level, cost, .. } = saved;
        let (text, requirements) = (saved.string_value.as_deref(), Some(&*saved.requirements));
        let mut item = Self::with_level(player, coordinates, level, text, cost, requirements)?;
        item.set_game_index(saved.game_index)?;
        Ok(item)
    }
}
