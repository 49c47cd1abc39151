//! Building wonders in a [`Game`].

use super::wonder_rules::{self};
use super::{
    Board, Game, GameState, Holder, ItemId, Pick, Player, Shortfall, SpecialItem, WONDERS,
};
use crate::{Error, Reason, Result, check};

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
        let wonder = self.picked_wonder(type_key, seat, game_index, player_index)?;
        let pick = self.pick(seat, wonder)?;
        pick.check()?;
        let (cost, level, is_start) = (pick.wonder.cost(), pick.level, pick.is_start);
        self.give_wonder(seat, wonder, level + 1)?;
        let player = &mut self.players[seat];
        player.set_resources(player.resources().minus(cost.unwrap_or_default())?);
        player.set_ships_left(player.ships_left() - u32::from(is_start))?;
        self.check_for_winner();
        Ok(cost.is_some())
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
        self.pick(seat, self.wonder_at(Some(game_index))?)?.check()
    }

    /// What a seat lacks for a wonder's next level: resources and, for the first, requirements.
    ///
    /// # Errors
    /// [`Reason::BadIndex`], or as [`SpecialItem::unmet`].
    pub fn wonder_shortfalls(&self, seat: usize, game_index: usize) -> Result<Vec<Shortfall>> {
        self.pick(seat, self.wonder_at(Some(game_index))?)?.shortfalls()
    }

    fn picked_wonder(
        &self,
        type_key: &str,
        seat: usize,
        game_index: Option<usize>,
        player_index: Option<usize>,
    ) -> Result<ItemId> {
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
        Ok(wonder)
    }

    fn pick(&self, seat: usize, id: ItemId) -> Result<Pick<'_, (&Player, &Board)>> {
        let (player, wonder, own) = (self.player(seat)?, self.item(id)?, self.wonder_of(seat));
        let owns_it =
            |&rival: &usize| wonder.player() == Some(rival) || self.wonder_of(rival) == Some(id);
        let other = own.filter(|&own| own != id).map(|own| self.item(own)).transpose()?;
        Ok(Pick {
            seat,
            holdings: (player, self.board()),
            resources: player.resources(),
            ships_left: player.ships_left(),
            wonder,
            name: wonder.wonder_name().unwrap_or("wonder"),
            levels: SpecialItem::SC_WOND_WIN_LEVEL,
            level: wonder.level(),
            is_start: wonder.level() == 0 || own != Some(id),
            rival_owner: self.rivals(seat).find(owns_it),
            other_wonder: other.map(|other| other.wonder_name().unwrap_or("first one")),
        })
    }

    pub(crate) fn wonder_at(&self, game_index: Option<usize>) -> Result<ItemId> {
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

    pub(crate) fn give_wonder(&mut self, seat: usize, wonder: ItemId, level: u32) -> Result<()> {
        self.set_special_item(Holder::Player(seat), WONDERS, 0, Some(wonder))?;
        self.edit_item(wonder, |item| {
            item.set_player(Some(seat))?;
            item.set_level(level)
        })
    }

    pub(crate) fn lay_out_wonders(&mut self) -> Result<()> {
        for index in 1..=self.max_players() + 1 {
            let id = self.add_item(SpecialItem::make_known_item(WONDERS, Some(index as u32))?)?;
            self.set_special_item(Holder::Game, WONDERS, index, Some(id))?;
        }
        Ok(())
    }

    pub(crate) fn wins_wonders(&self, seat: usize, has_points: bool) -> bool {
        let level_of = |seat| {
            self.wonder_of(seat).and_then(|id| self.item(id).ok()).map_or(0, SpecialItem::level)
        };
        wonder_rules::wins(
            level_of(seat),
            SpecialItem::SC_WOND_WIN_LEVEL,
            self.rivals(seat).map(level_of),
            has_points,
        )
    }
}

fn check_type(type_key: &str) -> Result<()> {
    if type_key == WONDERS {
        return Ok(());
    }
    let message = format!("the only item type is {WONDERS}, not {}", check::quoted(type_key));
    Err(Error::illegal(Reason::UnknownType, message))
}
