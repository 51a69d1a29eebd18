//! A string of bits that is read and flipped 64 at a time, at any offset.

use alloc::vec::Vec;

use grid_core::GridError;
use grid_core::memory::{try_reserve, try_with_capacity};

/// Bits packed into words, lowest bit first. The unused bits of the last word are always 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    words: Vec<u64>,
    len: u64,
}

/// Returns a word with its lowest `count` bits set.
#[inline]
pub(crate) fn low_bits(count: u64) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

impl Bits {
    pub(crate) fn with_capacity(len: u64) -> Result<Self, GridError> {
        Ok(Self { words: try_with_capacity(len.div_ceil(64))?, len: 0 })
    }

    #[inline]
    pub(crate) fn from_words(words: Vec<u64>) -> Self {
        Self { len: 64 * words.len() as u64, words }
    }

    #[inline]
    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(crate) fn clear(&mut self) {
        self.words.clear();
        self.len = 0;
    }

    /// Makes room for `count` more bits.
    #[inline]
    pub(crate) fn reserve(&mut self, count: u64) -> Result<(), GridError> {
        let missing = (self.len + count).div_ceil(64) - self.words.len() as u64;
        try_reserve(&mut self.words, missing)
    }

    /// Appends the lowest `count` bits of `word`, from 1 to 64. Its higher bits must be 0.
    #[inline]
    pub(crate) fn push(&mut self, word: u64, count: u32) {
        let used = (self.len % 64) as u32;
        match self.words.last_mut() {
            Some(last) if used > 0 => *last |= word << used,
            _ => self.words.push(word),
        }
        if used + count > 64 {
            self.words.push(word >> (64 - used));
        }
        self.len += u64::from(count);
    }

    /// Appends `count` zeros, and returns the words that hold them.
    #[inline(always)]
    pub(crate) fn push_zeros(&mut self, count: u64) -> &mut [u64] {
        let first = (self.len / 64) as usize;
        self.len += count;
        self.words.resize(self.len.div_ceil(64) as usize, 0);
        &mut self.words[first..]
    }

    /// Appends `words`, which hold `count` bits and then only zeros. The string must end on a whole word.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn extend(&mut self, words: &[u64], count: usize) -> Result<(), GridError> {
        debug_assert!(self.len.is_multiple_of(64) && words.len() == count.div_ceil(64));
        self.reserve(count as u64)?;
        self.words.extend_from_slice(words);
        self.len += count as u64;
        Ok(())
    }

    #[inline]
    pub(crate) fn get(&self, index: u64) -> bool {
        self.rest_of_word(index) & 1 == 1
    }

    /// Returns the bits from `index` to the end of the word that holds it.
    #[inline]
    pub(crate) fn rest_of_word(&self, index: u64) -> u64 {
        self.words[(index / 64) as usize] >> (index % 64)
    }

    /// Counts the ones among the first `count` bits.
    pub(crate) fn count_ones(&self, count: u64) -> u64 {
        let words = self.words.iter().zip((0..count).step_by(64));
        words.map(|(word, first)| u64::from((word & low_bits(count - first)).count_ones())).sum()
    }

    /// Returns the 64 bits from `index` on. Bits past the end read as 0.
    #[inline(always)]
    pub(crate) fn window(&self, index: u64) -> u64 {
        let first = (index / 64) as usize;
        let (low, high) = match self.words.get(first..first + 2) {
            Some(&[low, high]) => (low, high),
            _ => (self.words.get(first).copied().unwrap_or(0), 0),
        };
        ((u128::from(high) << 64 | u128::from(low)) >> (index % 64)) as u64
    }

    /// Flips bit `index + k` for each bit k that is set in `flips`. None may lie past the end.
    #[inline]
    pub(crate) fn flip(&mut self, index: u64, flips: u64) {
        let (first, flips) = ((index / 64) as usize, u128::from(flips) << (index % 64));
        if let Some([low, high]) = self.words.get_mut(first..first + 2) {
            *low ^= flips as u64;
            *high ^= (flips >> 64) as u64;
        } else if let Some(low) = self.words.get_mut(first) {
            *low ^= flips as u64;
        }
    }

    /// Flips `count` bits from `index` on. `count` is at least 1, and the bits must share a word.
    #[inline]
    pub(crate) fn flip_in_word(&mut self, index: u64, count: u32) {
        self.words[(index / 64) as usize] ^= u64::MAX >> (64 - count) << (index % 64);
    }

    pub(crate) fn flip_all(&mut self) {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self.clear_unused();
    }

    #[inline]
    fn clear_unused(&mut self) {
        if let Some(last) = self.words.last_mut() {
            *last &= low_bits((self.len - 1) % 64 + 1);
        }
    }
}
