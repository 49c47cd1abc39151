//! What follows a roll: production, gold and discards.

use super::{Deed, Hand, Log, Payout, Phase, State};
use crate::settlers::board::{Hex, NodeSet, Terrain};
use crate::settlers::items::{MAX_PLAYERS, Resource};

impl<const W: usize> State<W> {
    #[inline]
    pub fn roll(&mut self, sum: u8, log: &mut impl Log) {
        self.so_far.roll = Some(sum);
        log.note(self.turn, Deed::Roll(sum));
        if sum != 7 {
            return self.produce(sum, log);
        }
        for (index, seat) in self.seats[..self.players].iter_mut().enumerate() {
            let held = seat.hand.total();
            seat.pending = if held > self.rules.discard_limit.into() { held / 2 } else { 0 };
            log.note(index, Deed::MustDiscard(seat.pending));
        }
        self.await_discards();
    }

    #[inline]
    fn produce(&mut self, sum: u8, log: &mut impl Log) {
        // Empty seats claim nothing, and loops of a fixed length are quicker.
        let Payout { cards: mut claims, mut gold } = self.payouts[usize::from(sum)];
        if let Some(robber) = self.robber.filter(|&hex| self.map.number(hex) == sum) {
            self.withhold_under(robber, &mut claims, &mut gold);
        }
        let total =
            |claims: &[Hand]| claims.iter().fold(Hand::default(), |all, &claim| all + claim);
        if !self.bank.covers(total(&claims)) {
            self.ration(&mut claims, log);
        }
        self.bank -= total(&claims);
        for (index, seat) in self.seats[..self.players].iter_mut().enumerate() {
            seat.hand += claims[index];
            log.note(index, Deed::Collect(claims[index]));
        }
        self.phase = Phase::Build;
        if gold != [0; MAX_PLAYERS] {
            for (index, seat) in self.seats.iter_mut().enumerate() {
                seat.pending = gold[index].into();
                log.note(index, Deed::Gold(gold[index]));
            }
            self.await_takes();
        }
    }

    fn withhold_under(&self, robber: Hex, claims: &mut [Hand], gold: &mut [u8]) {
        let terrain = self.map.terrain(robber);
        for seat in 0..self.players {
            let share = self.share_of(seat, robber);
            match terrain.resource() {
                Some(resource) => claims[seat] -= Hand::of(share.into(), resource),
                None => gold[seat] -= share * u8::from(terrain == Terrain::Gold),
            }
        }
    }

    /// How many cards the hex pays the seat.
    #[inline]
    pub fn share_of(&self, seat: usize, hex: Hex) -> u8 {
        let (own, corners) = (&self.seats[seat], NodeSet::corners_of(hex));
        if !own.buildings().meets(corners) {
            return 0;
        }
        ((own.settlements & corners).len() + 2 * (own.cities & corners).len()) as u8
    }

    /// If the bank cannot meet every claim on a resource then nobody gets it, unless there is only
    /// one claimant, who gets what is left.
    #[cold]
    fn ration(&self, claims: &mut [Hand], log: &mut impl Log) {
        for resource in Resource::ALL {
            let stock = self.bank.get(resource);
            let wanted = || claims.iter().map(|claim| claim.get(resource));
            if wanted().sum::<u16>() <= stock {
                continue;
            }
            let paid = if wanted().filter(|&count| count > 0).count() == 1 { stock } else { 0 };
            for (seat, claim) in claims.iter_mut().enumerate() {
                let missed = Hand::of(claim.get(resource).saturating_sub(paid), resource);
                *claim -= missed;
                log.note(seat, Deed::Shortage(missed));
            }
        }
    }

    pub fn discard(&mut self, seat: usize, resource: Resource, log: &mut impl Log) {
        self.pay(seat, Hand::of(1, resource));
        self.seats[seat].pending -= 1;
        log.note(seat, Deed::Discard(resource));
        if self.seats[seat].pending == 0 {
            self.await_discards();
        }
    }

    pub fn take(&mut self, seat: usize, resource: Resource, log: &mut impl Log) {
        self.collect(seat, Hand::of(1, resource));
        self.seats[seat].pending -= 1;
        log.note(seat, Deed::Take(resource));
        self.await_takes();
    }

    pub fn first_pending(&self) -> Option<usize> {
        (self.turn..self.players).chain(0..self.turn).find(|&seat| self.seats[seat].pending > 0)
    }

    fn await_discards(&mut self) {
        (self.actor, self.phase) = match self.first_pending() {
            Some(seat) => (seat, Phase::Discard),
            None => (self.turn, Phase::Robber),
        };
    }

    /// What is still owed lapses once the bank has no cards at all.
    pub fn await_takes(&mut self) {
        if self.bank.is_empty() {
            self.seats.iter_mut().for_each(|seat| seat.pending = 0);
        }
        match self.first_pending() {
            Some(seat) => (self.actor, self.phase) = (seat, Phase::Take),
            None => self.resume(),
        }
    }
}
