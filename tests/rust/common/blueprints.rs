//! Blueprints drawn at random. Many of them cannot be played.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

const HEXES: &str =
    "?/?/?/?/?/?/sea/sea/sea/sea/sea/-/desert/gold 5/ore 6/wood 9/wheat 8/clay 4/sheep 10";
const MARKS: &str = "(3:1 ne)/(ore w)/(wood se)/(robber)/(pirate)/(start)/(N1 s)/(N1 n)";
const LINES: &str = "target: 5/island bonus: 2/pirate: off the board/robber: off the board/players: 2-5/\
    N1: at the cape/wonder: Mill; cost 1 wheat; levels 6; points 1/\
    wonder: Pier; cost 1 wood, 1 ore; needs C@P/wonder: Tower; cost 2 clay; needs S@N1,3L; levels 2";

fn each(list: &'static str) -> Vec<&'static str> {
    list.split('/').collect()
}

pub fn any_drawing() -> impl Strategy<Value = String> {
    let sizes = (2..9usize, 2..12usize);
    let rows = sizes.prop_flat_map(|(rows, width)| vec(vec(select(each(HEXES)), width), rows));
    let marks = vec((any::<usize>(), any::<usize>(), select(each(MARKS))), 0..4);
    (rows, marks, subsequence(each(LINES), 0..6)).prop_map(|(rows, marks, lines)| {
        let mut rows: Vec<Vec<String>> =
            rows.iter().map(|row| row.iter().map(|&hex| hex.into()).collect()).collect();
        for (row, column, mark) in marks {
            let (height, width) = (rows.len(), rows[0].len());
            rows[row % height][column % width] += mark;
        }
        let indented =
            rows.iter().enumerate().map(|(index, row)| " ".repeat(index % 2) + &row.join(", "));
        indented.chain(lines.into_iter().map(String::from)).collect::<Vec<_>>().join("\n")
    })
}
