//! Computer players.

use super::expert;
use crate::as_text::word_enum;
use crate::rummikub::{Goal, Meld, View, lock};
use crate::{Reason, Result};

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
    /// Opens late and with little, and otherwise draws until it can play its whole rack. Once the
    /// pool is empty, it looks ahead to choose between playing and passing.
    Expert,
    /// Keeps its jokers and a reserve of tiles, but plays the rest. It is weaker than the expert,
    /// and more fun to play against.
    Patient,
}

word_enum!(Bot, "bot");

impl Bot {
    /// The table that the bot would leave, or `None` to draw.
    pub(super) fn choose(self, view: &View) -> Result<Option<Vec<Meld>>> {
        let best = |goal| Ok(view.best_move(&view.table, goal, true)?.table().to_vec());
        let chosen = match self {
            Self::Simple => add_to_table(view),
            Self::Solver => best(Goal::Tiles),
            Self::Points => best(Goal::Points),
            Self::Expert => expert::hoard(view),
            Self::Patient => expert::keep_a_reserve(view),
        };
        let table = match chosen {
            // The game must go on even if the table's jokers have too many uses to try.
            Err(error) if error.reason() == Reason::TooLarge => add_to_table(view)?,
            chosen => chosen?,
        };
        Ok((table != view.table).then_some(table))
    }
}

fn add_to_table(view: &View) -> Result<Vec<Meld>> {
    let own = view.best_move(&[], Goal::Tiles, false)?;
    let mut table = [&view.table, own.table()].concat();
    let mut rack = if view.is_opened() { own.rack().to_vec() } else { Vec::new() };
    loop {
        let mut pairs = (0..rack.len()).flat_map(|at| (0..table.len()).map(move |to| (at, to)));
        let addition = pairs.find_map(|(at, to)| {
            let (meld, longer) = (&table[to], table[to].with(rack[at])?);
            let is_legal = !lock::is_locked(meld, &view.rules) || lock::is_within(meld, &longer);
            is_legal.then_some((at, to, longer))
        });
        let Some((at, to, longer)) = addition else { return Ok(table) };
        rack.remove(at);
        table[to] = longer;
    }
}
