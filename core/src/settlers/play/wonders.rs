//! The table's side of the wonder rules that it shares with [`Game`], and its state as one.

use std::ops::Range;
use std::sync::LazyLock;

use super::{Hand, Phase, State, Way};
use crate::Result;
use crate::settlers::board::{Node, NodeSet, Scenario};
use crate::settlers::items::{
    Game, GameState, Holdings, Location, NodeList, Pick, RequirementKind, SpecialItem, WONDERS,
    known_wonders,
};

impl Holdings for (&State, usize) {
    fn count(&self, kind: RequirementKind) -> u32 {
        let (state, own) = (self.0, &self.0.seats[self.1]);
        match kind {
            RequirementKind::Settlements => own.settlements.len(),
            RequirementKind::Cities => own.cities.len(),
            RequirementKind::VictoryPoints => state.points(self.1).into(),
            RequirementKind::LongestRoute => own.route.into(),
        }
    }

    fn knows(&self, list: NodeList) -> bool {
        !self.0.layout().node_list(list).is_empty()
    }

    fn has_at(&self, kind: RequirementKind, location: Location) -> bool {
        let own = &self.0.seats[self.1];
        let pieces = if kind == RequirementKind::Cities { own.cities } else { own.settlements };
        pieces.meets(self.0.nodes_at(location))
    }
}

pub(crate) fn item(index: u8) -> &'static SpecialItem {
    &known_wonders::items()[usize::from(index) - 1]
}

pub(crate) fn name(index: u8) -> &'static str {
    item(index).wonder_name().unwrap_or_default()
}

/// What each level costs, or nothing if there is no such wonder.
pub(crate) fn price(index: u8) -> Hand {
    static PRICES: LazyLock<Vec<Hand>> = LazyLock::new(|| {
        known_wonders::items().iter().flat_map(SpecialItem::cost).map(Hand::holding).collect()
    });
    PRICES.get(usize::from(index).wrapping_sub(1)).copied().unwrap_or_default()
}

impl State {
    /// The seats that the board is made for.
    fn max_players(&self) -> usize {
        if self.players > 4 { 6 } else { 4 }
    }

    pub fn wonder_indices(&self) -> Range<u8> {
        match self.rules.scenario {
            Scenario::Wonders => 1..self.max_players() as u8 + 2,
            Scenario::Classic => 1..1,
        }
    }

    pub fn owner_of(&self, index: u8) -> Option<usize> {
        self.seated().iter().position(|seat| seat.wonder == Some(index))
    }

    pub fn nodes_at(&self, location: Location) -> NodeSet {
        match location {
            Location::Port => self.layout().port_nodes,
            Location::Nodes(list) => self.layout().node_list(list),
        }
    }

    /// The index must be one of [`State::wonder_indices`].
    pub fn pick(&self, seat: usize, index: u8) -> Pick<'static, (&Self, usize)> {
        let (own, owner) = (&self.seats[seat], self.owner_of(index));
        Pick {
            seat,
            holdings: (self, seat),
            resources: own.hand.resources(),
            ships_left: own.left(Way::Ship).into(),
            wonder: item(index),
            level: owner.map_or(0, |owner| self.seats[owner].level.into()),
            is_start: owner != Some(seat),
            rival_owner: owner.filter(|&owner| owner != seat),
            other_wonder: own.wonder.filter(|&own| own != index).map(item),
        }
    }

    /// The first level takes a ship, which marks the wonder as the seat's.
    pub fn add_level(&mut self, seat: usize, index: u8) {
        let own = &mut self.seats[seat];
        own.ways_left[Way::Ship as usize] -= u8::from(own.level == 0);
        (own.wonder, own.level) = (Some(index), own.level + 1);
    }

    pub fn position(&self) -> Result<Game> {
        let scenario = (self.rules.scenario == Scenario::Wonders).then_some(WONDERS);
        let (target, board) = (self.rules.vp_to_win.into(), self.layout().for_requirements()?);
        let mut game = Game::new(self.max_players(), target, scenario, Some(board))?;
        for (seat, own) in self.seated().iter().enumerate() {
            let listed = |nodes: NodeSet| nodes.iter().map(Node::coordinates).collect();
            let player = game.player_mut(seat)?;
            player.set_resources(own.hand.resources());
            player.set_settlements(listed(own.settlements))?;
            player.set_cities(listed(own.cities))?;
            player.set_longest_route(own.route.into())?;
            player.set_total_vp(self.points(seat).into())?;
            player.set_ships_left(own.left(Way::Ship).into())?;
            if let Some(index) = own.wonder {
                game.give_wonder(seat, game.wonder_at(Some(index.into()))?, own.level.into())?;
            }
        }
        let is_special = self.phase == Phase::SpecialBuilding;
        game.set_current_player(if is_special { self.actor } else { self.turn })?;
        game.set_state(nearest_state(self.phase))?;
        game.winner = (self.phase == Phase::Over).then_some(self.turn);
        Ok(game)
    }
}

/// A `Game` has fewer states, but allows picks in exactly the same phases.
fn nearest_state(phase: Phase) -> GameState {
    match phase {
        Phase::SetupSettlement | Phase::SetupRoad | Phase::RoadBuilding => GameState::PlacingRoad,
        Phase::Roll => GameState::RollOrCard,
        Phase::Discard | Phase::Take | Phase::Offer => GameState::WaitingForDiscards,
        Phase::Robber | Phase::Rob => GameState::PlacingRobber,
        Phase::Build => GameState::Play1,
        Phase::SpecialBuilding => GameState::SpecialBuilding,
        Phase::Over => GameState::Over,
    }
}
