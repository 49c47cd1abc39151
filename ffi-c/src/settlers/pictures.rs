use std::ffi::c_char;

use parlour_core::settlers::{resource_picture, seat_picture};

use super::table::ParlourSettlersTable;
use crate::boundary::{Handle, answer, lines, lock, seat_number, text};
use crate::common::{ParlourDoubleList, ParlourStatus};
use crate::pictures::ParlourPicture;
use crate::pointers::{Out, Text};

/// The board with its pieces. The labels name the nodes and hexes, and the legend lists the seats.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_picture(
    table: Option<&ParlourSettlersTable>,
    labels: bool,
    legend: bool,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(lock(table)?.picture_with(labels, legend))))
}

/// The name of every node, edge and hex where a piece can go, one to a line.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_places(
    table: Option<&ParlourSettlersTable>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(lock(table)?.places().into_iter().map(|(name, _)| name))))
}

/// The x and the y of each of those places in the picture, in pixels from its top left.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_table_get_place_points(
    table: Option<&ParlourSettlersTable>,
    out: Out<ParlourDoubleList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(table)?.places().iter().flat_map(|place| place.1).collect::<Vec<_>>()))
}

/// The emblem of a resource, such as "wood".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_resource_picture(
    resource: Text,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(resource_picture(text("resource", resource)?.parse()?))))
}

/// A settlement with a seat's colour and mark.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_seat_picture(
    seat: i32,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(seat_picture(seat_number(seat)?)?)))
}
