//! The legal actions of a seat. Only this module decides what is legal.
//!
//! They are held as sets of bits, so a bot can count them and pick one without listing them all.

use arrayvec::ArrayVec;

use super::{Action, Card, Hand, Phase, State, Way};
use crate::bits::ones;
use crate::settlers::board::{Edge, EdgeSet, Hex, MAX_WONDERS, NodeSet, nth_bit};
use crate::settlers::items::{MAX_PLAYERS, Resource};

// The first bit of each kind of action that names no place.
const END_TURN: usize = 0;
const ROLL: usize = 1;
const BUY_CARD: usize = 2;
const KNIGHT: usize = 3;
const ROAD_BUILDING: usize = 4;
const YEAR_OF_PLENTY: usize = 5;
const MONOPOLY: usize = 6;
const DISCARD: usize = MONOPOLY + 5;
const TAKE: usize = DISCARD + 5;
const TRADE: usize = TAKE + 5;
const ROB: usize = TRADE + 25;
const WONDER: usize = ROB + MAX_PLAYERS;
const _: () = assert!(WONDER + MAX_WONDERS <= 64);

/// The action that each bit stands for.
pub(crate) const PLAIN: [Action; 64] = {
    let (mut all, mut bit) = ([Action::EndTurn; 64], 0);
    while bit < all.len() {
        let kinds = Resource::ALL;
        all[bit] = match bit {
            END_TURN => Action::EndTurn,
            ROLL => Action::Roll,
            BUY_CARD => Action::BuyCard,
            KNIGHT => Action::Knight,
            ROAD_BUILDING => Action::RoadBuilding,
            YEAR_OF_PLENTY => Action::YearOfPlenty,
            MONOPOLY..DISCARD => Action::Monopoly(kinds[bit - MONOPOLY]),
            DISCARD..TAKE => Action::Discard(kinds[bit - DISCARD]),
            TAKE..TRADE => Action::Take(kinds[bit - TAKE]),
            TRADE..ROB => Action::Trade(kinds[(bit - TRADE) / 5], kinds[(bit - TRADE) % 5]),
            ROB..WONDER => Action::Rob((bit - ROB) as u8),
            _ => Action::Wonder((bit - WONDER) as u8 + 1),
        };
        bit += 1;
    }
    all
};

/// Actions that differ only in their place.
#[derive(Clone, Copy)]
enum Group<const W: usize> {
    Settlements(NodeSet<W>),
    Cities(NodeSet<W>),
    Robber(NodeSet<W>),
    Pirate(NodeSet<W>),
    Ways(Way, EdgeSet<W>),
    ShipMoves(Edge, EdgeSet<W>),
    One(Action),
}

impl<const W: usize> Group<W> {
    #[inline]
    fn len(&self) -> u32 {
        match self {
            Self::Settlements(nodes)
            | Self::Cities(nodes)
            | Self::Robber(nodes)
            | Self::Pirate(nodes) => nodes.len(),
            Self::Ways(_, edges) | Self::ShipMoves(_, edges) => edges.len(),
            Self::One(_) => 1,
        }
    }

    fn nth(&self, index: u32) -> Action {
        match *self {
            Self::Settlements(nodes) => Action::Settlement(nodes.nth(index)),
            Self::Cities(nodes) => Action::City(nodes.nth(index)),
            Self::Robber(tops) => Action::Robber(Hex(tops.nth(index))),
            Self::Pirate(tops) => Action::Pirate(Hex(tops.nth(index))),
            Self::Ways(way, edges) => way.on(edges.nth(index)),
            Self::ShipMoves(ship, edges) => Action::MoveShip(ship, edges.nth(index)),
            Self::One(action) => action,
        }
    }
}

/// Every legal action but the offers, which are too many, and the trades that name their rate.
#[derive(Default)]
pub(crate) struct Choices<const W: usize> {
    plain: u64,
    /// Each with its length. There is room for four kinds of piece, and for every ship to move.
    groups: ArrayVec<(Group<W>, u32), 19>,
    in_groups: u32,
}

impl<const W: usize> Choices<W> {
    pub fn len(&self) -> u32 {
        self.plain.count_ones() + self.in_groups
    }

    /// The index must be below the length.
    #[inline]
    pub fn nth(&self, mut index: u32) -> Action {
        for (group, len) in &self.groups {
            match index.checked_sub(*len) {
                Some(rest) => index = rest,
                None => return group.nth(index),
            }
        }
        PLAIN[nth_bit(self.plain, index) as usize % PLAIN.len()]
    }

    pub fn iter(&self) -> impl Iterator<Item = Action> {
        (0..self.len()).map(|index| self.nth(index))
    }

    /// The actions that name no place, as indices into [`PLAIN`].
    pub fn plain(&self) -> impl Iterator<Item = usize> {
        ones(self.plain)
    }

    /// Visits all the other actions, far more quickly than [`Choices::iter`] would.
    #[inline]
    pub fn for_each_placed(&self, mut visit: impl FnMut(Action)) {
        for (group, _) in &self.groups {
            match *group {
                Group::Settlements(nodes) => {
                    nodes.iter().for_each(|it| visit(Action::Settlement(it)))
                }
                Group::Cities(nodes) => nodes.iter().for_each(|it| visit(Action::City(it))),
                Group::Robber(tops) => tops.iter().for_each(|it| visit(Action::Robber(Hex(it)))),
                Group::Pirate(tops) => tops.iter().for_each(|it| visit(Action::Pirate(Hex(it)))),
                Group::Ways(way, edges) => edges.iter().for_each(|it| visit(way.on(it))),
                Group::ShipMoves(ship, edges) => {
                    edges.iter().for_each(|it| visit(Action::MoveShip(ship, it)))
                }
                Group::One(action) => visit(action),
            }
        }
    }

    pub fn contains(&self, action: Action) -> bool {
        self.iter().any(|choice| choice == action)
    }

    #[inline]
    fn add(&mut self, group: Group<W>) {
        let len = group.len();
        self.groups.push((group, len));
        self.in_groups += len;
    }

    fn allow(&mut self, first_bit: usize, bits: impl Into<u64>) {
        self.plain |= bits.into() << first_bit;
    }
}

impl<const W: usize> State<W> {
    pub fn choices(&self, seat: usize) -> Choices<W> {
        let mut choices = Choices::default();
        if self.may_act(seat) {
            self.find_choices(seat, &mut choices);
        }
        choices
    }

    pub fn allows(&self, seat: usize, action: Action) -> bool {
        match action {
            Action::Offer(offer) => {
                self.takes_offers_from(seat) && self.seats[seat].hand.covers(offer.given())
            }
            Action::TradeAt(rate, give, get) => {
                self.choices(seat).contains(Action::Trade(give, get))
                    && self.has_rate(seat, rate, give)
                    && self.seats[seat].hand.get(give) >= rate.into()
            }
            _ => self.choices(seat).contains(action),
        }
    }

    /// For a seat that may act. The caller passes in the buffer, because it is too large to move often.
    #[inline(always)]
    pub fn find_choices(&self, seat: usize, choices: &mut Choices<W>) {
        match self.phase {
            Phase::Roll => {
                choices.allow(ROLL, true);
                self.find_cards(seat, choices);
            }
            Phase::Build => {
                self.find_purchases(seat, choices);
                self.find_cards(seat, choices);
                choices.allow(TRADE, self.bank_trades(seat));
                if self.has_ships && !self.so_far.ship_moved {
                    self.find_ship_moves(seat, choices);
                }
            }
            Phase::SpecialBuilding => self.find_purchases(seat, choices),
            Phase::Discard => choices.allow(DISCARD, self.seats[seat].hand.kinds()),
            Phase::Take => choices.allow(TAKE, self.bank.kinds()),
            Phase::Robber => {
                choices.add(Group::Robber(self.robber_sites()));
                choices.add(Group::Pirate(self.pirate_sites()));
            }
            Phase::Rob => choices.allow(ROB, self.victims()),
            Phase::SetupSettlement => {
                choices.add(Group::Settlements(self.open_nodes & self.layout().starts));
            }
            Phase::SetupRoad | Phase::RoadBuilding => {
                for way in Way::BOTH {
                    choices.add(Group::Ways(way, self.way_sites(seat, way)));
                }
            }
            Phase::Offer => {
                self.answers(seat).into_iter().for_each(|it| choices.add(Group::One(it)))
            }
            Phase::Over => {}
        }
    }

    #[inline(always)]
    fn find_purchases(&self, seat: usize, choices: &mut Choices<W>) {
        let own = &self.seats[seat];
        choices.allow(END_TURN, true);
        choices.allow(BUY_CARD, own.hand.covers(Hand::CARD) & !self.deck.is_empty());
        // The plain `&` makes one branch of two, and these are hard to predict.
        if own.hand.covers(Hand::SETTLEMENT) & (own.settlements_left > 0) {
            choices.add(Group::Settlements(self.settlement_sites(seat)));
        }
        if own.hand.covers(Hand::CITY) & (own.cities_left > 0) {
            choices.add(Group::Cities(own.settlements));
        }
        for way in Way::BOTH {
            if own.hand.covers(way.price()) & (own.left(way) > 0) {
                choices.add(Group::Ways(way, self.way_sites(seat, way)));
            }
        }
        if self.has_wonders {
            self.find_wonders(seat, choices);
        }
    }

    #[inline(never)]
    fn find_wonders(&self, seat: usize, choices: &mut Choices<W>) {
        for index in self.wonder_indices() {
            // The price is part of the full check, but on its own it is far quicker.
            if self.seats[seat].hand.covers(self.wonder(index).price) {
                let is_clear = matches!(self.pick(seat, index).obstacle(), Ok(None));
                choices.allow(WONDER + usize::from(index) - 1, is_clear);
            }
        }
    }

    #[inline]
    fn find_cards(&self, seat: usize, choices: &mut Choices<W>) {
        let has = |card| (self.seats[seat].cards[card] > 0) & !self.so_far.card_played;
        choices.allow(KNIGHT, has(Card::Knight));
        choices.allow(YEAR_OF_PLENTY, has(Card::YearOfPlenty));
        choices.allow(MONOPOLY, 0b11111 * u64::from(has(Card::Monopoly)));
        choices.allow(ROAD_BUILDING, has(Card::RoadBuilding) && self.has_way_site(seat));
    }

    /// Five bits for each resource that could be given, with one for each that could be got.
    fn bank_trades(&self, seat: usize) -> u64 {
        const LIKE_FOR_LIKE: u64 = 0b10000_01000_00100_00010_00001;
        let own = &self.seats[seat];
        let spare = own.hand.kinds_with(own.rates);
        let rows = (0..5).fold(0, |rows, give| rows | (spare >> give & 1) << (5 * give));
        (rows * self.bank.kinds()) & !LIKE_FOR_LIKE
    }

    #[inline(never)]
    fn find_ship_moves(&self, seat: usize, choices: &mut Choices<W>) {
        let ships = self.movable_ships(seat) - self.so_far.new_ships - self.blockade();
        ships
            .iter()
            .for_each(|ship| choices.add(Group::ShipMoves(ship, self.berths_for(seat, ship))));
    }
}
