//! Shared handles to a game, its players and its items, for languages with reference semantics.
//!
//! A change through one handle shows through all, and every handle keeps its game alive. Handles
//! may be used from any thread. Plain Rust needs none of this: use [`Game`] directly.

// Locks are taken in one order: items' places first, and then games. Two of the same sort are
// taken in the order of their addresses.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::{Board, Game, Holder, ItemId, Player, SpecialItem};
use crate::{Error, Reason, Result};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads two values at one moment. They may be the same one.
pub fn read_both<T, U>(one: &Mutex<T>, other: &Mutex<T>, read: impl FnOnce(&T, &T) -> U) -> U {
    match std::ptr::from_ref(one).cmp(&std::ptr::from_ref(other)) {
        Ordering::Equal => {
            let only = lock(one);
            read(&only, &only)
        }
        Ordering::Less => read(&lock(one), &lock(other)),
        Ordering::Greater => {
            let other = lock(other);
            read(&lock(one), &other)
        }
    }
}

fn other_game(what: &str) -> Error {
    Error::invalid(Reason::OtherGame, format!("that {what} belongs to another game"))
}

struct Shared {
    game: Game,
    /// At most one cell for each item, so that all its handles follow it to another game.
    cells: HashMap<ItemId, Weak<Cell>>,
}

impl Shared {
    fn item(&self, id: ItemId) -> SpecialItem {
        self.game.item(id).cloned().unwrap_or_default()
    }

    /// Drops an item that neither a list nor a handle can reach.
    fn collect(&mut self, id: ItemId) {
        if self.cells.get(&id).is_some_and(|cell| cell.strong_count() > 0) {
            return;
        }
        self.cells.remove(&id);
        if !self.game.lists.is_listed(id) {
            self.game.remove_item(id);
        }
    }
}

/// A shared [`Game`]. Clones refer to the same game, and only those are equal.
#[derive(Clone)]
pub struct LiveGame(Arc<Mutex<Shared>>);

impl LiveGame {
    /// Shares a game.
    pub fn new(game: Game) -> Self {
        Self(Arc::new(Mutex::new(Shared { game, cells: HashMap::new() })))
    }

    /// Reads or changes the game. `action` must not use this game's handles, or remove items.
    pub fn with<T>(&self, action: impl FnOnce(&mut Game) -> T) -> T {
        action(&mut lock(&self.0).game)
    }

    /// The player in a seat.
    pub fn player(&self, seat: usize) -> Result<LivePlayer> {
        self.with(|game| game.player(seat).map(drop))?;
        Ok(LivePlayer { game: self.clone(), seat })
    }

    /// The seat of one of this game's players.
    ///
    /// # Errors
    /// [`Reason::OtherGame`].
    pub fn seat_of(&self, player: &LivePlayer) -> Result<usize> {
        if player.game == *self { Ok(player.seat) } else { Err(other_game("player")) }
    }

    /// The item in a list, if that slot is filled.
    pub fn special_item(&self, holder: Holder, type_key: &str, index: usize) -> Option<LiveItem> {
        let mut shared = lock(&self.0);
        let id = shared.game.item_id(holder, type_key, index)?;
        Some(self.handle(&mut shared, id))
    }

    /// As [`Game::find_item`].
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn find_item(
        &self,
        type_key: &str,
        gi: Option<usize>,
        pi: Option<usize>,
        seat: Option<usize>,
    ) -> Result<Option<LiveItem>> {
        let mut shared = lock(&self.0);
        seat.map(|seat| shared.game.player(seat)).transpose()?;
        let id = shared.game.find_item(type_key, gi, pi, seat);
        Ok(id.map(|id| self.handle(&mut shared, id)))
    }

    /// Every item in a list, with its type key and index, in order.
    pub fn special_items(&self, holder: Holder) -> Vec<(String, usize, LiveItem)> {
        let mut shared = lock(&self.0);
        let slots = shared.game.lists.slots().filter(|(slot, _)| slot.holder == holder);
        let slots: Vec<_> =
            slots.map(|(slot, id)| (slot.type_key.clone(), slot.index, id)).collect();
        slots
            .into_iter()
            .map(|(key, index, id)| (key, index, self.handle(&mut shared, id)))
            .collect()
    }

    fn handle(&self, shared: &mut Shared, id: ItemId) -> LiveItem {
        LiveItem(shared.cells.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let cell = Arc::new(Cell(Mutex::new(Place::InGame(self.clone(), id))));
            shared.cells.insert(id, Arc::downgrade(&cell));
            cell
        }))
    }

    /// Fills or clears a slot, and makes the caller's handle live.
    ///
    /// # Errors
    /// As [`Game::set_special_item`], or [`Reason::OtherGame`] if another game lists the item or
    /// one of its players owns it.
    pub fn set_special_item(
        &self,
        holder: Holder,
        type_key: &str,
        index: usize,
        item: Option<&LiveItem>,
    ) -> Result<()> {
        let fill = |shared: &mut Shared, id| {
            if let Some(replaced) = shared.game.set_special_item(holder, type_key, index, id)? {
                shared.collect(replaced);
            }
            Ok(())
        };
        match item {
            Some(item) => item.join(self, Owner::Keep, |shared, id| fill(shared, Some(id))),
            None => fill(&mut lock(&self.0), None),
        }
    }
}

impl PartialEq for LiveGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A seat of a [`LiveGame`]. Equal to another handle to the same seat of the same game.
#[derive(Clone, PartialEq)]
pub struct LivePlayer {
    game: LiveGame,
    seat: usize,
}

impl LivePlayer {
    /// The game that the player is in.
    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// The seat number.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Reads or changes the player. `action` must not use this game's handles.
    pub fn with<T>(&self, action: impl FnOnce(&mut Player) -> T) -> T {
        self.game.with(|game| action(&mut game.players[self.seat]))
    }

    /// Reads the player beside the board, as checks of requirements need.
    pub fn on_board<T>(&self, action: impl FnOnce(&Player, &Board) -> T) -> T {
        self.game.with(|game| action(&game.players[self.seat], game.board()))
    }
}

enum Place {
    Alone(SpecialItem),
    InGame(LiveGame, ItemId),
}

struct Cell(Mutex<Place>);

impl Drop for Cell {
    fn drop(&mut self) {
        if let Place::InGame(game, id) = &*lock(&self.0) {
            lock(&game.0).collect(*id);
        }
    }
}

#[derive(PartialEq)]
enum Owner {
    Keep,
    Replace,
}

/// A shared [`SpecialItem`], alone or in a game. Clones refer to the same item.
#[derive(Clone)]
pub struct LiveItem(Arc<Cell>);

impl LiveItem {
    /// Shares an item that is in no game.
    pub fn new(item: SpecialItem) -> Self {
        Self(Arc::new(Cell(Mutex::new(Place::Alone(item)))))
    }

    /// The item as it is now.
    pub fn get(&self) -> SpecialItem {
        lock(&self.0.0).item()
    }

    /// Applies one of the item's setters.
    pub fn edit(&self, edit: impl FnOnce(&mut SpecialItem) -> Result<()>) -> Result<()> {
        match &mut *lock(&self.0.0) {
            Place::Alone(item) => edit(item),
            Place::InGame(game, id) => game.with(|game| game.edit_item(*id, edit)),
        }
    }

    /// The owner. An item that was loaded alone knows only its owner's seat, and gives `None`.
    pub fn player(&self) -> Option<LivePlayer> {
        lock(&self.0.0).item_and_owner().1
    }

    /// Reads the item beside a player and that player's board, all at one moment.
    pub fn beside<T>(
        &self,
        player: &LivePlayer,
        action: impl FnOnce(&SpecialItem, &Player, &Board) -> T,
    ) -> T {
        let read = |item: &SpecialItem, game: &Game| {
            action(item, &game.players[player.seat], game.board())
        };
        match &*lock(&self.0.0) {
            Place::Alone(item) => player.game.with(|game| read(item, game)),
            Place::InGame(home, id) => read_both(&home.0, &player.game.0, |home, theirs| {
                read(&home.item(*id), &theirs.game)
            }),
        }
    }

    /// Whether the two items are equal at one moment.
    pub fn equals(&self, other: &Self) -> bool {
        read_both(&self.0.0, &other.0.0, |one, other| match (one, other) {
            (Place::InGame(game, id), Place::InGame(other_game, other_id)) => {
                read_both(&game.0, &other_game.0, |a, b| a.item(*id) == b.item(*other_id))
            }
            _ => one.item() == other.item(),
        })
    }

    /// Sets or clears the owner.
    ///
    /// # Errors
    /// [`Reason::OtherGame`] if the item is in a list of a game that is not the player's.
    pub fn set_player(&self, player: Option<&LivePlayer>) -> Result<()> {
        let Some(player) = player else { return self.edit(|item| item.set_player(None)) };
        self.join(&player.game, Owner::Replace, |shared, id| {
            shared.game.edit_item(id, |item| item.set_player(Some(player.seat)))
        })
    }

    /// An independent item with the same fields and the same owner, in no list.
    pub fn duplicate(&self) -> Result<Self> {
        let (item, owner) = lock(&self.0.0).item_and_owner();
        let copy = Self::new(item);
        if let Some(owner) = owner {
            copy.set_player(Some(&owner))?;
        }
        Ok(copy)
    }

    /// Runs `action` on the item within `target`, moving it there if `action` succeeds.
    fn join(
        &self,
        target: &LiveGame,
        owner: Owner,
        action: impl FnOnce(&mut Shared, ItemId) -> Result<()>,
    ) -> Result<()> {
        let mut place = lock(&self.0.0);
        let mut item = place.item();
        if let Place::InGame(game, id) = &*place {
            if game == target {
                return action(&mut lock(&game.0), *id);
            }
            let is_owned = owner == Owner::Keep && item.player().is_some();
            if is_owned || game.with(|game| game.lists.is_listed(*id)) {
                return Err(other_game(if owner == Owner::Keep { "item" } else { "player" }));
            }
        }
        if owner == Owner::Replace {
            item.set_player(None)?;
        }

        let mut shared = lock(&target.0);
        let id = shared.game.add_item(item)?;
        action(&mut shared, id).inspect_err(|_| shared.collect(id))?;
        shared.cells.insert(id, Arc::downgrade(&self.0));
        drop(shared);

        let left = std::mem::replace(&mut *place, Place::InGame(target.clone(), id));
        if let Place::InGame(game, id) = left {
            let mut shared = lock(&game.0);
            shared.cells.remove(&id);
            shared.collect(id);
        }
        Ok(())
    }
}

impl Place {
    fn item(&self) -> SpecialItem {
        match self {
            Self::Alone(item) => item.clone(),
            Self::InGame(game, id) => lock(&game.0).item(*id),
        }
    }

    fn item_and_owner(&self) -> (SpecialItem, Option<LivePlayer>) {
        let item = self.item();
        let owner = match self {
            Self::InGame(game, _) => {
                item.player().map(|seat| LivePlayer { game: game.clone(), seat })
            }
            Self::Alone(_) => None,
        };
        (item, owner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_is_dropped_once_no_list_or_handle_holds_it() {
        let game = LiveGame::new(Game::wonders(4).unwrap());
        let item = LiveItem::new(SpecialItem::default());
        game.set_special_item(Holder::Game, "key", 0, Some(&item)).unwrap();
        let id = game.with(|game| game.item_id(Holder::Game, "key", 0)).unwrap();
        game.set_special_item(Holder::Game, "key", 0, None).unwrap();
        assert!(game.with(|game| game.item(id).is_ok()));
        drop(item);
        assert!(game.with(|game| game.item(id).is_err()));
        assert!(lock(&game.0).cells.is_empty());
    }
}
