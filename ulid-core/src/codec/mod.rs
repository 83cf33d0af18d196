//! Bits to digits and back. A decoder only says yes or no; `strict` explains a no.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
pub(crate) mod base32;
pub(crate) mod base62;
pub(crate) mod base64url;
pub(crate) mod hex;

use crate::Ulid;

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

#[inline]
pub(crate) fn encode_base32(ulid: Ulid, alphabet: &base32::Alphabet, out: &mut Buffer) {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.encode(ulid, alphabet, out);
    }
    encode_base32_out_of_line(ulid, alphabet, out);
}

/// May give `None` for the nil value.
#[inline]
pub(crate) fn decode_base32(text: &[u8]) -> Option<Ulid> {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.decode(text.try_into().ok()?);
    }
    decode_base32_out_of_line(text)
}

// Inlined beside the vector call, the table code would slow that call down.
#[inline(never)]
fn encode_base32_out_of_line(ulid: Ulid, alphabet: &base32::Alphabet, out: &mut Buffer) {
    base32::encode(ulid.to_u128(), alphabet, out);
}

#[inline(never)]
fn decode_base32_out_of_line(text: &[u8]) -> Option<Ulid> {
    base32::decode(text).map(Ulid::from_u128)
}
