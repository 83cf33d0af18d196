//! What the guide says of a service's own habits.

use std::collections::HashSet;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_with::{FromInto, serde_as};
use typed_ulid::testing::RepeatableIds;
use typed_ulid::{As, TypedId, Ulid, form};
use typed_ulid_tests::{X, samples};
use uuid::Uuid;

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(bytes))]
struct Step3(Uuid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde(bytes))]
struct Step4(Uuid);

#[test]
fn new_ids_start_alike_and_end_differently() {
    let _ids = RepeatableIds::start(1, UNIX_EPOCH);
    let texts = Vec::from_iter((0..1000).map(|_| Step3::generate().0.to_string()));
    let count =
        |start: usize| HashSet::<_>::from_iter(texts.iter().map(|text| &text[start..][..8])).len();
    assert_eq!([count(0), count(28)], [1, 1000]);
}

#[test]
fn serde_text_keeps_the_text_in_a_binary_format() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(text))]
    struct Text(Ulid);

    let entry = postcard::to_allocvec("ord_01EWW6K6EXQDX5JV0E9CAHPXG5").unwrap();
    assert_eq!(postcard::to_allocvec(&Text(X)).unwrap(), entry);
    assert_eq!(postcard::from_bytes(&entry), Ok(Text(X)));
}

#[test]
fn an_enum_under_flatten_is_text_in_a_binary_format_which_step_4_cannot_read() {
    #[derive(Serialize, Deserialize)]
    enum Event<T> {
        Placed { id: T },
    }

    #[derive(Serialize, Deserialize)]
    struct Entry<T> {
        #[serde(flatten)]
        event: Event<T>,
    }

    let event = Event::Placed { id: Uuid::from(X) };
    let old = rmp_serde::to_vec_named(&Entry { event }).unwrap();
    assert!(rmp_serde::from_slice::<Entry<Step3>>(&old).is_ok());
    assert!(rmp_serde::from_slice::<Entry<Step4>>(&old).is_err());
}

#[test]
fn a_derive_that_stays_on_the_type_sees_the_plain_uuid() {
    #[derive(TypedId, Serialize)]
    #[typed_id(prefix = "ord")]
    struct Kept(Uuid);

    assert_eq!(json!(Kept(X.into())), Uuid::from(X).to_string());
}

#[test]
fn postcards_reader_needs_scratch_space_for_every_id() {
    #[derive(TypedId)]
    #[typed_id(no_prefix, serde)]
    struct Bare(Ulid);

    let entry = postcard::to_allocvec(&[Bare(X); 3]).unwrap();
    let read =
        |scratch: &mut [u8]| postcard::from_io::<[Bare; 3], _>((&entry[..], scratch)).is_ok();
    assert_eq!([read(&mut [0; 77]), read(&mut [0; 78])], [false, true]);
}

#[test]
fn the_guides_pin_writes_uuids_and_reads_both_texts_until_step_4() {
    #[serde_as]
    #[derive(Serialize, Deserialize)]
    struct Pinned(#[serde_as(serialize_as = "FromInto<As<Step3, form::Native>>")] Step3);

    #[serde_as]
    #[derive(Deserialize)]
    struct PinnedAtStep4(#[serde_as(serialize_as = "FromInto<As<Step4, form::Native>>")] Step4);

    #[serde_as]
    #[derive(Deserialize)]
    struct PinnedBothWays(#[serde_as(as = "FromInto<As<Step4, form::Native>>")] Step4);

    let (uuid, prefixed) = (json!(Uuid::from(X)), json!(format!("ord_{X}")));
    for stored in [&uuid, &prefixed] {
        assert_eq!(json!(Pinned::deserialize(stored).unwrap()), uuid);
    }
    let is_read = [&uuid, &prefixed].map(|stored| {
        [
            PinnedAtStep4::deserialize(stored).map(|it| it.0),
            PinnedBothWays::deserialize(stored).map(|it| it.0),
        ]
        .map(|id| id.is_ok())
    });
    assert_eq!(is_read, [[false, true], [true, false]]);
}

#[test]
fn a_pinned_field_has_a_uuids_schema_with_serde_withs_feature() {
    #[serde_as]
    #[derive(Serialize, schemars::JsonSchema)]
    struct Event {
        #[serde_as(as = "FromInto<As<Step3, form::Native>>")]
        order: Step3,
    }

    assert_eq!(
        json!(schemars::schema_for!(Event))["properties"]["order"]["format"],
        "uuid"
    );
}

#[test]
fn a_type_with_its_own_codec_has_only_uuids_for_our_text() {
    #[derive(TypedId)]
    #[typed_id(no_prefix, format = "uuid", skip(Display, FromStr, Debug))]
    struct OwnCodec(Ulid);

    #[derive(TypedId)]
    #[typed_id(no_prefix, format = "base62", skip(Display, FromStr, Debug))]
    struct AlsoBase62(Ulid);

    // X, in base62 with the digits 0-9a-zA-Z.
    let own_text = "02Ltws4GYbLS26rAVqJ9SR";
    assert!(OwnCodec::parse(own_text).is_err());
    assert!(AlsoBase62::parse(own_text).unwrap().0 != X);
}

#[test]
fn about_6_in_1000_version_4_ids_sort_before_those_of_2026() {
    let today = Ulid::from_parts(1_790_000_000_000, [0; 10]).unwrap();
    let earlier = samples(100_000).into_iter().filter(|id| *id < today);
    assert!((550..700).contains(&earlier.count()));
}

#[test]
fn a_pinned_text_stays_pinned_in_debug() {
    let id = Step3(X.into());
    assert_eq!(
        format!("{:?}", As::<_, form::Native>::new(id)),
        format!("{:?}", id.0)
    );
    assert_eq!(format!("{:?}", As::<_, form::Bare>::new(id)), X.to_string());
    assert_eq!(
        format!("{:?}", As::<_, form::Text>::new(id)),
        format!("ord_{X}")
    );
}

#[test]
fn the_compile_errors_of_the_api_types_are_tested_on_the_guides_own_lines() {
    let tested = include_str!("../../../ui/options/cases/shared/api_ids.rs");
    let guide = include_str!("../../../../docs/adoption.md").replace(", sqlx)", ")");
    assert!(guide.contains(tested.split_once("\n\n").unwrap().1));
}
