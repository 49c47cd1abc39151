//! Whether a turn is legal.

use crate::rummikub::bag::Bag;
use crate::rummikub::color::Palette;
use crate::rummikub::lock::{self, Change};
use crate::rummikub::new_set::OldTable;
use crate::rummikub::solver::Solver;
use crate::rummikub::{Goal, Meld, Move, Piece, View};
use crate::{Error, Reason, Result, check};

/// More than the largest set can make.
const MAX_MELDS: usize = 100;

impl View {
    /// The move by which this seat would leave `new_table`, if the rules allow it.
    pub(super) fn judge(&self, new_table: &[impl AsRef<[Piece]>]) -> Result<Move> {
        check::at_most("the table", new_table.len(), MAX_MELDS, "melds")?;
        let mut melds = Meld::each_of(new_table).map_err(Error::into_illegal)?;
        let (before, after) = (Bag::of_melds(&self.table), Bag::of_melds(&melds));
        let (rack, played) = (Bag::of(&self.rack), after.minus(&before));

        let is_foreign = |piece: &Piece| piece.color().is_some_and(|it| !self.colors.contains(&it));
        if let Some(piece) = played.kinds().find(is_foreign) {
            let colors = check::joined(self.colors, ", ");
            let message = format!("this game has no {piece}: its colours are {colors}");
            return Err(Error::illegal(Reason::BadColor, message));
        }
        if !after.contains(&before) {
            let message = format!("{} must stay on the table", before.minus(&after));
            return Err(Error::illegal(Reason::PieceRemoved, message));
        }
        if !rack.contains(&played) {
            let message = format!("the rack has no {} to play", played.minus(&rack));
            return Err(Error::illegal(Reason::NotOnRack, message));
        }
        if played.is_empty() {
            let message = "a turn plays at least one tile from the rack, or draws";
            return Err(Error::illegal(Reason::NothingPlayed, message));
        }
        let (opened, palette) = (self.is_opened(), Palette(self.colors));
        if !opened {
            self.judge_opening(&mut melds, &played)?;
        }
        let (before, rules) = (&self.table[..], &self.rules);
        self.judge_jokers(&Change { before, after: &melds, played, rules, palette })?;
        let kept = rack.minus(&played).to_vec();
        let made = Move::new(before.to_vec(), played.to_vec(), kept, melds, *rules, palette);
        Ok(made.by_player_who(opened))
    }

    fn judge_jokers(&self, change: &Change) -> Result<()> {
        if let Some(old) = OldTable::of(change.before, change.rules) {
            return old.allows(change.after).then_some(()).ok_or_else(|| old.refusal(change.after));
        }
        let accounts = change.accounts();
        if accounts.is_empty() {
            return Err(change.refusal());
        }
        let (solver, needed) =
            (Solver::new(change.palette, Goal::Points, &self.rules), self.rules.opening_points);
        let opens = |it: &lock::Account| {
            it.homes.is_empty() || solver.opening(&it.other_tiles, needed).is_some()
        };
        if self.is_opened() || accounts.iter().any(opens) {
            return Ok(());
        }
        let message = format!(
            "an opening needs {needed} before a joker is freed, and the tiles that free it or go \
             with it do not count"
        );
        Err(Error::illegal(Reason::OpeningTooSmall, message))
    }

    /// Also lays the opening's own melds in their best readings.
    fn judge_opening(&self, melds: &mut [Meld], played: &Bag) -> Result<()> {
        let is_free = self.rules.opening_may_use_table;
        let mut new: Vec<_> = melds.iter_mut().collect();
        for old in &self.table {
            let has_same_pieces = |it: &&mut Meld| Bag::of(it.pieces()) == Bag::of(old.pieces());
            let same =
                new.iter().position(|it| *it == old).or(new.iter().position(has_same_pieces));
            match same {
                Some(index) => *new.remove(index) = old.clone(),
                None if is_free => {}
                None => {
                    let message = format!("an opening may not touch the table, but {old} changes");
                    return Err(Error::illegal(Reason::OpeningUsesTable, message));
                }
            }
        }
        let locked =
            || self.table.iter().filter(|old| is_free && lock::is_locked(old, &self.rules));
        new.retain(|meld| played.contains(&Bag::of(meld.pieces())));
        new.retain(|meld| !locked().any(|old| lock::is_within(old, meld)));
        new.iter_mut().for_each(|meld| **meld = meld.best());

        let (worth, needed) =
            (new.iter().map(|meld| meld.points()).sum::<u32>(), self.rules.opening_points);
        let solver = Solver::new(Palette(self.colors), Goal::Points, &self.rules);
        let message = match is_free {
            true if solver.opening(played, needed).is_none() => {
                format!("an opening needs {needed} from the rack alone, and {played} fall short")
            }
            false if worth < needed.into() => {
                format!("an opening must be worth {needed}, and this is worth {worth}")
            }
            _ => return Ok(()),
        };
        Err(Error::illegal(Reason::OpeningTooSmall, message))
    }
}
