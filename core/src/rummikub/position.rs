//! A rack and a table, and the questions that can be asked of them.

use super::bag::Bag;
use super::color::Palette;
use super::solver::Solver;
use super::{Goal, Meld, Move, Piece, Rules, SolveOptions, notation};
use crate::{Concern, Error, Reason, Result, Warning, check, parallel};

/// The largest set has 160 pieces.
const MAX_PIECES: usize = 255;

/// A rack and a table as given, not yet checked against any rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    rack: Vec<Piece>,
    melds: Vec<Meld>,
    /// The parts of the table that are not melds as they stand.
    piles: Vec<Vec<Piece>>,
}

impl Position {
    /// A position whose table is melds, or unsorted piles, or some of each.
    pub fn new(rack: Vec<Piece>, table: &[impl AsRef<[Piece]>]) -> Self {
        let mut position = Self { rack, melds: Vec::with_capacity(24), piles: Vec::new() };
        table.iter().for_each(|part| position.add_to_table(part.as_ref()));
        position
    }

    /// Reads a position in the [`notation`].
    pub fn parse(rack: &str, table: &str) -> Result<Self> {
        let rack = notation::pieces(rack).map_err(|error| error.within("rack"))?;
        Ok(Self::new(rack, &notation::melds(table).map_err(|error| error.within("table"))?))
    }

    /// Puts another meld or pile on the table.
    pub fn add_to_table(&mut self, pieces: &[Piece]) {
        match Meld::try_new(pieces) {
            Some(meld) => self.melds.push(meld),
            None => match melds_in_a_row(pieces) {
                Some(melds) => self.melds.extend(melds),
                None => self.piles.push(pieces.to_vec()),
            },
        }
    }

    /// The best move, which plays nothing if there is none. It is always optimal.
    ///
    /// # Errors
    /// [`Reason::TooManyCopies`], [`Reason::TooManyColors`], or [`Reason::BadTable`] if the
    /// table's own pieces cannot all be in melds.
    pub fn solve(&self, options: &SolveOptions) -> Result<Move> {
        self.solve_in(None, options)
    }

    /// What is legal in this position, but almost surely a mistake. A table may be one unsorted
    /// pile, but a pile among other parts is more likely a mistyped meld.
    pub fn warnings(&self) -> Vec<Warning> {
        if self.piles.len() + self.melds.len() < 2 {
            return Vec::new();
        }
        let faults = self.piles.iter().take(3).filter_map(|pile| Meld::new(pile).err());
        let message = |fault| format!("{fault}; the move takes the table to be rearranged first");
        faults.map(|fault| Warning::new(Concern::NotMelds, message(fault))).collect()
    }

    pub(super) fn solve_in(
        &self,
        palette: Option<Palette>,
        options: &SolveOptions,
    ) -> Result<Move> {
        let (rack, on_table) = (Bag::of(&self.rack), self.on_table()?);
        let in_use = rack.plus(&on_table).check(&options.rules)?;
        let solver = Solver::new(palette.unwrap_or(in_use), options.goal, &options.rules);
        let before = self.valid_table(&solver, &on_table)?;
        let after = solver.best_table(&before, &self.melds, &rack, options).unwrap_or(before);
        let played = Bag::of_melds(&after).minus(&on_table);
        let kept = rack.minus(&played).to_vec();
        Ok(Move::new(
            self.melds.clone(),
            played.to_vec(),
            kept,
            after,
            options.rules,
            solver.palette,
        ))
    }

    fn on_table(&self) -> Result<Bag> {
        let parts = self.melds.iter().map(Meld::pieces).chain(self.piles.iter().map(Vec::as_slice));
        let size = self.rack.len() + parts.clone().map(<[Piece]>::len).sum::<usize>();
        check::at_most("the position", size, MAX_PIECES, "tiles")?;
        Ok(parts.flatten().copied().collect())
    }

    /// The table as melds, changed only if some part of it is not one.
    fn valid_table(&self, solver: &Solver, on_table: &Bag) -> Result<Vec<Meld>> {
        let Some(pile) = self.piles.first() else { return Ok(self.melds.clone()) };
        solver.arrange(on_table, &self.melds).ok_or_else(|| {
            let why = match Meld::new(pile) {
                Err(error) if !self.melds.is_empty() || self.piles.len() > 1 => error.to_string(),
                _ => format!("at best, {} would be left over", solver.left_over(on_table)),
            };
            Error::invalid(Reason::BadTable, format!("the table cannot be valid: {why}"))
        })
    }
}

/// The melds, if the pieces are melds typed one after another with nothing between.
fn melds_in_a_row(pieces: &[Piece]) -> Option<Vec<Meld>> {
    let mut from = vec![None; pieces.len().min(MAX_PIECES) + 1];
    *from.get_mut(pieces.len())? = Some(Vec::new());
    for start in (0..pieces.len()).rev() {
        from[start] = (start + 3..=pieces.len().min(start + 13)).rev().find_map(|end| {
            let rest: &Vec<Meld> = from[end].as_ref()?;
            Some([&[Meld::try_new(&pieces[start..end])?], &rest[..]].concat())
        });
    }
    from.swap_remove(0)
}

/// Melds that use every piece, if there are any.
///
/// # Errors
/// If one set could not hold the pieces.
pub fn arrange(pieces: &[Piece], rules: &Rules) -> Result<Option<Vec<Meld>>> {
    check::at_most("the list", pieces.len(), MAX_PIECES, "tiles")?;
    let pieces = Bag::of(pieces);
    Ok(Solver::new(pieces.check(rules)?, Goal::Tiles, rules).arrange(&pieces, &[]))
}

/// Checks that each part of a table is a meld as it stands, and that one set could hold them.
pub fn check_table(table: &[impl AsRef<[Piece]>], rules: &Rules) -> Result<Vec<Meld>> {
    let melds = Meld::each_of(table)?;
    let palette = Bag::of_melds(&melds).check(rules)?;
    Ok(melds.into_iter().map(|meld| meld.in_colors(palette)).collect())
}

/// Solves each position with its options, on `threads` threads or else on every core.
///
/// # Errors
/// The outer error is for `threads`; each position has its own result.
pub fn solve_many(
    positions: &[(Position, SolveOptions)],
    threads: Option<usize>,
) -> Result<Vec<Result<Move>>> {
    parallel::map(positions, threads, |(position, options)| position.solve(options))
}

/// As [`solve_many`], for only as many of the first positions as take a fraction of a second.
#[doc(hidden)]
pub fn solve_briefly(
    positions: &[(Position, SolveOptions)],
    threads: Option<usize>,
) -> Result<Vec<Result<Move>>> {
    parallel::briefly(positions.len(), threads, |at| positions[at].0.solve(&positions[at].1))
}
