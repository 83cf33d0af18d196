//! `format = "hex"`, `separator`, capitals and `also_reads`, by example.

use typed_ulid::ParseErrorKind::{Character, Length, Prefix};
use typed_ulid::{IdEnum, TypedId, Ulid, id};

use crate::X;

const BARE: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";
const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";
const HEX: &str = "0177386999ddbb7a596c0e4b151b7605";

#[derive(TypedId)]
#[typed_id(prefix = "req", format = "hex")]
struct RequestId(Ulid);

#[derive(TypedId)]
#[typed_id(
    prefix = "Dep",
    also_reads(prefix = "Deploy", separator = "-"),
    separator = "-"
)]
struct DeployId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "acct_user", separator = ":", format = "uuid")]
struct AccountId(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"))]
struct ReadsPrefixes(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"))]
#[typed_id(also_reads(prefix = "ord", format = "hex", separator = "-"))]
struct WritesPrefixes(Ulid);

#[derive(IdEnum)]
enum Any {
    Request(RequestId),
    Deploy(DeployId),
    Account(AccountId),
    Order(WritesPrefixes),
}

fn read<T: TypedId>(text: &str) -> Option<Ulid> {
    let id = text.parse::<T>().ok();
    assert_eq!(T::parse(text).ok(), id, "{text}");
    id.map(T::to_ulid)
}

fn refusal<T: TypedId>(text: &str) -> String {
    let message = T::parse(text).unwrap_err().to_string();
    message.split_once(": ").unwrap().1.to_owned()
}

#[test]
fn each_option_writes_its_text() {
    assert_eq!(RequestId(X).to_string(), format!("req_{HEX}"));
    assert_eq!(DeployId(X).to_string(), format!("Dep-{BARE}"));
    assert_eq!(AccountId(X).to_string(), format!("acct_user:{UUID}"));
    assert_eq!(ReadsPrefixes(X).to_string(), UUID);
    assert_eq!(WritesPrefixes(X).to_string(), format!("ord_{BARE}"));
    assert_eq!([DeployId::PREFIX, ReadsPrefixes::PREFIX], ["Dep", ""]);
}

#[test]
fn hex_is_read_in_either_case() {
    for suffix in [HEX.to_owned(), HEX.to_uppercase()] {
        assert_eq!(read::<RequestId>(&format!("req_{suffix}")), Some(X));
    }
    assert_eq!(
        refusal::<RequestId>(&format!("req_{}", &HEX[1..])),
        "expected 32 characters after the prefix, found 31"
    );
}

#[test]
fn capitals_and_the_separator_are_matched_exactly() {
    assert_eq!(read::<DeployId>(&format!("Deploy-{BARE}")), Some(X));
    for head in ["dep-", "DEP-", "Dep_", "cus-"] {
        assert_eq!(
            refusal::<DeployId>(&format!("{head}{BARE}")),
            format!("expected prefix `Dep-`, found `{head}`")
        );
    }
    assert_eq!(DeployId::parse(BARE).unwrap_err().kind(), Prefix);
    assert_eq!(AccountId::parse(UUID).unwrap_err().kind(), Prefix);
}

#[test]
fn the_lenient_parser_takes_any_case_but_no_other_prefix() {
    for text in [
        format!(" dep-{} ", BARE.to_lowercase()),
        "DEPLOY-01EWW-6K6EX-QDX5J-V0E9C-AHPXG5".to_owned(),
        format!("Dep-{UUID}"),
        BARE.to_owned(),
    ] {
        assert_eq!(DeployId::parse_lenient(&text), Ok(DeployId(X)), "{text}");
    }
    let error = DeployId::parse_lenient(&format!("cus-{BARE}")).unwrap_err();
    assert_eq!(error.kind(), Prefix);
    for text in [format!("REQ_{}", HEX.to_uppercase()), HEX.to_owned()] {
        assert_eq!(RequestId::parse_lenient(&text), Ok(RequestId(X)));
    }
}

#[test]
fn neighbouring_steps_read_each_others_text() {
    let spellings = [
        format!("ord_{BARE}"),
        UUID.to_uppercase(),
        HEX.to_owned(),
        format!("{{{UUID}}}"),
        format!("urn:uuid:{UUID}"),
    ];
    for text in spellings {
        assert_eq!(read::<ReadsPrefixes>(&text), Some(X), "{text}");
        assert_eq!(read::<WritesPrefixes>(&text), Some(X), "{text}");
        assert_eq!(WritesPrefixes::try_from(&*text), Ok(WritesPrefixes(X)));
        let pasted = format!("'{text}'\r\n");
        assert_eq!(ReadsPrefixes::parse_lenient(&pasted), Ok(ReadsPrefixes(X)));
    }
    const LITERAL: WritesPrefixes = id!(WritesPrefixes, "01773869-99dd-bb7a-596c-0e4b151b7605");
    assert_eq!(LITERAL, WritesPrefixes(X));
}

#[test]
fn also_reads_inherits_nothing() {
    assert_eq!(read::<WritesPrefixes>(&format!("ord-{HEX}")), Some(X));
    for text in [format!("ord_{UUID}"), format!("ord_{HEX}"), BARE.into()] {
        assert_eq!(read::<ReadsPrefixes>(&text), None, "{text}");
        assert_eq!(read::<WritesPrefixes>(&text), None, "{text}");
    }
}

#[test]
fn an_error_describes_the_text_whose_prefix_the_input_has() {
    let kind = |text: &str| ReadsPrefixes::parse(text).unwrap_err().kind();
    assert_eq!(kind(&format!("cus_{BARE}")), Prefix);
    assert_eq!(kind(&format!("ord_{}U", &BARE[1..])), Character);
    assert_eq!(kind(&UUID[..35]), Length);
    for (text, cause) in [
        (
            format!("ord_{}", &BARE[1..]),
            "expected 26 characters after the prefix, found 25",
        ),
        (UUID[..35].to_owned(), "expected 36 characters, found 35"),
    ] {
        assert_eq!(refusal::<ReadsPrefixes>(&text), cause);
        assert_eq!(refusal::<WritesPrefixes>(&text), cause);
    }
    assert_eq!(
        refusal::<ReadsPrefixes>(&format!("cus_{BARE}")),
        "expected a bare ID or prefix `ord_`, found `cus_`"
    );
    assert_eq!(
        refusal::<WritesPrefixes>(&format!("ord-{}", &HEX[1..])),
        "expected 32 characters after the prefix, found 31"
    );
}

#[test]
fn an_enum_reads_every_text_that_has_a_prefix() {
    for (text, expected) in [
        (format!("req_{HEX}"), Any::Request(RequestId(X))),
        (format!("Deploy-{BARE}"), Any::Deploy(DeployId(X))),
        (format!("acct_user:{UUID}"), Any::Account(AccountId(X))),
        (format!("ord_{BARE}"), Any::Order(WritesPrefixes(X))),
        (format!("ord-{HEX}"), Any::Order(WritesPrefixes(X))),
    ] {
        assert_eq!(text.parse(), Ok(expected));
        assert_eq!(Any::parse_lenient(&text.to_uppercase()), Ok(expected));
    }
    for text in [UUID.into(), format!("dep-{BARE}"), format!("req-{HEX}")] {
        assert_eq!(text.parse::<Any>().unwrap_err().kind(), Prefix, "{text}");
    }
    assert!(Any::parse_lenient(UUID).is_err());
}

#[test]
fn any_text_that_holds_a_uuid_implies_version_7() {
    let is_v7 = |ulid: Ulid| uuid::Uuid::from(ulid).get_version_num() == 7;
    assert!((0..64).all(|_| is_v7(RequestId::generate().0) && is_v7(WritesPrefixes::generate().0)));
}
