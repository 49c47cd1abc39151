use std::collections::BTreeSet;

use parlour_core::Reason;
use parlour_core::rummikub::{
    Color, Goal, JokerRule, Meld, Move, Piece, Position, RuleOptions, Rules, SolveOptions,
    StepKind, arrange, notation,
};
use proptest::prelude::*;

use crate::common;
use crate::common::staging::staged_by;
use crate::common::{referee, turns};

fn solve(rack: &[Piece], table: &[Vec<Piece>], options: SolveOptions) -> Move {
    let answer = Position::new(rack.to_vec(), table).solve(&options).unwrap();
    referee::validate(rack, table, &answer);
    answer
}

fn solve_text(rack: &str, table: &str, options: SolveOptions) -> Move {
    solve(&notation::pieces(rack).unwrap(), &notation::melds(table).unwrap(), options)
}

/// The reference positions are for jokers that may go anywhere.
fn free() -> SolveOptions {
    let rules = Rules::default().with(|it| it.joker_rule = JokerRule::Free).unwrap();
    SolveOptions::default().with_rules(rules)
}

#[test]
fn the_reference_positions() {
    let rows = common::rows("rummikub_positions.jsonl");
    assert_eq!(rows.len(), 600);
    for (row, tidy) in rows.iter().flat_map(|row| [(row, false), (row, true)]) {
        let (rack, table) = (row["rack"].to_string(), row["table"].to_string());
        let solve = |goal, opened| {
            solve_text(&rack, &table, free().with_goal(goal).with_opened(opened).with_tidy(tidy))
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
#[ignore = "35 million hands: cargo test --release winning_hands -- --ignored"]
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
    #![proptest_config(common::seeded(common::sized(800, 4000)))]

    #[test]
    fn brute_force_agrees((rules, pieces) in small_set(), offered in 0..9usize, picks: [u32; 4]) {
        let rules = rules.with(|it| it.joker_rule = JokerRule::Free).unwrap();
        brute_force_agrees_on(rules, &pieces, offered.min(pieces.len()), picks);
    }

    #[test]
    fn brute_force_agrees_under_the_makers_joker_rule(
        (rules, pieces) in small_set(), offered in 6..12usize, picks: [u32; 4]
    ) {
        brute_force_agrees_on(rules, &pieces, offered.min(pieces.len()), picks);
    }

    #[test]
    fn brute_force_agrees_under_the_strict_joker_rule(
        (rules, pieces) in small_set(), offered in 3..10usize, picks: [u32; 4]
    ) {
        let rules = rules.with(|it| it.joker_rule = JokerRule::Replace).unwrap();
        brute_force_agrees_on(rules, &pieces, offered.min(pieces.len()), picks);
    }
}

/// Each part of the rack that could be played, by a player who has opened or has not.
fn playable(rules: Rules, rack: &[Piece], table: &[Vec<Piece>], opened: bool) -> Vec<u32> {
    let rack = referee::plain(rack);
    let mut openings = referee::splittable(&rack);
    openings.retain(|&set, &mut worth| set != 0 && worth >= rules.opening_points.into());
    if !opened && !rules.opening_may_use_table {
        return openings.into_keys().collect();
    }
    let table: Vec<_> = table.iter().map(|meld| referee::plain(meld)).collect();
    let turns = turns::legal(&rack, &table, rules.joker_rule).into_iter();
    let may_count = |spare: u32| opened || openings.keys().any(|set| set & !spare == 0);
    turns.filter(|&(_, spare)| may_count(spare)).map(|(played, _)| played).collect()
}

/// The table is whatever can be laid of the first `offered` pieces. `picks` choose at random what
/// to keep and what must be played.
fn brute_force_agrees_on(rules: Rules, pieces: &[Piece], offered: usize, picks: [u32; 4]) {
    let laid = solve(&pieces[..offered], &[], SolveOptions::default().with_rules(rules));
    let table: Vec<_> = laid.table().iter().map(|meld| meld.pieces().to_vec()).collect();
    agrees_on_position(rules, [laid.rack(), &pieces[offered..]].concat(), table, picks);
}

pub fn agrees_on_position(rules: Rules, rack: Vec<Piece>, table: Vec<Vec<Piece>>, picks: [u32; 4]) {
    let pick = |set: u32| {
        let picked: Vec<_> =
            (0..rack.len()).filter(|i| set >> i & 1 == 1).map(|i| rack[i]).collect();
        referee::sorted(&[&picked])
    };
    let keep = picks[0] & picks[1] & picks[2];
    let must = picks[3] & picks[1] & !picks[2];

    for (goal, opened) in
        [Goal::Tiles, Goal::Points].into_iter().flat_map(|g| [(g, true), (g, false)])
    {
        let merit = |played: &[Piece]| {
            let tiles = referee::plain(played);
            let points =
                tiles.iter().map(|t| if t.0 == 'J' { rules.joker_penalty.into() } else { t.1 });
            let (count, points) = (tiles.len() as u32, points.sum::<u32>());
            if goal == Goal::Tiles { (count, points) } else { (points, count) }
        };
        let playable = playable(rules, &rack, &table, opened);
        let asked = SolveOptions::default().with_goal(goal).with_opened(opened).with_rules(rules);
        for (keep, must, tidy) in [(0, 0, false), (0, 0, true), (keep, must, true)] {
            let fits = |&&set: &&u32| set != 0 && set & keep == 0 && pick(set & must) == pick(must);
            let legal: BTreeSet<_> = playable.iter().filter(fits).map(|&set| pick(set)).collect();
            let mut merits: Vec<_> = legal.iter().map(|played| merit(played)).collect();
            merits.sort_by(|a, b| b.cmp(a));

            let options = asked.with_tidy(tidy).with_keep(pick(keep)[..].into());
            let options = options.with_must(pick(must)[..].into());
            let context = format!("{options:?} {rack:?} {table:?}");
            let best = solve(&rack, &table, options);
            assert_eq!(
                merit(best.played()),
                merits.first().copied().unwrap_or_default(),
                "{context}"
            );

            let moves = Position::new(rack.clone(), &table).moves(&options, 5).unwrap();
            merits.truncate(5);
            assert_eq!(
                moves.iter().map(|it| merit(it.played())).collect::<Vec<_>>(),
                merits,
                "{context}"
            );
            assert_eq!(moves.iter().map(Move::played).collect::<BTreeSet<_>>().len(), moves.len());
            assert_eq!(moves.first(), Some(&best).filter(|it| !it.played().is_empty()));
            let game = staged_by(
                rules,
                &[&notation::write_pieces(&rack)],
                &notation::write_melds(&table),
                opened,
                true,
            );
            for made in &moves {
                referee::validate(&rack, &table, made);
                assert!(legal.contains(made.played()), "{made} {context}");
                let judged = game.clone().play(0, made.table());
                assert!(judged.is_ok(), "{judged:?} {:?} {context}", made.table());
            }
        }
    }
}

#[test]
fn no_further_meld_could_have_been_left_alone() {
    for row in common::rows("rummikub_positions.jsonl") {
        let answer = solve_text(&row["rack"].to_string(), &row["table"].to_string(), free());
        let rack = [answer.played(), answer.rack()].concat();
        let mut changed = notation::melds(&row["table"].to_string()).unwrap();
        for step in answer.steps().into_iter().filter(|step| step.kind == StepKind::Leave) {
            let kept = referee::flat(step.before.as_slice());
            changed.remove(changed.iter().position(|it| referee::sorted(&[it]) == kept).unwrap());
        }
        for left_alone in 0..changed.len() {
            let mut table = changed.clone();
            table.remove(left_alone);
            let other = solve(&rack, &table, free().with_tidy(false));
            assert!(
                (other.played().len(), other.points()) < (answer.played().len(), answer.points()),
                "{row}"
            );
        }
    }
}

/// What is left of `pieces` without `taken`, if it has them all.
fn without(pieces: &[Piece], taken: &[Piece]) -> Option<Vec<Piece>> {
    taken.iter().try_fold(pieces.to_vec(), |mut rest, piece| {
        rest.remove(rest.iter().position(|it| it == piece)?);
        Some(rest)
    })
}

#[test]
fn no_meld_that_is_broken_up_could_have_been_extended() {
    let mut extensions_tried = 0;
    for row in common::rows("rummikub_positions.jsonl") {
        let answer = solve_text(&row["rack"].to_string(), &row["table"].to_string(), free());
        let old_melds = notation::melds(&row["table"].to_string()).unwrap();
        let is_new =
            |meld: &&Meld| old_melds.iter().all(|old| without(meld.pieces(), old).is_none());
        let in_new_melds: Vec<_> =
            answer.table().iter().filter(is_new).flat_map(Meld::pieces).copied().collect();
        let is_broken = |old: &&Vec<Piece>| {
            answer.table().iter().all(|meld| without(meld.pieces(), old).is_none())
        };
        for old in old_melds.iter().filter(is_broken) {
            let longer = in_new_melds.iter().map(|&piece| [old, &[piece][..]].concat());
            for longer in longer.filter(|it| Meld::new(it).is_ok()) {
                let Some(rest) = without(&in_new_melds, &longer) else { continue };
                assert_eq!(arrange(&rest, &Rules::default()).unwrap(), None, "{longer:?} {row}");
                extensions_tried += 1;
            }
        }
    }
    assert!(extensions_tried > 100);
}
