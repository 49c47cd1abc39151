//! Plays the rounds of a few chunks side by side.
//!
//! Each round must wait for the last to say where its cards begin. Other chunks' rounds need not,
//! so taking them in turn keeps the processor busy.

use std::ops::Range;

use super::count::{BINS, COUNTS, bin_of};
use super::deck::Deck;
use super::tally::{ONE_SPOT_SLOTS, SLOTS, Tally};
use super::{CHUNK_ROUNDS, Report, Simulation, SimulationOptions};

/// How many chunks are worth playing side by side.
pub(super) const LANES: u64 = 4;

struct Chunk {
    deck: Deck,
    rounds: u64,
    is_seated: bool,
}

/// What the chunks have in common, and their results together.
struct Session<'a> {
    simulation: &'a Simulation,
    /// By the bin of the count.
    spots: [u8; BINS],
    slots: usize,
    /// The rounds in each slot of each bin.
    tallies: Vec<u32>,
    watched: u64,
    /// The count at which a player who is only watching goes to a new shoe.
    give_up_at: Option<i32>,
}

impl Simulation {
    pub(super) fn run_together(&self, chunks: Range<u64>) -> Report {
        let options = &self.options;
        let chunk = |number: u64| Chunk {
            deck: Deck::seeded(&self.players.rules, options.counting(), options.seed, number),
            rounds: CHUNK_ROUNDS.min(options.rounds - number * CHUNK_ROUNDS),
            is_seated: false,
        };
        let mut chunks: Vec<_> = chunks.map(chunk).collect();
        let slots = if options.spots.most() > 1 { SLOTS } else { ONE_SPOT_SLOTS };
        let spots = std::array::from_fn(|bin| options.spots.at(COUNTS.start() + bin as i32));
        let tallies = vec![0; BINS * slots];
        let give_up_at =
            options.leave_at.filter(|&it| it < options.first_count(&self.players.rules));
        let mut session =
            Session { simulation: self, spots, slots, tallies, watched: 0, give_up_at };
        let is_plain = slots == ONE_SPOT_SLOTS && options.enter_at.or(options.leave_at).is_none();

        // Only the last chunk can be shorter than the others.
        let mut done = 0;
        while let Some(&Chunk { rounds, .. }) = chunks.last() {
            for _ in done..rounds {
                if is_plain {
                    chunks.iter_mut().for_each(|chunk| session.play_plain_round(&mut chunk.deck));
                } else {
                    chunks.iter_mut().for_each(|chunk| session.play_any_round(chunk));
                }
            }
            done = rounds;
            chunks.pop();
        }
        let tally = |slots: &[u32]| Tally::new(slots.iter().map(|&it| it.into()).collect());
        let bins = COUNTS.zip(session.tallies.chunks(slots));
        let tallies = bins.filter_map(|(count, slots)| Some((count, tally(slots)?)));
        self.report(tallies.collect(), session.watched)
    }
}

impl Session<'_> {
    #[inline(always)]
    fn play_one_spot(&self, deck: &mut Deck) -> usize {
        let Simulation { machine, players, .. } = self.simulation;
        machine.play_round(deck).unwrap_or_else(|| players.play_round(deck, 1).slot())
    }

    /// For a player who has one spot from the first round of every shoe to its last.
    #[inline(always)]
    fn play_plain_round(&mut self, deck: &mut Deck) {
        deck.start_round();
        let bin = if deck.is_counted { bin_of(deck.count(None)) } else { bin_of(0) };
        let slot = self.play_one_spot(deck);
        self.tallies[bin * ONE_SPOT_SLOTS + slot] += 1;
    }

    fn play_any_round(&mut self, Chunk { deck, is_seated, .. }: &mut Chunk) {
        let SimulationOptions { enter_at, leave_at, .. } = self.simulation.options;
        deck.start_round();
        let leave_at = if *is_seated { leave_at } else { self.give_up_at };
        if deck.next > 0 && leave_at.is_some_and(|low| deck.count(None) <= low) {
            deck.shuffle();
        }
        let count = deck.count(None);
        *is_seated = (*is_seated && deck.next > 0) || enter_at.is_none_or(|high| count >= high);
        let spots = if *is_seated { self.spots[bin_of(count)] } else { 1 };
        let slot = match spots {
            1 => self.play_one_spot(deck),
            _ => self.simulation.players.play_round(deck, spots).slot(),
        };
        match is_seated {
            true => self.tallies[bin_of(count) * self.slots + slot] += 1,
            false => self.watched += 1,
        }
    }
}
