//! Compares each vector codec with its table code. The tests bypass the parser, whose slow path
//! would hide a decoder that refuses valid text.

use std::boxed::Box;

use crate::text::Encoding;
use crate::text::codec::{base32, hex};
use crate::text::id_text::Ascii;
use crate::value::Ulid;

const ENCODINGS: [Encoding; 5] = [
    Encoding::Base32,
    Encoding::Base32Lower,
    Encoding::Base62,
    Encoding::Hex,
    Encoding::Uuid,
];

/// Without vector code, a test would compare the tables with themselves.
fn require_avx2() {
    assert!(
        std::is_x86_feature_detected!("avx2"),
        "this processor has no AVX2; pass `--skip both_paths`"
    );
}

fn samples(count: usize) -> impl Iterator<Item = Ulid> {
    let mut rng = fastrand::Rng::with_seed(3);
    let seeded = (0..count).map(move |n| rng.u128(..) >> (n % 128) | 1);
    seeded.chain([u128::MAX]).map(Ulid::from_u128)
}

/// Copies the text to a heap block of its exact length, so that valgrind sees any read past the end.
fn bytes(ascii: &[Ascii]) -> Box<[u8]> {
    ascii.iter().map(|digit| digit.byte()).collect()
}

fn text(ulid: Ulid, encoding: Encoding) -> Box<[u8]> {
    encoding.encode(ulid, |ascii| bytes(&ascii[..encoding.len()]))
}

#[test]
fn both_paths_decode_every_byte_in_every_position_alike() {
    require_avx2();
    for encoding in ENCODINGS {
        for ulid in samples(8) {
            for position in 0..encoding.len() {
                let mut changed = text(ulid, encoding);
                for byte in 0..=u8::MAX {
                    changed[position] = byte;
                    let expected = encoding.decode_const(&changed);
                    assert_eq!(encoding.decode(&changed), expected, "{changed:?}");
                }
            }
        }
    }
}

#[test]
fn both_paths_read_what_is_written() {
    require_avx2();
    for encoding in ENCODINGS {
        for ulid in samples(20_000) {
            let text = text(ulid, encoding);
            assert_eq!(
                [encoding.decode(&text), encoding.decode_const(&text)],
                [Some(ulid); 2]
            );
        }
    }
}

#[test]
fn both_paths_encode_alike() {
    require_avx2();
    let single_bytes =
        (0..16).flat_map(|at| (0..=255).map(move |byte| Ulid::from_u128(byte << (8 * at))));
    for ulid in samples(20_000).chain(single_bytes) {
        assert_eq!(text(ulid, Encoding::Uuid), bytes(&hex::encode_uuid(ulid)));
        assert_eq!(
            text(ulid, Encoding::Base32),
            bytes(&base32::encode(ulid, &base32::UPPER))
        );
        assert_eq!(
            text(ulid, Encoding::Base32Lower),
            bytes(&base32::encode(ulid, &base32::LOWER))
        );
    }
}

#[test]
fn two_foreign_characters_do_not_cancel_out() {
    for encoding in ENCODINGS {
        for second in 1..encoding.len() {
            for first in 0..second {
                let mut changed = text(Ulid::from_u128(1 << 40), encoding);
                (changed[first], changed[second]) = (b'!', b'!');
                let read = [encoding.decode(&changed), encoding.decode_const(&changed)];
                assert_eq!(read, [None; 2], "{changed:?}");
            }
        }
    }
}
