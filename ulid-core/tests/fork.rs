//! Real `fork` calls. Where it can, the clock stands still, because a new millisecond also brings new
//! bits, and would hide a fork that went unnoticed.

#![cfg(unix)]
#![allow(unsafe_code)]

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod set_clock;

use std::collections::HashSet;
use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::UNIX_EPOCH;

use typed_ulid::Ulid;

const IDS_PER_SIDE: usize = 20;

fn one_side() -> [Ulid; IDS_PER_SIDE] {
    std::array::from_fn(|n| match n % 2 {
        0 => Ulid::generate(),
        _ => Ulid::generate_at(UNIX_EPOCH).unwrap(),
    })
}

/// The IDs that parent and child make just after a `fork`.
fn both_sides() -> Vec<Ulid> {
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    // SAFETY: the child neither allocates nor locks, and leaves through `_exit`.
    let child = unsafe { libc::fork() };
    if child == 0 {
        // SAFETY: a plain system call. Its signal ends a child that hangs.
        unsafe { libc::alarm(30) };
        let sent = writer.write_all(one_side().map(Ulid::to_bytes).as_flattened());
        // SAFETY: a plain system call.
        unsafe { libc::_exit(i32::from(sent.is_err())) };
    }
    let mut ids = one_side().to_vec();
    let mut status = 0;
    // SAFETY: `status` is valid for a write.
    assert_eq!(unsafe { libc::waitpid(child, &raw mut status, 0) }, child);
    assert_eq!(status, 0, "the child hung or failed");

    let mut received = [[0; 16]; IDS_PER_SIDE];
    reader.read_exact(received.as_flattened_mut()).unwrap();
    ids.extend(received.map(Ulid::from_bytes));
    ids
}

/// Compares the random bits alone, since two clock readings could hide a shared stream.
fn assert_no_shared_randomness(ids: &[Ulid]) {
    let tails: HashSet<u128> = ids.iter().map(|id| id.to_u128() << 74).collect();
    assert_eq!(tails.len(), ids.len());
}

#[test]
fn parent_and_child_share_no_stream_and_stay_in_order() {
    // After one ID, the fork copies the rest of a draw from the system. After many, it copies a stream.
    for count in [1, 100] {
        let check = move || {
            let before = Ulid::generate_many(count)[count - 1];
            let ids = both_sides();
            assert_no_shared_randomness(&ids);
            assert!(ids[0] > before && ids[IDS_PER_SIDE] > before);
        };
        thread::spawn(check).join().unwrap();
    }
}

#[test]
fn a_hundred_forks_under_load_neither_repeat_nor_hang() {
    static STOP: AtomicBool = AtomicBool::new(false);
    let load = [1, 500].map(|batch| {
        thread::spawn(move || {
            while !STOP.load(Relaxed) {
                std::hint::black_box(Ulid::generate_many(batch));
            }
        })
    });
    let ids: Vec<Ulid> = (0..100).flat_map(|_| both_sides()).collect();
    STOP.store(true, Relaxed);
    load.into_iter().for_each(|thread| thread.join().unwrap());
    assert_no_shared_randomness(&ids);
}
