use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::settlers::{NodeList, Requirement, RequirementKind};

use super::player::ParlourPlayer;
use crate::boundary::{Handle, Output, answer, element, get, handle, load, mirror, text};
use crate::common::ParlourStatus;
use crate::pointers::{Out, Text};

/// A list of requirements, such as "C@P,5L". It never changes.
pub struct ParlourRequirements(Vec<Requirement>);
handle!(ParlourRequirements(Vec<Requirement>), "requirements");

/// What a requirement counts: S, C, V or L in the notation.
#[repr(i32)]
pub enum ParlourRequirementKind {
    Settlements = 0,
    Cities = 1,
    VictoryPoints = 2,
    LongestRoute = 3,
}
mirror!(
    ParlourRequirementKind = RequirementKind { Settlements, Cities, VictoryPoints, LongestRoute }
);

/// A minimum count, with one of the pieces at a location if there is one.
#[repr(C)]
pub struct ParlourRequirement {
    pub kind: ParlourRequirementKind,
    pub count: i32,
    pub at_port: bool,
    /// 1 to 9 for the node lists N1 to N9, or -1.
    pub at_nodes: i32,
}

/// Reads a list. The error message gives the position of a mistake.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_parse(
    spec: Text,
    out: Out<*mut ParlourRequirements>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourRequirements::wrap(Requirement::parse(text("spec", spec)?)?)))
}

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_free(requirements: Option<Box<ParlourRequirements>>) {
    drop(requirements);
}

/// How many requirements there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_len(
    requirements: Option<&ParlourRequirements>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(requirements)?.len()))
}

/// The requirement at an index.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_get(
    requirements: Option<&ParlourRequirements>,
    index: i32,
    out: Out<ParlourRequirement>,
) -> ParlourStatus {
    answer(out, || {
        let requirement = element(get(requirements)?, index)?;
        Ok(ParlourRequirement {
            kind: requirement.kind().into_c(),
            count: requirement.count().into_c(),
            at_port: requirement.at_port(),
            at_nodes: requirement.at_nodes().map(NodeList::number).into_c(),
        })
    })
}

/// One requirement as text, such as "2C".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_get_text(
    requirements: Option<&ParlourRequirements>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(requirements)?, index)?.to_string()))
}

/// Saves one requirement.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_get_json(
    requirements: Option<&ParlourRequirements>,
    index: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(element(get(requirements)?, index)?.to_json()))
}

/// Loads one saved requirement, as a list of one.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_from_json(
    json: Text,
    out: Out<*mut ParlourRequirements>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourRequirements::wrap(vec![load(json)?])))
}

/// The whole list as text that parlour_requirements_parse reads.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_to_string(
    requirements: Option<&ParlourRequirements>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(Requirement::spec(get(requirements)?)))
}

/// Whether the player meets them all. Reaching "S@P" is PARLOUR_STATUS_UNSUPPORTED, and reaching
/// a node list that the board lacks is PARLOUR_STATUS_INVALID_VALUE.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_requirements_are_met(
    requirements: Option<&ParlourRequirements>,
    player: Option<&ParlourPlayer>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || {
        let requirements = get(requirements)?;
        Ok(get(player)?
            .on_board(|player, board| Requirement::all_met(requirements, player, board))?)
    })
}
