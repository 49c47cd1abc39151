//! Pictures of tiles, racks, tables and moves, in our own design.

mod face;
mod rows;

use std::iter::repeat;

use self::rows::{Rows, Shown};
use super::{Meld, Move, Piece, Tile};
use crate::picture::svg;
use crate::{Picture, Result, check};

const MAX_PIECES: usize = 255;
const MAX_MELDS: usize = 100;
const FELT_ROUND_RACK: u32 = 12;

/// One piece, 60 by 84. Under the numeral is its colour's shape: a red disc, a green triangle, a
/// yellow star, a blue square, a black cross or an orange diamond.
pub fn piece(piece: Piece) -> Picture {
    let title = piece.face().map_or("Joker".into(), |(color, value)| format!("{color} {value}"));
    Picture::new(face::WIDTH, face::HEIGHT, &title, &face::draw(piece))
}

/// One tile, as [`piece`] draws it. The blank tile is bare.
pub fn tile(tile: Tile) -> Picture {
    let blank = |_| Picture::new(face::WIDTH, face::HEIGHT, "A blank tile", &face::blank());
    Piece::try_from(tile).map_or_else(blank, piece)
}

/// Pieces on a rack in the order given, 14 to a row.
///
/// # Errors
/// [`Reason::TooLarge`](crate::Reason::TooLarge) past 255 pieces.
pub fn pieces(pieces: &[Piece]) -> Result<Picture> {
    check::at_most("the rack", pieces.len(), MAX_PIECES, "pieces")?;
    let title = match pieces {
        [] => "An empty rack".into(),
        _ => format!("Rack: {}", check::joined(pieces, " ")),
    };
    let rack = Rows::of_rack(pieces);
    Ok(Picture::new(rack.width, rack.height, &title, &rack.on_wood(rack.width)))
}

/// Melds on felt, in rows.
///
/// # Errors
/// [`Reason::TooLarge`](crate::Reason::TooLarge) past 100 melds, or as [`Meld::new`].
pub fn table(melds: &[impl AsRef<[Piece]>]) -> Result<Picture> {
    check::at_most("the table", melds.len(), MAX_MELDS, "melds")?;
    let melds = Meld::each_of(melds)?;
    let title = match melds[..] {
        [] => "An empty table".into(),
        _ => format!("Table: {}", check::joined(&melds, ", ")),
    };
    let Rows { width, height, tiles } =
        Rows::of_melds(melds.iter().map(|meld| shown(meld, repeat(false))));
    Ok(Picture::new(width, height, &title, &(svg::felt(width, height) + &tiles)))
}

/// The table after a move, with the pieces from the rack raised and ringed in gold, and below it
/// what is left on the rack.
pub fn move_made(made: &Move) -> Picture {
    let marked = made.table().iter().zip(made.marks());
    let table = Rows::of_melds(marked.map(|(meld, marks)| shown(meld, marks)));
    let rack = Rows::of_rack(made.rack());
    let width = table.width.max(rack.width + 2 * FELT_ROUND_RACK);
    let height = table.height + rack.height + FELT_ROUND_RACK;
    let rack =
        svg::moved(FELT_ROUND_RACK, table.height, &rack.on_wood(width - 2 * FELT_ROUND_RACK));
    let body = svg::felt(width, height) + &table.tiles + &rack;
    Picture::new(width, height, &made.to_string(), &body)
}

fn shown(meld: &Meld, marks: impl IntoIterator<Item = bool>) -> Vec<Shown> {
    meld.pieces().iter().copied().zip(marks).collect()
}
