//! The dealer's odds, for many sets of removed cards at once.
//!
//! A dealer's finished hand is a multiset, whose chance is a product of falling ratios times its
//! number of legal orders. Sorted, the multisets share prefixes, so a short program with no
//! branches on the shoe computes them all. It runs over [`LANES`] shoes side by side.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::ByUpcard;
use crate::blackjack::Rules;
use crate::blackjack::shoe::{Cards, Shoe};
use crate::blackjack::total::Value;

const LANES: usize = 16;
/// More than the dealer's longest hand, which is 13 cards.
const DEPTH: usize = 16;

type Lanes = [f64; LANES];

/// The chance of finishing on 17 to 21 without a blackjack, by total and then upcard.
pub(super) type DealerOdds = [ByUpcard; 5];

/// A set of upcards, one bit each.
pub(super) type Upcards = u16;
pub(super) const EVERY_UPCARD: Upcards = 0b11_1111_1111;

/// The sets that have a program: each upcard alone, 7 to 10, those with the ace, 2 to 6, and all.
/// A split hand is mostly shown against only the high cards or only the low ones.
const COVERS: [Upcards; 14] = [
    1,
    2,
    4,
    8,
    16,
    32,
    64,
    128,
    256,
    512,
    0b11_1100_0000,
    0b11_1100_0001,
    0b11_1110,
    EVERY_UPCARD,
];

fn cover_of(upcards: Upcards) -> usize {
    COVERS.iter().position(|cover| upcards & !cover == 0).unwrap_or(COVERS.len() - 1)
}

/// The odds after each set of cards, but only against the upcards that are given with it.
pub(super) fn odds_against(
    rules: &Rules,
    shoe: &Shoe,
    wanted: &[(Cards, Upcards)],
) -> Vec<DealerOdds> {
    let mut groups = [const { Vec::new() }; COVERS.len()];
    for (place, &(_, upcards)) in wanted.iter().enumerate() {
        groups[cover_of(upcards)].push(place);
    }
    let mut all = vec![DealerOdds::default(); wanted.len()];
    for (places, cover) in groups.iter().zip(COVERS).filter(|it| !it.0.is_empty()) {
        let removals: Vec<_> = places.iter().map(|&place| wanted[place].0).collect();
        for (&place, odds) in places.iter().zip(Program::get(rules, cover).run(shoe, &removals)) {
            all[place] = odds;
        }
    }
    all
}

/// Extends the prefix of length `depth` with the `copy`th card of a value, counting from 0.
struct Step {
    depth: u8,
    value: u8,
    copy: u8,
    /// How many of the program's terms the new prefix has.
    terms: u8,
}

struct Term {
    /// `10 * (total - 17) + upcard`
    target: usize,
    orders: f64,
}

pub(super) struct Program {
    steps: Vec<Step>,
    terms: Vec<Term>,
}

impl Program {
    /// The shortest program that covers these upcards. It depends on the dealer's rule, and not on
    /// the shoe.
    pub fn get(rules: &Rules, upcards: Upcards) -> &'static Self {
        static PROGRAMS: [[OnceLock<Program>; COVERS.len()]; 2] =
            [const { [const { OnceLock::new() }; COVERS.len()] }; 2];
        let place = cover_of(upcards);
        let program = &PROGRAMS[usize::from(rules.dealer_hits_soft_17)][place];
        program.get_or_init(|| Self::new(rules, COVERS[place]))
    }

    fn new(rules: &Rules, upcards: Upcards) -> Self {
        let mut finished = BTreeMap::<Vec<Value>, Vec<Term>>::new();
        for upcard in (0..10).filter(|up| upcards >> up & 1 == 1) {
            for (cards, orders) in finished_hands(rules, upcard) {
                let sorted = (0..10).flat_map(|value| vec![value; cards.count(value) as usize]);
                let target = 10 * usize::from(cards.total().best() - 17) + upcard;
                finished.entry(sorted.collect()).or_default().push(Term { target, orders });
            }
        }

        let (mut program, mut previous) =
            (Self { steps: Vec::new(), terms: Vec::new() }, Vec::new());
        for (hand, terms) in finished {
            let shared = hand.iter().zip(&previous).take_while(|(a, b)| a == b).count();
            for (depth, &value) in hand.iter().enumerate().skip(shared) {
                let copy = hand[..depth].iter().filter(|&&it| it == value).count() as u8;
                let terms = if depth + 1 == hand.len() { terms.len() as u8 } else { 0 };
                program.steps.push(Step { depth: depth as u8, value: value as u8, copy, terms });
            }
            program.terms.extend(terms);
            previous = hand;
        }
        program
    }

    /// The odds for the shoe less each set of cards, and less the upcard.
    pub fn run(&self, shoe: &Shoe, removals: &[Cards]) -> Vec<DealerOdds> {
        let mut odds = Vec::with_capacity(removals.len());
        pulp::Arch::new().dispatch(Job { program: self, shoe, removals, odds: &mut odds });
        odds
    }

    #[inline(always)]
    fn run_batch(&self, shoe: &Shoe, removals: &[Cards], odds: &mut Vec<DealerOdds>) {
        let mut counts = [[0.0; LANES]; 10];
        let mut size = [0.0; LANES];
        for (lane, removed) in removals.iter().enumerate() {
            for (value, count) in counts.iter_mut().enumerate() {
                count[lane] = f64::from(shoe.0[value].saturating_sub(removed.count(value)));
                size[lane] += count[lane];
            }
        }
        let inverse = |x: f64| if x > 0.0 { 1.0 / x } else { 0.0 };
        // One over the number of ways to draw so many cards after the upcard.
        let mut per_way = [[1.0; LANES]; DEPTH];
        for drawn in 1..DEPTH {
            per_way[drawn] =
                zip(per_way[drawn - 1], size, |p, size| p * inverse(size - drawn as f64));
        }

        let mut ways = [[1.0; LANES]; DEPTH];
        let mut sums = [[0.0; LANES]; 50];
        let mut terms = self.terms.iter();
        for step in &self.steps {
            let (depth, copy) = (usize::from(step.depth) % DEPTH, f64::from(step.copy));
            let product = zip(ways[depth], counts[usize::from(step.value)], |w, n| w * (n - copy));
            ways[(depth + 1) % DEPTH] = product;
            let chance = zip(product, per_way[depth], |ways, each| ways * each);
            for term in terms.by_ref().take(step.terms.into()) {
                sums[term.target] = zip(sums[term.target], chance, |sum, p| sum + p * term.orders);
            }
        }

        for lane in 0..removals.len() {
            let given_upcard: ByUpcard = std::array::from_fn(|up| inverse(counts[up][lane]));
            odds.push(std::array::from_fn(|total| {
                std::array::from_fn(|up| sums[10 * total + up][lane] * given_upcard[up])
            }));
        }
    }
}

/// Everything that is inlined into this is compiled once for each kind of vector unit.
struct Job<'a> {
    program: &'a Program,
    shoe: &'a Shoe,
    removals: &'a [Cards],
    odds: &'a mut Vec<DealerOdds>,
}

impl pulp::WithSimd for Job<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        for batch in self.removals.chunks(LANES) {
            self.program.run_batch(self.shoe, batch, self.odds);
        }
    }
}

#[inline(always)]
fn zip(mut left: Lanes, right: Lanes, combine: impl Fn(f64, f64) -> f64) -> Lanes {
    for lane in 0..LANES {
        left[lane] = combine(left[lane], right[lane]);
    }
    left
}

/// The hands that stand on 17 to 21, upcard included, with the number of orders that lead to each.
fn finished_hands(rules: &Rules, upcard: Value) -> BTreeMap<Cards, f64> {
    let (mut drawing, mut finished) =
        (BTreeMap::from([(Cards::one(upcard), 1.0)]), BTreeMap::new());
    // A hand sorts after every hand that it can come from.
    while let Some((hand, orders)) = drawing.pop_first() {
        for next in (0..10).map(|value| hand.with(value, 1)) {
            let total = next.total();
            if rules.dealer_hits(total) {
                *drawing.entry(next).or_default() += orders;
            } else if !total.is_bust() && (next.len(), total.best()) != (2, 21) {
                *finished.entry(next).or_default() += orders;
            }
        }
    }
    finished
}
