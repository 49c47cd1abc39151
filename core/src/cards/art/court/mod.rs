//! Jacks, queens and kings. The rank chooses the figure; the suit chooses its colours, the way
//! it looks and what it holds.

use super::{GOLD, PAPER, double_headed, pip};
use crate::cards::Suit;
use crate::picture::svg;

const OUTLINE: &str = "#1c2140";
const RED: &str = "#cf2b34";
const BLUE: &str = "#28509f";
const GREEN: &str = "#1f7a58";
const PURPLE: &str = "#63368c";
const NAVY: &str = "#263466";

/// Notched, to leave room for the indices.
const FRAME: &str = "M-42-93H63V42H42V93H-63V-42H-42Z";

/// The parts of the upper figure, about the card's centre. Colours are written like `{robe}`.
pub(super) struct Figure {
    /// The right half of the clothes and of the hair behind the face.
    half_body: &'static str,
    /// What is drawn over the face.
    head: &'static str,
    /// What is held in spades and hearts, and in clubs and diamonds.
    held: [&'static str; 2],
    /// For clubs, spades, hearts and diamonds.
    hair: [&'static str; 4],
}

pub(super) const JACK: Figure = Figure {
    half_body: include_str!("jack_body.svg"),
    head: include_str!("jack_head.svg"),
    held: [include_str!("halberd.svg"), include_str!("pennant.svg")],
    hair: ["#b5622b", "#5a3d2e", "#e9b850", "#8a5430"],
};

pub(super) const QUEEN: Figure = Figure {
    half_body: include_str!("queen_body.svg"),
    head: include_str!("queen_head.svg"),
    held: [include_str!("rose.svg"), include_str!("tulip.svg")],
    hair: ["#7c4a2a", "#43343c", "#b9562a", "#e0a548"],
};

pub(super) const KING: Figure = Figure {
    half_body: include_str!("king_body.svg"),
    head: include_str!("king_head.svg"),
    held: [include_str!("sword.svg"), include_str!("sceptre.svg")],
    hair: ["#9a6a42", "#c9ccd6", "#d99c4a", "#f1eee6"],
};

pub(super) fn draw(figure: &Figure, suit: Suit) -> String {
    let (robe, trim, held, facing) = match suit {
        Suit::Clubs => (GREEN, PURPLE, figure.held[1], 1),
        Suit::Spades => (NAVY, "#3f86c9", figure.held[0], -1),
        Suit::Hearts => (RED, BLUE, figure.held[0], 1),
        Suit::Diamonds => ("#df6a24", "#9c1c33", figure.held[1], -1),
    };
    let head = [include_str!("face.svg"), figure.head].concat();
    let person = [
        svg::with_reflection(figure.half_body),
        svg::transformed(&format!("scale({facing} 1)"), &head),
        svg::moved(44, 0, &[held, include_str!("hand.svg")].concat()),
    ];
    let mut people = double_headed(&person.concat()) + include_str!("belt.svg");
    for (name, color) in [
        ("{robe}", robe),
        ("{trim}", trim),
        ("{hair}", figure.hair[suit as usize]),
        ("{gold}", GOLD),
        ("{red}", RED),
        ("{green}", GREEN),
        ("{white}", PAPER),
        ("{outline}", OUTLINE),
        ("{skin}", "#fbe3cb"),
        ("{steel}", "#d5dde8"),
    ] {
        people = people.replace(name, color);
    }
    let pen = r#"stroke-width=".8" stroke-linejoin="round" stroke-linecap="round""#;
    let badge = svg::moved(0, -15, &pip::colored(suit, 11.0, PAPER));
    [
        svg::shape(FRAME, "#fbf3da"),
        svg::line(FRAME, OUTLINE, 1.0),
        format!(r#"<g stroke="{OUTLINE}" {pen}>{people}</g>"#),
        double_headed(&(pip::draw(suit, -31, -80, 17.0) + &badge)),
    ]
    .concat()
}
