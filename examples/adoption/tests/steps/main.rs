//! What keeps working at each step, and what must wait. It needs PostgreSQL.

mod fleet;

use fleet::{Fleet, id_of};
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

/// A version 4 UUID, and the same 128 bits as step 3 writes them.
const OLD_ORDER: &str = "f47ac10b-58cc-4372-a567-0e02b2c3d479";
const OLD_ORDER_PREFIXED: &str = "ord_7MFB0GPP6C8DSAASRE0ASC7N3S";

/// What a client that was written for step 0 makes of an order.
#[derive(Deserialize)]
struct OldClientsOrder {
    id: Uuid,
    customer_id: Uuid,
    receipt_token: Uuid,
}

fn read_as_old_client(reply: Value) -> Option<OldClientsOrder> {
    serde_json::from_value(reply).ok()
}

async fn with_old_order() -> (Fleet, String) {
    let fleet = Fleet::start().await;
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
async fn every_step_finds_an_old_row_by_the_uuid_that_a_client_kept() {
    let (fleet, customer) = with_old_order().await;
    let expected = [OLD_ORDER, OLD_ORDER, OLD_ORDER, OLD_ORDER_PREFIXED];
    for (instance, expected) in fleet.steps.iter().zip(expected) {
        assert_eq!(id_of(&instance.order(OLD_ORDER).await.unwrap()), expected);
        assert!(instance.order_for(&customer).await.is_ok());
    }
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
async fn any_two_steps_can_run_side_by_side_except_step_3_beside_0_or_1() {
    let fleet = Fleet::start().await;
    for (writer_step, writer) in fleet.steps.iter().enumerate() {
        let order = writer.new_order().await;
        let customer = order["customer_id"].as_str().unwrap();
        for (reader_step, reader) in fleet.steps.iter().enumerate() {
            let in_path = reader.order(&id_of(&order)).await;
            let in_body = reader.order_for(customer).await;
            if writer_step == 3 && reader_step < 2 {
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
    let fleet = Fleet::start().await;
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
async fn step_2_must_wait_for_clients_that_spell_a_uuid_another_way() {
    let (fleet, _) = with_old_order().await;
    let other_spellings = [
        OLD_ORDER.replace('-', ""),
        format!("%7B{OLD_ORDER}%7D"),
        format!("urn:uuid:{OLD_ORDER}"),
    ];
    for (step, instance) in fleet.steps.iter().enumerate() {
        assert!(instance.order(&OLD_ORDER.to_uppercase()).await.is_ok());
        for spelling in &other_spellings {
            let refusal = instance.order(spelling).await.err();
            assert_eq!(refusal, (step >= 2).then_some(400), "{step} {spelling}");
        }
    }
    fleet.remove().await;
}

#[tokio::test]
async fn new_ids_are_version_7_and_sort_before_an_old_one_but_secrets_stay_version_4() {
    let (fleet, customer) = with_old_order().await;
    for instance in &fleet.steps[1..] {
        instance.order_for(&customer).await.unwrap();
    }
    let listed = fleet.steps[0]
        .get(&format!("/customers/{customer}/orders"))
        .await;
    let orders: Vec<OldClientsOrder> = serde_json::from_value(listed.unwrap()).unwrap();
    let versions = orders
        .iter()
        .map(|order| [order.id, order.receipt_token].map(|uuid| uuid.get_version_num()));
    assert_eq!(
        versions.collect::<Vec<_>>(),
        [[4, 4], [7, 4], [7, 4], [7, 4]]
    );
    assert!(orders[1..].iter().all(|new| new.id < orders[0].id));
    fleet.remove().await;
}

#[tokio::test]
async fn a_mixed_up_id_is_refused_once_it_has_a_prefix() {
    let fleet = Fleet::start().await;
    let [_, plain, _, prefixed] = &fleet.steps;
    assert_eq!(plain.order(&plain.new_customer().await).await, Err(404));
    assert_eq!(
        prefixed.order(&prefixed.new_customer().await).await,
        Err(400)
    );
    fleet.remove().await;
}

#[tokio::test]
async fn the_document_loses_only_a_description_in_step_1_and_promises_uuids_until_step_3() {
    let fleet = Fleet::start().await;
    let mut documents = Vec::new();
    for instance in &fleet.steps {
        documents.push(instance.get("/openapi.json").await.unwrap());
    }
    let order_id = documents[0]["components"]["schemas"]["OrderId"].as_object_mut();
    assert_eq!(
        order_id.unwrap().remove("description").unwrap(),
        "One checkout."
    );
    assert_eq!(documents[0], documents[1]);

    for (step, document) in documents.iter().enumerate() {
        let reference = &document["components"]["schemas"]["Order"]["properties"]["id"]["$ref"];
        let schema = document.pointer(&reference.as_str().unwrap()[1..]).unwrap();
        let is_uuid = *schema == json!({"type": "string", "format": "uuid"});
        assert_eq!(is_uuid, step < 3, "{step} {schema}");
    }
    fleet.remove().await;
}
