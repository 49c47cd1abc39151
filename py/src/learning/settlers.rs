use std::collections::BTreeMap;
use std::sync::Arc;

use parlour_core::settlers::{Bot, Episodes, Solo, SoloOptions};

use super::*;
use crate::convert::Text;
use crate::settlers::{Blueprint, Rules, Table, read_setup};

games!(SettlersGames of Episodes);
games!(SoloGames of Solo);
lone!(SoloGames);

/// Puts a copy of a table in the place of one game.
fn put<E: Environment>(
    py: Python<'_>,
    batch: &Locked<Batch<E>>,
    number: Int,
    table: &Table,
    how: fn(&mut E, parlour_core::settlers::Table) -> parlour_core::Result<()>,
) -> Result<()> {
    let (number, table) = (number.get("the game's number")?, table.0.lock().clone());
    Ok(py.detach(|| batch.lock().change(number, |game| how(game, table)))?)
}

macro_rules! at_tables {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            fn bot_actions(&self, py: Python<'_>, bot: Word<Bot>) -> Result<Vec<usize>> {
                py.detach(|| {
                    let batch = self.0.lock();
                    (0..batch.games())
                        .map(|number| Ok(batch.game(number)?.bot_action(bot.0)?))
                        .collect()
                })
            }

            fn table(&self, number: Int) -> Result<Table> {
                let number = number.get("the game's number")?;
                Ok(Table(self.0.lock().game(number)?.table().clone().into()))
            }

            fn start_from(&self, py: Python<'_>, number: Int, table: &Table) -> Result<()> {
                put(py, &self.0, number, table, |game, table| game.start_from(table))
            }
        }
    };
}

at_tables!(SettlersGames);
at_tables!(SoloGames);

#[pymethods]
impl SettlersGames {
    #[new]
    fn new(
        py: Python<'_>,
        games: Int,
        players: Int,
        rules: &Rules,
        blueprint: Option<&Blueprint>,
        seed: Int,
    ) -> Result<Self> {
        let (games, seed) = (games.get("games")?, seed.get("the seed")?);
        let (players, setup) = (players.get("players")?, read_setup(Some(rules), blueprint)?);
        let make =
            |number| Episodes::new(players, setup.clone(), later_seed(seed, number), games as u64);
        Ok(Self(py.detach(|| Batch::new(games, make))?.into()))
    }

    fn go_to(&self, py: Python<'_>, number: Int, table: &Table) -> Result<()> {
        put(py, &self.0, number, table, Episodes::go_to)
    }

    /// The games that follow are like the first of these.
    #[staticmethod]
    fn at(tables: Vec<PyRef<'_, Table>>, seed: Int) -> Result<Self> {
        let (seed, stride) = (seed.get("the seed")?, tables.len() as u64);
        let table = |number: u64| tables[number as usize].0.lock().clone();
        let make = |number| {
            let mut episodes = Episodes::at(table(0), later_seed(seed, number), stride)?;
            episodes.go_to(table(number)).map_err(|it| it.within(format!("table {number}")))?;
            Ok(episodes)
        };
        Ok(Self(Batch::new(tables.len(), make)?.into()))
    }
}

#[pymethods]
impl SoloGames {
    /// The options are the opponents, the seat, whether to skip forced moves, and a point's reward.
    #[new]
    fn new(
        py: Python<'_>,
        games: Int,
        rules: &Rules,
        blueprint: Option<&Blueprint>,
        options: (Vec<Option<Word<Bot>>>, Option<Int>, bool, f32),
        seed: Int,
    ) -> Result<Self> {
        let (games, seed) = (games.get("games")?, seed.get("the seed")?);
        let (opponents, seat, skips_forced, point_reward) = options;
        let opponents = opponents.into_iter().map(|bot| bot.map(|it| it.0)).collect();
        let seat = Int::optional_seat(seat)?;
        let options = Arc::new(SoloOptions { opponents, seat, skips_forced, point_reward });
        let setup = read_setup(Some(rules), blueprint)?;
        let make =
            |number| Solo::new(&setup, options.clone(), later_seed(seed, number), games as u64);
        Ok(Self(py.detach(|| Batch::new(games, make))?.into()))
    }

    fn seat(&self, number: Int) -> Result<usize> {
        Ok(self.0.lock().game(number.get("the game's number")?)?.seat())
    }

    /// Each game that waits for a bot of the user's: its number, the opponent's place, and its seat.
    fn waiting(&self) -> Vec<(usize, usize, usize)> {
        let batch = self.0.lock();
        let waiting =
            |number| batch.game(number).ok()?.waiting_for().map(|it| (number, it.0, it.1));
        (0..batch.games()).filter_map(waiting).collect()
    }

    fn answer(&self, py: Python<'_>, number: usize, action: Text) -> Result<()> {
        let action = action.parse()?;
        Ok(py.detach(|| self.0.lock().change(number, |game| game.answer(action)))?)
    }
}

fn as_array<'py>(py: Python<'py>, bytes: &[u8], kind: &str) -> Result<Bound<'py, PyAny>> {
    Ok(py.import("numpy")?.call_method1("frombuffer", (PyByteArray::new(py, bytes), kind))?)
}

impl Table {
    fn episodes(&self) -> Result<Episodes> {
        Ok(Episodes::at(self.0.lock().clone(), 0, 1)?)
    }
}

#[pymethods]
impl Table {
    /// What a seat sees, as `parlour.envs` gives it. It needs NumPy.
    fn observation<'py>(&self, py: Python<'py>, seat: Int) -> Result<Bound<'py, PyAny>> {
        let (episodes, seat) = (self.episodes()?, seat.get("the seat")?);
        as_array(py, &episodes.observation(seat)?, "uint8")
    }

    /// For each of the environments' actions, whether the current player may take it. It needs NumPy.
    fn action_mask<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        as_array(py, &self.episodes()?.mask(), "bool")
    }

    /// Each of the current player's legal actions, with its number in the environments. The moves of
    /// one ship share the number of its `lift_ship`.
    fn action_numbers(&self) -> Result<BTreeMap<String, usize>> {
        let numbered = self.episodes()?.numbered_actions().into_iter();
        Ok(numbered.map(|(action, number)| (action.to_string(), number)).collect())
    }
}
