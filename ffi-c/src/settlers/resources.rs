use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::settlers::Resources;

use crate::boundary::{Outcome, Output, answer, given, load, run, whole};
use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};

/// An amount of each Settlers resource. None may be negative.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ParlourResources {
    pub clay: i32,
    pub ore: i32,
    pub sheep: i32,
    pub wheat: i32,
    pub wood: i32,
}

impl ParlourResources {
    pub(super) fn read(self) -> Outcome<Resources> {
        Ok(Resources::new([
            whole("clay", self.clay)?,
            whole("ore", self.ore)?,
            whole("sheep", self.sheep)?,
            whole("wheat", self.wheat)?,
            whole("wood", self.wood)?,
        ])?)
    }
}

impl Output<ParlourResources> for Resources {
    fn into_c(self) -> ParlourResources {
        let [clay, ore, sheep, wheat, wood] = self.amounts().map(Output::into_c);
        ParlourResources { clay, ore, sheep, wheat, wood }
    }
}

/// Fails if an amount is negative.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_resources_check(resources: In<ParlourResources>) -> ParlourStatus {
    run(|| given("resources", resources)?.read().map(drop))
}

/// Whether there is at least as much of everything as in `other`.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_resources_contains(
    resources: In<ParlourResources>,
    other: In<ParlourResources>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || {
        Ok(given("resources", resources)?.read()?.contains(given("other", other)?.read()?))
    })
}

/// Both together.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_resources_plus(
    resources: In<ParlourResources>,
    other: In<ParlourResources>,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || {
        Ok(given("resources", resources)?.read()?.plus(given("other", other)?.read()?)?)
    })
}

/// What is left without `other`. It fails if there is too little of something.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_resources_minus(
    resources: In<ParlourResources>,
    other: In<ParlourResources>,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || {
        Ok(given("resources", resources)?.read()?.minus(given("other", other)?.read()?)?)
    })
}

/// The amounts as text, such as "1 clay, 3 sheep".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_resources_to_string(
    resources: In<ParlourResources>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(given("resources", resources)?.read()?.to_string()))
}

/// Saves the amounts.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_resources_to_json(
    resources: In<ParlourResources>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(given("resources", resources)?.read()?.to_json()))
}

/// Loads saved amounts.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_resources_from_json(
    json: Text,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || load::<Resources>(json))
}
