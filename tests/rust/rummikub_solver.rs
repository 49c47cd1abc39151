use parlour_core::Reason;
use parlour_core::rummikub::{
    Color, Goal, Meld, Move, Piece, Position, RuleOptions, Rules, SolveOptions, StepKind, arrange,
    notation,
};
use proptest::prelude::*;

use crate::common;
use crate::common::referee;

fn solve(rack: &[Piece], table: &[Vec<Piece>], options: SolveOptions) -> Move {
    let answer = Position::new(rack.to_vec(), table).solve(&options).unwrap();
    referee::validate(rack, table, &answer);
    answer
}

fn solve_text(rack: &str, table: &str, options: SolveOptions) -> Move {
    solve(&notation::pieces(rack).unwrap(), &notation::melds(table).unwrap(), options)
}

#[test]
fn the_reference_positions() {
    let rows = common::rows("rummikub_positions.jsonl");
    assert_eq!(rows.len(), 600);
    for (row, tidy) in rows.iter().flat_map(|row| [(row, false), (row, true)]) {
        let (rack, table) = (row["rack"].to_string(), row["table"].to_string());
        let solve = |goal, opened| {
            solve_text(
                &rack,
                &table,
                SolveOptions::default().with_goal(goal).with_opened(opened).with_tidy(tidy),
            )
        };
        assert_eq!(solve(Goal::Tiles, true).played().len(), row["max_tiles"], "{row}");
        assert_eq!(solve(Goal::Points, true).points(), row["max_points"], "{row}");

        let opening = solve(Goal::Tiles, false);
        assert_eq!(opening.played().len(), row["opening_max_tiles"], "{row}");
        let new = &opening.table()[row["table"].as_array().unwrap().len()..];
        let worth: u32 =
            new.iter().map(|it| referee::worth(&referee::plain(it.pieces())).unwrap()).sum();
        assert_eq!(referee::flat(new), opening.played());
        assert_eq!(new.iter().map(Meld::points).sum::<u32>(), worth);
        assert!(new.is_empty() || worth >= 30);
    }
}

#[test]
fn the_mistakes_of_other_solvers() {
    let free = Rules::default().with(|it| it.opening_may_use_table = true).unwrap();
    let standard = Rules::default();
    for (table, rack, opened, rules, tiles) in [
        ("", "R13 Y13 B13 B13", true, standard, 3),
        ("", "R3 R4 R5 R6 R7 G6 B6", true, standard, 6),
        ("", "R1 R2 J R4", true, standard, 4),
        ("R1 R2 R3", "J", true, standard, 1),
        ("", "R10 G10 B10", false, standard, 3),
        ("R1 R2 R3", "B10 B11 B12 R4", false, standard, 3),
        ("R1 R2 R3", "B10 B11 B12 R4", false, free, 4),
        ("", "rgyb2 rgyb2 J", true, standard, 9),
    ] {
        let answer =
            solve_text(rack, table, SolveOptions::default().with_opened(opened).with_rules(rules));
        assert_eq!(answer.played().len(), tiles, "{rack}");
    }
}

#[test]
fn steps_read_as_instructions() {
    let answer = solve_text("g4 b4 y8", "r1-4 | y5-7 | rgb9", SolveOptions::default());
    let steps: Vec<_> = answer.steps().iter().map(ToString::to_string).collect();
    let expected = [
        "Leave R9 G9 B9",
        "Break up R1 R2 R3 R4",
        "Extend Y5 Y6 Y7 with Y8 from the rack: Y5 Y6 Y7 Y8",
        "Make R1 R2 R3 from the table",
        "Make R4 G4 B4 with G4 B4 from the rack and R4 from the table",
    ];
    assert_eq!(steps, expected);
}

#[test]
fn impossible_positions_say_why() {
    for (rack, table, reason, cause) in [
        ("r3", "r1 r2", Reason::BadTable, "R1 R2 would be left over"),
        ("", "r1-3 | g5 g6 g8", Reason::BadTable, "no gaps"),
        ("r5 r5", "r4-6", Reason::TooManyCopies, "R5: 3"),
        ("j j j", "", Reason::TooManyCopies, "J: 3"),
        ("k1", "rgyb7", Reason::TooManyColors, "Black"),
    ] {
        let error = Position::parse(rack, table).unwrap().solve(&Default::default()).unwrap_err();
        assert_eq!(error.reason(), reason);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn answers_keep_to_the_positions_colours() {
    let answer = solve_text("k7 o7 j g1 y1", "", SolveOptions::default());
    assert_eq!(notation::write_pieces(&answer.table()[0].faces()), "K7 O7 G7");
}

fn count_winning_hands(sizes: std::ops::RangeInclusive<usize>) {
    fn count(hand: &mut Vec<Piece>, faces: &[Piece], size: usize) -> (u64, u64) {
        if hand.len() == size {
            return (1, arrange(hand, &Rules::default()).unwrap().is_some().into());
        }
        let mut total = (0, 0);
        for (index, &face) in faces.iter().enumerate() {
            let is_second_copy = hand.last() == Some(&face);
            hand.push(face);
            let (hands, winning) = count(hand, &faces[index + usize::from(is_second_copy)..], size);
            total = (total.0 + hands, total.1 + winning);
            hand.pop();
        }
        total
    }
    let faces = notation::pieces("r1-13 g1-13 y1-13 b1-13").unwrap();
    let table = common::data("rummikub_winning_hands.tsv");
    for size in sizes {
        let (hands, winning) = count(&mut Vec::new(), &faces, size);
        assert_eq!(table.lines().nth(size + 1).unwrap(), format!("{size}\t{hands}\t{winning}"));
    }
}

#[test]
fn winning_hands_up_to_size_five() {
    count_winning_hands(0..=5);
}

#[test]
#[ignore = "35 million hands: cargo test --release --test rummikub_solver -- --ignored"]
fn winning_hands_of_size_six() {
    count_winning_hands(6..=6);
}

/// Tiles from a small window of colours and numbers, so that they often fit together.
fn small_set() -> impl Strategy<Value = (Rules, Vec<Piece>)> {
    let rules = (
        1..=3u8,
        0..=4u8,
        prop_oneof![Just(30u8), 0..70u8],
        any::<bool>(),
        prop_oneof![Just(30u16), 0..9u16],
    );
    (rules, 1..=4usize, 1..=13i32, 1..=7i32).prop_flat_map(|(rules, colors, first, width)| {
        let (copies, jokers, opening_points, opening_may_use_table, joker_penalty) = rules;
        let mut options = RuleOptions::default();
        (options.copies, options.jokers, options.joker_penalty) = (copies, jokers, joker_penalty);
        options.opening_points = opening_points;
        options.opening_may_use_table = opening_may_use_table;
        let values = (first..first + width).map(|value| (value - 1) % 13 + 1);
        let faces = values.flat_map(|v| {
            Color::OF_TILES[..colors].iter().map(move |&c| Piece::new(c, v).unwrap())
        });
        let set = faces.collect::<Vec<_>>().repeat(copies.into());
        let most = set.len().min(12 - usize::from(jokers));
        let pieces = prop::sample::subsequence(set, 0..=most)
            .prop_map(move |tiles| [tiles, vec![Piece::JOKER; jokers.into()]].concat());
        (Just(Rules::new(options).unwrap()), pieces.prop_shuffle())
    })
}

proptest! {
    #![proptest_config(common::seeded(4000))]

    #[test]
    fn brute_force_agrees((rules, pieces) in small_set(), offered in 0..9usize) {
        brute_force_agrees_on(rules, &pieces, offered.min(pieces.len()));
    }
}

/// The table is whatever can be laid of the first `offered` pieces.
fn brute_force_agrees_on(rules: Rules, pieces: &[Piece], offered: usize) {
    let laid = solve(&pieces[..offered], &[], SolveOptions::default().with_rules(rules));
    let table: Vec<_> = laid.table().iter().map(|meld| meld.pieces().to_vec()).collect();
    let rack = [laid.rack(), &pieces[offered..]].concat();
    let splittable = referee::splittable(&referee::plain(&[rack.clone(), table.concat()].concat()));
    let rack_bits = (1u32 << rack.len()) - 1;
    let table_bits = (1 << pieces.len()) - 1 - rack_bits;
    let is_opening = |set: u32| {
        set != 0 && splittable.get(&set).is_some_and(|&it| it >= rules.opening_points.into())
    };

    for (goal, opened) in
        [Goal::Tiles, Goal::Points].into_iter().flat_map(|g| [(g, true), (g, false)])
    {
        let is_legal = |&played: &u32| {
            let holds_opening =
                || splittable.keys().any(|&set| set & !played == 0 && is_opening(set));
            match (opened, rules.opening_may_use_table) {
                (false, false) => is_opening(played),
                _ => splittable.contains_key(&(played | table_bits)) && (opened || holds_opening()),
            }
        };
        let merit = |played: &[Piece]| {
            let tiles = referee::plain(played);
            let points =
                tiles.iter().map(|t| if t.0 == 'J' { rules.joker_penalty.into() } else { t.1 });
            let (count, points) = (tiles.len() as u32, points.sum::<u32>());
            if goal == Goal::Tiles { (count, points) } else { (points, count) }
        };
        let pick = |set: u32| {
            (0..rack.len()).filter(|i| set >> i & 1 == 1).map(|i| rack[i]).collect::<Vec<_>>()
        };
        let best =
            (0..=rack_bits).filter(is_legal).map(|set| merit(&pick(set))).max().unwrap_or_default();
        for tidy in [false, true] {
            let answer = solve(
                &rack,
                &table,
                SolveOptions::default()
                    .with_goal(goal)
                    .with_opened(opened)
                    .with_tidy(tidy)
                    .with_rules(rules),
            );
            assert_eq!(merit(answer.played()), best, "{goal} {opened} {rack:?} {table:?}");
        }
    }
}

#[test]
fn no_further_meld_could_have_been_left_alone() {
    for row in common::rows("rummikub_positions.jsonl") {
        let answer =
            solve_text(&row["rack"].to_string(), &row["table"].to_string(), Default::default());
        let rack = [answer.played(), answer.rack()].concat();
        let changed = answer.steps().into_iter().filter(|step| step.kind != StepKind::Leave);
        let changed: Vec<_> =
            changed.filter_map(|step| Some(step.before?.pieces().to_vec())).collect();
        for left_alone in 0..changed.len() {
            let mut table = changed.clone();
            table.remove(left_alone);
            let other = solve(&rack, &table, SolveOptions::default().with_tidy(false));
            assert!(
                (other.played().len(), other.points()) < (answer.played().len(), answer.points()),
                "{row}"
            );
        }
    }
}

#[test]
fn melds_with_only_commas_between_them_stay_together() {
    let position = Position::parse("r4", "r1 r2 r3, g1 g2 g3, y5 y6 y7").unwrap();
    let steps = position.solve(&SolveOptions::default()).unwrap().steps();
    let kinds: Vec<_> = steps.iter().map(|step| step.kind).collect();
    assert_eq!(kinds, [StepKind::Leave, StepKind::Leave, StepKind::Extend]);
}
