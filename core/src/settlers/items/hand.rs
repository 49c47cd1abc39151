//! Resource cards in one word, so that paying or checking a cost takes one subtraction.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use super::{Resource, Resources};

/// Each resource has this many bits. The highest is kept clear, to catch a borrow.
const BITS: usize = 12;
const FIELD: u64 = (1 << BITS) - 1;
const ONES: u64 = Hand::ONE_OF_EACH.0;
const GUARDS: u64 = ONES << (BITS - 1);

/// An amount of each resource, of at most [`Hand::MOST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand(u64);

impl Hand {
    /// Five such amounts still add up within one field.
    pub const MOST: u16 = 800;

    pub const ONE_OF_EACH: Self = Self::new([1; 5]);
    pub const ROAD: Self = Self::new([1, 0, 0, 0, 1]);
    pub const SHIP: Self = Self::new([0, 0, 1, 0, 1]);
    pub const SETTLEMENT: Self = Self::new([1, 0, 1, 1, 1]);
    pub const CITY: Self = Self::new([0, 3, 0, 2, 0]);
    pub const CARD: Self = Self::new([0, 1, 1, 1, 0]);

    pub const fn new(amounts: [u16; 5]) -> Self {
        let (mut word, mut index) = (0, 0);
        while index < amounts.len() {
            word |= (amounts[index] as u64) << (BITS * index);
            index += 1;
        }
        Self(word)
    }

    pub fn of(count: u16, resource: Resource) -> Self {
        Self(u64::from(count) << (BITS * resource as usize))
    }

    /// The amounts must be at most [`Hand::MOST`].
    pub fn holding(resources: Resources) -> Self {
        Self::new(resources.amounts().map(|amount| amount as u16))
    }

    pub fn get(self, resource: Resource) -> u16 {
        (self.0 >> (BITS * resource as usize) & FIELD) as u16
    }

    pub fn amounts(self) -> [u16; 5] {
        Resource::ALL.map(|resource| self.get(resource))
    }

    pub fn resources(self) -> Resources {
        Resources(self.amounts().map(u32::from))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn total(self) -> u16 {
        // The product's last field is the sum of all five.
        (self.0.wrapping_mul(ONES) >> (4 * BITS) & FIELD) as u16
    }

    pub fn covers(self, cost: Self) -> bool {
        self.guards_after_paying(cost) == GUARDS
    }

    /// How much more of each resource this has than the other, or 0 if it has less.
    pub fn beyond(self, other: Self) -> Self {
        let difference = (self.0 | GUARDS) - other.0;
        let guards = difference & GUARDS;
        Self(difference & (guards - (guards >> (BITS - 1))))
    }

    /// The smaller amount of each resource.
    pub fn at_most(self, other: Self) -> Self {
        Self(self.0 - self.beyond(other).0)
    }

    /// The resources of which there is any.
    pub fn held(self) -> impl Iterator<Item = Resource> {
        Resource::ALL.into_iter().filter(move |&resource| self.get(resource) > 0)
    }

    /// A bit for each resource of which there is at least as much as in `amounts`.
    pub fn kinds_with(self, amounts: Self) -> u64 {
        // The product moves the five guards, which are 12 bits apart, next to each other.
        const GATHER: u64 = 1 << 44 | 1 << 33 | 1 << 22 | 1 << 11 | 1;
        (self.guards_after_paying(amounts) >> (BITS - 1)).wrapping_mul(GATHER) >> 44 & 0b11111
    }

    /// A bit for each resource of which there is any.
    pub fn kinds(self) -> u64 {
        self.kinds_with(Self::ONE_OF_EACH)
    }

    fn guards_after_paying(self, cost: Self) -> u64 {
        ((self.0 | GUARDS) - cost.0) & GUARDS
    }
}

impl Add for Hand {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Hand {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        debug_assert!(self.covers(other));
        Self(self.0 - other.0)
    }
}

impl AddAssign for Hand {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Hand {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
