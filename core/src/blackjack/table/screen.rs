//! A view as a terminal shows it.

use std::fmt::{self, Display, Formatter};

use super::{HandView, View};
use crate::blackjack::Cents;
use crate::check::joined;

/// Prints the dealer's cards, and then each player's chips and hands.
impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.dealer.is_empty() {
            let cards =
                self.dealer.iter().map(|card| card.map_or("??".into(), |it| it.to_string()));
            writeln!(f, "Dealer: {} ({})", joined(cards, " "), self.dealer_total)?;
        }
        for player in &self.seats {
            let you = if self.seat == Some(player.seat) { " (you)" } else { "" };
            write!(f, "{}{you}: {} in chips", player.name, Cents(player.chips))?;
            for (name, stake) in [("next bet", player.next_bet), ("insurance", player.insurance)] {
                if stake > 0 {
                    write!(f, ", {name} {}", Cents(stake))?;
                }
            }
            writeln!(f)?;
            player.hands.iter().try_for_each(|hand| write_hand(f, hand))?;
        }
        match self.current_player.and_then(|seat| self.player(seat).ok()) {
            Some(player) => write!(f, "{} to decide", player.name),
            None => write!(f, "Bets are open"),
        }
    }
}

fn write_hand(f: &mut Formatter<'_>, hand: &HandView) -> fmt::Result {
    let (cards, soft) = (joined(&hand.cards, " "), if hand.is_soft { "soft " } else { "" });
    let outcome = hand.outcome.map(|outcome| format!(": {outcome}")).unwrap_or_default();
    writeln!(f, "  {cards} ({soft}{}) for {}{outcome}", hand.total, Cents(hand.bet))
}
