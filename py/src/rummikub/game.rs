use parlour_core::rummikub as core;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::meld::{Meld, melds_of};
use super::moves::Move;
use super::piece::{Piece, pieces_of};
use super::reading;
use super::rules::{Rules, or_default};
use crate::convert::{Int, Text, Tuple, Word, each};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::plain;
use crate::saving::saveable;

/// A game for 2 to 6 players, dealt and ready for seat 0.
///
/// A seed gives the same game in every language and version. `colors` is any four of the six, by
/// name or letter; by default, Tile's.
#[pyclass(module = "parlour.rummikub", frozen, eq)]
#[derive(PartialEq)]
pub struct Game(Locked<core::Game>);

saveable!(Game, |this| *this.0.lock(), |game: core::Game| Self(game.into()));
copyable!(Game);

fn read_colors(colors: &Bound<'_, PyAny>) -> Result<[core::Color; 4]> {
    let name = |color: &Bound<'_, PyAny>| Ok(color.extract::<Word<core::Color>>()?.0.name());
    let text = match colors.is_instance_of::<PyString>() {
        true => colors.extract::<Text>()?.0,
        false => each(colors, name)?.join(" "),
    };
    Ok(core::Color::parse_four(&text)?)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (players=Int(4), rules=None, seed=None, colors=None),
        text_signature = "(players=4, rules=None, seed=None, colors=None)"
    )]
    fn new(
        players: Int,
        rules: Option<&Rules>,
        seed: Option<Int>,
        colors: Option<&Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let colors = colors.map_or(Ok(core::Color::OF_TILES), read_colors)?;
        let (players, seed) = (players.get("players")?, Int::seed(seed)?);
        Ok(Self(core::Game::with_colors(players, or_default(rules), seed, colors)?.into()))
    }

    /// A game that looks the same from the view's seat, with the pieces that it cannot see dealt at
    /// random. A bot can try moves and look ahead in it without cheating.
    #[staticmethod]
    #[pyo3(signature = (view, seed=None))]
    fn from_view(view: &Bound<'_, PyAny>, seed: Option<Int>) -> Result<Self> {
        let view = core::View::from_json(&plain::to_json(view)?)?;
        Ok(Self(core::Game::from_view(&view, Int::seed(seed)?)?.into()))
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.0.lock().players()
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.0.lock().rules())
    }

    #[getter]
    fn colors(&self) -> Tuple<&'static str> {
        self.0.lock().colors().into_iter().map(core::Color::name).collect()
    }

    /// The seat to move.
    #[getter]
    fn current_player(&self) -> usize {
        self.0.lock().current_player()
    }

    #[getter]
    fn table(&self) -> Tuple<Meld> {
        melds_of(self.0.lock().table())
    }

    /// How many pieces are left to draw.
    #[getter]
    fn pool_size(&self) -> usize {
        self.0.lock().pool_size()
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.lock().is_over()
    }

    /// The winner's seat, once the game is over.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.lock().winner()
    }

    /// Each seat's score, once the game is over.
    #[getter]
    fn scores(&self) -> Option<Tuple<i32>> {
        self.0.lock().scores().map(Tuple)
    }

    /// A seat's pieces, sorted.
    fn rack(&self, seat: Int) -> Result<Tuple<Piece>> {
        Ok(pieces_of(self.0.lock().rack(seat.seat()?)?))
    }

    fn has_opened(&self, seat: Int) -> Result<bool> {
        Ok(self.0.lock().has_opened(seat.seat()?)?)
    }

    /// Only what a seat may see, as plain data that is ready for JSON.
    fn view<'py>(&self, py: Python<'py>, seat: Int) -> Result<Bound<'py, PyAny>> {
        let view = self.0.lock().view(seat.seat()?)?;
        plain::from_json(py, &view.to_json())
    }

    /// The seat's best tidy move on the table as it is now, whoever's turn it is.
    #[pyo3(
        signature = (seat, goal=Word(core::Goal::Tiles)),
        text_signature = "($self, seat, goal='tiles')"
    )]
    fn hint(&self, py: Python<'_>, seat: Int, goal: Word<core::Goal>) -> Result<Move> {
        let game = self.0.lock().clone();
        Ok(Move(py.detach(|| game.hint(seat.seat()?, goal.0))?))
    }

    /// Takes a turn by giving the whole table as the player leaves it, or a Move.
    /// IllegalMoveError says what is wrong.
    fn play(&self, seat: Int, new_table: &Bound<'_, PyAny>) -> Result<Move> {
        let table = match new_table.cast::<Move>() {
            Ok(made) => made.get().0.table().iter().map(|meld| meld.pieces().to_vec()).collect(),
            Err(_) => reading::table(new_table)?,
        };
        Ok(Move(self.0.lock().play(seat.seat()?, &table)?))
    }

    /// Takes a turn by drawing a piece or, once the pool is empty, by passing (and giving None).
    fn draw(&self, seat: Int) -> Result<Option<Piece>> {
        Ok(self.0.lock().draw(seat.seat()?)?.map(Piece::from))
    }

    /// Lets a bot take the seat's turn, and returns its move, or None if it drew or passed.
    ///
    /// "solver" plays the most tiles, "points" the most points, and "simple" never rearranges.
    #[pyo3(
        signature = (seat, bot=Word(core::Bot::Solver)),
        text_signature = "($self, seat, bot='solver')"
    )]
    fn play_bot(&self, py: Python<'_>, seat: Int, bot: Word<core::Bot>) -> Result<Option<Move>> {
        Ok(py.detach(|| self.0.lock().play_bot(seat.seat()?, bot.0))?.map(Move))
    }

    fn __repr__(&self) -> String {
        format!("<rummikub.Game: {}>", self.0.lock())
    }
}
