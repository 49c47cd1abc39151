use std::ffi::c_char;

use parlour_core::rummikub::{Step, StepKind};

use super::melds::ParlourMeld;
use super::pieces::{ParlourPieces, share_pieces};
use crate::boundary::{Handle, answer, element, get, handle, mirror};
use crate::common::ParlourStatus;
use crate::pointers::Out;

/// How a person makes a move, one step at a time. It never changes.
pub struct ParlourSteps(Vec<Step>);
handle!(ParlourSteps(Vec<Step>), "steps");

/// What a step does.
#[repr(i32)]
pub enum ParlourStepKind {
    /// An old meld stays as it is.
    Leave = 0,
    /// A meld is taken apart, and later steps use its pieces.
    BreakUp = 1,
    /// A meld gains pieces.
    Extend = 2,
    /// A new meld is laid.
    Make = 3,
    /// Pieces are taken from a meld that can spare them.
    Take = 4,
    /// A run is cut in two.
    Split = 5,
    /// Two runs become one.
    Join = 6,
    /// A tile takes a joker's place, or a joker a tile's.
    SwapJoker = 7,
}
mirror!(ParlourStepKind = StepKind { Leave, BreakUp, Extend, Make, Take, Split, Join, SwapJoker });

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

/// A second meld beforehand, or NULL: the other run of a join, or the meld that a piece moves to.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_other_before(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourMeld>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(steps)?, index)?.other_before.clone().map(ParlourMeld::wrap)))
}

/// A second meld afterwards, or NULL: the other run of a split, or the meld that a piece moved to.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_other_after(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourMeld>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(steps)?, index)?.other_after.clone().map(ParlourMeld::wrap)))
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

/// The loose pieces that it takes: those that earlier steps set aside, or a pile's.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_from_table(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(&element(get(steps)?, index)?.from_table)))
}

/// The pieces that it leaves loose, for later steps.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_set_aside(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(&element(get(steps)?, index)?.set_aside)))
}

/// The step as an instruction, such as "Take R4 from R1 R2 R3 R4, and lay it with G4 B4".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_steps_get_text(
    steps: Option<&ParlourSteps>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(steps)?, index)?.to_string()))
}
