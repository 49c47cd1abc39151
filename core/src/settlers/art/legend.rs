//! The strip under the board, which says whose pieces are whose.

use super::{PAPER, land, lettering, pieces, placed};
use crate::picture::svg;
use crate::settlers::play::State;

const ENTRY_WIDTH: u32 = 310;
const TEXT_WIDTH: f64 = 245.0;
const ROW_HEIGHT: u32 = 52;

/// The strip, and its height.
pub(super) fn draw<const W: usize>(state: &State<W>, width: u32) -> (String, u32) {
    let mut entries: Vec<_> = (0..state.players).map(|seat| seat_entry(state, seat)).collect();
    let plan = &state.layout().plan;
    for (&list, named) in &plan.node_lists {
        let opened = plan
            .built_wonders
            .iter()
            .find(|wonder| wonder.item.requirements().iter().any(|it| it.at_nodes() == Some(list)));
        entries.push(match opened {
            Some(wonder) => {
                entry(&land::site(list), &wonder.name, &format!("Build {}", named.words))
            }
            None => entry(&land::site(list), &named.words, ""),
        });
    }
    if plan.region_bonus > 0 {
        let bonus = format!("A first settlement earns +{}", plan.region_bonus);
        entries.push(entry(&pieces::pennant(), "New land", &bonus));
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

fn seat_entry<const W: usize>(state: &State<W>, seat: usize) -> String {
    let own = &state.seats[seat];
    let feats = [
        own.wonder.map(|index| {
            let wonder = state.wonder(index);
            format!("{} {}/{}", wonder.name, own.level, wonder.levels)
        }),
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
    let line = |text, size: f64, color, y| {
        // The lettering has only plain Latin letters, and an author's long words must shrink to fit.
        let text = &deunicode::deunicode(text);
        let style =
            lettering(size * (TEXT_WIDTH / lettering(size, color).width(text)).min(1.0), color);
        style.centered(text, 28.0 + style.width(text) / 2.0, y)
    };
    let title_y = if detail.is_empty() { 0.0 } else { -9.0 };
    format!("{symbol}{}{}", line(title, 14.0, PAPER, title_y), line(detail, 10.5, "#b5d3e8", 11.0))
}
