//! The strip under the board, which says whose pieces are whose.

use super::{PAPER, land, lettering, pieces, placed};
use crate::picture::svg;
use crate::settlers::board::Scenario;
use crate::settlers::play::{State, wonders};

const ENTRY_WIDTH: u32 = 310;
const ROW_HEIGHT: u32 = 52;

/// The strip, and its height.
pub(super) fn draw(state: &State, width: u32) -> (String, u32) {
    let mut entries: Vec<_> = (0..state.players).map(|seat| seat_entry(state, seat)).collect();
    if state.rules.scenario == Scenario::Wonders {
        let sites = land::SITES.into_iter().zip(["Great Wall", "Great Bridge"]);
        let entry =
            |(list, mark), name| entry(&land::site(mark), name, &format!("A settlement on {list}"));
        entries.extend(sites.map(|(site, name)| entry(site, name)));
    }
    let columns = width / ENTRY_WIDTH;
    let height = (entries.len() as u32).div_ceil(columns) * ROW_HEIGHT + 16;
    let mut strip = svg::rect([0, 0, width, height], 0, "#173a55");
    for (index, entry) in (0..).zip(entries) {
        let at = [index % columns * (width / columns) + 36, index / columns * ROW_HEIGHT + 35];
        strip += &placed(at.map(f64::from), &entry);
    }
    (strip, height)
}

fn seat_entry(state: &State, seat: usize) -> String {
    let own = &state.seats[seat];
    let feats = [
        own.wonder.map(|index| format!("{} {}/4", wonders::name(index), own.level)),
        (state.longest_route == Some(seat)).then(|| "Route".into()),
        (state.largest_army == Some(seat)).then(|| "Army".into()),
    ];
    let feats: Vec<_> = feats.into_iter().flatten().collect();
    let title = match state.open_points(seat) {
        1 => format!("Seat {seat}: 1 point"),
        points => format!("Seat {seat}: {points} points"),
    };
    entry(&pieces::settlement(seat), &title, &feats.join(", "))
}

fn entry(symbol: &str, title: &str, detail: &str) -> String {
    let line = |text, size, color, y| {
        let style = lettering(size, color);
        style.centered(text, 28.0 + style.width(text) / 2.0, y)
    };
    let title_y = if detail.is_empty() { 0.0 } else { -9.0 };
    format!("{symbol}{}{}", line(title, 14.0, PAPER, title_y), line(detail, 10.5, "#b5d3e8", 11.0))
}
