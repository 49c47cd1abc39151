//! Matches between bots, for any game that has a winner.
//!
//! Each deal is played once for each entry, with the seats rotated, so that luck mostly cancels.
//!
//! ```
//! use parlour_core::matches::{Entry, Match};
//! use parlour_core::rummikub::{Action, Bot, Game, Rules};
//!
//! let entries = vec![Entry::BuiltIn(Bot::Solver), Entry::Own("idler".into())];
//! let mut contest = Match::<Game>::new(entries, Rules::default(), 10, 1)?;
//! while contest.advance(None)?.is_some() {
//!     // A real bot would look at `contest.view()`.
//!     contest.act(Action::Draw)?;
//! }
//! assert_eq!(contest.standings()[0].wins, 10);
//! # Ok::<(), parlour_core::Error>(())
//! ```

mod contest;
mod records;
mod standings;

use std::ops::Range;

use crate::random::Random;
use crate::{Error, Reason, Result, TurnBased, check, parallel};
pub use contest::{Contest, Ending, Entry};
pub use standings::{Outcome, Standing};

pub(crate) const MAX_GAMES: usize = 1_000_000;
/// A game that lasts longer has no winner. Only bots that make no progress get this far.
pub(crate) const MAX_TURNS: usize = 20_000;

/// Each action of a game, with its seat.
type History<G> = Vec<(usize, <G as TurnBased>::Action)>;

/// A game of the match that has begun.
struct Playing<G: Contest> {
    number: usize,
    game: G,
    turns: usize,
    /// Its actions so far, if the match keeps records.
    history: Option<History<G>>,
}

/// A match, or a part of one, and how far it has got.
pub struct Match<G: Contest> {
    entries: Vec<Entry<G::Bot>>,
    rules: G::Rules,
    seed: u64,
    /// The numbers of the games that have not begun.
    waiting: Range<usize>,
    playing: Option<Playing<G>>,
    outcomes: Vec<Outcome>,
    keeps_records: bool,
    /// The number and the actions of each game that was played here, if records are kept.
    histories: Vec<(usize, History<G>)>,
}

impl<G: Contest> Match<G> {
    /// A match of 1 to 1,000,000 games. The first deal has `seed`, and the later ones
    /// follow from it. Matches with different seeds share no deal.
    ///
    /// # Errors
    /// If `games` is out of range, or the rules do not allow so many players.
    pub fn new(
        entries: Vec<Entry<G::Bot>>,
        rules: impl Into<G::Rules>,
        games: usize,
        seed: u64,
    ) -> Result<Self> {
        let rules = rules.into();
        check::in_range("games", games, 1..=MAX_GAMES)?;
        G::deal(entries.len(), &rules, seed)?;
        Ok(Self::of_games(entries, rules, seed, 0..games))
    }

    fn of_games(
        entries: Vec<Entry<G::Bot>>,
        rules: G::Rules,
        seed: u64,
        waiting: Range<usize>,
    ) -> Self {
        let (outcomes, histories) = (Vec::new(), Vec::new());
        Self {
            entries,
            rules,
            seed,
            waiting,
            playing: None,
            outcomes,
            keeps_records: false,
            histories,
        }
    }

    /// Some of this match's games, counted from 0, to be played elsewhere and then added with
    /// [`Match::record`]. The standings are the same however the games are shared out.
    ///
    /// # Errors
    /// If the match has no such games.
    pub fn part(&self, games: Range<usize>) -> Result<Self> {
        check::in_range("stop", games.end, 0..=self.waiting.end)?;
        check::in_range("start", games.start, 0..=games.end)?;
        let part = Self::of_games(self.entries.clone(), self.rules.clone(), self.seed, games);
        Ok(Self { keeps_records: self.keeps_records, ..part })
    }

    /// Plays on until one of your own bots must move, and gives its place among the entries. Gives
    /// `None` once every game is over. If all the bots are built in, the games are shared among
    /// `threads` threads, or else every core.
    pub fn advance(&mut self, threads: Option<usize>) -> Result<Option<usize>> {
        loop {
            let entry = self.advance_briefly(threads)?;
            if entry.is_some() || self.is_over() {
                return Ok(entry);
            }
        }
    }

    /// As [`Match::advance`], but it also gives `None` after a game, or a fraction of a second. The
    /// caller can then show progress, or stop.
    pub fn advance_briefly(&mut self, threads: Option<usize>) -> Result<Option<usize>> {
        if self.entries.iter().all(|entry| matches!(entry, Entry::BuiltIn(_))) {
            let outcomes = parallel::briefly(self.waiting.len(), threads, |offset| {
                let mut playing = self.begin(self.waiting.start + offset)?;
                self.play_built_in(&mut playing).map(|_| (self.outcome(&playing), playing.history))
            })?;
            self.waiting.start += outcomes.len();
            for finished in outcomes {
                let (outcome, history) = finished?;
                self.finish(outcome, history);
            }
            return Ok(None);
        }
        parallel::check_threads(threads)?;
        let mut playing = match self.playing.take() {
            Some(playing) => playing,
            None => match self.waiting.next() {
                Some(number) => self.begin(number)?,
                None => return Ok(None),
            },
        };
        let entry = self.play_built_in(&mut playing)?;
        match entry {
            Some(_) => self.playing = Some(playing),
            None => self.finish(self.outcome(&playing), playing.history),
        }
        Ok(entry)
    }

    /// Whether every game has been played.
    pub fn is_over(&self) -> bool {
        self.waiting.is_empty() && self.playing.is_none()
    }

    /// What the bot of your own that must move may know.
    ///
    /// # Errors
    /// [`Reason::WrongState`] unless [`Match::advance`] has just given an entry.
    pub fn view(&self) -> Result<G::View> {
        let (playing, seat) = self.own_turn()?;
        playing.game.view(Some(seat))
    }

    /// Makes the move of the bot of your own that must move.
    ///
    /// # Errors
    /// As [`Match::view`], or the game's own refusal, with the seed and turn that reproduce it.
    pub fn act(&mut self, action: G::Action) -> Result<()> {
        let (_, seat) = self.own_turn()?;
        let acted = self.playing.as_mut().map_or(Ok(()), |playing| playing.act(seat, action));
        acted.map_err(|error| error.within(self.whereabouts().unwrap_or_default()))
    }

    /// Says which of your own bots is to move, and how to get there again, like `my_bot, at turn 7
    /// of the game with seed 3 and the seats solver, my_bot`.
    ///
    /// # Errors
    /// As [`Match::view`].
    pub fn whereabouts(&self) -> Result<String> {
        let (Playing { number, turns, .. }, seat) = self.own_turn()?;
        let seated = |seat| &self.entries[self.entry_at(*number, seat)];
        Ok(format!(
            "{}, at turn {} of the game with seed {} and the seats {}",
            seated(seat),
            turns + 1,
            self.seed_of(*number),
            check::joined((0..self.entries.len()).map(seated), ", ")
        ))
    }

    /// The games that are over.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// Adds the games that a [`Match::part`] played.
    ///
    /// # Errors
    /// If they have another number of entries.
    pub fn record(&mut self, outcomes: &[Outcome]) -> Result<()> {
        let entries = self.entries.len();
        for outcome in outcomes {
            check::in_range("the number of entries", outcome.scores.len(), entries..=entries)?;
        }
        self.outcomes.extend_from_slice(outcomes);
        Ok(())
    }

    /// How each entry has done in the games that are over.
    pub fn standings(&self) -> Vec<Standing> {
        standings::of(&self.outcomes, self.entries.len())
    }

    /// How many actions were taken in the games that are over.
    pub fn actions(&self) -> u64 {
        self.outcomes.iter().map(|outcome| outcome.actions as u64).sum()
    }

    /// How many of those games were cut off after 20,000 actions, with no winner.
    pub fn unfinished(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.winner.is_none()).count()
    }

    /// The seed that deals the game with this number, counted from 0.
    pub fn seed_of(&self, number: usize) -> u64 {
        match number / self.entries.len() {
            0 => self.seed,
            deal => Random::subseed(self.seed, deal as u64),
        }
    }

    fn entry_at(&self, number: usize, seat: usize) -> usize {
        (number + seat) % self.entries.len()
    }

    fn begin(&self, number: usize) -> Result<Playing<G>> {
        let game = G::deal(self.entries.len(), &self.rules, self.seed_of(number))?;
        Ok(Playing { number, game, turns: 0, history: self.keeps_records.then(Vec::new) })
    }

    fn finish(&mut self, outcome: Outcome, history: Option<History<G>>) {
        self.histories.extend(history.map(|history| (outcome.game, history)));
        self.outcomes.push(outcome);
    }

    /// Returns the entry of your own that must move, or `None` at the end of the game.
    fn play_built_in(&self, playing: &mut Playing<G>) -> Result<Option<usize>> {
        let seated = |seat| &self.entries[self.entry_at(playing.number, seat)];
        let seated: Vec<_> = (0..self.entries.len()).map(seated).collect();
        while let Some(seat) = playing.seat_to_move() {
            let Entry::BuiltIn(bot) = *seated[seat] else {
                return Ok(Some(self.entry_at(playing.number, seat)));
            };
            if playing.history.is_some() {
                playing.act(seat, playing.game.choose(seat, bot)?)?;
            } else {
                playing.game.let_act(seat, bot)?;
                playing.turns += 1;
            }
        }
        Ok(None)
    }

    fn own_turn(&self) -> Result<(&Playing<G>, usize)> {
        let turn = self.playing.as_ref().and_then(|it| Some((it, it.seat_to_move()?)));
        let is_own = |&(playing, seat): &(&Playing<G>, usize)| {
            matches!(self.entries[self.entry_at(playing.number, seat)], Entry::Own(_))
        };
        let message = "no bot of your own is to move; advance the match first";
        turn.filter(is_own).ok_or_else(|| Error::illegal(Reason::WrongState, message))
    }

    fn outcome(&self, playing: &Playing<G>) -> Outcome {
        let (Ending { winner, mut scores }, game) = (playing.game.ending(), playing.number);
        scores.resize(self.entries.len(), 0);
        scores.rotate_right(self.entry_at(game, 0));
        let winner = winner.map(|seat| self.entry_at(game, seat));
        Outcome { game, winner, scores, actions: playing.turns }
    }
}

impl<G: Contest> Playing<G> {
    fn seat_to_move(&self) -> Option<usize> {
        self.game.current_player().filter(|_| self.turns < MAX_TURNS)
    }

    fn act(&mut self, seat: usize, action: G::Action) -> Result<()> {
        self.game.act(seat, action.clone())?;
        if let Some(history) = &mut self.history {
            history.push((seat, action));
        }
        self.turns += 1;
        Ok(())
    }
}
