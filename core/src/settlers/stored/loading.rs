//! Puts a stored game back on the board, piece by piece, and refuses pieces that do not fit.

use super::saved::{SavedSeat, SavedState};
use crate::json::bad_json;
use crate::settlers::board::{Map, Node, on_grid};
use crate::settlers::items::{Resource, Resources};
use crate::settlers::play::{AnyState, Card, Cards, Grant, Hand, Setup, SoFar, State, Way};
use crate::{Result, check};

/// Refuses a stored game, with a message like `format!`'s, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => return Err($crate::json::bad_json(format!($($message)+))),
        }
    };
}
pub(super) use require;

impl SavedState {
    /// [`State::check_possible`] must follow, once the hands are complete.
    pub(super) fn restore(&self) -> Result<AnyState> {
        // The saved target is the game's, whatever its blueprint says.
        let rules = self.rules.with(|rules| rules.vp_to_win = Some(self.rules.target()))?;
        let (setup, players) = (Setup::new(rules, self.blueprint.clone())?, self.seats.len());
        on_grid!(&setup.blueprint(players)?.0, layout => {
            let state = setup.state(players, Map::checked(layout, &self.board)?);
            Ok(State::restore(state, self)?.into())
        })
    }
}

impl<const W: usize> State<W> {
    fn restore(mut state: Self, saved: &SavedState) -> Result<Self> {
        let (players, layout) = (state.players, state.layout());
        let is_on_land =
            saved.robber.map_or(state.robber.is_none(), |it| layout.land_hexes.contains(it.0));
        require!(is_on_land, "the robber is not on land");
        require!(saved.pirate.is_none() || layout.plan.pirate.is_some(), "this game has no pirate");
        let is_at_sea =
            saved.pirate.map_or(state.pirate.is_none(), |it| layout.sea_hexes.contains(it.0));
        require!(is_at_sea, "the pirate is not at sea");
        (state.robber, state.pirate) = (saved.robber, saved.pirate);
        for (seat, stored) in saved.seats.iter().enumerate() {
            state
                .restore_seat(seat, stored)
                .map_err(|error| error.within(format!("seat {seat}")))?;
        }
        let seat = |seat| check::seat(seat, players);
        (state.turn, state.actor) = (seat(saved.turn)?, seat(saved.actor)?);
        state.longest_route = saved.longest_route.map(seat).transpose()?;
        state.largest_army = saved.largest_army.map(seat).transpose()?;
        (state.phase, state.offer) = (saved.phase, saved.offer);
        state.so_far = SoFar {
            roll: saved.roll.map(|sum| check::in_range("the roll", sum, 2..=12)).transpose()?,
            card_played: saved.card_played,
            ship_moved: saved.ship_moved,
            free_pieces: check::in_range("free_pieces", saved.free_pieces, 0..=2)?,
            is_paired: saved.is_paired,
            by_pirate: saved.by_pirate,
            offers: saved.offers_made,
            new_ships: saved.new_ships.iter().copied().collect(),
        };
        require!(
            state.so_far.new_ships.len() as usize == saved.new_ships.len(),
            "a new ship is not on the board"
        );
        require!(
            saved.offerer.is_none() || saved.offer.is_some(),
            "there is an offerer, but no offer"
        );
        state.offerer =
            saved.offer.map_or(Ok(0), |_| seat(saved.offerer.unwrap_or(saved.turn)))? as u8;
        Ok(state)
    }

    fn restore_seat(&mut self, seat: usize, stored: &SavedSeat) -> Result<()> {
        self.restore_hand(seat, stored.resources, stored.known_resources)?;
        check::at_most("refused_offers", stored.refused_offers.len(), 2, "offers")?;
        self.refused[seat] = [0, 1].map(|index| stored.refused_offers.get(index).copied());
        require!(!stored.played.contains(&Card::VictoryPoint), "a victory point is never played");
        self.seats[seat].cards = self.remove_from_deck(&stored.cards)?;
        self.seats[seat].new_cards = self.remove_from_deck(&stored.new_cards)?;
        self.seats[seat].played = self.remove_from_deck(&stored.played)?;
        (self.seats[seat].pending, self.seats[seat].answer) = (stored.pending, stored.answer);
        for &node in &stored.cities {
            require!(self.seats[seat].cities_left > 0, "it has more cities than the box");
            self.restore_settlement(seat, node)?;
            self.put_city(seat, node);
        }
        stored.settlements.iter().try_for_each(|&node| self.restore_settlement(seat, node))?;
        let (layout, own) = (&self.map.layout, &mut self.seats[seat]);
        own.granted_points =
            check::in_range("granted_points", stored.granted_points, 0..=Grant::MAX_POINTS)?;
        own.region_points = match layout.has_one_home() {
            true => {
                layout.plan.region_bonus * layout.regions_with(own.buildings()).saturating_sub(1)
            }
            false => stored.region_points,
        };
        require!(
            stored.region_points == 0 || stored.region_points == own.region_points,
            "its region_points are wrong"
        );
        check::in_range("region_points", own.region_points, 0..=45)?;
        self.restore_wonder(seat, stored.wonder, stored.level)?;
        for (way, edges) in Way::BOTH.into_iter().zip([&stored.roads, &stored.ships]) {
            for &edge in edges {
                let is_open = self.open_edges[way as usize].contains(edge);
                require!(is_open, "no {way} can be at {edge}, or the edge is taken");
                require!(self.seats[seat].left(way) > 0, "it has more {way}s than the box");
                self.put_way(seat, way, edge);
            }
        }
        Ok(())
    }

    fn restore_hand(&mut self, seat: usize, resources: Resources, known: Resources) -> Result<()> {
        require!(resources.contains(known), "it is known to hold cards that it lacks");
        for kind in Resource::ALL {
            let is_in_bank = resources.get(kind) <= self.bank.get(kind).into();
            require!(is_in_bank, "the seats hold more {kind} than the game has");
        }
        self.collect(seat, Hand::holding(resources));
        self.seats[seat].secret = self.seats[seat].hand - Hand::holding(known);
        Ok(())
    }

    fn remove_from_deck(&mut self, listed: &[Card]) -> Result<Cards> {
        let mut cards = Cards::default();
        for &card in listed {
            let too_many = || bad_json(format!("there are more {card} cards than the deck has"));
            self.deck[card] = self.deck[card].checked_sub(1).ok_or_else(too_many)?;
            cards[card] += 1;
        }
        Ok(cards)
    }

    fn restore_settlement(&mut self, seat: usize, node: Node) -> Result<()> {
        let is_open = self.open_nodes.contains(node);
        require!(is_open, "the building at {node} is off the land, or too near another");
        require!(self.seats[seat].settlements_left > 0, "it has more settlements than the box");
        self.put_settlement(seat, node);
        Ok(())
    }

    fn restore_wonder(&mut self, seat: usize, wonder: Option<u8>, level: u8) -> Result<()> {
        let Some(index) = wonder else {
            require!(level == 0, "it has level {level}, but no wonder");
            return Ok(());
        };
        require!(self.wonder_indices().contains(&index), "this game has no wonder {index}");
        require!(self.owner_of(index).is_none(), "wonder {index} belongs to another seat");
        check::in_range("a wonder's level", level, 1..=self.wonder(index).levels)?;
        (0..level).for_each(|_| self.add_level(seat, index));
        Ok(())
    }
}
