//! Games of Settlers as episodes to learn from. Nobody in them trades with another player.

mod numbering;
mod observation;
mod solo;

use std::sync::Arc;

use crate::learning::{
    Environment, Mask, Parts, Status, later_seed, legal_numbers, reward_for_winning,
};
use crate::matches::MAX_TURNS;
use crate::settlers::board::{Edge, on_grid};
use crate::settlers::bots::Bot;
use crate::settlers::play::{Action, Choices, Phase, Rules, Setup, Silence, State, Table};
use crate::{Error, Reason, Result, Saved, check};
use numbering::{Numbering, Step};
use observation::{Kept, Observer};
pub use solo::{Solo, SoloOptions};

/// Each episode is a game on a new board. A ship moves in two steps, because a number for each pair
/// of edges would make tens of thousands.
#[derive(Clone)]
#[repr(C)] // Every step reads the fields on either side of the table's start.
pub struct Episodes {
    setup: Setup,
    seed: u64,
    /// How many games are played side by side, each of which takes a seed before this one's next.
    stride: u64,
    numbering: Arc<Numbering>,
    kept: Kept,
    lifted: Option<Edge>,
    table: Table,
}

impl Episodes {
    /// The first game is the [`Table`] of this seed.
    pub fn new(players: usize, setup: Setup, seed: u64, stride: u64) -> Result<Self> {
        let table = setup.deal(players, Some(seed))?;
        Ok(Self { setup, ..Self::at(table, seed, stride)? })
    }

    /// The first game goes on from this table, and the later ones are like it.
    ///
    /// # Errors
    /// If an offer is open, since no number answers one.
    pub fn at(table: Table, seed: u64, stride: u64) -> Result<Self> {
        if table.phase() == Phase::Offer {
            let message = "an environment has no trades between players, and an offer is open";
            return Err(Error::invalid(Reason::WrongState, message));
        }
        let (setup, numbering) = (Setup::of(&table), Numbering::shared(&table.blueprint()));
        Ok(Self { setup, table, numbering, kept: Kept::default(), lifted: None, seed, stride })
    }

    /// Goes on from another table, with the dice that it has.
    ///
    /// # Errors
    /// Unless it is under way, with the same scenario, number of players and house rules.
    pub fn go_to(&mut self, table: Table) -> Result<()> {
        let house_rules = |table: &Table| {
            table.rules().with(|it| (it.scenario, it.player_trades) = Default::default())
        };
        let fault = if table.is_over() {
            "is over".into()
        } else if (table.players(), table.blueprint()) != (self.seats(), self.table.blueprint()) {
            format!("is not {} for {}", self.table.blueprint().name(), self.seats())
        } else if house_rules(&table)? != house_rules(&self.table)? {
            "has other house rules than the environment".into()
        } else {
            self.replace(Self::at(table, 0, 0)?.table);
            return Ok(());
        };
        Err(Error::invalid(Reason::BadRules, format!("the table to start from {fault}")))
    }

    /// The same as the next episode, with dice and draws that follow from this one's seed.
    pub fn start_from(&mut self, mut table: Table) -> Result<()> {
        let seed = later_seed(self.seed, self.stride);
        table.reseed(Some(seed))?;
        self.go_to(table).map(|()| self.seed = seed)
    }

    /// What a seat sees.
    pub fn observation(&self, seat: usize) -> Result<Vec<u8>> {
        let mut observation = Vec::with_capacity(4096);
        self.observe(check::seat(seat, self.seats())?, &mut observation);
        Ok(observation)
    }

    /// For each number, 1 if it is legal for the seat to move.
    pub fn mask(&self) -> Vec<u8> {
        let mut mask = vec![0; self.numbering.steps.len()];
        legal_numbers(self, mask.len()).into_iter().for_each(|number| mask[number] = 1);
        mask
    }

    /// Each legal action of the seat to move, with its number. A ship's move has that of its lift.
    pub fn numbered_actions(&self) -> Vec<(Action, usize)> {
        let numbered = |action| (action, self.numbering.number(self.relative(action)));
        on_grid!(&self.table.state, it => it.choices(it.actor).iter().map(numbered).collect())
    }

    /// The game as it stands. A ship that is lifted is still in its old place.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The number of what a bot would do for the seat to move.
    ///
    /// # Errors
    /// If the game is over.
    pub fn bot_action(&self, bot: Bot) -> Result<usize> {
        let seat = self.table.actor();
        let bot = if bot == Bot::Master { Bot::QuietMaster } else { bot };
        let action = self.table.bot_action(seat, bot)?;
        Ok(self.numbering.number(match (self.lifted, action) {
            (None, _) => self.relative(action),
            (Some(ship), Action::MoveShip(from, to)) if from == ship => Action::Ship(to),
            (Some(ship), _) => {
                Action::Ship(on_grid!(&self.table.state, it => it.berths_for(seat, ship).nth(0)))
            }
        }))
    }

    fn replace(&mut self, table: Table) {
        (self.table, self.lifted, self.kept) = (table, None, Kept::default());
    }

    /// Takes a legal action for the seat to move.
    #[inline]
    fn apply(&mut self, action: Action) {
        use Action::{City, MoveShip, Road, Settlement, Ship};
        if matches!(action, Settlement(_) | City(_) | Road(_) | Ship(_) | MoveShip(..)) {
            self.kept.pieces.clear();
        }
        self.table.apply(self.table.actor(), action, None, &mut Silence);
    }

    #[inline]
    fn relative(&self, action: Action) -> Action {
        let (seat, seats) = (self.table.actor() as u8, self.seats() as u8);
        if let Action::Rob(victim) = action {
            Action::Rob((victim + seats - seat) % seats)
        } else {
            action
        }
    }

    #[inline]
    fn legal_in<const W: usize>(&self, state: &State<W>, mask: &mut Mask) {
        let mut choices = Choices::default();
        let mut allow = |action| mask.set(self.numbering.number(action), true);
        if let Some(ship) = self.lifted {
            return state.berths_for(state.actor, ship).iter().map(Action::Ship).for_each(allow);
        }
        state.find_choices(state.actor, &mut choices);
        if state.phase == Phase::Rob {
            return choices.iter().for_each(|action| allow(self.relative(action)));
        }
        choices.for_each_placed(allow);
        choices.plain().for_each(|index| mask.set(self.numbering.plain[index].into(), true));
    }
}

impl Environment for Episodes {
    /// The table, the rules of later games, the ship that is lifted, the seed and the stride.
    type Stored = (String, String, Option<String>, u64, u64);

    fn stored(&self) -> Self::Stored {
        let (rules, lifted) = (self.setup.rules().to_json(), self.lifted.map(|it| it.to_string()));
        (self.table.to_json(), rules, lifted, self.seed, self.stride)
    }

    fn restored((table, rules, lifted, seed, stride): Self::Stored) -> Result<Self> {
        let episodes = Self::at(Table::from_json(&table)?, seed, stride)?;
        let setup = episodes.setup.with_rules(Rules::from_json(&rules)?);
        Ok(Self { setup, lifted: lifted.map(|it| it.parse()).transpose()?, ..episodes })
    }

    fn seats(&self) -> usize {
        self.table.players()
    }

    fn action_names(&self) -> Vec<String> {
        let name = |step: &Step| match step {
            Step::Act(Action::Rob(seats_on)) => format!("rob +{seats_on}"),
            Step::Act(action) => action.to_string(),
            Step::Lift(ship) => format!("lift_ship {ship}"),
        };
        self.numbering.steps.iter().map(name).collect()
    }

    #[inline]
    fn status(&self) -> Status {
        if self.table.is_over() {
            Status::Ended
        } else if self.table.actions as usize >= MAX_TURNS {
            Status::CutOff
        } else {
            Status::ToMove(self.table.actor())
        }
    }

    fn legal(&self, mask: &mut Mask) {
        on_grid!(&self.table.state, state => self.legal_in(state, mask))
    }

    fn step(&mut self, number: usize) -> Result<()> {
        let seat = self.table.actor();
        let action = match (self.numbering.steps[number], self.lifted.take()) {
            (Step::Lift(ship), _) => {
                self.lifted = Some(ship);
                return Ok(());
            }
            (Step::Act(Action::Ship(to)), Some(from)) => Action::MoveShip(from, to),
            (Step::Act(Action::Rob(seats_on)), _) => {
                Action::Rob((seat as u8 + seats_on) % self.seats() as u8)
            }
            (Step::Act(action), _) => action,
        };
        self.apply(action);
        Ok(())
    }

    fn reward(&self, seat: usize) -> f32 {
        reward_for_winning(self.table.winner(), seat, self.seats())
    }

    fn restart(&mut self) -> Result<()> {
        self.seed = later_seed(self.seed, self.stride);
        self.replace(self.setup.deal(self.seats(), Some(self.seed))?);
        Ok(())
    }

    fn reseed(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        self.table.reseed(Some(seed))
    }

    fn write(&mut self, seat: usize, row: &mut [u8]) {
        let (numbering, lifted, kept) = (&*self.numbering, self.lifted, &mut self.kept);
        on_grid!(&self.table.state, state => Observer { state, numbering, lifted }.write(seat, kept, row))
    }

    fn observe(&self, seat: usize, parts: &mut impl Parts) {
        let (numbering, lifted) = (&*self.numbering, self.lifted);
        on_grid!(&self.table.state, state => Observer { state, numbering, lifted }.observe(seat, parts))
    }
}
