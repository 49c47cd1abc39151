//! A table's stored form. It leaves out whatever follows from the rest.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::random::Random;
use crate::settlers::board::{Edge, Hex, HexBoard, Node};
use crate::settlers::items::Resources;
use crate::settlers::play::{Answer, Card, Offer, Phase, Rules, Seat, State, Table, Way};
use crate::{Error, Result, Saved};

impl Saved for Table {
    const TYPE: &'static str = "settlers_table";

    fn oldest_format(&self) -> u64 {
        2
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedTable::from(self.clone()).serialize(serializer)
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
    pub robber: Hex,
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
}

impl From<&Seat> for SavedSeat {
    fn from(seat: &Seat) -> Self {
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
        }
    }
}

impl From<Table> for SavedTable {
    fn from(Table { state, random, bot_seed, actions }: Table) -> Self {
        let game = SavedState {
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
            seats: state.seated().iter().map(SavedSeat::from).collect(),
        };
        Self { game, random, bot_seed, actions }
    }
}

impl TryFrom<SavedTable> for Table {
    type Error = Error;

    fn try_from(SavedTable { game, random, bot_seed, actions }: SavedTable) -> Result<Self> {
        let state = State::restore(&game)?;
        state.check_possible()?;
        Ok(Self { state, random, bot_seed, actions })
    }
}
