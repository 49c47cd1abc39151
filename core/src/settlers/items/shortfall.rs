//! What a player lacks.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Holdings, Location, RequirementKind, Resource};
use crate::Saved;

/// One thing that keeps a player from an item. It prints like `needs 2 cities, has 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Shortfall {
    /// Too little of a resource for the cost.
    Resource { resource: Resource, needed: u32, has: u32 },
    /// Too few pieces or points, or too short a route.
    Count { kind: RequirementKind, needed: u32, has: u32 },
    /// No piece of this kind at the location.
    Location { kind: RequirementKind, at: Location },
}

impl Shortfall {
    /// What is lacking: a resource's name, `settlements`, `cities`, `total_vp` or `longest_route`.
    pub fn what(self) -> &'static str {
        match self {
            Self::Resource { resource, .. } => resource.into(),
            Self::Count { kind, .. } | Self::Location { kind, .. } => match kind {
                RequirementKind::Settlements => "settlements",
                RequirementKind::Cities => "cities",
                RequirementKind::VictoryPoints => "total_vp",
                RequirementKind::LongestRoute => "longest_route",
            },
        }
    }

    /// How many are needed.
    pub fn needed(self) -> u32 {
        match self {
            Self::Resource { needed, .. } | Self::Count { needed, .. } => needed,
            Self::Location { .. } => 1,
        }
    }

    /// How many the player has.
    pub fn has(self) -> u32 {
        match self {
            Self::Resource { has, .. } | Self::Count { has, .. } => has,
            Self::Location { .. } => 0,
        }
    }

    /// Where they are counted, if not everywhere: `P`, or a node list's name.
    pub fn location(self) -> Option<String> {
        match self {
            Self::Location { at: Location::Port, .. } => Some("P".into()),
            Self::Location { at: Location::Nodes(list), .. } => Some(list.to_string()),
            _ => None,
        }
    }
}

impl Shortfall {
    /// As it prints, but with the board's own words for a node list.
    pub(crate) fn in_words(self, holdings: &impl Holdings) -> String {
        if let Self::Location { kind, at: Location::Nodes(list) } = self
            && let Some(words) = holdings.words_for(list)
        {
            return format!("needs {} {words}, has 0", amount(kind, 1));
        }
        self.to_string()
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wanted = match *self {
            Self::Resource { resource, needed, .. } => format!("{needed} {resource}"),
            Self::Count { kind, needed, .. } => amount(kind, needed),
            Self::Location { kind, at: Location::Port } => format!("{} at a port", amount(kind, 1)),
            Self::Location { kind, at: Location::Nodes(list) } => {
                format!("{} on {list}", amount(kind, 1))
            }
        };
        write!(f, "needs {wanted}, has {}", self.has())
    }
}

impl Saved for Shortfall {
    const TYPE: &'static str = "shortfall";
}

fn amount(kind: RequirementKind, count: u32) -> String {
    let (one, many) = match kind {
        RequirementKind::Settlements => ("settlement", "settlements"),
        RequirementKind::Cities => ("city", "cities"),
        RequirementKind::VictoryPoints => ("victory point", "victory points"),
        RequirementKind::LongestRoute => return format!("a route of length {count}"),
    };
    format!("{count} {}", if count == 1 { one } else { many })
}
