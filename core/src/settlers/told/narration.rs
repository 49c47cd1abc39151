//! Puts what happened into English.

use std::fmt::Display;

use super::{Event, EventKind as Kind};
use crate::check;
use crate::narration::{literal, with_seat_numbers};
use crate::settlers::board::{Plan, Tiles};
use crate::settlers::play::{Answer, Deed, Hand, Offer, Way};

/// The words are a template for [`crate::narrate`], less the seat that they are about.
fn event(seat: usize, kind: Kind, words: &dyn Display) -> Event {
    let template = format!("{{{seat}}} {words}");
    Event {
        kind,
        seat,
        text: with_seat_numbers(&template),
        template,
        other_seat: None,
        place: None,
        number: None,
        gained: None,
        lost: None,
    }
}

pub(super) fn tell(plan: &Plan, map: &Tiles, seat: usize, deed: Deed) -> Event {
    let says = |kind, words: &dyn Display| event(seat, kind, words);
    // The text has coordinates, for programs. The template has what players see there.
    let places = |kind, words: &str, coordinates: &dyn Display, in_words: &dyn Display| Event {
        template: format!("{{{seat}}} {words} {in_words}"),
        ..says(kind, &format_args!("{words} {coordinates}"))
    };
    let paid = |price, is_free| if is_free { Hand::default() } else { price };
    match deed {
        Deed::Settlement { node, bonus: earned, is_free } => {
            let bonus = match earned {
                0 => String::new(),
                1 => ", worth 1 more point in a new land".into(),
                _ => format!(", worth {earned} more points in a new land"),
            };
            let (at, by) = (format!("at {node}{bonus}"), map.node_in_words(node));
            let event = places(
                Kind::Settlement,
                "build{s} a settlement",
                &at,
                &format_args!("by {by}{bonus}"),
            );
            Event { number: (earned > 0).then_some(earned.into()), ..event }
                .at(node)
                .losing(paid(Hand::SETTLEMENT, is_free))
        }
        Deed::City(node) => {
            let (at, by) = (format!("at {node}"), format!("by {}", map.node_in_words(node)));
            places(Kind::City, "build{s} a city", &at, &by).at(node).losing(Hand::CITY)
        }
        Deed::Way { way, edge, is_free } => {
            let (kind, words) = match way {
                Way::Road => (Kind::Road, "build{s} a road"),
                Way::Ship => (Kind::Ship, "build{s} a ship"),
            };
            let event =
                places(kind, words, &format_args!("at {edge}"), &map.beside_in_words(edge.hexes()));
            event.at(edge).losing(paid(way.price(), is_free))
        }
        Deed::MoveShip { from, to } => {
            let (route, berth) = (format!("from {from} to {to}"), map.beside_in_words(to.hexes()));
            places(Kind::MoveShip, "move{s} a ship", &route, &format_args!("to lie {berth}")).at(to)
        }
        Deed::BuyCard => says(Kind::BuyCard, &"buy{s} a development card").losing(Hand::CARD),
        Deed::Knight => says(Kind::Knight, &"play{s} a knight"),
        Deed::RoadBuilding => says(Kind::RoadBuilding, &"play{s} road building"),
        Deed::YearOfPlenty => says(Kind::YearOfPlenty, &"play{s} a year of plenty"),
        Deed::Monopoly(kind) => {
            says(Kind::Monopoly, &format_args!("play{{s}} a monopoly on {kind}"))
        }
        Deed::Trade { gave, got } => {
            let words =
                format!("trade{{s}} {} for {} with the bank", gave.resources(), got.resources());
            says(Kind::Trade, &words).losing(gave).gaining(got)
        }
        Deed::Wonder { index, level } => {
            let wonder = &plan.built_wonders[usize::from(index) - 1];
            let words = format!("build{{s}} level {level} of the {}", literal(&wonder.name));
            says(Kind::Wonder, &words).counting(index).losing(wonder.price)
        }
        Deed::Roll(sum) => says(Kind::Roll, &format_args!("roll{{s}} {sum}")).counting(sum),
        Deed::Discard(kind) => {
            says(Kind::Discard, &format_args!("discard{{s}} 1 {kind}")).losing(Hand::of(1, kind))
        }
        Deed::Take(kind) => {
            says(Kind::Take, &format_args!("take{{s}} 1 {kind}")).gaining(Hand::of(1, kind))
        }
        Deed::Robber(hex) => {
            places(Kind::Robber, "move{s} the robber to", &hex, &map.hex_in_words(hex)).at(hex)
        }
        Deed::Pirate(hex) => {
            let shore = map.beside_in_words(hex.nodes().into_iter().flat_map(|node| node.hexes()));
            places(Kind::Pirate, "move{s} the pirate to", &hex, &format_args!("lie {shore}"))
                .at(hex)
        }
        Deed::Rob(victim) => says(Kind::Rob, &format_args!("rob{{s}} {{{victim}}}")).with(victim),
        Deed::EndTurn { is_special: true } => says(Kind::EndTurn, &"{is} done building"),
        Deed::EndTurn { is_special: false } => says(Kind::EndTurn, &"end{s} the turn"),
        Deed::Offer(terms) => says(Kind::Offer, &format_args!("offer{{s}} {terms}")).on(terms),
        Deed::Answer(Answer::Counter(terms)) => {
            says(Kind::Offer, &format_args!("offer{{s}} {terms} instead")).on(terms)
        }
        Deed::Answer(Answer::Accept) => says(Kind::Accept, &"accept{s} the offer"),
        Deed::Answer(Answer::Decline) => says(Kind::Decline, &"decline{s} the offer"),
        Deed::Confirm { partner, terms } => {
            let words = format!("trade{{s}} {terms} with {{{partner}}}");
            says(Kind::Confirm, &words).on(terms).with(partner)
        }
        Deed::Cancel => says(Kind::Cancel, &"withdraw{s} the offer"),
        Deed::Collect(cards) => {
            says(Kind::Collect, &format_args!("collect{{s}} {}", cards.resources())).gaining(cards)
        }
        Deed::Shortage(missed) => {
            let words = format!("miss{{es}} {}, because the bank is short", missed.resources());
            says(Kind::Shortage, &words).counting(missed.total())
        }
        Deed::Gold(count) => {
            let cards = if count == 1 { "card" } else { "cards" };
            says(Kind::Gold, &format_args!("find{{s}} gold worth {count} {cards}")).counting(count)
        }
        Deed::MustDiscard(count) => {
            says(Kind::MustDiscard, &format_args!("must discard {count} cards")).counting(count)
        }
        Deed::HandOver { cards, to } => {
            let words = format!("hand{{s}} {} to {{{to}}}", cards.resources());
            says(Kind::HandOver, &words).losing(cards).with(to)
        }
        Deed::LongestRoute { length, from } => {
            let words = format!("take{{s}} the longest route, with {length} pieces");
            says(Kind::LongestRoute, &words).counting(length).with(from)
        }
        Deed::RouteLost => says(Kind::RouteLost, &"lose{s} the longest route"),
        Deed::LargestArmy { knights, from } => {
            let words = format!("take{{s}} the largest army, with {knights} knights");
            says(Kind::LargestArmy, &words).counting(knights).with(from)
        }
        Deed::Grant { cards, points } => {
            let plural = if points == 1 { "" } else { "s" };
            let gifts = [
                (!cards.is_empty()).then(|| cards.resources().to_string()),
                (points > 0).then(|| format!("{points} point{plural}")),
            ];
            let words =
                format!("{{is}} granted {}", check::joined(gifts.iter().flatten(), " and "));
            says(Kind::Grant, &words).gaining(cards).counting(points)
        }
        Deed::Win { points, wonder, level } => {
            says(Kind::Win, &victory(plan, points, wonder, level)).counting(points)
        }
    }
}

fn victory(plan: &Plan, points: u8, wonder: Option<u8>, level: u8) -> String {
    let wonder = wonder.map(|index| &plan.built_wonders[usize::from(index) - 1]);
    match wonder.map(|wonder| (literal(&wonder.name), wonder.levels)) {
        Some((name, levels)) if level == levels => {
            format!("win{{s}} by completing the {name}")
        }
        Some((name, _)) => format!("win{{s}} with {points} points and level {level} of the {name}"),
        None => format!("win{{s}} with {points} points"),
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
