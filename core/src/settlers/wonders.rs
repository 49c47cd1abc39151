//! The Wonders scenario's items and board.

use super::{Board, MAX_PLAYERS, NodeList, Resources, SpecialItem};
use crate::Result;

/// The type key of the wonders, and the key of their scenario.
pub const WONDERS: &str = "_SC_WOND";

pub(super) struct Wonder {
    key: &'static str,
    name: &'static str,
    cost: [u32; 5],
    requirements: &'static str,
}

const ALL: [Wonder; 5] = [
    Wonder { key: "w1", name: "Theater", cost: [1, 0, 3, 0, 1], requirements: "2C" },
    Wonder { key: "w2", name: "Great Bridge", cost: [0, 0, 1, 1, 3], requirements: "S@N2" },
    Wonder { key: "w3", name: "Monument", cost: [0, 2, 0, 3, 0], requirements: "C@P,5L" },
    Wonder { key: "w4", name: "Great Wall", cost: [3, 0, 0, 1, 1], requirements: "S@N1" },
    Wonder { key: "w5", name: "Cathedral", cost: [1, 3, 0, 1, 0], requirements: "C,6V" },
];

impl Wonder {
    pub(super) fn item(&self) -> Result<SpecialItem> {
        let cost = Some(Resources(self.cost));
        SpecialItem::with_level(None, None, 0, Some(self.key), cost, Some(self.requirements))
    }
}

/// Six-seat games repeat the first two wonders as 6 and 7.
pub(super) fn known(type_key: &str, index: Option<u32>) -> Option<&'static Wonder> {
    let index = index.filter(|index| type_key == WONDERS && (1..=7).contains(index))?;
    Some(&ALL[(index as usize - 1) % ALL.len()])
}

pub(super) fn name_of(key: &str) -> Option<&'static str> {
    ALL.iter().find(|wonder| wonder.key == key).map(|wonder| wonder.name)
}

pub(super) fn board(max_players: usize) -> Result<Board> {
    let (ports, desert_edge, strait) = if max_players == MAX_PLAYERS {
        let ports = vec![
            0x208, 0x209, 0x20E, 0x20F, 0x405, 0x406, 0x40F, 0x604, 0x605, 0x60F, 0x610, 0x80B,
            0x80C, 0x810, 0xA12, 0xC08, 0xC09, 0xC0C, 0xC0D, 0xC0F, 0xC10, 0xC12,
        ];
        (ports, vec![0x803, 0xA03, 0xA04, 0xC04, 0xC05], vec![0x40A, 0x40B, 0xE0B, 0xE0C])
    } else {
        let ports = vec![
            0x009, 0x00A, 0x206, 0x207, 0x20E, 0x406, 0x407, 0x40E, 0x60C, 0x60D, 0x610, 0x810,
            0xA07, 0xA08, 0xA0A, 0xA0B, 0xA0E, 0xA0F,
        ];
        (ports, vec![0x606, 0x805, 0x806, 0xA05, 0xA06], vec![0x20B, 0x20C])
    };
    Board::new(ports)?.with_node_list(NodeList(1), desert_edge)?.with_node_list(NodeList(2), strait)
}
