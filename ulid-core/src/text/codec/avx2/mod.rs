//! The codecs in AVX2, chosen at run time. Each falls back to its table code.

#![allow(unsafe_code)]

mod base32;
mod base62;
mod hex;
#[cfg(test)]
mod tests;
mod vector;

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Ascii;
use super::base32::Alphabet;
use super::{base32 as table_base32, base62 as table_base62, hex as table_hex};
use crate::value::Ulid;

/// Whether the processor is known to have AVX2. Only `detect_avx2` sets this flag. The codecs test
/// it in place of `is_x86_feature_detected!`, which contains a function call that would make every
/// caller save its registers.
static HAS_AVX2: AtomicBool = AtomicBool::new(false);

/// Only the fallbacks to the table code call this, so the first ID of a process always uses the tables.
#[inline]
fn detect_avx2() {
    if std::is_x86_feature_detected!("avx2") {
        HAS_AVX2.store(true, Relaxed);
    }
}

/// Passes the digits to `take` instead of returning them. With a call of `take` in each branch, the
/// compiler stores the digits straight at their destination.
#[inline(always)]
pub(crate) fn encode_base32<T>(
    ulid: Ulid,
    alphabet: &Alphabet,
    take: impl FnOnce(&[Ascii]) -> T,
) -> T {
    // If the table code were inlined here, it would slow down the branch that calls the vector code.
    #[inline(never)]
    fn with_tables(ulid: Ulid, alphabet: &Alphabet) -> [Ascii; table_base32::LEN] {
        detect_avx2();
        table_base32::encode(ulid, alphabet)
    }

    if HAS_AVX2.load(Relaxed) {
        // SAFETY: `HAS_AVX2` is set, so `detect_avx2` found AVX2 on this processor.
        take(&unsafe { base32::encode(ulid, alphabet) })
    } else {
        take(&with_tables(ulid, alphabet))
    }
}

#[inline(always)]
pub(crate) fn encode_uuid<T>(ulid: Ulid, take: impl FnOnce(&[Ascii]) -> T) -> T {
    #[inline(never)]
    fn with_tables(ulid: Ulid) -> [Ascii; table_hex::UUID_LEN] {
        detect_avx2();
        table_hex::encode_uuid(ulid)
    }

    if HAS_AVX2.load(Relaxed) {
        // SAFETY: `HAS_AVX2` is set, so `detect_avx2` found AVX2 on this processor.
        take(&unsafe { hex::encode_uuid(ulid) })
    } else {
        take(&with_tables(ulid))
    }
}

/// Defines decoders that choose between vector code and table code. A vector decoder gives the nil
/// value for bad text, because an `Option` would not be returned in registers. After a nil result,
/// the table code decides whether the text was bad or really is the nil ID.
macro_rules! decoders {
    ($($name:ident: $vector:path, $tables:path;)*) => {$(
        #[inline(always)]
        pub(crate) fn $name(text: &[u8]) -> Option<Ulid> {
            #[inline(never)]
            fn with_tables(text: &[u8]) -> Ulid {
                detect_avx2();
                $tables(text).unwrap_or(Ulid::NIL)
            }

            #[cold]
            #[inline(never)]
            fn is_valid(text: &[u8]) -> bool {
                $tables(text).is_some()
            }

            let sized = text.try_into().ok()?;
            let ulid: Ulid = if HAS_AVX2.load(Relaxed) {
                // SAFETY: `HAS_AVX2` is set, so `detect_avx2` found AVX2 on this processor.
                unsafe { $vector(sized) }
            } else {
                with_tables(text)
            };
            if ulid.to_u128() == 0 {
                return is_valid(text).then_some(Ulid::NIL);
            }
            Some(ulid)
        }
    )*};
}

decoders! {
    decode_base32: base32::decode, table_base32::decode;
    decode_base62: base62::decode, table_base62::decode;
    decode_hex: hex::decode, table_hex::decode;
    decode_uuid: hex::decode_uuid, table_hex::decode_uuid;
}
