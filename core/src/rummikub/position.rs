//! A rack and a table, and the questions that can be asked of them.

use std::borrow::Cow;

use super::bag::Bag;
use super::color::Palette;
use super::new_set::OldTable;
use super::solver::{Solver, Turn};
use super::{Goal, JokerRule, Meld, MeldKind, Move, Piece, Rules, SolveOptions, lock, notation};
use crate::{Concern, Error, Reason, Result, Warning, check, parallel};

/// The largest set has 160 pieces.
const MAX_PIECES: usize = 255;
const MAX_MOVES: usize = 100;

/// A rack and a table as given, not yet checked against any rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    rack: Vec<Piece>,
    melds: Vec<Meld>,
    /// The parts of the table that are not melds as they stand.
    piles: Vec<Vec<Piece>>,
    /// The first part of the table that does not show what its joker stands for.
    unclear_joker: Option<Vec<Piece>>,
    /// The places of the melds that are only one way to divide a part with a joker in it.
    guessed: Vec<usize>,
}

impl Position {
    /// A position whose table is melds, or unsorted piles, or some of each.
    pub fn new(rack: Vec<Piece>, table: &[impl AsRef<[Piece]>]) -> Self {
        let mut position = Self { rack, melds: Vec::with_capacity(24), ..Self::default() };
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
        let meld = Meld::try_new(pieces);
        let is_clear = |meld: &Meld| meld.pieces() == pieces || !ends_in_joker(meld);
        if pieces.contains(&Piece::JOKER) && !meld.as_ref().is_some_and(is_clear) {
            self.unclear_joker.get_or_insert_with(|| pieces.to_vec());
        }
        match meld {
            Some(meld) => self.melds.push(meld),
            None => match melds_in_a_row(pieces) {
                Some(melds) => {
                    let places = self.melds.len()..self.melds.len() + melds.len();
                    self.guessed.extend(places.filter(|_| pieces.contains(&Piece::JOKER)));
                    self.melds.extend(melds);
                }
                None => self.piles.push(pieces.to_vec()),
            },
        }
    }

    /// The best move, which plays nothing if there is none. It is always optimal.
    ///
    /// # Errors
    /// [`Reason::TooManyCopies`], [`Reason::TooManyColors`], [`Reason::NotOnRack`] for a piece to
    /// keep or to play that is not there, or [`Reason::BadTable`] if the table's own pieces cannot
    /// all be in melds. [`JokerRule::Replace`] also refuses a table that does not show what a joker
    /// stands for. [`Reason::TooLarge`] if the table's jokers have too many uses to try.
    pub fn solve(&self, options: &SolveOptions) -> Result<Move> {
        self.solve_in(None, options)
    }

    /// Up to `limit` moves, best first, of which no two play the same pieces. The first is the one
    /// that [`Position::solve`] gives, and none is empty.
    ///
    /// ```
    /// use parlour_core::rummikub::{Position, SolveOptions};
    ///
    /// let moves = Position::parse("r4 r5", "r1-3")?.moves(&SolveOptions::default(), 10)?;
    /// assert_eq!(moves.iter().map(|it| it.points()).collect::<Vec<_>>(), [9, 4]);
    /// # Ok::<(), parlour_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Position::solve`], or if `limit` is not 1 to 100.
    pub fn moves(&self, options: &SolveOptions, limit: usize) -> Result<Vec<Move>> {
        check::in_range("limit", limit, 1..=MAX_MOVES)?;
        self.ask(None, options, |turn, _, made| {
            Ok(turn.best_tables(limit)?.into_iter().map(made).collect())
        })
    }

    /// As [`Position::warnings_under`] the default rules.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings_under(&Rules::default())
    }

    /// What is legal in this position, but almost surely a mistake. A table may be one unsorted
    /// pile, but a pile among other parts is more likely a mistyped meld.
    pub fn warnings_under(&self, rules: &Rules) -> Vec<Warning> {
        let is_in_parts = self.piles.len() + self.melds.len() >= 2;
        let piles = self.piles.iter().take(if is_in_parts { 3 } else { 0 });
        let faults = piles.filter_map(|pile| Meld::new(pile).err());
        let message = |fault| format!("{fault}; the move takes the table to be rearranged first");
        let mut warnings: Vec<_> =
            faults.map(|fault| Warning::new(Concern::NotMelds, message(fault))).collect();
        let has_loose_joker =
            !self.guessed.is_empty() || self.piles.iter().any(|it| it.contains(&Piece::JOKER));
        if has_loose_joker && rules.joker_rule == JokerRule::NewSet {
            let message = "a joker is in a pile, which shows no old melds, so the move may put it \
                where the \"new_set\" rule forbids; give the melds apart, like R3 R4 J | G7 B7 Y7";
            warnings.push(Warning::new(Concern::JokerInPile, message));
        }
        warnings
    }

    /// The melds that are known to be on the table as they stand.
    fn shown_melds(&self) -> Cow<'_, [Meld]> {
        let shown = (0..self.melds.len()).filter(|place| !self.guessed.contains(place));
        match self.guessed[..] {
            [] => Cow::Borrowed(&self.melds),
            _ => shown.map(|place| self.melds[place].clone()).collect(),
        }
    }

    pub(super) fn solve_in(
        &self,
        palette: Option<Palette>,
        options: &SolveOptions,
    ) -> Result<Move> {
        self.ask(palette, options, |turn, before, made| {
            Ok(made(turn.best_table()?.unwrap_or_else(|| before.to_vec())))
        })
    }

    /// Checks the position. The question gets the turn, the table as valid melds, and a way to
    /// make the move that leaves another table.
    fn ask<T>(
        &self,
        palette: Option<Palette>,
        options: &SolveOptions,
        question: impl FnOnce(&Turn, &[Meld], &dyn Fn(Vec<Meld>) -> Move) -> Result<T>,
    ) -> Result<T> {
        let (rack, on_table) = (Bag::of(&self.rack), self.on_table()?);
        let in_use = rack.plus(&on_table).check(&options.rules)?;
        let solver = Solver::new(palette.unwrap_or(in_use), options.goal, &options.rules);
        let before = self.valid_table(&solver, &on_table, &options.rules)?;
        let old = OldTable::of(&self.shown_melds(), &options.rules);
        let turn = Turn::new(&solver, options, (&before, &self.melds), (on_table, rack), old)?;
        question(&turn, &before, &|after| {
            let played = Bag::of_melds(&after).minus(&on_table);
            let (old, kept) = (self.melds.clone(), rack.minus(&played).to_vec());
            Move::new(old, played.to_vec(), kept, after, options.rules, solver.palette)
                .by_player_who(options.opened)
        })
    }

    fn on_table(&self) -> Result<Bag> {
        let parts = self.melds.iter().map(Meld::pieces).chain(self.piles.iter().map(Vec::as_slice));
        let size = self.rack.len() + parts.clone().map(<[Piece]>::len).sum::<usize>();
        check::at_most("the position", size, MAX_PIECES, "tiles")?;
        Ok(parts.flatten().copied().collect())
    }

    /// The table as melds, changed only if some part of it is not one.
    fn valid_table(
        &self,
        solver: &Solver,
        on_table: &Bag,
        rules: &Rules,
    ) -> Result<Cow<'_, [Meld]>> {
        if let (JokerRule::Replace, Some(part)) = (rules.joker_rule, &self.unclear_joker) {
            let shown = check::quoted(&check::joined(part.iter().take(20), " "));
            let message = format!(
                "{shown} does not show what its joker stands for, which the \"replace\" rule needs; \
                 give that joker's meld by itself and in order, like | R3 R4 J |"
            );
            return Err(Error::invalid(Reason::BadTable, message));
        }
        let Some(pile) = self.piles.first() else { return Ok(Cow::Borrowed(&self.melds)) };
        let (locked, free): (Vec<_>, Vec<_>) =
            self.melds.iter().cloned().partition(|meld| lock::is_locked(meld, rules));
        let loose = on_table.minus(&Bag::of_melds(&locked));
        let melds = solver.arrange(&loose, &free).ok_or_else(|| {
            let why = match Meld::new(pile) {
                Err(error) if !self.melds.is_empty() || self.piles.len() > 1 => error.to_string(),
                _ => format!("at best, {} would be left over", solver.left_over(&loose)),
            };
            Error::invalid(Reason::BadTable, format!("the table cannot be valid: {why}"))
        })?;
        Ok([locked, melds].concat().into())
    }
}

/// Such a run could also have been laid with the joker at its other end.
fn ends_in_joker(meld: &Meld) -> bool {
    let ends = [meld.pieces().first(), meld.pieces().last()];
    meld.kind() == MeldKind::Run && ends.contains(&Some(&Piece::JOKER))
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
