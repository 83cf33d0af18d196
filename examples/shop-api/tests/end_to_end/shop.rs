//! The running program, and what the tests send to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use sqlx::ConnectOptions;
use tempfile::TempDir;
use typed_ulid::{Generator, Ulid};

pub struct Shop {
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
    pub fn start() -> Self {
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

    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.url) = launch(&self.folder);
    }

    pub fn call(&self, path: &str, body: Option<Value>) -> (u16, Value) {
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

    pub fn get(&self, path: &str) -> Value {
        let (status, reply) = self.call(path, None);
        assert_eq!(status, 200, "{reply}");
        reply
    }

    pub fn create(&self, path: &str, body: Value) -> Value {
        let (status, reply) = self.call(path, Some(body));
        assert_eq!(status, 201, "{reply}");
        reply
    }

    pub fn customer(&self) -> String {
        text(&self.create("/customers", json!({"name": "Corner Cafe"}))["id"])
    }

    pub fn page(&self, path: &str) -> (Vec<String>, bool) {
        let page = self.get(path);
        (column(&page["data"], "id"), page["has_more"] == true)
    }

    pub async fn database(&self) -> sqlx::SqliteConnection {
        let options = sqlx::sqlite::SqliteConnectOptions::new();
        options
            .filename(self.folder.path().join("shop.db"))
            .connect()
            .await
            .unwrap()
    }

    /// Behind the service's back, since it takes the time from the clock.
    pub async fn add_orders_at(&self, customer: &str, times: &[u64]) -> Vec<String> {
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

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

pub fn column(rows: &Value, name: &str) -> Vec<String> {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| text(&row[name]))
        .collect()
}

pub fn order(customer: &str, quantities: &[impl serde::Serialize + std::fmt::Display]) -> Value {
    let item = |quantity| json!({"product": format!("tea {quantity}"), "quantity": quantity});
    json!({"customer_id": customer, "line_items": quantities.iter().map(item).collect::<Value>()})
}
