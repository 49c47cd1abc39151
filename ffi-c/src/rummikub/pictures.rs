use parlour_core::rummikub::{art, notation};

use super::moves::ParlourMove;
use super::tile::ParlourTile;
use crate::boundary::{Handle, answer, get, lock, text};
use crate::common::ParlourStatus;
use crate::pictures::ParlourPicture;
use crate::pointers::{Out, Text};

/// Our drawing of a tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_picture(
    tile: Option<&ParlourTile>,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(art::tile(*lock(tile)?))))
}

/// One piece, such as "J".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_piece_picture(
    piece: Text,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(art::piece(text("piece", piece)?.parse()?))))
}

/// Any pieces as one picture.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_rack_picture(
    pieces: Text,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourPicture::wrap(art::pieces(&notation::pieces(text("pieces", pieces)?)?)?))
    })
}

/// Melds as one picture.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_table_picture(
    table: Text,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || {
        let table = notation::melds(text("table", table)?)?;
        Ok(ParlourPicture::wrap(art::table(&table)?))
    })
}

/// The table after a move, with the tiles from the rack marked.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_move_picture(
    made: Option<&ParlourMove>,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(art::move_made(get(made)?))))
}
