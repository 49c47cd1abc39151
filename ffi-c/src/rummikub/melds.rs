use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::rummikub::{Meld, MeldKind, notation};

use super::pieces::{ParlourPieces, share_pieces};
use crate::boundary::{Handle, answer, element, get, handle, load, mirror, text};
use crate::common::ParlourStatus;
use crate::pointers::{Out, Text};

/// The two sorts of meld.
#[repr(i32)]
pub enum ParlourMeldKind {
    Run = 0,
    Group = 1,
}
mirror!(ParlourMeldKind = MeldKind { Run, Group });

/// A valid run or group. It never changes.
pub struct ParlourMeld(Meld);
handle!(ParlourMeld(Meld), "meld");

/// A list of melds, such as a table. It never changes.
pub struct ParlourMelds(Vec<Meld>);
handle!(ParlourMelds(Vec<Meld>), "melds");

/// Reads a meld. A valid order is kept, and any other is sorted.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_parse(pieces: Text, out: Out<*mut ParlourMeld>) -> ParlourStatus {
    answer(out, || Ok(ParlourMeld::wrap(text("pieces", pieces)?.parse()?)))
}

/// The same pieces laid so that they are worth the most, as in an opening.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_best(
    meld: Option<&ParlourMeld>,
    out: Out<*mut ParlourMeld>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMeld::wrap(get(meld)?.best())))
}

/// Frees the meld.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_free(meld: Option<Box<ParlourMeld>>) {
    drop(meld);
}

/// Whether the meld is a run or a group.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_get_kind(
    meld: Option<&ParlourMeld>,
    out: Out<ParlourMeldKind>,
) -> ParlourStatus {
    answer(out, || Ok(get(meld)?.kind()))
}

/// The pieces, with a run's in order and its jokers in place.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_get_pieces(
    meld: Option<&ParlourMeld>,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(get(meld)?.pieces())))
}

/// What each piece stands for.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_get_faces(
    meld: Option<&ParlourMeld>,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPieces::wrap(get(meld)?.faces())))
}

/// The sum of the numbers, with each joker worth what it stands for.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_get_points(
    meld: Option<&ParlourMeld>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(meld)?.points()))
}

/// The meld as text, such as "R1 R2 R3".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_to_string(
    meld: Option<&ParlourMeld>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(meld)?.to_string()))
}

/// Saves the meld.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_to_json(
    meld: Option<&ParlourMeld>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(meld)?.to_json()))
}

/// Loads a saved meld.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_meld_from_json(json: Text, out: Out<*mut ParlourMeld>) -> ParlourStatus {
    answer(out, || load(json).map(ParlourMeld::wrap))
}

/// Frees the list.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_melds_free(melds: Option<Box<ParlourMelds>>) {
    drop(melds);
}

/// How many melds there are.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_melds_len(melds: Option<&ParlourMelds>, out: Out<i32>) -> ParlourStatus {
    answer(out, || Ok(get(melds)?.len()))
}

/// The meld at an index.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_melds_get(
    melds: Option<&ParlourMelds>,
    index: i32,
    out: Out<*mut ParlourMeld>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMeld::wrap(element(get(melds)?, index)?.clone())))
}

/// The melds as text, such as "R1 R2 R3 | R7 G7 J".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_melds_to_string(
    melds: Option<&ParlourMelds>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(notation::write_melds(get(melds)?)))
}
