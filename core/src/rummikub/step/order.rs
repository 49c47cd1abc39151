//! The order in which a person would take the steps.

use super::{Sources, Step, StepKind};
use crate::rummikub::bag::Bag;

/// Puts each finishing step as early as it can go, so that few pieces lie loose at a time.
///
/// The first `opening` steps stay first. A finishing step comes with how many of the others it must
/// wait for. It also waits until the loose pieces that it takes can be spared for good.
pub(super) fn interleave(
    loosening: Vec<Step>,
    opening: usize,
    mut finishing: Vec<(usize, Step)>,
    pile: Bag,
) -> Vec<Step> {
    // A piece that has just been taken is used before anything else is done.
    finishing.sort_by_key(|(_, step)| step.from_table.is_empty());
    let (mut steps, mut loose) = (Vec::new(), pile);
    for done in 0..=loosening.len() {
        let mut spare = spare_throughout(loose, &loosening[done..]);
        finishing.retain(|(waits_for, step)| {
            let needs = Bag::of(&step.from_table);
            // A freed joker's meld follows the swap directly.
            let is_due = loosening.get(done).is_none_or(|next| next.kind != StepKind::Make);
            let can_go = is_due && done >= opening.max(*waits_for) && spare.contains(&needs);
            if can_go {
                (spare, loose) = (spare.minus(&needs), loose.minus(&needs));
                append(&mut steps, step.clone());
            }
            !can_go
        });
        if let Some(step) = loosening.get(done) {
            loose = loose.minus(&Bag::of(&step.from_table)).plus(&Bag::of(&step.set_aside));
            append(&mut steps, step.clone());
        }
    }
    steps
}

/// The part of `loose` that these steps can do without.
fn spare_throughout(mut loose: Bag, steps: &[Step]) -> Bag {
    let mut spare = loose;
    for step in steps {
        loose = loose.minus(&Bag::of(&step.from_table));
        spare = spare.shared_with(&loose);
        loose = loose.plus(&Bag::of(&step.set_aside));
    }
    spare
}

/// Adds a step. If it uses all that the last one took out of another meld, the two become one.
fn append(steps: &mut Vec<Step>, next: Step) {
    let moves_on = |last: &&mut Step| {
        matches!(last.kind, StepKind::Take | StepKind::SwapJoker)
            && matches!(next.kind, StepKind::Make | StepKind::Extend)
            && !last.set_aside.is_empty()
            && Bag::of(&next.from_table).contains(&Bag::of(&last.set_aside))
            && next.before != last.after
    };
    let Some(last) = steps.last_mut().filter(moves_on) else { return steps.push(next) };
    let (first, second) = (last.sources(), next.sources());
    let loose = first.loose.plus(&second.loose.minus(&Bag::of(&last.set_aside)));
    let sources = Sources { rack: first.rack.plus(&second.rack), loose };
    let (before, after) = ([last.before.take(), next.before], [last.after.take(), next.after]);
    *last = Step::new(last.kind, before, after, sources);
}
