//! How a person makes a move, one meld at a time.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::bag::Bag;
use super::{Meld, Piece, notation};
use crate::{Error, Reason, Result, Saved};

/// What a [`Step`] does.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum StepKind {
    /// An old meld stays as it is.
    Leave,
    /// An old meld is taken apart, and later steps use its pieces.
    BreakUp,
    /// An old meld gains pieces.
    Extend,
    /// A new meld is laid.
    Make,
}

/// What happens to one meld. It prints like `Extend R1 R2 R3 with R4 from the rack`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SavedStep", try_from = "SavedStep")]
#[non_exhaustive]
pub struct Step {
    /// What is done.
    pub kind: StepKind,
    /// The meld beforehand, unless it is new.
    pub before: Option<Meld>,
    /// The meld afterwards, unless it is broken up.
    pub after: Option<Meld>,
    /// The pieces that it takes from the rack.
    pub from_rack: Vec<Piece>,
    /// The pieces that it takes from melds that were broken up, or from a pile.
    pub from_table: Vec<Piece>,
}

/// The steps that turn one table into another, in the order of [`StepKind`].
pub(super) fn between(before: &[Meld], after: &[Meld], played: &[Piece]) -> Vec<Step> {
    let mut unmatched: Vec<_> = after.iter().collect();
    let mut successors = vec![None; before.len()];
    for is_exact in [true, false] {
        for (old, successor) in before.iter().zip(&mut successors).filter(|it| it.1.is_none()) {
            let old = Bag::of(old.pieces());
            let continues = |new: &&Meld| {
                let new = Bag::of(new.pieces());
                if is_exact { new == old } else { new.contains(&old) }
            };
            *successor = unmatched.iter().position(continues).map(|at| unmatched.remove(at));
        }
    }

    let changes = before.iter().map(Some).zip(successors);
    let mut unplaced = Bag::of(played);
    let mut steps: Vec<_> = changes
        .chain(unmatched.into_iter().map(|new| (None, Some(new))))
        .map(|(before, after)| Step::new(before, after, &mut unplaced))
        .collect();
    steps.sort_by_key(|step| step.kind);
    steps
}

impl Step {
    fn new(before: Option<&Meld>, after: Option<&Meld>, unplaced: &mut Bag) -> Self {
        let bag = |meld: Option<&Meld>| meld.map_or(Bag::EMPTY, |meld| Bag::of(meld.pieces()));
        let added = bag(after).minus(&bag(before));
        let from_table = added.minus(unplaced);
        let from_rack = added.minus(&from_table).to_vec();
        *unplaced = unplaced.minus(&added);
        let kind = match (before, after) {
            (None, _) => StepKind::Make,
            (_, None) => StepKind::BreakUp,
            _ if added.is_empty() => StepKind::Leave,
            _ => StepKind::Extend,
        };
        let (before, after) = (before.cloned(), after.cloned());
        Self { kind, before, after, from_rack, from_table: from_table.to_vec() }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sources = [(&self.from_rack, "rack"), (&self.from_table, "table")];
        let sources = sources.iter().filter(|(pieces, _)| !pieces.is_empty());
        let sources: Vec<_> =
            sources.map(|(pieces, place)| (notation::write_pieces(pieces), place)).collect();
        let with = sources.iter().map(|(pieces, place)| format!("{pieces} from the {place}"));
        let with = with.collect::<Vec<_>>().join(" and ");
        match (&self.before, &self.after, &sources[..]) {
            (Some(old), None, _) => write!(f, "Break up {old}"),
            (Some(old), _, []) => write!(f, "Leave {old}"),
            (Some(old), Some(new), _) => write!(f, "Extend {old} with {with}: {new}"),
            (None, Some(new), [(_, place)]) => write!(f, "Make {new} from the {place}"),
            (None, Some(new), _) => write!(f, "Make {new} with {with}"),
            (None, None, _) => Ok(()),
        }
    }
}

impl Saved for Step {
    const TYPE: &'static str = "rummikub_step";
}

/// The kind and the pieces from the table are for readers. Loading works them out again.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step of a Rummikub move")]
struct SavedStep {
    #[serde(skip_deserializing)]
    kind: Option<StepKind>,
    before: Option<Meld>,
    after: Option<Meld>,
    from_rack: Vec<Piece>,
    #[serde(skip_deserializing)]
    from_table: Vec<Piece>,
}

impl From<Step> for SavedStep {
    fn from(Step { kind, before, after, from_rack, from_table }: Step) -> Self {
        Self { kind: Some(kind), before, after, from_rack, from_table }
    }
}

impl TryFrom<SavedStep> for Step {
    type Error = Error;

    fn try_from(SavedStep { before, after, from_rack, .. }: SavedStep) -> Result<Self> {
        let mut unplaced = Bag::of(&from_rack);
        let step = Self::new(before.as_ref(), after.as_ref(), &mut unplaced);
        let is_possible = match (&before, &after) {
            (Some(old), Some(new)) => Bag::of(new.pieces()).contains(&Bag::of(old.pieces())),
            _ => before != after,
        };
        let wrong = || Error::invalid(Reason::BadJson, "the step's tiles do not add up");
        (is_possible && unplaced.is_empty()).then_some(step).ok_or_else(wrong)
    }
}
