use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use released_0_1::*;
use typed_ulid::{
    As, Encoding, Generator, IdText, ParseError, ParseErrorKind, RangeError, TypedId, Ulid, form,
    id,
};

const BARE: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";
const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";
const BITS: u128 = 0x0177386999ddbb7a596c0e4b151b7605;
const MS: u64 = 1_611_559_180_765;
const X: Ulid = id!(Ulid, BARE);
const ORDER: OrderId = id!(OrderId, "order_01EWW6K6EXQDX5JV0E9CAHPXG5",);

fn time() -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(MS)
}

fn is_plain<T: Copy + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}

#[test]
fn ulid() -> Result<(), Box<dyn Error>> {
    const MADE: [Ulid; 4] = [
        Ulid::from_u128(X.to_u128()),
        Ulid::from_bytes(X.to_bytes()),
        Ulid::from_bytes(*X.as_bytes()),
        match (Ulid::from_parts(X.unix_ms(), X.random()), Ulid::parse(BARE)) {
            (Ok(joined), Ok(_)) => joined,
            _ => Ulid::NIL,
        },
    ];
    is_plain::<Ulid>();
    assert_eq!(MADE.map(Ulid::to_u128), [BITS; 4]);
    assert_eq!([Ulid::NIL.to_u128(), Ulid::MAX.to_u128()], [0, u128::MAX]);
    let read = [
        BARE.parse(),
        Ulid::try_from(BARE),
        Ulid::try_from(BARE.to_owned()),
        Ulid::parse_lenient(UUID),
    ];
    assert_eq!(read, [Ok(X); 4]);
    assert_eq!(
        [String::from(X), format!("{X}"), format!("{X:?}")],
        [BARE; 3]
    );
    assert_eq!(Ulid::from(uuid::Uuid::from(X)), X);
    assert_eq!(HashSet::from([X, X]).len(), 1);

    assert!(Ulid::generate() < Ulid::generate_many(2)[1]);
    assert_eq!(Ulid::generate_at(time())?.timestamp(), time());
    assert!((Ulid::min_at(time())?..=Ulid::max_at(time())?).contains(&X));
    assert!(Ulid::range(time()..SystemTime::now())?.contains(&X));
    Ok(())
}

#[test]
fn encodings_and_text() {
    is_plain::<Encoding>();
    is_plain::<IdText>();
    for (encoding, expected) in HashSet::from([
        (Encoding::Base32, BARE),
        (Encoding::Base32Lower, "01eww6k6exqdx5jv0e9cahpxg5"),
        (Encoding::Base62, "02lTWS4gyBls26RavQj9sr"),
        (Encoding::Base64Url, "AXc4aZndu3pZbA5LFRt2BQ"),
        (Encoding::Hex, "0177386999ddbb7a596c0e4b151b7605"),
        (Encoding::Uuid, UUID),
    ]) {
        let text: IdText = X.encode(encoding);
        assert!(text == expected && text == *expected);
        assert_eq!(
            [text.as_str(), text.as_ref(), &*text, &format!("{text}")],
            [expected; 4]
        );
        assert_eq!(Ulid::decode(expected, encoding), Ok(X));
    }
}

#[test]
fn errors() {
    const ERROR: (ParseErrorKind, Option<usize>) = match OrderId::parse("ord_!") {
        Err(error) => (error.kind(), error.position()),
        Ok(_) => panic!(),
    };
    is_plain::<ParseError>();
    is_plain::<ParseErrorKind>();
    is_plain::<RangeError>();
    assert_eq!(ERROR, (ParseErrorKind::Character, Some(4)));
    for (kind, text) in HashSet::from([
        (ParseErrorKind::Length, "ord_0"),
        (ParseErrorKind::Prefix, BARE),
        (ParseErrorKind::Overflow, "ord_81EWW6K6EXQDX5JV0E9CAHPXG5"),
    ]) {
        let error: Box<dyn Error> = text.parse::<OrderId>().unwrap_err().into();
        assert_eq!(error.downcast_ref().map(ParseError::kind), Some(kind));
    }
    let error: Box<dyn Error> = Ulid::from_parts(1 << 48, [0; 10]).unwrap_err().into();
    assert!(error.is::<RangeError>());
}

#[test]
fn generator() {
    const GENERATORS: [Generator; 2] = [Generator::new(), Generator::uuid_v7()];
    let [plain, version_7] = GENERATORS;
    let made = [plain.clone(), Generator::default(), version_7]
        .map(|mut generator| generator.generate(MS, [0x11; 10]).unwrap().to_u128());
    let expected = [
        0x0177386999dd11111111111111111111,
        0x0177386999dd71118451111111111111,
    ];
    assert_eq!(made, [expected[0], expected[0], expected[1]], "{plain:?}");
}

fn check_trait<T: TypedId>(prefix: &str, text: &str) -> Result<(), Box<dyn Error>> {
    fn has_supertraits<T: Copy + Ord + Hash + Debug + Send + Sync + 'static>(_: T) {}

    let id = T::from_ulid(X);
    has_supertraits(id);
    assert_eq!(
        (T::PREFIX, id.to_ulid(), id.unix_ms(), id.timestamp()),
        (prefix, X, MS, time())
    );
    assert_eq!([id.to_text().as_str(), &id.to_string()], [text; 2]);
    assert_eq!(
        [T::parse(text), text.parse(), T::parse_lenient(UUID)],
        [Ok(id); 3]
    );
    assert!(T::generate() < T::generate_many(1)[0]);
    assert_eq!(T::generate_at(time())?.unix_ms(), MS);
    assert!(T::min_at(time())? < id && id < T::max_at(time())?);
    let bounds: Range<T> = T::range(time()..SystemTime::now())?;
    assert!(bounds.contains(&id));
    assert_eq!(own_items::describe(id), ("own", prefix, Some(id)));
    Ok(())
}

#[test]
fn the_trait_with_every_option() -> Result<(), Box<dyn Error>> {
    check_trait::<NativeId>("a", "a_01EWW6K6EXQDX5JV0E9CAHPXG5")?;
    check_trait::<BytesId>("b", "b_01eww6k6exqdx5jv0e9cahpxg5")?;
    check_trait::<TextId>("c", "c_02lTWS4gyBls26RavQj9sr")?;
    check_trait::<BareId>("d", "d_01eww6k6exqdx5jv0e9cahpxg5")?;
    check_trait::<BareLowerId>("", BARE)?;
    check_trait::<UuidTextId>("f", "f_01EWW6K6EXQDX5JV0E9CAHPXG5")?;
    check_trait::<NamedFieldId>("skip", "skip_01EWW6K6EXQDX5JV0E9CAHPXG5")?;
    let version_7: [Ulid; 3] = [
        BareId::generate().into(),
        BareLowerId::generate().into(),
        UuidTextId::generate().into(),
    ];
    assert_eq!(
        version_7.map(|id| uuid::Uuid::from(id).get_version_num()),
        [7; 3]
    );
    Ok(())
}

mod without_the_trait {
    use super::{BTreeSet, MS, ORDER, OrderId, X, time};

    #[test]
    fn inherent_items_and_conversions() {
        const FACTS: (&str, u64, OrderId) = (
            OrderId::PREFIX,
            ORDER.unix_ms(),
            OrderId::from_ulid(ORDER.to_ulid()),
        );
        let text = format!("ord_{X}");
        assert_eq!((FACTS, ORDER.timestamp()), (("ord", MS, ORDER), time()));
        assert_eq!(
            [String::from(ORDER), format!("{ORDER:?}")],
            [text.as_str(); 2]
        );
        assert_eq!(
            [OrderId::try_from(text.as_str()), OrderId::try_from(text)],
            [Ok(ORDER); 2]
        );
        assert_eq!(
            BTreeSet::from([OrderId::generate(), ORDER]).first(),
            Some(&ORDER)
        );
    }
}

#[test]
fn as_and_serde() {
    macro_rules! check {
        ($($form:ident $text:expr,)*) => {$(
            let wrapped = const { As::<OrderId, form::$form>::new(ORDER) };
            is_plain::<As<OrderId, form::$form>>();
            assert_eq!([wrapped.id(), wrapped.into()], [ORDER; 2]);
            assert!(HashSet::from([wrapped]).contains(&ORDER.into()) && wrapped.cmp(&wrapped).is_eq());
            assert_eq!(serde_json::to_value(wrapped).unwrap(), $text);
            assert_eq!(serde_json::from_value($text.into()).ok(), Some(wrapped));
        )*};
    }
    check! {
        Native UUID,
        Bytes UUID,
        Text format!("ord_{BARE}"),
        Bare BARE,
        BareLower BARE.to_lowercase(),
        UuidText UUID,
    }
    assert_eq!(serde_json::to_value(ORDER).unwrap(), format!("ord_{BARE}"));
    assert_eq!(
        serde_json::from_value(BARE.into()).ok(),
        Some(NativeId::from_ulid(X))
    );
    assert_eq!(
        serde_json::from_value(UUID.into()).ok(),
        Some(BytesId::from_ulid(X))
    );
}

#[test]
fn schemas() {
    let schema = schemars::schema_for!(OrderId).to_value();
    assert_eq!([&schema["title"], &schema["type"]], ["OrderId", "string"]);
    let open_api = serde_json::to_value(<OrderId as utoipa::PartialSchema>::schema()).unwrap();
    assert_eq!(open_api["pattern"].as_str().unwrap(), schema["pattern"]);
    assert_eq!(<OrderId as utoipa::ToSchema>::name(), "OrderId");
}
