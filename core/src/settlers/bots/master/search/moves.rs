//! The moves of a turn's search. One move may take several actions, so that a purchase is judged
//! together with the trades that pay for it, and a card with what it brings.

use arrayvec::ArrayVec;

use super::{Search, keep_best};
use crate::settlers::items::Resource;
use crate::settlers::play::{Action, Card, Hand, Phase, State, Way};

/// A purchase that needs more trades than fit is reached one trade at a time.
pub(super) type Move = ArrayVec<Action, 8>;

/// So many first pieces of `road_building` are each tried with every second one.
const FIRST_PIECES: usize = 3;

fn followed_by(steps: &[Action], last: Action) -> Move {
    steps.iter().copied().chain([last]).collect()
}

impl<const W: usize> Search<'_, W> {
    /// Ships are moved only if `sails`, because there are many ways to move them.
    pub(super) fn moves(&mut self, state: &State<W>, sails: bool) -> Vec<Move> {
        let mut moves = Vec::new();
        match state.phase {
            Phase::Take => takes(state, &[], state.seats[self.seat].pending, &mut moves),
            Phase::RoadBuilding => self.free_pieces(state, &[], &mut moves),
            _ => self.purchases(state, &mut moves),
        }
        if state.phase != Phase::Build {
            return moves;
        }
        let own = &state.seats[self.seat];
        for give in own.hand.held().filter(|&kind| own.hand.get(kind) >= own.rates.get(kind)) {
            let wanted = state.bank.held().filter(|&get| get != give);
            moves.extend(wanted.map(|get| followed_by(&[], Action::Trade(give, get))));
        }
        if !state.so_far.card_played {
            self.cards(state, &mut moves);
        }
        if sails && state.has_ships && !state.so_far.ship_moved {
            self.ship_moves(state, &mut moves);
        }
        moves
    }

    fn purchases(&mut self, state: &State<W>, moves: &mut Vec<Move>) {
        let (seat, own) = (self.seat, &state.seats[self.seat]);
        let mut offer = |price: Hand, actions: &mut dyn Iterator<Item = Action>| {
            if let Some(trades) = funding(state, seat, price) {
                moves.extend(actions.map(|action| followed_by(&trades, action)));
            }
        };
        if own.cities_left > 0 {
            offer(Hand::CITY, &mut own.settlements.iter().map(Action::City));
        }
        if own.settlements_left > 0 {
            offer(
                Hand::SETTLEMENT,
                &mut state.settlement_sites(seat).iter().map(Action::Settlement),
            );
        }
        for way in Way::BOTH {
            offer(way.price(), &mut state.way_sites(seat, way).iter().map(|edge| way.on(edge)));
        }
        offer(Hand::CARD, &mut (!state.deck.is_empty()).then_some(Action::BuyCard).into_iter());
        for index in state.wonder_indices() {
            let price = state.wonder(index).price;
            let may_build = |&index: &u8| {
                let mut pick = state.pick(seat, index);
                pick.resources = price.resources();
                matches!(pick.obstacle(), Ok(None))
            };
            offer(price, &mut [index].into_iter().filter(may_build).map(Action::Wonder));
        }
    }

    fn cards(&mut self, state: &State<W>, moves: &mut Vec<Move>) {
        let has = |card| state.seats[self.seat].cards[card] > 0;
        if has(Card::Monopoly) {
            moves.extend(Resource::ALL.map(|kind| followed_by(&[], Action::Monopoly(kind))));
        }
        if has(Card::YearOfPlenty) {
            takes(state, &[Action::YearOfPlenty], 2, moves);
        }
        if has(Card::RoadBuilding) && state.has_way_site(self.seat) {
            let played = self.after(state, &[Action::RoadBuilding]);
            self.free_pieces(&played, &[Action::RoadBuilding], moves);
        }
    }

    fn free_pieces(&mut self, state: &State<W>, before: &[Action], moves: &mut Vec<Move>) {
        let mut unfinished = Vec::new();
        for first in state.choices(self.seat).iter() {
            let mut after = self.after(state, &[first]);
            if after.phase != Phase::RoadBuilding {
                moves.push(followed_by(before, first));
                continue;
            }
            after.resume();
            unfinished.push((first, self.chances_at_turns_end(after)));
        }
        keep_best(&mut unfinished, self.seat, FIRST_PIECES);
        for (first, _) in unfinished {
            let (steps, after) = (followed_by(before, first), self.after(state, &[first]));
            moves.extend(after.choices(self.seat).iter().map(|second| followed_by(&steps, second)));
        }
    }

    /// Moves only the ship that would be missed least.
    fn ship_moves(&mut self, state: &State<W>, moves: &mut Vec<Move>) {
        let mut ships = Vec::new();
        for ship in
            (state.movable_ships(self.seat) - state.so_far.new_ships - state.blockade()).iter()
        {
            let mut without = state.clone();
            without.shift_ship(self.seat, ship, None);
            without.longest_route = without.rightful_route_holder();
            ships.push((ship, self.chances_at_turns_end(without)));
        }
        keep_best(&mut ships, self.seat, 1);
        for (ship, _) in ships {
            let berths = state.berths_for(self.seat, ship).iter();
            moves.extend(berths.map(|berth| followed_by(&[], Action::MoveShip(ship, berth))));
        }
    }
}

/// Every way to take one card from the bank, or two.
fn takes<const W: usize>(state: &State<W>, before: &[Action], count: u16, moves: &mut Vec<Move>) {
    for first in state.bank.held() {
        let (steps, rest) =
            (followed_by(before, Action::Take(first)), state.bank - Hand::of(1, first));
        if count == 1 || rest.is_empty() {
            moves.push(steps);
        } else {
            let seconds = rest.held().filter(|&second| second as usize >= first as usize);
            moves.extend(seconds.map(|second| followed_by(&steps, Action::Take(second))));
        }
    }
}

/// The fewest bank trades after which the seat could pay a price. It gives what it has most lots of.
fn funding<const W: usize>(state: &State<W>, seat: usize, price: Hand) -> Option<Move> {
    let own = &state.seats[seat];
    let (mut lacking, mut spare) = (price.beyond(own.hand), own.hand.beyond(price));
    let mut trades = Move::new();
    while let Some(get) = lacking.held().next() {
        let may_trade = state.phase == Phase::Build && state.bank.covers(lacking);
        let lots = |kind| 12 * spare.get(kind) / own.rates.get(kind);
        let give = spare.held().max_by_key(|&kind| lots(kind)).filter(|&kind| lots(kind) >= 12)?;
        if !may_trade || trades.remaining_capacity() == 1 {
            return None;
        }
        trades.push(Action::Trade(give, get));
        lacking -= Hand::of(1, get);
        spare -= Hand::of(own.rates.get(give), give);
    }
    Some(trades)
}
