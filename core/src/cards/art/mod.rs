//! Pictures of playing cards, in our own design.

mod back;
mod court;
mod face;
mod layout;
mod pip;

pub(super) use layout::Layout;

use super::PlayingCard;
use crate::picture::svg;
use crate::{Picture, Result, check};

pub(super) const CARD_SIZE: (u32, u32) = (150, 210);

const PAPER: &str = "#fffefa";
const GOLD: &str = "#edb93c";

/// The face of a card, 150 by 210.
pub fn card(card: PlayingCard) -> Picture {
    let suit = format!("{:?}", card.suit()).to_lowercase();
    let title = format!("{:?} of {suit}", card.rank());
    Picture::new(CARD_SIZE.0, CARD_SIZE.1, &title, &side(Some(card)))
}

/// The back of a card, 150 by 210.
pub fn back() -> Picture {
    Picture::new(CARD_SIZE.0, CARD_SIZE.1, "A card, face down", &side(None))
}

/// Cards overlapping from left to right, on a transparent ground. `None` is face down. An empty
/// hand is a blank the size of a card.
///
/// # Errors
/// [`Reason::TooLarge`](crate::Reason::TooLarge) past 52 cards.
pub fn hand(cards: &[Option<PlayingCard>]) -> Result<Picture> {
    let layout = Layout::hand(CARD_SIZE, cards)?;
    let name = |card: &Option<PlayingCard>| card.map_or("face down".into(), |it| it.to_string());
    let title = match cards {
        [] => "An empty hand".into(),
        _ => format!("Hand: {}", check::joined(cards.iter().map(name), ", ")),
    };
    Ok(laid_out(&layout, &title, ""))
}

/// All 52 on felt, a suit to a row.
pub fn deck() -> Picture {
    let layout = Layout::deck(CARD_SIZE);
    laid_out(&layout, "A deck of 52 cards", &svg::felt(layout.width, layout.height))
}

/// A sprite sheet with no gaps: columns from ace to king; rows of clubs, spades, hearts, diamonds.
pub fn sheet() -> Picture {
    laid_out(&Layout::grid(CARD_SIZE, 0), "A sprite sheet of 52 cards", "")
}

fn laid_out(layout: &Layout, title: &str, ground: &str) -> Picture {
    let cards = layout.places.iter().map(|&(x, y, card)| svg::moved(x, y, &side(card)));
    let body = ground.to_owned() + &cards.collect::<String>();
    Picture::new(layout.width, layout.height, title, &body)
}

fn side(card: Option<PlayingCard>) -> String {
    let (width, height) = CARD_SIZE;
    let edge = svg::rect([0, 0, width, height], 10, "#9a9ca3");
    let paper = svg::rect([1, 1, width - 2, height - 2], 9, PAPER);
    // Designs are drawn about the card's centre, where their symmetries are simplest.
    let design = card.map_or_else(back::draw, face::draw);
    edge + &paper + &svg::moved(width / 2, height / 2, &design)
}

/// The body, and a copy turned half way round.
fn double_headed(body: &str) -> String {
    format!("{body}{}", svg::transformed("rotate(180)", body))
}
