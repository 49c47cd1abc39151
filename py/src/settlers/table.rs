use parlour_core::settlers::live::LiveGame;
use parlour_core::{TurnBased, settlers as core};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};

use super::game::Game;
use super::resources::Resources;
use super::rules::Rules;
use super::topology::Topology;
use super::{Blueprint, read_action, read_setup};
use crate::convert::{Int, Text, Word};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::pictures::Picture;
use crate::plain;
use crate::saving::saveable;

/// A game of Settlers for 2 to 6 players, ready for seat 0's first settlement.
///
/// A seed gives the same game in every language and version. Without a `board`, one is shuffled.
/// A board is a dict of "hexes" and "ports", as in a view, or rows of text like "ore 10, wool 2 / …".
/// A `blueprint` takes the place of the rules' scenario.
#[pyclass(module = "parlour.settlers", frozen, eq)]
#[derive(PartialEq)]
pub struct Table(pub Locked<core::Table>);

saveable!(Table, |this| *this.0.lock(), |table: core::Table| Self(table.into()));
copyable!(Table);

pub fn read_grant(resources: Option<&Bound<'_, PyAny>>, points: Int) -> Result<core::Grant> {
    let resources = resources.map(super::resources::read).transpose()?.unwrap_or_default();
    Ok(core::Grant { resources, points: points.get("points")? })
}

pub fn read_outcome(outcome: &Bound<'_, PyAny>) -> Result<core::Outcome> {
    match outcome.is_instance_of::<PyString>() {
        true => Ok(outcome.extract::<Text>()?.parse()?),
        false => Ok(outcome.extract::<Int>()?.0.to_string().parse()?),
    }
}

#[pymethods]
impl Table {
    #[new]
    #[pyo3(
        signature = (players=Int(4), rules=None, seed=None, board=None, blueprint=None),
        text_signature = "(players=4, rules=None, seed=None, board=None, blueprint=None)"
    )]
    fn new(
        players: Int,
        rules: Option<&Rules>,
        seed: Option<Int>,
        board: Option<&Bound<'_, PyAny>>,
        blueprint: Option<&Blueprint>,
    ) -> Result<Self> {
        let (players, seed) = (players.get("players")?, Int::seed(seed)?);
        let setup = read_setup(rules, blueprint)?;
        let read_board = |board: &Bound<'_, PyAny>| -> Result<_> {
            Ok(match board.is_instance_of::<PyString>() {
                true => setup.blueprint(players)?.read_board(&board.extract::<Text>()?)?,
                false => core::HexBoard::from_plain(plain::read(board)?)?,
            })
        };
        let table = match board.map(read_board).transpose()? {
            Some(board) => setup.deal_on(players, seed, &board),
            None => setup.deal(players, seed),
        };
        Ok(Self(table?.into()))
    }

    /// A game that looks the same from the view's seat, with the cards that it cannot see dealt at
    /// random. A bot can try actions and look ahead in it without cheating.
    #[staticmethod]
    #[pyo3(signature = (view, seed=None))]
    fn from_view(view: &Bound<'_, PyAny>, seed: Option<Int>) -> Result<Self> {
        let view = core::View::from_plain(plain::read(view)?)?;
        Ok(Self(core::Table::from_view(&view, Int::seed(seed)?)?.into()))
    }

    /// Gives the game new dice and draws. A copy has the same ones as its original until it is
    /// reseeded. The cards that the seats hold stay as they are.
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
        Rules(self.0.lock().rules())
    }

    /// The blueprint that it is played on.
    #[getter]
    fn blueprint(&self) -> Blueprint {
        Blueprint(self.0.lock().blueprint())
    }

    /// The hexes, nodes and edges, and how they fit together.
    #[getter]
    fn board(&self) -> Topology {
        Topology(self.0.lock().board())
    }

    /// What the game is waiting for, such as "roll" or "build".
    #[getter]
    fn phase(&self) -> String {
        self.0.lock().phase().to_string()
    }

    /// The seat to decide, or None once the game is over. Several seats may have to discard, take
    /// or answer at once, and this is then the first of them.
    #[getter]
    fn current_player(&self) -> Option<usize> {
        self.0.lock().current_player()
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

    /// Everything that the seat may do now, as text, except for making offers.
    fn legal_actions(&self, seat: Int) -> Result<Vec<String>> {
        Ok(self.0.lock().legal_actions(seat.seat()?)?.iter().map(ToString::to_string).collect())
    }

    /// Takes an action, an Action or text such as "road 0x405-0x406", and returns its events.
    /// IllegalMoveError says what is wrong, and the game is then unchanged.
    ///
    /// `outcome` takes the place of chance. It is 2 to 12 for "roll", a card for "buy_card", and a
    /// resource for "rob".
    #[pyo3(signature = (seat, action, outcome=None))]
    fn act<'py>(
        &self,
        seat: Int,
        action: &Bound<'py, PyAny>,
        outcome: Option<&Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        let (chosen, outcome) = (read_action(action)?, outcome.map(read_outcome).transpose()?);
        let events = self.0.lock().act_with(seat.seat()?, chosen, outcome)?;
        plain::write(action.py(), &events)
    }

    /// Gives a seat resources from the bank, or points, for a host's own rules, and returns the
    /// events. That can be done before a roll, and while a seat builds.
    #[pyo3(signature = (seat, resources=None, points=Int(0)), text_signature = "($self, seat, resources=None, points=0)")]
    fn grant<'py>(
        &self,
        py: Python<'py>,
        seat: Int,
        resources: Option<&Bound<'py, PyAny>>,
        points: Int,
    ) -> Result<Bound<'py, PyAny>> {
        let grant = read_grant(resources, points)?;
        let events = self.0.lock().grant(seat.seat()?, grant)?;
        plain::write(py, &events)
    }

    /// Only what a seat may see or, with None, an onlooker. It is plain data, ready for JSON.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<Int>) -> Result<Bound<'py, PyAny>> {
        let view = self.0.lock().view(seat.map(Int::seat).transpose()?)?;
        plain::write(py, &view)
    }

    /// What a bot would do for the seat: "master", "quiet_master", "strong", "simple" or "random".
    #[pyo3(
        signature = (seat, bot=Word(core::Bot::Strong)),
        text_signature = "($self, seat, bot='strong')"
    )]
    fn bot_action(&self, py: Python<'_>, seat: Int, bot: Word<core::Bot>) -> Result<String> {
        Ok(py.detach(|| self.0.lock().bot_action(seat.seat()?, bot.0))?.to_string())
    }

    /// Lets a bot take one action for the seat, and returns its events.
    #[pyo3(
        signature = (seat, bot=Word(core::Bot::Strong)),
        text_signature = "($self, seat, bot='strong')"
    )]
    fn play_bot<'py>(
        &self,
        py: Python<'py>,
        seat: Int,
        bot: Word<core::Bot>,
    ) -> Result<Bound<'py, PyAny>> {
        let events = py.detach(|| self.0.lock().play_bot(seat.seat()?, bot.0))?;
        plain::write(py, &events)
    }

    /// A copy of the position as a Game, whose wonders are SpecialItems. It has 4 or 6 seats, and
    /// shows every seat's resources and hidden points.
    fn position(&self) -> Result<Game> {
        Ok(Game(LiveGame::new(self.0.lock().position()?)))
    }

    /// The board with its pieces. `labels` names the nodes and hexes, and `legend` lists the seats.
    #[pyo3(signature = (labels=false, legend=true))]
    fn picture(&self, labels: bool, legend: bool) -> Picture {
        Picture(self.0.lock().picture_with(labels, legend))
    }

    /// Where each node, edge and hex is in the picture, as (x, y) in pixels from its top left.
    fn places<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let places = self.0.lock().places();
        places.into_iter().map(|(name, [x, y])| (name, (x, y))).into_py_dict(py)
    }

    fn _repr_svg_(&self) -> String {
        self.0.lock().picture().svg().into()
    }

    fn __repr__(&self) -> String {
        format!("<settlers.Table: {}>", self.0.lock())
    }
}

/// The cost of a "road", a "ship", a "settlement", a "city" or a development "card".
#[pyfunction]
pub fn cost_of(purchase: Text) -> Result<Resources> {
    Ok(Resources(core::cost_of(&purchase)?))
}

/// A resource's emblem, as it appears on the board.
#[pyfunction]
pub fn resource_picture(resource: Word<core::Resource>) -> Picture {
    Picture(core::resource_picture(resource.0))
}

/// A settlement with a seat's colour and mark.
#[pyfunction]
pub fn seat_picture(seat: Int) -> Result<Picture> {
    Ok(Picture(core::seat_picture(seat.seat()?)?))
}
