//! The table's side of the wonder rules that it shares with [`Game`], and its state as one.

use std::ops::Range;

use super::{Action, Hand, Phase, State, Way};
use crate::settlers::board::{Node, NodeSet, Wonder};
use crate::settlers::items::{
    Game, GameState, Holder, Holdings, Location, NodeList, Pick, RequirementKind, SpecialItem,
    WONDERS,
};
use crate::{Error, Reason, Result};

impl<const W: usize> Holdings for (&State<W>, usize) {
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

    fn words_for(&self, list: NodeList) -> Option<&str> {
        Some(&self.0.layout().plan.node_lists.get(&list)?.words)
    }

    fn has_at(&self, kind: RequirementKind, location: Location) -> bool {
        let own = &self.0.seats[self.1];
        let pieces = if kind == RequirementKind::Cities { own.cities } else { own.settlements };
        pieces.meets(self.0.nodes_at(location))
    }
}

impl<const W: usize> State<W> {
    /// The seats that the board is made for.
    fn max_players(&self) -> usize {
        if self.players > 4 { 6 } else { 4 }
    }

    pub fn wonder_indices(&self) -> Range<u8> {
        1..self.layout().plan.built_wonders.len() as u8 + 1
    }

    /// The index must be one of [`State::wonder_indices`].
    pub fn wonder(&self, index: u8) -> &Wonder {
        &self.layout().plan.built_wonders[usize::from(index) - 1]
    }

    pub fn price(&self, action: Action) -> Hand {
        match action {
            Action::Wonder(index) if self.wonder_indices().contains(&index) => {
                self.wonder(index).price
            }
            _ => action.price(),
        }
    }

    pub fn owner_of(&self, index: u8) -> Option<usize> {
        self.seated().iter().position(|seat| seat.wonder == Some(index))
    }

    pub fn nodes_at(&self, location: Location) -> NodeSet<W> {
        match location {
            Location::Port => self.map.port_nodes,
            Location::Nodes(list) => self.layout().node_list(list),
        }
    }

    /// The index must be one of [`State::wonder_indices`].
    pub fn pick(&self, seat: usize, index: u8) -> Pick<'_, (&Self, usize)> {
        let (own, owner) = (&self.seats[seat], self.owner_of(index));
        Pick {
            seat,
            holdings: (self, seat),
            resources: own.hand.resources(),
            ships_left: self.markers_left(seat),
            wonder: &self.wonder(index).item,
            name: &self.wonder(index).name,
            levels: self.wonder(index).levels.into(),
            level: owner.map_or(0, |owner| self.seats[owner].level.into()),
            is_start: owner != Some(seat),
            rival_owner: owner.filter(|&owner| owner != seat),
            other_wonder: own.wonder.filter(|&own| own != index).map(|own| &*self.wonder(own).name),
        }
    }

    /// A ship marks a wonder as the seat's. In a game without ships, nothing is needed.
    fn markers_left(&self, seat: usize) -> u32 {
        if self.has_ships { self.seats[seat].left(Way::Ship).into() } else { 1 }
    }

    pub fn add_level(&mut self, seat: usize, index: u8) {
        self.seats[seat].wonder_points += self.wonder(index).points;
        let own = &mut self.seats[seat];
        own.ways_left[Way::Ship as usize] -= u8::from(own.level == 0 && self.has_ships);
        (own.wonder, own.level) = (Some(index), own.level + 1);
    }

    pub fn position(&self) -> Result<Game> {
        let scenario = self.has_wonders.then_some(WONDERS);
        let board =
            self.layout().plan.for_requirements(self.map.ports.iter().map(|port| port.0))?;
        let mut game = Game::new(self.max_players(), self.target.into(), scenario, Some(board))?;
        if self.has_wonders && self.has_own_blueprint {
            self.lay_out_own_wonders(&mut game)?;
        }
        for (seat, own) in self.seated().iter().enumerate() {
            let listed = |nodes: NodeSet<W>| nodes.iter().map(Node::coordinates).collect();
            let player = game.player_mut(seat)?;
            player.set_resources(own.hand.resources());
            player.set_settlements(listed(own.settlements))?;
            player.set_cities(listed(own.cities))?;
            player.set_longest_route(own.route.into())?;
            player.set_total_vp(self.points(seat).into())?;
            player.set_ships_left(if self.has_wonders {
                self.markers_left(seat)
            } else {
                own.left(Way::Ship).into()
            })?;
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

    fn lay_out_own_wonders(&self, game: &mut Game) -> Result<()> {
        let (wonders, slots) = (&self.layout().plan.built_wonders, self.max_players() + 1);
        let is_usual =
            |it: &Wonder| u32::from(it.levels) == SpecialItem::SC_WOND_WIN_LEVEL && it.points == 0;
        if wonders.len() > slots || !wonders.iter().all(is_usual) {
            let message = format!(
                "a Game holds up to {slots} wonders, each of 4 levels and worth no points; use a view"
            );
            return Err(Error::unsupported(Reason::BadRules, message));
        }
        for index in 1..=slots {
            let id = wonders.get(index - 1).map(|it| game.add_item(it.item.clone())).transpose()?;
            game.set_special_item(Holder::Game, WONDERS, index, id)?;
        }
        Ok(())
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
