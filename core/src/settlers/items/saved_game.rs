//! A game's saved form. Each item is written once, with the slots that hold it.

use serde::{Deserialize, Serialize};

use super::item_lists::ItemLists;
use super::{Board, Game, GameState, Holder, ItemId, Player, SpecialItem};
use crate::{Error, Reason, Result, Saved, check};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a Settlers game")]
pub(crate) struct SavedGame {
    vp_to_win: u32,
    scenario: Option<String>,
    board: Board,
    state: GameState,
    current_player: usize,
    winner: Option<usize>,
    players: Vec<Player>,
    items: Vec<ListedItem>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an item with its slots")]
struct ListedItem {
    item: SpecialItem,
    slots: Vec<SavedSlot>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a slot")]
struct SavedSlot {
    /// `None` is the game's own list.
    seat: Option<usize>,
    type_key: String,
    index: usize,
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        let mut items: Vec<(ItemId, ListedItem)> = Vec::new();
        for (slot, id) in game.lists.slots() {
            let seat = match slot.holder {
                Holder::Game => None,
                Holder::Player(seat) => Some(seat),
            };
            let slot = SavedSlot { seat, type_key: slot.type_key.clone(), index: slot.index };
            if let Some((_, listed)) = items.iter_mut().find(|(seen, _)| *seen == id) {
                listed.slots.push(slot);
            } else if let Ok(item) = game.item(id) {
                items.push((id, ListedItem { item: item.clone(), slots: vec![slot] }));
            }
        }
        Self {
            vp_to_win: game.vp_to_win(),
            scenario: game.scenario().map(String::from),
            board: game.board().clone(),
            state: game.state(),
            current_player: game.current_player(),
            winner: game.winner,
            players: game.players,
            items: items.into_iter().map(|(_, listed)| listed).collect(),
        }
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = Error;

    fn try_from(saved: SavedGame) -> Result<Self> {
        let seats = saved.players.len();
        let scenario = saved.scenario.as_deref();
        let mut game = Self::new(seats, saved.vp_to_win, scenario, Some(saved.board))?;
        game.players = saved.players;
        game.set_state(saved.state)?;
        game.set_current_player(saved.current_player)?;
        if saved.winner.is_some() && saved.state != GameState::Over {
            return Err(Error::invalid(Reason::BadJson, "there is a winner, but it is not OVER"));
        }
        game.winner = saved.winner.map(|seat| check::seat(seat, seats)).transpose()?;
        game.lists = ItemLists::default();
        for ListedItem { item, slots } in saved.items {
            if slots.is_empty() {
                return Err(Error::invalid(Reason::BadJson, "an item is in no slot"));
            }
            let id = game.add_item(item)?;
            for SavedSlot { seat, type_key, index } in slots {
                let holder = seat.map_or(Holder::Game, Holder::Player);
                if game.set_special_item(holder, &type_key, index, Some(id))?.is_some() {
                    let message = format!("slot {index} of {type_key} is filled twice");
                    return Err(Error::invalid(Reason::BadJson, message));
                }
            }
        }
        Ok(game)
    }
}

impl Saved for Game {
    const TYPE: &'static str = "settlers_game";
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.to_json() == other.to_json()
    }
}

impl Eq for Game {}
