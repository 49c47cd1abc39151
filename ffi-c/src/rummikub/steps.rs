use std::ffi::c_char;

use parlour_core::rummikub::{Step, StepKind};

use super::melds::ParlourMeld;
use super::pieces::{ParlourPieces, share_pieces};
use crate::boundary::{Handle, answer, element, get, handle, mirror};
use crate::common::ParlourStatus;
use crate::pointers::Out;

/// How a person makes a move, one meld at a time. It never changes.
pub struct ParlourSteps(Vec<Step>);
handle!(ParlourSteps(Vec<Step>), "steps");

/// What a step does. Steps come in this order.
#[repr(i32)]
pub enum ParlourStepKind {
    Leave = 0,
    BreakUp = 1,
    Extend = 2,
    Make = 3,
}
mirror!(ParlourStepKind = StepKind { Leave, BreakUp, Extend, Make });

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_free(steps: Option<Box<ParlourSteps>>) {
    drop(steps);
}

/// How many steps there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_len(steps: Option<&ParlourSteps>, out: Out<i32>) -> ParlourStatus {
    answer(out, || Ok(get(steps)?.len()))
}

/// What the step at an index does.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_kind(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<ParlourStepKind>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(steps)?, index)?.kind))
}

/// The meld beforehand, or NULL if it is new.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_before(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourMeld>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(steps)?, index)?.before.clone().map(ParlourMeld::wrap)))
}

/// The meld afterwards, or NULL if it is broken up.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_after(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourMeld>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(steps)?, index)?.after.clone().map(ParlourMeld::wrap)))
}

/// The pieces that the step takes from the rack.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_from_rack(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(&element(get(steps)?, index)?.from_rack)))
}

/// The pieces that it takes from melds that were broken up, or from a pile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_from_table(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(&element(get(steps)?, index)?.from_table)))
}

/// The step as an instruction, such as "Break up R1 R2 R3 R4".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_text(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(steps)?, index)?.to_string()))
}
