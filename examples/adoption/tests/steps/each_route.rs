//! What keeps working at each step, and what must wait. This file is compiled once for each route.

use serde::Deserialize;
use serde_json::{Value, json};
use typed_ulid::Ulid;
use uuid::Uuid;

use super::ROUTE;
use crate::fleet::{Fleet, id_of};

/// A version 4 UUID, and the same 128 bits as step 3 writes them.
const OLD_ORDER: &str = "f47ac10b-58cc-4372-a567-0e02b2c3d479";
const OLD_ORDER_PREFIXED: &str = "ord_7MFB0GPP6C8DSAASRE0ASC7N3S";

/// What a client that was written for step 0 makes of an order.
#[derive(Deserialize)]
struct OldClientsOrder {
    customer_id: Uuid,
}

fn read_as_old_client(reply: Value) -> Option<OldClientsOrder> {
    serde_json::from_value(reply).ok()
}

async fn with_old_order() -> (Fleet, String) {
    let fleet = Fleet::start(ROUTE).await;
    let customer = fleet.steps[0].new_customer().await;
    sqlx::query("INSERT INTO orders VALUES ($1::uuid, $2::uuid, gen_random_uuid())")
        .bind(OLD_ORDER)
        .bind(&customer)
        .execute(&fleet.db)
        .await
        .unwrap();
    (fleet, customer)
}

#[tokio::test]
async fn the_uuid_that_a_client_kept_finds_its_row_until_step_4() {
    let (fleet, customer) = with_old_order().await;
    let expected = [OLD_ORDER, OLD_ORDER, OLD_ORDER, OLD_ORDER_PREFIXED];
    for (instance, expected) in fleet.steps.iter().zip(expected) {
        assert_eq!(id_of(&instance.order(OLD_ORDER).await.unwrap()), expected);
        assert!(instance.order_for(&customer).await.is_ok());
    }
    let last = &fleet.steps[4];
    assert_eq!(last.order(OLD_ORDER).await, Err(400));
    assert_eq!(
        id_of(&last.order(OLD_ORDER_PREFIXED).await.unwrap()),
        OLD_ORDER_PREFIXED
    );
    fleet.remove().await;
}

#[tokio::test]
async fn replies_are_unchanged_until_step_3_which_must_wait_for_clients_that_parse_uuids() {
    let (fleet, customer) = with_old_order().await;
    let before = fleet.steps[0].order(OLD_ORDER).await.unwrap();
    for instance in &fleet.steps[..3] {
        assert_eq!(instance.order(OLD_ORDER).await.unwrap(), before);
        let new = read_as_old_client(instance.order_for(&customer).await.unwrap());
        assert_eq!(new.unwrap().customer_id.to_string(), customer);
    }
    let after = fleet.steps[3].order(OLD_ORDER).await.unwrap();
    assert!(read_as_old_client(after).is_none());
    fleet.remove().await;
}

#[tokio::test]
async fn each_step_reads_the_text_of_its_neighbours() {
    let fleet = Fleet::start(ROUTE).await;
    for (writer_step, writer) in fleet.steps.iter().enumerate() {
        let order = writer.new_order().await;
        let customer = order["customer_id"].as_str().unwrap();
        for (reader_step, reader) in fleet.steps.iter().enumerate() {
            let in_path = reader.order(&id_of(&order)).await;
            let in_body = reader.order_for(customer).await;
            if matches!((writer_step, reader_step), (3.., ..2) | (..3, 4)) {
                assert!(writer_step.abs_diff(reader_step) > 1);
                assert_eq!((in_path, in_body), (Err(400), Err(422)));
            } else {
                assert_eq!(in_path.unwrap()["receipt_token"], order["receipt_token"]);
                assert!(in_body.is_ok());
            }
        }
    }
    fleet.remove().await;
}

#[tokio::test]
async fn every_step_reads_the_rows_and_binary_messages_of_every_other() {
    let fleet = Fleet::start(ROUTE).await;
    for writer in &fleet.steps {
        for reader in &fleet.steps {
            let order = writer.new_order().await;
            let shipped = reader.ship_next().await.unwrap();
            assert_eq!(shipped["receipt_token"], order["receipt_token"]);
        }
    }
    fleet.remove().await;
}

#[tokio::test]
async fn every_spelling_of_a_uuid_is_read_until_step_4() {
    let (fleet, _) = with_old_order().await;
    let other_spellings = [
        OLD_ORDER.to_uppercase(),
        OLD_ORDER.replace('-', ""),
        format!("%7B{OLD_ORDER}%7D"),
        format!("urn:uuid:{OLD_ORDER}"),
    ];
    for (step, instance) in fleet.steps.iter().enumerate() {
        for spelling in &other_spellings {
            let refusal = instance.order(spelling).await.err();
            assert_eq!(refusal, (step == 4).then_some(400), "{step} {spelling}");
        }
    }
    fleet.remove().await;
}

#[tokio::test]
async fn the_rows_of_every_step_are_listed_together_in_their_order() {
    let (fleet, customer) = with_old_order().await;
    let mut ids = vec![OLD_ORDER.to_owned()];
    for instance in &fleet.steps[..3] {
        ids.push(id_of(&instance.order_for(&customer).await.unwrap()));
    }
    let listed = fleet.steps[0]
        .get(&format!("/customers/{customer}/orders"))
        .await
        .unwrap();
    assert_eq!(
        listed
            .as_array()
            .unwrap()
            .iter()
            .map(id_of)
            .collect::<Vec<_>>(),
        ids
    );
    fleet.remove().await;
}

#[tokio::test]
async fn the_lock_key_the_event_and_the_rows_stay_the_same_while_replies_gain_the_prefix() {
    let fleet = Fleet::start(ROUTE).await;
    let customer = fleet.steps[0].new_customer().await;
    let prefixed = format!("cus_{}", Ulid::from(customer.parse::<Uuid>().unwrap()));
    for (step, instance) in fleet.steps.iter().enumerate() {
        let sent = if step < 3 { &customer } else { &prefixed };
        let mut checkout = fleet.db.begin().await.unwrap();
        let lock = sqlx::query("SELECT pg_advisory_xact_lock(hashtext($1))")
            .bind(format!("checkout:{customer}"));
        lock.execute(&mut *checkout).await.unwrap();
        assert_eq!(instance.order_for(sent).await, Err(409));
        checkout.rollback().await.unwrap();

        let reply = instance.order_for(sent).await.unwrap();
        let take =
            "WITH o AS (DELETE FROM orders RETURNING *), e AS (DELETE FROM events RETURNING *),
                         s AS (DELETE FROM shipments RETURNING *)
                    SELECT id, customer_id::text, payload::text, message FROM o, e, s";
        let (id, customer_id, event, message): (Uuid, String, String, Vec<u8>) =
            sqlx::query_as(take).fetch_one(&fleet.db).await.unwrap();
        assert_eq!(customer_id, customer);
        assert_eq!(event, format!(r#"{{"order_id": "{id}"}}"#));
        assert_eq!(message, [&[16], &id.as_bytes()[..]].concat());

        let shown = if step < 3 {
            id.to_string()
        } else {
            format!("ord_{}", Ulid::from(id))
        };
        assert_eq!(
            (id_of(&reply), &reply["customer_id"]),
            (shown, &json!(sent))
        );
    }
    fleet.remove().await;
}

#[tokio::test]
async fn a_mixed_up_id_is_refused_once_it_has_a_prefix() {
    let fleet = Fleet::start(ROUTE).await;
    let [_, plain, _, prefixed, _] = &fleet.steps;
    assert_eq!(plain.order(&plain.new_customer().await).await, Err(404));
    assert_eq!(
        prefixed.order(&prefixed.new_customer().await).await,
        Err(400)
    );
    fleet.remove().await;
}

#[tokio::test]
async fn step_1_leaves_the_document_as_it_is_and_step_2_widens_it() {
    let fleet = Fleet::start(ROUTE).await;
    let mut documents = Vec::new();
    for instance in &fleet.steps {
        documents.push(instance.get("/openapi.json").await.unwrap());
    }
    assert_eq!(documents[0], documents[1]);

    for (step, document) in documents.iter().enumerate() {
        let reference = &document["components"]["schemas"]["Order"]["properties"]["id"]["$ref"];
        assert_eq!(reference, "#/components/schemas/OrderId");
        let schema = document.pointer(&reference.as_str().unwrap()[1..]).unwrap();
        let uuid = json!({"type": "string", "format": "uuid", "description": "One checkout."});
        assert_eq!(*schema == uuid, step < 2, "{step} {schema}");
        assert_eq!(schema["description"], uuid["description"]);
    }
    fleet.remove().await;
}
