//! Gives the chances in a position. A search visits many that differ only a little, so the parts
//! that they share are worked out once.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::chances::Chances;
use super::features::{Estate, Holding, Inputs, Purse, Reach, Standings};
use super::network::{ENCODING, Network, Row, vectorised};
use super::seen::secret_pool;
use crate::settlers::board::{EdgeSet, Hex, NodeSet};
use crate::settlers::items::MAX_PLAYERS;
use crate::settlers::play::{Phase, Rules, State};

/// More estates than this would no longer fit the processor's cache.
const MOST_ESTATES: usize = 200;
/// No game is certain until it is won, so a win always beats a position that looks won.
const DOUBT: f32 = 1e-4;
/// These were fitted to games among masters. The network learns from games without trades, and a
/// lead is less safe with them.
const SURENESS_WITH_TRADES: f32 = 0.87;
const SURENESS_WITHOUT: f32 = 0.95;

type PerSeat<T> = ArrayVec<T, MAX_PLAYERS>;

/// One seat's part in what the estates depend on.
#[derive(PartialEq)]
struct Pieces<const W: usize> {
    buildings: [NodeSet<W>; 2],
    ways: [EdgeSet<W>; 2],
    wonder: (Option<u8>, u8),
    /// A wonder may require points. Elsewhere this is 0.
    points: u8,
}

/// A seat's last purse, the estate that it went with, and what the two add to its encoding.
struct LastPurse {
    purse: Purse,
    estate: usize,
    inputs: Inputs,
    sum: Row<ENCODING>,
}

/// For the positions of one game.
pub(super) struct Judge<'a, const W: usize> {
    network: &'a Network,
    sureness: f32,
    estates: Vec<(Estate, Row<ENCODING>)>,
    estate_of: FxHashMap<Holding<W>, usize>,
    last_board: (PerSeat<Pieces<W>>, Option<Hex>),
    last_estates: PerSeat<usize>,
    last_purses: [Option<LastPurse>; MAX_PLAYERS],
}

impl<'a, const W: usize> Judge<'a, W> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            sureness: 1.0,
            estates: Vec::with_capacity(32),
            estate_of: FxHashMap::default(),
            last_board: Default::default(),
            last_estates: PerSeat::new(),
            last_purses: Default::default(),
        }
    }

    /// For chances that people will read, which must be right and not only in the right order.
    pub fn for_people(network: &'a Network, rules: Rules) -> Self {
        let sureness = if rules.player_trades { SURENESS_WITH_TRADES } else { SURENESS_WITHOUT };
        Self { sureness, ..Self::new(network) }
    }

    /// The state must be as the observer sees it.
    pub fn chances(&mut self, state: &State<W>, observer: Option<usize>) -> Chances {
        if state.phase == Phase::Over {
            return Chances::won_by(state.turn);
        }
        self.prepare(state, observer);
        let (estates, network) = (self.current_estates(), self.network);
        let standings = Standings::new(state, observer, &estates);
        let mut encodings = PerSeat::new();
        for (seat, purse) in self.last_purses.iter().flatten().enumerate() {
            let inputs = standings.describe(seat);
            encodings.push(vectorised!({
                let mut encoding = network.encode(inputs.iter());
                encoding.add(1.0, &purse.sum);
                encoding
            }));
        }
        let chances = vectorised!(network.finish(&encodings, self.sureness).chances);
        let doubt = |seat| if seat < state.players { DOUBT / state.players as f32 } else { 0.0 };
        chances * (1.0 - DOUBT) + Chances(std::array::from_fn(doubt))
    }

    /// Visits the three blocks of each seat in turn.
    pub fn describe(
        &mut self,
        state: &State<W>,
        observer: Option<usize>,
        mut visit: impl FnMut([&Inputs; 3]),
    ) {
        self.prepare(state, observer);
        let estates = self.current_estates();
        let standings = Standings::new(state, observer, &estates);
        for (seat, purse) in self.last_purses.iter().flatten().enumerate() {
            visit([&estates[seat].inputs, &purse.inputs, &standings.describe(seat)]);
        }
    }

    fn current_estates(&self) -> PerSeat<&Estate> {
        self.last_estates.iter().map(|&index| &self.estates[index].0).collect()
    }

    fn prepare(&mut self, state: &State<W>, observer: Option<usize>) {
        let pieces = state.seated().iter().enumerate().map(|(index, seat)| Pieces {
            buildings: [seat.settlements, seat.cities],
            ways: seat.ways,
            wonder: (seat.wonder, seat.level),
            points: if state.has_wonders && seat.level == 0 { state.points(index) } else { 0 },
        });
        let board = (pieces.collect(), state.pirate);
        if board != self.last_board {
            self.last_board = board;
            self.find_estates(state);
        }
        let (pool, network) = (secret_pool(state, observer), self.network);
        for (seat, &estate) in self.last_estates.iter().enumerate() {
            let purse = Purse::of(state, seat, Some(pool).filter(|_| observer != Some(seat)));
            let last = &mut self.last_purses[seat];
            if last.as_ref().is_none_or(|last| last.estate != estate || last.purse != purse) {
                let (inputs, base) =
                    (purse.describe(&self.estates[estate].0), &self.estates[estate].1);
                let sum = vectorised!({
                    let mut sum = network.encode(inputs.iter());
                    sum.add(1.0, base);
                    sum
                });
                *last = Some(LastPurse { purse, estate, inputs, sum });
            }
        }
    }

    fn find_estates(&mut self, state: &State<W>) {
        if self.estates.len() > MOST_ESTATES {
            self.estates.clear();
            self.estate_of.clear();
            self.last_purses = Default::default();
        }
        self.last_estates.clear();
        for (seat, reach) in Reach::of_all(state).iter().enumerate() {
            let (holding, network) = (Holding::of(state, seat, reach), self.network);
            let index = self.estate_of.entry(holding).or_insert_with_key(|holding| {
                let estate = Estate::of(state, seat, reach, holding);
                let sum = vectorised!(network.encode(estate.inputs.iter()));
                self.estates.push((estate, sum));
                self.estates.len() - 1
            });
            self.last_estates.push(*index);
        }
    }
}
