use parlour_core::blackjack;
use parlour_core::learning::Lone;

use super::*;
use crate::blackjack as py_blackjack;
use crate::warnings::warn;

games!(BlackjackGames of blackjack::Episodes);
lone!(BlackjackGames);

#[pymethods]
impl BlackjackGames {
    #[new]
    fn new(
        py: Python<'_>,
        games: Int,
        rules: &py_blackjack::Rules,
        seed: Int,
        shows_the_shoe: bool,
    ) -> Result<Self> {
        let (games, rules, seed): (_, _, u64) =
            (games.get("games")?, rules.0, seed.get("the seed")?);
        let make =
            |number| blackjack::Episodes::new(rules, later_seed(seed, number), shows_the_shoe);
        let batch = py.detach(|| Batch::new(games, make))?;
        warn(py, &batch.game(0)?.warnings())?;
        Ok(Self(batch.into()))
    }

    /// Ends the first game's round, and returns the reward for losing all that was staked.
    fn forfeit(&self) -> Result<f32> {
        Ok(self.0.lock().change(0, |game| Ok(game.forfeit()))?)
    }

    fn table(&self, number: Int) -> Result<py_blackjack::Table> {
        let number = number.get("the game's number")?;
        Ok(py_blackjack::Table(self.0.lock().game(number)?.table().clone().into()))
    }
}
