//! A Wonders position as a person or another program writes it.

use serde::Deserialize;

use super::player::PlayerFields;
use super::sites::Nodes;
use super::{Board, Game, GameState, Player, Resources, SpecialItem, WONDERS};
use crate::{Error, Reason, Result, check, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a position: an object with \"players\"")]
struct Position {
    max_players: Option<usize>,
    vp_to_win: Option<u32>,
    board: Option<Board>,
    state: Option<GameState>,
    current_player: Option<usize>,
    players: Vec<Seat>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a player")]
struct Seat {
    resources: Resources,
    settlements: Nodes,
    cities: Nodes,
    longest_route: u32,
    total_vp: u32,
    ships_left: Option<u32>,
    wonder: Option<usize>,
    level: Option<u32>,
}

impl Game {
    /// Reads a Wonders position from JSON. Only `players` is needed; the rest is as in a new game.
    ///
    /// ```
    /// use parlour_core::settlers::Game;
    ///
    /// let mut game = Game::from_position(r#"{"players": [{"wonder": 1, "level": 4}]}"#)?;
    /// assert_eq!(game.check_for_winner(), Some(0));
    /// # Ok::<(), parlour_core::Error>(())
    /// ```
    pub fn from_position(text: &str) -> Result<Self> {
        Self::from_plain_position(json::parse(text)?)
    }

    /// As [`Game::from_position`], for data that is already in memory.
    #[doc(hidden)]
    pub fn from_plain_position(position: serde_json::Value) -> Result<Self> {
        let position: Position = json::decode(position)?;
        let seats = position.max_players.unwrap_or(if position.players.len() > 4 { 6 } else { 4 });
        let vp_to_win = position.vp_to_win.unwrap_or(Self::VP_TO_WIN);
        let mut game = Self::new(seats, vp_to_win, Some(WONDERS), position.board)?;
        check::in_range("the number of players", position.players.len(), 0..=seats)?;
        game.set_state(position.state.unwrap_or(game.state()))?;
        game.set_current_player(position.current_player.unwrap_or_default())?;
        for (seat, player) in position.players.into_iter().enumerate() {
            game.fill_seat(seat, player)
                .map_err(|error| error.within(format!("players[{seat}]")))?;
        }
        Ok(game)
    }

    fn fill_seat(&mut self, seat: usize, given: Seat) -> Result<()> {
        let Seat { resources, settlements, cities, longest_route, total_vp, .. } = given;
        let ships_left = given.ships_left.unwrap_or(Player::SHIPS);
        let fields =
            PlayerFields { resources, settlements, cities, longest_route, total_vp, ships_left };
        self.players[seat] = fields.try_into()?;

        let Some(index) = given.wonder else {
            return match given.level {
                None | Some(0) => Ok(()),
                Some(level) => {
                    Err(Error::invalid(Reason::BadIndex, format!("level {level}, but no wonder")))
                }
            };
        };
        check::in_range("wonder", index, 1..=self.max_players() + 1)?;
        let level = given.level.unwrap_or(1);
        check::in_range("a wonder's level", level, 1..=SpecialItem::SC_WOND_WIN_LEVEL)?;
        let wonder = self.wonder_at(Some(index))?;
        if let Some(owner) = self.item(wonder)?.player() {
            let message = format!("wonder {index} already belongs to seat {owner}");
            return Err(Error::invalid(Reason::OwnedByOther, message));
        }
        self.give_wonder(seat, wonder, level)
    }
}
