//! What a simulation is asked for.

use serde::{Deserialize, Serialize};

use super::{
    BetRamp, Chart, Count, Counting, Cover, DeckEstimate, IndexPlay, MAX_ROUNDS, Rounding,
    SideCount, Spots,
};
use crate::blackjack::{Rules, Shoe, Table};
use crate::options::{Options, options};
use crate::{Error, Reason, Result, check};

const MAX_INDEX_PLAYS: usize = 1000;

options! {
    /// What to simulate. By default: 10⁸ rounds from seed 1, alone, one unit each, by basic
    /// strategy.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "a simulation's options")]
    pub struct SimulationOptions {
        /// How many rounds to deal.
        rounds: u64 = 100_000_000, "Rounds", in 1..=MAX_ROUNDS;
        /// The same seed gives the same report, however the work is shared out.
        seed: u64 = 1, "Seed";
        /// The counting system: hi-lo, ko, hi-opt-i, hi-opt-ii, zen, omega-ii or halves. It may also
        /// be ten tags for A, 2 to 9 and T, or tags by rank. Whatever depends on the count needs one.
        count: Option<Count> = None, "Count";
        /// The bet from each count upwards, in units. The lowest count's bet also holds below it,
        /// and a bet of 0 sits the round out.
        bets: BetRamp = BetRamp::default(), "Bets";
        /// A chart to play instead of the rules' own basic strategy.
        strategy: Option<Chart> = None, "Strategy";
        /// Departures from the chart: illustrious-18, fab-4, or plays like "insure at 3",
        /// "16 v 10: S at 0 else H" and "13 v 2: H at -1 or below".
        indices: Vec<IndexPlay> = Vec::new(), "Index plays";
        /// How many other players there are. They act first, and play the chart.
        other_players: u8 = 0, "Other players", in 0..=6;
        /// How closely the decks that are left are judged: to the nearest such part, and never 0.
        deck_estimate: DeckEstimate = DeckEstimate::Exact, "Deck estimate", since 2;
        /// How the true count becomes a whole number: down, toward zero, or to the nearest.
        rounding: Rounding = Rounding::Floor, "Rounding", since 2;
        /// The hands to play from each count upwards, from 1 to 3. Each gets the ramp's whole bet.
        /// Below the lowest count it is one hand.
        spots: Spots = Spots::default(), "Spots", since 2;
        /// Watch each shoe without playing, until the count before a deal is at least this.
        enter_at: Option<i32> = None, "Enter at", in -39..=40, since 2;
        /// Go to a new shoe whenever a round leaves the count at this or below. A player who is
        /// still watching does so only if this is below the count that a shoe starts on.
        leave_at: Option<i32> = None, "Leave at", in -40..=39, since 2;
        /// While still watching, go to a new shoe at this count or below, rather than at leave_at.
        give_up_at: Option<i32> = None, "Give up at", in -40..=39, since 3;
        /// Adjust the count for betting by the aces' surplus or lack. Index plays do not use it.
        side_count: Option<SideCount> = None, "Side count", since 3;
        /// Limits on how a bet may follow the last one. Each of after_loss, after_win and after_push
        /// is any, no_raise, no_lower or same, and most_times is a whole number from 2 to 100.
        cover: Option<Cover> = None, "Cover", since 3;
        /// The share of decisions in which the player takes the second best play. Insurance and
        /// early surrender are answered rightly.
        error_rate: f64 = 0.0, "Error rate", in 0.0..=1.0, since 3;
        /// Whether a seed deals the same shoes however they are played, for comparing systems.
        /// Otherwise each shuffle goes on from where the last shoe ended.
        same_shoes: bool = false, "Same shoes", since 3;
    }
}

impl SimulationOptions {
    /// Reads a JSON object of these fields, such as
    /// `{"count": "hi-lo", "bets": {"1": 1, "2": 4}, "indices": ["illustrious-18"]}`.
    pub fn parse(json: &str) -> Result<Self> {
        let mut options = Self::default();
        options.set_json(json)?;
        options.check_ranges().map(|()| options)
    }

    /// Every option, as such a JSON object.
    pub fn options_json(&self) -> String {
        self.to_given().to_string()
    }

    /// Every option as a user would give it. A save spells a few index plays in another way.
    #[doc(hidden)]
    pub fn to_given(&self) -> serde_json::Value {
        let mut options = serde_json::json!(self);
        options["indices"] = self.indices.iter().map(ToString::to_string).collect();
        options
    }

    pub(super) fn counting(&self) -> Option<Counting> {
        self.count.map(|count| Counting::new(count, self.deck_estimate, self.rounding))
    }

    /// The count that a shoe starts on.
    pub(super) fn first_count(&self, rules: &Rules) -> i32 {
        self.counting().map_or(0, |it| it.read(rules.decks, &Shoe::full(rules)).true_count)
    }

    /// The count at which a player who is only watching goes to a new shoe.
    pub(super) fn watcher_leaves_at(&self, rules: &Rules) -> Option<i32> {
        self.give_up_at.or(self.leave_at.filter(|&it| it < self.first_count(rules)))
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<()> {
        self.check_ranges()?;
        check::at_most("the simulation", self.indices.len(), MAX_INDEX_PLAYS, "index plays")?;
        let bad_rules = |message: String| Err(Error::invalid(Reason::BadRules, message));
        let uses_of_a_count = [
            ("a bet ramp or index plays need", !(self.bets.is_flat() && self.indices.is_empty())),
            ("deck_estimate needs", self.deck_estimate != DeckEstimate::default()),
            ("rounding needs", self.rounding != Rounding::default()),
            ("spots that vary need", !self.spots.is_constant()),
            ("side_count needs", self.side_count.is_some()),
            ("enter_at and leave_at need", self.enter_at.or(self.leave_at).is_some()),
        ];
        if let (None, Some((what, _))) = (self.count, uses_of_a_count.iter().find(|it| it.1)) {
            return bad_rules(format!("{what} a count"));
        }
        if let Some((enter, leave)) = self.enter_at.zip(self.leave_at).filter(|it| it.0 <= it.1) {
            return bad_rules(format!(
                "leave_at must be below enter_at, and {leave} is not below {enter}"
            ));
        }
        let start = self.first_count(rules);
        if let Some(leave) = self.leave_at.filter(|&it| it > start && self.enter_at.is_none()) {
            return bad_rules(format!(
                "a shoe starts at {start}, so leave_at {leave} would leave every one at once"
            ));
        }
        if let Some(give_up) = self.give_up_at {
            let Some(enter) = self.enter_at else {
                return bad_rules("give_up_at needs enter_at, or nobody is watching".into());
            };
            if give_up >= enter || give_up > start {
                return bad_rules(format!(
                    "give_up_at must be below enter_at, and no higher than {start}, where a shoe starts"
                ));
            }
        }
        if let Some(cover) = self.cover {
            cover.check_ranges()?;
            if self.bets.is_flat() {
                return bad_rules("cover needs a ramp of bets, as a flat bet never changes".into());
            }
        }
        if let Some((side_count, count)) = self.side_count.zip(self.count) {
            side_count.check(count)?;
        }
        let (spots, others) = (self.spots.most(), self.other_players);
        if usize::from(spots + others) > Table::SEATS {
            return bad_rules(format!(
                "7 seats cannot hold {spots} spots and {others} other players"
            ));
        }
        Ok(())
    }
}
