//! The suit signs.

use crate::cards::Suit;
use crate::picture::svg;

pub(super) fn ink(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs | Suit::Spades => "#17181f",
        Suit::Hearts | Suit::Diamonds => "#cf1b2b",
    }
}

/// The sign in its own ink, with its centre at this point.
pub(super) fn draw(suit: Suit, x: i32, y: i32, height: f64) -> String {
    svg::moved(x, y, &colored(suit, height, ink(suit)))
}

pub(super) fn colored(suit: Suit, height: f64, color: &str) -> String {
    svg::transformed(&format!("scale({})", height / 100.0), &svg::shape(outline(suit), color))
}

/// 100 high, about the origin.
fn outline(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => {
            "M-12-9A22.5 22.5 0 1 1 12-9A22.5 22.5 0 1 1 4 18Q5 40 18 50H-18Q-5 40-4 18\
             A22.5 22.5 0 1 1-12-9Z"
        }
        Suit::Spades => {
            "M0-50C12-28 44-14 44 11C44 35 14 39 4 20Q5 40 18 50H-18Q-5 40-4 20\
             C-14 39-44 35-44 11C-44-14-12-28 0-50Z"
        }
        Suit::Hearts => {
            "M0 49C-12 26-46 6-46-22C-46-52-7-56 0-25C7-56 46-52 46-22C46 6 12 26 0 49Z"
        }
        Suit::Diamonds => "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z",
    }
}
