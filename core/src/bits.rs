//! Small sets of numbers, held as the bits of a word.

/// The places of the bits that are set, from the lowest.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A bit for each of up to 128 flags.
#[inline(always)]
pub(crate) fn where_true<const N: usize>(flags: &[bool; N]) -> u128 {
    // A product with this gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (mut bytes, (eights, rest)) = ([0; 16], flags.as_chunks::<8>());
    for (byte, eight) in bytes.iter_mut().zip(eights) {
        *byte = (u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56) as u8;
    }
    let rest = (8 * eights.len()..).zip(rest).map(|(place, &flag)| u128::from(flag) << place);
    u128::from_le_bytes(bytes) | rest.sum::<u128>()
}
