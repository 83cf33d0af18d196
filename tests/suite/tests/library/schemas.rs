use regex::Regex;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use typed_ulid::{Encoding, TypedId, Ulid};
use typed_ulid_tests::X;
use utoipa::{IntoParams, OpenApi, ToSchema};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, schemars, utoipa)]
struct OrderId(Ulid);

/// `text`, and each text that one character's change makes of it.
pub fn changes(text: &str) -> Vec<String> {
    let mut changed = vec![text.to_owned()];
    for index in 0..=text.len() {
        let (head, tail) = text.split_at(index);
        let rest = tail.get(1..).unwrap_or_default();
        changed.push(format!("{head}{rest}"));
        for character in ('\0'..='\x7f').chain(['é', '\u{212a}', '\u{660}']) {
            changed.extend([
                format!("{head}{character}{tail}"),
                format!("{head}{character}{rest}"),
            ]);
        }
    }
    changed
}

/// The schema of `T`, which must be the same in every version of both libraries.
pub fn schema_in_every_library<
    T: JsonSchema + schemars09::JsonSchema + schemars08::JsonSchema + ToSchema + utoipa5::ToSchema,
>() -> Value {
    let schema = json!(<T as utoipa::PartialSchema>::schema());
    assert_eq!(schema, json!(<T as utoipa5::PartialSchema>::schema()));
    assert_eq!(
        schema,
        json!(<T as JsonSchema>::json_schema(&mut Default::default()))
    );
    assert_eq!(
        schema,
        json!(<T as schemars08::JsonSchema>::json_schema(
            &mut Default::default()
        ))
    );
    assert_eq!(
        schema,
        json!(<T as schemars09::JsonSchema>::json_schema(
            &mut Default::default()
        ))
    );
    schema
}

fn check_agreement<T: TypedId + DeserializeOwned>(schema: Value) {
    assert!(T::parse(schema["examples"][0].as_str().unwrap()).is_ok());
    let pattern = Regex::new(schema["pattern"].as_str().unwrap()).unwrap();

    let text = T::from_ulid(X).to_string();
    let suffix = text.rsplit('_').next().unwrap();
    let mut lengths = Vec::new();
    for start in [
        &text,
        &format!("old2_{suffix}"),
        &format!("old_{suffix}"),
        suffix,
        &format!("old_{X}"),
        &X.encode(Encoding::Base32),
        &X.encode(Encoding::Hex),
        &X.encode(Encoding::Uuid),
        &format!("urn:uuid:{}", X.encode(Encoding::Uuid)),
    ] {
        for candidate in changes(start) {
            let is_read = serde_json::from_value::<T>(json!(candidate)).is_ok();
            assert_eq!(
                pattern.is_match(&candidate),
                is_read,
                "{candidate:?} and {pattern}"
            );
            lengths.extend(is_read.then_some(candidate.len()));
        }
    }
    assert_eq!(
        json!([lengths.iter().min(), lengths.iter().max()]),
        json!([schema["minLength"], schema["maxLength"]])
    );
}

macro_rules! agreement_tests {
    ($($test:ident: $format:literal,)*) => {$(
        #[test]
        fn $test() {
            agreement_tests!(@one $format, prefix = "ord", serde);
            agreement_tests!(@one $format, prefix = "line_item", also_reads(prefix = "old", format = $format), serde);
            agreement_tests!(@one $format, prefix = "ord", also_reads(no_prefix, format = $format), serde(text));
            agreement_tests!(@one $format, prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(text));
            agreement_tests!(@one $format, prefix = "ord", also_reads(prefix = "old"), also_reads(no_prefix), serde);
        }
    )*};
    (@one $format:literal, $($keys:tt)*) => {{
        #[derive(TypedId)]
        #[typed_id(name = "Id", format = $format, schemars, schemars09, schemars08, utoipa, utoipa5, $($keys)*)]
        struct Id(Ulid);
        check_agreement::<Id>(schema_in_every_library::<Id>());
    }};
}

agreement_tests! {
    upper_patterns_take_what_serde_takes: "upper",
    lower_patterns_take_what_serde_takes: "lower",
    base62_patterns_take_what_serde_takes: "base62",
    typeid_patterns_take_what_serde_takes: "typeid",
    uuid_patterns_take_what_serde_takes: "uuid",
    hex_patterns_take_what_serde_takes: "hex",
}

/// With `format = "uuid"` there is no pattern; `plain_uuid` covers that.
#[test]
fn patterns_without_a_prefix_take_what_serde_takes() {
    agreement_tests!(@one "upper", no_prefix, also_reads(no_prefix, format = "uuid"), serde(text));
    agreement_tests!(@one "lower", no_prefix, also_reads(no_prefix, format = "uuid"), serde(text));
    agreement_tests!(@one "base62", no_prefix, also_reads(no_prefix, format = "uuid"), serde(text));
    agreement_tests!(@one "typeid", no_prefix, also_reads(no_prefix, format = "uuid"), serde(text));
}

#[test]
fn the_pattern_of_any_list_of_texts_takes_what_the_parser_takes() {
    use ulid_core::__private::{Format, IdSpec, TextSpec, TypeSpec};

    let mut rng = fastrand::Rng::with_seed(9);
    let any_text = |rng: &mut fastrand::Rng| TextSpec {
        head: rng
            .choice([
                "",
                "",
                "ord_",
                "ord-",
                "Ord:",
                "ord_line_",
                "urn:",
                "abcdef12-",
            ])
            .unwrap(),
        format: rng.choice(Format::ALL).unwrap(),
    };
    let mut accepted = 0;
    for _ in 0..150 {
        let texts: Vec<TextSpec> = (0..rng.usize(2..=4)).map(|_| any_text(&mut rng)).collect();
        let spec = TypeSpec::Id(Box::leak(Box::new(IdSpec {
            texts: texts.clone().leak(),
            ..*IdSpec::ULID
        })));
        let schema = ulid_integrations::libraries::schemars::schema(spec).to_value();
        let pattern = Regex::new(schema["pattern"].as_str().unwrap()).unwrap();
        let lengths = schema["minLength"].as_u64().unwrap()..=schema["maxLength"].as_u64().unwrap();
        for text in texts
            .into_iter()
            .chain([any_text(&mut rng), any_text(&mut rng)])
        {
            let written = format!("{}{}", text.head, X.encode(text.format.encoding()));
            let respelled = [
                written.to_uppercase(),
                format!("{{{written}}}"),
                format!("URN:uuid:{written}"),
                written.clone(),
            ];
            let changed = changes(&written);
            for input in rng
                .choose_multiple(changed, 100)
                .into_iter()
                .chain(respelled)
            {
                let is_valid = pattern.is_match(&input) && lengths.contains(&(input.len() as u64));
                match spec.parse(&input) {
                    // No short pattern holds the exact bound of base62.
                    Err(error) if error.kind() == typed_ulid::ParseErrorKind::Overflow => {}
                    read => assert_eq!(read.is_ok(), is_valid, "{input:?} and {pattern}"),
                }
                accepted += usize::from(is_valid);
            }
        }
    }
    assert!(accepted > 3000, "{accepted}");
}

#[test]
fn a_description_is_the_doc_comment_or_the_given_text() {
    /// One checkout.
    ///
    #[doc = concat!("It has", " lines.")]
    #[derive(TypedId)]
    #[typed_id(
        prefix = "ord",
        description,
        schemars,
        schemars09,
        schemars08,
        utoipa,
        utoipa5
    )]
    struct Documented(Ulid);

    /// For programmers only.
    #[derive(typed_ulid::IdEnum)]
    #[typed_id(
        description = "Any ID",
        schemars,
        schemars09,
        schemars08,
        utoipa,
        utoipa5
    )]
    enum Given {
        Order(Documented),
    }

    /// For programmers only.
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", schemars, schemars09, schemars08, utoipa, utoipa5)]
    struct Unasked(Ulid);

    assert_eq!(
        schema_in_every_library::<Documented>()["description"],
        "One checkout.\n\nIt has lines."
    );
    assert_eq!(schema_in_every_library::<Given>()["description"], "Any ID");
    assert_eq!(schema_in_every_library::<Unasked>(), order_id_schema());
}

#[test]
fn a_repeated_library_adds_its_options() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", serde)]
    #[typed_id(serde(bytes))]
    struct Id(Ulid);

    assert_eq!(postcard::to_allocvec(&Id(X)).unwrap()[1..], X.to_bytes());
}

#[test]
fn the_name_option_names_the_schema_in_every_library() {
    #[derive(TypedId)]
    #[typed_id(prefix = "usr", name = "UserId", schemars, schemars08, utoipa, utoipa5)]
    struct Id(Ulid);

    let older = [
        <Id as schemars08::JsonSchema>::schema_name().into(),
        <Id as utoipa5::ToSchema>::name(),
    ];
    assert_eq!([[Id::schema_name(), Id::name()], older], [["UserId"; 2]; 2]);
}

#[derive(serde::Serialize, JsonSchema, ToSchema)]
struct Order {
    id: OrderId,
    parent: Option<OrderId>,
    children: Vec<OrderId>,
}

fn order_id_schema() -> Value {
    json!({
        "type": "string",
        "pattern": "^ord_[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$",
        "minLength": 30,
        "maxLength": 30,
        "examples": ["ord_01EWW6K6EXFDX9JV0E9CAHPXG5"],
    })
}

fn check_fields(fields: &Value, reference: &str) {
    assert_eq!(fields["id"]["$ref"], reference);
    assert_eq!(fields["children"]["items"]["$ref"], reference);
    assert!(
        fields["parent"].to_string().contains(reference)
            && fields["parent"].to_string().contains("null")
    );
}

#[test]
fn schemars_refers_to_one_named_schema() {
    let schema = schemars::schema_for!(Order).to_value();
    assert_eq!(schema["$defs"], json!({ "OrderId": order_id_schema() }));
    check_fields(&schema["properties"], "#/$defs/OrderId");
}

#[test]
fn schemars_keeps_two_types_of_one_name_apart() {
    mod legacy {
        #[derive(typed_ulid::TypedId)]
        #[typed_id(prefix = "old", schemars)]
        pub struct OrderId(typed_ulid::Ulid);
    }
    let schema = schemars::schema_for!((OrderId, legacy::OrderId)).to_value();
    assert_eq!(schema["$defs"].as_object().unwrap().len(), 2);
}

#[test]
fn schemars_08_ignores_the_keys_of_a_map() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", schemars08)]
    struct Id(Ulid);

    let map = json!(schemars08::schema_for!(std::collections::BTreeMap<Id, u32>));
    assert!(map["type"] == "object" && !map.to_string().contains("ord_"));
}

#[test]
fn utoipa_refers_to_it_from_fields_and_generic_arguments() {
    #[derive(serde::Serialize, ToSchema)]
    struct Page<T> {
        items: Vec<T>,
    }

    #[derive(OpenApi)]
    #[openapi(components(schemas(Order, Page<OrderId>)))]
    struct Api;

    let schemas = &json!(Api::openapi())["components"]["schemas"];
    assert_eq!(schemas["OrderId"], order_id_schema());
    check_fields(
        &schemas["Order"]["properties"],
        "#/components/schemas/OrderId",
    );
    assert_eq!(
        schemas["Page_OrderId"]["properties"]["items"]["items"],
        order_id_schema()
    );
}

#[test]
#[expect(dead_code, reason = "only the description of the handler is used")]
fn utoipa_describes_path_and_query_parameters() {
    #[derive(IntoParams)]
    #[into_params(parameter_in = Query)]
    struct Paging {
        starting_after: Option<OrderId>,
    }

    #[utoipa::path(get, path = "/orders/{id}", params(("id" = OrderId, Path), Paging, ("before" = inline(OrderId), Query)))]
    fn related() {}

    // utoipa collects the schemas of bodies by itself, but not those of parameters.
    #[derive(OpenApi)]
    #[openapi(paths(related), components(schemas(OrderId)))]
    struct Api;

    let document = json!(Api::openapi());
    let parameters = &document["paths"]["/orders/{id}"]["get"]["parameters"];
    assert_eq!(
        parameters[0]["schema"]["$ref"],
        "#/components/schemas/OrderId"
    );
    assert!(
        parameters[1]["schema"]
            .to_string()
            .contains("#/components/schemas/OrderId")
    );
    assert_eq!(parameters[2]["schema"], order_id_schema());
    assert_eq!(
        document["components"]["schemas"]["OrderId"],
        order_id_schema()
    );
}

#[test]
fn random_changes_only_the_version_of_the_example() {
    #[derive(TypedId)]
    #[typed_id(
        prefix = "ord",
        random,
        schemars,
        schemars09,
        schemars08,
        utoipa,
        utoipa5
    )]
    struct RandomId(Ulid);

    #[derive(typed_ulid::IdEnum)]
    #[typed_id(schemars, schemars09, schemars08, utoipa, utoipa5)]
    enum Subject {
        Random(RandomId),
    }

    let mut expected = json!(<OrderId as utoipa::PartialSchema>::schema());
    assert_eq!(
        expected["examples"],
        json!(["ord_01EWW6K6EXFDX9JV0E9CAHPXG5"])
    );
    expected["examples"] = json!(["ord_01EWW6K6EX9DX9JV0E9CAHPXG5"]);
    assert_eq!(schema_in_every_library::<RandomId>(), expected);
    assert_eq!(schema_in_every_library::<Subject>(), expected);
    let as_uuid = schema_in_every_library::<typed_ulid::As<RandomId, typed_ulid::form::UuidText>>();
    assert_eq!(
        as_uuid["examples"][0],
        "01773869-99dd-4b7a-996c-0e4b151b7605"
    );
}
