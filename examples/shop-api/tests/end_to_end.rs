//! Drives the real program over loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use sqlx::{ConnectOptions, Row};
use tempfile::TempDir;
use typed_ulid::{Generator, Ulid};

const X: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";

struct Shop {
    folder: TempDir,
    process: Child,
    url: String,
}

fn launch(folder: &TempDir) -> (Child, String) {
    let mut process = Command::new(env!("CARGO_BIN_EXE_shop-api"))
        .env("SHOP_DB", folder.path().join("shop.db"))
        .env("SHOP_PORT", "0")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let greeting: Vec<String> = lines.take(3).map(Result::unwrap).collect();
    (process, greeting[0].replace("Listening on ", ""))
}

impl Shop {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (process, url) = launch(&folder);
        Self {
            folder,
            process,
            url,
        }
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    fn call(&self, path: &str, body: Option<Value>) -> (u16, Value) {
        let config = ureq::config::Config::builder()
            .http_status_as_error(false)
            .proxy(None);
        let (agent, url) = (config.build().new_agent(), format!("{}{path}", self.url));
        let mut reply = match body {
            Some(body) => agent.post(url).send_json(body).unwrap(),
            None => agent.get(url).call().unwrap(),
        };
        assert_eq!(reply.headers()["content-type"], "application/json");
        (
            reply.status().as_u16(),
            reply.body_mut().read_json().unwrap(),
        )
    }

    fn get(&self, path: &str) -> Value {
        let (status, reply) = self.call(path, None);
        assert_eq!(status, 200, "{reply}");
        reply
    }

    fn create(&self, path: &str, body: Value) -> Value {
        let (status, reply) = self.call(path, Some(body));
        assert_eq!(status, 201, "{reply}");
        reply
    }

    fn customer(&self) -> String {
        text(&self.create("/customers", json!({"name": "Corner Cafe"}))["id"])
    }

    fn page(&self, path: &str) -> (Vec<String>, bool) {
        let page = self.get(path);
        (column(&page["data"], "id"), page["has_more"] == true)
    }

    async fn database(&self) -> sqlx::SqliteConnection {
        let options = sqlx::sqlite::SqliteConnectOptions::new();
        options
            .filename(self.folder.path().join("shop.db"))
            .connect()
            .await
            .unwrap()
    }

    /// Behind the service's back, since it takes the time from the clock.
    async fn add_orders_at(&self, customer: &str, times: &[u64]) -> Vec<String> {
        let customer = Ulid::parse(&customer[4..]).unwrap();
        let (mut generator, db, mut ids) = (Generator::new(), &mut self.database().await, vec![]);
        for &unix_ms in times {
            let id = generator.generate(unix_ms, [0; 10]).unwrap();
            let insert = sqlx::query("INSERT INTO orders VALUES (?, ?)");
            let insert = insert
                .bind(&id.as_bytes()[..])
                .bind(&customer.as_bytes()[..]);
            insert.execute(&mut *db).await.unwrap();
            ids.push(format!("ord_{id}"));
        }
        ids
    }
}

impl Drop for Shop {
    fn drop(&mut self) {
        self.kill();
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn column(rows: &Value, name: &str) -> Vec<String> {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| text(&row[name]))
        .collect()
}

fn order(customer: &str, quantities: &[impl serde::Serialize + std::fmt::Display]) -> Value {
    let item = |quantity| json!({"product": format!("tea {quantity}"), "quantity": quantity});
    json!({"customer_id": customer, "line_items": quantities.iter().map(item).collect::<Value>()})
}

#[test]
fn an_order_keeps_its_items_in_order_across_a_restart() {
    let mut shop = Shop::start();
    let customer = shop.customer();
    let sent = order(&customer, &(1..=100).rev().collect::<Vec<_>>());
    let created = shop.create("/orders", sent.clone());

    shop.kill();
    (shop.process, shop.url) = launch(&shop.folder);

    let found = shop.get(&format!("/orders/{}", text(&created["id"])));
    assert_eq!(found, created);
    assert_eq!(
        column(&found["line_items"], "product"),
        column(&sent["line_items"], "product")
    );
    assert_eq!(
        shop.get(&format!("/customers/{customer}"))["name"],
        "Corner Cafe"
    );
    let second = shop.customer();
    assert_eq!(
        shop.page("/customers?limit=1"),
        (vec![customer.clone()], true)
    );
    assert_eq!(
        shop.page(&format!("/customers?starting_after={customer}")),
        (vec![second], false)
    );
}

#[tokio::test]
async fn forty_one_orders_of_one_millisecond_page_as_forty_and_one() {
    let shop = Shop::start();
    let ids = shop
        .add_orders_at(&shop.customer(), &[1_611_559_180_765; 41])
        .await;
    assert_eq!(shop.page("/orders?limit=40"), (ids[..40].to_vec(), true));
    let rest = format!("/orders?limit=40&starting_after={}", ids[39]);
    assert_eq!(shop.page(&rest), (ids[40..].to_vec(), false));
    assert_eq!(
        shop.get(&rest)["data"][0]["created_at"],
        "2021-01-25T07:19:40.765Z"
    );
}

#[tokio::test]
async fn the_filters_take_their_rows_through_the_primary_key() {
    let shop = Shop::start();
    let (first, second) = (shop.customer(), shop.customer());
    let ids = shop.add_orders_at(&first, &[999, 1000, 1999, 2000]).await;
    let others = shop.add_orders_at(&second, &[5000]).await;
    let window = "/orders?created_from=1970-01-01T00:00:01Z&created_before=1970-01-01T00:00:02Z";
    assert_eq!(shop.page(window).0, ids[1..3]);
    assert_eq!(
        shop.page(&format!("{window}&starting_after={}", ids[1])).0,
        ids[2..3]
    );
    assert_eq!(
        shop.page("/orders?created_from=1900-01-01T00:00:00Z")
            .0
            .len(),
        5
    );
    assert_eq!(
        shop.page(&format!("/orders?customer_id={second}")).0,
        others
    );

    for explain in [
        concat!(
            "EXPLAIN QUERY PLAN ",
            include_str!("../src/list_orders.sql")
        ),
        concat!(
            "EXPLAIN QUERY PLAN ",
            include_str!("../src/list_customers.sql")
        ),
    ] {
        let plan = sqlx::query(explain)
            .fetch_all(&mut shop.database().await)
            .await
            .unwrap();
        let steps: Vec<&str> = plan.iter().map(|step| step.get("detail")).collect();
        assert!(
            steps.len() == 1 && steps[0].ends_with("PRIMARY KEY (id>? AND id<?)"),
            "{steps:?}"
        );
    }
}

#[test]
fn a_bad_id_gets_its_field_and_cause_in_a_path_a_query_and_a_body() {
    let shop = Shop::start();
    for (id, cause) in [
        (format!("ord_{X}"), "expected prefix `cus_`, found `ord_`"),
        (X.to_owned(), "expected prefix `cus_`, found none"),
        (format!("cus_{}", &X[1..]), "expected 26 characters"),
        (format!("cus_8{}", &X[1..]), "more than 128 bits"),
    ] {
        for (status, reply) in [
            shop.call(&format!("/customers/{id}"), None),
            shop.call(&format!("/orders?customer_id={id}"), None),
            shop.call("/orders", Some(order(&id, &[1]))),
        ] {
            let error = text(&reply["error"]);
            assert!(matches!(status, 400 | 422), "{status} {error}");
            assert!(
                error.contains("customer_id") && error.contains(cause),
                "{error}"
            );
        }
    }
}

#[test]
fn an_unknown_id_gets_404_and_a_failed_request_leaves_no_order() {
    let shop = Shop::start();
    let customer = shop.customer();
    for (path, body, status, words) in [
        (
            format!("/orders/ord_{X}"),
            None,
            404,
            "order_id: there is no",
        ),
        (
            format!("/customers/cus_{X}"),
            None,
            404,
            "customer_id: there is no",
        ),
        (
            "/orders".into(),
            Some(order(&format!("cus_{X}"), &[1])),
            404,
            "customer_id",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[1, 2, 0])),
            422,
            "quantity",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[1.0, 2.5])),
            422,
            "line_items[1].quantity",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[65537])),
            422,
            "line_items[0].quantity",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[0; 0])),
            422,
            "line_items",
        ),
        ("/customers".into(), Some(json!(["Cafe"])), 422, "sequence"),
        (
            "/orders".into(),
            Some(json!([customer, [{"product": "tea", "quantity": 1}]])),
            422,
            "sequence",
        ),
        (
            "/orders".into(),
            Some(json!({"customer_id": customer, "line_items": [["tea", 1]]})),
            422,
            "line_items[0]",
        ),
        ("/orders?limit=101".into(), None, 422, "limit"),
        ("/nowhere".into(), None, 404, "Not Found"),
    ] {
        let (found, reply) = shop.call(&path, body);
        assert!(
            found == status && text(&reply["error"]).contains(words),
            "{found} {reply}"
        );
    }
    assert_eq!(shop.page("/orders"), (vec![], false));
}

#[test]
fn the_document_refers_to_each_id_by_its_own_schema() {
    let document = Shop::start().get("/openapi.json");
    let parameter = &document["paths"]["/orders/{order_id}"]["get"]["parameters"][0];
    assert_eq!(parameter["schema"]["$ref"], "#/components/schemas/OrderId");
    for (path, name) in [("/customers", "NewCustomer"), ("/orders", "NewOrder")] {
        let body = &document["paths"][path]["post"]["requestBody"];
        assert_eq!(body["required"], true);
        let schema = &body["content"]["application/json"]["schema"];
        assert_eq!(schema["$ref"], format!("#/components/schemas/{name}"));
    }
    for (name, start) in [
        ("OrderId", "^ord_"),
        ("CustomerId", "^cus_"),
        ("LineItemId", "^line_item_"),
    ] {
        assert!(text(&document["components"]["schemas"][name]["pattern"]).starts_with(start));
    }
}
