//! Seats, turns and the winner.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::item_lists::ItemLists;
use super::saved_game::SavedGame;
use super::{Board, MAX_PLAYERS, Player, WONDERS};
use crate::as_text::word_enum;
use crate::{Error, Reason, Result, check};

/// The phase of the current turn, under JSettlers' names and in its order, which ends with `Over`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum GameState {
    /// The turn has begun, and the dice are not yet rolled.
    RollOrCard,
    /// The dice are rolled, and the player may trade and build.
    Play1,
    /// The player is placing a road.
    PlacingRoad,
    /// The player is moving the robber.
    PlacingRobber,
    /// Players are discarding after a 7.
    WaitingForDiscards,
    /// In a six-seat game, a player is building between turns.
    SpecialBuilding,
    /// The game has ended.
    Over,
}

word_enum!(GameState, "state");

/// The state that the special-item rules need, kept up to date by the program that embeds it.
///
/// Two games are equal when they would save the same.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SavedGame", try_from = "SavedGame")]
pub struct Game {
    vp_to_win: u32,
    plays_wonders: bool,
    board: Board,
    state: GameState,
    current_player: usize,
    pub(crate) winner: Option<usize>,
    pub(crate) players: Vec<Player>,
    pub(crate) lists: ItemLists,
}

impl Game {
    /// The usual target of victory points.
    pub const VP_TO_WIN: u32 = 10;

    /// [`Game::new`] comes here, once it has a board.
    pub(crate) fn on_board(
        max_players: usize,
        vp_to_win: u32,
        scenario: Option<&str>,
        board: Board,
    ) -> Result<Self> {
        if max_players != 4 && max_players != MAX_PLAYERS {
            let message = format!("max_players must be 4 or 6, not {max_players}");
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
        if let Some(other) = scenario.filter(|&key| key != WONDERS) {
            let message = format!("the only scenario is {WONDERS}, not {}", check::quoted(other));
            return Err(Error::invalid(Reason::UnknownType, message));
        }
        let plays_wonders = scenario.is_some();
        let mut game = Self {
            vp_to_win: check::in_range("vp_to_win", vp_to_win, 1..=check::MAX_COUNT)?,
            plays_wonders,
            board,
            state: GameState::Play1,
            current_player: 0,
            winner: None,
            players: vec![Player::default(); max_players],
            lists: ItemLists::default(),
        };
        if plays_wonders {
            game.lay_out_wonders()?;
        }
        Ok(game)
    }

    /// The number of seats.
    pub fn max_players(&self) -> usize {
        self.players.len()
    }

    /// The target of victory points.
    pub fn vp_to_win(&self) -> u32 {
        self.vp_to_win
    }

    /// The scenario's key, if the game has one.
    pub fn scenario(&self) -> Option<&'static str> {
        self.plays_wonders.then_some(WONDERS)
    }

    /// The ports and node lists.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every player, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player in a seat.
    pub fn player(&self, seat: usize) -> Result<&Player> {
        Ok(&self.players[check::seat(seat, self.max_players())?])
    }

    /// The player in a seat, to change.
    pub fn player_mut(&mut self, seat: usize) -> Result<&mut Player> {
        check::seat(seat, self.max_players())?;
        Ok(&mut self.players[seat])
    }

    /// The phase of the turn.
    pub fn state(&self) -> GameState {
        self.state
    }

    /// Sets the phase. Leaving [`GameState::Over`] takes the win back.
    ///
    /// # Errors
    /// [`Reason::WrongState`] for special building in a four-seat game.
    pub fn set_state(&mut self, state: GameState) -> Result<()> {
        if state == GameState::SpecialBuilding && self.max_players() != MAX_PLAYERS {
            let message = "only a six-seat game has a SPECIAL_BUILDING phase";
            return Err(Error::invalid(Reason::WrongState, message));
        }
        self.state = state;
        self.winner = self.winner.filter(|_| state == GameState::Over);
        Ok(())
    }

    /// The seat to move.
    pub fn current_player(&self) -> usize {
        self.current_player
    }

    /// Sets the seat to move, and nothing else.
    pub fn set_current_player(&mut self, seat: usize) -> Result<()> {
        self.current_player = check::seat(seat, self.max_players())?;
        Ok(())
    }

    /// The winner's seat.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// Makes a seat current, in [`GameState::RollOrCard`], and checks for a winner.
    ///
    /// # Errors
    /// [`Reason::BadSeat`], or [`Reason::WrongState`] once the game is over.
    pub fn start_turn(&mut self, seat: usize) -> Result<()> {
        if self.state == GameState::Over {
            return Err(Error::illegal(Reason::WrongState, "no turn can start: the game is over"));
        }
        self.set_current_player(seat)?;
        self.state = GameState::RollOrCard;
        self.check_for_winner();
        Ok(())
    }

    /// Ends the game if the current player has won, and returns the winner.
    ///
    /// Nobody wins out of turn or during special building.
    pub fn check_for_winner(&mut self) -> Option<usize> {
        let seat = self.current_player;
        let has_points = self.players[seat].total_vp() >= self.vp_to_win;
        let wins =
            if self.plays_wonders { self.wins_wonders(seat, has_points) } else { has_points };
        if wins && !matches!(self.state, GameState::SpecialBuilding | GameState::Over) {
            self.state = GameState::Over;
            self.winner = Some(seat);
        }
        self.winner
    }
}

/// Prints like `4 players, seat 0 to move in PLAY1`, or `4 players, won by seat 2`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} players, ", self.max_players())?;
        match self.winner {
            Some(seat) => write!(f, "won by seat {seat}"),
            None => write!(f, "seat {} to move in {}", self.current_player, self.state),
        }
    }
}
