use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde)]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde)]
struct CustomerId(Ulid);

fn refund(order: OrderId) {
    println!("{}", serde_json::json!({ "refunded": order }));
}

fn main() {
    refund(OrderId::generate()); // {"refunded":"ord_01EWW6K6EXFDX9JV0E9CAHPXG5"}
    refund(CustomerId::generate()); // Does not compile: expected `OrderId`, found `CustomerId`
}
