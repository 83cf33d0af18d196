//! Bits to digits and back. A decoder only says yes or no; `strict` explains a no.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) mod avx2;
pub(crate) mod base32;
pub(crate) mod base62;
pub(crate) mod base64url;
pub(crate) mod hex;

#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) use avx2 as fastest;

/// Room for the longest encoding.
pub(crate) type Buffer = [u8; hex::UUID_LEN];

/// In a table from `digit_values`, a byte that is no digit.
const NOT_A_DIGIT: u8 = 0xFF;

/// Inverts an alphabet.
const fn digit_values(alphabet: &[u8]) -> [u8; 256] {
    let mut values = [NOT_A_DIGIT; 256];
    let mut value = 0;
    while value < alphabet.len() {
        values[alphabet[value] as usize] = value as u8;
        value += 1;
    }
    values
}

/// Reads digits as one number, or gives `None` for a foreign byte or more than 128 bits.
const fn read_number(mut text: &[u8], values: &[u8; 256], radix: u128) -> Option<u128> {
    let mut number: u128 = 0;
    while let [byte, rest @ ..] = text {
        let digit = values[*byte as usize];
        let Some(shifted) = number.checked_mul(radix) else {
            return None;
        };
        number = match shifted.checked_add(digit as u128) {
            Some(sum) if digit != NOT_A_DIGIT => sum,
            _ => return None,
        };
        text = rest;
    }
    Some(number)
}

/// Without vector code, the tables do it all.
#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
pub(crate) mod fastest {
    pub(crate) use super::base32::decode as decode_base32;
    use super::base32::{self, Alphabet};

    #[inline(always)]
    pub(crate) fn encode_base32<T>(
        ulid: crate::Ulid,
        alphabet: &Alphabet,
        take: impl FnOnce(&[u8]) -> T,
    ) -> T {
        take(&base32::encode(ulid, alphabet))
    }
}
