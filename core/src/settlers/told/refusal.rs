//! Says why an action is not legal. It decides nothing: `choices` has already refused it.

use crate::settlers::board::{Edge, Node, NodeSet};
use crate::settlers::items::Resource;
use crate::settlers::play::{Action, Card, Hand, Phase, State, Way};
use crate::{Error, Reason, Result, check};

type Why = (Reason, String);

fn because(is_so: bool, reason: Reason, why: impl Into<String>) -> Option<Why> {
    is_so.then(|| (reason, why.into()))
}

fn misplaced(is_so: bool, why: &str) -> Option<Why> {
    because(is_so, Reason::BadPlace, why)
}

impl<const W: usize> State<W> {
    pub fn check_may_act(&self, seat: usize) -> Result<()> {
        check::seat(seat, self.players)?;
        if self.may_act(seat) {
            return Ok(());
        }
        Err(match self.phase {
            Phase::Over => Error::illegal(
                Reason::WrongState,
                format!("the game is over: seat {} won", self.turn),
            ),
            _ => {
                let (actor, duty) = (self.actor, self.duty(self.actor));
                let message =
                    format!("seat {seat} has nothing to decide: seat {actor} must {duty}");
                Error::illegal(Reason::NotYourTurn, message)
            }
        })
    }

    /// What a seat that may act is expected to do, to follow the word "must".
    pub fn duty(&self, seat: usize) -> String {
        let pending = self.seats[seat].pending;
        match self.phase {
            Phase::SetupSettlement => "place a settlement".into(),
            Phase::SetupRoad | Phase::RoadBuilding => match self.has_ships {
                false => "place a road".into(),
                true => "place a road or a ship".into(),
            },
            Phase::Roll => "roll, or play a development card".into(),
            Phase::Discard => format!("discard {pending} more"),
            Phase::Take => format!("take {pending} more"),
            Phase::Robber if self.layout().plan.pirate.is_some() => {
                "move the robber or the pirate".into()
            }
            Phase::Robber => "move the robber".into(),
            Phase::Rob => "choose whom to rob".into(),
            Phase::Offer if seat == self.offerer() => "confirm a trade, or cancel the offer".into(),
            Phase::Offer => "answer the offer".into(),
            Phase::SpecialBuilding => "build, or end its special building phase".into(),
            Phase::Build | Phase::Over => "build, trade or end the turn".into(),
        }
    }

    /// For a seat that may act.
    pub fn refusal(&self, seat: usize, action: Action) -> Error {
        let lacking = match action {
            Action::Ship(_) | Action::MoveShip(..) if !self.has_ships => {
                Some("this game has no ships")
            }
            Action::Wonder(_) if !self.has_wonders => Some("this game has no wonders"),
            Action::Pirate(_) if self.layout().plan.pirate.is_none() => {
                Some("this game has no pirate")
            }
            Action::Offer(_) if !self.rules.player_trades => {
                Some("this game has no trades between players")
            }
            Action::Offer(_) if self.so_far.is_paired => {
                Some("the paired player trades only with the bank")
            }
            _ => None,
        };
        let why = if let Some(lacking) = lacking {
            Some((Reason::ActionNotAllowed, lacking.into()))
        } else if !self.suits_the_phase(seat, action) {
            Some((Reason::WrongState, format!("it must {}", self.duty(seat))))
        } else if let Action::Wonder(index) = action
            && self.wonder_indices().contains(&index)
            && let Err(refusal) = self.pick(seat, index).check()
        {
            return refusal;
        } else {
            self.fault_in(seat, action)
        };
        let (reason, why) = why.unwrap_or((Reason::ActionNotAllowed, "it is not legal now".into()));
        Error::illegal(reason, format!("seat {seat} cannot play \"{action}\": {why}"))
    }

    fn suits_the_phase(&self, seat: usize, action: Action) -> bool {
        use Action as A;

        let (phase, is_offerer) = (self.phase, seat == self.offerer());
        let may_buy = matches!(phase, Phase::Build | Phase::SpecialBuilding);
        match action {
            A::Settlement(_) => may_buy || phase == Phase::SetupSettlement,
            A::Road(_) | A::Ship(_) => {
                may_buy || matches!(phase, Phase::SetupRoad | Phase::RoadBuilding)
            }
            A::City(_) | A::BuyCard | A::Wonder(_) | A::EndTurn => may_buy,
            A::Knight | A::RoadBuilding | A::YearOfPlenty | A::Monopoly(_) => {
                matches!(phase, Phase::Roll | Phase::Build)
            }
            A::MoveShip(..) | A::Trade(..) | A::TradeAt(..) => phase == Phase::Build,
            A::Roll => phase == Phase::Roll,
            A::Discard(_) => phase == Phase::Discard,
            A::Take(_) => phase == Phase::Take,
            A::Robber(_) | A::Pirate(_) => phase == Phase::Robber,
            A::Rob(_) => phase == Phase::Rob,
            A::Offer(_) => self.takes_offers_from(seat),
            A::Accept | A::Decline => phase == Phase::Offer && !is_offerer,
            A::Confirm(_) | A::Cancel => phase == Phase::Offer && is_offerer,
        }
    }

    fn fault_in(&self, seat: usize, action: Action) -> Option<Why> {
        let own = &self.seats[seat];
        let unpaid = |cost: Hand| {
            let lacking = own.hand.resources().shortfalls(cost.resources());
            because(!own.hand.covers(cost), Reason::Cost, check::joined(lacking, "; "))
        };
        let used_up = |left: u8| because(left == 0, Reason::NoPieces, "it has no such piece left");
        let sold_out = |kind: Resource| {
            because(self.bank.get(kind) == 0, Reason::BankEmpty, format!("the bank has no {kind}"))
        };
        let not_allowed = |is_so, why| because(is_so, Reason::ActionNotAllowed, why);
        let fault = match action {
            Action::Settlement(node) => self.fault_at(seat, node).or(used_up(own.settlements_left)),
            Action::City(node) => {
                misplaced(!own.settlements.contains(node), "it has no settlement there")
                    .or(used_up(own.cities_left))
            }
            Action::Road(edge) => {
                used_up(own.left(Way::Road)).or(self.fault_on(seat, Way::Road, edge))
            }
            Action::Ship(edge) => {
                used_up(own.left(Way::Ship)).or(self.fault_on(seat, Way::Ship, edge))
            }
            Action::MoveShip(from, to) => self.fault_in_move(seat, from, to),
            Action::BuyCard => because(self.deck.is_empty(), Reason::EmptyDeck, "none is left"),
            Action::Knight => self.fault_with(seat, Card::Knight),
            Action::YearOfPlenty => self.fault_with(seat, Card::YearOfPlenty),
            Action::Monopoly(_) => self.fault_with(seat, Card::Monopoly),
            Action::RoadBuilding => self
                .fault_with(seat, Card::RoadBuilding)
                .or(not_allowed(true, "it has nowhere to build, or no piece left")),
            Action::Trade(give, get) => not_allowed(give == get, "the two resources must differ")
                .or(unpaid(Hand::of(own.rates.get(give), give)))
                .or(sold_out(get)),
            Action::Wonder(_) => {
                let last = self.wonder_indices().end - 1;
                Some((Reason::BadIndex, format!("the wonders go from 1 to {last}")))
            }
            Action::Discard(kind) => unpaid(Hand::of(1, kind)),
            Action::Take(kind) => sold_out(kind),
            Action::Robber(hex) => {
                misplaced(Some(hex) == self.robber, "the robber must leave that hex")
                    .or(misplaced(
                        !self.layout().land_hexes.contains(hex.0),
                        "the robber stays on land",
                    ))
                    .or(misplaced(
                        true,
                        "the friendly robber spares a rival who shows under 3 points",
                    ))
            }
            Action::Pirate(hex) => {
                misplaced(Some(hex) == self.pirate, "the pirate must leave that hex")
                    .or(misplaced(true, "the pirate stays on the board's sea"))
            }
            Action::TradeAt(rate, give, get) => {
                not_allowed(give == get, "the two resources must differ")
                    .or(not_allowed(
                        !self.has_rate(seat, rate, give),
                        "it has no port with that rate",
                    ))
                    .or(unpaid(Hand::of(rate.into(), give)))
                    .or(sold_out(get))
            }
            Action::Rob(_) if self.so_far.by_pirate => not_allowed(
                true,
                "the victim must be a rival with a card, and a ship beside the pirate",
            ),
            Action::Rob(_) => {
                not_allowed(true, "the victim must be a rival with a card, beside the robber")
            }
            Action::Offer(offer) => unpaid(offer.given()),
            Action::Accept => unpaid(self.offer?.wanted()),
            Action::Confirm(partner) => {
                let partner = Some(usize::from(partner)).filter(|&it| it < self.players);
                match partner.and_then(|partner| self.terms_of(partner)) {
                    Some(terms) => unpaid(terms.wanted()),
                    None => not_allowed(true, "that seat has not agreed to a trade"),
                }
            }
            Action::Roll | Action::EndTurn | Action::Decline | Action::Cancel => None,
        };
        fault.or(unpaid(self.price(action)))
    }

    fn fault_at(&self, seat: usize, node: Node) -> Option<Why> {
        let is_among = |nodes: NodeSet<W>| nodes.contains(node);
        let last = match self.is_setting_up() {
            true => misplaced(true, "this scenario lets nobody start there"),
            false => misplaced(
                !is_among(self.settlement_sites(seat)),
                "none of its roads or ships ends there",
            ),
        };
        misplaced(!is_among(self.layout().land), "that node is not on land")
            .or(misplaced(is_among(self.buildings), "a building stands there"))
            .or(misplaced(!is_among(self.open_nodes), "a building stands next to it"))
            .or(last)
    }

    fn fault_on(&self, seat: usize, way: Way, edge: Edge) -> Option<Why> {
        let unjoined = match self.phase {
            Phase::SetupRoad => "it must touch the new settlement".into(),
            _ => {
                format!("it must lead from the seat's building, or from its {way} at an empty node")
            }
        };
        let is_joined = self.way_sites(seat, way).contains(edge);
        self.fault_in_edge(way, edge).or(misplaced(!is_joined, &unjoined))
    }

    fn fault_in_edge(&self, way: Way, edge: Edge) -> Option<Why> {
        let (edges, elsewhere) = match way {
            Way::Road => (self.layout().road_edges, "roads go on the edges of land"),
            Way::Ship => (self.layout().ship_edges, "ships go on the board's sea and coasts"),
        };
        let is_taken = !self.open_edges[way as usize].contains(edge);
        misplaced(!edges.contains(edge), elsewhere)
            .or(misplaced(is_taken, "that edge is taken"))
            .or(misplaced(!self.free_edges(way).contains(edge), "the pirate is beside that edge"))
    }

    fn fault_in_move(&self, seat: usize, from: Edge, to: Edge) -> Option<Why> {
        let is_closed = !self.movable_ships(seat).contains(from);
        because(self.so_far.ship_moved, Reason::ActionNotAllowed, "it has moved a ship this turn")
            .or(misplaced(!self.seats[seat].ways(Way::Ship).contains(from), "it has no ship there"))
            .or(misplaced(self.so_far.new_ships.contains(from), "that ship was built this turn"))
            .or(misplaced(self.blockade().contains(from), "the pirate is beside that ship"))
            .or(misplaced(is_closed, "both ends of that ship touch its other ships or buildings"))
            .or(self.fault_in_edge(Way::Ship, to))
            .or(misplaced(true, "with that ship gone, none of its ships or buildings leads there"))
    }

    fn fault_with(&self, seat: usize, card: Card) -> Option<Why> {
        let own = &self.seats[seat];
        because(own.cards[card] + own.new_cards[card] == 0, Reason::NoCard, "it has no such card")
            .or(because(own.cards[card] == 0, Reason::NoCard, "it bought that card this turn"))
            .or(because(self.so_far.card_played, Reason::NoCard, "it has played a card this turn"))
    }
}
