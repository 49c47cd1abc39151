//! What a player must have to get an item.

mod holdings;
mod parser;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Board, NodeList, Player, Shortfall};
use crate::as_text::serde_as_text;
use crate::{Error, Reason, Result, Saved, check};
pub(crate) use holdings::Holdings;

/// What a requirement counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RequirementKind {
    /// `S`
    Settlements,
    /// `C`
    Cities,
    /// `V`: total victory points.
    VictoryPoints,
    /// `L`: the length of the player's longest route.
    LongestRoute,
}

impl RequirementKind {
    /// The letter in the notation.
    pub fn letter(self) -> char {
        match self {
            Self::Settlements => 'S',
            Self::Cities => 'C',
            Self::VictoryPoints => 'V',
            Self::LongestRoute => 'L',
        }
    }
}

/// Where one of the counted pieces must stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Location {
    /// `@P`: at any port.
    Port,
    /// `@N1` to `@N9`: on a node of that list.
    Nodes(NodeList),
}

/// A minimum count of something, with one of the pieces at a location if there is one.
///
/// ```text
/// spec = "" | item ("," item)*
/// item = count? ("S" | "C") ("@" ("P" | "N1" ... "N9"))?  |  count? ("V" | "L")
/// ```
///
/// ```
/// use parlour_core::settlers::{Location, Requirement};
///
/// let monument = Requirement::parse("C@P,5L")?;
/// assert_eq!(monument[0].location(), Some(Location::Port));
/// assert_eq!(monument[1].count(), 5);
/// assert_eq!(Requirement::parse("2C,X").unwrap_err().position(), Some(3));
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Requirement {
    kind: RequirementKind,
    count: u32,
    location: Option<Location>,
}

impl Requirement {
    /// Reads a comma-separated list of up to 1,000 bytes.
    ///
    /// # Errors
    /// [`Reason::BadRequirement`], with [`Error::position`] set, or [`Reason::TooLarge`].
    pub fn parse(spec: &str) -> Result<Vec<Self>> {
        parser::list(spec)
    }

    /// Writes a list so that [`Requirement::parse`] reads it back.
    pub fn spec(requirements: &[Self]) -> String {
        check::joined(requirements, ",")
    }

    /// What is counted.
    pub fn kind(self) -> RequirementKind {
        self.kind
    }

    /// The minimum, over all the player's pieces of this kind wherever they are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// Where one of them must be.
    pub fn location(self) -> Option<Location> {
        self.location
    }

    /// Whether one of them must be at a port.
    pub fn at_port(self) -> bool {
        self.location == Some(Location::Port)
    }

    /// The node list that one of them must be on.
    pub fn at_nodes(self) -> Option<NodeList> {
        match self.location? {
            Location::Nodes(list) => Some(list),
            Location::Port => None,
        }
    }

    /// Whether the player meets them all. Checking stops at the first that is unmet.
    ///
    /// # Errors
    /// On reaching one that [`Requirement::shortfall`] cannot check.
    pub fn all_met(requirements: &[Self], player: &Player, board: &Board) -> Result<bool> {
        Self::all_met_by(requirements, &(player, board))
    }

    pub(super) fn all_met_by(requirements: &[Self], holdings: &impl Holdings) -> Result<bool> {
        for requirement in requirements {
            if requirement.shortfall_of(holdings)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What the player lacks for this requirement, if anything.
    ///
    /// # Errors
    /// [`Reason::MissingNodeList`], or [`Reason::SettlementAtPort`] for `S@P`.
    pub fn shortfall(self, player: &Player, board: &Board) -> Result<Option<Shortfall>> {
        self.shortfall_of(&(player, board))
    }

    pub(super) fn shortfall_of(self, holdings: &impl Holdings) -> Result<Option<Shortfall>> {
        let Self { kind, count: needed, location } = self;
        let is_there = location.map_or(Ok(true), |location| self.is_at(location, holdings))?;
        let has = holdings.count(kind);
        let too_few = (has < needed).then_some(Shortfall::Count { kind, needed, has });
        let misplaced = location.filter(|_| !is_there).map(|at| Shortfall::Location { kind, at });
        // "A city at a port" says more than "1 city".
        Ok(if needed <= 1 { misplaced.or(too_few) } else { too_few.or(misplaced) })
    }

    fn is_at(self, location: Location, holdings: &impl Holdings) -> Result<bool> {
        match location {
            Location::Port if self.kind == RequirementKind::Settlements => {
                let message = format!("{self} cannot be checked: only cities can require a port");
                Err(Error::unsupported(Reason::SettlementAtPort, message))
            }
            Location::Nodes(list) if !holdings.knows(list) => {
                let message = format!("{self} needs the node list {list}, which the board lacks");
                Err(Error::invalid(Reason::MissingNodeList, message))
            }
            _ => Ok(holdings.has_at(self.kind, location)),
        }
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count != 1 {
            write!(f, "{}", self.count)?;
        }
        write!(f, "{}", self.kind.letter())?;
        match self.location {
            Some(Location::Port) => f.write_str("@P"),
            Some(Location::Nodes(list)) => write!(f, "@{list}"),
            None => Ok(()),
        }
    }
}

/// Reads exactly one requirement.
impl FromStr for Requirement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parser::one(text)
    }
}

serde_as_text!(Requirement);

impl Saved for Requirement {
    const TYPE: &'static str = "requirement";
}
