//! Gifts from the host, for rules of its own.

use serde::{Deserialize, Serialize};

use super::{Deed, Hand, Log, Phase, State};
use crate::settlers::items::Resources;
use crate::{Error, Reason, Result, check};

/// What a host gives a seat: resources from the bank, and points that everyone can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a grant with resources and points")]
#[allow(missing_docs)]
pub struct Grant {
    pub resources: Resources,
    pub points: u8,
}

impl Grant {
    /// The most points that one seat may be given in a game.
    pub const MAX_POINTS: u8 = 20;
}

impl<const W: usize> State<W> {
    pub fn grant(&mut self, seat: usize, grant: Grant, log: &mut impl Log) -> Result<()> {
        let (Grant { resources, points }, seat) = (grant, check::seat(seat, self.players)?);
        if grant == Grant::default() {
            return Err(Error::invalid(Reason::OutOfRange, "a grant needs resources or points"));
        }
        check::in_range("points", points, 0..=Grant::MAX_POINTS - self.seats[seat].granted_points)?;
        if !matches!(self.phase, Phase::Roll | Phase::Build | Phase::SpecialBuilding) {
            let message = format!(
                "a grant is made in roll, build or special_building, not in {}",
                self.phase
            );
            return Err(Error::illegal(Reason::WrongState, message));
        }
        if !self.bank.resources().contains(resources) {
            let message =
                format!("cannot grant {resources}: the bank has {}", self.bank.resources());
            return Err(Error::illegal(Reason::BankEmpty, message));
        }
        let cards = Hand::holding(resources);
        self.collect(seat, cards);
        self.seats[seat].granted_points += points;
        log.note(seat, Deed::Grant { cards, points });
        self.check_for_winner(log);
        Ok(())
    }
}
