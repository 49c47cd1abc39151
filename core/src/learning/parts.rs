//! An observation is a row of named parts. The code that fills them also describes them.

use serde::Serialize;

/// One part's description.
#[derive(Clone, Debug, Serialize)]
pub struct Part {
    /// What it holds.
    pub name: &'static str,
    /// Its dimensions. A single number has none.
    pub shape: Vec<usize>,
    /// No value in it is above this.
    pub most: u8,
}

/// Where an observation goes.
pub trait Parts {
    /// The next part, as zeros to write on.
    fn part(&mut self, name: &'static str, shape: &[usize], most: u8) -> &mut [u8];

    /// Adds a part with these values. One that is too large becomes the most.
    #[inline]
    fn fill<T: TryInto<u8>, const N: usize>(
        &mut self,
        name: &'static str,
        most: u8,
        values: [T; N],
    ) {
        let capped = values.map(|value| value.try_into().map_or(most, |it| it.min(most)));
        self.part(name, &[N], most).copy_from_slice(&capped);
    }
}

/// Keeps the descriptions, and throws the values away.
#[derive(Default)]
pub(super) struct Describing {
    pub parts: Vec<Part>,
    scratch: Vec<u8>,
}

impl Parts for Describing {
    fn part(&mut self, name: &'static str, shape: &[usize], most: u8) -> &mut [u8] {
        self.parts.push(Part { name, shape: shape.to_vec(), most });
        self.scratch = vec![0; shape.iter().product()];
        &mut self.scratch
    }
}

/// An observation of a length that is not known beforehand.
impl Parts for Vec<u8> {
    fn part(&mut self, _: &'static str, shape: &[usize], _: u8) -> &mut [u8] {
        let start = self.len();
        self.resize(start + shape.iter().product::<usize>(), 0);
        &mut self[start..]
    }
}

/// What is left of a row of zeros.
pub(crate) struct Writing<'a>(pub &'a mut [u8]);

impl Parts for Writing<'_> {
    #[inline]
    fn part(&mut self, _: &'static str, shape: &[usize], _: u8) -> &mut [u8] {
        let (part, rest) = std::mem::take(&mut self.0).split_at_mut(shape.iter().product());
        self.0 = rest;
        part
    }
}
