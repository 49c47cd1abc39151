//! Checks that play could have led to a loaded game, so that it can be played on.

use super::loading::require;
use crate::Result;
use crate::settlers::board::{EdgeSet, NodeSet};
use crate::settlers::play::{
    Card, Cards, FiveSix, Offer, Phase, SMALLEST_LARGEST_ARMY, SoFar, State, Way,
};

impl<const W: usize> State<W> {
    pub fn check_possible(&self) -> Result<()> {
        for seat in 0..self.players {
            let checked = self.check_network(seat).and_then(|()| self.check_duties(seat));
            checked.map_err(|error| error.within(format!("seat {seat}")))?;
        }
        if self.is_setting_up() {
            self.check_setup()?;
        }
        self.check_awards()?;
        self.check_turn()
    }

    /// All of a seat's pieces grow from its two first settlements.
    fn check_network(&self, seat: usize) -> Result<()> {
        let own = &self.seats[seat];
        for way in Way::BOTH {
            let joined = reach(own.buildings(), own.ways(way)).edges_among(own.ways(way));
            let stray = (own.ways(way) - joined).iter().next().map(|edge| edge.to_string());
            require!(
                stray.is_none(),
                "its {way} at {} leads to none of its buildings",
                stray.unwrap_or_default()
            );
        }
        let mut unjoined = own.buildings();
        for _ in 0..2 {
            let start = (unjoined & self.layout().starts).iter().take(1).collect();
            unjoined = unjoined - reach(start, own.all_ways());
        }
        require!(unjoined.is_empty(), "its buildings cannot have grown from two first settlements");
        let has_started = own.buildings().len() >= 2 && own.all_ways().len() >= 2;
        require!(has_started || self.is_setting_up(), "it lacks the pieces of setting up");
        // Up to two of its regions are where it started, and the others have earned the bonus.
        let (regions, bonus) =
            (self.layout().regions_with(own.buildings()), self.layout().plan.region_bonus);
        let earned = regions.saturating_sub(2)
            ..=regions.min((own.buildings().len() as u8).saturating_sub(2));
        require!(
            earned.into_iter().any(|count| count * bonus == own.region_points),
            "its region_points are wrong"
        );
        Ok(())
    }

    fn check_duties(&self, seat: usize) -> Result<()> {
        let (own, phase) = (&self.seats[seat], self.phase);
        let safe_hand = u16::from(self.rules.discard_limit);
        let most_pending = match phase {
            // It discards half at most, and keeps at least half of the smallest hand that pays.
            Phase::Discard if own.hand.total() > safe_hand / 2 => {
                let held = own.hand.total();
                (held / 2).min(held - safe_hand / 2 - 1)
            }
            Phase::Take => {
                let gold =
                    self.so_far.roll.map_or(0, |sum| self.payouts[usize::from(sum)].gold[seat]);
                u16::from(gold).max(2 * u16::from(seat == self.turn && self.so_far.card_played))
            }
            _ => 0,
        };
        require!(own.pending <= most_pending, "it cannot have {} cards pending", own.pending);
        let is_asked = phase == Phase::Offer && self.is_asked(seat);
        require!(own.answer.is_none() || is_asked, "it has an answer, but was offered nothing");
        let can_pay = self.terms_of(seat).is_none_or(|terms| own.hand.covers(terms.given()));
        require!(can_pay, "it lacks the cards for the trade that it agreed to");
        require!(
            own.new_cards.is_empty() || seat == self.builder(),
            "it has new cards out of turn"
        );
        Ok(())
    }

    /// The seat that the record of this turn is about.
    fn builder(&self) -> usize {
        if self.phase == Phase::SpecialBuilding { self.actor } else { self.turn }
    }

    fn check_setup(&self) -> Result<()> {
        let order = || (0..self.players).chain((0..self.players).rev());
        let settled = self.buildings.len() as usize;
        let done = settled.saturating_sub(usize::from(self.phase == Phase::SetupRoad));
        require!(
            order().nth(done) == Some(self.turn),
            "setting up has not reached seat {}",
            self.turn
        );
        for (index, seat) in self.seated().iter().enumerate() {
            let turns = |count| order().take(count).filter(|&it| it == index).count() as u32;
            let is_in_step = seat.settlements.len() == turns(settled)
                && seat.all_ways().len() == turns(done)
                && (seat.settlements & seat.all_ways().ends()).len() == turns(done);
            require!(is_in_step, "seat {index} has the wrong pieces for this point of setting up");
            let has_collected = turns(settled) == 2 && seat.hand.total() <= 3;
            let has_more =
                seat.level + seat.granted_points > 0 || !(seat.hand.is_empty() || has_collected);
            require!(!has_more, "seat {index} has more than setting up gives");
        }
        let is_untouched = self.deck == Cards::deck(self.players);
        require!(
            is_untouched && self.so_far == SoFar::default(),
            "play has begun while setting up"
        );
        Ok(())
    }

    fn check_awards(&self) -> Result<()> {
        let is_rightful = self.longest_route == self.rightful_route_holder();
        require!(is_rightful, "the longest route is with the wrong seat");
        let army = |seat: usize| self.seats[seat].played[Card::Knight];
        let largest = (0..self.players).map(army).max().filter(|&it| it >= SMALLEST_LARGEST_ARMY);
        require!(self.largest_army.map(army) == largest, "the largest army is with the wrong seat");
        let has_won = self.would_win(self.turn, self.points(self.turn));
        match self.phase {
            Phase::Over => {
                require!(has_won, "the game is over, but seat {} has not won", self.turn)
            }
            // Another seat's building may have just given this one the longest route.
            Phase::SpecialBuilding => {}
            _ => require!(!has_won, "seat {} has won, but the game is not over", self.turn),
        }
        Ok(())
    }

    fn check_turn(&self) -> Result<()> {
        let SoFar { roll, card_played, ship_moved, free_pieces, is_paired, by_pirate, .. } =
            self.so_far;
        let (phase, turn) = (self.phase, self.turn);
        let has_pairs = self.players > 4 && self.rules.five_six == FiveSix::Paired;
        require!(
            !is_paired || has_pairs && roll.is_none(),
            "this cannot be a paired player's turn"
        );
        require!(self.so_far.offers == 0 || roll.is_some(), "an offer was made before the roll");
        require!(!by_pirate || phase == Phase::Rob, "the pirate is robbing nobody");
        let actor = match phase {
            Phase::Discard | Phase::Take => self.first_pending(),
            Phase::Offer => Some(self.next_to_answer()),
            Phase::SpecialBuilding => {
                Some(self.actor).filter(|&it| self.players > 4 && !has_pairs && it != turn)
            }
            _ => Some(turn),
        };
        require!(actor == Some(self.actor), "seat {} is not the one to act in {phase}", self.actor);
        let has_its_cause = match phase {
            Phase::Roll => roll.is_none() && !is_paired,
            Phase::SpecialBuilding => roll.is_none() && !card_played,
            Phase::Discard => roll == Some(7),
            Phase::Robber | Phase::Rob => roll == Some(7) || card_played,
            Phase::RoadBuilding => card_played,
            Phase::Build => roll.is_some() || is_paired,
            Phase::Offer => roll.is_some() && self.rules.player_trades,
            _ => true,
        };
        require!(has_its_cause, "the roll and the cards played cannot have led to {phase}");
        require!(!ship_moved || roll.is_some() || is_paired, "a ship was moved before the roll");
        require!(
            (free_pieces > 0) == (phase == Phase::RoadBuilding),
            "free_pieces does not suit {phase}"
        );
        let builder = &self.seats[self.builder()];
        require!(
            (self.so_far.new_ships - builder.ways(Way::Ship)).is_empty(),
            "a new ship is not on the board"
        );
        require!(!card_played || !builder.played.is_empty(), "no card has been played");
        let is_open = |offer: Offer| {
            self.seats[self.offerer()].hand.covers(offer.given()) && !self.have_all_declined()
        };
        require!(
            self.offer.map(is_open) == (phase == Phase::Offer).then_some(true),
            "the offer does not suit {phase}, or the hands"
        );
        require!(
            phase == Phase::Over || self.choices(self.actor).len() > 0,
            "nothing can be done in {phase}"
        );
        Ok(())
    }
}

/// The nodes that these edges join to any of the first ones.
fn reach<const W: usize>(mut nodes: NodeSet<W>, edges: EdgeSet<W>) -> NodeSet<W> {
    loop {
        let further = nodes | nodes.edges_among(edges).ends();
        if further == nodes {
            return nodes;
        }
        nodes = further;
    }
}
