//! What the solver is asked for.

use serde::Serialize;

use super::Rules;
use crate::as_text::word_enum;
use crate::options::options;

/// What a move should shed the most of. Ties go to the other goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Pieces.
    #[default]
    Tiles,
    /// Rack value.
    Points,
}

word_enum!(Goal, "goal");

options! {
    /// How to solve. By default: most tiles, already opened, tidy, standard rules.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    pub struct SolveOptions {
        /// What to shed the most of. Ties go to the other goal.
        goal: Goal = Goal::Tiles, "Play the most";
        /// Whether the player has opened. If not, the move must be an opening.
        opened: bool = true, "Already opened";
        /// Whether to spend time on keeping the table's melds together. The move is optimal either
        /// way.
        tidy: bool = true, "Keep melds together";
        /// The set and the house rules.
        rules: Rules = Rules::default(), "Rules";
    }
}

impl SolveOptions {
    /// The same, with another goal.
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The same, for a player who has opened or has not.
    pub fn with_opened(self, opened: bool) -> Self {
        Self { opened, ..self }
    }

    /// The same, tidy or not.
    pub fn with_tidy(self, tidy: bool) -> Self {
        Self { tidy, ..self }
    }

    /// The same, by other rules.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }
}
