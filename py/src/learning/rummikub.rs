use parlour_core::rummikub;

use super::*;
use crate::rummikub as py_rummikub;

games!(RummikubGames of rummikub::Episodes);

#[pymethods]
impl RummikubGames {
    #[new]
    fn new(players: Int, rules: &py_rummikub::Rules, seed: Int, moves: Int) -> Result<Self> {
        let (players, seed, moves) =
            (players.get("players")?, seed.get("the seed")?, moves.get("moves")?);
        Ok(Self(Batch::new(1, |_| rummikub::Episodes::new(players, rules.0, seed, moves))?.into()))
    }

    fn start_from(&self, game: &py_rummikub::Game) -> Result<()> {
        let game = game.0.lock().clone();
        Ok(self.0.lock().change(0, |episodes| episodes.start_from(game))?)
    }

    fn bot_actions(&self, py: Python<'_>, bot: Word<rummikub::Bot>) -> Result<Vec<usize>> {
        Ok(vec![py.detach(|| self.0.lock().game(0)?.bot_action(bot.0))?])
    }

    fn game(&self) -> Result<py_rummikub::Game> {
        Ok(py_rummikub::Game(self.0.lock().game(0)?.game().clone().into()))
    }
}
