//! Carries out an action that is known to be legal.

use super::{Action, Answer, Card, Chance, Deed, Hand, Log, Phase, State, Way};
use crate::settlers::board::{Edge, Node};
use crate::settlers::items::Resource;

pub(crate) const SMALLEST_LARGEST_ARMY: u8 = 3;

impl<const W: usize> State<W> {
    #[inline]
    pub fn apply(&mut self, seat: usize, action: Action, chance: Chance, log: &mut impl Log) {
        match action {
            Action::Settlement(node) => self.build_settlement(seat, node, log),
            Action::City(node) => {
                self.pay(seat, Hand::CITY);
                self.put_city(seat, node);
                log.note(seat, Deed::City(node));
                self.check_for_winner(log);
            }
            Action::Road(edge) => self.build_way(seat, Way::Road, edge, log),
            Action::Ship(edge) => self.build_way(seat, Way::Ship, edge, log),
            Action::MoveShip(from, to) => self.move_ship(seat, from, to, log),
            Action::BuyCard => self.buy_card(seat, chance.card(self.deck), log),
            Action::Knight => self.play_knight(seat, log),
            Action::RoadBuilding => {
                self.play_card(seat, Card::RoadBuilding);
                log.note(seat, Deed::RoadBuilding);
                (self.phase, self.so_far.free_pieces) = (Phase::RoadBuilding, 2);
            }
            Action::YearOfPlenty => {
                self.play_card(seat, Card::YearOfPlenty);
                log.note(seat, Deed::YearOfPlenty);
                self.seats[seat].pending = 2;
                self.await_takes();
            }
            Action::Monopoly(resource) => self.play_monopoly(seat, resource, log),
            Action::Trade(give, get) => {
                self.trade(seat, self.seats[seat].rates.get(give), give, get, log)
            }
            Action::TradeAt(rate, give, get) => self.trade(seat, rate.into(), give, get, log),
            Action::Wonder(index) => self.build_wonder(seat, index, log),
            Action::Roll => self.roll(chance.roll(), log),
            Action::Discard(resource) => self.discard(seat, resource, log),
            Action::Take(resource) => self.take(seat, resource, log),
            Action::Robber(hex) => self.move_robber(hex, log),
            Action::Pirate(hex) => self.move_pirate(hex, log),
            Action::Rob(victim) => {
                let victim = usize::from(victim);
                self.steal(seat, victim, chance.stolen(self.seats[victim].hand));
                log.note(seat, Deed::Rob(victim));
                self.so_far.by_pirate = false;
                self.resume();
            }
            Action::EndTurn => self.end_turn(log),
            Action::Offer(offer) if self.phase == Phase::Build => self.open_offer(seat, offer, log),
            Action::Offer(offer) => self.answer(seat, Answer::Counter(offer), log),
            Action::Accept => self.answer(seat, Answer::Accept, log),
            Action::Decline => self.answer(seat, Answer::Decline, log),
            Action::Confirm(partner) => self.confirm(partner.into(), log),
            Action::Cancel => self.cancel(log),
        }
    }

    pub fn pay(&mut self, seat: usize, cost: Hand) {
        self.seats[seat].give_up(cost);
        self.bank += cost;
    }

    pub fn collect(&mut self, seat: usize, cards: Hand) {
        self.bank -= cards;
        self.seats[seat].hand += cards;
    }

    pub fn hand_over(&mut self, giver: usize, taker: usize, cards: Hand) {
        self.seats[giver].give_up(cards);
        self.seats[taker].hand += cards;
    }

    /// The others do not see the card, so it could be any of those that the victim is known to hold.
    fn steal(&mut self, thief: usize, victim: usize, resource: Resource) {
        let (card, robbed) = (Hand::of(1, resource), &mut self.seats[victim]);
        let still_known = robbed.known().beyond(Hand::ONE_OF_EACH);
        robbed.hand -= card;
        robbed.secret = robbed.hand - still_known;
        self.seats[thief].hand += card;
        self.seats[thief].secret += card;
    }

    #[inline]
    fn trade(&mut self, seat: usize, rate: u16, give: Resource, get: Resource, log: &mut impl Log) {
        let (gave, got) = (Hand::of(rate, give), Hand::of(1, get));
        self.pay(seat, gave);
        self.collect(seat, got);
        log.note(seat, Deed::Trade { gave, got });
    }

    fn build_settlement(&mut self, seat: usize, node: Node, log: &mut impl Log) {
        let (is_first, bonus) = (self.seats[seat].building_points == 0, self.settle(seat, node));
        log.note(seat, Deed::Settlement { node, bonus, is_free: self.is_setting_up() });
        if !self.is_setting_up() {
            self.pay(seat, Hand::SETTLEMENT);
            self.award_longest_route(log);
            return self.check_for_winner(log);
        }
        self.phase = Phase::SetupRoad;
        if !is_first {
            let yields = node.hexes().filter_map(|hex| self.map.terrain(hex).resource());
            let cards = yields.fold(Hand::default(), |cards, kind| cards + Hand::of(1, kind));
            self.collect(seat, cards);
            log.note(seat, Deed::Collect(cards));
        }
    }

    fn build_way(&mut self, seat: usize, way: Way, edge: Edge, log: &mut impl Log) {
        self.put_way(seat, way, edge);
        let is_free = matches!(self.phase, Phase::SetupRoad | Phase::RoadBuilding);
        log.note(seat, Deed::Way { way, edge, is_free });
        match self.phase {
            Phase::SetupRoad => return self.pass_setup_on(),
            Phase::RoadBuilding => {
                self.so_far.free_pieces -= 1;
                if self.so_far.free_pieces == 0 || !self.has_way_site(seat) {
                    self.so_far.free_pieces = 0;
                    self.resume();
                }
            }
            _ => self.pay(seat, way.price()),
        }
        if way == Way::Ship {
            self.so_far.new_ships.toggle(edge);
        }
        self.award_longest_route(log);
        self.check_for_winner(log);
    }

    fn move_ship(&mut self, seat: usize, from: Edge, to: Edge, log: &mut impl Log) {
        self.shift_ship(seat, from, Some(to));
        self.so_far.ship_moved = true;
        log.note(seat, Deed::MoveShip { from, to });
        self.award_longest_route(log);
        self.check_for_winner(log);
    }

    fn build_wonder(&mut self, seat: usize, index: u8, log: &mut impl Log) {
        self.pay(seat, self.wonder(index).price);
        self.add_level(seat, index);
        log.note(seat, Deed::Wonder { index, level: self.seats[seat].level });
        self.check_for_winner(log);
    }

    fn buy_card(&mut self, seat: usize, card: Card, log: &mut impl Log) {
        self.pay(seat, Hand::CARD);
        self.deck[card] -= 1;
        self.seats[seat].new_cards[card] += 1;
        log.note(seat, Deed::BuyCard);
        self.check_for_winner(log);
    }

    fn play_card(&mut self, seat: usize, card: Card) {
        self.seats[seat].cards[card] -= 1;
        self.seats[seat].played[card] += 1;
        self.so_far.card_played = true;
    }

    fn play_knight(&mut self, seat: usize, log: &mut impl Log) {
        self.play_card(seat, Card::Knight);
        log.note(seat, Deed::Knight);
        self.phase = Phase::Robber;
        let (from, army) = (self.largest_army, |seat: usize| self.seats[seat].played[Card::Knight]);
        if army(seat) > from.map_or(SMALLEST_LARGEST_ARMY - 1, army) {
            log.note(seat, Deed::LargestArmy { knights: army(seat), from });
            self.largest_army = Some(seat);
            self.check_for_winner(log);
        }
    }

    fn play_monopoly(&mut self, seat: usize, resource: Resource, log: &mut impl Log) {
        self.play_card(seat, Card::Monopoly);
        log.note(seat, Deed::Monopoly(resource));
        for rival in self.rivals(seat) {
            let cards = Hand::of(self.seats[rival].hand.get(resource), resource);
            self.hand_over(rival, seat, cards);
            log.note(rival, Deed::HandOver { cards, to: seat });
        }
    }
}
