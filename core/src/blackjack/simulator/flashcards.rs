//! Hands to practise a chart or some index plays on, each with its right answer.

use serde::Serialize;

use super::indices::sets;
use super::players::Players;
use super::{Count, IndexPlay};
use crate::blackjack::allowed::Holding;
use crate::blackjack::strategy::Row;
use crate::blackjack::total::{ACE, TEN, VALUE_NAMES, Value};
use crate::blackjack::{Action, Chart, Rules};
use crate::cards::{PlayingCard, Rank, Suit};
use crate::random::Random;
use crate::{Concern, Result, check};

/// A chart has 350 cells, and few of them are worth an index.
const MAX_PLAYS: usize = 500;

/// One question.
#[derive(Clone, Debug, Serialize)]
pub struct Flashcard {
    /// The same for every deal of this question.
    pub key: String,
    /// The player's hand.
    pub cards: Vec<PlayingCard>,
    /// The dealer's.
    pub upcard: PlayingCard,
    /// The true count, if the question is about an index.
    pub count: Option<i32>,
    /// What the player may do.
    pub actions: Vec<Action>,
    /// What is right.
    pub answer: Action,
    /// The cell or the play that says so.
    pub rule: String,
}

/// A shuffled pile. With plays, it has a question on each side of each index. Without, it has one
/// for each cell of the chart that is not obvious. A play that is given twice is asked once, and
/// [`flashcard_notes`] tells of those that cannot be asked.
///
/// # Errors
/// If there are over 500 different plays.
pub fn flashcards(
    rules: &Rules,
    chart: &Chart,
    plays: &[IndexPlay],
    seed: Option<u64>,
) -> Result<Vec<Flashcard>> {
    let (fitted, _) = sets::fitted(&distinct(plays)?, rules, Some(Count::HI_LO));
    let mut dealer = Quizmaster::new(rules, chart, &fitted, Random::new(seed)?);
    let mut pile: Vec<_> = fitted.iter().flat_map(|play| dealer.around(play)).collect();
    if plays.is_empty() {
        let rows = Row::all().filter(|row| !matches!(row, Row::Hard(..8 | 18..)));
        pile.extend(
            rows.flat_map(|row| (0..10).map(move |up| (row, up)))
                .filter_map(|it| dealer.cell(it.0, it.1)),
        );
    }
    dealer.random.shuffle(&mut pile);
    Ok(pile)
}

/// A sentence for each reason why some of these plays have no [`flashcards`].
///
/// # Errors
/// If there are over 500 different plays.
pub fn flashcard_notes(rules: &Rules, chart: &Chart, plays: &[IndexPlay]) -> Result<Vec<String>> {
    let plays = distinct(plays)?;
    let (fitted, warnings) = sets::fitted(&plays, rules, Some(Count::HI_LO));
    let mut dealer = Quizmaster::new(rules, chart, &fitted, Random::seeded(0));
    let mut notes: Vec<_> = warnings
        .iter()
        .filter(|warning| warning.reason() == Concern::PlaysLeftOut)
        .map(ToString::to_string)
        .collect();
    let idle: Vec<_> = fitted.iter().filter(|play| dealer.around(play).is_empty()).collect();
    if !idle.is_empty() {
        let idle = check::joined(idle, "; ");
        notes
            .push(format!("these change no decision under these rules, and are not asked: {idle}"));
    }
    Ok(notes)
}

fn distinct(plays: &[IndexPlay]) -> Result<Vec<IndexPlay>> {
    let mut distinct = Vec::new();
    for play in plays {
        if !distinct.contains(play) {
            distinct.push(*play);
            check::in_range("the number of different plays", distinct.len(), 0..=MAX_PLAYS)?;
        }
    }
    Ok(distinct)
}

fn holding(values: &[Value]) -> Holding {
    values[2..].iter().fold(Holding::dealt(values[0], values[1], 1), |hand, &card| hand.plus(card))
}

struct Quizmaster {
    players: Players,
    random: Random,
}

impl Quizmaster {
    fn new(rules: &Rules, chart: &Chart, plays: &[IndexPlay], random: Random) -> Self {
        Self { players: Players::new(*rules, chart.for_rules(rules), 0, plays), random }
    }

    /// The hands of a row in a random order, with those of two cards before those of three.
    fn hands(&mut self, row: Row) -> Vec<Vec<Value>> {
        let two = (0..100).map(|it| vec![it / 10, it % 10]);
        let three = (0..1000).map(|it| vec![it / 100, it / 10 % 10, it % 10]);
        let is_in_row =
            |hand: Holding| hand.pair().map(Row::Pair).or(Row::of_total(hand.total)) == Some(row);
        let mut hands: Vec<_> = two.chain(three).filter(|it| is_in_row(holding(it))).collect();
        self.random.shuffle(&mut hands);
        hands.sort_by_key(Vec::len);
        hands
    }

    fn cell(&mut self, row: Row, up: Value) -> Option<Flashcard> {
        let hand = self.hands(row).into_iter().next()?;
        let mut card = self.ask(&hand, up, None);
        card.key = format!("{row} v {}", VALUE_NAMES[up]);
        card.rule = format!("{}: {}", card.key, card.answer);
        Some(card)
    }

    /// It takes three cards if two would hide the play, as surrender hides standing on 16.
    fn around(&mut self, play: &IndexPlay) -> Vec<Flashcard> {
        let (row, up) = play.change.map_or((Row::Hard(19), ACE), |it| (it.row, it.up));
        let counts = [play.index.saturating_sub(1), play.index];
        let is_insurance = play.change.is_none();
        let hands = self.hands(row);
        let answers = |hand: &[Value]| {
            counts.map(|count| match is_insurance {
                true => self.players.answer_offers(holding(hand), up, Some(count)),
                false => self.answer(holding(hand), up, Some(count)),
            })
        };
        let telling =
            hands.into_iter().map(|hand| (answers(&hand), hand)).find(|it| it.0[0] != it.0[1]);
        let Some((answers, hand)) = telling else { return Vec::new() };
        let ask = |(count, answer)| {
            let card = self.ask(&hand, up, Some(count));
            let actions =
                if is_insurance { vec![Action::Insure, Action::Decline] } else { card.actions };
            Flashcard {
                key: format!("{play} @ {count}"),
                rule: play.to_string(),
                actions,
                answer,
                ..card
            }
        };
        counts.into_iter().zip(answers).map(ask).collect()
    }

    /// Surrender is among the plays here, even where it is really offered before them.
    fn answer(&self, hand: Holding, up: Value, count: Option<i32>) -> Action {
        let may = self.players.rules.allowed(hand, up);
        self.players.cell(hand, may.split, up, count).action(may)
    }

    fn ask(&mut self, values: &[Value], up: Value, count: Option<i32>) -> Flashcard {
        let hand = holding(values);
        Flashcard {
            key: String::new(),
            cards: values.iter().map(|&value| self.card(value)).collect(),
            upcard: self.card(up),
            count,
            actions: self.players.rules.allowed(hand, up).actions(),
            answer: self.answer(hand, up, count),
            rule: String::new(),
        }
    }

    fn card(&mut self, value: Value) -> PlayingCard {
        let court = if value == TEN { self.random.below(4) } else { 0 };
        PlayingCard::of(Rank::ALL[value + court as usize], Suit::ALL[self.random.below(4) as usize])
    }
}
