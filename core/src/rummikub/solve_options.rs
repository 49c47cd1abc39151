//! What the solver is asked for.

use serde::Serialize;

use super::{RuleOptions, Rules, Selection};
use crate::as_text::word_enum;
use crate::options::{Description, Options, options};
use crate::{Concern, Error, Reason, Result, Warning, check};

/// Keys that people write for an option, by their letters alone, and what to write instead.
const MEANT_FOR: [(&str, &str); 4] = [
    (
        "open isopen isopened hasopened opening isopening initial initialmeld firstmove melded \
         hasmelded",
        r#"write "opened""#,
    ),
    ("objective maximise maximize optimise optimize mode", r#"write "goal""#),
    (
        "strict strictjokers strictjoker lockedjokers jokerlock jokermode variant ruleset houserules",
        r#"put "joker_rule" and any other rule among the "rules""#,
    ),
    ("options option opts settings config params parameters", r#"put each option beside "rack""#),
];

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
        /// Pieces that must stay on the rack. To keep both copies of a piece, name it twice.
        keep: Selection = Selection::default(), "Keep";
        /// Pieces that must be played. If that cannot be done, the move is empty.
        must: Selection = Selection::default(), "Must play";
    }
}

impl SolveOptions {
    /// Checks a position's key that is none of these options. One that was probably meant to change
    /// the answer is refused. Of the rest, one with a flag or a mapping gets a warning, and a label
    /// such as an id gets none.
    #[doc(hidden)]
    pub fn check_other_key(key: &str, is_flag_or_mapping: bool) -> Result<Option<Warning>> {
        let letters = |name: &str| name.to_ascii_lowercase().replace(['_', '-', ' '], "");
        let (given, key) = (letters(key.get(..40).unwrap_or(key)), check::quoted(key));
        let is_near = |it: &&Description| strsim::osa_distance(&letters(it.name), &given) <= 1;
        let meant = MEANT_FOR.iter().find(|it| it.0.split_whitespace().any(|name| name == given));
        let advice = if let Some((_, advice)) = meant {
            advice.to_string()
        } else if let Some(option) = Self::descriptions().iter().find(is_near) {
            format!("write \"{}\"", option.name)
        } else if let Some(rule) = RuleOptions::descriptions().iter().find(is_near) {
            format!("put \"{}\" among the \"rules\"", rule.name)
        } else {
            let message = format!("{key} is not an option, and is ignored");
            return Ok(is_flag_or_mapping.then(|| Warning::new(Concern::NotAnOption, message)));
        };
        Err(Error::invalid(Reason::UnknownChoice, format!("{key} is not an option; {advice}")))
    }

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

    /// The same, with pieces that must stay on the rack.
    pub fn with_keep(self, keep: Selection) -> Self {
        Self { keep, ..self }
    }

    /// The same, with pieces that must be played.
    pub fn with_must(self, must: Selection) -> Self {
        Self { must, ..self }
    }

    /// The same, with some options changed, given as a JSON object of these fields.
    pub fn with_options(mut self, json: &str) -> Result<Self> {
        self.set_json(json)?;
        Ok(self)
    }
}
