//! A table's stored form. It leaves out whatever follows from the rest.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::random::Random;
use crate::settlers::board::{Blueprint, Edge, Hex, HexBoard, Node, on_grid};
use crate::settlers::items::Resources;
use crate::settlers::play::{Answer, Card, Offer, Phase, Rules, State, Table, Way};
use crate::{Error, Result, Saved};

impl Saved for Table {
    const TYPE: &'static str = "settlers_table";

    fn oldest_format(&self) -> u64 {
        let game = SavedState::of(self);
        let has_new_seat = game.seats.iter().any(|seat| {
            seat.granted_points > 0
                || !is_default(&seat.known_resources)
                || !seat.refused_offers.is_empty()
        });
        // Format 2 has each port on one of its layout's own edges.
        let plan = self.blueprint();
        let has_moved_ports =
            game.board.ports.iter().any(|it| !plan.plan().port_edges.contains(&it.0));
        let is_new = game.blueprint.is_some()
            || game.offerer.is_some()
            || game.offers_made > 0
            || has_new_seat
            || has_moved_ports;
        game.rules.oldest_format().max(if is_new { 3 } else { 2 })
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref random, bot_seed, actions, .. } = *self;
        SavedTable { game: SavedState::of(self), random: random.clone(), bot_seed, actions }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        SavedTable::deserialize(source)?.try_into().map_err(serde::de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a Settlers table")]
struct SavedTable {
    game: SavedState,
    random: Random,
    bot_seed: u32,
    actions: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game of Settlers")]
pub(super) struct SavedState {
    pub rules: Rules,
    pub board: HexBoard,
    pub robber: Option<Hex>,
    pub phase: Phase,
    pub turn: usize,
    pub actor: usize,
    pub roll: Option<u8>,
    pub card_played: bool,
    pub ship_moved: bool,
    pub free_pieces: u8,
    pub new_ships: Vec<Edge>,
    pub offer: Option<Offer>,
    pub longest_route: Option<usize>,
    pub largest_army: Option<usize>,
    pub seats: Vec<SavedSeat>,
    // These came with format 3, and are left out where format 2 will do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blueprint: Option<Blueprint>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pirate: Option<Hex>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_pirate: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_paired: bool,
    /// The rival that made the open offer, if it was not the seat whose turn it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offerer: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers_made: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seat")]
pub(super) struct SavedSeat {
    pub resources: Resources,
    pub cards: Vec<Card>,
    pub new_cards: Vec<Card>,
    pub played: Vec<Card>,
    pub settlements: Vec<Node>,
    pub cities: Vec<Node>,
    pub roads: Vec<Edge>,
    pub ships: Vec<Edge>,
    pub wonder: Option<u8>,
    pub level: u8,
    pub pending: u16,
    pub answer: Option<Answer>,
    /// Left out where all start in one region, because the buildings then tell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub region_points: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub granted_points: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub known_resources: Resources,
    #[serde(default, skip_serializing_if = "is_default")]
    pub refused_offers: Vec<Offer>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedSeat {
    fn of<const W: usize>(state: &State<W>, index: usize) -> Self {
        let (seat, has_one_home) = (&state.seats[index], state.layout().has_one_home());
        Self {
            resources: seat.hand.resources(),
            cards: seat.cards.listed(),
            new_cards: seat.new_cards.listed(),
            played: seat.played.listed(),
            settlements: seat.settlements.iter().collect(),
            cities: seat.cities.iter().collect(),
            roads: seat.ways(Way::Road).iter().collect(),
            ships: seat.ways(Way::Ship).iter().collect(),
            wonder: seat.wonder,
            level: seat.level,
            pending: seat.pending,
            answer: seat.answer,
            region_points: if has_one_home { 0 } else { seat.region_points },
            granted_points: seat.granted_points,
            known_resources: seat.known().resources(),
            refused_offers: state.refused[index].into_iter().flatten().collect(),
        }
    }
}

impl SavedState {
    fn of(table: &Table) -> Self {
        Self {
            blueprint: table.own_blueprint(),
            ..on_grid!(&table.state, state => Self::of_state(state))
        }
    }

    fn of_state<const W: usize>(state: &State<W>) -> Self {
        Self {
            rules: state.rules,
            board: state.map.written(),
            robber: state.robber,
            phase: state.phase,
            turn: state.turn,
            actor: state.actor,
            roll: state.so_far.roll,
            card_played: state.so_far.card_played,
            ship_moved: state.so_far.ship_moved,
            free_pieces: state.so_far.free_pieces,
            new_ships: state.so_far.new_ships.iter().collect(),
            offer: state.offer,
            longest_route: state.longest_route,
            largest_army: state.largest_army,
            seats: (0..state.players).map(|seat| SavedSeat::of(state, seat)).collect(),
            blueprint: None,
            pirate: state.pirate,
            by_pirate: state.so_far.by_pirate,
            is_paired: state.so_far.is_paired,
            offerer: state.offer.map(|_| state.offerer()).filter(|&seat| seat != state.turn),
            offers_made: state.so_far.offers,
        }
    }
}

impl TryFrom<SavedTable> for Table {
    type Error = Error;

    fn try_from(SavedTable { game, random, bot_seed, actions }: SavedTable) -> Result<Self> {
        let state = game.restore()?;
        on_grid!(&state, state => state.check_possible()?);
        Ok(Self { state, random, bot_seed, actions })
    }
}
