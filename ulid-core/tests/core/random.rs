//! The option `random`, whose IDs are version 4 UUIDs.

use std::collections::HashSet;
use std::time::{Duration, UNIX_EPOCH};

use typed_ulid::testing::RepeatableIds;
use typed_ulid::{IdEnum, TypedId, Ulid};
use uuid::{Uuid, Variant};

use crate::{BareId, OrderId, X};

macro_rules! random_ids {
    ($($name:ident($field:ty): $($option:meta),*;)*) => {$(
        #[derive(TypedId)]
        #[typed_id(random, $($option),*)]
        struct $name($field);
    )*};
}

random_ids! {
    InviteId(Ulid): prefix = "inv";
    OnUuid(Uuid): no_prefix, format = "uuid";
    OnUlid1(ulid1::Ulid): prefix = "a", format = "lower";
    OnUlid2(ulid2::Ulid): prefix = "b", format = "base62";
    OnUlid3(ulid3::Ulid): prefix = "c", format = "typeid";
    InHex(Ulid): prefix = "d", format = "hex";
}

/// A bit stays the same in 300 random IDs with a chance of 2^-299.
fn assert_version_4<T: TypedId>(ids: Vec<T>) {
    let (mut always_set, mut ever_set) = (u128::MAX, 0);
    for id in &ids {
        let uuid = Uuid::from(id.to_ulid());
        assert_eq!(
            (uuid.get_version_num(), uuid.get_variant()),
            (4, Variant::RFC4122)
        );
        assert_eq!(
            (id.to_string().parse(), id.checked_timestamp()),
            (Ok(*id), None)
        );
        always_set &= uuid.as_u128();
        ever_set |= uuid.as_u128();
    }
    assert_eq!((always_set ^ ever_set).count_ones(), 122);
    assert!(HashSet::<_>::from_iter(&ids).len() == 300 && !ids.is_sorted());
}

#[test]
fn every_field_and_format_gets_version_4_with_122_random_bits() {
    macro_rules! check {
        ($($name:ident)*) => {$(
            for _ids in [false, true].into_iter().map(|on| on.then(|| RepeatableIds::start(1, UNIX_EPOCH))) {
                for generate in [$name::generate, <$name as TypedId>::generate] {
                    assert_version_4((0..300).map(|_| generate()).collect());
                }
                assert_version_4($name::generate_many(300));
            }
        )*};
    }
    check!(InviteId OnUuid OnUlid1 OnUlid2 OnUlid3 InHex);
}

#[test]
fn any_value_keeps_its_text_and_has_no_time() {
    let id: InviteId = "inv_01EWW6K6EXQDX5JV0E9CAHPXG5".parse().unwrap();
    assert_eq!((id.0, id.checked_timestamp()), (X, None));
    assert_eq!(format!("{id} {id:?}"), format!("inv_{X} inv_...PXG5"));
    assert_eq!(
        OnUuid::from_ulid(Ulid::generate()).checked_timestamp(),
        None
    );
}

#[test]
fn an_enum_holds_random_and_ordered_ids_together() {
    #[derive(IdEnum)]
    enum Subject {
        Invite(InviteId),
        Order(OrderId),
    }

    for subject in [
        Subject::from(InviteId::generate()),
        OrderId::generate().into(),
    ] {
        assert_eq!(subject.to_string().parse(), Ok(subject));
    }
}

#[test]
fn repeatable_values_depend_on_the_seed_alone_and_shift_no_ordered_id() {
    let run = |seed, seconds, random_count| {
        let _ids = RepeatableIds::start(seed, UNIX_EPOCH + Duration::from_secs(seconds));
        (OnUuid::generate_many(random_count), BareId::generate())
    };
    assert_eq!(run(1, 0, 3).0, run(1, 60, 3).0);
    assert_ne!(run(1, 0, 3).0, run(2, 0, 3).0);
    assert_eq!(run(1, 0, 3).1, run(1, 0, 0).1);
}
