//! Games of Rummikub as episodes to learn from. A turn is a draw, or one of the best few moves.

use super::{Bot, Game};
use crate::learning::{Environment, Mask, Parts, Status, later_seed, reward_for_winning};
use crate::rummikub::{Move, Piece, Position, Rules};
use crate::{Error, Reason, Result, Saved, TurnBased, check};

/// Thirteen numbers in each colour, and then the joker.
const KINDS: usize = 53;

/// Action 0 draws, and action 1 makes the move that plays the most tiles.
#[derive(Clone)]
pub struct Episodes {
    game: Game,
    /// The best moves of the seat to move.
    moves: Vec<Move>,
    most_moves: usize,
    seed: u64,
}

impl Episodes {
    /// The first episode is the [`Game`] of this seed.
    pub fn new(players: usize, rules: Rules, seed: u64, moves: usize) -> Result<Self> {
        Self::at(Game::new(players, rules, Some(seed))?, seed, moves)
    }

    fn at(game: Game, seed: u64, moves: usize) -> Result<Self> {
        let most_moves = check::in_range("moves", moves, 1..=100)?;
        Ok(Self { moves: best_moves(&game, most_moves)?, game, most_moves, seed })
    }

    /// Goes on from another game, which must have the same players and rules, and not be over.
    /// Its pool is shuffled afresh, as follows from this episode's seed.
    pub fn start_from(&mut self, mut game: Game) -> Result<()> {
        if (game.players(), game.rules()) != (self.seats(), self.game.rules()) || game.is_over() {
            let message = "the game must be under way, with the environment's players and rules";
            return Err(Error::invalid(Reason::BadRules, message));
        }
        let seed = later_seed(self.seed, 1);
        game.reseed(Some(seed))?;
        *self = Self::at(game, seed, self.most_moves)?;
        Ok(())
    }

    /// 0 if the bot would draw. Otherwise the move whose tiles differ least from those it would play.
    pub fn bot_action(&self, bot: Bot) -> Result<usize> {
        let (mut after, seat) = (self.game.clone(), self.game.current_player());
        after.act(seat, after.bot_action(seat, bot)?)?;
        let counts = |pieces: &[Piece]| {
            let mut counts = [0; KINDS];
            self.count(pieces, &mut counts);
            counts
        };
        let (rack, left) = (self.game.rack(seat)?, after.rack(seat)?);
        let (held, kept) = (counts(rack), counts(left));
        let distance = |made: &Move| -> u32 {
            let played = counts(made.played());
            (0..KINDS).map(|kind| u32::from((played[kind] + kept[kind]).abs_diff(held[kind]))).sum()
        };
        let nearest = (1..).zip(&self.moves).min_by_key(|it| distance(it.1));
        Ok(nearest.filter(|_| left.len() < rack.len()).map_or(0, |it| it.0))
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn count(&self, pieces: &[Piece], counts: &mut [u8]) {
        let place = |(color, value): (_, u8)| {
            let row = self.game.colors().iter().position(|&it| it == color)?;
            Some(13 * row + usize::from(value) - 1)
        };
        for piece in pieces {
            counts[piece.face().and_then(place).unwrap_or(KINDS - 1)] += 1;
        }
    }
}

fn best_moves(game: &Game, limit: usize) -> Result<Vec<Move>> {
    let view = game.view(game.current_player())?;
    match game.is_over() {
        true => Ok(Vec::new()),
        false => Position::new(view.rack.clone(), &view.table).moves(&view.solve_options(), limit),
    }
}

impl Environment for Episodes {
    type Stored = (String, u64, usize);

    fn stored(&self) -> Self::Stored {
        (self.game.to_json(), self.seed, self.most_moves)
    }

    fn restored((game, seed, moves): Self::Stored) -> Result<Self> {
        Self::at(Game::from_json(&game)?, seed, moves)
    }

    fn seats(&self) -> usize {
        self.game.players()
    }

    fn action_names(&self) -> Vec<String> {
        ["draw".into()]
            .into_iter()
            .chain((1..=self.most_moves).map(|it| format!("move {it}")))
            .collect()
    }

    fn status(&self) -> Status {
        if self.game.is_over() { Status::Ended } else { Status::ToMove(self.game.current_player()) }
    }

    fn legal(&self, mask: &mut Mask) {
        (0..=self.moves.len()).for_each(|action| mask.set(action, true));
    }

    fn step(&mut self, action: usize) -> Result<()> {
        // The solver can give up on a position, and then the game must stay as it was.
        let (mut game, seat) = (self.game.clone(), self.game.current_player());
        match action.checked_sub(1) {
            Some(place) => _ = game.play(seat, self.moves[place].table())?,
            None => _ = game.draw(seat)?,
        }
        (self.moves, self.game) = (best_moves(&game, self.most_moves)?, game);
        Ok(())
    }

    fn reward(&self, seat: usize) -> f32 {
        reward_for_winning(self.game.winner(), seat, self.seats())
    }

    fn restart(&mut self) -> Result<()> {
        let seed = later_seed(self.seed, 1);
        *self = Self::new(self.seats(), *self.game.rules(), seed, self.most_moves)?;
        Ok(())
    }

    fn reseed(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        self.game.reseed(Some(seed))
    }

    fn observe(&self, seat: usize, parts: &mut impl Parts) {
        let view = self.game.view(seat).expect("the seat is in the game");
        let most = view.rules.copies.max(view.rules.jokers);
        self.count(&view.rack, parts.part("rack", &[KINDS], most));
        let table = parts.part("table", &[KINDS], most);
        view.table.iter().for_each(|meld| self.count(meld.pieces(), table));
        let rows = parts.part("moves", &[self.most_moves, KINDS], most).chunks_mut(KINDS);
        for (row, made) in rows.zip(&self.moves).filter(|_| seat == view.current_player) {
            self.count(made.played(), row);
        }
        let seats = || (seat..self.seats()).chain(0..seat).enumerate();
        let sizes = parts.part("rack_sizes", &[self.seats()], u8::MAX);
        seats().for_each(|(place, seat)| sizes[place] = view.rack_sizes[seat] as u8);
        let opened = parts.part("has_opened", &[self.seats()], 1);
        seats().for_each(|(place, seat)| opened[place] = view.has_opened[seat].into());
        parts.part("pool_size", &[], u8::MAX)[0] = view.pool_size as u8;
        parts.part("passes_in_a_row", &[], 6)[0] = view.passes_in_a_row as u8;
    }
}
