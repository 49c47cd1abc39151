use parlour_core::rummikub::{JokerRule, Position, Rules, SolveOptions, StepKind};

fn steps(rack: &str, table: &str, options: SolveOptions) -> Vec<String> {
    let steps = Position::parse(rack, table).unwrap().solve(&options).unwrap().steps();
    steps.iter().map(ToString::to_string).collect()
}

#[test]
fn steps_read_as_a_person_would_say_them() {
    let cases: [(&str, &str, &[&str]); 5] = [
        (
            "g4 b4 y8",
            "r1-4 | y5-7 | rgb9",
            &[
                "Leave R9 G9 B9",
                "Add Y8 to Y5 Y6 Y7",
                "Take R4 from R1 R2 R3 R4, and lay it with G4 B4",
            ],
        ),
        ("r3", "r1-5", &["Split R1 R2 R3 R4 R5 into R1 R2 R3 and R3 R4 R5 by adding R3"]),
        (
            "r4 b9 b10",
            "r3 j r5",
            &["Free the joker in R3 J R5 with R4, and lay it with B9 B10, making B9 B10 J"],
        ),
        (
            "g7 b7",
            "r4-10",
            &[
                "Split R4 R5 R6 R7 R8 R9 R10 into R4 R5 R6 and R8 R9 R10, and set R7 aside",
                "Lay the loose R7 with G7 B7",
            ],
        ),
        (
            "g1 b1",
            "r1-3 | r4-6",
            &["Join R1 R2 R3 to R4 R5 R6", "Take R1 from R1 R2 R3 R4 R5 R6, and lay it with G1 B1"],
        ),
    ];
    for (rack, table, expected) in cases {
        assert_eq!(steps(rack, table, SolveOptions::default()), expected);
    }
}

#[test]
fn a_run_is_not_broken_up_just_because_its_joker_moves() {
    for (rack, table) in [("r8 g8", "y8 j y10 y11"), ("g10 y10 r5", "r7 r8 j r10")] {
        let steps = steps(rack, table, SolveOptions::default());
        assert!(steps[0].starts_with("Take") && steps.len() <= 2, "{steps:?}");
    }
}

#[test]
fn an_opening_comes_before_the_table_is_used() {
    let rules = Rules::default().with(|it| it.opening_may_use_table = true).unwrap();
    let options = SolveOptions::default().with_opened(false).with_rules(rules);
    let expected = ["Lay B10 B11 B12 from the rack", "Add R4 to R1 R2 R3"];
    assert_eq!(steps("r4 b10-12", "r1-3", options), expected);
}

#[test]
fn under_the_strict_rule_a_joker_is_freed_before_its_meld_is_used() {
    let rules = Rules::default().with(|it| it.joker_rule = JokerRule::Replace).unwrap();
    let expected = [
        "Free the joker in R3 R4 R5 J with R6, and lay it with B9 B10, making B9 B10 J",
        "Take R3 from R3 R4 R5 R6, and lay it with G3 Y3",
    ];
    let options = SolveOptions::default().with_rules(rules);
    assert_eq!(steps("r6 b9 b10 g3 y3", "r3 r4 r5 j", options), expected);
}

#[test]
fn of_two_twins_the_one_from_the_rack_is_marked() {
    let made = Position::parse("j", "r3 j r5").unwrap().solve(&SolveOptions::default()).unwrap();
    assert_eq!(made.table()[0].to_string(), "R3 J R5 J");
    assert_eq!(made.marks(), [[false, false, false, true]]);
}

#[test]
fn melds_with_only_commas_between_them_stay_together() {
    let position = Position::parse("r4", "r1 r2 r3, g1 g2 g3, y5 y6 y7").unwrap();
    let steps = position.solve(&SolveOptions::default()).unwrap().steps();
    let kinds: Vec<_> = steps.iter().map(|step| step.kind).collect();
    assert_eq!(kinds, [StepKind::Leave, StepKind::Leave, StepKind::Extend]);
}
