//! The maker's joker rule: a joker that is taken back must go into a new meld.
//!
//! A table joker is taken back if it ends the turn with none of the numbered tiles that it lay
//! with. Its meld is new if it does not hold the whole of any old meld. Twin tiles and jokers are
//! interchangeable, so a turn is legal if any way of matching old pieces to new places makes it so.

use super::bag::Bag;
use super::{JokerRule, Meld, Piece, Rules};
use crate::{Error, Reason};

/// The table as the turn began.
#[derive(Clone)]
pub(super) struct OldTable {
    melds: Vec<Bag>,
    /// The meld of each joker.
    jokers: Vec<usize>,
    /// Whether an old meld may be made new by exchanging one of its tiles for a twin.
    may_swap_twins: bool,
}

/// Where a numbered tile of an old meld must go, or must not.
#[derive(Clone, Copy)]
struct Demand {
    tile: Piece,
    old: usize,
    suspect: usize,
    goes_there: bool,
}

/// A search for a matching. Only the suspects matter: the melds with a joker that seem to hold the
/// whole of an old meld. Any joker may be in any other meld.
struct Matching<'a> {
    table: &'a OldTable,
    suspects: Vec<Bag>,
    laid: &'a Bag,
    /// For each table joker so far, the suspect that it is in.
    places: Vec<Option<usize>>,
    demands: Vec<Demand>,
}

fn numbered(pieces: &Bag) -> impl Iterator<Item = Piece> + use<> {
    pieces.kinds().filter(|piece| !piece.is_joker())
}

impl OldTable {
    /// `None` unless the rule applies to some joker of these melds.
    pub fn of(melds: &[Meld], rules: &Rules) -> Option<Self> {
        if rules.joker_rule != JokerRule::NewSet || !melds.iter().any(Meld::has_joker) {
            return None;
        }
        let melds: Vec<_> = melds.iter().map(|meld| Bag::of(meld.pieces())).collect();
        let jokers_of =
            |old: usize| std::iter::repeat_n(old, melds[old].count(Piece::JOKER).into());
        Some(Self {
            jokers: (0..melds.len()).flat_map(jokers_of).collect(),
            melds,
            may_swap_twins: true,
        })
    }

    /// A stricter rule, whose turns are plainly legal to a person who looks at the table.
    pub fn without_swapping_twins(&self) -> Self {
        Self { may_swap_twins: false, ..self.clone() }
    }

    /// Whether these pieces have a joker, and look like the whole of an old meld or more.
    pub fn suspects(&self, pieces: &Bag) -> bool {
        pieces.count(Piece::JOKER) > 0 && self.held_by(pieces).next().is_some()
    }

    /// The old melds that these pieces seem to hold whole.
    pub fn held_by<'a>(&'a self, pieces: &'a Bag) -> impl Iterator<Item = &'a Bag> {
        self.melds.iter().filter(|old| pieces.contains(old))
    }

    /// Whether this is a table joker, or a tile that one lay with, or a twin of those.
    pub fn is_a_companion(&self, tile: Piece) -> bool {
        self.jokers.iter().any(|&old| self.melds[old].count(tile) > 0)
    }

    /// Whether the turn that leaves this table is legal.
    pub fn allows(&self, table: &[Meld]) -> bool {
        self.allows_among(table, &Bag::of_melds(table))
    }

    /// Whether these melds can be part of a legal table of the pieces `laid`, if the rest of it has
    /// no suspect.
    pub fn allows_among(&self, melds: &[Meld], laid: &Bag) -> bool {
        self.matching(melds, laid).is_some()
    }

    /// The piece of one meld of a legal table that must be the right one of its twins.
    pub fn deciding_piece(&self, table: &[Meld], meld: &Meld) -> Option<Piece> {
        let laid = Bag::of_melds(table);
        let Matching { suspects, demands, .. } = self.matching(table, &laid)?;
        let is_here = |it: &&Demand| suspects[it.suspect] == Bag::of(meld.pieces());
        let twinned = demands.iter().filter(is_here).find(|it| laid.count(it.tile) > 1);
        Some(twinned.map_or(Piece::JOKER, |demand| demand.tile))
    }

    /// Says which meld breaks the rule, in a table that does.
    pub fn refusal(&self, table: &[Meld]) -> Error {
        let laid = Bag::of_melds(table);
        let is_enough = |count: &usize| !self.allows_among(&table[..*count], &laid);
        let meld = (1..=table.len()).find(is_enough).map(|count| table[count - 1].to_string());
        let message = format!(
            "a joker that is taken back must go into a new meld, and {} holds the whole of an old one",
            meld.unwrap_or_default()
        );
        Error::illegal(Reason::JokerLocked, message)
    }

    fn matching<'a>(&'a self, melds: &[Meld], laid: &'a Bag) -> Option<Matching<'a>> {
        let with_jokers = melds.iter().filter(|it| it.has_joker()).map(|it| Bag::of(it.pieces()));
        let suspects = with_jokers.filter(|it| self.suspects(it)).collect();
        let (places, demands) = (Vec::new(), Vec::new());
        let mut matching = Matching { table: self, suspects, laid, places, demands };
        matching.place_jokers().then_some(matching)
    }
}

impl Matching<'_> {
    /// How many of this piece there are in a suspect or, for `None`, outside them all.
    fn room(&self, piece: Piece, place: Option<usize>) -> usize {
        let in_suspects = || self.suspects.iter().map(|it| it.count(piece)).sum::<u8>();
        let outside = || self.laid.count(piece).saturating_sub(in_suspects());
        place.map_or_else(outside, |suspect| self.suspects[suspect].count(piece)).into()
    }

    fn all_places(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        [None].into_iter().chain((0..self.suspects.len()).map(Some))
    }

    fn place_jokers(&mut self) -> bool {
        if self.places.len() == self.table.jokers.len() {
            return self.excuse(0);
        }
        self.all_places().any(|place| {
            let taken = self.places.iter().filter(|&&it| it == place).count();
            self.places.push(place);
            let works = taken < self.room(Piece::JOKER, place) && self.place_jokers();
            self.places.pop();
            works
        })
    }

    /// Finds why each joker from this one on may be where it is: it has kept a companion, or its
    /// meld lacks a piece of each old one.
    fn excuse(&mut self, joker: usize) -> bool {
        let Some(&place) = self.places.get(joker) else { return true };
        let Some(suspect) = place else { return self.excuse(joker + 1) };
        let old = self.table.jokers[joker];
        let mut companions = numbered(&self.table.melds[old].shared_with(&self.suspects[suspect]));
        companions.any(|tile| {
            self.with(Demand { tile, old, suspect, goes_there: true }, |it| it.excuse(joker + 1))
        }) || self.break_up(0, joker, suspect)
    }

    /// Keeps a piece of each old meld from `first` on out of this joker's suspect.
    fn break_up(&mut self, first: usize, joker: usize, suspect: usize) -> bool {
        let OldTable { melds, jokers, may_swap_twins } = self.table;
        let has_lost_a_joker =
            |old| jokers.iter().zip(&self.places).any(|it| *it.0 == old && *it.1 != Some(suspect));
        let is_whole =
            |&old: &usize| self.suspects[suspect].contains(&melds[old]) && !has_lost_a_joker(old);
        let Some(old) = (first..melds.len()).find(is_whole) else { return self.excuse(joker + 1) };
        *may_swap_twins
            && numbered(&melds[old]).any(|tile| {
                let demand = Demand { tile, old, suspect, goes_there: false };
                self.with(demand, |it| it.break_up(old + 1, joker, suspect))
            })
    }

    /// Goes on with one more demand, and takes it back if that fails.
    fn with(&mut self, demand: Demand, go_on: impl FnOnce(&mut Self) -> bool) -> bool {
        self.demands.push(demand);
        let works = self.can_place(demand.tile, 0, &mut Vec::new()) && go_on(self);
        if !works {
            self.demands.pop();
        }
        works
    }

    /// Whether the copies of a tile in the old melds from `first` on can all meet their demands.
    fn can_place(&self, tile: Piece, first: usize, taken: &mut Vec<Option<usize>>) -> bool {
        let demands = || self.demands.iter().filter(|it| it.tile == tile);
        let Some(old) = demands().map(|it| it.old).filter(|&old| old >= first).min() else {
            return true;
        };
        self.all_places().any(|place| {
            let is_met =
                |it: &Demand| it.old != old || it.goes_there == (place == Some(it.suspect));
            let has_room = taken.iter().filter(|&&it| it == place).count() < self.room(tile, place);
            taken.push(place);
            let works = has_room && demands().all(is_met) && self.can_place(tile, old + 1, taken);
            taken.pop();
            works
        })
    }
}
