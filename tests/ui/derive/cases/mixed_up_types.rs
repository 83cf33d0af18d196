use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "cus")]
struct CustomerId(Ulid);

fn cancel(_: OrderId) {}

fn main() {
    let customer = CustomerId::generate();
    cancel(customer);
    cancel(customer.to_ulid().into());
    cancel(OrderId::default());
    let _ = OrderId::generate() == customer;
}
