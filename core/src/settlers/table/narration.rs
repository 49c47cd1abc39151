//! Puts what happened into English.

use std::fmt::Display;

use super::event::Deed;
use super::hand::Hand;
use super::seat::Way;
use super::{Action, Answer, Event, EventKind as Kind, Offer, wonders};
use crate::settlers::SpecialItem;

pub(super) fn narrate(seat: usize, deed: Deed) -> Event {
    let says = |kind, words: &dyn Display| Event {
        kind,
        seat,
        text: format!("Seat {seat} {words}"),
        other_seat: None,
        place: None,
        number: None,
        gained: None,
        lost: None,
    };
    let paid = |price, is_free| if is_free { Hand::default() } else { price };
    match deed {
        Deed::Settlement { node, has_bonus, is_free } => {
            let bonus = if has_bonus { ", worth 1 more point on a small island" } else { "" };
            says(Kind::Settlement, &format_args!("builds a settlement at {node}{bonus}"))
                .at(node)
                .losing(paid(Hand::SETTLEMENT, is_free))
        }
        Deed::City(node) => {
            says(Kind::City, &format_args!("builds a city at {node}")).at(node).losing(Hand::CITY)
        }
        Deed::Way { way, edge, is_free } => {
            let kind = if way == Way::Road { Kind::Road } else { Kind::Ship };
            let event = says(kind, &format_args!("builds a {way} at {edge}"));
            event.at(edge).losing(paid(way.price(), is_free))
        }
        Deed::MoveShip { from, to } => {
            says(Kind::MoveShip, &format_args!("moves a ship from {from} to {to}")).at(to)
        }
        Deed::BuyCard => says(Kind::BuyCard, &"buys a development card").losing(Hand::CARD),
        Deed::Knight => says(Kind::Knight, &"plays a knight"),
        Deed::RoadBuilding => says(Kind::RoadBuilding, &"plays road building"),
        Deed::YearOfPlenty => says(Kind::YearOfPlenty, &"plays a year of plenty"),
        Deed::Monopoly(kind) => says(Kind::Monopoly, &format_args!("plays a monopoly on {kind}")),
        Deed::Trade { gave, got } => {
            let words =
                format!("trades {} for {} with the bank", gave.resources(), got.resources());
            says(Kind::Trade, &words).losing(gave).gaining(got)
        }
        Deed::Wonder { index, level } => {
            let words = format!("builds level {level} of the {}", wonders::name(index));
            says(Kind::Wonder, &words).counting(index).losing(Action::Wonder(index).price())
        }
        Deed::Roll(sum) => says(Kind::Roll, &format_args!("rolls {sum}")).counting(sum),
        Deed::Discard(kind) => {
            says(Kind::Discard, &format_args!("discards 1 {kind}")).losing(Hand::of(1, kind))
        }
        Deed::Take(kind) => {
            says(Kind::Take, &format_args!("takes 1 {kind}")).gaining(Hand::of(1, kind))
        }
        Deed::Robber(hex) => says(Kind::Robber, &format_args!("moves the robber to {hex}")).at(hex),
        Deed::Rob(victim) => says(Kind::Rob, &format_args!("robs seat {victim}")).with(victim),
        Deed::EndTurn { is_special: true } => says(Kind::EndTurn, &"is done building"),
        Deed::EndTurn { is_special: false } => says(Kind::EndTurn, &"ends the turn"),
        Deed::Offer(terms) => says(Kind::Offer, &format_args!("offers {terms}")).on(terms),
        Deed::Answer(Answer::Counter(terms)) => {
            says(Kind::Offer, &format_args!("offers {terms} instead")).on(terms)
        }
        Deed::Answer(Answer::Accept) => says(Kind::Accept, &"accepts the offer"),
        Deed::Answer(Answer::Decline) => says(Kind::Decline, &"declines the offer"),
        Deed::Confirm { partner, terms } => {
            let words = format!("trades {terms} with seat {partner}");
            says(Kind::Confirm, &words).on(terms).with(partner)
        }
        Deed::Cancel => says(Kind::Cancel, &"withdraws the offer"),
        Deed::Collect(cards) => {
            says(Kind::Collect, &format_args!("collects {}", cards.resources())).gaining(cards)
        }
        Deed::Shortage(missed) => {
            let words = format!("misses {}, because the bank is short", missed.resources());
            says(Kind::Shortage, &words).counting(missed.total())
        }
        Deed::Gold(count) => {
            let cards = if count == 1 { "card" } else { "cards" };
            says(Kind::Gold, &format_args!("finds gold worth {count} {cards}")).counting(count)
        }
        Deed::MustDiscard(count) => {
            says(Kind::MustDiscard, &format_args!("must discard {count} cards")).counting(count)
        }
        Deed::HandOver { cards, to } => {
            let words = format!("hands {} to seat {to}", cards.resources());
            says(Kind::HandOver, &words).losing(cards).with(to)
        }
        Deed::LongestRoute { length, from } => {
            let words = format!("takes the longest route, with {length} pieces");
            says(Kind::LongestRoute, &words).counting(length).with(from)
        }
        Deed::RouteLost => says(Kind::RouteLost, &"loses the longest route"),
        Deed::LargestArmy { knights, from } => {
            let words = format!("takes the largest army, with {knights} knights");
            says(Kind::LargestArmy, &words).counting(knights).with(from)
        }
        Deed::Win { points, wonder, level } => {
            says(Kind::Win, &victory(points, wonder, level)).counting(points)
        }
    }
}

fn victory(points: u8, wonder: Option<u8>, level: u8) -> String {
    match wonder.map(wonders::name) {
        Some(name) if u32::from(level) == SpecialItem::SC_WOND_WIN_LEVEL => {
            format!("wins by completing the {name}")
        }
        Some(name) => format!("wins with {points} points and level {level} of the {name}"),
        None => format!("wins with {points} points"),
    }
}

impl Event {
    fn at(self, place: impl Display) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    fn with(self, other_seat: impl Into<Option<usize>>) -> Self {
        Self { other_seat: other_seat.into(), ..self }
    }

    fn counting(self, number: impl Into<u32>) -> Self {
        Self { number: Some(number.into()), ..self }
    }

    fn gaining(self, cards: Hand) -> Self {
        Self { gained: Some(cards.resources()), ..self }
    }

    fn losing(self, cards: Hand) -> Self {
        Self { lost: (!cards.is_empty()).then(|| cards.resources()), ..self }
    }

    fn on(self, terms: Offer) -> Self {
        self.losing(terms.given()).gaining(terms.wanted())
    }
}
