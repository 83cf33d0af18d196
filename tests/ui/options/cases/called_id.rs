mod order {
    #[derive(typed_ulid::TypedId)]
    #[typed_id(prefix = "ord", utoipa)]
    pub struct Id(typed_ulid::Ulid);
}

mod user {
    #[derive(typed_ulid::TypedId)]
    #[typed_id(prefix = "usr", name = "UserId", utoipa)]
    pub struct Id(typed_ulid::Ulid);
}

#[derive(typed_ulid::IdEnum)]
#[typed_id(utoipa)]
enum ID {
    Order(order::Id),
    User(user::Id),
}

fn main() {}
