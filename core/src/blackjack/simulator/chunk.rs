//! Plays the rounds of a few chunks side by side.
//!
//! Each round must wait for the last to say where its cards begin. Other chunks' rounds need not,
//! so taking them in turn keeps the processor busy.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::count::{BINS, COUNTS, bin_of};
use super::cover::{Cover, LastBet};
use super::deck::Deck;
use super::tally::{ONE_SPOT_SLOTS, SLOTS, Slot, Tally, Winnings};
use super::{CHUNK_ROUNDS, Report, Simulation, SimulationOptions};

/// How many chunks are worth playing side by side.
pub(super) const LANES: u64 = 4;

struct Chunk {
    deck: Deck,
    rounds: u64,
    is_seated: bool,
    last_bet: Option<LastBet>,
}

/// What the chunks have in common, and their results together.
struct Session<'a> {
    simulation: &'a Simulation,
    /// These two are by the bin of the count.
    spots: [u8; BINS],
    bets: [f64; BINS],
    slots: usize,
    /// The rounds in each slot of each bin.
    tallies: Vec<u32>,
    /// Those of them in which cover changed the bet, by the bin and the bits of the real bet.
    covered: FxHashMap<(usize, u64), Vec<u32>>,
    watched: u64,
    give_up_at: Option<i32>,
}

impl Simulation {
    pub(super) fn run_together(&self, chunks: Range<u64>) -> Report {
        let (options, rules) = (&self.options, &self.players.rules);
        let chunk = |number: u64| Chunk {
            deck: Deck::new(rules, options, number),
            rounds: CHUNK_ROUNDS.min(options.rounds - number * CHUNK_ROUNDS),
            is_seated: false,
            last_bet: None,
        };
        let mut chunks: Vec<_> = chunks.map(chunk).collect();
        let slots = if options.spots.most() > 1 { SLOTS } else { ONE_SPOT_SLOTS };
        let mut session = Session {
            simulation: self,
            spots: std::array::from_fn(|bin| options.spots.at(count_of(bin))),
            bets: std::array::from_fn(|bin| options.bets.bet(count_of(bin))),
            slots,
            tallies: vec![0; BINS * slots],
            covered: FxHashMap::default(),
            watched: 0,
            give_up_at: options.watcher_leaves_at(rules),
        };
        let is_plain = slots == ONE_SPOT_SLOTS
            && options.enter_at.or(options.leave_at).is_none()
            && options.cover.is_none();

        // Only the last chunk can be shorter than the others.
        let mut done = 0;
        while let Some(&Chunk { rounds, .. }) = chunks.last() {
            match &mut chunks[..] {
                [a, b, c, d] if is_plain => {
                    let mut decks = [a, b, c, d].map(|chunk| &mut chunk.deck);
                    (done..rounds).for_each(|_| session.play_plain_rounds(&mut decks));
                }
                chunks => (done..rounds)
                    .for_each(|_| chunks.iter_mut().for_each(|it| session.play_any_round(it))),
            }
            done = rounds;
            chunks.pop();
        }
        session.report()
    }
}

fn count_of(bin: usize) -> i32 {
    COUNTS.start() + bin as i32
}

impl Session<'_> {
    /// For a player who has one spot from the first round of every shoe to its last.
    #[inline(always)]
    fn play_plain_rounds(&mut self, decks: &mut [&mut Deck; LANES as usize]) {
        let (Simulation { machine, players, .. }, mut bins) =
            (self.simulation, [bin_of(0); LANES as usize]);
        decks.iter_mut().for_each(|deck| deck.start_round());
        if decks[0].is_counted {
            bins.iter_mut()
                .zip(&*decks)
                .for_each(|(bin, deck)| *bin = bin_of(deck.betting_count()));
        }
        let walks = machine.begin_rounds(decks.each_ref().map(|deck| &**deck));
        for ((deck, walk), bin) in decks.iter_mut().zip(walks).zip(bins) {
            let slot = machine
                .finish_round(walk, deck)
                .unwrap_or_else(|| players.play_round(deck, 1).slot());
            self.tallies[bin * ONE_SPOT_SLOTS + slot] += 1;
        }
    }

    fn play_any_round(&mut self, Chunk { deck, is_seated, last_bet, .. }: &mut Chunk) {
        let SimulationOptions { enter_at, leave_at, cover, .. } = self.simulation.options;
        deck.start_round();
        let leave_at = if *is_seated { leave_at } else { self.give_up_at };
        if deck.next > 0 && leave_at.is_some_and(|low| deck.betting_count() <= low) {
            deck.shuffle();
            *last_bet = None;
        }
        let count = deck.betting_count();
        *is_seated = (*is_seated && deck.next > 0) || enter_at.is_none_or(|high| count >= high);
        let bin = bin_of(count);
        let Simulation { machine, players, .. } = self.simulation;
        let spots = if *is_seated { self.spots[bin] } else { 1 };
        let quickly = if spots == 1 { machine.play_round(deck) } else { None };
        let slot = quickly.unwrap_or_else(|| players.play_round(deck, spots).slot());
        match is_seated {
            true => self.tallies[bin * self.slots + slot] += 1,
            false => self.watched += 1,
        }
        if let Some(cover) = &cover {
            let has_bet = *is_seated && self.bets[bin] > 0.0;
            *last_bet = has_bet.then(|| self.bet_under(cover, *last_bet, bin, slot));
        }
    }

    /// Notes the round's real bet, if that was not the ramp's.
    fn bet_under(
        &mut self,
        cover: &Cover,
        last: Option<LastBet>,
        bin: usize,
        slot: Slot,
    ) -> LastBet {
        let bet = last.map_or(self.bets[bin], |last| cover.limit(self.bets[bin], last));
        if bet != self.bets[bin] {
            self.covered.entry((bin, bet.to_bits())).or_insert_with(|| vec![0; self.slots])
                [slot] += 1;
        }
        let won = Winnings::of(slot).units(self.simulation.players.rules.blackjack_pays);
        (bet, won.total_cmp(&0.0))
    }

    fn report(self) -> Report {
        let tally = |slots: &[u32]| Tally::new(slots.iter().map(|&it| it.into()).collect());
        let mut report = self.simulation.empty_report();
        let bins = COUNTS.zip(self.tallies.chunks(self.slots));
        report.rounds = bins.filter_map(|(count, slots)| Some((count, tally(slots)?))).collect();
        report.covered = (self.covered.iter())
            .filter_map(|(&(bin, bet), slots)| Some(((count_of(bin), bet), tally(slots)?)))
            .collect();
        report.watched = self.watched;
        report
    }
}
