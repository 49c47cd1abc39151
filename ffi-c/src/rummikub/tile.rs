use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::rummikub::Piece;
use parlour_core::{Saved, Tile};

use crate::boundary::{Handle, answer, element, get, handle, load, lock, run, text};
use crate::common::ParlourStatus;
use crate::pointers::{Changed, Out, Text};
use parlour_core::settlers::live::read_both;

/// A tile: "Red", "Green", "Yellow" or "Blue" with a value from 1 to 13, or blank: "NO COLOR 0".
pub struct ParlourTile(Mutex<Tile>);
handle!(ParlourTile(Mutex<Tile>), "tile");

fn share(tile: Tile) -> Box<ParlourTile> {
    ParlourTile::wrap(tile.into())
}

/// The blank tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_new_blank(out: Out<*mut ParlourTile>) -> ParlourStatus {
    answer(out, || Ok(share(Tile::default())))
}

/// The given tile, or the blank one if the colour or the value is invalid.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_new(
    color: Text,
    value: i32,
    out: Out<*mut ParlourTile>,
) -> ParlourStatus {
    answer(out, || Ok(share(Tile::new(text("color", color)?, value))))
}

/// Reads a tile as people type it ("red 5", "R5"). It fails rather than give the blank tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_parse(spelling: Text, out: Out<*mut ParlourTile>) -> ParlourStatus {
    answer(out, || Ok(share(text("spelling", spelling)?.parse()?)))
}

/// The number of tiles in a full set without jokers: 104.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_full_set_len(out: Out<i32>) -> ParlourStatus {
    answer(out, || Ok(Tile::full_set().len()))
}

/// One tile of the full set.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_full_set_get(
    index: i32,
    out: Out<*mut ParlourTile>,
) -> ParlourStatus {
    answer(out, || Ok(share(*element(&Tile::full_set(), index)?)))
}

/// An independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_clone(
    tile: Option<&ParlourTile>,
    out: Out<*mut ParlourTile>,
) -> ParlourStatus {
    answer(out, || Ok(share(*lock(tile)?)))
}

/// Frees the tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_free(tile: Option<Box<ParlourTile>>) {
    drop(tile);
}

/// The name of the colour, or "NO COLOR".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_get_color(
    tile: Option<&ParlourTile>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(tile)?.color()))
}

/// The number, or 0 on the blank tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_get_value(
    tile: Option<&ParlourTile>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(tile)?.value()))
}

/// Whether this is the blank tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_is_blank(
    tile: Option<&ParlourTile>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(lock(tile)?.is_blank()))
}

/// Changes the colour. The blank tile refuses.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_set_color(tile: Changed<ParlourTile>, color: Text) -> ParlourStatus {
    run(|| Ok(lock(tile)?.set_color(text("color", color)?)?))
}

/// Changes the number. The blank tile refuses.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_set_value(tile: Changed<ParlourTile>, value: i32) -> ParlourStatus {
    run(|| Ok(lock(tile)?.set_value(value)?))
}

/// Changes both parts at once, which also fills a blank tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_trade_tiles(
    tile: Changed<ParlourTile>,
    color: Text,
    value: i32,
) -> ParlourStatus {
    run(|| Ok(lock(tile)?.trade_tiles(text("color", color)?, value)?))
}

/// Whether both have the same colour and value.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_equals(
    tile: Option<&ParlourTile>,
    other: Option<&ParlourTile>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(read_both(get(tile)?, get(other)?, Tile::eq)))
}

/// -1, 0 or 1, as the tile sorts before, with or after the other: by colour, then value.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_compare(
    tile: Option<&ParlourTile>,
    other: Option<&ParlourTile>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || {
        let tile = *lock(tile)?;
        Ok(tile.cmp(&*lock(other)?) as i32)
    })
}

/// The tile in the notation, such as "R5", to pass wherever pieces are. The blank tile refuses.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_to_piece(
    tile: Option<&ParlourTile>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(Piece::try_from(*lock(tile)?)?.to_string()))
}

/// The tile as text, such as "Red 5".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_to_string(
    tile: Option<&ParlourTile>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(tile)?.to_string()))
}

/// Saves the tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_to_json(
    tile: Option<&ParlourTile>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(tile)?.to_json()))
}

/// Loads a saved tile.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tile_from_json(json: Text, out: Out<*mut ParlourTile>) -> ParlourStatus {
    answer(out, || Ok(share(load(json)?)))
}
