/// The `number`th output of SplitMix64 from a seed of 0, which stands in for Zobrist's table of
/// random numbers. Stored keys of positions are made of these, so it may never change.
#[inline]
pub fn scramble(number: u64) -> u64 {
    let bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_gives_the_outputs_of_splitmix64() {
        let outputs = [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f];
        assert_eq!([1, 2, 3].map(super::scramble), outputs);
    }
}
