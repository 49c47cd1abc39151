//! Trains a master by letting it play itself.

mod games;
mod learner;

use std::collections::VecDeque;

use super::Master;
use super::network::Network;
use crate::random::Random;
use crate::settlers::board::on_grid;
use crate::settlers::play::Setup;
use crate::{Error, Reason, Result, check, parallel};
use games::{Lesson, Sample};
use learner::{Learner, Pace};

const MAX_GAMES: usize = 10_000_000;
/// The games that are played with one set of weights.
const ROUND: usize = 32;
/// How often each sample is learned from, on average.
const USES: usize = 2;
/// A training from nothing first watches the strong bot, or its own games would never end.
const WATCHED_GAMES: usize = 640;
/// One that starts from a master skips this much of the schedule.
const HEAD_START: f32 = 0.3;

/// What to train a master for.
#[derive(Clone, Debug)]
pub struct TrainingOptions {
    /// Each game that it is to learn, with its number of players. They take turns, so one that is
    /// listed twice is played twice as often.
    pub tables: Vec<(Setup, usize)>,
    /// How many games it plays in all, up to 10,000,000.
    pub games: usize,
    /// The same options give the same weights, on any number of threads.
    pub seed: u64,
    /// The master to go on from, or `None` to start from nothing.
    pub start: Option<Master>,
}

impl TrainingOptions {
    /// Goes on from the built-in master, for one game and number of players.
    ///
    /// # Errors
    /// If the game is not for so many.
    pub fn new(setup: Setup, players: usize, games: usize, seed: u64) -> Result<Self> {
        let start = Some(Master::built_in(setup.blueprint(players)?).clone());
        Ok(Self { tables: vec![(setup, players)], games, seed, start })
    }
}

/// A training, and how far it has got.
///
/// ```
/// use parlour_core::settlers::{Master, Setup, Training, TrainingOptions};
///
/// let mut training = Training::new(TrainingOptions::new(Setup::default(), 3, 2, 1)?)?;
/// while !training.is_over() {
///     training.advance(None)?;
/// }
/// assert_eq!(training.games_played(), 2);
/// let master: Master = training.master();
/// # Ok::<(), parlour_core::Error>(())
/// ```
pub struct Training {
    options: TrainingOptions,
    played: usize,
    learner: Learner,
    /// The mean of the recent weights. It is steadier than the latest, and it plays the games.
    averaged: Network,
    samples: VecDeque<Sample>,
    /// How many of those came from the last round.
    fresh: usize,
}

/// The work of one round is its games, and beside them the study of the round before.
enum Done {
    Study(Box<Learner>),
    Game(Vec<Sample>),
}

impl Training {
    /// # Errors
    /// If there are no tables, one cannot be dealt, or `games` is out of range.
    pub fn new(options: TrainingOptions) -> Result<Self> {
        check::in_range("games", options.games, 1..=MAX_GAMES)?;
        if options.tables.is_empty() {
            return Err(Error::invalid(Reason::OutOfRange, "a training needs a game to learn"));
        }
        for (setup, players) in &options.tables {
            setup.deal(*players, Some(options.seed))?;
        }
        let learner =
            Learner::new(options.start.as_ref().map(|it| &*it.0), Random::seeded(options.seed));
        let averaged = learner.network.clone();
        Ok(Self { options, played: 0, learner, averaged, samples: VecDeque::new(), fresh: 0 })
    }

    /// Plays a few more games and learns, on `threads` threads or else on every core.
    pub fn advance(&mut self, threads: Option<usize>) -> Result<()> {
        let games = self.played..self.options.games.min(self.played + ROUND);
        let jobs: Vec<_> = [None].into_iter().chain(games.clone().map(Some)).collect();
        let work = |job: &Option<usize>| match *job {
            Some(game) => self.play(game).map(Done::Game),
            None => Ok(Done::Study(self.studied().into())),
        };
        let done = parallel::map(&jobs, threads, work)?.into_iter().collect::<Result<Vec<_>>>()?;
        (self.played, self.fresh) = (games.end, 0);
        for done in done {
            match done {
                Done::Study(learner) => self.adopt(*learner),
                Done::Game(samples) => {
                    self.fresh += samples.len();
                    self.samples.extend(samples);
                }
            }
        }
        if self.is_over() {
            self.adopt(self.studied());
            self.fresh = 0;
        }
        let kept = self.scheduled(40_000.0, 300_000.0) as usize;
        self.samples.drain(..self.samples.len().saturating_sub(kept));
        Ok(())
    }

    /// How many games have been played.
    pub fn games_played(&self) -> usize {
        self.played
    }

    /// Whether they all have.
    pub fn is_over(&self) -> bool {
        self.played == self.options.games
    }

    /// The master as it is now.
    pub fn master(&self) -> Master {
        Master::rounded(&self.averaged)
    }

    fn play(&self, game: usize) -> Result<Vec<Sample>> {
        let TrainingOptions { tables, seed, start, .. } = &self.options;
        let (setup, players) = &tables[game % tables.len()];
        let table = setup.deal(*players, Some(Random::subseed(*seed, game as u64)))?;
        let (is_watching, random) = (start.is_none() && game < WATCHED_GAMES, table.random);
        Ok(
            on_grid!(&table.state, it => Lesson::new(it, random, &self.averaged, is_watching).play()),
        )
    }

    fn studied(&self) -> Learner {
        let pace = Pace {
            rate: self.scheduled(3e-3, 1.5e-4),
            decay: self.scheduled(0.15, 0.05),
            batch: self.scheduled(256.0, 1024.0) as usize,
            revives: 2 * self.played < self.options.games,
        };
        let mut learner = self.learner.clone();
        learner.study(&self.samples, USES * self.fresh, &pace);
        learner
    }

    fn adopt(&mut self, learner: Learner) {
        let share = self.scheduled(0.4, 0.02);
        for (mean, latest) in
            self.averaged.rows_mut().flatten().zip(learner.network.rows().flatten())
        {
            *mean += share * (latest - *mean);
        }
        self.learner = learner;
    }

    /// A setting that goes from `first` to `last` by the same factor with each game.
    fn scheduled(&self, first: f32, last: f32) -> f32 {
        let skipped = if self.options.start.is_some() { HEAD_START } else { 0.0 };
        let done = skipped + (1.0 - skipped) * self.played as f32 / self.options.games as f32;
        first * libm::powf(last / first, done)
    }
}
