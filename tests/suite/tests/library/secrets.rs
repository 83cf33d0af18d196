//! A `random` ID may be a secret, so neither `Debug` nor any error shows its digits.

use async_graphql::{EmptyMutation, EmptySubscription, Object, Schema};
use diesel::prelude::*;
use fastrand::Rng;
use serde::de::DeserializeOwned;
use serde_json::json;
use typed_ulid::ParseErrorKind::Character;
use typed_ulid::{As, Encoding, IdEnum, TypedId, Ulid, form, id};
use ulid_core::__private::{Format, IdSpec, IdValue, Store, TextSpec, TypeSpec};
use ulid_integrations::__private::{OddColumn, StoredValue};

#[derive(TypedId)]
#[typed_id(prefix = "inv", random, serde, diesel, async_graphql)]
struct InviteId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde)]
struct OrderId(Ulid);

#[derive(IdEnum)]
#[typed_id(serde)]
enum Subject {
    Order(OrderId),
    Invite(InviteId),
}

const TEXT: &str = "inv_5W3KQ9ZD7M8XVBT2HNC4RGJ6PF";
const SECRET: InviteId = id!(InviteId, TEXT);

#[test]
fn debug_shows_the_head_and_four_characters_and_all_else_shows_the_whole() {
    #[derive(Debug)]
    #[expect(dead_code, reason = "only `Debug` reads it")]
    struct Invite {
        id: InviteId,
    }

    let subject = Subject::from(SECRET);
    assert_eq!(
        format!(
            "{:?} {subject:?} {SECRET:#?} {SECRET:>12?}",
            Invite { id: SECRET }
        ),
        "Invite { id: inv_...J6PF } inv_...J6PF inv_...J6PF  inv_...J6PF"
    );
    assert_eq!([SECRET.to_string(), subject.to_string()], [TEXT; 2]);
    assert_eq!((&*SECRET.to_text(), json!(SECRET)), (TEXT, json!(TEXT)));

    let order = OrderId(SECRET.0);
    assert_eq!(
        format!("{order:?} {:?}", Subject::from(order)),
        format!("{order} {order}")
    );
}

#[test]
fn debug_is_short_for_every_field_and_format() {
    macro_rules! debug {
        ($field:ty, $($option:meta),*) => {{
            #[derive(TypedId)]
            #[typed_id(random, $($option),*)]
            struct Id($field);
            format!("{:?}", Id::from_ulid(typed_ulid_tests::X))
        }};
    }
    for (shown, expected) in [
        (debug!(Ulid, no_prefix), "...PXG5"),
        (debug!(uuid::Uuid, no_prefix, format = "uuid"), "...7605"),
        (
            debug!(ulid::Ulid, prefix = "a", format = "lower"),
            "a_...pxg5",
        ),
        (
            debug!(ulid1::Ulid, prefix = "a_b", format = "typeid"),
            "a_b_...pxg5",
        ),
        (
            debug!(ulid2::Ulid, prefix = "a", format = "base62"),
            "a_...j9sr",
        ),
        (
            debug!(Ulid, prefix = "A", separator = ":", format = "hex"),
            "A:...7605",
        ),
    ] {
        assert_eq!(shown, expected);
    }
}

#[test]
fn debug_of_as_is_short_in_the_forms_text() {
    fn debug<F: form::Form>() -> String {
        format!("{:?}", As::<_, F>::new(InviteId(typed_ulid_tests::X)))
    }
    assert_eq!(debug::<form::Text>(), "inv_...PXG5");
    assert_eq!(debug::<form::Bare>(), "...PXG5");
    assert_eq!(debug::<form::BareLower>(), "...pxg5");
    for debug in [
        debug::<form::Native>,
        debug::<form::Bytes>,
        debug::<form::UuidText>,
        debug::<form::Hex>,
    ] {
        assert_eq!(debug(), "...7605");
    }
}

#[test]
fn skipping_debug_gives_the_choice_back() {
    #[derive(Debug, TypedId)]
    #[typed_id(prefix = "usr", random, skip(Debug))]
    struct UserId(Ulid);

    let id = UserId(SECRET.0);
    let whole = format!("UserId({})", &TEXT[4..]);
    assert_eq!(format!("{id:?}"), whole);
    assert_eq!(format!("{:?}", As::<_, form::Hex>::new(id)), whole);
}

#[test]
fn diesels_log_of_binds_is_short() {
    let query = diesel::select(SECRET.into_sql::<diesel::sql_types::Binary>());
    assert_eq!(
        diesel::debug_query::<diesel::sqlite::Sqlite, _>(&query).to_string(),
        "SELECT ? -- binds: [inv_...J6PF]"
    );
}

/// Fails if `message` has five characters in a row of `suffix`, in either case.
#[track_caller]
fn assert_hidden(suffix: &str, message: &str) {
    let (suffix, shown) = (suffix.to_lowercase(), message.to_lowercase());
    let mut runs = (0..=suffix.len() - 5).map(|at| &suffix[at..at + 5]);
    assert!(!runs.any(|run| shown.contains(run)), "{suffix}: {message}");
}

#[test]
fn stray_text_is_blamed_and_not_a_right_prefix() {
    fn json_error<T: DeserializeOwned>(text: &str) -> String {
        let read = serde_json::from_value::<T>(json!(text));
        read.err().unwrap().to_string()
    }

    for (text, at) in [
        (format!("{TEXT}_"), 30),
        (format!("_{TEXT}_"), 0),
        (format!("{TEXT}{TEXT}"), 30),
        (format!("{TEXT}_{TEXT}"), 30),
        (format!("{}_{}", &TEXT[..16], &TEXT[16..]), 16),
    ] {
        let error = InviteId::parse(&text).unwrap_err();
        assert_eq!((error.kind(), error.position()), (Character, Some(at)));
        for message in [
            error.to_string(),
            InviteId::parse_lenient(&text).unwrap_err().to_string(),
            Subject::parse_lenient(&text).unwrap_err().to_string(),
            json_error::<InviteId>(&text),
            json_error::<Subject>(&text),
        ] {
            assert!(message.contains("unexpected character"), "{message}");
            assert_hidden(&TEXT[4..], &message);
        }
        let of_another_type = json_error::<OrderId>(&text);
        assert!(at == 0 || of_another_type.ends_with("found `inv_`"));
        assert_hidden(&TEXT[4..], &of_another_type);
    }
}

#[test]
fn the_start_of_base64url_is_not_quoted_as_a_prefix() {
    for ulid in typed_ulid_tests::samples(2000).into_iter().skip(2) {
        let text = ulid.encode(Encoding::Base64Url);
        for input in [
            text.to_string(),
            format!("{text} is the token that I was sent"),
        ] {
            // A short start, or one of a few small letters, is just like an ordinary prefix.
            let message = InviteId::parse(&input).unwrap_err().to_string();
            assert!(!message.contains(&text[..8]), "{message}");
        }
    }
}

#[test]
fn an_id_in_place_of_an_enums_prefix_is_not_quoted() {
    for prefix in [TEXT, &TEXT[..16]] {
        let error = Subject::from_prefix_and_ulid(prefix, Ulid::NIL).unwrap_err();
        assert_hidden(&TEXT[4..], &error.to_string());
    }
}

#[test]
fn an_id_in_a_list_is_not_quoted_where_bytes_are_expected() {
    let list = rmp_serde::to_vec(&[TEXT]).unwrap();
    let error = rmp_serde::from_slice::<As<InviteId, form::Native>>(&list).unwrap_err();
    assert_eq!(
        error.to_string(),
        "invalid value: a list that cannot be read as bytes, expected InviteId as a string or 16 bytes"
    );
}

#[tokio::test]
async fn graphql_does_not_quote_an_id_in_a_list_or_without_its_quotes() {
    struct Query;

    #[Object]
    impl Query {
        async fn invite(&self, id: InviteId) -> InviteId {
            id
        }
    }

    let schema = Schema::new(Query, EmptyMutation, EmptySubscription);
    for value in [TEXT, &format!("[{TEXT:?}]"), &format!("{{id: {TEXT:?}}}")] {
        let reply = schema.execute(format!("{{ invite(id: {value}) }}")).await;
        assert_eq!(
            reply.errors[0].message,
            r#"Failed to parse "InviteId": invalid InviteId: expected a string"#
        );
    }
}

/// Every message that `spec` can give for `input`, from each parser and from a database read.
fn messages(spec: TypeSpec, input: &str) -> Vec<String> {
    let stores: &[Store] = match spec {
        TypeSpec::Id(_) => &Store::ALL,
        TypeSpec::Enum(_) => &[Store::Text],
    };
    let forms = stores.iter().map(|store| spec.parse_as(*store, input));
    let parsed = forms.chain([spec.parse_lenient(input)]);
    let mut messages = Vec::from_iter(parsed.filter_map(|read| Some(format!("{:?}", read.err()?))));
    for &store in stores {
        for value in [StoredValue::Text, |bytes| StoredValue::Blob(bytes)] {
            let value = value(input.as_bytes());
            if value.to_id(spec, store).is_none() {
                messages.push(value.refusal(spec, store, OddColumn::As).to_string());
            }
        }
    }
    messages
}

#[test]
fn no_error_quotes_an_id_that_has_ordinary_text_around_it() {
    const HEADS: [&str; 7] = ["", "k_", "inv_", "inv-", "inv:", "ord_", "payment_intent_"];
    const AROUND: [&str; 24] = [
        "",
        "",
        "_",
        "_",
        "__",
        "\\_",
        "-",
        ":",
        " ",
        ".",
        "*",
        "\"",
        "/",
        "\r\n",
        "é",
        "id",
        "token",
        "Bearer ",
        "invite_id=",
        "_copy",
        "_v2",
        "inv_",
        "urn:uuid:",
        "-old_",
    ];
    let mut rng = Rng::with_seed(4);
    let any_text = |rng: &mut Rng| TextSpec {
        head: rng.choice(HEADS).unwrap(),
        format: rng.choice(Format::ALL).unwrap(),
    };
    let mut count = 0;
    for _ in 0..3000 {
        let (own, other) = (any_text(&mut rng), any_text(&mut rng));
        let suffix = Ulid::from_u128(rng.u128(..)).encode(own.format.encoding());
        let mut around = || rng.choice(AROUND).unwrap().to_owned() + rng.choice(AROUND).unwrap();
        let (id, before, after) = (format!("{}{suffix}", own.head), around(), around());
        let input = match rng.u8(..6) {
            0 => format!("{id}{before}{id}"),
            1 => format!("{id}{after}"),
            2 => format!("{}{}", own.head, suffix.to_uppercase()),
            3 => id.to_lowercase(),
            _ => format!("{before}{id}{after}"),
        };
        let types = [vec![own], vec![other], vec![other, own]].map(|texts| {
            TypeSpec::Id(Box::leak(Box::new(IdSpec {
                texts: texts.leak(),
                ..*IdSpec::ULID
            })))
        });
        let specs = types.into_iter().chain([Subject::__TYPE]);
        let decoded = Ulid::decode(&input, Encoding::Base64Url).err();
        let all = specs.flat_map(|spec| messages(spec, &input));
        for message in all.chain(decoded.map(|error| error.to_string())) {
            assert_hidden(&suffix, &message);
            count += 1;
        }
    }
    assert!(count > 150_000, "{count}");
}
