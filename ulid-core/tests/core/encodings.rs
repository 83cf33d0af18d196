use typed_ulid::Encoding::{self, Base32, Base32Lower, Base62, Base64Url, Hex, Uuid};
use typed_ulid::ParseErrorKind::{Character, Length, Overflow};
use typed_ulid::{TypedId, Ulid};

use crate::{BareId, KeyId, LineItemId, OrderId, UserId, X, samples};

/// Each encoding's text for `X` and for the highest value.
const KNOWN: [(Encoding, &str, &str); 6] = [
    (
        Base32,
        "01EWW6K6EXQDX5JV0E9CAHPXG5",
        "7ZZZZZZZZZZZZZZZZZZZZZZZZZ",
    ),
    (
        Base32Lower,
        "01eww6k6exqdx5jv0e9cahpxg5",
        "7zzzzzzzzzzzzzzzzzzzzzzzzz",
    ),
    (Base62, "02lTWS4gyBls26RavQj9sr", "7n42DGM5Tflk9n8mt7Fhc7"),
    (
        Base64Url,
        "AXc4aZndu3pZbA5LFRt2BQ",
        "_____________________w",
    ),
    (
        Hex,
        "0177386999ddbb7a596c0e4b151b7605",
        "ffffffffffffffffffffffffffffffff",
    ),
    (
        Uuid,
        "01773869-99dd-bb7a-596c-0e4b151b7605",
        "ffffffff-ffff-ffff-ffff-ffffffffffff",
    ),
];

#[test]
fn known_values_are_written_and_read() {
    for (encoding, x, max) in KNOWN {
        for (ulid, text) in [(X, x), (Ulid::MAX, max)] {
            assert_eq!(ulid.encode(encoding), text);
            assert_eq!(Ulid::decode(text, encoding), Ok(ulid));
        }
    }
    assert_eq!(X.to_u128(), 1948255503464693300277367552865957381);
    let from_uuid = Ulid::decode("FF78AE6B-7176-46e9-81c6-4bee60ba81bb", Uuid).unwrap();
    assert_eq!(from_uuid.to_string(), "7ZF2Q6PWBP8VMR3HJBXSGBN0DV");
}

#[test]
fn every_encoding_round_trips() {
    for ulid in samples(5_000) {
        for (encoding, ..) in KNOWN {
            assert_eq!(Ulid::decode(&ulid.encode(encoding), encoding), Ok(ulid));
        }
    }
}

#[test]
fn text_order_byte_order_and_ord_agree() {
    let values: Vec<Ulid> = samples(5_000).collect();
    for pair in values.windows(2) {
        let (a, b, order) = (pair[0], pair[1], pair[0].to_u128().cmp(&pair[1].to_u128()));
        assert_eq!(
            (a.cmp(&b), a.partial_cmp(&b), a.as_bytes().cmp(b.as_bytes())),
            (order, Some(order), order)
        );
        for encoding in [Base32, Base32Lower, Base62, Hex, Uuid] {
            assert_eq!(
                a.encode(encoding).cmp(&b.encode(encoding)),
                order,
                "{encoding:?}"
            );
        }
    }
}

#[test]
fn typed_text_round_trips_and_sorts() {
    fn check<T: TypedId>() {
        let mut ids: Vec<T> = samples(2_000).map(T::from_ulid).collect();
        ids.sort();
        let texts: Vec<String> = ids.iter().map(T::to_string).collect();
        assert!(texts.is_sorted() && ids.is_sorted_by_key(|id| id.to_ulid().to_bytes()));
        for (id, text) in ids.into_iter().zip(texts) {
            assert_eq!((T::parse(&text), T::parse_lenient(&text)), (Ok(id), Ok(id)));
        }
    }
    check::<OrderId>();
    check::<LineItemId>();
    check::<KeyId>();
    check::<UserId>();
    check::<BareId>();
}

#[test]
fn whatever_is_accepted_is_the_text_of_its_value() {
    for (encoding, x, max) in KNOWN {
        let ignores_case = !matches!(encoding, Base62 | Base64Url);
        for (text, index) in [x, max]
            .into_iter()
            .flat_map(|text| (0..text.len()).map(move |i| (text, i)))
        {
            for character in (0..128).map(char::from) {
                let changed = format!("{}{character}{}", &text[..index], &text[index + 1..]);
                match Ulid::decode(&changed, encoding).map(|ulid| ulid.encode(encoding)) {
                    Ok(back) if ignores_case => {
                        assert!(back.eq_ignore_ascii_case(&changed), "{changed:?}")
                    }
                    Ok(back) => assert_eq!(back, *changed),
                    Err(error) if error.kind() == Overflow => {
                        assert!(character.is_ascii_alphanumeric())
                    }
                    Err(error) => assert_eq!(error.position(), Some(index), "{changed:?}"),
                }
            }
        }
    }
}

#[test]
fn wrong_lengths_overflow_and_spare_bits_are_refused() {
    let kind = |text: &str, encoding| Ulid::decode(text, encoding).unwrap_err().kind();
    for (encoding, x, _) in KNOWN {
        for text in ["", &x[..x.len() - 1], &format!("{x}0"), &"!".repeat(257)] {
            assert_eq!(kind(text, encoding), Length, "{text} as {encoding:?}");
        }
    }
    assert_eq!(kind("80000000000000000000000000", Base32), Overflow);
    assert_eq!(kind("7n42DGM5Tflk9n8mt7Fhc8", Base62), Overflow);
    assert_eq!(kind("zzzzzzzzzzzzzzzzzzzzzz", Base62), Overflow);
    assert_eq!(kind("AXc4aZndu3pZbA5LFRt2BQ==", Base64Url), Character);
    assert_eq!(kind(KNOWN[4].1, Uuid), Character);

    let message = |text| Ulid::decode(text, Base64Url).unwrap_err().to_string();
    assert!(
        message("AXc4aZndu3pZbA5LFRt2BR")
            .ends_with("`R` at byte 21 (the last character must be A, Q, g or w)")
    );
    assert!(message("AXc4aZndu3pZbA5LFRt2B=").ends_with("`=` at byte 21"));
}

#[test]
fn a_uuid_keeps_all_128_bits() {
    for ulid in samples(1000) {
        let uuid = uuid::Uuid::from(ulid);
        assert_eq!(uuid.as_u128(), ulid.to_u128());
        assert_eq!(Ulid::from(uuid), ulid);
    }
}

/// The encoder estimates its quotients, which is hardest next to a multiple of a power of 62.
#[test]
fn base62_agrees_with_long_division() {
    const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let powers = (0..22).map(|exponent| 62u128.pow(exponent));
    for value in samples(500).map(Ulid::to_u128) {
        let multiples = powers.clone().map(|power| value - value % power);
        for near in multiples.flat_map(|multiple| [multiple, multiple.wrapping_sub(1)]) {
            let digits = powers
                .clone()
                .rev()
                .map(|power| char::from(DIGITS[(near / power % 62) as usize]));
            assert_eq!(
                Ulid::from_u128(near).encode(Encoding::Base62),
                *String::from_iter(digits)
            );
        }
    }
}
