//! Every step's service at once on one database, as in a deploy that is under way.

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use serde_json::{Value, json};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, PgPool};
use tower::ServiceExt;
use uuid::Uuid;

pub struct Fleet {
    pub db: PgPool,
    pub steps: [Instance; 5],
    pub schema: String,
}

pub struct Instance(Router);

impl Fleet {
    /// Makes the tables in a schema of their own.
    pub async fn start(route: adoption::Route) -> Self {
        let url = std::env::var("TYPED_ULID_POSTGRES_URL")
            .expect("TYPED_ULID_POSTGRES_URL is not set; run scripts/test.sh");
        let schema = format!("adoption_{}", Uuid::new_v4().simple());
        let options: PgConnectOptions = url.parse().unwrap();
        let db = PgPool::connect_lazy_with(options.options([("search_path", &schema)]));
        let create = AssertSqlSafe(format!("CREATE SCHEMA {schema}"));
        sqlx::raw_sql(create).execute(&db).await.unwrap();
        adoption::MIGRATOR.run(&db).await.unwrap();
        let steps = route.map(|app| Instance(app(db.clone())));
        Self { db, steps, schema }
    }

    pub async fn remove(self) {
        let remove = AssertSqlSafe(format!("DROP SCHEMA {} CASCADE", self.schema));
        sqlx::raw_sql(remove).execute(&self.db).await.unwrap();
    }
}

impl Instance {
    /// The reply, or the status of a refusal.
    async fn call(&self, method: &str, path: &str, body: Value) -> Result<Value, u16> {
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("content-type", "application/json")
            .body(Body::from(body.to_string()));
        let reply = self.0.clone().oneshot(request.unwrap()).await.unwrap();
        if !reply.status().is_success() {
            return Err(reply.status().as_u16());
        }
        let body = to_bytes(reply.into_body(), usize::MAX).await.unwrap();
        Ok(serde_json::from_slice(&body).unwrap())
    }

    pub async fn get(&self, path: &str) -> Result<Value, u16> {
        self.call("GET", path, Value::Null).await
    }

    pub async fn new_customer(&self) -> String {
        id_of(&self.call("POST", "/customers", Value::Null).await.unwrap())
    }

    pub async fn order_for(&self, customer: &str) -> Result<Value, u16> {
        self.call("POST", "/orders", json!({"customer_id": customer}))
            .await
    }

    pub async fn new_order(&self) -> Value {
        self.order_for(&self.new_customer().await).await.unwrap()
    }

    pub async fn order(&self, id: &str) -> Result<Value, u16> {
        self.get(&format!("/orders/{id}")).await
    }

    pub async fn ship_next(&self) -> Result<Value, u16> {
        self.call("POST", "/shipments", Value::Null).await
    }
}

pub fn id_of(reply: &Value) -> String {
    reply["id"].as_str().unwrap().to_owned()
}
