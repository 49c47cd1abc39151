//! The rules that the recorded games never reach: the limited bank, and trades between players.

use parlour_core::settlers::{HexBoard, Phase, Table, Terrain};
use parlour_core::{Reason, TurnBased};
use serde_json::{Value, json};

use crate::common::settling::{act, hand, legal, refusal, stage};

/// Swaps hexes until 0x709 is the only wood 12. Seat 0 has a settlement there.
fn board_with_wood_12() -> HexBoard {
    let mut board = stage(json!({})).unwrap().view(None).unwrap().board;
    let hexes = &mut board.hexes;
    let on_main_island = |hex: &(_, _, u8)| hex.0 != "0x303".parse().unwrap();
    let target = hexes.iter().position(|it| it.0.to_string() == "0x709").unwrap();
    let wood = hexes.iter().position(|it| it.1 == Terrain::Wood && on_main_island(it)).unwrap();
    let twelve = hexes.iter().position(|it| it.2 == 12).unwrap();
    (hexes[wood].1, hexes[target].1) = (hexes[target].1, Terrain::Wood);
    (hexes[twelve].2, hexes[target].2) = (hexes[target].2, 12);
    board
}

/// Seat 0 has a city on the wood 12, seat 2 hoards wood, and a 12 is rolled.
fn after_a_12(hoard: u32, more: Value) -> (Table, Vec<String>) {
    let mut changes = json!({
        "/board": board_with_wood_12(),
        "/phase": "roll",
        "/roll": null,
        "/seats/0/settlements": ["0xA0F"],
        "/seats/0/cities": ["0x609"],
        "/seats/2/resources": [0, 0, 0, 0, hoard],
    });
    changes.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let mut table = stage(changes).unwrap();
    let events = act(&mut table, 0, "roll = 12");
    (table, events)
}

fn wood(table: &Table) -> [u32; 2] {
    [0, 1].map(|seat| hand(table, seat)[4])
}

#[test]
fn a_lone_claimant_gets_what_the_bank_has_left() {
    assert_eq!(wood(&after_a_12(17, json!({})).0), [2, 0]);
    let (table, events) = after_a_12(18, json!({}));
    assert_eq!(wood(&table), [1, 0]);
    assert!(events.iter().any(|it| it.contains("bank")), "{events:?}");
}

#[test]
fn if_the_bank_cannot_pay_every_claimant_it_pays_none() {
    let mut rival = json!({
        "/seats/1/settlements": ["0x80A", "0x208"],
        "/seats/1/roads": ["0x80A-0x80B", "0x207-0x208"],
    });
    assert_eq!(wood(&after_a_12(16, rival.clone()).0), [2, 1]);
    assert_eq!(wood(&after_a_12(17, rival.clone()).0), [0, 0]);
    rival["/rules/limited_bank"] = json!(false);
    assert_eq!(wood(&after_a_12(19, rival).0), [2, 1]);
}

#[test]
fn what_the_bank_lacks_cannot_be_traded_for_or_taken() {
    let mut table = stage(json!({
        "/seats/0/resources": [4, 0, 0, 0, 0],
        "/seats/0/cards": ["year_of_plenty"],
        "/seats/1/resources": [0, 19, 18, 0, 0],
    }))
    .unwrap();
    assert_eq!(
        legal(&table, 0, "trade"),
        ["trade clay sheep", "trade clay wheat", "trade clay wood"]
    );
    assert_eq!(refusal(&table, 0, "trade clay ore").reason(), Reason::BankEmpty);
    act(&mut table, 0, "year_of_plenty");
    act(&mut table, 0, "take sheep");
    assert_eq!(legal(&table, 0, ""), ["take clay", "take wheat", "take wood"]);
    assert_eq!(refusal(&table, 0, "take sheep").reason(), Reason::BankEmpty);
}

#[test]
fn takes_lapse_when_the_bank_has_nothing_at_all() {
    let changes =
        json!({"/seats/0/cards": ["year_of_plenty"], "/seats/1/resources": [19, 19, 19, 19, 18]});
    let mut table = stage(changes).unwrap();
    act(&mut table, 0, "year_of_plenty");
    act(&mut table, 0, "take wood");
    assert_eq!((table.phase(), hand(&table, 0)), (Phase::Build, [0, 0, 0, 0, 1]));
}

#[test]
fn seats_discard_in_any_order_and_nothing_else_happens_meanwhile() {
    let mut table = stage(json!({
        "/phase": "roll",
        "/roll": null,
        "/seats/0/resources": [7, 0, 0, 0, 0],
        "/seats/1/resources": [0, 9, 0, 0, 0],
        "/seats/2/resources": [0, 0, 8, 0, 0],
    }))
    .unwrap();
    act(&mut table, 0, "roll = 7");
    for _ in 0..4 {
        assert_eq!(refusal(&table, 0, "robber 0x709").reason(), Reason::NotYourTurn);
        act(&mut table, 2, "discard sheep");
        act(&mut table, 1, "discard ore");
    }
    assert_eq!(table.phase(), Phase::Robber);
    assert_eq!([0, 1, 2].map(|seat| hand(&table, seat)[seat]), [7, 5, 4]);
}

fn with_an_offer() -> Table {
    let mut table = stage(json!({
        "/seats/0/resources": [0, 0, 1, 0, 3],
        "/seats/1/resources": [0, 1, 0, 0, 0],
        "/seats/2/resources": [2, 0, 0, 0, 0],
    }))
    .unwrap();
    assert_eq!(refusal(&table, 1, "offer 2 ore for wood").reason(), Reason::Cost);
    assert_eq!(refusal(&table, 0, "offer 4 wood for ore").reason(), Reason::Cost);
    act(&mut table, 0, "Offer 2 wood for 1 ore");
    table
}

#[test]
fn an_accepted_offer_moves_cards_only_once_it_is_confirmed() {
    let mut table = with_an_offer();
    assert_eq!(legal(&table, 2, ""), ["decline"]);
    assert_eq!(refusal(&table, 2, "accept").reason(), Reason::Cost);
    assert_eq!(refusal(&table, 0, "confirm 1").reason(), Reason::ActionNotAllowed);
    assert_eq!(refusal(&table, 0, "end_turn").reason(), Reason::WrongState);
    act(&mut table, 1, "accept");
    assert_eq!(hand(&table, 0), [0, 0, 1, 0, 3]);
    assert_eq!(legal(&table, 0, ""), ["confirm 1", "cancel"]);
    act(&mut table, 0, "confirm 1");
    assert_eq!([hand(&table, 0), hand(&table, 1)], [[0, 1, 1, 0, 1], [0, 0, 0, 0, 2]]);
    assert_eq!(table.phase(), Phase::Build);
}

#[test]
fn a_counter_offer_is_confirmed_on_its_own_terms() {
    let mut table = with_an_offer();
    act(&mut table, 1, "offer ore for 2 sheep");
    act(&mut table, 2, "offer 2 clay for sheep and wood");
    assert_eq!(refusal(&table, 0, "confirm 1").reason(), Reason::Cost);
    act(&mut table, 0, "confirm 2");
    assert_eq!([hand(&table, 0), hand(&table, 2)], [[2, 0, 0, 0, 2], [0, 0, 1, 0, 1]]);
}

#[test]
fn an_offer_that_is_withdrawn_or_declined_by_all_changes_nothing() {
    for answers in [[(2, "decline"), (1, "decline")], [(1, "accept"), (0, "cancel")]] {
        let mut table = with_an_offer();
        answers.into_iter().for_each(|(seat, answer)| _ = act(&mut table, seat, answer));
        assert_eq!((table.phase(), table.view(None).unwrap().offer), (Phase::Build, None));
        assert_eq!([hand(&table, 0), hand(&table, 1)], [[0, 0, 1, 0, 3], [0, 1, 0, 0, 0]]);
    }
}

#[test]
fn gifts_and_offers_before_the_roll_are_refused() {
    let changes = json!({"/phase": "roll", "/roll": null, "/seats/0/resources": [0, 0, 0, 0, 3]});
    let table = stage(changes).unwrap();
    assert_eq!(refusal(&table, 0, "offer wood for ore").reason(), Reason::WrongState);
    for offer in
        ["offer wood for", "offer 2 wood for wood", "offer wood", "offer wood for ore for clay"]
    {
        assert_eq!(refusal(&table, 0, offer).reason(), Reason::BadAction, "{offer}");
    }
}

#[test]
fn a_refusal_says_what_is_missing() {
    let table = stage(json!({"/seats/0/resources": [1, 0, 3, 0, 1]})).unwrap();
    for (action, why) in [
        ("city 0x609", "needs 3 ore, has 0; needs 2 wheat, has 0"),
        ("settlement 0x608", "a building stands next to it"),
        ("road 0x80C-0x80D", "it must lead from the seat's building"),
        ("ship 0x80C-0x80D", "ships go on the board's sea and coasts"),
        ("wonder 1", "needs 2 cities, has 0"),
        ("knight", "it has no such card"),
        ("roll", "it must build, trade or end the turn"),
        ("road 0x405", "is not an edge"),
        ("trade wood", "write it like \"trade wood ore\""),
    ] {
        let message = refusal(&table, 0, action).to_string();
        assert!(message.contains(why), "{message}");
    }
}

#[test]
fn an_outcome_that_cannot_happen_is_refused() {
    let table = stage(json!({
        "/seats/0/resources": [0, 1, 1, 1, 0],
        "/seats/1/cards": ["monopoly", "monopoly"],
    }))
    .unwrap();
    for (action, outcome) in [("buy_card", "monopoly"), ("buy_card", "8"), ("end_turn", "8")] {
        let mut trial = table.clone();
        let tried = trial.act_with(0, action.parse().unwrap(), outcome.parse().ok());
        assert_eq!((tried.unwrap_err().reason(), &trial), (Reason::BadOutcome, &table));
    }
}
