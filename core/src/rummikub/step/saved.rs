//! A step's stored form.

use serde::{Deserialize, Serialize};

use super::{Sources, Step, StepKind, pieces_of};
use crate::rummikub::bag::Bag;
use crate::rummikub::{Meld, Piece};
use crate::{Error, Reason, Result, Saved};

impl Saved for Step {
    const TYPE: &'static str = "rummikub_step";

    fn oldest_format(&self) -> u64 {
        match self.exchanged {
            Some(_) => 3,
            None if self.kind <= StepKind::Make => 1,
            None => 2,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step of a Rummikub move")]
pub(super) struct SavedStep {
    kind: StepKind,
    before: Option<Meld>,
    after: Option<Meld>,
    from_rack: Vec<Piece>,
    from_table: Vec<Piece>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_before: Option<Meld>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_after: Option<Meld>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exchanged: Option<Piece>,
}

impl From<Step> for SavedStep {
    fn from(step: Step) -> Self {
        let Step {
            kind,
            before,
            after,
            from_rack,
            from_table,
            other_before,
            other_after,
            exchanged,
            ..
        } = step;
        Self { kind, before, after, from_rack, from_table, other_before, other_after, exchanged }
    }
}

impl TryFrom<SavedStep> for Step {
    type Error = Error;

    fn try_from(saved: SavedStep) -> Result<Self> {
        let sources =
            Sources { rack: Bag::of(&saved.from_rack), loose: Bag::of(&saved.from_table) };
        let (before, after) =
            ([saved.before, saved.other_before], [saved.after, saved.other_after]);
        let added = sources.rack.plus(&sources.loose);
        let adds_up = pieces_of(&before).plus(&added).contains(&pieces_of(&after))
            && pieces_of(&after).contains(&added);
        let step =
            Self { exchanged: saved.exchanged, ..Self::new(saved.kind, before, after, sources) };
        let wrong = || Error::invalid(Reason::BadJson, "the step's tiles do not add up");
        (adds_up && has_its_kinds_shape(&step)).then_some(step).ok_or_else(wrong)
    }
}

fn has_its_kinds_shape(step: &Step) -> bool {
    let melds = [&step.before, &step.after, &step.other_before, &step.other_after];
    let adds = step.from_rack.len() + step.from_table.len() > 0;
    let sets_aside = !step.set_aside.is_empty();
    match (step.kind, melds.map(Option::is_some)) {
        (StepKind::Leave, [true, true, false, false]) => !adds && !sets_aside,
        (StepKind::Extend, [true, true, false, false]) => adds && !sets_aside,
        (StepKind::Take | StepKind::SwapJoker, [true, true, false, false]) => sets_aside,
        (StepKind::Take | StepKind::SwapJoker, [true, true, _, true])
        | (StepKind::Join, [true, true, true, false]) => !sets_aside,
        (StepKind::BreakUp, [true, false, false, false])
        | (StepKind::Make, [false, true, false, false])
        | (StepKind::Split, [true, true, false, true]) => true,
        _ => false,
    }
}
