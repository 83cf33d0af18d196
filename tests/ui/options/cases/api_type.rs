include!("shared/api_ids.rs");

#[derive(serde::Serialize)]
struct ForgottenReply {
    id: OrderId,
}

fn main() {
    let _: InviteId = api::InviteId::generate().into();
    let _ = api::InviteId::from(InviteId::generate()).unix_ms();
}
