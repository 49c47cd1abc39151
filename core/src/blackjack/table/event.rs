//! What happened, in order, for a user interface to show.

use std::fmt;

use serde::Serialize;

use super::seat::is_blackjack;
use super::{Outcome, State};
use crate::GameEvent;
use crate::blackjack::Action;
use crate::blackjack::money::Cents;
use crate::blackjack::total::Total;
use crate::cards::PlayingCard;
use crate::narration::with_name;

/// What happened. `hand` counts a seat's hands from 0, and `net` is the cents won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::EnumCount, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum EventKind {
    /// The shoe was shuffled.
    Shuffle,
    /// A card went to a seat or, with no seat, to the dealer. The hole card is `None`.
    Card { seat: Option<usize>, hand: usize, card: Option<PlayingCard> },
    /// A seat decided. A split moves the hand's second card to a new hand just after it.
    Action { seat: usize, hand: usize, action: Action },
    /// The dealer checked for blackjack.
    Peek,
    /// The hole card was turned over.
    Reveal { card: PlayingCard },
    /// An insurance bet was settled.
    Insurance { seat: usize, net: i64 },
    /// A hand was settled.
    Result { seat: usize, hand: usize, outcome: Outcome, net: i64 },
}

impl EventKind {
    fn seat(self) -> Option<usize> {
        match self {
            Self::Card { seat, .. } => seat,
            Self::Action { seat, .. }
            | Self::Insurance { seat, .. }
            | Self::Result { seat, .. } => Some(seat),
            Self::Shuffle | Self::Peek | Self::Reveal { .. } => None,
        }
    }
}

/// Something that everyone at the table may see. It prints as a line of the game's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
    /// After a card that is face up, the total of the hand that took it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<u16>,
    /// The same in English, such as `Dealer draws 7H: 19`.
    pub text: String,
    /// What [`narrate`](crate::narrate) makes a line for players from.
    pub template: String,
}

impl Event {
    /// Describes what has just happened to `state`.
    pub(super) fn new(kind: EventKind, state: &State) -> Self {
        let who = |seat: usize, hand: usize| match state.seat(seat) {
            Ok(player) if player.hands.len() > 1 => format!("{{{seat}}} (hand {})", hand + 1),
            _ => format!("{{{seat}}}"),
        };
        let dealer = Total::of(&state.dealer);
        let template = match kind {
            EventKind::Shuffle => "The dealer shuffles".into(),
            EventKind::Card { card: None, .. } => "Dealer takes a card face down".into(),
            EventKind::Card { seat: None, card: Some(card), .. } => match state.dealer.len() {
                1 => format!("Dealer shows {card}"),
                _ if dealer.is_bust() => format!("Dealer draws {card}: {dealer}, bust"),
                _ => format!("Dealer draws {card}: {dealer}"),
            },
            EventKind::Card { seat: Some(seat), hand, card: Some(card) } => {
                let held = state.seat(seat).ok().map(|seat| &seat.hands[hand]);
                let total =
                    held.filter(|it| it.cards.len() > 1).map(|it| format!(": {}", it.total()));
                format!("{} get{{s}} {card}{}", who(seat, hand), total.unwrap_or_default())
            }
            EventKind::Action { seat, hand, action } => {
                format!("{} {action}{{s}}", who(seat, hand))
            }
            EventKind::Peek => "Dealer checks for blackjack".into(),
            EventKind::Reveal { card } if is_blackjack(&state.dealer) => {
                format!("Dealer turns over {card}: blackjack")
            }
            EventKind::Reveal { card } => format!("Dealer turns over {card}: {dealer}"),
            EventKind::Insurance { seat, net } => {
                let verb = if net > 0 { "win{s}" } else { "lose{s}" };
                format!("{{{seat}}} {verb} {} on insurance", Cents(net))
            }
            EventKind::Result { seat, hand, outcome, net } => {
                format!("{} {}", who(seat, hand), verdict(outcome, Cents(net)))
            }
        };
        let name = kind.seat().and_then(|seat| state.seat(seat).ok()).map_or("", |it| &it.name);
        let (text, total) = (with_name(&template, name), total_after(kind, state).map(Total::best));
        Self { kind, total, text, template }
    }
}

fn total_after(kind: EventKind, state: &State) -> Option<Total> {
    match kind {
        EventKind::Card { seat: Some(seat), hand, .. } => {
            Some(state.seat(seat).ok()?.hands[hand].total())
        }
        EventKind::Card { card: Some(_), .. } | EventKind::Reveal { .. } => {
            Some(Total::of(&state.dealer))
        }
        _ => None,
    }
}

fn verdict(outcome: Outcome, net: Cents) -> String {
    match outcome {
        Outcome::Blackjack => format!("win{{s}} {net} with blackjack"),
        Outcome::Win => format!("win{{s}} {net}"),
        Outcome::Push => "push{es}".into(),
        Outcome::Lose | Outcome::Surrender => format!("lose{{s}} {net}"),
        Outcome::Bust => format!("bust{{s}} and lose{{s}} {net}"),
        Outcome::Void => "get{s} the bet back: the cards ran out".into(),
    }
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.kind.into()
    }

    fn template(&self) -> &str {
        &self.template
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
