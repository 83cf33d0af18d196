//! What the guide says of a service's own habits.

use std::collections::HashSet;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use typed_ulid::testing::RepeatableIds;
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::X;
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

    assert_eq!(serde_json::json!(Kept(X.into())), Uuid::from(X).to_string());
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
