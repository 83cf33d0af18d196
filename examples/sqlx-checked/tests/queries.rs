use sqlx::{Connection, PgConnection};
use sqlx_checked::*;

#[tokio::test]
async fn the_checked_queries_run_on_a_real_server() -> sqlx::Result<()> {
    let url = std::env::var("TYPED_ULID_POSTGRES_URL")
        .expect("TYPED_ULID_POSTGRES_URL is not set; run scripts/test.sh");
    let mut connection = PgConnection::connect(&url).await?;
    // Never committed, so the server is left as it was.
    let db = &mut *connection.begin().await?;
    sqlx::raw_sql("CREATE SCHEMA sqlx_checked; SET LOCAL search_path = sqlx_checked")
        .execute(&mut *db)
        .await?;
    sqlx::raw_sql(include_str!("../migrations/1_shop.sql"))
        .execute(&mut *db)
        .await?;

    let customer_id = add_customer(db).await?;
    assert_eq!(newest_order(db, &[customer_id]).await?, None);
    add_order(db, customer_id).await?;
    let id = add_order(db, customer_id).await?;
    assert_eq!(find_order(db, id).await?, Some(Order { id, customer_id }));
    assert_eq!(find_order(db, OrderId::generate()).await?, None);
    assert_eq!(newest_order(db, &[customer_id]).await?, Some(id));
    Ok(())
}
