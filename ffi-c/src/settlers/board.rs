use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::settlers::Board;

use crate::boundary::{Handle, Outcome, answer, array, get, handle, load, text, whole};
use crate::common::{ParlourIntList, ParlourStatus};

/// The ports and the node lists of a Settlers board. It never changes.
pub struct ParlourBoard(Board);
handle!(ParlourBoard(Board), "board");

pub(super) unsafe fn read_nodes(nodes: *const i32, len: usize) -> Outcome<Vec<u32>> {
    array("nodes", nodes, len)?.iter().map(|&node| Ok(whole("a node", node)?)).collect()
}

/// A board with ports at these nodes, and no node lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_new(
    ports: *const i32,
    ports_len: usize,
    out: *mut *mut ParlourBoard,
) -> ParlourStatus {
    answer(out, || Ok(ParlourBoard::wrap(Board::new(read_nodes(ports, ports_len)?)?)))
}

/// A new board: this one with a node list, "N1" to "N9", added or replaced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_with_node_list(
    board: Option<&ParlourBoard>,
    name: *const c_char,
    nodes: *const i32,
    nodes_len: usize,
    out: *mut *mut ParlourBoard,
) -> ParlourStatus {
    answer(out, || {
        let (name, nodes) = (text("name", name)?.parse()?, read_nodes(nodes, nodes_len)?);
        Ok(ParlourBoard::wrap(get(board)?.clone().with_node_list(name, nodes)?))
    })
}

/// Frees the board.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_board_free(board: Option<Box<ParlourBoard>>) {
    drop(board);
}

/// The nodes that touch a port.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_get_port_nodes(
    board: Option<&ParlourBoard>,
    out: *mut ParlourIntList,
) -> ParlourStatus {
    answer(out, || Ok(get(board)?.port_nodes().to_vec()))
}

/// Whether the board has a node list of this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_has_node_list(
    board: Option<&ParlourBoard>,
    name: *const c_char,
    out: *mut bool,
) -> ParlourStatus {
    answer(out, || Ok(get(board)?.node_list(text("name", name)?.parse()?).is_some()))
}

/// The nodes of a list; none if the board lacks it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_get_node_list(
    board: Option<&ParlourBoard>,
    name: *const c_char,
    out: *mut ParlourIntList,
) -> ParlourStatus {
    answer(out, || {
        Ok(get(board)?.node_list(text("name", name)?.parse()?).unwrap_or_default().to_vec())
    })
}

/// Saves the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_to_json(
    board: Option<&ParlourBoard>,
    out: *mut *mut c_char,
) -> ParlourStatus {
    answer(out, || Ok(get(board)?.to_json()))
}

/// Loads a saved board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_from_json(
    json: *const c_char,
    out: *mut *mut ParlourBoard,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourBoard::wrap))
}
