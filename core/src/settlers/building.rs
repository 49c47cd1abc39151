//! The Wonders scenario's rules for building and winning.

use super::{Game, GameState, Holder, ItemId, Resources, Shortfall, SpecialItem, WONDERS};
use crate::{Error, Reason, Result, check};

/// A pick that the rules allow.
struct Build {
    wonder: ItemId,
    resources_after: Resources,
    is_first_level: bool,
}

impl Game {
    /// PICK: builds the next level of the wonder at `game_index`, and checks for a winner.
    /// `player_index` is always 0. Returns whether a cost was paid.
    ///
    /// # Errors
    /// The first that applies of [`Reason::NotYourTurn`], [`Reason::WrongState`],
    /// [`Reason::UnknownType`], [`Reason::BadIndex`], [`Reason::OwnedByOther`],
    /// [`Reason::AlreadyHasWonder`], [`Reason::Cost`], [`Reason::Complete`] and, for the first
    /// level only, [`Reason::Requirements`] and [`Reason::NoShip`].
    pub fn pick_item(
        &mut self,
        type_key: &str,
        seat: usize,
        game_index: Option<usize>,
        player_index: Option<usize>,
    ) -> Result<bool> {
        let build = self.plan_pick(type_key, seat, game_index, player_index)?;
        self.give_wonder(seat, build.wonder, self.item(build.wonder)?.level() + 1)?;
        let player = &mut self.players[seat];
        player.set_resources(build.resources_after);
        player.set_ships_left(player.ships_left() - u32::from(build.is_first_level))?;
        self.check_for_winner();
        Ok(self.item(build.wonder)?.cost().is_some())
    }

    /// SET or CLEAR. No known scenario has items that can be, so this only says why not.
    ///
    /// # Errors
    /// [`Reason::NotSettable`] for the wonders, and otherwise [`Reason::UnknownType`].
    pub fn set_item(
        &mut self,
        type_key: &str,
        seat: usize,
        _game_index: Option<usize>,
        _player_index: Option<usize>,
        is_set: bool,
    ) -> Result<bool> {
        self.player(seat)?;
        check_type(type_key)?;
        let verb = if is_set { "set" } else { "cleared" };
        Err(Error::illegal(Reason::NotSettable, format!("a wonder is picked, never {verb}")))
    }

    /// Whether this seat could build a level of a wonder if it were its turn to build.
    ///
    /// # Errors
    /// As [`Game::pick_item`], from [`Reason::BadIndex`] on.
    pub fn check_wonder(&self, seat: usize, game_index: usize) -> Result<()> {
        self.plan_build(seat, self.wonder_at(Some(game_index))?).map(drop)
    }

    /// What a seat lacks for a wonder's next level: resources and, for the first, requirements.
    ///
    /// # Errors
    /// [`Reason::BadIndex`], or as [`SpecialItem::unmet`].
    pub fn wonder_shortfalls(&self, seat: usize, game_index: usize) -> Result<Vec<Shortfall>> {
        let id = self.wonder_at(Some(game_index))?;
        let (player, wonder) = (self.player(seat)?, self.item(id)?);
        if self.would_start(seat, id)? {
            wonder.unmet(player, self.board(), true)
        } else {
            Ok(wonder.unpaid(player).collect())
        }
    }

    /// Whether the wonder's next level would be the seat's first.
    fn would_start(&self, seat: usize, id: ItemId) -> Result<bool> {
        Ok(self.item(id)?.level() == 0 || self.wonder_of(seat) != Some(id))
    }

    fn plan_pick(
        &self,
        type_key: &str,
        seat: usize,
        game_index: Option<usize>,
        player_index: Option<usize>,
    ) -> Result<Build> {
        self.player(seat)?;
        check::turn(seat, self.current_player())?;
        let state = self.state();
        if !matches!(state, GameState::Play1 | GameState::SpecialBuilding) {
            let message = format!("picks are made in PLAY1 or SPECIAL_BUILDING, not in {state}");
            return Err(Error::illegal(Reason::WrongState, message));
        }
        check_type(type_key)?;
        let wonder = self.wonder_at(game_index)?;
        if player_index != Some(0) {
            let message = "a wonder goes in the player's slot 0, so the player index must be 0";
            return Err(Error::illegal(Reason::BadIndex, message));
        }
        self.plan_build(seat, wonder)
    }

    fn plan_build(&self, seat: usize, id: ItemId) -> Result<Build> {
        let (player, wonder) = (self.player(seat)?, self.item(id)?);
        let own = self.wonder_of(seat);
        let is_first_level = self.would_start(seat, id)?;
        let refuse = |reason, why: String| {
            let verb = if is_first_level { "start" } else { "add to" };
            let name = wonder.wonder_name().unwrap_or("wonder");
            Error::illegal(reason, format!("seat {seat} cannot {verb} the {name}: {why}"))
        };
        let lacking = |unmet: Vec<Shortfall>| check::joined(unmet, "; ");

        let owns_it =
            |&rival: &usize| wonder.player() == Some(rival) || self.wonder_of(rival) == Some(id);
        if let Some(owner) = self.rivals(seat).find(owns_it) {
            return Err(refuse(Reason::OwnedByOther, format!("seat {owner} owns it")));
        }
        if let Some(own) = own.filter(|&own| own != id) {
            let name = self.item(own)?.wonder_name().unwrap_or("first one");
            return Err(refuse(Reason::AlreadyHasWonder, format!("already has the {name}")));
        }
        let resources_after = player.resources().checked_sub(wonder.cost().unwrap_or_default());
        let Some(resources_after) = resources_after else {
            return Err(refuse(Reason::Cost, lacking(wonder.unpaid(player).collect())));
        };
        if wonder.level() >= SpecialItem::SC_WOND_WIN_LEVEL {
            return Err(refuse(Reason::Complete, "its last level is built".into()));
        }
        if is_first_level {
            let unmet = wonder.unmet(player, self.board(), false)?;
            if !unmet.is_empty() {
                return Err(refuse(Reason::Requirements, lacking(unmet)));
            }
            if player.ships_left() == 0 {
                return Err(refuse(Reason::NoShip, "needs 1 ship to mark it, has 0".into()));
            }
        }
        Ok(Build { wonder: id, resources_after, is_first_level })
    }

    pub(super) fn wonder_at(&self, game_index: Option<usize>) -> Result<ItemId> {
        let listed = game_index.filter(|&index| index >= 1);
        listed.and_then(|index| self.item_id(Holder::Game, WONDERS, index)).ok_or_else(|| {
            let place = game_index.map_or("that index".into(), |index| format!("index {index}"));
            let last = self.max_players() + 1;
            let message = format!("there is no wonder at {place}; they go from 1 to {last}");
            Error::illegal(Reason::BadIndex, message)
        })
    }

    /// The wonder in the player's slot 0, or else one that a setter made theirs.
    fn wonder_of(&self, seat: usize) -> Option<ItemId> {
        self.item_id(Holder::Player(seat), WONDERS, 0).or_else(|| {
            let wonders = self.lists.slots().filter(|(slot, _)| slot.type_key == WONDERS);
            let is_owned = |&id: &ItemId| self.item(id).is_ok_and(|it| it.player() == Some(seat));
            wonders.map(|(_, id)| id).find(is_owned)
        })
    }

    fn rivals(&self, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.max_players()).filter(move |&rival| rival != seat)
    }

    pub(super) fn give_wonder(&mut self, seat: usize, wonder: ItemId, level: u32) -> Result<()> {
        self.set_special_item(Holder::Player(seat), WONDERS, 0, Some(wonder))?;
        self.edit_item(wonder, |item| {
            item.set_player(Some(seat))?;
            item.set_level(level)
        })
    }

    pub(super) fn lay_out_wonders(&mut self) -> Result<()> {
        for index in 1..=self.max_players() + 1 {
            let id = self.add_item(SpecialItem::make_known_item(WONDERS, Some(index as u32))?)?;
            self.set_special_item(Holder::Game, WONDERS, index, Some(id))?;
        }
        Ok(())
    }

    pub(super) fn wins_wonders(&self, seat: usize, has_points: bool) -> bool {
        let level_of = |seat| {
            self.wonder_of(seat).and_then(|id| self.item(id).ok()).map_or(0, SpecialItem::level)
        };
        let level = level_of(seat);
        let leads = self.rivals(seat).all(|rival| level_of(rival) < level);
        level >= SpecialItem::SC_WOND_WIN_LEVEL || (has_points && leads)
    }
}

fn check_type(type_key: &str) -> Result<()> {
    if type_key == WONDERS {
        return Ok(());
    }
    let message = format!("the only item type is {WONDERS}, not {}", check::quoted(type_key));
    Err(Error::illegal(Reason::UnknownType, message))
}
