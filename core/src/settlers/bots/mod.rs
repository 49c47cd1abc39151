//! Computer players. They read the whole state, but only the parts that their seat's view shows.

mod master;
mod matches;
mod outlook;
mod paths;
mod plan;
mod robber;
mod rollouts;
mod simple;
mod strong;

use crate::Result;
use crate::as_text::word_enum;
use crate::settlers::board::on_grid;
use crate::settlers::play::{Action, Choices, State, Table};
use crate::settlers::told::Event;
pub use master::{Advice, Master, Mistake, Review, Training, TrainingOptions, review};
pub use rollouts::Rollouts;

/// A way of choosing actions. A bot uses only what its seat may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Bot {
    /// Takes any legal action, each as likely as another.
    Random,
    /// Settles on good numbers and builds what it can, with no plan.
    Simple,
    /// Works out its quickest way to win, and builds, trades and answers offers to suit that.
    Strong,
    /// Searches its turn with a network that it learned by playing itself. It is the only bot that
    /// makes offers.
    Master,
    /// The master, which answers offers but opens none.
    QuietMaster,
}

word_enum!(Bot, "bot");

impl Table {
    /// What a bot would do for a seat.
    ///
    /// # Errors
    /// If the seat has nothing to decide.
    pub fn bot_action(&self, seat: usize, bot: Bot) -> Result<Action> {
        self.check_may_act(seat)?;
        Ok(self.choice_of(bot, seat))
    }

    /// Lets a bot take one action for a seat.
    ///
    /// # Errors
    /// If the seat has nothing to decide.
    pub fn play_bot(&mut self, seat: usize, bot: Bot) -> Result<Vec<Event>> {
        self.act_with(seat, self.bot_action(seat, bot)?, None)
    }

    /// For a seat that may act. The action is always legal.
    #[inline(always)]
    pub(crate) fn choice_of(&self, bot: Bot, seat: usize) -> Action {
        on_grid!(&self.state, state => self.choice_in(state, bot, seat))
    }

    #[inline(always)]
    fn choice_in<const W: usize>(&self, state: &State<W>, bot: Bot, seat: usize) -> Action {
        let mut choices = Choices::default();
        state.find_choices(seat, &mut choices);
        match bot {
            Bot::Random => choices.nth(self.whim(choices.len())),
            Bot::Simple => simple::choose(state, seat, &choices),
            Bot::Strong => strong::choose(state, seat, &choices),
            Bot::Master | Bot::QuietMaster => {
                Master::for_game(state).choose(state, seat, bot == Bot::Master)
            }
        }
    }

    /// A number below `bound`, from SplitMix64's mixing of the seed and the count of actions.
    fn whim(&self, bound: u32) -> u32 {
        let counter = u64::from(self.bot_seed) << 32 | u64::from(self.actions);
        let mut mixed = counter.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (((mixed >> 32) * u64::from(bound)) >> 32) as u32
    }
}

/// The first of the choices with the highest merit.
fn best<const W: usize>(choices: &Choices<W>, merit: impl Fn(Action) -> f32) -> Action {
    let rated = choices.iter().map(|action| (action, merit(action)));
    let best = rated.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map_or(Action::EndTurn, |(action, _)| action)
}
