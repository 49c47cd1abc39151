//! The face of a card, about its centre.

use super::{GOLD, PAPER, court, double_headed, pip};
use crate::cards::{PlayingCard, Rank, Suit};
use crate::picture::{Lettering, svg};

const INDEX_X: i32 = -57;
const PIP_HEIGHT: f64 = 31.0;

pub(super) fn draw(card: PlayingCard) -> String {
    let (rank, suit) = (card.rank(), card.suit());
    let middle = match rank {
        Rank::Ace if suit == Suit::Spades => ace_of_spades(),
        Rank::Ace => pip::draw(suit, 0, 0, 64.0),
        Rank::Jack => court::draw(&court::JACK, suit),
        Rank::Queen => court::draw(&court::QUEEN, suit),
        Rank::King => court::draw(&court::KING, suit),
        _ => pips(rank.hard_value(), suit),
    };
    middle + &double_headed(&index(rank, suit))
}

fn index(rank: Rank, suit: Suit) -> String {
    let (text, stretch) = match rank {
        Rank::Ten => ("10".into(), 0.82),
        _ => (rank.letter().to_string(), 1.0),
    };
    let lettering = Lettering { size: 25.0, weight: 0.17, stretch, color: pip::ink(suit) };
    lettering.centered(&text, INDEX_X.into(), -83.0) + &pip::draw(suit, INDEX_X, -57, 19.0)
}

fn pips(count: u8, suit: Suit) -> String {
    // The heights of the pips in each side column, and in the middle one.
    let (sides, middle): (&[i32], &[i32]) = match count {
        2 => (&[], &[-63, 63]),
        3 => (&[], &[-63, 0, 63]),
        4 => (&[-63, 63], &[]),
        5 => (&[-63, 63], &[0]),
        6 => (&[-63, 0, 63], &[]),
        7 => (&[-63, 0, 63], &[-32]),
        8 => (&[-63, 0, 63], &[-32, 32]),
        9 => (&[-63, -21, 21, 63], &[0]),
        _ => (&[-63, -21, 21, 63], &[-42, 42]),
    };
    let sides = sides.iter().flat_map(|&y| [(-26, y), (26, y)]);
    let draw = |(x, y): (i32, i32)| match y {
        ..=0 => pip::draw(suit, x, y, PIP_HEIGHT),
        _ => svg::transformed("rotate(180)", &pip::draw(suit, -x, -y, PIP_HEIGHT)),
    };
    sides.chain(middle.iter().map(|&y| (0, y))).map(draw).collect()
}

fn ace_of_spades() -> String {
    let ornament = include_str!("ace_of_spades.svg")
        .replace("{ink}", pip::ink(Suit::Spades))
        .replace("{paper}", PAPER)
        .replace("{gold}", GOLD);
    pip::draw(Suit::Spades, 0, -4, 108.0) + &svg::with_reflection(&ornament)
}
