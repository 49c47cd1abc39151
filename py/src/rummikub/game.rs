use parlour_core::{TurnBased, rummikub as core};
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
pub struct Game(pub Locked<core::Game>);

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

fn read_new_table(table: &Bound<'_, PyAny>) -> Result<Vec<Vec<core::Piece>>> {
    match table.cast::<Move>() {
        Ok(made) => Ok(made.get().0.table().iter().map(|meld| meld.pieces().to_vec()).collect()),
        Err(_) => reading::table(table),
    }
}

/// None draws, and so does a move that plays nothing.
pub fn read_bots_action(action: &Bound<'_, PyAny>) -> Result<core::Action> {
    let is_empty = action.cast::<Move>().is_ok_and(|made| made.get().0.played().is_empty());
    if action.is_none() || is_empty { Ok(core::Action::Draw) } else { read_action(action) }
}

pub fn read_action(action: &Bound<'_, PyAny>) -> Result<core::Action> {
    match action.is_instance_of::<PyString>() {
        true => Ok(action.extract::<Text>()?.parse()?),
        false => read_new_table(action).map(core::Action::Play),
    }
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
        let view = core::View::from_plain(plain::read(view)?)?;
        Ok(Self(core::Game::from_view(&view, Int::seed(seed)?)?.into()))
    }

    /// The game that `from_view` gives for this seat's view or, with None, an onlooker's.
    #[pyo3(signature = (seat, seed=None))]
    fn guess(&self, seat: Option<Int>, seed: Option<Int>) -> Result<Self> {
        Ok(Self(self.0.lock().guess(Int::optional_seat(seat)?, Int::seed(seed)?)?.into()))
    }

    /// Shuffles the pool again. A copy draws the same tiles as its original until it is reseeded.
    #[pyo3(signature = (seed=None))]
    fn reseed(&self, seed: Option<Int>) -> Result<()> {
        Ok(self.0.lock().reseed(Int::seed(seed)?)?)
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

    /// The seat to move or, once the game is over, the seat that moved last.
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

    /// Only what a seat may see or, with None, an onlooker. It is plain data, ready for JSON.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<Int>) -> Result<Bound<'py, PyAny>> {
        let view = TurnBased::view(&*self.0.lock(), seat.map(Int::seat).transpose()?)?;
        plain::write(py, &view)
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

    /// ["draw"] on the seat's turn, and [] otherwise. The plays are too many to list; `hint` finds
    /// the best one.
    fn legal_actions(&self, seat: Int) -> Result<Vec<String>> {
        Ok(self.0.lock().legal_actions(seat.seat()?)?.iter().map(ToString::to_string).collect())
    }

    /// The action that a bot would take with the seat's turn: "draw", or the new table as text.
    #[pyo3(
        signature = (seat, bot=Word(core::Bot::Solver)),
        text_signature = "($self, seat, bot='solver')"
    )]
    fn bot_action(&self, py: Python<'_>, seat: Int, bot: Word<core::Bot>) -> Result<String> {
        let game = self.0.lock().clone();
        Ok(py.detach(|| game.bot_action(seat.seat()?, bot.0))?.to_string())
    }

    /// Takes a turn, and returns its events. The action is "draw", short moves like
    /// "lay r1-3; add r4 to 2", or anything that `play` takes.
    fn act<'py>(&self, seat: Int, action: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>> {
        let chosen = read_action(action)?;
        let events = self.0.lock().act(seat.seat()?, chosen)?;
        plain::write(action.py(), &events)
    }

    /// Takes a turn by giving the whole table as the player leaves it, or a Move.
    /// IllegalMoveError says what is wrong.
    fn play(&self, seat: Int, new_table: &Bound<'_, PyAny>) -> Result<Move> {
        let table = read_new_table(new_table)?;
        Ok(Move(self.0.lock().play(seat.seat()?, &table)?))
    }

    /// Takes a turn by drawing a piece or, once the pool is empty, by passing (and giving None).
    fn draw(&self, seat: Int) -> Result<Option<Piece>> {
        Ok(self.0.lock().draw(seat.seat()?)?.map(Piece::from))
    }

    /// Lets a bot take the seat's turn, and returns its move, or None if it drew or passed.
    ///
    /// "solver" plays the most tiles, "points" the most points, and "simple" never rearranges.
    /// "expert" is the strongest: it holds its tiles until it can go out. "patient" holds some.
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
