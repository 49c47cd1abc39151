//! What a seat or an onlooker may know.

use serde::{Deserialize, Serialize};

use crate::settlers::board::{Blueprint, Edge, Hex, HexBoard, Node, on_grid};
use crate::settlers::items::{Requirement, Resources};
use crate::settlers::play::{Action, Answer, Card, Offer, Phase, Rules, State, Table, Way};
use crate::{Result, json};

/// A game at one moment. Of the other seats' hands it has only the counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a view of a Settlers table")]
#[non_exhaustive]
pub struct View {
    /// Whose view it is, or `None` for an onlooker's.
    pub seat: Option<usize>,
    /// That seat's resource cards.
    pub resources: Resources,
    /// Its development cards, but for the new ones.
    pub cards: Vec<Card>,
    /// The cards that it bought in this turn, and cannot play yet.
    pub new_cards: Vec<Card>,
    /// What it may do now, offers aside.
    pub legal_actions: Vec<Action>,
    /// Whether it may make an offer now, or answer one with terms of its own.
    pub may_offer: bool,

    /// What the game is waiting for.
    pub phase: Phase,
    /// Whose turn it is.
    pub turn: usize,
    /// The first seat that has something to decide.
    pub current_player: Option<usize>,
    /// The seat that has won.
    pub winner: Option<usize>,
    /// This turn's roll, once it is made.
    pub roll: Option<u8>,
    /// Whether a development card has been played in this turn.
    pub card_played: bool,
    /// Whether a ship has been moved in this turn.
    pub ship_moved: bool,
    /// The ships that were built in this turn.
    pub new_ships: Vec<Edge>,
    /// How many pieces `road_building` still gives.
    pub free_pieces: u8,
    /// The open offer, from the side of the seat that made it.
    pub offer: Option<Offer>,
    /// That seat.
    #[serde(default)]
    pub offer_from: Option<usize>,
    /// How many offers the seat whose turn it is has opened in this turn.
    #[serde(default)]
    pub offers_made: u8,
    /// Whether this is the paired player's turn, which has no roll.
    #[serde(default)]
    pub is_paired: bool,
    /// Whether the robbery that is under way is the pirate's.
    #[serde(default)]
    pub by_pirate: bool,

    /// What everyone can see of each seat.
    pub seats: Vec<SeatView>,
    /// The wonders. The classic game has none.
    pub wonders: Vec<WonderView>,
    /// The seat that holds the longest route.
    pub longest_route: Option<usize>,
    /// The seat that holds the largest army.
    pub largest_army: Option<usize>,
    /// Where the robber stands, once it is on the board.
    pub robber: Option<Hex>,
    /// Where the pirate lies, if there is one on the board.
    #[serde(default)]
    pub pirate: Option<Hex>,
    /// The resources in the bank.
    pub bank: Resources,
    /// How many development cards are left to buy.
    pub deck_size: u8,
    /// The hexes and the ports.
    pub board: HexBoard,
    /// The scenario and the house rules.
    #[serde(serialize_with = "Rules::in_full")]
    pub rules: Rules,
    /// The blueprint that takes the scenario's place, if one does.
    #[serde(default)]
    pub blueprint: Option<Blueprint>,
}

/// What everyone can see of one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seat")]
#[non_exhaustive]
pub struct SeatView {
    /// Its victory points. Those on cards count only in its own view, until the game is over.
    pub points: u8,
    /// How many of those it earned in new regions.
    #[serde(default)]
    pub region_points: u8,
    /// How many the host granted it.
    #[serde(default)]
    pub granted_points: u8,
    /// How many resource cards it has.
    pub resource_count: u16,
    /// Those of them that everyone can tell it holds. That is all of them, until it robs or is robbed.
    #[serde(default)]
    pub known_resources: Resources,
    /// How many development cards it has, the new ones included.
    pub card_count: u8,
    /// How many of those it bought in this turn.
    pub new_card_count: u8,
    /// The cards that it has played.
    pub played: Vec<Card>,
    /// Where its settlements are.
    pub settlements: Vec<Node>,
    /// Where its cities are.
    pub cities: Vec<Node>,
    /// Where its roads are.
    pub roads: Vec<Edge>,
    /// Where its ships are.
    pub ships: Vec<Edge>,
    /// The length of its longest route.
    pub route: u8,
    /// The index of its wonder.
    pub wonder: Option<u8>,
    /// How many levels of that wonder stand.
    pub level: u8,
    /// How many of each resource it gives the bank for one card.
    pub rates: Resources,
    /// How many cards it must still discard or take, as the phase says.
    pub pending: u16,
    /// Its answer to the open offer.
    pub answer: Option<Answer>,
    /// Its last two offers that came to nothing, the later one first.
    #[serde(default)]
    pub refused_offers: Vec<Offer>,
}

/// One of the wonders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wonder")]
#[non_exhaustive]
pub struct WonderView {
    /// What [`Action::Wonder`] knows it by.
    pub index: u8,
    /// Its name.
    pub name: String,
    /// What each level costs.
    pub cost: Resources,
    /// What the first level requires, as [`Requirement::parse`] reads it.
    pub requirements: String,
    /// The seat that has started it.
    pub owner: Option<usize>,
    /// How many of its levels stand.
    pub level: u8,
    /// How many it has when it is complete.
    #[serde(default)]
    pub levels: u8,
    /// What each is worth.
    #[serde(default)]
    pub points: u8,
    /// The requirements that the view's seat misses, like `needs 2 cities, has 1`.
    pub unmet: Vec<String>,
}

impl View {
    /// The view as JSON, to send to its player.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// Reads data that is already in memory, and checks only its form.
    #[doc(hidden)]
    pub fn from_plain(view: serde_json::Value) -> Result<Self> {
        json::decode(view).map_err(|error| error.within("view"))
    }
}

impl Table {
    /// The seat must exist.
    pub(crate) fn view_of(&self, viewer: Option<usize>) -> Result<View> {
        let view = on_grid!(&self.state, state => state.view(viewer)?);
        Ok(View { blueprint: self.own_blueprint(), ..view })
    }
}

impl<const W: usize> State<W> {
    fn view(&self, viewer: Option<usize>) -> Result<View> {
        let (own, is_over) = (viewer.map(|seat| &self.seats[seat]), self.phase == Phase::Over);
        let legal = viewer.map(|seat| self.choices(seat)).unwrap_or_default();
        let wonders = self.wonder_indices().map(|index| self.wonder_view(index, viewer));
        Ok(View {
            seat: viewer,
            resources: own.map(|own| own.hand.resources()).unwrap_or_default(),
            cards: own.map(|own| own.cards.listed()).unwrap_or_default(),
            new_cards: own.map(|own| own.new_cards.listed()).unwrap_or_default(),
            legal_actions: legal.iter().collect(),
            may_offer: viewer.is_some_and(|seat| self.takes_offers_from(seat)),
            phase: self.phase,
            turn: self.turn,
            current_player: (!is_over).then_some(self.actor),
            winner: is_over.then_some(self.turn),
            roll: self.so_far.roll,
            card_played: self.so_far.card_played,
            ship_moved: self.so_far.ship_moved,
            new_ships: self.so_far.new_ships.iter().collect(),
            free_pieces: self.so_far.free_pieces,
            offer: self.offer,
            offer_from: self.offer.map(|_| self.offerer()),
            offers_made: self.so_far.offers,
            is_paired: self.so_far.is_paired,
            by_pirate: self.so_far.by_pirate,
            seats: (0..self.players)
                .map(|seat| self.seat_view(seat, is_over || viewer == Some(seat)))
                .collect(),
            wonders: wonders.collect::<Result<_>>()?,
            longest_route: self.longest_route,
            largest_army: self.largest_army,
            robber: self.robber,
            pirate: self.pirate,
            bank: self.bank.resources(),
            deck_size: self.deck.total(),
            board: self.map.written(),
            rules: self.rules,
            blueprint: None,
        })
    }

    fn seat_view(&self, index: usize, shows_all_points: bool) -> SeatView {
        let seat = &self.seats[index];
        SeatView {
            points: if shows_all_points { self.points(index) } else { self.open_points(index) },
            region_points: seat.region_points,
            granted_points: seat.granted_points,
            resource_count: seat.hand.total(),
            known_resources: seat.known().resources(),
            card_count: seat.held_cards().total(),
            new_card_count: seat.new_cards.total(),
            played: seat.played.listed(),
            settlements: seat.settlements.iter().collect(),
            cities: seat.cities.iter().collect(),
            roads: seat.ways(Way::Road).iter().collect(),
            ships: seat.ways(Way::Ship).iter().collect(),
            route: seat.route,
            wonder: seat.wonder,
            level: seat.level,
            rates: seat.rates.resources(),
            pending: seat.pending,
            answer: seat.answer,
            refused_offers: self.refused[index].into_iter().flatten().collect(),
        }
    }

    fn wonder_view(&self, index: u8, viewer: Option<usize>) -> Result<WonderView> {
        let (wonder, owner) = (self.wonder(index), self.owner_of(index));
        let unmet = viewer.map(|seat| self.pick(seat, index).unmet_in_words()).transpose()?;
        Ok(WonderView {
            index,
            name: wonder.name.clone(),
            cost: wonder.price.resources(),
            requirements: Requirement::spec(wonder.item.requirements()),
            owner,
            level: owner.map_or(0, |owner| self.seats[owner].level),
            levels: wonder.levels,
            points: wonder.points,
            unmet: unmet.unwrap_or_default(),
        })
    }
}
