//! proptest and arbitrary.

use std::collections::HashSet;

use arbitrary::{Arbitrary, Unstructured};
use proptest::prelude::{Strategy, any, prop_assert};
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};
use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", proptest, arbitrary)]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "usr", proptest, arbitrary)]
struct UserId(uuid::Uuid);

#[derive(TypedId)]
#[typed_id(prefix = "inv", random, proptest, arbitrary)]
struct InviteId(uuid::Uuid);

#[derive(IdEnum)]
#[typed_id(proptest, arbitrary)]
enum Subject {
    Order(OrderId),
    User(UserId),
    Invite(InviteId),
}

fn from_both<T: proptest::arbitrary::Arbitrary + for<'a> Arbitrary<'a>>() -> [Vec<T>; 2] {
    let (mut runner, mut rng) = (TestRunner::deterministic(), fastrand::Rng::with_seed(15));
    let bytes: Vec<u8> = (0..8000).map(|_| rng.u8(..)).collect();
    let mut input = Unstructured::new(&bytes);
    [
        (0..400)
            .map(|_| any::<T>().new_tree(&mut runner).unwrap().current())
            .collect(),
        (0..400).map(|_| input.arbitrary().unwrap()).collect(),
    ]
}

/// The bits that are set in every value, and those that are set in any.
fn bits(ulids: impl IntoIterator<Item = Ulid>) -> (u128, u128) {
    ulids.into_iter().fold((u128::MAX, 0), |(all, any), ulid| {
        (all & ulid.to_u128(), any | ulid.to_u128())
    })
}

const ANY_BITS: (u128, u128) = (0, u128::MAX);
const VERSION_4: (u128, u128) = (0x4000_8000 << 48, !(0xB000_4000 << 48));
const VERSION_7: (u128, u128) = (0x7000_8000 << 48, !(0x8000_4000 << 48));

#[test]
fn every_bit_varies_but_the_version_of_a_uuid_field() {
    assert_eq!(
        from_both::<OrderId>().map(|ids| bits(ids.into_iter().map(Ulid::from))),
        [ANY_BITS; 2]
    );
    assert_eq!(
        from_both::<UserId>().map(|ids| bits(ids.into_iter().map(Ulid::from))),
        [VERSION_7; 2]
    );
    assert_eq!(
        from_both::<InviteId>().map(|ids| bits(ids.into_iter().map(Ulid::from))),
        [VERSION_4; 2]
    );
}

#[test]
fn an_enum_has_every_variant_with_its_own_options() {
    for ids in from_both::<Subject>() {
        assert_eq!(
            HashSet::from_iter(ids.iter().map(|id| id.prefix())),
            HashSet::from(["ord", "usr", "inv"])
        );
        let of = |prefix| {
            bits(
                ids.iter()
                    .filter(|id| id.prefix() == prefix)
                    .map(|id| id.to_ulid()),
            )
        };
        assert_eq!(
            [of("ord"), of("usr"), of("inv")],
            [ANY_BITS, VERSION_7, VERSION_4]
        );
    }
}

#[test]
fn proptest_shrinks_to_the_least_failing_id() {
    let outcome = TestRunner::deterministic().run(&any::<Subject>(), |id| {
        prop_assert!(id.to_ulid().unix_ms() < 1000);
        Ok(())
    });
    let least = Subject::from(OrderId(Ulid::from_parts(1000, [0; 10]).unwrap()));
    assert!(
        matches!(outcome, Err(TestError::Fail(_, id)) if id == least),
        "{outcome:?}"
    );
}

#[test]
fn arbitrary_takes_as_many_bytes_as_its_hint_says() {
    fn taken<T: for<'a> Arbitrary<'a>>() -> usize {
        let mut input = Unstructured::new(&[7; 100]);
        T::arbitrary(&mut input).unwrap();
        assert_eq!(
            T::size_hint(0),
            (100 - input.len(), Some(100 - input.len()))
        );
        100 - input.len()
    }
    assert_eq!([taken::<OrderId>(), taken::<Subject>()], [16, 17]);
}
