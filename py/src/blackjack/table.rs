use parlour_core::blackjack as core;
use pyo3::prelude::*;

use super::analysis::Advice;
use super::rules::{Rules, or_default};
use crate::cards::card;
use crate::convert::{Int, Text, Word};
use crate::error::Result;
use crate::locked::{Locked, copyable};
use crate::plain;
use crate::saving::saveable;

/// A table of up to seven seats. Money is in cents.
///
/// A seed gives the same cards in every language and version. `stacked` cards are moved to the top
/// of the shoe. Events and views are plain data, ready for JSON, and never show the hole card
/// early.
#[pyclass(module = "parlour.blackjack", frozen, eq)]
#[derive(PartialEq)]
pub struct Table(pub Locked<core::Table>);

saveable!(Table, |this| *this.0.lock(), |table: core::Table| Self(table.into()));
copyable!(Table);

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (rules=None, seed=None, stacked=None))]
    fn new(
        rules: Option<&Rules>,
        seed: Option<Int>,
        stacked: Option<&Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let top = stacked
            .map(|cards| card::read_many(cards, card::read))
            .transpose()?
            .unwrap_or_default();
        Ok(Self(core::Table::stacked(or_default(rules), Int::seed(seed)?, &top)?.into()))
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.0.lock().rules())
    }

    /// "betting", "offers" (of insurance or early surrender) or "playing".
    #[getter]
    fn phase(&self) -> String {
        self.0.lock().phase().to_string()
    }

    /// The seat that has a decision to make; None between rounds.
    #[getter]
    fn current_player(&self) -> Option<usize> {
        self.0.lock().current_player()
    }

    /// What the house has won so far.
    #[getter]
    fn house(&self) -> i64 {
        self.0.lock().house()
    }

    /// Seats a player in the given seat or the first free one, and returns the seat.
    #[pyo3(signature = (name, chips, seat=None))]
    fn sit(&self, name: Text, chips: Int, seat: Option<Int>) -> Result<usize> {
        Ok(self.0.lock().sit(&name, chips.get("chips")?, Int::optional_seat(seat)?)?)
    }

    /// Frees a seat that has no cards in play, and returns its chips.
    fn leave(&self, seat: Int) -> Result<i64> {
        Ok(self.0.lock().leave(seat.seat()?)?)
    }

    /// A seat's chips, less what it has staked.
    fn chips(&self, seat: Int) -> Result<i64> {
        Ok(self.0.lock().chips(seat.seat()?)?)
    }

    /// Brings more chips to a seat, between rounds.
    fn add_chips(&self, seat: Int, amount: Int) -> Result<()> {
        Ok(self.0.lock().add_chips(seat.seat()?, amount.get("the chips to add")?)?)
    }

    /// Places or replaces a seat's bet on the next round.
    fn bet(&self, seat: Int, amount: Int) -> Result<()> {
        Ok(self.0.lock().bet(seat.seat()?, amount.get("the bet")?)?)
    }

    /// Takes a seat's bet back, so that it sits the next round out.
    fn clear_bet(&self, seat: Int) -> Result<()> {
        Ok(self.0.lock().clear_bet(seat.seat()?)?)
    }

    /// Deals to every seat that has bet, and returns the events.
    fn deal<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let events = self.0.lock().deal()?;
        plain::write(py, &events)
    }

    /// Of "insure", "decline", "hit", "stand", "double", "split" and "surrender"; none out of turn.
    fn legal_actions(&self, seat: Int) -> Result<Vec<&'static str>> {
        Ok(self.0.lock().legal_actions(seat.seat()?)?.into_iter().map(Into::into).collect())
    }

    /// Makes a decision, and returns the events. After the last, the round is settled.
    fn act<'py>(
        &self,
        py: Python<'py>,
        seat: Int,
        action: Word<core::Action>,
    ) -> Result<Bound<'py, PyAny>> {
        let events = self.0.lock().act(seat.seat()?, action.0)?;
        plain::write(py, &events)
    }

    /// The exact value of each legal action, from the cards seen so far only.
    fn advise(&self, py: Python<'_>, seat: Int) -> Result<Advice> {
        let table = self.0.lock().clone();
        Ok(Advice(py.detach(|| table.advise(seat.seat()?))?))
    }

    /// During the offers, what the hand is worth if the seat declines them, as a fraction of its
    /// bet. Unlike the values of `advise`, it counts the chance of a dealer blackjack.
    fn value_of_declining(&self, py: Python<'_>, seat: Int) -> Result<f64> {
        let table = self.0.lock().clone();
        Ok(py.detach(|| table.value_of_declining(seat.seat()?))?)
    }

    /// What a seat sees or, with None, an onlooker.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<Int>) -> Result<Bound<'py, PyAny>> {
        let view = self.0.lock().view(Int::optional_seat(seat)?)?;
        plain::write(py, &view)
    }

    fn __repr__(&self) -> String {
        format!("<blackjack.Table: {}>", self.0.lock())
    }
}
