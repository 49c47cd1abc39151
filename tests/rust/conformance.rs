//! Plays every game at random through `TurnBased`, and checks what they all promise.

use std::collections::BTreeSet;

use parlour_core::{GameEvent, Saved, TurnBased, blackjack, narrate, rummikub, settlers};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestRng, TestRunner};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::common::{blueprints, seeded, settling, sized, tables};

/// What the suite must be told about a game.
trait Subject: TurnBased + PartialEq + std::fmt::Debug {
    fn seats(&self) -> usize;

    /// Some actions, which need not be legal.
    fn candidates(&self, seat: usize) -> Vec<Self::Action>;

    /// The pieces and the money, which no action may change.
    fn conserved(&self) -> (Vec<String>, i64);

    /// Rearranges what is hidden from a seat, or from an onlooker, in a save.
    fn disguise(save: &mut Value, seat: Option<usize>, random: &mut TestRng);

    /// Whether an event turns up something that was hidden, so that two games may part there.
    fn reveals(event: &Self::Event) -> bool;

    /// Whether seats besides the current one may have something to decide just now.
    fn is_shared(&self) -> bool {
        false
    }

    /// Whether a seat may take this action though it has nothing to decide.
    fn may_break_in(_: &Self::Action) -> bool {
        false
    }

    /// Starts another round if the game has rounds.
    fn go_on(&mut self) -> bool {
        false
    }
}

fn data(game: &impl Saved) -> Value {
    serde_json::to_value(game).unwrap()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn sorted<'a>(pieces: impl Iterator<Item = &'a Value>) -> Vec<String> {
    let text = |it: &'a Value| it.as_str().or(it["meld"].as_str()).unwrap().split(' ');
    let mut pieces: Vec<_> = pieces.flat_map(text).map(String::from).collect();
    pieces.sort();
    pieces
}

fn shuffle(mut places: Vec<&mut Value>, random: &mut TestRng) {
    while let Some(last) = places.pop().filter(|_| !places.is_empty()) {
        let other = random.next_u32() as usize % places.len();
        std::mem::swap(last, places[other]);
    }
}

fn check_secrets<G: Subject>(game: &G, seat: usize, action: &G::Action, random: &mut TestRng) {
    for viewer in (0..game.seats()).map(Some).chain([None]) {
        let mut save = data(game);
        G::disguise(&mut save, viewer, random);
        let mut twin: G = serde_json::from_value(save).unwrap();
        assert_eq!(json!(twin.view(viewer).unwrap()), json!(game.view(viewer).unwrap()));

        // Another seat's action may need what was hidden.
        let Ok(theirs) = twin.act(seat, action.clone()) else {
            assert_ne!(viewer, Some(seat));
            continue;
        };
        let ours = game.clone().act(seat, action.clone()).unwrap();
        let until_revealed =
            |events: &[G::Event]| json!(events.split(|it| G::reveals(it)).next().unwrap());
        assert_eq!(until_revealed(&theirs), until_revealed(&ours));
    }
}

/// Each seat with an action that it may take. All the others must change nothing.
fn accepted<G: Subject>(game: &G, current: usize) -> Vec<(usize, G::Action)> {
    let mut accepted = Vec::new();
    for seat in 0..game.seats() {
        let legal = game.legal_actions(seat).unwrap();
        let may_act = !legal.is_empty();
        assert!(may_act == (seat == current) || may_act && game.is_shared());
        assert_eq!(game.seats_to_act().contains(&seat), may_act);
        let default = game.default_action(seat);
        assert_eq!(default.is_ok_and(|it| game.clone().act(seat, it).is_ok()), may_act);
        assert!(legal.into_iter().all(|action| game.clone().act(seat, action).is_ok()));
        for action in game.candidates(seat) {
            let mut trial = game.clone();
            match trial.act(seat, action.clone()) {
                Ok(_) if may_act || G::may_break_in(&action) => accepted.push((seat, action)),
                Ok(_) => panic!("seat {seat} acted out of turn"),
                Err(_) => assert_eq!(trial, *game),
            }
        }
    }
    assert_eq!(game.seats_to_act()[0], current);
    assert!(game.legal_actions(99).is_err() && game.view(Some(99)).is_err());
    accepted
}

fn conforms<G: Subject>(mut game: G, random: &mut TestRng) {
    let (start, mut turns) = (game.conserved(), 0);
    assert!(!start.0.is_empty());
    while turns < 150 && (game.current_player().is_some() || game.go_on()) {
        let Some(seat) = game.current_player() else { continue };
        let mut choices = accepted(&game, seat);
        let (seat, action) = choices.swap_remove(random.next_u32() as usize % choices.len());
        check_secrets(&game, seat, &action, random);

        let mut loaded = G::from_json(&game.to_json()).unwrap();
        let events = game.act(seat, action.clone()).unwrap();
        assert_eq!(json!(loaded.act(seat, action).unwrap()), json!(events));
        assert_eq!(loaded, game);
        assert!(!events.is_empty());
        for event in events {
            let told = narrate(event.template(), &["{a}"; 7], Some(seat)).unwrap();
            assert!(
                !told.contains("0x") && !told.replace("{a}", "").contains(['{', '}']),
                "{told}"
            );
            let fields = json!(event);
            assert_eq!(
                json!([fields["kind"], fields["text"]]),
                json!([event.kind(), event.to_string()])
            );
        }
        assert_eq!(game.conserved(), start);
        turns += 1;
    }
    assert!(turns > 5);
    assert_eq!(G::from_json(&game.to_json()).unwrap(), game);
}

impl Subject for blackjack::Table {
    fn seats(&self) -> usize {
        self.view(None).unwrap().seats.len()
    }

    fn candidates(&self, _: usize) -> Vec<blackjack::Action> {
        blackjack::Action::VARIANTS.to_vec()
    }

    fn conserved(&self) -> (Vec<String>, i64) {
        let save = data(self);
        // Between rounds, the cards on show are a record of some that have been discarded.
        let hands = || list(&save["seats"]).flat_map(|seat| list(&seat["hands"]));
        let dealt = hands().flat_map(|hand| list(&hand["cards"])).chain(list(&save["dealer"]));
        let cards = list(&save["shoe"]["cards"]).chain(list(&save["discards"]));
        let stakes = hands().filter(|hand| hand["outcome"].is_null()).map(|hand| &hand["bet"]);
        let held = list(&save["seats"]).flat_map(|it| [&it["chips"], &it["bet"], &it["insurance"]]);
        let money = held.chain(stakes).chain([&save["house"]]).filter_map(Value::as_i64).sum();
        (sorted(cards.chain(dealt.filter(|_| save["in_round"] == true))), money)
    }

    fn disguise(save: &mut Value, _: Option<usize>, random: &mut TestRng) {
        let mut hole = save["dealer"][1].take();
        let shoe = save["shoe"]["cards"].as_array_mut().unwrap();
        shuffle(shoe.iter_mut().chain([&mut hole]).collect(), random);
        save["dealer"][1] = hole;
    }

    fn reveals(event: &blackjack::Event) -> bool {
        matches!(event.kind(), "card" | "peek" | "reveal")
    }

    fn go_on(&mut self) -> bool {
        (0..self.seats()).all(|seat| self.bet(seat, 1001).is_ok()) && self.deal().is_ok()
    }
}

impl Subject for rummikub::Game {
    fn seats(&self) -> usize {
        self.players()
    }

    fn candidates(&self, seat: usize) -> Vec<rummikub::Action> {
        let best = self.hint(seat, rummikub::Goal::Tiles).unwrap();
        let tables = [best.table(), best.table().get(1..).unwrap_or_default(), self.table()];
        let others = ["draw", "r1-13", "r1 b2"].map(|text| text.parse().unwrap());
        tables.map(rummikub::Action::leaving).into_iter().chain(others).collect()
    }

    fn conserved(&self) -> (Vec<String>, i64) {
        let save = data(self);
        let racks = list(&save["seats"]).flat_map(|seat| list(&seat["rack"]));
        (sorted(racks.chain(list(&save["pool"])).chain(list(&save["table"]))), 0)
    }

    fn disguise(save: &mut Value, seat: Option<usize>, random: &mut TestRng) {
        let mut pool = save["pool"].take();
        let seats = save["seats"].as_array_mut().unwrap().iter_mut().enumerate();
        let racks = seats.filter(|it| Some(it.0) != seat).map(|it| &mut it.1["rack"]);
        shuffle(
            racks.chain([&mut pool]).flat_map(|it| it.as_array_mut().unwrap()).collect(),
            random,
        );
        save["pool"] = pool;
    }

    fn reveals(event: &rummikub::Event) -> bool {
        event.kind() == "win"
    }
}

impl Subject for settlers::Table {
    fn seats(&self) -> usize {
        self.players()
    }

    fn candidates(&self, seat: usize) -> Vec<settlers::Action> {
        let others = "roll/end_turn/accept/confirm 1/cancel/knight/buy_card/wonder 1/rob 0/take ore/\
            discard wood/road 0x808-0x809/offer wood for ore/offer sheep for clay/\
            pirate 0x506/trade 4 wood for 1 ore";
        let others = others.split('/').map(|text| text.parse().unwrap());
        let legal = (0..self.players()).flat_map(|it| self.legal_actions(it).unwrap());
        legal.chain(others).chain(self.bot_action(seat, settlers::Bot::Strong)).collect()
    }

    /// A save leaves out the bank and the deck, so these are read from the game in play.
    fn conserved(&self) -> (Vec<String>, i64) {
        let views: Vec<_> = (0..self.players()).map(|it| self.view(Some(it)).unwrap()).collect();
        let held = |it: &settlers::SeatView| usize::from(it.card_count) + it.played.len();
        let cards =
            views[0].seats.iter().map(held).sum::<usize>() + usize::from(views[0].deck_size);
        let total = |kind| {
            let in_hands: u32 = views.iter().map(|view| view.resources.get(kind)).sum();
            format!("{} {kind}", in_hands + views[0].bank.get(kind))
        };
        (settlers::Resource::ALL.map(total).to_vec(), cards as i64)
    }

    fn disguise(save: &mut Value, seat: Option<usize>, random: &mut TestRng) {
        settling::swap_hidden_cards(save, seat, &mut || random.next_u32() as usize);
    }

    fn reveals(event: &settlers::Event) -> bool {
        matches!(event.kind(), "monopoly" | "win")
    }

    fn is_shared(&self) -> bool {
        use settlers::Phase::{Discard, Offer, Take};

        matches!(self.phase(), Discard | Take | Offer)
    }

    fn may_break_in(action: &settlers::Action) -> bool {
        matches!(action, settlers::Action::Offer(_))
    }
}

fn any_generator() -> impl Strategy<Value = TestRng> {
    Just(()).prop_perturb(|(), random| random)
}

proptest! {
    #![proptest_config(seeded(sized(6, 12)))]

    #[test]
    fn blackjack_conforms(rules in tables::any_rules(), seats in 1..=4usize, mut random in any_generator()) {
        let mut table = blackjack::Table::new(rules, Some(random.next_u64())).unwrap();
        (0..seats).for_each(|_| _ = table.sit("Player", 1_000_000, None).unwrap());
        conforms(table, &mut random);
    }

    #[test]
    fn rummikub_conforms(seats in 2..=6usize, is_free: bool, mut random in any_generator()) {
        let rules = rummikub::Rules::default().with(|it| it.opening_may_use_table = is_free);
        let game = rummikub::Game::new(seats, rules.unwrap(), Some(random.next_u64())).unwrap();
        conforms(game, &mut random);
    }

    #[test]
    fn settlers_conforms(
        seats in 2..=6usize, scenario in select(settlers::Scenario::VARIANTS),
        rules in settling::any_house_rules(), mut random in any_generator()
    ) {
        let rules = rules.with(|it| it.scenario = scenario).unwrap();
        conforms_later(settlers::Table::new(seats, rules, Some(random.next_u64())).unwrap(), &mut random);
    }
}

/// Starts somewhere in the middle of a game.
fn conforms_later(table: settlers::Table, random: &mut TestRng) {
    let positions: Vec<_> =
        settling::positions(table, &[settlers::Bot::Random]).take(300).collect();
    conforms(positions[random.next_u32() as usize % positions.len() * 2 / 3].clone(), random);
}

#[test]
fn a_random_blueprint_is_refused_with_a_cause_or_conforms() {
    let mut runner = TestRunner::new(seeded(1));
    let (mut accepted, mut causes) = (0, BTreeSet::new());
    let any = (blueprints::any_drawing(), settling::any_house_rules());
    while accepted < sized(6, 12) {
        let (drawing, rules) = any.new_tree(&mut runner).unwrap().current();
        let blueprint = match settlers::Blueprint::parse(&drawing) {
            Ok(blueprint) => blueprint,
            Err(refusal) => {
                causes.insert(refusal.to_string().replace(char::is_numeric, ""));
                continue;
            }
        };
        assert_eq!(settlers::Blueprint::from_json(&blueprint.to_json()).as_ref(), Ok(&blueprint));
        let players = blueprint.players()[accepted % blueprint.players().len()];
        let table = settlers::Setup::new(rules, Some(blueprint)).unwrap().deal(players, Some(1));
        conforms_later(table.expect(&drawing), runner.rng());
        accepted += 1;
    }
    assert!(causes.len() >= 3, "{causes:?}");
}
