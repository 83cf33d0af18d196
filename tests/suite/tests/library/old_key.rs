/// The key that `generate_with` gave in 0.1. `last` starts as `None` for each `TimedIds::new()`.
fn old_key(last: &mut Option<Ulid>, unix_ms: u64, mut random: [u8; 10]) -> Ulid {
    random[0] &= 0x7F;
    if let Some(last) = last.filter(|last| last.unix_ms() == unix_ms) {
        let counter = (last.to_u128() >> 48) as u32 + 1;
        random[..4].copy_from_slice(&counter.to_be_bytes());
    }
    *last.insert(Ulid::from_parts(unix_ms, random).expect("a time that an ID can hold"))
}
