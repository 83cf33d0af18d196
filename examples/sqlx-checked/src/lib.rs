//! sqlx's checked macros on PostgreSQL, with a domain for each ID type. `sqlx.toml` maps them.

use sqlx::{PgConnection, Result, query, query_as, query_scalar};
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "cus", sqlx)]
pub struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", sqlx)]
pub struct OrderId(Ulid);

#[derive(Debug, PartialEq)]
pub struct Order {
    pub id: OrderId,
    pub customer_id: CustomerId,
}

pub async fn add_customer(db: &mut PgConnection) -> Result<CustomerId> {
    let id = CustomerId::generate();
    query!("INSERT INTO customers VALUES ($1)", id)
        .execute(db)
        .await?;
    Ok(id)
}

/// The parameters of an `INSERT` take the domains of their columns. So this compiles:
///
/// ```
/// # use sqlx_checked::{CustomerId, OrderId};
/// # fn main() {
/// # let (id, customer_id) = (OrderId::generate(), CustomerId::generate());
/// let _insert = sqlx::query!("INSERT INTO orders VALUES ($1, $2)", id, customer_id);
/// # }
/// ```
///
/// And this does not:
///
/// ```compile_fail,E0308
/// # use sqlx_checked::{CustomerId, OrderId};
/// # fn main() {
/// # let (id, customer_id) = (OrderId::generate(), CustomerId::generate());
/// let _insert = sqlx::query!("INSERT INTO orders VALUES ($1, $2)", customer_id, id);
/// # }
/// ```
pub async fn add_order(db: &mut PgConnection, customer_id: CustomerId) -> Result<OrderId> {
    let id = OrderId::generate();
    query!("INSERT INTO orders VALUES ($1, $2)", id, customer_id)
        .execute(db)
        .await?;
    Ok(id)
}

/// In a comparison, a parameter is a plain `uuid` until it is cast. With the cast, this compiles:
///
/// ```
/// # use sqlx_checked::{CustomerId, OrderId};
/// # fn main() {
/// let _find = sqlx::query!("SELECT * FROM orders WHERE id = $1::order_id", OrderId::generate());
/// # }
/// ```
///
/// And this does not:
///
/// ```compile_fail,E0308
/// # use sqlx_checked::{CustomerId, OrderId};
/// # fn main() {
/// let _find = sqlx::query!("SELECT * FROM orders WHERE id = $1::order_id", CustomerId::generate());
/// # }
/// ```
///
/// An annotation turns sqlx's check off, but one that names the type still checks the value:
///
/// ```
/// # use sqlx_checked::{CustomerId, OrderId};
/// # fn main() {
/// # let id = OrderId::generate();
/// let _find = sqlx::query!("SELECT * FROM orders WHERE id = $1::order_id", id as OrderId);
/// # }
/// ```
///
/// ```compile_fail,E0605
/// # use sqlx_checked::{CustomerId, OrderId};
/// # fn main() {
/// # let id = CustomerId::generate();
/// let _find = sqlx::query!("SELECT * FROM orders WHERE id = $1::order_id", id as OrderId);
/// # }
/// ```
pub async fn find_order(db: &mut PgConnection, id: OrderId) -> Result<Option<Order>> {
    query_as!(Order, "SELECT * FROM orders WHERE id = $1::order_id", id)
        .fetch_optional(db)
        .await
}

/// An array is cast too. A computed column has no table to look up, so it is annotated.
///
/// An array of another ID type does not compile:
///
/// ```compile_fail,E0308
/// # use sqlx_checked::{CustomerId, OrderId};
/// # fn main() {
/// let of: &[OrderId] = &[];
/// let _newest = sqlx::query_scalar!(
///     r#"SELECT (SELECT id FROM orders WHERE customer_id = ANY($1::customer_id[]) ORDER BY id DESC LIMIT 1) AS "id: OrderId""#,
///     of
/// );
/// # }
/// ```
pub async fn newest_order(db: &mut PgConnection, of: &[CustomerId]) -> Result<Option<OrderId>> {
    query_scalar!(
        r#"SELECT (SELECT id FROM orders WHERE customer_id = ANY($1::customer_id[]) ORDER BY id DESC LIMIT 1) AS "id: OrderId""#,
        of
    )
    .fetch_one(db)
    .await
}
