//! Makes a whole game from a view, by dealing what its seat cannot see.

use serde_json::json;
use strum::VariantArray;

use super::loading::require;
use super::saved::{SavedSeat, SavedState};
use crate::random::Random;
use crate::settlers::board::on_grid;
use crate::settlers::items::Resource;
use crate::settlers::play::{Card, Hand, Phase, State, Table, draw};
use crate::settlers::told::{SeatView, View};
use crate::{Result, check};

impl Table {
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
    // The seat whose turn it is goes first, because only some hands leave it short of winning.
    let seats = [state.turn].into_iter().chain(state.rivals(state.turn));
    let unseen: Vec<_> = seats.filter(|&seat| Some(seat) != view.seat).collect();
    deal_resources(state, view, &unseen, random)?;
    for seat in unseen {
        deal_cards(state, seat, &view.seats[seat], random)?;
    }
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
            resources: own.map(|own| own.resources).unwrap_or_default(),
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
    }
}

/// Whatever is neither in the bank nor in the viewer's hand is in the unseen hands.
fn deal_resources<const W: usize>(
    state: &mut State<W>,
    view: &View,
    unseen: &[usize],
    random: &mut Random,
) -> Result<()> {
    require!(state.bank.resources().contains(view.bank), "the bank holds more than the game has");
    let bank = Hand::holding(view.bank);
    for &seat in unseen {
        let promised = if seat == state.offerer() { state.offer } else { state.terms_of(seat) };
        let promised = promised.map(|terms| terms.given()).unwrap_or_default();
        require!(
            (state.bank - bank).covers(promised),
            "seat {seat} trades cards that it cannot have"
        );
        state.collect(seat, promised);
    }
    for &seat in unseen {
        for _ in state.seats[seat].hand.total()..view.seats[seat].resource_count {
            require!(state.bank != bank, "the seats hold more resources than the bank lacks");
            let kind = Resource::ALL[draw((state.bank - bank).amounts(), random)];
            state.collect(seat, Hand::of(1, kind));
        }
    }
    Ok(())
}

fn deal_cards<const W: usize>(
    state: &mut State<W>,
    seat: usize,
    seen: &SeatView,
    random: &mut Random,
) -> Result<()> {
    // The view of a game that is over counts every seat's victory point cards.
    let is_over = state.phase == Phase::Over;
    for dealt in 0..seen.card_count {
        let (mut deck, points) = (state.deck, state.points(seat));
        let is_winning = seat == state.turn && state.phase != Phase::SpecialBuilding;
        if is_over && points < seen.points {
            deck.0[..Card::VictoryPoint as usize].fill(0);
        } else if is_over || (is_winning && state.would_win(seat, points + 1)) {
            deck[Card::VictoryPoint] = 0;
        }
        require!(!deck.is_empty(), "the deck has too few cards for the hand of seat {seat}");
        let (card, own) =
            (Card::VARIANTS[draw(deck.0.map(u16::from), random)], &mut state.seats[seat]);
        let hand = if dealt < seen.new_card_count { &mut own.new_cards } else { &mut own.cards };
        hand[card] += 1;
        state.deck[card] -= 1;
    }
    Ok(())
}
