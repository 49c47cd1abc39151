use parlour_core::settlers::live::LiveGame;
use parlour_core::settlers::{self as core, Holder};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyMappingProxy;

use super::board::Board;
use super::item::{self, SpecialItem};
use super::player::Player;
use super::requirement::Shortfall;
use crate::convert::{Int, Text, Tuple};
use crate::error::Result;
use crate::plain;
use crate::saving::saveable;

/// The Settlers state that special items need. Your program keeps it up to date: it rolls no dice
/// and lays no roads.
///
/// A new game has 4 or 6 seats, and is in PLAY1 with seat 0 to move. With `scenario=None` it has
/// no items, and points alone win. Two games are equal when they would save the same.
#[pyclass(module = "parlour.settlers", frozen)]
pub struct Game(pub LiveGame);

saveable!(Game, |this| this.snapshot(), |game| Self(LiveGame::new(game)));

impl Game {
    fn snapshot(&self) -> core::Game {
        self.0.with(|game| game.clone())
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (
            max_players=Int(4), vp_to_win=Int(core::Game::VP_TO_WIN.into()),
            scenario=Some(Text(core::WONDERS.into())), board=None,
        ),
        text_signature = "(max_players=4, vp_to_win=10, scenario='_SC_WOND', board=None)"
    )]
    fn new(
        max_players: Int,
        vp_to_win: Int,
        scenario: Option<Text>,
        board: Option<&Board>,
    ) -> Result<Self> {
        let (seats, target) = (max_players.get("max_players")?, vp_to_win.get("vp_to_win")?);
        let board = board.map(|board| board.0.clone());
        Ok(Self(LiveGame::new(core::Game::new(seats, target, scenario.as_deref(), board)?)))
    }

    /// Sets up a Wonders position. Only "players" is needed; the rest is as in a new game.
    #[staticmethod]
    fn from_dict(position: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(LiveGame::new(core::Game::from_plain_position(plain::read(position)?)?)))
    }

    #[getter]
    fn max_players(&self) -> usize {
        self.0.with(|game| game.max_players())
    }

    #[getter]
    fn vp_to_win(&self) -> u32 {
        self.0.with(|game| game.vp_to_win())
    }

    #[getter]
    fn scenario(&self) -> Option<&'static str> {
        self.0.with(|game| game.scenario())
    }

    #[getter]
    fn board(&self) -> Board {
        Board(self.0.with(|game| game.board().clone()))
    }

    /// The live players, by seat.
    #[getter]
    fn players(&self) -> Result<Tuple<Player>> {
        (0..self.max_players()).map(|seat| Ok(Player(self.0.player(seat)?))).collect()
    }

    /// The live player in a seat.
    fn player(&self, seat: Int) -> Result<Player> {
        Ok(Player(self.0.player(seat.seat()?)?))
    }

    /// The phase of the turn. Setting it from OVER to another takes the win back.
    #[getter]
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let state = self.0.with(|game| game.state());
        py.import("parlour.settlers")?.getattr("GameState")?.call1((state.to_string(),))
    }

    #[setter]
    fn set_state(&self, state: Text) -> Result<()> {
        Ok(self.0.with(|game| game.set_state(state.parse()?))?)
    }

    /// The seat to move.
    #[getter]
    fn current_player(&self) -> usize {
        self.0.with(|game| game.current_player())
    }

    #[setter]
    fn set_current_player(&self, seat: Int) -> Result<()> {
        Ok(self.0.with(|game| game.set_current_player(seat.seat()?))?)
    }

    /// The winner's seat, or None.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.with(|game| game.winner())
    }

    /// Makes a seat current, in ROLL_OR_CARD, and checks for a winner. Refused once it is over.
    fn start_turn(&self, seat: Int) -> Result<()> {
        Ok(self.0.with(|game| game.start_turn(seat.seat()?))?)
    }

    /// Ends the game if the current player has won, and returns the winner's seat or None.
    fn check_for_winner(&self) -> Option<usize> {
        self.0.with(core::Game::check_for_winner)
    }

    /// Raises IllegalMoveError unless the seat could build a level of that wonder on its turn.
    fn check_wonder(&self, seat: Int, game_index: Int) -> Result<()> {
        let (seat, index) = (seat.seat()?, game_index.get("game_index")?);
        Ok(self.0.with(|game| game.check_wonder(seat, index))?)
    }

    /// What a seat lacks for a wonder's next level: resources and, for the first, requirements.
    fn wonder_shortfalls(&self, seat: Int, game_index: Int) -> Result<Vec<Shortfall>> {
        let (seat, index) = (seat.seat()?, game_index.get("game_index")?);
        Ok(self
            .0
            .with(|game| game.wonder_shortfalls(seat, index))?
            .into_iter()
            .map(Shortfall)
            .collect())
    }

    /// The live item at `index` in the game's list, or None if that slot is empty. Given a
    /// `player_index` and a `seat` too, it then looks in that seat's list.
    #[pyo3(signature = (type_key, index, player_index=None, seat=None))]
    fn special_item(
        &self,
        type_key: Text,
        index: Option<Int>,
        player_index: Option<Int>,
        seat: Option<Int>,
    ) -> Result<Option<SpecialItem>> {
        let (gi, pi) = (index.and_then(Int::index), player_index.and_then(Int::index));
        if pi.is_some() && seat.is_none() {
            return Err(PyTypeError::new_err("a player_index needs a seat").into());
        }
        Ok(self.0.find_item(&type_key, gi, pi, Int::optional_seat(seat)?)?.map(SpecialItem))
    }

    /// The live items in the game's list, by type key and then by index.
    #[getter]
    fn special_items<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        item::all_listed(py, &self.0, Holder::Game)
    }

    /// Fills or clears a slot of the game's list, and makes `item` live.
    fn set_special_item(
        &self,
        type_key: Text,
        index: Int,
        item: Option<&SpecialItem>,
    ) -> Result<()> {
        item::list(&self.0, Holder::Game, &type_key, index, item)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }

    fn __repr__(&self) -> String {
        self.0.with(|game| format!("<settlers.Game: {game}>"))
    }
}
