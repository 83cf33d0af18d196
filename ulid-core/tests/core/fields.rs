//! An ID whose field is another crate's type.

use std::borrow::Borrow;
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use typed_ulid::{Encoding, IdEnum, TypedId, Ulid, id};
use uuid::{Uuid, uuid};

use crate::{OrderId, X, X_MS, samples};

const TEXT: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";

macro_rules! fields {
    ($($name:ident: $field:ty = $from_u128:expr;)*) => {$(
        mod $name {
            use super::*;

            type Field = $field;

            #[derive(TypedId, Default)]
            #[typed_id(prefix = "ord")]
            struct Id(Field);

            #[derive(TypedId)]
            #[typed_id(prefix = "cus")]
            struct Named {
                value: $field,
            }

            #[derive(IdEnum)]
            enum Either {
                Id(Id),
                Named(Named),
            }

            impl Borrow<Field> for Id {
                fn borrow(&self) -> &Field {
                    &self.0
                }
            }

            #[test]
            fn has_the_text_and_the_value_of_our_own_field() {
                for ulid in samples(200) {
                    let id = Id($from_u128(ulid.to_u128()));
                    assert_eq!((id.to_ulid(), Id::from_ulid(ulid).0), (ulid, id.0));
                    assert_eq!(id.to_string(), OrderId::from_ulid(ulid).to_string());
                    assert_eq!(id.to_string().parse(), Ok(id));
                    assert_eq!((Ulid::from(id.0), Field::from(ulid)), (ulid, id.0));
                }
            }

            #[test]
            fn works_in_const_code() {
                const ID: Id = id!(Id, "ord_01EWW6K6EXQDX5JV0E9CAHPXG5");
                const NAMED: Named = Named::from_ulid(ID.to_ulid());
                assert_eq!(NAMED.value, $from_u128(X.to_u128()));
            }

            #[test]
            fn works_in_an_enum() {
                assert_eq!(TEXT.parse(), Ok(Either::Id(Id::from_ulid(X))));
                let named = Either::from(Named::from_ulid(X));
                assert_eq!(named.to_string(), TEXT.replace("ord", "cus"));
            }

            #[test]
            fn hashes_and_sorts_as_the_field_does() {
                let pairs = || samples(200).map(|ulid| (Id::from_ulid(ulid), ulid));
                let (hashed, sorted) = (HashMap::<_, _>::from_iter(pairs()), BTreeMap::from_iter(pairs()));
                for (id, ulid) in pairs() {
                    assert_eq!([hashed.get(&id.0), sorted.get(&id.0)], [Some(&ulid); 2]);
                }
                assert!(sorted.keys().map(|id| id.0).is_sorted());
            }

            #[test]
            fn keeps_the_users_default() {
                assert_eq!(Id::default().to_ulid(), Ulid::from(Field::default()));
            }
        }
    )*};
}

fields! {
    of_uuid: Uuid = Uuid::from_u128;
    of_ulid1: ulid1::Ulid = ulid1::Ulid;
    of_ulid2: ulid2::Ulid = ulid2::Ulid;
    of_ulid3: ulid3::Ulid = ulid3::Ulid;
}

#[test]
fn a_uuid_field_has_a_time_only_in_version_7() {
    #[derive(TypedId)]
    #[typed_id(prefix = "a")]
    struct OnUuid(Uuid);

    #[derive(TypedId)]
    #[typed_id(prefix = "b")]
    struct OnUlid(ulid3::Ulid);

    const TIMED: OnUuid = OnUuid(uuid!("01773869-99dd-7b7a-996c-0e4b151b7605"));
    const TIMES: (Option<u64>, u64) = (TIMED.unix_ms(), OnUlid::from_ulid(X).unix_ms());
    assert_eq!(TIMES, (Some(X_MS), X_MS));
    assert_eq!(TIMED.timestamp(), Some(X.timestamp()));
    assert_eq!(OnUlid::from_ulid(X).timestamp(), X.timestamp());

    let version_4 = uuid!("f47ac10b-58cc-4372-a567-0e02b2c3d479");
    let other_variant = uuid!("01773869-99dd-7b7a-596c-0e4b151b7605");
    for id in [version_4, other_variant, Uuid::nil(), Uuid::max()].map(OnUuid) {
        let times = (id.unix_ms(), id.timestamp(), id.checked_timestamp());
        assert_eq!(times, (None, None, None), "{id}");
    }
    assert_eq!(OnUuid(version_4).to_ulid().unix_ms(), 0xf47a_c10b_58cc);
    assert_eq!(
        [
            TIMED.checked_timestamp(),
            OnUlid::from_ulid(X).checked_timestamp()
        ],
        [Some(X.timestamp()); 2]
    );
}

#[test]
fn the_bounds_of_a_uuid_field_have_their_time() {
    #[derive(TypedId)]
    #[typed_id(prefix = "a")]
    struct Id(Uuid);

    let (time, later) = (X.timestamp(), X.timestamp() + Duration::from_millis(1));
    let range = Id::range(time..later).unwrap();
    for bound in [
        Id::min_at(time).unwrap(),
        Id::max_at(time).unwrap(),
        range.start,
    ] {
        let times = (
            bound.unix_ms(),
            bound.timestamp(),
            bound.checked_timestamp(),
        );
        assert_eq!(times, (Some(X_MS), Some(time), Some(time)));
    }
    assert!(Id::generate_at(time).unwrap().timestamp() < range.end.timestamp());
    let beside_a_bound = Ulid::from_u128(range.start.0.as_u128() + 1);
    assert_eq!(Id::from_ulid(beside_a_bound).timestamp(), None);
}

#[test]
fn a_version_4_field_is_kept_as_it_is() {
    #[derive(TypedId)]
    #[typed_id(no_prefix, format = "uuid")]
    struct Random(Uuid);

    let text = "f47ac10b-58cc-4372-a567-0e02b2c3d479";
    let id = Random(text.parse().unwrap());
    assert_eq!((id.to_string(), text.parse()), (text.to_owned(), Ok(id)));
    assert_eq!(id.to_ulid().encode(Encoding::Uuid), text);
}
