//! Which cards to discard, and which to take from the bank.

use super::{Decision, Effort, Search, keep_best};
use crate::settlers::items::Resource;
use crate::settlers::play::{Action, Hand, Phase, State};

/// Beyond this many ways to choose, only the best go on to the next card.
const MOST_HANDS: usize = 24;
const HANDS_KEPT: usize = 10;
/// A longer run of cards is decided in parts.
const MOST_CARDS: u16 = 8;

impl<const W: usize> Search<'_, W> {
    pub(super) fn discard(&mut self, state: &State<W>) -> Decision {
        self.choose_cards(state, state.seats[self.seat].hand, Action::Discard)
    }

    pub(super) fn take(&mut self, state: &State<W>) -> Decision {
        self.choose_cards(state, state.bank, Action::Take)
    }

    /// Whether its cards can be planned together with the rest of its turn.
    pub(super) fn builds_after_taking(&self, state: &State<W>) -> bool {
        let is_alone = state.rivals(self.seat).all(|rival| state.seats[rival].pending == 0);
        self.effort == Effort::Full
            && state.turn == self.seat
            && state.seats[self.seat].pending <= 2
            && is_alone
    }

    fn choose_cards(
        &mut self,
        state: &State<W>,
        from: Hand,
        act: fn(Resource) -> Action,
    ) -> Decision {
        let steps = |cards: Hand| -> Vec<_> {
            cards.held().flat_map(|kind| [act(kind)].repeat(cards.get(kind).into())).collect()
        };
        let count = state.seats[self.seat].pending.min(from.total()).min(MOST_CARDS);
        let (mut choices, mut rated) = (vec![Hand::default()], Vec::new());
        for card in 1..=count {
            for chosen in std::mem::take(&mut choices) {
                let more = (from - chosen).held().map(|kind| chosen + Hand::of(1, kind));
                choices.extend(more.filter(|it| !choices.contains(it)).collect::<Vec<_>>());
            }
            if choices.len() > MOST_HANDS || card == count {
                let rate = |&cards: &Hand| {
                    let mut after = self.after(state, &steps(cards));
                    // Others may still have to take, but a seat that will build next should plan for it.
                    if after.phase == Phase::Take && after.seats[self.seat].pending == 0 {
                        after.resume();
                    }
                    (cards, self.chances(&after))
                };
                rated = choices.iter().map(rate).collect();
                keep_best(&mut rated, self.seat, HANDS_KEPT);
                choices = rated.iter().map(|it| it.0).collect();
            }
        }
        Decision { steps: steps(rated[0].0), chances: rated[0].1 }
    }
}
