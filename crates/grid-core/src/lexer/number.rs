//! One decimal number at a time.

use super::{Lexer, MAX_WORD, TextError};

/// Any number of this many digits fits in 64 bits.
const SAFE_DIGITS: usize = u64::MAX.ilog10() as usize;

impl Lexer<'_> {
    /// Reads the word that starts here as a number. If it is none, the error says what was `expected`.
    #[inline(always)]
    pub(super) fn next_number(&mut self, expected: &str) -> Result<u64, TextError> {
        // Fast path: a short number that is followed by a one-byte separator in the buffer.
        let ahead = &self.buffer.rest()[..=SAFE_DIGITS];
        let mut number = 0;
        let mut passed = 0;
        for digits in ahead.as_chunks().0.iter().map_while(|&bytes| eight_digits(bytes)) {
            number = number * 100_000_000 + digits;
            passed += 8;
        }
        for (len, &byte) in (passed..).zip(&ahead[passed..]) {
            match byte {
                b'0'..=b'9' if len < SAFE_DIGITS => number = number * 10 + u64::from(byte - b'0'),
                b' ' | b'\t' | b',' | b';' | b'\n' | b'\r' => {
                    self.buffer.at += len;
                    return Ok(number);
                }
                _ => break,
            }
        }
        // Slow path: read the word again from its start, and check for overflow.
        let len = self.word_len()?;
        let number = parse(&self.buffer.rest()[..len]).filter(|_| len <= MAX_WORD);
        let number = number.ok_or_else(|| self.refuse_word(expected))?;
        self.buffer.at += len;
        Ok(number)
    }
}

/// Parses eight bytes as a number. `None` unless they are all digits.
///
/// This is SWAR: the bytes are the lanes of one integer. Neighbouring digits join into pairs, the
/// pairs into fours, and the fours into the number.
#[inline(always)]
fn eight_digits(bytes: [u8; 8]) -> Option<u64> {
    /// 1 in each byte.
    const ONES: u64 = u64::MAX / 0xFF;
    let digits = u64::from_le_bytes(bytes) ^ (0x30 * ONES);
    // Adding 0x76 sets the top bit of a byte that is above 9, unless it is set already.
    if (digits | digits.wrapping_add(0x76 * ONES)) & (0x80 * ONES) != 0 {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some((fours & 0xFFFF) * 10_000 + (fours >> 32))
}

/// Parses `word` as a number. `None` unless it is one or more digits, and fits in 64 bits.
pub(super) fn parse(word: &[u8]) -> Option<u64> {
    word.first()?;
    word.iter().try_fold(0_u64, |number, byte| {
        let digit = byte.checked_sub(b'0').filter(|digit| *digit < 10)?;
        number.checked_mul(10)?.checked_add(digit.into())
    })
}
