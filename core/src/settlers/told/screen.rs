//! A view as a terminal shows it.

use std::fmt::{self, Display, Formatter};

use super::{SeatView, View};
use crate::check::joined;
use crate::settlers::board::Terrain;

/// Prints the land row by row, then the seats, and last the viewer's own cards.
impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_board(f)?;
        for wonder in &self.wonders {
            write!(f, "Wonder {}, the {}: {} a level", wonder.index, wonder.name, wonder.cost)?;
            match wonder.owner {
                Some(seat) => writeln!(f, "; seat {seat} has level {}", wonder.level)?,
                None if wonder.unmet.is_empty() => writeln!(f)?,
                None => writeln!(f, "; {}", wonder.unmet.join("; "))?,
            }
        }
        for (index, seat) in self.seats.iter().enumerate() {
            self.write_seat(f, index, seat)?;
        }
        if self.seat.is_some() {
            writeln!(f, "Your resources: {}", self.resources)?;
            write_list(f, "Your cards", &self.cards)?;
            write_list(f, "Your new cards", &self.new_cards)?;
        }
        if let Some(offer) = self.offer {
            writeln!(f, "Seat {} offers {offer}", self.offer_from.unwrap_or(self.turn))?;
        }
        match (self.winner, self.roll) {
            (Some(winner), _) => write!(f, "Seat {winner} has won"),
            (_, Some(sum)) => write!(f, "Seat {} has rolled {sum}: {}", self.turn, self.phase),
            _ => write!(f, "Seat {} has the turn: {}", self.turn, self.phase),
        }
    }
}

impl View {
    fn write_board(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let land: Vec<_> = self.board.hexes.iter().filter(|hex| hex.1 != Terrain::Sea).collect();
        for row in land.chunk_by(|one, next| one.0.0.row() == next.0.0.row()) {
            let hexes = row.iter().map(|(hex, terrain, number)| match number {
                0 => format!("{hex} {terrain}"),
                _ => format!("{hex} {terrain} {number}"),
            });
            writeln!(f, "{}", joined(hexes, ", "))?;
        }
        let ports = self.board.ports.iter().map(|(edge, port)| format!("{edge} {port}"));
        write_list(f, "Ports", &ports.collect::<Vec<_>>())?;
        write_list(f, "Robber", self.robber.as_slice())?;
        write_list(f, "Pirate", self.pirate.as_slice())
    }

    fn write_seat(&self, f: &mut Formatter<'_>, index: usize, seat: &SeatView) -> fmt::Result {
        let you = if self.seat == Some(index) { " (you)" } else { "" };
        let SeatView { points, resource_count, card_count, .. } = seat;
        write!(f, "Seat {index}{you}: points {points}, resources {resource_count}")?;
        write!(f, ", cards {card_count}")?;
        for (holder, award) in
            [(self.longest_route, "longest route"), (self.largest_army, "largest army")]
        {
            if holder == Some(index) {
                write!(f, ", {award}")?;
            }
        }
        writeln!(f)?;
        write_list(f, "  settlements", &seat.settlements)?;
        write_list(f, "  cities", &seat.cities)?;
        write_list(f, "  roads", &seat.roads)?;
        write_list(f, "  ships", &seat.ships)
    }
}

fn write_list(f: &mut Formatter<'_>, title: &str, items: &[impl Display]) -> fmt::Result {
    if items.is_empty() { Ok(()) } else { writeln!(f, "{title}: {}", joined(items, ", ")) }
}
