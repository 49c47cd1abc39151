//! Computer players.

use crate::Result;
use crate::as_text::word_enum;
use crate::rummikub::{Goal, Meld, View};

/// A way of choosing moves. A bot sees only its seat's [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Bot {
    /// Lays melds from its rack and adds to those on the table, but never rearranges.
    Simple,
    /// Plays the most tiles.
    Solver,
    /// Plays the most points.
    Points,
}

word_enum!(Bot, "bot");

impl Bot {
    /// The table that the bot would leave, or `None` to draw.
    pub(super) fn choose(self, view: &View) -> Result<Option<Vec<Meld>>> {
        let table = match self {
            Self::Simple => add_to_table(view)?,
            Self::Solver => view.best_move(&view.table, Goal::Tiles, true)?.table().to_vec(),
            Self::Points => view.best_move(&view.table, Goal::Points, true)?.table().to_vec(),
        };
        Ok((table != view.table).then_some(table))
    }
}

fn add_to_table(view: &View) -> Result<Vec<Meld>> {
    let own = view.best_move(&[], Goal::Tiles, false)?;
    let mut table = [&view.table, own.table()].concat();
    let mut rack = if view.has_opened[view.seat] { own.rack().to_vec() } else { Vec::new() };
    loop {
        let mut pairs = (0..rack.len()).flat_map(|at| (0..table.len()).map(move |to| (at, to)));
        let addition = pairs.find_map(|(at, to)| Some((at, to, table[to].with(rack[at])?)));
        let Some((at, to, longer)) = addition else { return Ok(table) };
        rack.remove(at);
        table[to] = longer;
    }
}
