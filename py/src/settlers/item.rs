use parlour_core::Reason;
use parlour_core::settlers::live::{LiveGame, LiveItem, LivePlayer};
use parlour_core::settlers::{self as core, Holder};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMappingProxy, PyString};

use super::game::Game;
use super::player::Player;
use super::requirement::{Requirement, Shortfall};
use super::resources::{self, Resources};
use crate::convert::{Int, Text, Tuple, each, invalid, wrong_type};
use crate::error::Result;
use crate::saving::saveable;

/// Something that a Settlers scenario lets players own, such as a wonder.
///
/// Once in a game it is live: a change through one object shows through all. The setters raise
/// InvalidValueError and change nothing. Equality is by coordinates, owner's seat and level.
///
/// It may also be made from just four arguments, in order: player, coordinates, cost, requirements.
#[pyclass(module = "parlour.settlers", frozen)]
pub struct SpecialItem(pub LiveItem);

saveable!(SpecialItem, |this| this.0.get(), |item| Self(LiveItem::new(item)));

pub fn listed(game: &LiveGame, holder: Holder, type_key: &str, index: Int) -> Option<SpecialItem> {
    game.special_item(holder, type_key, index.index()?).map(SpecialItem)
}

/// A list's items by type key and then by index, in mappings that cannot be changed by mistake.
pub fn all_listed<'py>(
    py: Python<'py>,
    game: &LiveGame,
    holder: Holder,
) -> PyResult<Bound<'py, PyMappingProxy>> {
    let read_only = |dict: Bound<'py, PyDict>| PyMappingProxy::new(py, dict.as_mapping());
    let by_key = PyDict::new(py);
    for slots in game.special_items(holder).chunk_by(|one, next| one.0 == next.0) {
        let items = slots.iter().map(|(_, index, item)| (index, SpecialItem(item.clone())));
        by_key.set_item(&slots[0].0, read_only(items.into_py_dict(py)?))?;
    }
    Ok(read_only(by_key))
}

pub fn list(
    game: &LiveGame,
    holder: Holder,
    type_key: &str,
    index: Int,
    item: Option<&SpecialItem>,
) -> Result<()> {
    Ok(game.set_special_item(holder, type_key, index.get("index")?, item.map(|item| &item.0))?)
}

fn read_owner(owner: Option<&Bound<'_, PyAny>>) -> Result<Option<LivePlayer>> {
    let Some(owner) = owner else { return Ok(None) };
    match (owner.cast::<Player>(), owner.extract()) {
        (Ok(player), _) => Ok(Some(player.get().0.clone())),
        (_, Ok(Int(-1))) => Ok(None),
        (_, Ok(_)) => {
            Err(invalid(Reason::BadSeat, "an owner is one of game.players, not a number"))
        }
        _ => Err(wrong_type("a Player or None", owner).into()),
    }
}

/// Reads a specification, or `Requirement`s.
fn read_requirements(given: Option<&Bound<'_, PyAny>>) -> Result<Vec<core::Requirement>> {
    match given {
        None => Ok(Vec::new()),
        Some(spec) if spec.is_instance_of::<PyString>() => {
            Ok(core::Requirement::parse(&spec.extract::<Text>()?)?)
        }
        Some(items) => {
            each(items, |item| Ok(item.cast::<Requirement>().map_err(PyErr::from)?.get().0))
        }
    }
}

/// The constructor's third argument, which tells its two forms apart.
enum Third {
    Level(Int),
    Cost(Option<core::Resources>),
}

impl FromPyObject<'_, '_> for Third {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_none() {
            return Ok(Self::Cost(None));
        }
        if object.hasattr("__iter__")?
            && !object.is_instance_of::<PyString>()
            && !object.hasattr("__index__")?
        {
            return Ok(Self::Cost(Some(resources::read(&object)?)));
        }
        object.extract().map(Self::Level)
    }
}

#[pymethods]
impl SpecialItem {
    #[classattr]
    const SC_WOND_WIN_LEVEL: u32 = core::SpecialItem::SC_WOND_WIN_LEVEL;

    #[new]
    #[pyo3(signature = (
        player=None, coordinates=None, level=Third::Level(Int(0)), string_value=None, cost=None, requirements=None
    ), text_signature = "(player=None, coordinates=None, level=0, string_value=None, cost=None, \
        requirements=None)")]
    fn new(
        player: Option<&Bound<'_, PyAny>>,
        coordinates: Option<Int>,
        level: Third,
        string_value: Option<&Bound<'_, PyAny>>,
        cost: Option<&Bound<'_, PyAny>>,
        requirements: Option<&Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let (level, string_value, cost, requirements) = match level {
            Third::Level(level) => {
                (level, string_value, cost.map(resources::read).transpose()?, requirements)
            }
            Third::Cost(first) if cost.is_none() && requirements.is_none() => {
                (Int(0), None, first, string_value)
            }
            Third::Cost(_) => return Err(PyTypeError::new_err("the level must be a number").into()),
        };
        let item = Self(LiveItem::new(core::SpecialItem::with_level(
            None,
            Int::optional(coordinates, "coordinates")?,
            level.get("level")?,
            string_value.map(|text| text.extract::<Text>()).transpose()?.as_deref(),
            cost,
            Some(&core::Requirement::spec(&read_requirements(requirements)?)),
        )?));
        item.set_player(player)?;
        Ok(item)
    }

    /// A scenario's item. An unknown type key or index gives one with no cost and no requirements.
    #[staticmethod]
    fn make_known_item(type_key: Text, index: Option<Int>) -> Result<Self> {
        let item = core::SpecialItem::make_known_item(&type_key, Int::optional(index, "index")?)?;
        Ok(Self(LiveItem::new(item)))
    }

    /// PICK: builds the next level of the wonder at game index `gi` (`pi` is 0), and checks for a
    /// winner. Returns whether a cost was paid; IllegalMoveError says what the player lacks.
    #[staticmethod]
    fn player_pick_item(
        type_key: Text,
        game: &Game,
        player: &Player,
        gi: Option<Int>,
        pi: Option<Int>,
    ) -> Result<bool> {
        let (seat, gi, pi) =
            (game.0.seat_of(&player.0)?, gi.and_then(Int::index), pi.and_then(Int::index));
        Ok(game.0.with(|game| game.pick_item(&type_key, seat, gi, pi))?)
    }

    /// SET or CLEAR. The wonders refuse both, with the reason "not_settable".
    #[staticmethod]
    fn player_set_item(
        type_key: Text,
        game: &Game,
        player: &Player,
        gi: Option<Int>,
        pi: Option<Int>,
        is_set: bool,
    ) -> Result<bool> {
        let (seat, gi, pi) =
            (game.0.seat_of(&player.0)?, gi.and_then(Int::index), pi.and_then(Int::index));
        Ok(game.0.with(|game| game.set_item(&type_key, seat, gi, pi, is_set))?)
    }

    /// Whether the player meets all the requirements, checking up to the first that is unmet.
    ///
    /// Reaching "S@P" raises UnsupportedError; a node list that the board lacks, InvalidValueError.
    #[staticmethod]
    fn meets_requirements(
        player: &Player,
        requirements: Option<&Bound<'_, PyAny>>,
    ) -> Result<bool> {
        let list = read_requirements(requirements)?;
        Ok(player.0.on_board(|player, board| core::Requirement::all_met(&list, player, board))?)
    }

    /// The owner. An item that was loaded alone has only a `seat`.
    #[getter]
    fn player(&self) -> Option<Player> {
        self.0.player().map(Player)
    }

    #[setter]
    fn set_player(&self, player: Option<&Bound<'_, PyAny>>) -> Result<()> {
        Ok(self.0.set_player(read_owner(player)?.as_ref())?)
    }

    /// The owner's seat.
    #[getter]
    fn seat(&self) -> Option<usize> {
        self.0.get().player()
    }

    /// The node or edge where the item stands.
    #[getter]
    fn coordinates(&self) -> Option<u32> {
        self.0.get().coordinates()
    }

    #[setter]
    fn set_coordinates(&self, coordinates: Option<Int>) -> Result<()> {
        Ok(self.0.edit(|item| item.set_coordinates(Int::optional(coordinates, "coordinates")?))?)
    }

    /// How far the item is built, or how strong it is.
    #[getter]
    fn level(&self) -> u32 {
        self.0.get().level()
    }

    #[setter]
    fn set_level(&self, level: Int) -> Result<()> {
        Ok(self.0.edit(|item| item.set_level(level.get("level")?))?)
    }

    /// The scenario's text for the item: one line, with no comma, bar or control character.
    #[getter]
    fn string_value(&self) -> Option<String> {
        self.0.get().string_value().map(String::from)
    }

    #[setter]
    fn set_string_value(&self, text: Option<Text>) -> Result<()> {
        Ok(self.0.edit(|item| item.set_string_value(text.as_deref()))?)
    }

    /// The English name, such as "Theater", if the string value is a wonder's.
    #[getter]
    fn wonder_name(&self) -> Option<&'static str> {
        self.0.get().wonder_name()
    }

    /// The cost of the item, or of its next level.
    #[getter]
    fn cost(&self) -> Option<Resources> {
        self.0.get().cost().map(Resources)
    }

    #[setter]
    fn set_cost(&self, cost: Option<&Bound<'_, PyAny>>) -> Result<()> {
        let cost = cost.map(resources::read).transpose()?;
        Ok(self.0.edit(|item| {
            item.set_cost(cost);
            Ok(())
        })?)
    }

    /// The item's index in its game's list. Setting it does not move the item.
    #[getter]
    fn game_index(&self) -> Option<u32> {
        self.0.get().game_index()
    }

    #[setter]
    fn set_game_index(&self, index: Option<Int>) -> Result<()> {
        Ok(self.0.edit(|item| item.set_game_index(Int::optional(index, "game_index")?))?)
    }

    /// What a player must have to get the item.
    #[getter]
    fn requirements(&self) -> Tuple<Requirement> {
        self.0.get().requirements().iter().copied().map(Requirement).collect()
    }

    /// Whether the player can pay the cost, if there is one.
    fn check_cost(&self, player: Option<&Player>) -> bool {
        player.is_some_and(|it| self.0.beside(&it.0, |item, player, _| item.check_cost(player)))
    }

    /// Whether the player meets the requirements and, with `check_cost`, can pay too.
    #[pyo3(signature = (player, check_cost=false))]
    fn check_requirements(&self, player: Option<&Player>, check_cost: bool) -> Result<bool> {
        let Some(player) = player else { return Ok(false) };
        Ok(self.0.beside(&player.0, |item, player, board| {
            item.check_requirements(player, board, check_cost)
        })?)
    }

    /// Every requirement that the player misses and, with `check_cost`, every resource.
    #[pyo3(signature = (player, check_cost=true))]
    fn unmet(&self, player: &Player, check_cost: bool) -> Result<Vec<Shortfall>> {
        let unmet = self
            .0
            .beside(&player.0, |item, player, board| item.unmet(player, board, check_cost))?;
        Ok(unmet.into_iter().map(Shortfall).collect())
    }

    /// An independent item with the same fields and owner, in no list.
    #[pyo3(name = "clone")]
    fn duplicate(&self) -> Result<Self> {
        Ok(Self(self.0.duplicate()?))
    }

    fn __copy__(&self) -> Result<Self> {
        self.duplicate()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Result<Self> {
        self.duplicate()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.equals(&other.0)
    }

    fn __str__(&self) -> String {
        self.0.get().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<{}>", self.0.get())
    }
}
