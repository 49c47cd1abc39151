//! The choices of the commonest cells, listed once for all quick searches.

use std::sync::OnceLock;

use super::choices::{Cell, RunChoice, RunChoices, Runs};
use super::problem::Mode;

/// The choices are the same at every number up to this one, where no run can pass 13.
const LAST_PLAIN_VALUE: u8 = 10;
const CELLS: usize = 1 << 12;

/// The choices at one number with so many jokers left, for up to three runs of each length, and up
/// to three tiles at this number and each of the next two.
pub(super) struct Menu {
    starts: Box<[u16; CELLS + 1]>,
    choices: Vec<RunChoice>,
}

impl Menu {
    pub fn at(value: u8, jokers_left: u8) -> &'static Self {
        static MENUS: [[OnceLock<Menu>; 5]; 4] = [const { [const { OnceLock::new() }; 5] }; 4];
        let value = value.max(LAST_PLAIN_VALUE);
        MENUS[usize::from(value - LAST_PLAIN_VALUE)][usize::from(jokers_left)]
            .get_or_init(|| Self::new(value, jokers_left))
    }

    /// The choices for packed runs and a byte for each number ahead, if the menu has them.
    pub fn get(&self, runs: u64, ahead: u64) -> Option<&[RunChoice]> {
        if runs & 0o7444 | ahead & 0xFC_FCFC != 0 {
            return None;
        }
        let runs = runs & 3 | runs >> 1 & 0b1100 | runs >> 2 & 0b11_0000;
        let ahead = ahead & 3 | ahead >> 6 & 0b1100 | ahead >> 12 & 0b11_0000;
        let cell = (runs << 6 | ahead) as usize;
        self.choices.get(self.starts[cell].into()..self.starts[cell + 1].into())
    }

    fn new(value: u8, jokers_left: u8) -> Self {
        let mut menu = Self { starts: Box::new([0; CELLS + 1]), choices: Vec::new() };
        for cell in 0..CELLS {
            let field = |index: usize| (cell >> (2 * index) & 3) as u8;
            let ahead = [field(0), field(1), field(2), 0, 0, 0, 0, 0];
            let runs = [5, 4, 3].iter().fold(0, |bits, &index| bits << 3 | u64::from(field(index)));
            let (runs, mut listed) = (Runs::unpack(runs), RunChoices::new());
            Cell { mode: Mode::Quick, value, ahead, runs, jokers_left }.list_choices(&mut listed);
            menu.choices.extend(listed);
            menu.starts[cell + 1] = menu.choices.len() as u16;
        }
        menu
    }
}
