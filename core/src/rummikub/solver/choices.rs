//! What the search may do with one colour's runs at one number.

use arrayvec::ArrayVec;

use super::problem::Mode;

/// One colour's open runs.
#[derive(Clone, Copy, Default)]
pub(super) struct Runs {
    /// Those that need two more tiles, one more, and none.
    need_two: u8,
    need_one: u8,
    complete: u8,
    /// How many of the newest are all jokers so far.
    all_jokers: u8,
}

impl Runs {
    /// Three copies and four jokers make at most seven runs, so each field takes three bits.
    pub const BITS: usize = 12;

    /// Seven complete runs in each of the four colours, packed.
    pub const PLENTY_OF_EACH_COLOR: u64 = 0o0700_0700_0700_0700;

    pub fn unpack(bits: u64) -> Self {
        let field = |index: u8| (bits >> (3 * index) & 7) as u8;
        Self { need_two: field(0), need_one: field(1), complete: field(2), all_jokers: field(3) }
    }

    fn pack(self) -> u64 {
        let fields = [self.all_jokers, self.complete, self.need_one, self.need_two];
        fields.into_iter().fold(0, |bits, field| bits << 3 | u64::from(field))
    }

    fn unfinished(self) -> u8 {
        self.need_two + self.need_one
    }

    fn open(self) -> u8 {
        self.unfinished() + self.complete
    }

    /// Extending a complete run is never worse than starting a new one beside it.
    fn after(self, pieces: u8) -> Self {
        let extended = (pieces - self.unfinished()).min(self.complete);
        Self {
            need_two: pieces - self.unfinished() - extended,
            need_one: self.need_two,
            complete: self.need_one + extended,
            all_jokers: 0,
        }
    }
}

/// What one colour puts in runs at this number.
#[derive(Clone, Copy, Default)]
#[repr(align(8))] // So that it is copied as one word.
pub(super) struct RunChoice {
    /// The open runs afterwards, packed.
    pub next: u16,
    pub tiles: u8,
    pub jokers: u8,
    /// `jokers`, and those that the next two numbers are then sure to need.
    pub committed_jokers: u8,
    /// Whether a run ends here although a tile could have extended it.
    pub holds_back: bool,
}

/// Up to four counts of tiles, with up to five of jokers.
pub(super) type RunChoices = ArrayVec<RunChoice, 20>;

/// One colour at one number.
pub(super) struct Cell {
    pub mode: Mode,
    pub value: u8,
    /// The tiles of this colour, from this number up.
    pub ahead: [u8; 8],
    pub runs: Runs,
    pub jokers_left: u8,
}

impl Cell {
    /// Lists the choices, with those that commit the fewest jokers first.
    pub fn list_choices(&self, choices: &mut RunChoices) {
        match self.mode {
            Mode::Quick => self.quick_choices(choices),
            Mode::Thorough { .. } => self.thorough_choices(choices),
        }
    }

    /// A joker joins a run only once the real tiles are in runs, as the two could swap places.
    fn quick_choices(&self, choices: &mut RunChoices) {
        let (runs, tiles) = (self.runs, self.ahead[0]);
        for pieces in (runs.unfinished()..=tiles).rev() {
            self.offer(choices, pieces, 0, runs.after(pieces));
        }
        // `J R5 R6` can be `R5 R6 J`, so only `J R12 R13` needs to start with a joker.
        let most = (tiles + self.jokers_left).min(if self.value == 11 { 7 } else { runs.open() });
        for pieces in runs.unfinished().max(tiles + 1)..=most {
            let mut next = runs.after(pieces);
            // A joker on a complete run is spare unless it leads on to another tile.
            let bridges = pieces.min(runs.open()).saturating_sub(tiles.max(runs.unfinished()));
            next.complete -= bridges;
            next.need_one += bridges;
            if bridges == 0 || next.unfinished() <= self.ahead[1] {
                self.offer(choices, tiles, pieces - tiles, next);
            }
        }
    }

    fn thorough_choices(&self, choices: &mut RunChoices) {
        let runs = self.runs;
        for jokers in 0..=self.jokers_left {
            let reach = usize::from(self.jokers_left - jokers) + 1;
            let tile_in_reach = (1..=reach).any(|ahead| self.ahead[ahead] > 0);
            for tiles in (0..=self.ahead[0]).rev() {
                if tiles + jokers < runs.unfinished().max(runs.all_jokers) {
                    break;
                }
                let mut next = runs.after(tiles + jokers);
                next.all_jokers = (runs.all_jokers + next.need_two).saturating_sub(tiles);
                if next.all_jokers == 0 || tile_in_reach {
                    self.offer(choices, tiles, jokers, next);
                }
            }
        }
    }

    #[inline(always)]
    fn offer(&self, choices: &mut RunChoices, tiles: u8, jokers: u8, mut next: Runs) {
        let overruns = match self.value {
            13 => next.unfinished() > 0,
            12 => next.need_two > 0,
            _ => false,
        };
        let committed_jokers = jokers
            + next.unfinished().saturating_sub(self.ahead[1])
            + next.need_two.saturating_sub(self.ahead[2]);
        if overruns || committed_jokers > self.jokers_left {
            return;
        }
        let is_quick = self.mode == Mode::Quick;
        if is_quick {
            // Forgetting the runs that cannot go on lets more states be recognised.
            let bridges = self.ahead[2].min(self.jokers_left - jokers);
            next.complete =
                next.complete.min((self.ahead[1] + bridges).saturating_sub(next.unfinished()));
        }
        let holds_back = is_quick && tiles < self.runs.open().min(self.ahead[0]);
        let next = next.pack() as u16;
        choices.push(RunChoice { next, tiles, jokers, committed_jokers, holds_back });
        let mut place = choices.len() - 1;
        while place > 0 && choices[place - 1].committed_jokers > committed_jokers {
            choices.swap(place - 1, place);
            place -= 1;
        }
    }
}
