//! Makes a whole game from what one seat can see.

use serde_json::json;

use super::loading::require;
use super::saved::{SavedSeat, SavedState};
use super::unseen::{Counts, Unseen};
use crate::random::Random;
use crate::settlers::board::on_grid;
use crate::settlers::play::{Hand, State, Table};
use crate::settlers::told::{SeatView, View};
use crate::{Result, check};

impl Table {
    /// A game that looks the same from this seat, or with `None` to an onlooker, with the cards that
    /// it cannot see dealt afresh. It is the one that [`Table::from_view`] gives for that view and
    /// seed, and is made far more quickly.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn guess(&self, seat: Option<usize>, seed: Option<u64>) -> Result<Self> {
        let viewer = seat.map(|seat| check::seat(seat, self.players())).transpose()?;
        let (mut state, mut random) = (self.state.clone(), Random::new(seed)?);
        on_grid!(&mut state, state => Unseen::take_from(state, viewer).deal(state, &mut random)?);
        Ok(Self::around(state, random))
    }

    /// A game that looks the same from the view's seat, with the cards that it cannot see dealt at
    /// random. A bot can try actions and look ahead in it without cheating.
    ///
    /// # Errors
    /// [`Reason::BadJson`](crate::Reason::BadJson), with the cause, if no game gives this view.
    pub fn from_view(view: &View, seed: Option<u64>) -> Result<Self> {
        let mut random = Random::new(seed)?;
        let mut table = || {
            let mut state = known_part(view).restore()?;
            on_grid!(&mut state, state => deal_unseen(state, view, &mut random)?);
            let table = Self::around(state, random.clone());
            check_agrees(&table.view_of(view.seat)?, view).map(|()| table)
        };
        table().map_err(|error| error.within("view"))
    }
}

impl View {
    /// Reads what [`View::to_json`] wrote, and checks that a game could have given it.
    ///
    /// # Errors
    /// As [`Table::from_view`].
    pub fn parse(text: &str) -> Result<Self> {
        let view = Self::from_plain(crate::json::parse(text)?)?;
        Table::from_view(&view, Some(0)).map(|_| view)
    }
}

fn deal_unseen<const W: usize>(
    state: &mut State<W>,
    view: &View,
    random: &mut Random,
) -> Result<()> {
    view.seat.map(|seat| check::seat(seat, state.players)).transpose()?;
    require!(state.bank.resources().contains(view.bank), "the bank holds more than the game has");
    let counts = view.seats.iter().map(|seen| Counts {
        resources: seen.resource_count,
        cards: seen.card_count,
        new_cards: seen.new_card_count,
        points: seen.points,
    });
    let unseen =
        Unseen { viewer: view.seat, bank: Hand::holding(view.bank), counts: counts.collect() };
    unseen.deal(state, random)?;
    state.check_possible()
}

fn check_agrees(ours: &View, theirs: &View) -> Result<()> {
    if ours != theirs {
        let [ours, theirs] = [ours, theirs].map(|view| json!(essentials(view.clone())));
        for (name, value) in ours.as_object().into_iter().flatten() {
            require!(*value == theirs[name], "\"{name}\" does not agree with the rest");
        }
    }
    Ok(())
}

/// Blanks what the game is not built from and an earlier release told differently, or not at all.
fn essentials(mut view: View) -> View {
    (view.board, view.may_offer, view.offer_from) = Default::default();
    view.seats.iter_mut().for_each(|seat| seat.region_points = 0);
    view.wonders.iter_mut().for_each(|it| (it.levels, it.points, it.unmet) = Default::default());
    view
}

fn known_part(view: &View) -> SavedState {
    let seat = |(index, seen): (usize, &SeatView)| {
        let own = Some(view).filter(|view| view.seat == Some(index));
        SavedSeat {
            resources: own.map_or(seen.known_resources, |own| own.resources),
            cards: own.map(|own| own.cards.clone()).unwrap_or_default(),
            new_cards: own.map(|own| own.new_cards.clone()).unwrap_or_default(),
            played: seen.played.clone(),
            settlements: seen.settlements.clone(),
            cities: seen.cities.clone(),
            roads: seen.roads.clone(),
            ships: seen.ships.clone(),
            wonder: seen.wonder,
            level: seen.level,
            pending: seen.pending,
            answer: seen.answer,
            region_points: seen.region_points,
            granted_points: seen.granted_points,
            known_resources: seen.known_resources,
            refused_offers: seen.refused_offers.clone(),
        }
    };
    SavedState {
        rules: view.rules,
        board: view.board.clone(),
        robber: view.robber,
        phase: view.phase,
        turn: view.turn,
        actor: view.current_player.unwrap_or(view.turn),
        roll: view.roll,
        card_played: view.card_played,
        ship_moved: view.ship_moved,
        free_pieces: view.free_pieces,
        new_ships: view.new_ships.clone(),
        offer: view.offer,
        longest_route: view.longest_route,
        largest_army: view.largest_army,
        seats: view.seats.iter().enumerate().map(seat).collect(),
        blueprint: view.blueprint.clone(),
        pirate: view.pirate,
        by_pirate: view.by_pirate,
        is_paired: view.is_paired,
        offerer: view.offer_from,
        offers_made: view.offers_made,
    }
}
