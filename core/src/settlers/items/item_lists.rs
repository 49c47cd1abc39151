//! Where a game keeps its special items. Lists hold ids, so that one item can be in several.

use std::collections::BTreeMap;

use super::item::check_single_line;
use super::{Game, SpecialItem};
use crate::{Error, Reason, Result, check};

const MAX_TYPE_KEY_BYTES: usize = 100;
const MAX_FILLED_SLOTS: usize = 1000;

/// Names an item within the game that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId(u64);

/// Whose list of items is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Holder {
    /// The game's own list.
    Game,
    /// The list of the player in this seat.
    Player(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot {
    pub holder: Holder,
    pub type_key: String,
    pub index: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ItemLists {
    items: BTreeMap<ItemId, SpecialItem>,
    slots: BTreeMap<Slot, ItemId>,
    next_id: u64,
}

impl ItemLists {
    pub(crate) fn slots(&self) -> impl Iterator<Item = (&Slot, ItemId)> {
        self.slots.iter().map(|(slot, &id)| (slot, id))
    }

    pub(crate) fn is_listed(&self, id: ItemId) -> bool {
        self.slots.values().any(|&listed| listed == id)
    }
}

impl Game {
    /// The id of the item in a list, if that slot is filled.
    pub fn item_id(&self, holder: Holder, type_key: &str, index: usize) -> Option<ItemId> {
        self.lists.slots.get(&Slot { holder, type_key: type_key.into(), index }).copied()
    }

    /// The item in a list, if that slot is filled.
    pub fn special_item(
        &self,
        holder: Holder,
        type_key: &str,
        index: usize,
    ) -> Option<&SpecialItem> {
        self.item(self.item_id(holder, type_key, index)?).ok()
    }

    /// The type key and the index of each filled slot in a list, in order.
    pub fn filled_slots(&self, holder: Holder) -> impl Iterator<Item = (&str, usize)> {
        let slots = self.lists.slots.keys().filter(move |slot| slot.holder == holder);
        slots.map(|slot| (slot.type_key.as_str(), slot.index))
    }

    /// The item at `gi` in the game's list or, if there is none, the one at `pi` in a seat's list.
    pub fn find_item(
        &self,
        type_key: &str,
        gi: Option<usize>,
        pi: Option<usize>,
        seat: Option<usize>,
    ) -> Option<ItemId> {
        let in_game = gi.and_then(|index| self.item_id(Holder::Game, type_key, index));
        in_game.or_else(|| self.item_id(Holder::Player(seat?), type_key, pi?))
    }

    /// The item with this id.
    ///
    /// # Errors
    /// [`Reason::OtherGame`] if the game does not hold it.
    pub fn item(&self, id: ItemId) -> Result<&SpecialItem> {
        let missing = || Error::invalid(Reason::OtherGame, "that item is not in this game");
        self.lists.items.get(&id).ok_or_else(missing)
    }

    /// Takes an item in, ready for [`Game::set_special_item`]. Only listed items are saved.
    ///
    /// # Errors
    /// [`Reason::BadSeat`] if its owner has no seat here.
    pub fn add_item(&mut self, item: SpecialItem) -> Result<ItemId> {
        self.check_owner(&item)?;
        let id = ItemId(self.lists.next_id);
        self.lists.next_id += 1;
        self.lists.items.insert(id, item);
        Ok(id)
    }

    /// Takes an item out of the game and out of every list.
    pub fn remove_item(&mut self, id: ItemId) -> Option<SpecialItem> {
        self.lists.slots.retain(|_, listed| *listed != id);
        self.lists.items.remove(&id)
    }

    /// Changes an item, in every list that holds it. If `edit` fails, none of it happens.
    pub fn edit_item(
        &mut self,
        id: ItemId,
        edit: impl FnOnce(&mut SpecialItem) -> Result<()>,
    ) -> Result<()> {
        let mut item = self.item(id)?.clone();
        edit(&mut item)?;
        self.check_owner(&item)?;
        self.lists.items.insert(id, item);
        Ok(())
    }

    /// Fills or clears a slot, and returns what it held. The item's own fields stay as they are.
    ///
    /// # Errors
    /// If the seat or id is unknown, the type key is not one line of up to 100 bytes, or the game
    /// already has 1,000 filled slots.
    pub fn set_special_item(
        &mut self,
        holder: Holder,
        type_key: &str,
        index: usize,
        item: Option<ItemId>,
    ) -> Result<Option<ItemId>> {
        if let Holder::Player(seat) = holder {
            self.player(seat)?;
        }
        check_single_line("the type key", type_key, MAX_TYPE_KEY_BYTES)?;
        check::in_range("an item's index", index, 0..=check::MAX_COUNT as usize)?;
        let slot = Slot { holder, type_key: type_key.into(), index };
        let Some(id) = item else { return Ok(self.lists.slots.remove(&slot)) };
        self.item(id)?;
        let filled = self.lists.slots.len() + usize::from(!self.lists.slots.contains_key(&slot));
        check::at_most("the game", filled, MAX_FILLED_SLOTS, "filled item slots")?;
        Ok(self.lists.slots.insert(slot, id))
    }

    fn check_owner(&self, item: &SpecialItem) -> Result<()> {
        item.player().map_or(Ok(()), |seat| self.player(seat).map(drop))
    }
}
