//! Goes through a game as one seat saw it, and tells its luck from its play.

use std::fmt;

use serde::Serialize;

use crate::settlers::play::{Action, Table};
use crate::{AnyGame, Error, Reason, Record, Recorded, Result, check};

/// A smaller loss is within the master's own error.
const SMALLEST_MISTAKE: f64 = 0.01;

/// A game from one seat's side. Every figure rests on what that seat knew at the time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Whose review it is.
    pub seat: usize,
    /// Every seat's chance of winning before the first action.
    pub start: Vec<f64>,
    /// The same after each action of the record.
    pub chances: Vec<Vec<f64>>,
    /// The seat's actions that cost it at least one point in a hundred, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// What the mistakes cost together.
    pub cost: f64,
    /// What the dice, its own cards, and the thefts by and from it added to its chance.
    pub luck: f64,
}

/// An action for which the master sees a better one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// How many actions came before it. [`Record::at`] gives the game at that point.
    pub position: usize,
    /// What the seat did.
    pub action: Action,
    /// The chance that this left it, before any luck.
    pub win_chance: f64,
    /// What the master advises.
    pub better: Action,
    /// How much more that would have left it.
    pub cost: f64,
}

/// Reviews a record of Settlers for one seat.
///
/// # Errors
/// If the record is of another game, or has no such seat.
pub fn review(record: &Record, seat: usize) -> Result<Review> {
    let mut game = record.at(0)?;
    let start =
        table_of(&game)?.win_chances(Some(check::seat(seat, table_of(&game)?.players())?))?;
    let mut review =
        Review { seat, start, chances: Vec::new(), mistakes: Vec::new(), cost: 0.0, luck: 0.0 };
    for step in record.actions() {
        let expected = review.judge(table_of(&game)?, step)?;
        step.play(&mut game)?;
        let chances = table_of(&game)?.win_chances(Some(seat))?;
        review.luck += expected.map_or(0.0, |expected| chances[seat] - expected);
        review.chances.push(chances);
    }
    review.mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    review.cost = review.mistakes.iter().fold(0.0, |sum, mistake| sum + mistake.cost);
    Ok(review)
}

fn table_of(game: &AnyGame) -> Result<&Table> {
    match game {
        AnyGame::Settlers(table) => Ok(table),
        _ => {
            let message = format!("a review is of Settlers, not of {}", game.kind());
            Err(Error::invalid(Reason::UnknownChoice, message))
        }
    }
}

impl Review {
    /// Notes the step if it is a mistake. If the seat will see luck in it, returns the chance that
    /// it could expect.
    fn judge(&mut self, table: &Table, step: &Recorded) -> Result<Option<f64>> {
        if step.grant.is_some() {
            return Ok(None);
        }
        let (seat, action) = (self.seat, step.action.parse()?);
        if step.seat == seat {
            let win_chance = self.judge_own(table, action)?;
            return Ok(win_chance
                .filter(|_| matches!(action, Action::Roll | Action::BuyCard | Action::Rob(_))));
        }
        if action != Action::Roll && action != Action::Rob(seat as u8) {
            return Ok(None);
        }
        let mut expected = 0.0;
        for (outcome, odds) in table.outcomes(action)? {
            let mut after = table.clone();
            after.act_with(step.seat, action, outcome)?;
            expected += odds * after.win_chances(Some(seat))?[seat];
        }
        Ok(Some(expected))
    }

    /// An offer is not judged, because what comes of it is up to the others.
    fn judge_own(&mut self, table: &Table, action: Action) -> Result<Option<f64>> {
        if matches!(action, Action::Offer(_)) {
            return Ok(None);
        }
        let advice = table.advise(self.seat)?;
        let win_chance = if let Some(listed) = advice.iter().find(|it| it.action == action) {
            listed.win_chance
        } else {
            // A trade that names its rate is not listed.
            let mut after = table.clone();
            after.act_with(self.seat, action, None)?;
            after.win_chances(Some(self.seat))?[self.seat]
        };
        let (better, cost) = (advice[0].action, advice[0].win_chance - win_chance);
        if cost >= SMALLEST_MISTAKE {
            let position = self.chances.len();
            self.mistakes.push(Mistake { position, action, win_chance, better, cost });
        }
        Ok(Some(win_chance))
    }
}

/// Prints like `action 212: end_turn cost 4.1%; city 0x405 was better`.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, action, better, cost, .. } = self;
        let number = position + 1;
        write!(f, "action {number}: {action} cost {:.1}%; {better} was better", 100.0 * cost)
    }
}

/// Prints like `seat 0: luck +12.0%, 3 mistakes that cost 7.5%`.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, cost) = (self.mistakes.len(), 100.0 * self.cost);
        let plural = if count == 1 { "" } else { "s" };
        write!(f, "seat {}: luck {:+.1}%, ", self.seat, 100.0 * self.luck)?;
        write!(f, "{count} mistake{plural} that cost {cost:.1}%")
    }
}
