use parlour_core::Reason;
use parlour_core::rummikub::{Meld, notation};
use proptest::prelude::*;

use crate::common;
use crate::common::referee;

fn read(text: &str) -> Result<String, Reason> {
    notation::melds(text).map(|melds| notation::write_melds(&melds)).map_err(|error| error.reason())
}

#[test]
fn tiles_are_read_as_people_type_them() {
    for (typed, printed) in [
        ("red 5, Red5 5r R 5", "R5 R5 R5 R5"),
        ("red 5, Blue12,k1 o 13", "R5 B12 K1 O13"),
        ("5 red 6 BLACK 7o", "R5 K6 O7"),
        ("j Joker * jj", "J J J J J"),
        ("r1-3; rgb7 | 7ryko\r\n\n[b1 – 3]", "R1 R2 R3 | R7 G7 B7 | R7 Y7 K7 O7 | B1 B2 B3"),
        ("red 1 2 j 4", "R1 R2 J R4"),
        ("1, 2, 3 red", "R1 R2 R3"),
        ("r1r2r3 r4 5", "R1 R2 R3 R4 R5"),
        ("\u{feff}[['R1', \"J\"], ['G2']]", "R1 J | G2"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(printed), "{typed}");
    }
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    for typed in ["gr7", "bk7", "org7", "r1 2 3b", "r1 2 3 b", "r4 J(R5) r6", "j2", "2j"] {
        assert_eq!(read(typed), Err(Reason::AmbiguousNotation), "{typed}");
    }
    for typed in ["r", "5", "5 r 6", "r5-1", "r1-r5", "r1-3-5", "rrg7", "r5*2", "r٣", "r 1 g"] {
        assert_eq!(read(typed), Err(Reason::BadNotation), "{typed}");
    }
    assert_eq!(read("p5"), Err(Reason::BadColor));
    assert_eq!(read("r123"), Err(Reason::BadValue));
    assert_eq!(read(&"r1 ".repeat(4000)), Err(Reason::TooLarge));
}

#[test]
fn a_meld_keeps_a_valid_order_and_sorts_any_other() {
    for (typed, laid, points, best) in [
        ("J R9 R10", "J R9 R10", 27, 30),
        ("R9 J J", "R9 J J", 30, 30),
        ("J J R9", "J J R9", 27, 30),
        ("R13 J J", "R13 J J", 39, 39),
        ("R3 R1 J", "R1 J R3", 6, 6),
        ("R12 R13 J", "J R12 R13", 36, 36),
        ("B7 J R7", "B7 J R7", 21, 21),
    ] {
        let meld: Meld = typed.parse().unwrap();
        assert_eq!((&*meld.to_string(), meld.points(), meld.best().points()), (laid, points, best));
    }
}

proptest! {
    #![proptest_config(common::seeded(5000))]

    #[test]
    fn melds_agree_with_the_referee(text in "((r1[0-3]|r[1-4]|[rgbk]13|j|j) ){0,6}") {
        let pieces = notation::pieces(&text).unwrap();
        let worth = Meld::new(&pieces).ok().map(|meld| meld.best().points());
        prop_assert_eq!(worth, referee::worth(&referee::plain(&pieces)));
    }

    #[test]
    fn whatever_is_read_prints_and_reads_back(text in "([rgbkj1-3 ,|*é-]|red|13){0,9}") {
        if let Ok(printed) = read(&text) {
            prop_assert_eq!(read(&printed), Ok(printed));
        }
    }
}
