use parlour_core::Reason;
use parlour_core::matches::{Entry, Match};
use parlour_core::rummikub::{Action, Bot, Game, Rules};

const BOTS: [Bot; 3] = [Bot::Solver, Bot::Simple, Bot::Points];

fn built_in(bots: &[Bot], games: usize) -> Match<Game> {
    let entries = bots.iter().copied().map(Entry::BuiltIn).collect();
    Match::new(entries, Rules::default(), games, 7).unwrap()
}

#[test]
fn a_match_is_its_games_played_by_hand() {
    let mut contest = built_in(&BOTS, 30);
    assert_eq!(contest.advance(None), Ok(None));

    // For each deal, each entry's share of the wins.
    let (mut shares, mut scores) = ([[0.0; 10]; 3], [0; 3]);
    for (deal, rotation) in (0..10).flat_map(|deal| (0..3).map(move |it| (deal, it))) {
        let entry = |seat: usize| (seat + rotation) % 3;
        let mut game = Game::new(3, Rules::default(), Some(contest.seed_of(3 * deal))).unwrap();
        while !game.is_over() {
            game.play_bot(game.current_player(), BOTS[entry(game.current_player())]).unwrap();
        }
        shares[entry(game.winner().unwrap())][deal] += 1.0 / 3.0;
        (0..3).for_each(|seat| scores[entry(seat)] += game.scores().unwrap()[seat]);
    }
    for ((standing, shares), score) in contest.standings().iter().zip(shares).zip(scores) {
        let mean = shares.iter().sum::<f64>() / 10.0;
        let variance = shares.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 9.0;
        assert!((standing.win_rate - mean).abs() < 1e-12);
        assert!((standing.std_error - (variance / 10.0).sqrt()).abs() < 1e-12);
        assert!((standing.mean_score - f64::from(score) / 30.0).abs() < 1e-12);
    }
}

#[test]
fn the_standings_are_the_same_however_the_games_are_shared_out() {
    let (mut whole, mut gathered) = (built_in(&BOTS, 20), built_in(&BOTS, 20));
    whole.advance(Some(1)).unwrap();
    for games in [13..20, 0..4, 4..13] {
        let mut part = gathered.part(games).unwrap();
        part.advance(None).unwrap();
        gathered.record(part.outcomes()).unwrap();
    }
    assert_eq!(gathered.standings(), whole.standings());
}

#[test]
fn an_illegal_move_says_how_to_get_there_again() {
    let entries = vec![Entry::BuiltIn(Bot::Solver), Entry::Own("mine".into())];
    let mut contest = Match::<Game>::new(entries, Rules::default(), 2, 7).unwrap();
    assert_eq!(contest.view().unwrap_err().reason(), Reason::WrongState);
    assert_eq!(contest.advance(None), Ok(Some(1)));
    let error = contest.act("r1 r2".parse().unwrap()).unwrap_err();
    let place = "mine, at turn 2 of the game with seed 7 and the seats solver, mine: ";
    assert!(error.to_string().starts_with(place), "{error}");
    contest.act(Action::Draw).unwrap();
}

#[test]
fn the_bots_that_hold_tiles_back_beat_the_solver() {
    for (bot, least) in [(Bot::Expert, 95), (Bot::Patient, 65)] {
        let mut contest = built_in(&[bot, Bot::Solver], 400);
        contest.advance(None).unwrap();
        assert!(contest.standings()[0].wins >= 4 * least, "{bot}: {:?}", contest.standings());
    }
}
