//! Bits to digits and back. A decoder gives no reason when it refuses text; `parse::suffix` finds one.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) mod avx2;
pub(crate) mod base32;
pub(crate) mod base62;
pub(crate) mod base64url;
pub(crate) mod hex;

#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) use avx2 as fastest;

use super::id_text::Ascii;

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

/// Inverts an alphabet that is read in either case.
const fn digit_values_of_either_case(alphabet: &[u8]) -> [u8; 256] {
    let mut values = digit_values(alphabet);
    let mut value = 0;
    while value < alphabet.len() {
        values[alphabet[value].to_ascii_uppercase() as usize] = value as u8;
        value += 1;
    }
    values
}

/// A table from each number below `N` to its two digits in `alphabet`, so that an encoder can write
/// two digits with one lookup.
const fn digit_pairs<const N: usize>(alphabet: &[u8]) -> [[Ascii; 2]; N] {
    let mut pairs = [[Ascii::new(0); 2]; N];
    let mut value = 0;
    while value < N {
        pairs[value] = [
            Ascii::new(alphabet[value / alphabet.len()]),
            Ascii::new(alphabet[value % alphabet.len()]),
        ];
        value += 1;
    }
    pairs
}

/// On a target without vector code, the fastest codecs are the lookup tables.
#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
pub(crate) mod fastest {
    pub(crate) use super::base32::decode as decode_base32;
    use super::base32::{self, Alphabet};
    pub(crate) use super::base62::decode as decode_base62;
    pub(crate) use super::hex::{decode as decode_hex, decode_uuid};

    #[inline(always)]
    pub(crate) fn encode_base32<T>(
        ulid: crate::value::Ulid,
        alphabet: &Alphabet,
        take: impl FnOnce(&[super::Ascii]) -> T,
    ) -> T {
        take(&base32::encode(ulid, alphabet))
    }

    #[inline(always)]
    pub(crate) fn encode_uuid<T>(
        ulid: crate::value::Ulid,
        take: impl FnOnce(&[super::Ascii]) -> T,
    ) -> T {
        take(&super::hex::encode_uuid(ulid))
    }
}
