use std::ffi::c_char;

use parlour_core::Saved;
use parlour_core::settlers::Board;

use crate::boundary::{Handle, Outcome, answer, array, get, handle, load, text, whole};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Out, Text};

/// The ports and the node lists of a Settlers board. It never changes.
pub struct ParlourBoard(Board);
handle!(ParlourBoard(Board), "board");

pub(super) fn read_nodes(nodes: &[i32]) -> Outcome<Vec<u32>> {
    nodes.iter().map(|&node| Ok(whole("a node", node)?)).collect()
}

/// A board with ports at these nodes, and no node lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_new(
    ports: *const i32,
    ports_len: usize,
    out: Out<*mut ParlourBoard>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let ports = unsafe { array("ports", ports, ports_len) };
    answer(out, || Ok(ParlourBoard::wrap(Board::new(read_nodes(ports?)?)?)))
}

/// A new board: this one with a node list, "N1" to "N9", added or replaced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_board_with_node_list(
    board: Option<&ParlourBoard>,
    name: Text,
    nodes: *const i32,
    nodes_len: usize,
    out: Out<*mut ParlourBoard>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let nodes = unsafe { array("nodes", nodes, nodes_len) };
    answer(out, || {
        let (name, nodes) = (text("name", name)?.parse()?, read_nodes(nodes?)?);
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
pub extern "C" fn parlour_board_get_port_nodes(
    board: Option<&ParlourBoard>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(get(board)?.port_nodes().to_vec()))
}

/// Whether the board has a node list of this name.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_board_has_node_list(
    board: Option<&ParlourBoard>,
    name: Text,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(get(board)?.node_list(text("name", name)?.parse()?).is_some()))
}

/// The nodes of a list; none if the board lacks it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_board_get_node_list(
    board: Option<&ParlourBoard>,
    name: Text,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || {
        Ok(get(board)?.node_list(text("name", name)?.parse()?).unwrap_or_default().to_vec())
    })
}

/// Saves the board.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_board_to_json(
    board: Option<&ParlourBoard>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(board)?.to_json()))
}

/// Loads a saved board.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_board_from_json(
    json: Text,
    out: Out<*mut ParlourBoard>,
) -> ParlourStatus {
    answer(out, || load(json).map(ParlourBoard::wrap))
}
