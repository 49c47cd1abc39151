//! What one seat holds.

use serde::{Deserialize, Serialize};

use super::Resources;
use super::sites::Nodes;
use crate::save::stored_form;
use crate::{Error, Result, check};

/// One seat's resources, pieces and points.
///
/// The setters refuse a number above `i32::MAX`, and a list with a repeated node.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "PlayerFields", try_from = "PlayerFields")]
pub struct Player {
    resources: Resources,
    settlements: Nodes,
    cities: Nodes,
    longest_route: u32,
    total_vp: u32,
    ships_left: u32,
}

impl Player {
    /// The ships that a player starts with.
    pub const SHIPS: u32 = 15;

    /// The resource cards in hand.
    pub fn resources(&self) -> Resources {
        self.resources
    }

    /// Replaces the resource cards in hand.
    pub fn set_resources(&mut self, resources: Resources) {
        self.resources = resources;
    }

    /// The nodes with a settlement. A city is not a settlement.
    pub fn settlements(&self) -> &[u32] {
        self.settlements.as_slice()
    }

    /// Replaces the settlements.
    pub fn set_settlements(&mut self, nodes: Vec<u32>) -> Result<()> {
        self.settlements = nodes.try_into()?;
        Ok(())
    }

    /// The nodes with a city.
    pub fn cities(&self) -> &[u32] {
        self.cities.as_slice()
    }

    /// Replaces the cities.
    pub fn set_cities(&mut self, nodes: Vec<u32>) -> Result<()> {
        self.cities = nodes.try_into()?;
        Ok(())
    }

    /// The length of this player's longest route of roads and ships.
    pub fn longest_route(&self) -> u32 {
        self.longest_route
    }

    /// Sets the length of the longest route.
    pub fn set_longest_route(&mut self, length: u32) -> Result<()> {
        self.longest_route = check::count("longest_route", length)?;
        Ok(())
    }

    /// All victory points, hidden ones included.
    pub fn total_vp(&self) -> u32 {
        self.total_vp
    }

    /// Sets the victory points. Follow it with [`check_for_winner`](super::Game::check_for_winner).
    pub fn set_total_vp(&mut self, points: u32) -> Result<()> {
        self.total_vp = check::count("total_vp", points)?;
        Ok(())
    }

    /// The ships not yet placed.
    pub fn ships_left(&self) -> u32 {
        self.ships_left
    }

    /// Sets the ships not yet placed, at most [`Player::SHIPS`].
    pub fn set_ships_left(&mut self, ships: u32) -> Result<()> {
        self.ships_left = check::in_range("ships_left", ships, 0..=Self::SHIPS)?;
        Ok(())
    }
}

impl Default for Player {
    fn default() -> Self {
        Self {
            resources: Resources::default(),
            settlements: Nodes::default(),
            cities: Nodes::default(),
            longest_route: 0,
            total_vp: 0,
            ships_left: Self::SHIPS,
        }
    }
}

/// A player as JSON gives it, not yet checked.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player")]
pub(crate) struct PlayerFields {
    pub resources: Resources,
    pub settlements: Nodes,
    pub cities: Nodes,
    pub longest_route: u32,
    pub total_vp: u32,
    pub ships_left: u32,
}

stored_form!(Player => PlayerFields {
    resources, settlements, cities, longest_route, total_vp, ships_left
});

impl TryFrom<PlayerFields> for Player {
    type Error = Error;

    fn try_from(fields: PlayerFields) -> Result<Self> {
        let PlayerFields { resources, settlements, cities, .. } = fields;
        let mut player = Self { resources, settlements, cities, ..Self::default() };
        player.set_longest_route(fields.longest_route)?;
        player.set_total_vp(fields.total_vp)?;
        player.set_ships_left(fields.ships_left)?;
        Ok(player)
    }
}
