use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "inv", random)]
struct InviteId(Ulid);

// The field's own methods would make up a time.
impl std::ops::Deref for InviteId {
    type Target = Ulid;

    fn deref(&self) -> &Ulid {
        &self.0
    }
}

fn generic(id: impl TypedId) {
    let _ = id.unix_ms();
}

fn main() {
    let _ = InviteId::generate().timestamp();
    let _ = InviteId::generate().unix_ms();
}
